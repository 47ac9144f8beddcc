//! The pilot that fills the board.

use super::survivor::Survivor;
use super::{Pilot, Tour};
use crate::game::{Board, Cell, Direction, Rule, Seat};

/// Fills any board without walls from a fresh start, and plays to survive elsewhere.
#[derive(Debug, Default)]
pub struct Autopilot(Option<Box<dyn Mode>>);

trait Mode: Pilot + std::fmt::Debug + Send {}
impl Mode for Tour {}
impl Mode for Survivor {}

impl Pilot for Autopilot {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let choose = || -> Box<dyn Mode> {
            let is_open = board.ground() == board.size().area()
                && board.snakes().len() == 1
                && !board.setup().has(Rule::GrowingWalls)
                && board.setup().level().is_none();
            if is_open && board.tick() == 0 {
                Box::new(Tour::default())
            } else {
                Box::new(Survivor::new(0))
            }
        };
        self.0.get_or_insert_with(choose).steer(board, seat)
    }

    fn plan(&self) -> Vec<Cell> {
        self.0.as_ref().map(|mode| mode.plan()).unwrap_or_default()
    }
}
