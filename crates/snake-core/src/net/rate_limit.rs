//! A limit on how often something may happen.

use std::time::Duration;

/// Allows a steady rate, and a burst after a lull.
#[derive(Debug, Clone, Copy)]
pub(super) struct RateLimit {
    cost: Duration,
    burst: u32,
    /// When all that was spent will have been earned back.
    full_at: Duration,
}

impl RateLimit {
    pub(super) const fn new(per_second: u32, burst: u32) -> Self {
        let cost = Duration::from_nanos(1_000_000_000 / per_second as u64);
        Self { cost, burst, full_at: Duration::ZERO }
    }

    /// Spends this many, if there are so many left.
    pub(super) fn spend(&mut self, count: u32, now: Duration) -> bool {
        let full_at = self.full_at.max(now) + self.cost * count;
        let is_allowed = full_at <= now + self.cost * self.burst;
        if is_allowed {
            self.full_at = full_at;
        }
        is_allowed
    }
}
