//! Which cues reach the speaker, and how loudly.

use crate::frontend::sound::{Cue, Speaker};

pub(in crate::app) struct Audio {
    speaker: Option<Box<dyn Speaker>>,
    /// 0 while the sound is off.
    volume: u8,
}

impl Audio {
    pub(in crate::app) fn new(speaker: Option<Box<dyn Speaker>>) -> Self {
        Self { speaker, volume: 0 }
    }

    pub(in crate::app) fn set_volume(&mut self, volume: u8) {
        let was_off = std::mem::replace(&mut self.volume, volume) == 0;
        if let Some(speaker) = self.speaker.as_mut().filter(|_| was_off && volume > 0) {
            speaker.prepare();
        }
    }

    /// Whether the sound is on, and there is no device to play it.
    pub(in crate::app) fn lacks_device(&self) -> bool {
        self.volume > 0 && self.speaker.as_ref().is_some_and(|speaker| speaker.has_failed())
    }

    pub(in crate::app) fn play(&mut self, cue: Cue) {
        if let Some(speaker) = self.speaker.as_mut().filter(|_| self.volume > 0) {
            speaker.play(cue, self.volume);
        }
    }
}
