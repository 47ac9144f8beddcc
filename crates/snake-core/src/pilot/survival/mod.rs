//! Staying alive on any board, where nothing can be promised.
//!
//! The [`Scout`] searches, each [`Choice`] sums up what it found beyond one move, and the
//! [`Survivor`] picks among them.

mod choice;
mod flood;
mod obstacles;
mod scout;
mod survivor;

pub(super) use choice::{Choice, Safety, nearness};
pub(super) use obstacles::Obstacles;
pub(super) use scout::Scout;
pub(super) use survivor::Survivor;

use crate::game::{Board, Cell, Direction, FoodKind, Seat, Snake};

/// The most cells that one search visits: all of any level that fits a terminal.
const HORIZON: usize = 2000;

/// The other snakes that still play.
pub(super) fn opponents(board: &Board, seat: Seat) -> impl Iterator<Item = &Snake> {
    board.snakes().iter().filter(move |other| other.is_alive() && other.seat() != seat)
}

/// The food worth eating that would be nearest if nothing were in the way.
pub(super) fn nearest_food(board: &Board, from: Cell) -> Option<Cell> {
    let meals = board.foods().iter().filter(|food| food.kind != FoodKind::Poison);
    meals.map(|food| food.cell).min_by_key(|&cell| board.distance(from, cell))
}

/// The ground that one move leads to.
#[inline]
fn neighbours(board: &Board, cell: Cell) -> impl Iterator<Item = Cell> {
    Direction::ALL.into_iter().filter_map(move |way| board.next(cell, way))
}
