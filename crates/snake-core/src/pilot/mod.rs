//! Steering by computer. A pilot sees the [`Board`], as a player does, and never the generator.

mod autopilot;
mod bound;
mod cell_graph;
mod fillability;
mod rival;
mod survival;
mod terrain;
#[cfg(test)]
mod tests;
mod tour;
mod walled;

pub use autopilot::Autopilot;
pub use bound::fill_bound;
pub(crate) use fillability::Fillability;
pub(crate) use rival::Budget;
pub use rival::Rival;
pub use tour::Tour;

use crate::game::{Board, Cell, Direction, Seat, Snake};

/// A pilot stops waiting for a safe way to food after this many moves for each cell of ground
/// without a meal, since none is likely to open by then.
const PATIENCE: usize = 20;

/// Something that steers a snake. Make a new one for each game.
pub trait Pilot {
    /// The way that the snake in `seat` should go on this move.
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction;

    /// The cells that it means to enter after the move just chosen, for showing to the player.
    fn plan(&self) -> Vec<Cell> {
        Vec::new()
    }
}

/// The snake that there is to steer, if the board has that seat and it still plays.
#[inline]
fn living(board: &Board, seat: Seat) -> Option<&Snake> {
    board.snakes().get(seat.index()).filter(|snake| snake.is_alive())
}
