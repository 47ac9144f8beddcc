//! Trouble that the player is told of once.

use std::io;

use super::Record;
use crate::text::printable;

/// What a warning is about. Each is given once.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Topic {
    Unreadable(Record),
    Storage,
    Export,
    /// Told apart by their text.
    Other,
}

#[derive(Debug, Default)]
pub(super) struct Warnings(Vec<(Topic, String)>);

impl Warnings {
    pub(super) fn texts(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.iter().map(|(_, text)| text.as_str())
    }

    pub(super) fn add(&mut self, topic: Topic, text: &str) {
        let text = printable(text);
        let is_same = |(given, said): &(Topic, String)| {
            *given == topic && (topic != Topic::Other || *said == text)
        };
        if !self.0.iter().any(is_same) {
            self.0.push((topic, text));
        }
    }

    pub(super) fn add_failure(&mut self, record: Record, place: &str, error: &io::Error) {
        if error.kind() == io::ErrorKind::InvalidData {
            let way_out = "It is kept as it is: move it away to start a new one.";
            let text = format!("Cannot read {place} ({error}). {way_out}");
            self.add(Topic::Unreadable(record), &text);
        } else {
            let text =
                format!("Cannot use {place} ({error}). You can play, but it will not be kept.");
            self.add(Topic::Storage, &text);
        }
    }
}
