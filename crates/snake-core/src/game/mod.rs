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

mod board;
mod dice;
mod field;
mod food;
mod geometry;
mod level;
mod moves;
mod outcome;
mod rules;
mod setup;
mod snake;
mod speed;
mod start;
mod term;
#[cfg(test)]
pub(crate) mod tests;
mod twists;

pub use board::Board;
pub(crate) use dice::Dice;
pub use field::Tile;
pub use food::{Food, FoodKind, Hue};
pub use geometry::{Cell, Direction, Size};
pub use level::Level;
pub use outcome::Outcome;
pub(crate) use rules::Topic;
pub use rules::{Count, Difficulty, Rule, Ruleset};
pub use setup::Setup;
pub use snake::{Cause, Crash, Seat, Segment, Snake};
pub use speed::Speed;
pub(crate) use start::Circuit;
pub(crate) use term::Term;

use crate::text::BadValue;

/// Ticks for which a dead snake stays in the way of those that play on.
const WRECK_TICKS: u64 = 12;

/// One game: a [`Board`] and the generator that decides what falls on it.
#[derive(Debug, Clone)]
pub struct Game {
    board: Board,
    dice: Dice,
    seed: u64,
    fruits: u32,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game at tick 0. Whether a setup fits its board never depends on the seed.
    pub fn new(setup: &Setup, seed: u64) -> Result<Self, BadValue> {
        setup.check()?;
        let mut dice = Dice::new(seed);
        let mut board = start::board(setup, &mut dice)?;
        twists::furnish(&mut board, &mut dice);
        let mut game = Self { board, dice, seed, fruits: 0, outcome: None };
        game.serve_fruit();
        twists::after_fruit_falls(&mut game.board, &mut game.dice);
        Ok(game)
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
    /// no turn, or one that it may not make, goes straight on. A finished game stays as it is.
    #[inline]
    pub fn step(&mut self, turns: &[Direction]) -> Option<Outcome> {
        if self.outcome.is_none() {
            let eventful = self.board.move_snakes(turns);
            if eventful
                || self.board.foods.len() != self.fruits as usize
                || self.is_short_of_fruit()
            {
                self.settle();
            }
        }
        self.outcome
    }

    /// Everything that follows a move: the verdict, the twists and new food.
    fn settle(&mut self) {
        let meals = self.board.snakes.iter().filter_map(Snake::meal);
        let eaten = meals.filter(|food| food.kind == FoodKind::Fruit).count() as u32;
        self.fruits -= eaten;
        self.outcome = Outcome::of(&self.board);
        if self.outcome.is_some() {
            return;
        }
        self.clear_wrecks();
        twists::before_fruit_falls(&mut self.board, eaten, &mut self.dice);
        self.serve_fruit();
        if eaten > 0 {
            twists::after_fruit_falls(&mut self.board, &mut self.dice);
        }
    }

    #[inline]
    fn is_short_of_fruit(&self) -> bool {
        self.fruits < self.board.setup.count(Count::Food)
    }

    fn serve_fruit(&mut self) {
        while self.is_short_of_fruit()
            && let Some(cell) = self.board.field.draw_free(&mut self.dice)
        {
            self.board.drop_food(cell, FoodKind::Fruit, None, &mut self.dice);
            self.fruits += 1;
        }
    }

    fn clear_wrecks(&mut self) {
        let Board { snakes, field, tick, .. } = &mut self.board;
        for snake in snakes {
            if snake.crash().is_some_and(|crash| crash.tick + WRECK_TICKS == *tick) {
                snake.clear(field);
            }
        }
    }

    /// Moves the only fruit to a free cell, so that a test can try every placement.
    #[cfg(test)]
    pub(crate) fn place_fruit(&mut self, cell: Cell) {
        self.board.withdraw(self.board.foods[0]);
        self.board.drop_food(cell, FoodKind::Fruit, None, &mut self.dice);
    }
}
