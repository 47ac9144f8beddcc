//! A level's marks on the status line.

use std::mem::discriminant;

use crate::game::{Game, Star};
use crate::order::Order;
use crate::view::Figure;

/// How the game stands with each mark. Of two for time or for points, only the next one shows.
pub(super) fn figures(marks: &[Star], game: &Game) -> Vec<Figure> {
    let mut marks = marks.to_vec();
    marks.order_by(|mark| (!mark.is_for_time(), mark.progress(game).1));
    let shown = |mark: &Star| Some((discriminant(mark), figure(*mark, game)?));
    let mut figures: Vec<_> = marks.iter().filter_map(shown).collect();
    figures.dedup_by_key(|(kind, _)| *kind);
    figures.into_iter().map(|(_, figure)| figure).collect()
}

/// A mark's figure, or `None` once its time has run out or its points have been scored.
fn figure(mark: Star, game: &Game) -> Option<Figure> {
    let (reached, asked) = mark.progress(game);
    let share = |label: String| Figure::new(label, format!("{reached}/{asked}"));
    // A limit counts down, so that it is not taken for a target.
    let left = |label: String| {
        Figure::new(
            label,
            asked.checked_sub(reached).map_or(say!("figure-missed"), |it| it.to_string()),
        )
    };
    Some(match mark {
        Star::Seconds(_) => Figure::new(
            say!("figure-time-star"),
            say!("seconds-short", seconds = asked.checked_sub(reached)?),
        ),
        Star::Moves(_) => left(say!("figure-moves-left")),
        Star::Points(_) if reached >= asked => return None,
        Star::Points(_) => share(say!("figure-star")),
        Star::AllFruit => share(say!("figure-fruit")),
        Star::UnusedKeys(_) => Figure::new(say!("figure-keys-left"), reached),
        Star::FewFruits(_) => left(say!("figure-may-eat")),
        Star::Turns(_) => left(say!("figure-turns-left")),
        Star::Clockwise => Figure::new(
            say!("figure-clockwise"),
            if reached == 0 { say!("figure-yes") } else { say!("figure-no") },
        ),
        Star::PortalTrips(_) => left(say!("figure-trips-left")),
        Star::EdgeCrossings(_) => left(say!("figure-crossings-left")),
        Star::Lead(_) => share(say!("figure-ahead")),
    })
}
