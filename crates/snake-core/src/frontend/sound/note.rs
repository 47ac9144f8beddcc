//! One note as samples.

use std::f32::consts::{PI, TAU};

use super::RATE;

/// A note swells for this many seconds, because a sudden start is heard as a click.
const ATTACK: f32 = 0.004;

/// The overtones of a sound: each a multiple of its pitch, and a share of its strength.
#[derive(Clone, Copy)]
pub(super) struct Timbre(&'static [(f32, f32)]);

impl Timbre {
    pub(super) const SOFT: Self = Self(&[(1.0, 0.9), (2.0, 0.1)]);
    pub(super) const PLUCK: Self = Self(&[(1.0, 0.7), (2.0, 0.2), (3.0, 0.1)]);
    pub(super) const BELL: Self = Self(&[(1.0, 0.75), (2.0, 0.15), (4.0, 0.1)]);
    /// Two pitches that beat against each other.
    pub(super) const SOUR: Self = Self(&[(1.0, 0.45), (1.06, 0.35), (3.0, 0.2)]);
    /// No common pitch, and enough treble for a laptop's speakers.
    pub(super) const THUD: Self =
        Self(&[(1.0, 0.4), (1.47, 0.2), (2.09, 0.15), (3.37, 0.12), (5.21, 0.08), (7.93, 0.05)]);
}

/// Semitones above middle C.
#[derive(Clone, Copy)]
pub(super) struct Pitch(pub(super) i8);

impl Pitch {
    fn hertz(self) -> f32 {
        440.0 * ((f32::from(self.0) - 9.0) / 12.0).exp2()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Note {
    pub(super) timbre: Timbre,
    /// The note slides from the first pitch to the second.
    pub(super) pitch: (Pitch, Pitch),
    /// Seconds into the cue.
    pub(super) start: f32,
    pub(super) seconds: f32,
    /// 1 is as loud as the device goes.
    pub(super) level: f32,
}

impl Note {
    /// Adds it to a cue, which grows to hold it.
    pub(super) fn add_to(self, cue: &mut Vec<f32>) {
        let [first, count] = [self.start, self.seconds].map(|time| (time * RATE as f32) as usize);
        cue.resize(cue.len().max(first + count), 0.0);
        let (from, to) = (self.pitch.0.hertz(), self.pitch.1.hertz());
        for (index, sample) in cue[first..first + count].iter_mut().enumerate() {
            let time = index as f32 / RATE as f32;
            let played = time / self.seconds;
            let angle = TAU * time * (from + (to - from) * played / 2.0);
            let overtones = self.timbre.0.iter();
            let wave: f32 = overtones.map(|(times, share)| share * (angle * times).sin()).sum();
            let swell = if time < ATTACK { (1.0 - (PI * time / ATTACK).cos()) / 2.0 } else { 1.0 };
            *sample += self.level * swell * (1.0 - played).powi(2) * wave;
        }
    }
}
