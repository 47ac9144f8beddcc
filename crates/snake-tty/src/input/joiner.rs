//! Mending escape sequences that were split across two reads, as happens over SSH.
//!
//! crossterm reports a split Left as Esc, `[`, `D`: the menu, nothing, and a turn to the right.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use snake_core::{Event, Key};

/// How long an Esc waits to see whether it begins a sequence.
const PATIENCE: Duration = Duration::from_millis(120);
/// If the rest of a sequence comes later still, up to this, it is at least not taken for letters.
const MEMORY: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, Copy, Default)]
pub(super) enum Joiner {
    #[default]
    Idle,
    HoldingEscape(Instant),
    PassedEscape(Instant),
    InSequence(Instant),
}

impl Joiner {
    pub(super) fn push(&mut self, key: Key, now: Instant, out: &mut VecDeque<Event>) {
        self.expire(now, out);
        *self = match (*self, key) {
            (Self::HoldingEscape(_), Key::Char('[' | 'O'))
            | (Self::PassedEscape(_), Key::Char('[')) => Self::InSequence(now),
            (Self::InSequence(_), Key::Char('0'..='?')) => *self,
            (Self::InSequence(_), Key::Char(last)) => {
                out.extend(ended_by(last));
                Self::Idle
            }
            (state, _) => {
                if let Self::HoldingEscape(_) = state {
                    out.push_back(Event::Key(Key::Escape));
                }
                if key == Key::Escape {
                    Self::HoldingEscape(now)
                } else {
                    out.push_back(Event::Key(key));
                    Self::Idle
                }
            }
        };
    }

    /// When a held Esc must be let through.
    pub(super) fn deadline(self) -> Option<Instant> {
        match self {
            Self::HoldingEscape(since) => Some(since + PATIENCE),
            _ => None,
        }
    }

    pub(super) fn expire(&mut self, now: Instant, out: &mut VecDeque<Event>) {
        match *self {
            Self::HoldingEscape(since) if now >= since + PATIENCE => {
                out.push_back(Event::Key(Key::Escape));
                *self = Self::PassedEscape(since);
            }
            Self::PassedEscape(since) | Self::InSequence(since) if now >= since + MEMORY => {
                *self = Self::Idle
            }
            _ => {}
        }
    }
}

fn ended_by(last: char) -> Option<Event> {
    Some(Event::Key(match last {
        'A' => Key::Up,
        'B' => Key::Down,
        'C' => Key::Right,
        'D' => Key::Left,
        'H' => Key::Home,
        'F' => Key::End,
        'I' => return Some(Event::FocusGained),
        'O' => return Some(Event::FocusLost),
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What comes of an Esc, then `rest` after a delay in milliseconds.
    fn joined(delay: u64, rest: &str) -> Vec<Event> {
        let (mut joiner, mut out, start) = (Joiner::default(), VecDeque::new(), Instant::now());
        joiner.push(Key::Escape, start, &mut out);
        let later = start + Duration::from_millis(delay);
        rest.chars().for_each(|letter| joiner.push(Key::Char(letter), later, &mut out));
        joiner.expire(later, &mut out);
        out.into()
    }

    #[test]
    fn a_split_arrow_is_that_arrow() {
        for rest in ["[D", "OD", "[1;2D"] {
            assert_eq!(joined(60, rest), [Event::Key(Key::Left)]);
        }
        assert_eq!(joined(500, "[D"), [Key::Escape, Key::Left].map(Event::Key));
    }

    #[test]
    fn a_real_escape_comes_through() {
        assert_eq!(joined(120, ""), [Event::Key(Key::Escape)]);
        assert_eq!(joined(10, "d"), [Key::Escape, Key::Char('d')].map(Event::Key));
    }

    #[test]
    fn a_split_click_types_nothing() {
        assert_eq!(joined(10, "[<0;12;7M"), []);
    }
}
