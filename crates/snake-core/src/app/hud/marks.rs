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

/// The time or the moves left for the best mark still in reach, and the points for the next.
pub(in crate::app) fn mark_figures(board: &Board) -> impl Iterator<Item = Figure> {
    let (marks, score) = (board.setup().marks().iter(), board.snake(Seat::FIRST).score());
    let left = marks.clone().filter_map(|&mark| match mark {
        Star::Seconds(most) => Some((u64::from(most).checked_sub(board.elapsed().as_secs())?, "s")),
        Star::Moves(most) => Some((u64::from(most).checked_sub(board.tick())?, " moves")),
        Star::Points(_) => None,
    });
    let points = marks.filter_map(|&mark| match mark {
        Star::Points(least) => Some(least),
        _ => None,
    });
    let next = points.clone().filter(|&least| least > score).min().or(points.max());
    let time = left.min().map(|(left, unit)| Figure::new("Time star", format!("{left}{unit}")));
    let fruit =
        next.map(|least| Figure::new("Fruit star", format!("{}/{least}", score.min(least))));
    fruit.into_iter().chain(time)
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
