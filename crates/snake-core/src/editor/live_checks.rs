//! Keeping the checks up with the drawing, without holding it up.

use std::time::Duration;

use super::checks::Checks;
use crate::game::sketch::Sketch;

/// The pause in drawing after which the slow check is made.
const PAUSE: Duration = Duration::from_millis(400);

#[derive(Debug)]
pub(super) struct LiveChecks {
    checks: Checks,
    last_event: Duration,
}

impl LiveChecks {
    pub(super) fn of(sketch: &Sketch) -> Self {
        Self { checks: Checks::of(sketch), last_event: Duration::ZERO }
    }

    /// As of the last [`update`](Self::update).
    pub(super) fn latest(&self) -> &Checks {
        &self.checks
    }

    pub(super) fn note_event(&mut self, now: Duration) {
        self.last_event = now;
    }

    pub(super) fn update(&mut self, sketch: &Sketch) -> &Checks {
        if !self.checks.are_of(sketch) {
            self.checks = Checks::of(sketch);
        }
        &self.checks
    }

    /// The quick checks are due at once. They wait for this so that a burst of events is
    /// checked once, before the frame that shows it.
    pub(super) fn deadline(&self, sketch: &Sketch) -> Option<Duration> {
        if self.checks.are_of(sketch) {
            (!self.checks.are_finished()).then_some(self.last_event + PAUSE)
        } else {
            Some(self.last_event)
        }
    }

    pub(super) fn advance(&mut self, sketch: &Sketch, now: Duration) {
        self.update(sketch);
        if self.deadline(sketch).is_some_and(|due| due <= now) {
            self.checks.finish();
        }
    }
}
