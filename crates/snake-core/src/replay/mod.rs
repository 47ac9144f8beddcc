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

mod clear;
mod ghost;
mod header;
mod notes;
mod pace;
mod playback;
mod proof;
mod read;
mod recorder;
mod rerun;
mod result;
mod series;
mod snapshots;
#[cfg(test)]
mod tests;
mod turns;
mod write;

use std::sync::Arc;

pub(crate) use clear::Clear;
use ghost::Ghost;
pub(crate) use ghost::GhostEnd;
pub use header::Header;
pub(crate) use notes::{Notes, PilotShare};
pub(crate) use pace::Pace;
pub use playback::Playback;
pub use recorder::Recorder;
pub use result::{RecordedResult, Verdict};
pub(crate) use series::{Series, Tally, earns, has_marks, is_timed, stars_of};
use turns::Turns;

use crate::game::{Seat, Setup};
use crate::text::BadValue;

/// What a replay file begins with, before the number of its format.
const MAGIC: &str = "snake replay";
/// The format that is written. Every earlier one is read.
const VERSION: u32 = 4;

/// A setup, a seed and turns that are known to give the result stated with them.
/// It displays as the text of a replay file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replay {
    setup: Setup,
    seed: u64,
    turns: Vec<Turns>,
    result: RecordedResult,
    best_score: u32,
    pub(crate) clear: Option<Clear>,
    ghost: Option<Arc<Ghost>>,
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
    pub fn result(&self) -> RecordedResult {
        self.result
    }

    /// Whether the file says that the autopilot steered for some or all of the game.
    pub fn was_piloted(&self) -> bool {
        self.notes.pilot_share != PilotShare::None
    }

    /// Whether the file says that a pilot made moves for the person in this seat, over a network.
    pub fn was_piloted_for(&self, seat: Seat) -> bool {
        self.notes.piloted.contains(&seat)
    }

    /// Whether the file says that the game was paused every move or two.
    pub fn was_stepped(&self) -> bool {
        self.notes.is_stepped
    }

    /// Whether the file says that some or all of the game was played below its own speed.
    pub fn was_slowed(&self) -> bool {
        self.notes.slowest.is_slowed()
    }

    /// The seats that the file says a bot or somebody on another machine steered, with their names.
    pub fn guests(&self) -> impl Iterator<Item = (Seat, &str)> {
        self.notes.guests.iter().map(|(seat, name)| (*seat, name.as_str()))
    }

    /// Whether the seed accounts for every fruit. If the ghost was itself a race, the file lists
    /// the fruits instead.
    pub fn has_seeded_fruit(&self) -> bool {
        self.ghost.as_ref().is_none_or(|ghost| !ghost.is_listed)
    }

    /// Where the ghost's whole game ended, if this was a race.
    pub fn ghost_result(&self) -> Option<RecordedResult> {
        Some(self.ghost_end()?.result)
    }

    pub(crate) fn ghost_end(&self) -> Option<GhostEnd> {
        self.ghost.as_ref().map(|ghost| ghost.end)
    }

    /// The same game with the hint, marks and proof that its level has in `setup`. It is unchanged
    /// if `setup` differs from the game's own in anything else.
    pub(crate) fn brought_up_to(self, setup: &Setup) -> Self {
        if self.setup == *setup { Self { setup: setup.clone(), ..self } } else { self }
    }

    /// Whether `later`, a save of the same game or match, continues from this one.
    pub(crate) fn leads_to(&self, later: &Self) -> bool {
        let has_same_moves = || {
            let mut seats = later.turns.iter().zip(&self.turns);
            self.seed == later.seed && seats.all(|(all, start)| all.starts_with(start))
        };
        let (round, later_round) = (self.notes.series.round(), later.notes.series.round());
        round < later_round
            || (round == later_round && (self.result.ticks == 0 || has_same_moves()))
    }

    /// Whether this game can be the ghost in a race.
    ///
    /// # Errors
    /// If it has several snakes, no moves, or over five million.
    pub fn check_raceable(&self) -> Result<(), BadValue> {
        ghost::check(&self.setup, self.result)
    }
}
