//! A store as it would be after some changes, which reach no further than memory.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io;

use super::{LevelFile, Record, Store};
use crate::game::Level;
use crate::store::document::Document;

/// The new text of each record, or `None` where it was removed.
pub(super) type Changes = HashMap<Record, Option<String>>;

pub(super) struct Overlay<'a> {
    base: &'a dyn Store,
    changes: Cow<'a, Changes>,
}

impl<'a> Overlay<'a> {
    pub(super) fn new(base: &'a dyn Store) -> Self {
        Self { base, changes: Cow::default() }
    }

    pub(super) fn with(base: &'a dyn Store, changes: &'a Changes) -> Self {
        Self { base, changes: Cow::Borrowed(changes) }
    }

    /// Lets a record count as missing.
    pub(super) fn hide(&mut self, record: Record) {
        self.changes.to_mut().insert(record, None);
    }

    pub(super) fn into_changes(self) -> Changes {
        self.changes.into_owned()
    }
}

impl Store for Overlay<'_> {
    fn read(&self, record: Record) -> io::Result<Option<String>> {
        match self.changes.get(&record) {
            Some(text) => Ok(text.clone()),
            None => self.base.read(record),
        }
    }

    fn write(&mut self, record: Record, text: &str) -> io::Result<()> {
        self.changes.to_mut().insert(record, Some(text.to_owned()));
        Ok(())
    }

    fn remove(&mut self, record: Record) -> io::Result<()> {
        self.hide(record);
        Ok(())
    }

    fn locate(&self, record: Record) -> String {
        self.base.locate(record)
    }

    fn level_list(&self) -> Vec<LevelFile> {
        self.base.level_list()
    }

    fn level(&self, file: &LevelFile) -> Result<Level, String> {
        self.base.level(file)
    }

    fn level_to_edit(&self, file: &LevelFile) -> Result<Document, String> {
        self.base.level_to_edit(file)
    }
}
