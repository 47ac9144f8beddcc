//! What a game is part of. The rules never see this; a resumed game needs it.

use std::fmt;

use jiff::civil::Date;

use crate::game::{Level, Outcome, Seat};
use crate::text::counted;

/// What a game counts towards, as things stood when it began.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Series {
    #[default]
    Casual,
    Daily(Date),
    Campaign(Progress),
    Match(Tally),
}

/// A place in the campaign.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Progress {
    /// Counted from 1.
    pub(crate) level: usize,
    pub(crate) lives: u8,
}

impl Progress {
    const LIVES: u8 = 3;
    /// Losing the last life leads back to the first level of a group of this many.
    const GROUP: usize = 3;

    pub(crate) fn is_valid(self) -> bool {
        (1..=Level::CAMPAIGN_LENGTH).contains(&self.level)
            && (1..=Self::LIVES).contains(&self.lives)
    }

    pub(crate) fn is_last_level(self) -> bool {
        self.level == Level::CAMPAIGN_LENGTH
    }

    pub(crate) fn after_loss(self) -> Self {
        match self.lives {
            2.. => Self { lives: self.lives - 1, ..self },
            _ => Self { level: self.level - (self.level - 1) % Self::GROUP, lives: Self::LIVES },
        }
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "level {}, {}", self.level, counted(self.lives, "life", "lives"))
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self { level: 1, lives: Self::LIVES }
    }
}

/// Rounds won in a match, by seat.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Tally(pub(crate) [u8; Seat::MOST]);

impl Tally {
    pub(crate) const TO_WIN: u8 = 3;

    pub(crate) fn after(mut self, outcome: Outcome) -> Self {
        if let Outcome::Won(seat) = outcome {
            self.0[seat.index()] += 1;
        }
        self
    }

    /// The number of the round that is played next. A drawn one is played again.
    pub(crate) fn round(self) -> u8 {
        self.0.iter().sum::<u8>() + 1
    }

    /// Whether anybody has won a round yet.
    pub(crate) fn has_wins(self) -> bool {
        self != Self::default()
    }

    pub(crate) fn is_decided(self) -> bool {
        self.0.contains(&Self::TO_WIN)
    }
}
