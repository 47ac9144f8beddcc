//! The sum of all cues that are still sounding.

use std::collections::VecDeque;
use std::time::Duration;

use super::RATE;

/// The loudest that a sample may be. The headroom is for a sound server's resampling.
pub const CEILING: f32 = 0.9;

/// The samples that are yet to be heard.
#[derive(Default)]
pub struct Mixer(VecDeque<f32>);

impl Mixer {
    /// Starts a cue now, at a volume up to 100. One that would clip is made quieter as a whole,
    /// which distorts nothing.
    pub fn add(&mut self, cue: &[f32], volume: u8) {
        self.0.resize(self.0.len().max(cue.len()), 0.0);
        let wanted = snake_core::sound::gain(volume);
        let room = |(old, new): (&f32, &f32)| (CEILING - old * new.signum()).max(0.0) / new.abs();
        let gain = self.0.iter().zip(cue).map(room).fold(wanted, f32::min);
        self.0.iter_mut().zip(cue).for_each(|(old, new)| *old += gain * new);
    }

    /// Hands out the next samples, and silence after the last.
    pub fn fill(&mut self, out: &mut [f32]) {
        out.fill_with(|| self.0.pop_front().unwrap_or(0.0));
    }

    /// How long until it falls silent.
    pub fn remaining(&self) -> Duration {
        Duration::from_secs(self.0.len() as u64) / RATE
    }
}
