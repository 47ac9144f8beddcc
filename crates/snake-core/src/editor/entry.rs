//! Typing a title, an author, a goal or a size, with a keyboard or without one.

use super::fixtures;
use crate::game::level::{DesignKey, TEXT_LIMIT};
use crate::game::sketch::Sketch;
use crate::text::{BadValue, label, printable};
use crate::ui::Way;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    Title,
    Author,
    Goal,
    Size,
}

impl Field {
    pub(super) const ALL: [Self; 4] = [Self::Title, Self::Author, Self::Goal, Self::Size];

    pub(super) fn name(self) -> &'static str {
        ["Title", "Author", "Goal", "Size"][self as usize]
    }

    pub(super) fn value(self, sketch: &Sketch) -> String {
        match self {
            Self::Title => sketch.title.clone(),
            Self::Author => sketch.author.clone(),
            Self::Goal => sketch.design.value(DesignKey::Goal),
            Self::Size => sketch.size().to_string(),
        }
    }

    /// What a mouse or a pad can choose from.
    fn alphabet(self) -> &'static [u8] {
        match self {
            Self::Title | Self::Author => b"abcdefghijklmnopqrstuvwxyz0123456789-' ",
            Self::Goal => b"0123456789",
            Self::Size => b"0123456789x",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Edit {
    Type(char),
    /// Add a character to be stepped to the one that is wanted.
    Add,
    Delete,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) field: Field,
    text: String,
    /// A number is typed afresh, not added to.
    is_replaced_by_typing: bool,
}

impl Entry {
    pub(super) fn new(field: Field, sketch: &Sketch) -> Self {
        let is_number = matches!(field, Field::Goal | Field::Size);
        Self { field, text: field.value(sketch), is_replaced_by_typing: is_number }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        if std::mem::take(&mut self.is_replaced_by_typing) && matches!(edit, Edit::Type(_)) {
            self.text.clear();
        }
        match edit {
            Edit::Delete => drop(self.text.pop()),
            _ if self.text.chars().count() >= TEXT_LIMIT => {}
            Edit::Type(letter) => self.text += &printable(&letter.to_string()),
            Edit::Add => self.choose(0),
        }
    }

    /// Changes the last character to its neighbour in the alphabet.
    pub(super) fn step(&mut self, turn: Way) {
        self.is_replaced_by_typing = false;
        let (alphabet, last) = (self.field.alphabet(), self.text.pop());
        let is_last = |&letter: &u8| last.is_some_and(|it| it.eq_ignore_ascii_case(&letter.into()));
        let place = alphabet.iter().position(is_last);
        self.choose(place.map_or(0, |place| turn.round(place, alphabet.len())));
    }

    /// With no Shift key to ask for them, words begin with capitals.
    fn choose(&mut self, place: usize) {
        let letter = char::from(self.field.alphabet()[place]);
        let begins_word = self.text.is_empty() || self.text.ends_with(' ');
        self.text.push(if begins_word { letter.to_ascii_uppercase() } else { letter });
    }

    pub(super) fn applied_to(&self, sketch: &Sketch) -> Result<Sketch, BadValue> {
        let (text, mut sketch) = (label(&self.text, TEXT_LIMIT), sketch.clone());
        match self.field {
            Field::Title => sketch.title = text,
            Field::Author => sketch.author = text,
            Field::Goal if text.is_empty() || text == "0" => sketch.design.goal = None,
            Field::Goal => sketch.design.set(DesignKey::Goal, &text)?,
            Field::Size => sketch = fixtures::resized(&sketch, text.parse()?),
        }
        Ok(sketch)
    }
}
