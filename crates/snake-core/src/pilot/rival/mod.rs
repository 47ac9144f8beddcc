//! Opponents, at three strengths.

mod dawdler;
mod forager;
mod hunter;

use dawdler::Dawdler;
use forager::Forager;
use hunter::Hunter;

use super::Pilot;
use super::survival::opponents;
use crate::game::{Board, Cell, Dice, Difficulty, Direction, Game, Seat};

/// A computer opponent for any board and any rules. The same seed gives the same play.
#[derive(Debug)]
pub struct Rival(Style);

#[derive(Debug)]
enum Style {
    Easy(Dawdler),
    Normal(Forager),
    Hard(Hunter),
}

impl Rival {
    /// The one that plays a seat of a game, here or at a host.
    pub(crate) fn in_seat(game: &Game, seat: usize) -> Self {
        Self::new(game.board().setup().difficulty(), !game.seed() ^ seat as u64)
    }

    /// A rival that plays this well. Give each rival in a game a seed of its own.
    pub fn new(difficulty: Difficulty, seed: u64) -> Self {
        let dice = Dice::new(seed);
        Self(match difficulty {
            Difficulty::Easy => Style::Easy(Dawdler::new(dice)),
            Difficulty::Normal => Style::Normal(Forager::new(dice)),
            Difficulty::Hard => Style::Hard(Hunter::new(dice)),
        })
    }
}

impl Pilot for Rival {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        match &mut self.0 {
            Style::Easy(pilot) => pilot.steer(board, seat),
            Style::Normal(pilot) => pilot.steer(board, seat),
            Style::Hard(pilot) => pilot.steer(board, seat),
        }
    }
}

/// How far `cell` lies within `berth` moves of another snake's head, or 0 if it does not.
fn intrusion(board: &Board, seat: Seat, cell: Cell, berth: u32) -> u32 {
    let gaps = opponents(board, seat).map(|other| board.distance(other.head(), cell));
    gaps.min().map_or(0, |gap| (berth + 1).saturating_sub(gap))
}
