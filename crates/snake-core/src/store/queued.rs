//! A store whose failures become warnings, and whose changes wait their turn for the lock.

use std::io;
use std::time::Duration;

use super::warnings::{Topic, Warnings};
use super::{Record, Store};

const RETRY: Duration = Duration::from_millis(20);
/// Another game holds the lock for milliseconds. After this long it has been stopped, and a
/// change is made without the lock rather than lost.
const PATIENCE: Duration = Duration::from_secs(3);

type Change<'a> = Box<dyn FnOnce(&mut QueuedStore<'a>) + 'a>;

pub(super) struct QueuedStore<'a> {
    store: &'a mut dyn Store,
    warnings: Warnings,
    waiting: Vec<Change<'a>>,
    /// When the lock was first and last found taken.
    refused: Option<(Duration, Duration)>,
}

impl<'a> QueuedStore<'a> {
    pub(super) fn new(store: &'a mut dyn Store) -> Self {
        Self { store, warnings: Warnings::default(), waiting: Vec::new(), refused: None }
    }

    pub(super) fn store(&self) -> &dyn Store {
        self.store
    }

    /// For what is no record, and so needs no lock.
    pub(super) fn store_mut(&mut self) -> &mut dyn Store {
        self.store
    }

    pub(super) fn warnings(&self) -> impl ExactSizeIterator<Item = &str> {
        self.warnings.texts()
    }

    pub(super) fn warn(&mut self, topic: Topic, text: &str) {
        self.warnings.add(topic, text);
    }

    pub(super) fn attempt<T>(
        &mut self,
        record: Record,
        work: impl FnOnce(&mut dyn Store) -> io::Result<T>,
    ) -> Option<T> {
        let result = work(self.store);
        result.map_err(|it| self.warnings.add_failure(record, &self.store.locate(record), &it)).ok()
    }

    /// Makes a change under the lock: now if that is free, or else once it is.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Self) + 'a) {
        self.waiting.push(Box::new(change));
        if self.refused.is_none() {
            self.try_changes();
        }
    }

    pub(super) fn change_record(
        &mut self,
        record: Record,
        work: impl FnOnce(&mut dyn Store) -> io::Result<()> + 'a,
    ) {
        self.change(move |queued| _ = queued.attempt(record, work));
    }

    /// Whether the store has every change that was asked for.
    pub(super) fn is_current(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        (!self.is_current()).then(|| self.refused.map_or(Duration::ZERO, |(_, last)| last + RETRY))
    }

    pub(super) fn advance(&mut self, now: Duration) {
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            let first = self.refused.map_or(now, |(first, _)| first);
            self.refused = Some((first, now));
            if now - first < PATIENCE { self.try_changes() } else { self.make_changes() }
        }
    }

    /// Makes the last changes, for which it waits as long as the store does.
    pub(super) fn finish(&mut self) {
        if !self.is_current() {
            let _others_wait = self.store.lock();
            self.make_changes();
        }
    }

    fn try_changes(&mut self) {
        // A file system without locks fails in another way, and is written to all the same.
        let lock = self.store.try_lock();
        if !lock.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock) {
            self.make_changes();
        }
    }

    fn make_changes(&mut self) {
        self.refused = None;
        for change in std::mem::take(&mut self.waiting) {
            change(self);
        }
    }
}
