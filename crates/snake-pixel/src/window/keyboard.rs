//! Every key press, in order.
//!
//! minifb's polled key state misses short taps and reports keys in the order of its enum, so
//! only its callback is used.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use minifb::InputCallback;
use snake_core::{Event, Key};

/// X11 repeats a held key as presses without releases. A later press than this is a new one,
/// whose release was missed while another window had the keys.
const LONGEST_REPEAT_GAP: Duration = Duration::from_millis(750);

pub(super) struct Keyboard {
    events: Sender<Event>,
    /// The key that is down, and when it was last reported.
    held: Option<(minifb::Key, Instant)>,
    /// Whether that report was a repeat. Its letter, if it has one, comes next.
    is_repeating: bool,
}

impl Keyboard {
    pub(super) fn new(events: Sender<Event>) -> Self {
        Self { events, held: None, is_repeating: false }
    }

    fn report(&mut self, key: Key) {
        // Sending fails only while the window is being dropped.
        let _ = self.events.send(if std::mem::take(&mut self.is_repeating) {
            Event::Repeat(key)
        } else {
            Event::Key(key)
        });
    }
}

impl InputCallback for Keyboard {
    /// Letters come from here because they then follow the layout, Cyrillic ones too.
    fn add_char(&mut self, code: u32) {
        // X11 sends Enter and Esc here as well, and macOS the arrows, as private-use letters.
        let is_letter =
            |letter: &char| !letter.is_control() && !('\u{f700}'..='\u{f8ff}').contains(letter);
        if let Some(letter) = char::from_u32(code).filter(is_letter) {
            self.report(Key::Char(letter));
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        let was_held = self.held.filter(|&(held, _)| held == key);
        self.is_repeating =
            is_down && was_held.is_some_and(|(_, at)| at.elapsed() < LONGEST_REPEAT_GAP);
        if !is_down {
            self.held = self.held.filter(|_| was_held.is_none());
            return;
        }
        self.held = Some((key, Instant::now()));
        self.report(match key {
            minifb::Key::Up => Key::Up,
            minifb::Key::Down => Key::Down,
            minifb::Key::Left => Key::Left,
            minifb::Key::Right => Key::Right,
            minifb::Key::Enter | minifb::Key::NumPadEnter => Key::Enter,
            minifb::Key::Escape => Key::Escape,
            minifb::Key::Tab => Key::Tab,
            minifb::Key::Backspace => Key::Backspace,
            minifb::Key::Home => Key::Home,
            minifb::Key::End => Key::End,
            _ => return,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taps_keep_their_order_and_a_held_key_is_told_from_them() {
        let (sender, events) = std::sync::mpsc::channel();
        let mut keyboard = Keyboard::new(sender);
        for (key, is_down) in [
            (minifb::Key::Up, true),
            (minifb::Key::Up, false),
            (minifb::Key::Up, true),
            (minifb::Key::Left, true),
        ] {
            keyboard.set_key_state(key, is_down);
        }
        for _ in 0..2 {
            keyboard.set_key_state(minifb::Key::Space, true);
            keyboard.add_char(' '.into());
        }
        keyboard.add_char(27);
        let taps = [Key::Up, Key::Up, Key::Left, Key::Char(' ')].map(Event::Key);
        assert_eq!(
            events.try_iter().collect::<Vec<_>>(),
            [&taps[..], &[Event::Repeat(Key::Char(' '))]].concat()
        );
    }
}
