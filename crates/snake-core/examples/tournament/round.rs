//! One round between pilots, set up as in a match.

use std::any::Any;
use std::time::Duration;

use snake_core::Controllers;
use snake_core::game::{Count, Difficulty, Format, Game, Outcome, Ruleset, Setup};
use snake_core::pilot::{Pilot, Rival};
use snake_core::text::BadValue;

use crate::beginner::Beginner;
use crate::territorial::Territorial;

const GOAL: u32 = 20;
/// A round that lasts longer is a draw.
const MOST_MOVES: u64 = 10_000;

/// Who takes a seat.
#[derive(Clone, Copy)]
pub enum Entrant {
    Beginner,
    Territorial,
    Rival(Difficulty),
    /// An expert that searches for about this long on each move.
    Expert(Duration),
}

trait Contestant: Pilot + Any {}

impl<T: Pilot + Any> Contestant for T {}

pub struct PilotRound {
    game: Game,
    controllers: Controllers<dyn Contestant>,
}

impl PilotRound {
    pub fn new(setup: &Setup, seed: u64, entrants: &[Entrant]) -> Result<Self, BadValue> {
        let snakes = entrants.len() as u32;
        let mut setup = setup.clone().with_count(Count::Players, snakes);
        if setup.ruleset() == Ruleset::Classic {
            let goal = if setup.format() == Format::Outlast { GOAL } else { 0 };
            setup = setup.with_count(Count::Goal, goal).with_count(Count::Food, snakes.div_ceil(2));
        }
        let pilot = |(seat, entrant): (u64, &Entrant)| -> Box<dyn Contestant> {
            match *entrant {
                Entrant::Beginner => Box::new(Beginner::new(setup.speed())),
                Entrant::Territorial => Box::new(Territorial),
                Entrant::Expert(time) => Box::new(Rival::expert(time, seed << 8 | seat)),
                Entrant::Rival(strength) => Box::new(Rival::new(strength, seed << 8 | seat)),
            }
        };
        let controllers = Controllers::of_pilots((0..).zip(entrants).map(pilot));
        Ok(Self { game: Game::new(&setup, seed)?, controllers })
    }

    /// Makes a move, and returns whether the round goes on.
    pub fn step(&mut self) -> bool {
        self.game.outcome().is_none()
            && self.game.board().tick() < MOST_MOVES
            && self.game.step(self.controllers.take_turns(self.game.board())).is_none()
    }

    /// How far the expert in this seat looked ahead for the last move.
    pub fn depth(&self, seat: usize) -> Option<u16> {
        let pilot: &dyn Any = self.controllers.pilot(self.game.board().snakes()[seat].seat())?;
        pilot.downcast_ref::<Rival>()?.depth()
    }

    /// Plays it out, and returns the index of the seat that won.
    pub fn winner(&mut self) -> Option<usize> {
        while self.step() {}
        match self.game.outcome() {
            Some(Outcome::Won(seat)) => Some(seat.index()),
            _ => None,
        }
    }
}
