//! Fruit that drifts along the diagonals and bounces.

use crate::game::food::Drift;
use crate::game::{Board, Cell, Direction, Tile, fruit};

pub(super) fn after_move(board: &mut Board) {
    if !board.tick.is_multiple_of(Drift::MOVES_A_STEP) {
        return;
    }
    for index in 0..board.foods.len() {
        let (from, Some(drift)) = (board.foods[index].cell, board.foods[index].drift) else {
            continue;
        };
        let (to, ways) = step(board, from, drift.ways).unwrap_or((from, drift.ways));
        if to != from {
            board.field.shift(from, to, Tile::Food);
        }
        (board.foods[index].cell, board.foods[index].drift) = (to, Some(Drift { ways, from }));
    }
}

/// A fruit's next cell and course: onward, or else bouncing off whatever is in the way. A fruit
/// beside a head stays put, so that it never dodges a snake that has reached it.
fn step(board: &Board, from: Cell, [a, b]: [Direction; 2]) -> Option<(Cell, [Direction; 2])> {
    let field = &board.field;
    let is_head = |cell| board.living().any(|snake| snake.head() == cell);
    if field.neighbours(from).any(is_head) {
        return None;
    }
    let by_way_of = |first, second| {
        let corner = field.beside(from, first).filter(|&cell| field.tile(cell).is_ground())?;
        field.beside(corner, second).filter(|&cell| fruit::is_good(board, cell))
    };
    let bounces = [[a, b], [a.opposite(), b], [a, b.opposite()], [a.opposite(), b.opposite()]];
    bounces.into_iter().find_map(|[a, b]| Some((by_way_of(a, b).or(by_way_of(b, a))?, [a, b])))
}
