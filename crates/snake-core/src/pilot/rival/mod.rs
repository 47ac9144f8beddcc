//! Opponents, at three strengths.

mod easy;
mod hard;
mod normal;

use super::survival::{Lookahead, opponents};
use super::{Pilot, living};
use crate::game::{Board, Cell, Difficulty, Direction, Game, Random, Seat};

/// A computer opponent for any board and any rules. The same seed gives the same play.
#[derive(Debug)]
pub struct Rival {
    difficulty: Difficulty,
    lookahead: Lookahead,
    random: Random,
}

impl Rival {
    /// The one that plays a seat of a game, here or at a host.
    pub(crate) fn in_seat(game: &Game, seat: usize) -> Self {
        Self::new(game.board().setup().difficulty(), !game.seed() ^ seat as u64)
    }

    /// A rival that plays this well. Give each rival in a game a seed of its own.
    pub fn new(difficulty: Difficulty, seed: u64) -> Self {
        Self { difficulty, lookahead: Lookahead::default(), random: Random::new(seed) }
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
        }
    }
}

/// How far `cell` lies within `clearance` moves of another snake's head, or 0 if it does not.
fn intrusion(board: &Board, seat: Seat, cell: Cell, clearance: u32) -> u32 {
    let gaps = opponents(board, seat).map(|other| board.distance(other.head(), cell));
    gaps.min().map_or(0, |gap| (clearance + 1).saturating_sub(gap))
}
