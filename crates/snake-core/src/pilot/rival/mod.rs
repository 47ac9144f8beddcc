//! Opponents, at four strengths.

mod easy;
pub(super) mod expert;
mod hard;
mod normal;

use std::time::Duration;

pub(crate) use expert::Budget;

use super::survival::{Lookahead, is_stalemate, opponents};
use super::{Pilot, living};
use crate::game::{Board, Cell, Difficulty, Direction, Game, Random, Ruleset, Seat, Snake};

/// A computer opponent for any board and any rules. The same seed gives the same play.
#[derive(Debug)]
pub struct Rival {
    difficulty: Difficulty,
    budget: Budget,
    depth: Option<u16>,
    lookahead: Lookahead,
    random: Random,
}

impl Rival {
    /// The rival for a seat of a live game, local or hosted.
    pub(crate) fn in_seat(game: &Game, seat: usize) -> Self {
        let rival = Self::new(game.board().setup().difficulty(), !game.seed() ^ seat as u64);
        Self { budget: Budget::Live, ..rival }
    }

    /// A rival that plays this well. Give each rival in a game a seed of its own. An expert
    /// takes about 20 ms for a move.
    pub fn new(difficulty: Difficulty, seed: u64) -> Self {
        let (budget, lookahead) = (Budget::ARENA, Lookahead::default());
        Self { difficulty, budget, depth: None, lookahead, random: Random::new(seed) }
    }

    /// An expert that searches for about this long on each move. The time is turned into a count
    /// of positions, so it plays the same game on every machine.
    pub fn expert(time: Duration, seed: u64) -> Self {
        Self { budget: Budget::Fixed(time), ..Self::new(Difficulty::Expert, seed) }
    }

    /// How many turns an expert's last search looked ahead, unless it saw the end of the game.
    pub fn depth(&self) -> Option<u16> {
        self.depth
    }

    pub(crate) fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }

    fn steer_expert(&mut self, board: &Board, snake: &Snake) -> Direction {
        // Where nobody starves, two searches can hold each other off the food for ever.
        let is_classic = board.setup().ruleset() == Ruleset::Classic;
        let varies = is_classic && is_stalemate(board) && self.random.below(6) == 0;
        let finding = (!varies).then(|| expert::think(board, snake, self.budget)).flatten();
        self.depth = finding.and_then(|finding| finding.depth);
        // If best play beats every move, the hard rival steers, in the hope of an
        // opponent's mistake.
        match finding {
            Some(finding) if !finding.is_lost => finding.way,
            _ => self.steer_hard(board, snake),
        }
    }

    /// Readies it for another game.
    pub(crate) fn reseed(&mut self, seed: u64) {
        self.random = Random::new(seed);
    }
}

impl Pilot for Rival {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let Some(snake) = living(board, seat) else { return Direction::Up };
        match self.difficulty {
            Difficulty::Easy => self.steer_easy(board, snake),
            Difficulty::Normal => self.steer_normal(board, snake),
            Difficulty::Hard => self.steer_hard(board, snake),
            Difficulty::Expert => self.steer_expert(board, snake),
        }
    }
}

/// How deeply `cell` lies in the zone of `clearance` moves around another snake's head, or 0 if
/// it lies outside.
fn intrusion(board: &Board, seat: Seat, cell: Cell, clearance: u32) -> u32 {
    let gaps = opponents(board, seat).map(|other| board.distance(other.head(), cell));
    gaps.min().map_or(0, |gap| (clearance + 1).saturating_sub(gap))
}
