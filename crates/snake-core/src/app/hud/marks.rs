//! A level's marks for stars, in words: before a game, during it and after it.

use crate::game::{Board, Game, Seat, Star};
use crate::view::{Figure, Line, Tone};

/// Such as `More stars: 12 points, within 30 seconds`.
pub(in crate::app) fn marks_line(board: &Board) -> Line {
    let marks = match board.setup().marks() {
        [Star::Seconds(first), second @ Star::Seconds(_)] => format!("within {first} and {second}"),
        marks => marks.iter().map(|it| it.in_words()).collect::<Vec<_>>().join(", "),
    };
    Line::new(Tone::Plain, format!("More stars: {marks}"))
}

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
    Some(match mark {
        Star::Seconds(_) => Figure::new("Time star", format!("{}s", asked.checked_sub(reached)?)),
        Star::Moves(_) => share("Moves"),
        Star::Points(_) if reached >= asked => return None,
        Star::Points(_) => Figure::new("Star at", asked),
        Star::AllFruit => share("Fruit"),
        Star::UnusedKeys(_) => Figure::new("Keys left", reached),
        Star::Length(_) => share("Length"),
        Star::Turns(_) => share("Turns"),
        Star::Clockwise => Figure::new("Clockwise", if reached == 0 { "yes" } else { "no" }),
        Star::PortalTrips(_) => share("Portals"),
        Star::EdgeCrossings(_) => share("Edge"),
        Star::Lead(_) => share("Ahead"),
    })
}

/// Such as `14 points in 33 seconds. Next star: within 30 seconds.`
pub(super) fn marks_result(game: &Game) -> String {
    let board = game.board();
    let (points, seconds) = (board.snake(Seat::FIRST).score(), board.elapsed().as_secs() as u32);
    let done = format!("{} in {}.", Star::Points(points), Star::Seconds(seconds));
    match board.setup().marks().iter().find(|mark| !mark.is_met(game)) {
        Some(missed) => format!("{done} Next star: {}.", missed.in_words()),
        None => done,
    }
}
