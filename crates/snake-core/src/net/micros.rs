//! Times as they are sent in messages.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// Microseconds: a time on one end's clock, or the gap between two. The other end may send any
/// number, so sums saturate.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Micros(i64);

impl From<Duration> for Micros {
    fn from(time: Duration) -> Self {
        Self(time.as_micros().try_into().unwrap_or(i64::MAX))
    }
}

impl Micros {
    /// Zero, if it is negative.
    pub(super) fn duration(self) -> Duration {
        Duration::from_micros(self.0.try_into().unwrap_or(0))
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    pub(super) fn minus(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    pub(super) fn times(self, factor: i64) -> Self {
        Self(self.0.saturating_mul(factor))
    }
}
