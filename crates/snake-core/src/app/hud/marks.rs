//! A level's marks for stars, in words: before a game, during it and after it.

use crate::game::{Board, Seat, Star};
use crate::view::{Figure, Line, Tone};

/// Such as `More stars: 12 points, within 30 seconds`.
pub(in crate::app) fn marks_line(board: &Board) -> Line {
    let marks = match board.setup().marks() {
        [Star::Seconds(first), second @ Star::Seconds(_)] => format!("within {first} and {second}"),
        marks => marks.iter().map(|it| it.in_words()).collect::<Vec<_>>().join(", "),
    };
    Line::new(Tone::Plain, format!("More stars: {marks}"))
}

/// The time or the moves left for the best mark still in reach.
pub(super) fn time_star(board: &Board) -> Option<Figure> {
    let left = board.setup().marks().iter().filter_map(|&mark| match mark {
        Star::Seconds(most) => Some((u64::from(most).checked_sub(board.elapsed().as_secs())?, "s")),
        Star::Moves(most) => Some((u64::from(most).checked_sub(board.tick())?, " moves")),
        Star::Points(_) => None,
    });
    let (left, unit) = left.min()?;
    Some(Figure::new("Time star", format!("{left}{unit}")))
}

/// The points towards the next mark.
pub(super) fn fruit_star(board: &Board) -> Option<Figure> {
    let score = board.snake(Seat::FIRST).score();
    let points = board.setup().marks().iter().filter_map(|&mark| match mark {
        Star::Points(least) => Some(least),
        _ => None,
    });
    let least = points.clone().filter(|&least| least > score).min().or(points.max())?;
    Some(Figure::new("Fruit star", format!("{}/{least}", score.min(least))))
}

/// Such as `14 points in 33 seconds. Next star: within 30 seconds.`
pub(super) fn marks_result(board: &Board) -> String {
    let (points, seconds) = (board.snake(Seat::FIRST).score(), board.elapsed().as_secs() as u32);
    let done = format!("{} in {}.", Star::Points(points), Star::Seconds(seconds));
    match board.setup().marks().iter().find(|mark| !mark.is_met(board)) {
        Some(missed) => format!("{done} Next star: {}.", missed.in_words()),
        None => done,
    }
}
