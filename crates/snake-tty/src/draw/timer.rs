//! Animation in a few coarse steps, each of which says when the next is due.

use std::time::Duration;

/// Added to each wait, so that rounding cannot end it just before its step.
const SLACK: f32 = 0.0005;

#[derive(Debug, Default)]
pub(crate) struct Timer {
    /// In seconds.
    soonest: Option<f32>,
}

impl Timer {
    /// Which of its `steps` an animation of this age has reached, unless it is over.
    /// Times are in seconds.
    pub(super) fn step(&mut self, age: f32, each: f32, steps: u16) -> Option<u16> {
        let step = Some((age / each) as u16).filter(|&step| step < steps)?;
        let wait = f32::from(step + 1) * each - age + SLACK;
        self.soonest = Some(self.soonest.map_or(wait, |soonest| soonest.min(wait)));
        Some(step)
    }

    pub(crate) fn next_change(&self) -> Option<Duration> {
        Duration::try_from_secs_f32(self.soonest?).ok()
    }
}
