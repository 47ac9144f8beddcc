//! The optional rules, one to a file, and the moments at which they act.

pub(super) mod accelerate;
mod bonus;
mod drift;
mod poison;
mod portals;
pub(super) mod shed;
pub(super) mod swap;
mod walls;

use super::random::Random;
use super::{Board, Cell, Count, Rule, Snake, Tile};

/// Runs once, before the first food falls.
pub(super) fn set_up(board: &mut Board, random: &mut Random) {
    if board.setup.has(Rule::Portals) {
        portals::open(board, random);
    }
    walls::raise(board, board.setup.count(Count::Obstacles), random);
}

/// Runs straight after every move, a predicted one too.
pub(super) fn after_move(board: &mut Board) {
    if board.setup.has(Rule::Shedding) {
        shed::after_move(board);
    }
    if board.setup.has(Rule::MovingFruit) {
        drift::after_move(board);
    }
}

/// After a move on which `eaten` fruits went, and before they are replaced.
pub(super) fn before_fruit_falls(board: &mut Board, eaten: u32, random: &mut Random) {
    bonus::expire(board);
    if board.setup.has(Rule::Poison) {
        poison::withdraw_if_stale(board, eaten);
    }
    if board.setup.has(Rule::GrowingWalls) {
        walls::raise(board, eaten, random);
    }
}

/// Adds a bonus and poison, after fresh fruit has had first pick of the free cells.
pub(super) fn after_fruit_falls(board: &mut Board, random: &mut Random) {
    if board.setup.has(Rule::Bonus) {
        bonus::offer(board, random);
    }
    if board.setup.has(Rule::Poison) {
        poison::lay(board, random);
    }
}

/// Whether something appearing on `cell` would leave a player too little time to react.
pub(super) fn is_too_close(board: &Board, cell: Cell) -> bool {
    const AROUND: u16 = 2;
    const AHEAD: usize = 5;
    let threatened = |snake: &Snake| {
        board.field.distance(snake.head(), cell) <= AROUND
            || board.field.ray(snake.head(), snake.heading()).take(AHEAD).any(|ahead| ahead == cell)
    };
    board.living().any(threatened)
}

/// Whether the level has put nothing on a cell or around it, and no skin lies there.
fn is_bare(board: &Board, cell: Cell) -> bool {
    let mut near = ring(board, cell).into_iter().flatten().chain([cell]);
    board.is_plain || near.all(|it| board.piece(it).is_none() && board.tile(it) != Tile::Skin)
}

/// The eight cells around `cell`, clockwise from the one above it; `None` past an edge.
fn ring(board: &Board, cell: Cell) -> [Option<Cell>; 8] {
    std::array::from_fn(|place| {
        let direction = super::Direction::ALL[place / 2];
        let side = board.field.beside(cell, direction)?;
        if place % 2 == 0 { Some(side) } else { board.field.beside(side, direction.clockwise()) }
    })
}
