//! The pilot that fills the board.
//!
//! [`streets`] makes an open board one-way, and [`trail`] holds the invariant that rests on that.
//! Within it, [`search`] finds routes to the food, [`forecast`] judges what each would leave
//! behind, and [`planner`] follows the best. Other boards are left to [`walled`](super::walled).

mod forecast;
mod paths;
mod planner;
mod search;
mod streets;
#[cfg(test)]
mod tests;
mod trail;

use planner::Planner;

use super::hunger::Hunger;
use super::survival::Survivor;
use super::terrain::Terrain;
use super::walled::{Manner, Navigator};
use super::{Pilot, living};
use crate::game::{Board, Cell, Direction, Seat};

/// Fills any board without walls from a fresh start, whatever the food does, and any other for
/// which it finds a tour.
///
/// Elsewhere it grows as long as it can, and with other snakes it plays to survive. Given a lone
/// snake in mid-game, it plays to survive until it finds a way to be sure again.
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
    method: Option<Method>,
    manner: Manner,
    survivor: Survivor,
    hunger: Hunger,
    /// Whether the survivor chose the last move.
    is_improvising: bool,
}

/// How a lone snake is steered.
#[derive(Debug)]
enum Method {
    Open(Box<Planner>),
    Walled(Box<Navigator>),
}

impl Default for Autopilot {
    fn default() -> Self {
        Self {
            method: None,
            manner: Manner::Brisk,
            survivor: Survivor::new(0),
            hunger: Hunger::default(),
            is_improvising: false,
        }
    }
}

impl Autopilot {
    /// One that takes no shortcuts among walls.
    pub(super) fn plodding() -> Self {
        Self { manner: Manner::Plodding, ..Self::default() }
    }
}

impl Pilot for Autopilot {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let Some(snake) = living(board, seat) else { return Direction::Up };
        let hunger = self.hunger.after_move(snake);
        let is_current = match &mut self.method {
            Some(Method::Open(planner)) => planner.catch_up(board, snake),
            Some(Method::Walled(navigator)) => navigator.is_for(board),
            None => false,
        };
        if !is_current {
            self.method = match Terrain::of(board) {
                Terrain::Open => Some(Method::Open(Box::new(Planner::new(board, snake)))),
                Terrain::Walled => Some(Method::Walled(Box::new(Navigator::new(board, self.manner)))),
                Terrain::Wild => None,
            };
        }
        let planned = self.method.as_mut().and_then(|method| match method {
            Method::Open(planner) => planner.steer(board, snake),
            Method::Walled(navigator) => navigator.steer(board, snake, hunger),
        });
        self.is_improvising = planned.is_none();
        planned.unwrap_or_else(|| self.survivor.steer_hungry(board, snake, hunger))
    }

    fn plan(&self) -> Vec<Cell> {
        match &self.method {
            Some(Method::Open(planner)) if !self.is_improvising => planner.plan(),
            Some(Method::Walled(navigator)) if !self.is_improvising => navigator.plan(),
            _ => self.survivor.plan(),
        }
    }
}
