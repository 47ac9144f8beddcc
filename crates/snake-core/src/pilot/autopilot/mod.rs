//! The pilot that fills the board.
//!
//! [`streets`] makes an open board one-way, and [`body`] holds the invariant that rests on that.
//! Within it, [`search`] finds routes to the food, [`estimate`] judges what each would leave
//! behind, and [`open`] follows the best. Other boards are left to [`walled`](super::walled).

mod body;
mod estimate;
mod open;
mod paths;
mod search;
mod streets;
#[cfg(test)]
mod tests;

use open::OpenPilot;

use super::survival::SurvivalPilot;
use super::terrain::{Terrain, is_large};
use super::walled::RingPilot;
use super::{Pilot, living};
use crate::game::{Board, Cell, Direction, Seat, Snake};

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
    open_pilot: Option<Box<OpenPilot>>,
    ring_pilot: Option<Box<RingPilot>>,
    survival_pilot: SurvivalPilot,
    takes_shortcuts: bool,
    /// Moves since the snake last ate something good.
    hunger: usize,
    chooser: Chooser,
}

/// Which pilot chose the last move. Each is asked only if those before it have no move to offer.
#[derive(Debug, Clone, Copy)]
enum Chooser {
    Open,
    Ring,
    Survival,
}

impl Default for Autopilot {
    fn default() -> Self {
        Self {
            open_pilot: None,
            ring_pilot: None,
            survival_pilot: SurvivalPilot::default(),
            takes_shortcuts: true,
            hunger: 0,
            chooser: Chooser::Survival,
        }
    }
}

impl Autopilot {
    /// An autopilot that takes no shortcuts among walls.
    pub(super) fn without_shortcuts() -> Self {
        Self { takes_shortcuts: false, ..Self::default() }
    }

    fn ask_open_pilot(&mut self, board: &Board, snake: &Snake) -> Option<Direction> {
        if !self.open_pilot.as_mut().is_some_and(|open_pilot| open_pilot.catch_up(board, snake)) {
            let is_open = Terrain::of(board) == Terrain::Open;
            self.open_pilot = is_open.then(|| Box::new(OpenPilot::new(board, snake)));
        }
        self.open_pilot.as_mut()?.steer(board, snake)
    }

    fn ask_ring_pilot(&mut self, board: &Board, snake: &Snake, hunger: usize) -> Option<Direction> {
        let is_of_use = match Terrain::of(board) {
            // A ring keeps a tangled snake safe until the open pilot has a route for it.
            Terrain::Open => !is_large(board),
            Terrain::Walled => true,
            Terrain::Changing => false,
        };
        self.ring_pilot.take_if(|ring_pilot| !ring_pilot.is_for(board));
        let new = || Box::new(RingPilot::new(board, self.takes_shortcuts));
        is_of_use.then(|| self.ring_pilot.get_or_insert_with(new))?.steer(board, snake, hunger)
    }
}

impl Pilot for Autopilot {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let Some(snake) = living(board, seat) else { return Direction::Up };
        self.hunger = if snake.has_grown() { 0 } else { self.hunger + 1 };
        let hunger = self.hunger;
        let (chooser, way) = if let Some(way) = self.ask_open_pilot(board, snake) {
            (Chooser::Open, way)
        } else if let Some(way) = self.ask_ring_pilot(board, snake, hunger) {
            (Chooser::Ring, way)
        } else {
            (Chooser::Survival, self.survival_pilot.steer(board, snake, hunger))
        };
        self.chooser = chooser;
        way
    }

    fn plan(&self) -> Vec<Cell> {
        match self.chooser {
            Chooser::Open => self.open_pilot.as_ref().map(|it| it.plan()).unwrap_or_default(),
            Chooser::Ring => self.ring_pilot.as_ref().map(|it| it.plan()).unwrap_or_default(),
            Chooser::Survival => self.survival_pilot.plan(),
        }
    }
}
