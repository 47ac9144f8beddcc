//! Keys from minifb's callback. Its polled state misses short taps, and loses their order.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use minifb::{InputCallback, Key as Name};
use rustc_hash::FxHashMap;
use snake_core::{Event, Key};

use super::super::event_queue::{EventQueue, KeyId, PASTE};
use super::{Platform, keys};

/// Until a held key repeats, and from one repeat to the next.
const REPEAT: [Duration; 2] = [Duration::from_millis(400), Duration::from_millis(40)];

/// What minifb reports. A key and the letter that it types come as separate reports.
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
        // macOS sends the arrows here as well, as private-use letters.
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
    platform: Platform,
    modifiers: Vec<Name>,
    /// What the keys that are named by their places were last seen to type.
    letters: FxHashMap<char, char>,
    /// The key to repeat, and when, where the system does not.
    repeating: Option<(Name, Key, Instant)>,
}

impl Keyboard {
    pub(super) fn new(platform: Platform) -> Self {
        Self { platform, modifiers: Vec::new(), letters: FxHashMap::default(), repeating: None }
    }

    pub(super) fn letter_at(&self, us: char) -> Option<char> {
        let seen = self.letters.get(&us).copied();
        (self.platform != Platform::Wayland).then_some(seen.unwrap_or(us))
    }

    pub(super) fn note_focus(&mut self, has_focus: bool) {
        if !has_focus {
            self.modifiers.clear();
            self.repeating = None;
        }
    }

    /// Takes the reports of one poll.
    pub(super) fn read(&mut self, mut reports: &[Report], now: Instant, queue: &mut EventQueue) {
        while let [first, rest @ ..] = reports {
            reports = rest;
            match (self.platform, *first, rest.first().copied()) {
                (Platform::Wayland, Report::Typed(letter), Some(Report::Down(name)))
                | (Platform::MacOs, Report::Down(name), Some(Report::Typed(letter)))
                    if keys::may_type(name) =>
                {
                    reports = &rest[1..];
                    self.press(name, Some(letter), now, queue);
                }
                (_, Report::Down(name), _) if keys::is_modifier(name) => {
                    self.modifiers.retain(|&held| held != name);
                    self.modifiers.push(name);
                }
                (_, Report::Down(name), _) => self.press(name, None, now, queue),
                (_, Report::Up(name), _) => {
                    self.modifiers.retain(|&held| held != name);
                    self.repeating.take_if(|(held, ..)| *held == name);
                    queue.note_key_up(KeyId(name as u32));
                }
                (_, Report::Typed(letter), _) => {
                    if let Some(key) = self.meaning(Name::Unknown, Some(letter)) {
                        queue.note_tap(key);
                    }
                }
            }
        }
        if let Some((name, key, due)) = self.repeating.as_mut().filter(|(.., due)| *due <= now) {
            queue.note_key_down(KeyId(*name as u32), *key);
            *due = now + REPEAT[1];
        }
    }

    fn press(&mut self, name: Name, typed: Option<char>, now: Instant, queue: &mut EventQueue) {
        if let (Some(us), Some(typed), []) = (keys::letter(name), typed, &self.modifiers[..]) {
            let letter = typed.to_lowercase().next().unwrap_or(typed);
            if self.letter_at(us).is_some_and(|known| known != letter) {
                self.letters.insert(us, letter);
                queue.note(Event::Layout);
            }
        }
        let Some(key) = self.meaning(name, typed) else { return };
        queue.note_key_down(KeyId(name as u32), key);
        if self.platform == Platform::Wayland {
            self.repeating = Some((name, key, now + REPEAT[0]));
        }
    }

    fn meaning(&self, name: Name, typed: Option<char>) -> Option<Key> {
        let is_command = self.holds([Name::LeftSuper, Name::RightSuper]);
        let is_shifted = self.holds([Name::LeftShift, Name::RightShift]);
        if (name == Name::Insert && is_shifted)
            || (name == Name::V && is_command && self.platform == Platform::MacOs)
        {
            Some(PASTE)
        } else if is_command || self.holds([Name::LeftAlt, Name::RightAlt]) {
            None
        } else if name == Name::Tab && is_shifted {
            Some(Key::BackTab)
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
        let (mut queue, start) = (EventQueue::new(Extent::square(9).into()), Instant::now());
        for &(time, reports) in polls {
            keyboard.read(reports, start + Duration::from_millis(time), &mut queue);
        }
        std::iter::from_fn(|| queue.take()).collect()
    }

    fn at_once(platform: Platform, reports: &[Report]) -> Vec<Event> {
        events(&mut Keyboard::new(platform), &[(0, reports)])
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
        assert_eq!(events(&mut Keyboard::new(Platform::Wayland), &polls), expected);
    }

    #[test]
    fn the_keypad_types_one_digit_whatever_num_lock_says() {
        let eight = [Event::Key(Key::Char('8'))];
        assert_eq!(at_once(Platform::Wayland, &[Typed('8'), Down(Name::NumPad8)]), eight);
        assert_eq!(at_once(Platform::MacOs, &[Down(Name::NumPad8), Typed('8')]), eight);
        assert_eq!(at_once(Platform::Wayland, &[Down(Name::NumPad8)]), eight);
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
            assert_eq!(at_once(Platform::Wayland, &reports), [Event::Key(Key::Function(11))]);
        }
        assert_eq!(
            at_once(Platform::MacOs, &[Down(Name::LeftCtrl), Down(Name::S)]),
            [Event::Key(Key::Ctrl('s'))]
        );
    }

    #[test]
    fn shift_insert_and_command_v_paste() {
        let (insert, v) = ([Name::LeftShift, Name::Insert], [Name::LeftSuper, Name::V]);
        assert_eq!(at_once(Platform::Wayland, &insert.map(Down)), [Event::Paste]);
        assert_eq!(at_once(Platform::MacOs, &v.map(Down)), [Event::Paste]);
    }

    #[test]
    fn shift_turns_tab_back() {
        let reports = [Down(Name::RightShift), Down(Name::Tab)];
        assert_eq!(at_once(Platform::Wayland, &reports), [Event::Key(Key::BackTab)]);
    }

    #[test]
    fn a_key_that_is_named_by_its_place_tells_the_layout_before_it_counts() {
        let mut keyboard = Keyboard::new(Platform::MacOs);
        let seen = events(&mut keyboard, &[(0, &[Down(Name::A), Typed('q')])]);
        assert_eq!(seen, [Event::Layout, Event::Key(Key::Char('q'))]);
        assert_eq!(['a', 's'].map(|us| keyboard.letter_at(us)), [Some('q'), Some('s')]);
    }
}
