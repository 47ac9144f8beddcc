//! Keys from minifb's callback. Its polled state misses short taps, and loses their order.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use minifb::{InputCallback, Key as Name};
use rustc_hash::FxHashMap;
use snake_core::{Event, Key};

use super::super::journal::{Journal, KeyId};
use super::{Dialect, keys};

/// Until a held key repeats, and from one repeat to the next.
const REPEAT: [Duration; 2] = [Duration::from_millis(400), Duration::from_millis(40)];

/// minifb reports a key and the letter that it types apart.
#[derive(Debug, Clone, Copy)]
pub(super) enum Report {
    Down(Name),
    Up(Name),
    Typed(char),
}

pub(super) struct Listener(pub(super) Sender<Report>);

// Sending fails only while the window is being dropped.
impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        // Windows sends Enter and Esc here as well, and macOS the arrows, as private-use letters.
        let is_letter = |it: &char| !it.is_control() && !('\u{f700}'..='\u{f8ff}').contains(it);
        if let Some(letter) = char::from_u32(code).filter(is_letter) {
            let _ = self.0.send(Report::Typed(letter));
        }
    }

    fn set_key_state(&mut self, name: Name, is_down: bool) {
        let _ = self.0.send(if is_down { Report::Down(name) } else { Report::Up(name) });
    }
}

pub(super) struct Keyboard {
    dialect: Dialect,
    modifiers: Vec<Name>,
    /// What the keys that are named by their places were last seen to type.
    letters: FxHashMap<char, char>,
    /// The key to repeat, and when, where the system does not.
    repeating: Option<(Name, Key, Instant)>,
}

impl Keyboard {
    pub(super) fn new(dialect: Dialect) -> Self {
        Self { dialect, modifiers: Vec::new(), letters: FxHashMap::default(), repeating: None }
    }

    pub(super) fn letter_at(&self, us: char) -> Option<char> {
        let seen = self.letters.get(&us).copied();
        (self.dialect != Dialect::Wayland).then_some(seen.unwrap_or(us))
    }

    pub(super) fn note_focus(&mut self, has_focus: bool) {
        if !has_focus {
            self.modifiers.clear();
            self.repeating = None;
        }
    }

    /// Takes the reports of one poll.
    pub(super) fn read(&mut self, mut reports: &[Report], now: Instant, journal: &mut Journal) {
        while let [first, rest @ ..] = reports {
            reports = rest;
            match (self.dialect, *first, rest.first().copied()) {
                (Dialect::Wayland, Report::Typed(letter), Some(Report::Down(name)))
                | (
                    Dialect::Windows | Dialect::MacOs,
                    Report::Down(name),
                    Some(Report::Typed(letter)),
                ) if keys::may_type(name) => {
                    reports = &rest[1..];
                    self.press(name, Some(letter), now, journal);
                }
                (_, Report::Down(name), _) if keys::is_modifier(name) => {
                    self.modifiers.retain(|&held| held != name);
                    self.modifiers.push(name);
                }
                (_, Report::Down(name), _) => self.press(name, None, now, journal),
                (_, Report::Up(name), _) => {
                    self.modifiers.retain(|&held| held != name);
                    self.repeating.take_if(|(held, ..)| *held == name);
                    journal.note_key_up(KeyId(name as u32));
                }
                (_, Report::Typed(letter), _) => {
                    if let Some(key) = self.meaning(Name::Unknown, Some(letter)) {
                        journal.note_tap(key);
                    }
                }
            }
        }
        if let Some((name, key, due)) = self.repeating.as_mut().filter(|(.., due)| *due <= now) {
            journal.note_key_down(KeyId(*name as u32), *key);
            *due = now + REPEAT[1];
        }
    }

    fn press(&mut self, name: Name, typed: Option<char>, now: Instant, journal: &mut Journal) {
        // minifb keeps this from Windows, which would have closed the window.
        if self.dialect == Dialect::Windows
            && name == Name::F4
            && self.holds([Name::LeftAlt, Name::RightAlt])
        {
            return journal.note(Event::Close);
        }
        if let (Some(us), Some(typed), []) = (keys::letter(name), typed, &self.modifiers[..]) {
            let letter = typed.to_lowercase().next().unwrap_or(typed);
            if self.letter_at(us).is_some_and(|known| known != letter) {
                self.letters.insert(us, letter);
                journal.note(Event::Layout);
            }
        }
        let Some(key) = self.meaning(name, typed) else { return };
        journal.note_key_down(KeyId(name as u32), key);
        if self.dialect == Dialect::Wayland {
            self.repeating = Some((name, key, now + REPEAT[0]));
        }
    }

    fn meaning(&self, name: Name, typed: Option<char>) -> Option<Key> {
        // Windows reports AltGr as the left Ctrl with the right Alt.
        let is_alt_gr = self.dialect == Dialect::Windows
            && self.holds([Name::LeftCtrl])
            && self.holds([Name::RightAlt]);
        if is_alt_gr {
            typed.map(Key::Char)
        } else if self.holds([Name::LeftAlt, Name::RightAlt, Name::LeftSuper, Name::RightSuper]) {
            None
        } else if self.holds([Name::LeftCtrl, Name::RightCtrl]) {
            let latin = |us| self.letter_at(us).filter(char::is_ascii_lowercase).unwrap_or(us);
            keys::letter(name).map(latin).map(Key::Ctrl).or(keys::fixed(name))
        } else {
            keys::fixed(name).or(typed.map(Key::Char))
        }
    }

    fn holds<const N: usize>(&self, any_of: [Name; N]) -> bool {
        self.modifiers.iter().any(|held| any_of.contains(held))
    }
}

#[cfg(test)]
mod tests {
    use Report::{Down, Typed, Up};

    use super::*;
    use crate::Extent;

    /// The events of some polls, each this many milliseconds after the first.
    fn events(keyboard: &mut Keyboard, polls: &[(u64, &[Report])]) -> Vec<Event> {
        let (mut journal, start) = (Journal::new(Extent::square(9)), Instant::now());
        for &(time, reports) in polls {
            keyboard.read(reports, start + Duration::from_millis(time), &mut journal);
        }
        std::iter::from_fn(|| journal.take()).collect()
    }

    fn at_once(dialect: Dialect, reports: &[Report]) -> Vec<Event> {
        events(&mut Keyboard::new(dialect), &[(0, reports)])
    }

    #[test]
    fn on_wayland_a_held_key_repeats_until_it_comes_up() {
        let polls: [(u64, &[Report]); 6] = [
            (0, &[Typed('s'), Down(Name::S)]),
            (390, &[]),
            (400, &[]),
            (440, &[]),
            (450, &[Up(Name::S)]),
            (900, &[]),
        ];
        let expected =
            [Event::Key, Event::Repeat, Event::Repeat, Event::Release].map(|it| it(Key::Char('s')));
        assert_eq!(events(&mut Keyboard::new(Dialect::Wayland), &polls), expected);
    }

    #[test]
    fn the_keypad_types_one_digit_whatever_num_lock_says() {
        let eight = [Event::Key(Key::Char('8'))];
        assert_eq!(at_once(Dialect::Wayland, &[Typed('8'), Down(Name::NumPad8)]), eight);
        assert_eq!(at_once(Dialect::Windows, &[Down(Name::NumPad8), Typed('8')]), eight);
        assert_eq!(at_once(Dialect::Wayland, &[Down(Name::NumPad8)]), eight);
    }

    #[test]
    fn alt_and_super_silence_a_key_and_ctrl_marks_it() {
        for modifier in [Name::LeftAlt, Name::RightAlt, Name::LeftSuper, Name::RightSuper] {
            let reports = [
                Down(modifier),
                Typed('q'),
                Down(Name::Q),
                Typed('й'),
                Up(modifier),
                Down(Name::F11),
            ];
            assert_eq!(at_once(Dialect::Wayland, &reports), [Event::Key(Key::Function(11))]);
        }
        assert_eq!(
            at_once(Dialect::MacOs, &[Down(Name::LeftCtrl), Down(Name::S)]),
            [Event::Key(Key::Ctrl('s'))]
        );
    }

    #[test]
    fn on_windows_alt_f4_closes_and_alt_gr_types() {
        assert_eq!(
            at_once(Dialect::Windows, &[Down(Name::LeftAlt), Down(Name::F4)]),
            [Event::Close]
        );
        let reports = [Down(Name::LeftCtrl), Down(Name::RightAlt), Down(Name::Q), Typed('@')];
        assert_eq!(at_once(Dialect::Windows, &reports), [Event::Key(Key::Char('@'))]);
    }

    #[test]
    fn a_key_that_is_named_by_its_place_tells_the_layout_before_it_counts() {
        let mut keyboard = Keyboard::new(Dialect::Windows);
        let seen = events(&mut keyboard, &[(0, &[Down(Name::A), Typed('q')])]);
        assert_eq!(seen, [Event::Layout, Event::Key(Key::Char('q'))]);
        assert_eq!(['a', 's'].map(|us| keyboard.letter_at(us)), [Some('q'), Some('s')]);
    }
}
