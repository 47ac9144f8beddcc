//! A record that is parsed again only when its text has changed.

use std::io;

use crate::store::queued::QueuedStore;
use crate::store::{Record, Store};

pub(super) struct Cached<T> {
    record: Record,
    load: fn(&dyn Store) -> io::Result<T>,
    /// The checksum of the text last seen, or `None` if there was no text.
    checksum: Option<u32>,
    value: T,
}

impl<T: Default> Cached<T> {
    pub(super) fn new(record: Record, load: fn(&dyn Store) -> io::Result<T>) -> Self {
        Self { record, load, checksum: None, value: T::default() }
    }

    pub(super) fn get(&self) -> &T {
        &self.value
    }

    /// A record that cannot be read keeps the value that it had.
    pub(super) fn refresh(&mut self, queued: &mut QueuedStore<'_>) {
        let Some(text) = queued.read(self.record, |store| store.read(self.record)) else { return };
        let checksum = text.map(|text| crc32fast::hash(text.as_bytes()));
        if std::mem::replace(&mut self.checksum, checksum) != checksum
            && let Some(value) = queued.read(self.record, self.load)
        {
            self.value = value;
        }
    }
}
