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
use super::terrain::{Terrain, is_large};
use super::walled::{Manner, Navigator};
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
    planner: Option<Box<Planner>>,
    navigator: Option<Box<Navigator>>,
    survivor: Survivor,
    manner: Manner,
    hunger: Hunger,
    helm: Helm,
}

/// Who chose the last move. Each is asked only if those before it have none.
#[derive(Debug, Clone, Copy)]
enum Helm {
    Planner,
    Navigator,
    Survivor,
}

impl Default for Autopilot {
    fn default() -> Self {
        Self {
            planner: None,
            navigator: None,
            survivor: Survivor::new(),
            manner: Manner::Brisk,
            hunger: Hunger::default(),
            helm: Helm::Survivor,
        }
    }
}

impl Autopilot {
    /// One that takes no shortcuts among walls.
    pub(super) fn plodding() -> Self {
        Self { manner: Manner::Plodding, ..Self::default() }
    }

    fn ask_planner(&mut self, board: &Board, snake: &Snake) -> Option<Direction> {
        if !self.planner.as_mut().is_some_and(|planner| planner.catch_up(board, snake)) {
            let is_open = Terrain::of(board) == Terrain::Open;
            self.planner = is_open.then(|| Box::new(Planner::new(board, snake)));
        }
        self.planner.as_mut()?.steer(board, snake)
    }

    fn ask_navigator(&mut self, board: &Board, snake: &Snake, hunger: usize) -> Option<Direction> {
        let is_of_use = match Terrain::of(board) {
            // A ring keeps a tangled snake safe until the planner has a route for it.
            Terrain::Open => !is_large(board),
            Terrain::Walled => true,
            Terrain::Wild => false,
        };
        self.navigator.take_if(|navigator| !navigator.is_for(board));
        let new = || Box::new(Navigator::new(board, self.manner));
        is_of_use.then(|| self.navigator.get_or_insert_with(new))?.steer(board, snake, hunger)
    }
}

impl Pilot for Autopilot {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let Some(snake) = living(board, seat) else { return Direction::Up };
        let hunger = self.hunger.after_move(snake);
        let (helm, way) = if let Some(way) = self.ask_planner(board, snake) {
            (Helm::Planner, way)
        } else if let Some(way) = self.ask_navigator(board, snake, hunger) {
            (Helm::Navigator, way)
        } else {
            (Helm::Survivor, self.survivor.steer(board, snake, hunger))
        };
        self.helm = helm;
        way
    }

    fn plan(&self) -> Vec<Cell> {
        match self.helm {
            Helm::Planner => self.planner.as_ref().map(|it| it.plan()).unwrap_or_default(),
            Helm::Navigator => self.navigator.as_ref().map(|it| it.plan()).unwrap_or_default(),
            Helm::Survivor => self.survivor.plan(),
        }
    }
}
