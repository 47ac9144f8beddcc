//! The pilot that fills the board.
//!
//! [`streets`] makes an open board one-way, and [`trail`] holds the invariant that rests on that.
//! Within it, [`search`] finds routes to the food, [`forecast`] judges what each would leave
//! behind, and [`planner`] follows the best.

mod forecast;
mod paths;
mod planner;
mod search;
mod streets;
#[cfg(test)]
mod tests;
mod trail;

use planner::Planner;

use super::Pilot;
use super::survival::Survivor;
use crate::game::{Board, Cell, Direction, Rule, Seat};

/// Fills any board without walls from a fresh start, whatever the food does.
///
/// With walls, portals, poison or other snakes it plays to survive, and can lose. Given a lone
/// snake in mid-game on an open board, it does the same until it finds a way to be sure again.
///
/// ```
/// use snake_core::game::{Game, Outcome, Seat, Setup, Size};
/// use snake_core::pilot::{Autopilot, Pilot};
///
/// let mut game = Game::new(&Setup::default().with_grid(Size::new(9, 7)?), 1)?;
/// let mut pilot = Autopilot::default();
/// while game.step(&[pilot.steer(game.board(), Seat::FIRST)]).is_none() {}
/// assert_eq!(game.outcome(), Some(Outcome::Won(Seat::FIRST)));
/// # Ok::<(), snake_core::text::BadValue>(())
/// ```
#[derive(Debug)]
pub struct Autopilot {
    planner: Option<Planner>,
    survivor: Survivor,
    /// Whether the survivor chose the last move.
    is_improvising: bool,
}

impl Default for Autopilot {
    fn default() -> Self {
        Self { planner: None, survivor: Survivor::new(0), is_improvising: false }
    }
}

impl Pilot for Autopilot {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let snake = board.snake(seat);
        if !self.planner.as_mut().is_some_and(|planner| planner.catch_up(board, snake)) {
            self.planner = is_open(board).then(|| Planner::new(board, snake));
        }
        let planned = self.planner.as_mut().and_then(|planner| planner.steer(board, snake));
        self.is_improvising = planned.is_none();
        planned.unwrap_or_else(|| self.survivor.steer(board, seat))
    }

    fn plan(&self) -> Vec<Cell> {
        match &self.planner {
            Some(planner) if !self.is_improvising => planner.plan(),
            _ => self.survivor.plan(),
        }
    }
}

/// Whether a snake has nothing to avoid but itself and the edges, now or later.
fn is_open(board: &Board) -> bool {
    board.snakes().len() == 1
        && board.ground() == board.size().area()
        && !board.setup().has(Rule::GrowingWalls)
        && !board.setup().has(Rule::Poison)
}
