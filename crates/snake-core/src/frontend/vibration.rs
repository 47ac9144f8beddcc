//! What a player feels: their own meals, and their own crash.

use std::time::Duration;

use super::sound::Cue;

const MEAL: Duration = Duration::from_millis(20);
const CRASH: Duration = Duration::from_millis(120);

/// Shakes the device that the player holds.
pub trait Vibrator {
    /// Starts a vibration, and returns at once.
    fn vibrate(&mut self, length: Duration);
}

/// The vibration for a move with these cues. A rival's crash has a cue too, so `has_crashed` says
/// whether the player crashed.
pub(crate) fn of_move(cues: &[Cue], has_crashed: bool) -> Option<Duration> {
    if has_crashed {
        return Some(CRASH);
    }
    cues.iter().any(|cue| matches!(cue, Cue::Eat(_) | Cue::Bonus | Cue::Poison)).then_some(MEAL)
}
