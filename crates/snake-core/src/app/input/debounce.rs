//! Keys that were meant for a snake which has since crashed or been paused.

use std::time::Duration;

use super::RoutedInput;
use crate::app::context::Context;
use crate::app::pacer::Phase;
use crate::frontend::Key;
use crate::seats::keys::{Action, KeySet};

/// Keys this soon after a crash were meant for the snake.
const SHOCK: Duration = Duration::from_millis(500);
/// Keys that keep coming this close together were meant for the snake too, up to a limit.
const HAMMERING: Duration = Duration::from_millis(250);
const LONGEST_HAMMERING: Duration = Duration::from_secs(2);
/// A terminal sends a held key as presses this close together.
const REPEAT: Duration = Duration::from_millis(100);
/// Keys pressed during a stall all arrive within this of its end.
const BACKLOG: Duration = Duration::from_millis(50);
/// A turn this soon after the last key of play was on its way before the pause.
const LATE_TURN: Duration = Duration::from_millis(300);

#[derive(Debug, Default)]
pub(in crate::app) struct KeyDebounce {
    last_key: Option<(Key, Duration)>,
    last_in_play: Option<Duration>,
    backlog_until: Duration,
    /// Whether the latest key since play stopped was accepted, so the next ones are deliberate.
    is_calm: bool,
}

impl KeyDebounce {
    pub(in crate::app) fn note_stall(&mut self, now: Duration) {
        self.backlog_until = now + BACKLOG;
        self.is_calm = false;
    }

    /// Notes a press, and returns whether it is left over from before this phase.
    pub(in crate::app) fn is_left_over(
        &mut self,
        input: RoutedInput<'_>,
        phase: Phase,
        cx: &Context<'_>,
    ) -> bool {
        let key = match input {
            RoutedInput::Key(_) | RoutedInput::Pad(..) => input.key().unwrap_or(Key::Other),
            _ => return false,
        };
        let action = cx.settings.keys.action_among(key, KeySet::ALL.len());
        let is_turn = matches!(action, Some(Action::Steer(..)));
        self.note_key(key, is_turn, cx.now(), phase) && key != Key::Escape
    }

    fn note_key(&mut self, key: Key, is_turn: bool, now: Duration, phase: Phase) -> bool {
        let last = self.last_key.replace((key, now));
        let follows = |gap| last.filter(|&(_, at)| now - at < gap).map(|(last, _)| last);
        let is_left_over = match phase {
            Phase::Over { at } => {
                let is_hammered = follows(HAMMERING).is_some() && now - at < LONGEST_HAMMERING;
                now - at < SHOCK || (is_hammered && !self.is_calm)
            }
            Phase::Paused => {
                let is_late = is_turn && self.last_in_play.is_some_and(|at| now - at < LATE_TURN);
                let is_held = follows(REPEAT) == Some(key) && !self.is_calm;
                now < self.backlog_until || is_late || is_held
            }
            _ => {
                self.last_in_play = Some(now);
                self.is_calm = false;
                return false;
            }
        };
        self.is_calm = !is_left_over;
        is_left_over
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
            .find(|&now| !debounce.note_key(Key::Enter, false, now, over));
        assert_eq!(first_heard, Some(LONGEST_HAMMERING));
    }
}
