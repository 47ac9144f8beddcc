//! Which cues reach the speaker, and how loudly.

use std::time::Duration;

use super::pacer::{Change, Phase};
use crate::game::Game;
use crate::sound::{Cue, Ear, Speaker};
use crate::view::Roster;

pub(super) struct Audio {
    speaker: Option<Box<dyn Speaker>>,
    /// 0 while the sound is off.
    volume: u8,
    ear: Ear,
    counted: Option<Phase>,
}

impl Audio {
    pub(super) fn new(speaker: Option<Box<dyn Speaker>>) -> Self {
        Self { speaker, volume: 0, ear: Ear::default(), counted: None }
    }

    pub(super) fn set_volume(&mut self, volume: u8) {
        let was_off = std::mem::replace(&mut self.volume, volume) == 0;
        if let Some(speaker) = self.speaker.as_mut().filter(|_| was_off && volume > 0) {
            speaker.prepare();
        }
    }

    pub(super) fn play(&mut self, cue: Cue) {
        if let Some(speaker) = self.speaker.as_mut().filter(|_| self.volume > 0) {
            speaker.play(cue, self.volume);
        }
    }

    /// Plays what the last move of a game sounded like, if it has moved.
    pub(super) fn follow(&mut self, change: Change, game: &Game, roster: &Roster, now: Duration) {
        if self.volume > 0 && matches!(change, Change::Moved | Change::Ended) {
            let cues = self.ear.heard(game.board(), game.outcome(), roster, now);
            cues.into_iter().for_each(|cue| self.play(cue));
        }
    }

    /// Sounds each number of a countdown once.
    pub(super) fn count_down(&mut self, phase: Option<Phase>) {
        let counting = phase.filter(|phase| matches!(phase, Phase::Countdown { .. }));
        if std::mem::replace(&mut self.counted, counting) != counting && counting.is_some() {
            self.play(Cue::Count);
        }
    }
}
