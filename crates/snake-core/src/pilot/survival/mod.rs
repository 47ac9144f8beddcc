//! Staying alive on any board, where nothing can be promised.
//!
//! The [`Lookahead`] searches, each [`OpenMove`] sums up what it found beyond one move, and the
//! [`SurvivalPilot`] picks among them.

mod flood;
mod lookahead;
mod moves;
mod obstacles;
mod pilot;
mod range;

pub(super) use lookahead::Lookahead;
pub(super) use moves::{OpenMove, Safety, nearness};
pub(super) use obstacles::Obstacles;
pub(super) use pilot::SurvivalPilot;

use crate::game::{Board, Cell, Ruleset, Seat, Snake, Tile};

/// The most cells that one search visits: all of any level that fits a terminal.
const HORIZON: usize = 2000;

/// The other snakes that still play.
pub(super) fn opponents(board: &Board, seat: Seat) -> impl Iterator<Item = &Snake> {
    board.living().filter(move |other| other.seat() != seat)
}

/// The food worth eating that would be nearest if nothing were in the way.
pub(super) fn nearest_food(board: &Board, from: Cell) -> Option<Cell> {
    board.meals().min_by_key(|&cell| board.distance(from, cell))
}

/// Whether the snake has health, and so little that food comes before all but its safety.
pub(super) fn is_hungry(board: &Board, snake: &Snake) -> bool {
    /// Moves to spare for going round things, and for a race that is lost.
    const RESERVE: u32 = 30;
    snake.health().is_some_and(|health| {
        let food = nearest_food(board, snake.head());
        food.is_some_and(|food| u32::from(health) <= board.distance(snake.head(), food) + RESERVE)
    })
}

/// Whether all the food has lain for longer than it takes to cross the board. Snakes can hold each
/// other off it for ever, unless one does something else.
pub(super) fn is_stalemate(board: &Board) -> bool {
    let span = u64::from(board.size().width() + board.size().height());
    board.foods().iter().map(|food| food.since).max().is_some_and(|it| board.tick() > it + span)
}

/// How many neighbours of `cell` no snake lies on. Preferring cells with few keeps the free
/// ground in one piece.
pub(super) fn gaps_around(board: &Board, cell: Cell) -> usize {
    board.neighbours(cell).filter(|&it| !matches!(board.tile(it), Tile::Snake(_))).count()
}

/// Whether `snake` lives when its head meets that of `other`.
fn wins_head_to_head(board: &Board, snake: &Snake, other: &Snake) -> bool {
    board.setup().ruleset() == Ruleset::Battlesnake && snake.length() > other.length()
}
