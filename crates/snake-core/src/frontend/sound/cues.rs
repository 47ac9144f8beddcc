//! How each cue sounds. All but the unwelcome ones are in C major, so any two agree.

use super::Cue;
use super::note::{Note, Pitch, Timbre};

/// The pentatonic scale that a run of quick meals climbs.
const MEALS: [i8; 8] = [12, 14, 16, 19, 21, 24, 26, 28];

impl Cue {
    /// Its sound at full volume: one channel, at [`RATE`](super::RATE).
    pub fn samples(self) -> Vec<f32> {
        let mut samples = Vec::new();
        notes(self).into_iter().for_each(|note| note.add_to(&mut samples));
        samples
    }
}

fn notes(cue: Cue) -> Vec<Note> {
    match cue {
        Cue::Eat(run) => {
            let pitch = MEALS[usize::from(run).min(MEALS.len() - 1)];
            let bite = slide(Timbre::SOFT, pitch - 7, pitch, 0.04, 0.2);
            vec![bite, Note { start: 0.02, ..held(Timbre::PLUCK, pitch, 0.13, 0.33) }]
        }
        Cue::Bonus => tune(Timbre::BELL, &[19, 24, 28, 31], 0.05, 0.25),
        Cue::Poison => {
            let groan = slide(Timbre::SOUR, 3, 1, 0.16, 0.36);
            vec![groan, Note { start: 0.12, ..slide(Timbre::SOUR, 0, -6, 0.26, 0.36) }]
        }
        Cue::Portal => {
            let way_in = slide(Timbre::SOFT, 0, 24, 0.16, 0.26);
            vec![way_in, Note { start: 0.07, ..slide(Timbre::SOFT, 12, 31, 0.18, 0.18) }]
        }
        Cue::Crash => {
            vec![slide(Timbre::THUD, -5, -24, 0.4, 0.45), slide(Timbre::THUD, 8, -12, 0.09, 0.25)]
        }
        Cue::Win => {
            let chord = [12, 16, 19].map(|pitch| held(Timbre::SOFT, pitch, 0.6, 0.07));
            let mut fanfare = tune(Timbre::PLUCK, &[7, 12, 16, 19, 24], 0.1, 0.6);
            fanfare.extend(chord.map(|note| Note { start: 0.4, ..note }));
            fanfare
        }
        Cue::Record => tune(Timbre::BELL, &[24, 19, 24, 28, 24, 28, 31], 0.07, 0.5),
        Cue::Count => vec![held(Timbre::PLUCK, 7, 0.14, 0.3)],
        Cue::Menu => vec![held(Timbre::SOFT, 19, 0.04, 0.15)],
    }
}

fn slide(timbre: Timbre, from: i8, to: i8, seconds: f32, level: f32) -> Note {
    Note { timbre, pitch: (Pitch(from), Pitch(to)), start: 0.0, seconds, level }
}

fn held(timbre: Timbre, pitch: i8, seconds: f32, level: f32) -> Note {
    slide(timbre, pitch, pitch, seconds, level)
}

/// A note each `beat` seconds, of which the last rings for `ring` seconds.
fn tune(timbre: Timbre, pitches: &[i8], beat: f32, ring: f32) -> Vec<Note> {
    let note = |(index, &pitch)| {
        let seconds = if index + 1 == pitches.len() { ring } else { 2.5 * beat };
        Note { start: index as f32 * beat, ..held(timbre, pitch, seconds, 0.26) }
    };
    pitches.iter().enumerate().map(note).collect()
}
