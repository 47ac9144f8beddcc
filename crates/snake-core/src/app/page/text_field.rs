//! One line of text, typed, pasted or spelled out with a pad.

use unicode_segmentation::UnicodeSegmentation;

use super::Way;
use crate::app::input::RoutedInput;
use crate::frontend::Key;
use crate::frontend::pad::Button;
use crate::text::{clipped, printable};
use crate::view::Item;

/// What a pad can choose from.
const ALPHABET: &[u8] = b"abcdefghijklmnopqrstuvwxyz0123456789.:-' ";

/// How a row takes text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::app) struct Field {
    /// The most characters, counted as a reader sees them.
    pub(in crate::app) limit: usize,
    replaces: bool,
}

impl Field {
    /// What is typed goes after the text.
    pub(in crate::app) fn adding(limit: usize) -> Self {
        Self { limit, replaces: false }
    }

    /// The first thing typed replaces the text, as suits a number.
    pub(in crate::app) fn replacing(limit: usize) -> Self {
        Self { limit, replaces: true }
    }
}

/// A field that is being typed in. Its text is always safe to print, and within its limit.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct TextField {
    text: String,
    field: Field,
    /// Whether a pad's directions change the text instead of leaving it.
    is_spelling: bool,
}

impl TextField {
    pub(super) fn new(text: &str, field: Field) -> Self {
        Self { text: printable(clipped(text, field.limit)), field, is_spelling: false }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn show_on(&self, item: &mut Item) {
        item.detail.clone_from(&self.text);
        if self.is_spelling {
            item.about = say!("spelling-help");
        }
    }

    /// Returns whether the input was for the field. Here W is a letter, and Q does not quit.
    pub(super) fn handle(&mut self, input: RoutedInput<'_>) -> bool {
        match input {
            RoutedInput::Paste(text) => self.insert(clipped(text.trim(), self.field.limit)),
            RoutedInput::Key(key) | RoutedInput::Repeat(key) => match key {
                Key::Char(letter) => self.insert(letter.encode_utf8(&mut [0; 4])),
                Key::Backspace => self.delete(),
                Key::Ctrl('u') => self.text.clear(),
                _ => return false,
            },
            RoutedInput::Pad(_, Button::South) if !self.is_spelling => self.is_spelling = true,
            RoutedInput::Pad(..) if self.is_spelling => match input.key() {
                Some(Key::Up) => self.step_last(Way::Next),
                Some(Key::Down) => self.step_last(Way::Previous),
                Some(Key::Right) => self.spell(0),
                Some(Key::Left) => self.delete(),
                _ => self.is_spelling = false,
            },
            _ => return false,
        }
        self.field.replaces = false;
        true
    }

    fn insert(&mut self, more: &str) {
        let kept = if self.field.replaces { "" } else { &self.text };
        self.text = printable(clipped(&format!("{kept}{more}"), self.field.limit));
    }

    fn delete(&mut self) {
        let last = self.text.grapheme_indices(true).next_back();
        self.text.truncate(last.map_or(0, |(start, _)| start));
    }

    fn step_last(&mut self, way: Way) {
        let last = self.text.chars().next_back().map(|last| last.to_ascii_lowercase());
        let place = ALPHABET.iter().position(|&letter| Some(char::from(letter)) == last);
        self.delete();
        self.spell(place.map_or(0, |place| way.round(place, ALPHABET.len())));
    }

    /// Types a letter of the pad's alphabet. A pad has no Shift key, so words begin with capitals.
    fn spell(&mut self, place: usize) {
        let letter = char::from(ALPHABET[place]);
        let begins_word = self.text.is_empty() || self.text.ends_with(' ');
        self.insert(&if begins_word { letter.to_ascii_uppercase() } else { letter }.to_string());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Direction::{Down, Left, Right, Up};

    fn after(mut field: TextField, inputs: &[RoutedInput<'_>]) -> String {
        inputs.iter().for_each(|&input| assert!(field.handle(input), "{input:?}"));
        field.text
    }

    #[test]
    fn the_limit_and_backspace_count_what_is_seen() {
        let paste = RoutedInput::Paste(" e\u{301}\x1b👍🏽more\n");
        assert_eq!(after(TextField::new("a", Field::adding(4)), &[paste]), "ae\u{301}�👍🏽");
        let erased = [paste, RoutedInput::Key(Key::Backspace)];
        assert_eq!(after(TextField::new("a", Field::adding(4)), &erased), "ae\u{301}�");
    }

    #[test]
    fn selected_text_is_replaced_once() {
        let keys = ['4', '2'].map(|digit| RoutedInput::Key(Key::Char(digit)));
        assert_eq!(after(TextField::new("10", Field::replacing(9)), &keys), "42");
    }

    #[test]
    fn a_pad_spells_until_it_is_told_to_stop() {
        let pad = |button| RoutedInput::Pad(0, button);
        let ways = [Right, Up, Right, Right, Left, Up, Down].map(|way| pad(Button::Dpad(way)));
        let mut field = TextField::new("", Field::adding(9));
        assert!(!field.handle(ways[0]));
        assert!(field.handle(pad(Button::South)));
        assert_eq!(after(field.clone(), &ways), "Ba");
        assert!(field.handle(pad(Button::South)));
        assert!(!field.handle(ways[0]));
    }
}
