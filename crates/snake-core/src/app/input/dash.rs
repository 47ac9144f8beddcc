//! Whether the dash key is held. Most terminals never say that a key came up, only that it repeats.

use std::time::Duration;

/// A keyboard waits about this long before it first repeats a key. Later gaps are shorter.
const BEFORE_REPEATS: Duration = Duration::from_millis(550);
const BETWEEN_REPEATS: Duration = Duration::from_millis(120);

#[derive(Debug, Default)]
pub(super) struct Dash {
    until: Duration,
}

impl Dash {
    pub(super) fn press(&mut self, now: Duration, will_be_released: bool) {
        self.until = match (will_be_released, self.is_held(now)) {
            (true, _) => Duration::MAX,
            (false, true) => now + BETWEEN_REPEATS,
            (false, false) => now + BEFORE_REPEATS,
        };
    }

    /// Holds the dash for an input that will report its release, such as a pad's button.
    pub(super) fn hold(&mut self) {
        self.until = Duration::MAX;
    }

    pub(super) fn release(&mut self) {
        self.until = Duration::ZERO;
    }

    pub(super) fn is_held(&self, now: Duration) -> bool {
        now < self.until
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_lasts_until_the_release_or_else_until_the_repeats_stop() {
        let (mut dash, at) = (Dash::default(), Duration::from_millis);
        [0, 500, 530].into_iter().for_each(|now| dash.press(at(now), false));
        assert!(dash.is_held(at(600)));
        assert!(!dash.is_held(at(700)));
        dash.press(at(1000), true);
        assert!(dash.is_held(at(60_000)));
        dash.release();
        assert!(!dash.is_held(at(1001)));
    }
}
