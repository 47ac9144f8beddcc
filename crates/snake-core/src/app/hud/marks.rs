//! A level's marks on the status line.

use crate::game::{Game, Star};
use crate::view::Figure;

/// How the game stands with each mark. Of two for time or for points, only the next one shows.
pub(super) fn figures(marks: &[Star], game: &Game) -> Vec<Figure> {
    let mut marks = marks.to_vec();
    marks.sort_by_key(|mark| (!mark.is_for_time(), mark.progress(game).1));
    let mut figures: Vec<Figure> = marks.iter().filter_map(|&mark| figure(mark, game)).collect();
    figures.dedup_by(|later, earlier| later.label == earlier.label);
    figures
}

/// None for a time that has run out, or for points that have been scored.
fn figure(mark: Star, game: &Game) -> Option<Figure> {
    let (reached, asked) = mark.progress(game);
    let share = |label| Figure::new(label, format!("{reached}/{asked}"));
    // A limit counts down, so that it is not taken for a target.
    let left = |label| {
        Figure::new(
            label,
            asked.checked_sub(reached).map_or("missed".to_owned(), |it| it.to_string()),
        )
    };
    Some(match mark {
        Star::Seconds(_) => Figure::new("Time star", format!("{}s", asked.checked_sub(reached)?)),
        Star::Moves(_) => left("Moves left"),
        Star::Points(_) if reached >= asked => return None,
        Star::Points(_) => share("Star"),
        Star::AllFruit => share("Fruit"),
        Star::UnusedKeys(_) => Figure::new("Keys left", reached),
        Star::FewFruits(_) => left("May eat"),
        Star::Turns(_) => left("Turns left"),
        Star::Clockwise => Figure::new("Clockwise", if reached == 0 { "yes" } else { "no" }),
        Star::PortalTrips(_) => left("Trips left"),
        Star::EdgeCrossings(_) => left("Crossings left"),
        Star::Lead(_) => share("Ahead"),
    })
}
