//! Sounds and vibrations for a network round. A crash has them only once the host confirms it.

use std::time::Duration;

use crate::app::effect::Effect;
use crate::frontend::sound::{Cue, CueTracker};
use crate::frontend::vibration;
use crate::net::{RoundPhase, RoundView};

#[derive(Default)]
pub(super) struct Sounds {
    cue_tracker: CueTracker,
    was_playing: bool,
    was_alive: bool,
}

impl Sounds {
    pub(super) fn effects(
        &mut self,
        view: &RoundView,
        is_piloted: bool,
        now: Duration,
    ) -> Vec<Effect> {
        let is_playing = matches!(view.phase(), RoundPhase::Playing { .. });
        let is_alive = view.seat().is_some_and(|seat| view.board().snake(seat).is_alive());
        let was_alive = std::mem::replace(&mut self.was_alive, is_alive);
        match (std::mem::replace(&mut self.was_playing, is_playing), is_playing) {
            (false, false) => return Vec::new(),
            // Start afresh: the last move may have been heard already, as a prediction in which the
            // round did not end.
            (true, false) => self.cue_tracker = CueTracker::default(),
            (_, true) => {}
        }
        let mut cues = self.cue_tracker.of_move(view.board(), view.outcome(), view.roster(), now);
        // Our crash is confirmed some moves after it, when the tracker no longer looks for it.
        let has_crashed = was_alive && !is_alive;
        if has_crashed && cues.is_empty() {
            cues.push(Cue::Crash);
        }
        let is_steering = view.seat().is_some() && !is_piloted;
        let vibration = vibration::of_move(&cues, has_crashed).filter(|_| is_steering);
        cues.into_iter().map(Effect::Sound).chain(vibration.map(Effect::Vibrate)).collect()
    }
}
