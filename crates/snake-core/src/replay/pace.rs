//! How fast a game is shown to its player.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::game::Speed;
use crate::text::{BadValue, number_in};

/// A share of a game's own speed. The rules never see it, so it can change in mid-game. It reads
/// and displays as `75%`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Pace(u8);

impl Pace {
    pub(crate) const FULL: Self = Self(100);
    const STEPS: [Self; 3] = [Self(75), Self(55), Self(40)];

    /// The pace at which a game of speed `own` goes at about `wanted`, or full pace at most.
    pub(crate) fn between(wanted: Speed, own: Speed) -> Self {
        Self((100.0 * wanted.per_second() / own.per_second()).clamp(1.0, 100.0) as u8)
    }

    /// The next step down, if there is one.
    pub(crate) fn slower(self) -> Option<Self> {
        Self::STEPS.into_iter().find(|&step| step < self)
    }

    pub(crate) fn is_slowed(self) -> bool {
        self < Self::FULL
    }

    /// From above 0 to 1.
    pub(crate) fn share(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl Default for Pace {
    fn default() -> Self {
        Self::FULL
    }
}

impl TryFrom<u8> for Pace {
    type Error = BadValue;

    fn try_from(percent: u8) -> Result<Self, BadValue> {
        percent.to_string().parse()
    }
}

impl FromStr for Pace {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        number_in(text.trim().trim_end_matches('%'), 1..=100).map(Self)
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}
