//! Keys that were meant for a snake which has since crashed or been paused.

use std::time::Duration;

use crate::app::pacer::Phase;
use crate::frontend::Key;

/// Keys this soon after a crash were meant for the snake.
const SHOCK: Duration = Duration::from_millis(500);
/// So were those that keep coming this close together, up to a limit.
const HAMMERING: Duration = Duration::from_millis(250);
const LONGEST_HAMMERING: Duration = Duration::from_secs(2);
/// A terminal sends a held key as presses this close together.
const REPEAT: Duration = Duration::from_millis(100);
/// Keys pressed during a stall all arrive within this of its end.
const BACKLOG: Duration = Duration::from_millis(50);

#[derive(Debug, Default)]
pub(super) struct KeyDebounce {
    last_key: Option<(Key, Duration)>,
    backlog_until: Duration,
}

impl KeyDebounce {
    pub(super) fn note_stall(&mut self, now: Duration) {
        self.backlog_until = now + BACKLOG;
    }

    /// Notes a key, and returns whether it is left over from before this phase.
    pub(super) fn note_key(&mut self, key: Key, now: Duration, phase: Phase) -> bool {
        let last = self.last_key.replace((key, now));
        let follows = |gap| last.filter(|&(_, at)| now - at < gap).map(|(last, _)| last);
        match phase {
            Phase::Over { at } => {
                now - at < SHOCK || (follows(HAMMERING).is_some() && now - at < LONGEST_HAMMERING)
            }
            Phase::Paused => now < self.backlog_until || follows(REPEAT) == Some(key),
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hammering_after_a_crash_is_ignored_but_not_for_ever() {
        let (mut debounce, over) = (KeyDebounce::default(), Phase::Over { at: Duration::ZERO });
        let first_heard = (0..30)
            .map(|tenths| Duration::from_millis(100 * tenths))
            .find(|&now| !debounce.note_key(Key::Enter, now, over));
        assert_eq!(first_heard, Some(LONGEST_HAMMERING));
    }
}
