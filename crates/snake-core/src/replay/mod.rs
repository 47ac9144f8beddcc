//! Games written down. A replay has no rules of its own: playing it is running the game again.
//!
//! ```
//! use snake_core::game::{Direction, Setup};
//! use snake_core::replay::{Playback, Recorder, Replay};
//!
//! let mut recorder = Recorder::new(&Setup::default(), 7)?;
//! while recorder.step(&[Direction::Up]).is_none() {}
//! let text = recorder.replay().expect("a short game").to_string();
//!
//! let mut playback = Playback::new(Replay::parse(&text)?);
//! while playback.step() {}
//! assert_eq!(playback.game().outcome(), recorder.game().outcome());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod format;
mod notes;
mod playback;
mod recorder;
mod series;
#[cfg(test)]
mod tests;
mod turns;

use std::fmt;

pub(crate) use notes::{Notes, PilotShare};
pub use playback::Playback;
pub use recorder::Recorder;
pub(crate) use series::{Progress, Series, Tally};
use turns::Turns;

use crate::game::{Cause, Game, Outcome, Seat, Setup};

/// A setup, a seed and turns that are known to give the result stated with them.
/// It displays as the text of a replay file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replay {
    setup: Setup,
    seed: u64,
    turns: Vec<Turns>,
    result: Standing,
    pub(crate) notes: Notes,
}

impl Replay {
    /// The most moves that a replay holds, those of all its snakes together.
    pub const MAX_MOVES: u64 = 50_000_000;
    /// The largest replay file that is read. A move takes little over a byte at worst.
    pub const MAX_BYTES: u64 = 64 << 20;

    /// The board and rules.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Where the game stands after its last move.
    pub fn result(&self) -> Standing {
        self.result
    }
}

/// Where a game stands, as the first player sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// How it ended.
    pub verdict: Verdict,
    /// Moves made.
    pub ticks: u64,
    /// The first player's points.
    pub score: u32,
}

impl Standing {
    fn of(game: &Game) -> Self {
        let first = game.board().snake(Seat::FIRST);
        let verdict = match (game.outcome(), first.crash().map(|crash| crash.cause)) {
            (None, _) => Verdict::Unfinished,
            (Some(Outcome::Won(Seat::FIRST)), _) => Verdict::Won,
            (_, Some(Cause::Wall)) => Verdict::Wall,
            (_, Some(Cause::Itself)) => Verdict::Itself,
            (_, Some(Cause::Snake | Cause::Starved) | None) => Verdict::Snake,
        };
        Self { verdict, ticks: game.board().tick(), score: first.score() }
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.verdict, self.ticks, self.score)
    }
}

/// What became of the first player. It displays as the word that files use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// `wall`
    Wall,
    /// `self`
    Itself,
    /// `snake`: it hit another snake, or another reached the goal no later.
    Snake,
    /// `won`
    Won,
    /// `unfinished`
    Unfinished,
}

impl Verdict {
    const ALL: [Self; 5] = [Self::Wall, Self::Itself, Self::Snake, Self::Won, Self::Unfinished];
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["wall", "self", "snake", "won", "unfinished"][*self as usize])
    }
}
