//! Moves a second.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::text::BadValue;

/// Moves a second, from 0.5 to 1000. Reads a number, `slow`, `normal` or `fast`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed {
    // Whole thousandths, so that a speed names its score table exactly.
    thousandths: u32,
}

impl Speed {
    const MIN: f64 = 0.5;
    const MAX: f64 = 1000.0;
    const NAMED: [(&str, f64); 3] = [("slow", 5.0), ("normal", 8.0), ("fast", 14.0)];

    /// A speed from 0.5 to 1000 moves a second.
    ///
    /// # Errors
    /// If it is slower or faster, or not a number.
    pub fn new(per_second: f64) -> Result<Self, BadValue> {
        let (least, most) = (Self::MIN, Self::MAX);
        (least..=most).contains(&per_second).then(|| Self::clamped(per_second)).ok_or_else(|| {
            BadValue::new(format!("use {least} to {most} moves a second, or slow, normal or fast"))
        })
    }

    /// The allowed speed that is nearest to `per_second`.
    pub(crate) fn clamped(per_second: f64) -> Self {
        Self { thousandths: (per_second.clamp(Self::MIN, Self::MAX) * 1000.0).round() as u32 }
    }

    /// The speed as a number.
    pub fn per_second(self) -> f64 {
        f64::from(self.thousandths) / 1000.0
    }

    /// How many moves take that long: one at least.
    pub(crate) fn moves_in(self, time: Duration) -> u32 {
        (time.as_millis() * u128::from(self.thousandths)).div_ceil(1_000_000).max(1) as u32
    }

    /// How long the moves take. Whole numbers keep it the same on every platform.
    pub(crate) fn time_of(self, moves: u64) -> Duration {
        let nanos = (u128::from(moves) * 1_000_000_000_000).div_ceil(self.thousandths.into());
        Duration::from_nanos(u64::try_from(nanos).unwrap_or(u64::MAX))
    }

    pub(crate) fn interval(self) -> Duration {
        Duration::from_secs_f64(self.per_second().recip())
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::clamped(8.0)
    }
}

impl FromStr for Speed {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let text = text.trim();
        let named = Self::NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        Self::new(
            named.map_or_else(|| text.parse().unwrap_or(f64::NAN), |&(_, per_second)| per_second),
        )
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.per_second().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_names_are_read() {
        let read = |text: &str| text.parse::<Speed>().map(Speed::per_second).ok();
        assert_eq!(["0.5", "1000", "FAST"].map(read), [Some(0.5), Some(1000.0), Some(14.0)]);
        assert_eq!(["0.49", "1001", "nan", "inf", "", "7,5"].map(read), [None; 6]);
    }
}
