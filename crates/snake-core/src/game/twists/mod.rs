//! The optional rules, one to a file, and the three moments at which they act.

pub(super) mod accelerate;
mod bonus;
mod poison;
mod portals;
mod walls;

use super::dice::Dice;
use super::{Board, Cell, Count, Rule, Snake};

/// Once, before the first food falls.
pub(super) fn furnish(board: &mut Board, dice: &mut Dice) {
    if board.setup.has(Rule::Portals) {
        portals::open(board, dice);
    }
    walls::raise(board, board.setup.count(Count::Obstacles), dice);
}

/// After a move on which `eaten` fruits went, and before they are replaced.
pub(super) fn before_fruit_falls(board: &mut Board, eaten: u32, dice: &mut Dice) {
    bonus::expire(board);
    if board.setup.has(Rule::Poison) {
        poison::withdraw_if_stale(board, eaten);
    }
    if board.setup.has(Rule::GrowingWalls) {
        walls::raise(board, eaten, dice);
    }
}

/// After fresh fruit has had first pick of the free cells.
pub(super) fn after_fruit_falls(board: &mut Board, dice: &mut Dice) {
    if board.setup.has(Rule::Bonus) {
        bonus::offer(board, dice);
    }
    if board.setup.has(Rule::Poison) {
        poison::lay(board, dice);
    }
}

/// Whether something appearing on `cell` would leave a player too little time to react.
fn would_ambush(board: &Board, cell: Cell) -> bool {
    const AROUND: u16 = 2;
    const AHEAD: usize = 5;
    let threatened = |snake: &Snake| {
        board.field.distance(snake.head(), cell) <= AROUND
            || board.field.ray(snake.head(), snake.heading()).take(AHEAD).any(|ahead| ahead == cell)
    };
    board.snakes.iter().filter(|snake| snake.is_alive()).any(threatened)
}

/// The eight cells around `cell`, clockwise from the one above it; `None` past an edge.
fn ring(board: &Board, cell: Cell) -> [Option<Cell>; 8] {
    std::array::from_fn(|place| {
        let direction = super::Direction::ALL[place / 2];
        let side = board.field.beside(cell, direction)?;
        if place % 2 == 0 { Some(side) } else { board.field.beside(side, direction.clockwise()) }
    })
}
