//! The rules. Nothing here reads a clock, a file or a key.
//!
//! A [`Game`] is its [`Setup`], its seed and its turns: the same three give the same game on
//! every platform.
//!
//! ```
//! use snake_core::game::{Cause, Direction, Game, Outcome, Setup};
//!
//! let mut game = Game::new(&Setup::default(), 7)?;
//! while game.step(&[Direction::Up]).is_none() {}
//! assert_eq!(game.outcome(), Some(Outcome::Crashed(Cause::Wall)));
//! # Ok::<(), snake_core::text::BadValue>(())
//! ```

mod battlesnake;
mod board;
pub(crate) mod campaign;
pub(crate) mod daily;
mod death;
mod edition;
mod features;
mod field;
mod food;
mod formats;
mod fruit;
mod geometry;
mod goal;
pub(crate) mod graph;
pub(crate) mod level;
pub(crate) mod mirror;
mod moves;
mod outcome;
mod random;
mod rules;
mod setup;
mod setup_key;
pub(crate) mod sketch;
mod snake;
mod speed;
mod star;
mod start;
#[cfg(test)]
pub(crate) mod tests;
mod things;
mod traps;
mod twists;

use std::sync::Arc;

pub use board::Board;
pub use death::Death;
pub(crate) use edition::Edition;
use features::PieceLayout;
pub use features::{Feature, Patrol, Symbol};
pub use field::Tile;
pub(crate) use food::FoodOrigin;
pub use food::{Food, FoodKind, Hue};
pub use formats::Format;
use fruit::Supply;
pub use geometry::{Cell, Direction, Size};
pub(crate) use goal::Goal;
pub use level::{Level, PortableLevel};
pub use outcome::Outcome;
pub(crate) use random::Random;
pub(crate) use rules::Topic;
pub use rules::{Count, Difficulty, Rule, Ruleset};
pub use setup::Setup;
pub(crate) use setup_key::SetupKey;
pub use snake::{Cause, Crash, Seat, Segment, Snake};
pub use speed::Speed;
use star::Journey;
pub(crate) use star::Star;
pub(crate) use start::Circuit;
pub use things::Thing;

use crate::text::BadValue;

/// One game: a [`Board`] and the generator that decides what falls on it.
#[derive(Debug, Clone)]
pub struct Game {
    board: Board,
    random: Random,
    seed: u64,
    supply: Supply,
    outcome: Option<Outcome>,
    journey: Option<Journey>,
    /// Whether the game is still going and a move onto a free cell would change nothing else.
    is_quiet: bool,
}

impl Game {
    /// A game at tick 0.
    ///
    /// # Errors
    /// If a number is out of range or the snakes do not fit the board. That never depends on
    /// the seed.
    pub fn new(setup: &Setup, seed: u64) -> Result<Self, BadValue> {
        Self::scripted(setup, seed, Arc::default())
    }

    /// A game whose fruits fall on these cells, in order, wherever they are free.
    pub(crate) fn scripted(setup: &Setup, seed: u64, fruit: Arc<[Cell]>) -> Result<Self, BadValue> {
        setup.check()?;
        let (mut random, mut supply) = (Random::new(seed), Supply::new(seed, fruit));
        let mut board = start::board(setup, &mut random)?;
        fruit::lay_placed(&mut board, &mut random);
        twists::set_up(&mut board, &mut random);
        supply.serve_first(&mut board, &mut random);
        if setup.format() != Format::Trails {
            twists::after_fruit_falls(&mut board, &mut random);
        }
        let journey = Journey::starting_on(&board);
        Ok(Self { board, random, seed, supply, outcome: None, journey, is_quiet: false })
    }

    /// What a player can see. Each [`Snake`] on it says what happened on the last step.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The seed that it started from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How it ended, once it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Moves every snake one cell, each the way that `turns` gives for its seat. A snake with
    /// no turn goes straight on. So does one that is told to reverse, unless it is invincible or
    /// plays [`Ruleset::Battlesnake`]. A finished game stays as it is.
    #[inline]
    pub fn step(&mut self, turns: &[Direction]) -> Option<Outcome> {
        if self.is_quiet && self.board.slide_alone(turns) {
            return None;
        }
        self.step_in_full(turns);
        self.outcome
    }

    /// How many fruits have fallen since the start.
    pub(crate) fn fruits_fallen(&self) -> usize {
        self.supply.fallen()
    }

    /// A move and all that follows it: the verdict, the twists and new food. It is kept out of
    /// line, so that the common move stays small.
    #[inline(never)]
    fn step_in_full(&mut self, turns: &[Direction]) {
        if self.outcome.is_some() {
            return;
        }
        let Self { board, random, supply, journey, .. } = self;
        let eaten = match journey {
            Some(journey) => journey.follow(board, turns),
            None => board.move_snakes(turns),
        };
        self.outcome = Outcome::of(board);
        if self.outcome.is_none() {
            if board.snakes.len() > 1 {
                board.clear_wrecks();
            }
            if board.is_plain {
                supply.note_eaten(eaten);
            } else {
                formats::after_move(board, random);
                supply.take_stock(board);
            }
            twists::before_fruit_falls(board, eaten, random);
            supply.serve(board, random);
            if eaten > 0 {
                twists::after_fruit_falls(board, random);
            }
        }
        self.is_quiet = self.outcome.is_none()
            && board.is_plain
            && journey.is_none()
            && board.setup.ruleset() == Ruleset::Classic
            && supply.is_settled(board);
    }

    /// Moves the only fruit to a free cell, so that a test can try every placement.
    #[cfg(test)]
    pub(crate) fn place_fruit(&mut self, cell: Cell) {
        self.board.withdraw(self.board.foods[0]);
        self.board.drop_food(cell, FoodKind::Fruit, None, &mut self.random);
    }
}
