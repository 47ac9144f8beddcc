//! What a replay file says of its game, apart from the turns.

use super::{Notes, RecordedResult};
use crate::game::{Count, Difficulty, Format, Ruleset, Setup, Size, Speed};

/// What a replay file states. Nothing has checked that its turns bear it out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Header {
    pub(super) setup: Setup,
    pub(super) seed: u64,
    pub(super) result: RecordedResult,
    pub(super) best_score: Option<u32>,
    pub(crate) notes: Notes,
    pub(crate) is_race: bool,
}

impl Header {
    /// The board and rules.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Where the game is said to stand after its last move.
    pub fn result(&self) -> RecordedResult {
        self.result
    }

    /// The most points in a player's seat. A file of format 1 with two players does not say.
    pub fn best_score(&self) -> Option<u32> {
        self.best_score.or((self.setup.players() == 1).then_some(self.result.score))
    }
}

/// What a file means by the lines that it lacks. Stored games rest on these values, so they are
/// spelled out here, where a change to the game's own defaults cannot reach them.
pub(super) fn defaults() -> Setup {
    let counts = [
        (Count::Length, 3),
        (Count::Food, 1),
        (Count::Obstacles, 0),
        (Count::Players, 1),
        (Count::Rivals, 0),
        (Count::Goal, 0),
    ];
    let setup = Setup::default()
        .with_grid(Size::clamped(24, 18))
        .with_speed(Speed::clamped(8.0))
        .with_difficulty(Difficulty::Normal)
        .with_ruleset(Ruleset::Classic)
        .with_format(Format::Outlast);
    counts.into_iter().fold(setup, |setup, (count, value)| setup.with_count(count, value))
}
