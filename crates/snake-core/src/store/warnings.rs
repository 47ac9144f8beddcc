//! Trouble that the player is told of: once, or for as long as something is not being kept.

use super::Record;
use crate::language::Language;
use crate::text::printable;

/// What a warning is about. Each is given once.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Topic {
    Unreadable(Record),
    Storage,
    Recording,
    /// The save with this number was ended to make room.
    Ended(u64),
    /// Warnings on this topic are told apart by their text.
    Other,
}

/// Words a warning in the language of the moment, which may change while the warning stands.
pub(super) trait Words: Fn() -> String + 'static {}

impl<F: Fn() -> String + 'static> Words for F {}

struct Warning {
    topic: Topic,
    words: Box<dyn Words>,
    /// In English, as it is printed once the game has ended.
    text: String,
    is_read: bool,
    /// Whether a change is waiting for this trouble to be mended.
    is_standing: bool,
}

impl Warning {
    /// The text for a screen, which may add a remedy that is of use only while the program runs.
    fn on_screen(&self) -> String {
        let text = printable(&(self.words)());
        match self.topic {
            Topic::Storage if self.is_standing => {
                say!("store-mend", warning = text)
            }
            _ => text,
        }
    }
}

#[derive(Default)]
pub(crate) struct Warnings(Vec<Warning>);

impl Warnings {
    pub(crate) fn all(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.iter().map(|warning| warning.text.as_str())
    }

    /// What a screen shows. A standing warning is on every panel, and stays out of the way of play.
    pub(crate) fn to_show(&self, has_panel: bool) -> impl Iterator<Item = String> {
        let is_shown = move |it: &&Warning| !it.is_read || (it.is_standing && has_panel);
        self.0.iter().filter(is_shown).map(Warning::on_screen)
    }

    pub(super) fn mark_read(&mut self) {
        self.0.iter_mut().for_each(|warning| warning.is_read = true);
    }

    pub(super) fn add(&mut self, topic: Topic, words: impl Words) {
        let text = printable(&Language::ENGLISH.during(&words));
        let is_same =
            |given: &Warning| given.topic == topic && (topic != Topic::Other || given.text == text);
        if !self.0.iter().any(is_same) {
            let words = Box::new(words);
            self.0.push(Warning { topic, words, text, is_read: false, is_standing: false });
        }
    }

    /// Adds a warning that stands until it is withdrawn. It takes the place of a lesser one.
    pub(super) fn add_standing(&mut self, topic: Topic, words: impl Words) {
        self.0.retain(|warning| warning.topic != topic || warning.is_standing);
        self.add(topic, words);
        self.0.iter_mut().filter(|it| it.topic == topic).for_each(|it| it.is_standing = true);
    }

    /// Takes back the standing warnings about anything but these topics.
    pub(super) fn settle_all_but(&mut self, topics: &[Topic]) {
        self.0.retain(|warning| !warning.is_standing || topics.contains(&warning.topic));
    }

    /// Takes back a warning that is no longer true.
    pub(super) fn withdraw(&mut self, topic: Topic) {
        self.0.retain(|warning| warning.topic != topic);
    }
}
