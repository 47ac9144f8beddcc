//! Faster as the score rises.

use crate::game::{Board, Rule, Snake, Speed};

const GAIN_PER_POINT: f64 = 0.025;
const CAP: f64 = 2.5;

pub(in crate::game) fn speed(board: &Board) -> Speed {
    let start = board.setup.speed();
    if !board.setup.has(Rule::Accelerate) {
        return start;
    }
    let score = board.snakes.iter().map(Snake::score).max().unwrap_or(0);
    Speed::clamped(start.per_second() * (1.0 + GAIN_PER_POINT * f64::from(score)).min(CAP))
}
