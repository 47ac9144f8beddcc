//! The slowest sure way to win.

use super::Pilot;
use crate::game::{Board, Circuit, Direction, Seat};

/// Follows one fixed tour of an open board.
#[derive(Debug, Default)]
pub struct Tour(Option<Circuit>);

impl Pilot for Tour {
    #[inline]
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        self.0.get_or_insert_with(|| Circuit::new(board.size())).exit(board.snake(seat).head())
    }
}
