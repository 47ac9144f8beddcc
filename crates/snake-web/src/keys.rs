//! The browser's names for keys and a pad's buttons, and the keyboard's layout.

use snake_core::Key;
use snake_core::game::Direction;
use snake_core::pad::Button;

/// A `KeyboardEvent`'s `key` and `code`, where Tab with Shift is called `BackTab`, and Ctrl-S in the
/// editor `Save`. A key that stays the browser's is `None`, or `Other` if a player may try to bind it.
pub fn key(name: &str, code: &str) -> Option<Key> {
    // The keypad types digits, whatever NumLock says.
    let digit = code.strip_prefix("Numpad").and_then(only_character);
    Some(match name {
        _ if let Some(digit) = digit => Key::Char(digit),
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Tab" => Key::Tab,
        "BackTab" => Key::BackTab,
        "Save" => Key::Ctrl('s'),
        "Insert" | "Delete" | "PageUp" | "PageDown" => Key::Other,
        _ if name.strip_prefix('F').is_some_and(|number| number.parse::<u8>().is_ok()) => {
            Key::Other
        }
        "Backspace" => Key::Backspace,
        "Home" => Key::Home,
        "End" => Key::End,
        _ => Key::Char(only_character(name)?),
    })
}

fn only_character(text: &str) -> Option<char> {
    text.parse().ok()
}

/// A button by its number in the browser's standard mapping.
pub fn button(number: u8) -> Option<Button> {
    Some(match number {
        0 => Button::South,
        1 => Button::East,
        2 => Button::West,
        3 => Button::North,
        4 => Button::LeftShoulder,
        5 => Button::RightShoulder,
        8 => Button::Select,
        9 => Button::Start,
        12 => Button::Dpad(Direction::Up),
        13 => Button::Dpad(Direction::Down),
        14 => Button::Dpad(Direction::Left),
        15 => Button::Dpad(Direction::Right),
        _ => return None,
    })
}

/// What the keys from A to Z of a US keyboard type here. Only some browsers tell, so it is also
/// learnt from each key as it is pressed.
#[derive(Debug, Default)]
pub struct KeyboardLayout([Option<char>; 26]);

impl KeyboardLayout {
    /// Notes what a key types, and returns whether that has changed the layout.
    pub fn learn(&mut self, name: &str, code: &str) -> bool {
        let us = code.strip_prefix("Key").and_then(only_character);
        let (Some(us @ 'A'..='Z'), Some(typed)) = (us, only_character(&name.to_lowercase())) else {
            return false;
        };
        self.0[us as usize - 'A' as usize].replace(typed) != Some(typed)
    }

    /// A `KeyboardEvent`'s `key`. An input method calls each key that it takes `Process`, so such a
    /// key is known by its place.
    pub fn name_of(&self, name: &str, code: &str) -> String {
        match code.strip_prefix("Key").or(code.strip_prefix("Digit")).and_then(only_character) {
            _ if name != "Process" => name.to_owned(),
            Some(us) => {
                let us = us.to_ascii_lowercase();
                self.letter_at(us).unwrap_or(us).into()
            }
            None if code == "Space" => " ".to_owned(),
            None => code.to_owned(),
        }
    }

    pub fn letter_at(&self, us: char) -> Option<char> {
        *self.0.get((us as usize).checked_sub('a' as usize)?)?
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn function_keys_stay_the_browsers_and_the_keypad_types_digits() {
        assert_eq!([key("F5", "F5"), key("Shift", "ShiftLeft")], [Some(Key::Other), None]);
        assert_eq!(key("ArrowUp", "Numpad8"), Some(Key::Char('8')));
        assert_eq!(key("Enter", "NumpadEnter"), Some(Key::Enter));
    }

    #[test]
    fn a_key_that_an_input_method_takes_is_known_by_its_place() {
        let mut layout = KeyboardLayout::default();
        layout.learn("z", "KeyW");
        let codes = ["KeyW", "KeyA", "Digit2", "Space", "ArrowUp"];
        assert_eq!(
            codes.map(|code| layout.name_of("Process", code)),
            ["z", "a", "2", " ", "ArrowUp"]
        );
    }

    #[test]
    fn the_layout_is_learnt_in_lower_case() {
        let mut layout = KeyboardLayout::default();
        assert!(layout.learn("Ц", "KeyW"));
        assert!(!layout.learn("ц", "KeyW"));
        assert!(!layout.learn("Dead", "KeyA"));
        assert!(!layout.learn("1", "Digit1"));
        assert_eq!(['w', 'a', '1'].map(|us| layout.letter_at(us)), [Some('ц'), None, None]);
    }
}
