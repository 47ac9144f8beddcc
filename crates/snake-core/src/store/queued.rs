//! A store that loses no change. One that finds the lock taken, or fails, waits and is tried
//! again. Meanwhile the game reads the store as it will be.

use std::io;
use std::rc::Rc;
use std::time::Duration;

use super::overlay::{Changes, Overlay};
use super::warnings::{Topic, Warnings, Words};
use super::{Record, Store};

const LOCK_RETRY: Duration = Duration::from_millis(20);
/// Another game holds the lock for milliseconds. After this long it has been stopped, and a
/// change is made without the lock rather than lost.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);
const FAILURE_RETRY: Duration = Duration::from_secs(5);

/// What a change is made to. Changes to one subject are made in their order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Subject {
    Record(Record),
    /// The save of the game with this number.
    Save(u64),
    Settings,
    /// The copy of each game that the player asked for.
    Recording,
}

impl Subject {
    fn record(self) -> Option<Record> {
        match self {
            Self::Record(record) => Some(record),
            Self::Save(_) => Some(Record::Saves),
            Self::Settings | Self::Recording => None,
        }
    }
}

impl From<Record> for Subject {
    fn from(record: Record) -> Self {
        Self::Record(record)
    }
}

/// The work of a change. It is run again after a failure, so a write that must not be repeated has
/// to come last.
type Work = Box<dyn Fn(&mut dyn Store) -> io::Result<()>>;

pub(super) struct Change {
    subject: Subject,
    work: Work,
    is_whole: bool,
    after: Vec<Subject>,
    failure: Option<Rc<io::Error>>,
}

impl Change {
    pub(super) fn new(
        subject: impl Into<Subject>,
        work: impl Fn(&mut dyn Store) -> io::Result<()> + 'static,
    ) -> Self {
        let (subject, work) = (subject.into(), Box::new(work));
        Self { subject, work, is_whole: false, after: Vec::new(), failure: None }
    }

    /// Marks a change that replaces its whole subject, so the next such change takes its place.
    pub(super) fn whole(self) -> Self {
        Self { is_whole: true, ..self }
    }

    /// Makes the change also wait for the earlier changes to these subjects.
    pub(super) fn after(self, after: Vec<Subject>) -> Self {
        Self { after, ..self }
    }

    fn waits_for(&self, earlier: &Self) -> bool {
        earlier.subject == self.subject || self.after.contains(&earlier.subject)
    }
}

/// Why changes are waiting.
#[derive(Debug, Clone, Copy)]
enum Delay {
    Lock,
    Failure,
}

pub(super) struct QueuedStore<'a> {
    store: &'a mut dyn Store,
    pub(super) warnings: Warnings,
    waiting: Vec<Change>,
    /// What the waiting changes would write.
    unwritten: Changes,
    delay: Option<Delay>,
    /// When the lock was first found taken.
    locked_since: Option<Duration>,
    /// `None` until the clock has been seen after the last try.
    next_try: Option<Duration>,
}

impl<'a> QueuedStore<'a> {
    pub(super) fn new(store: &'a mut dyn Store) -> Self {
        Self {
            store,
            warnings: Warnings::default(),
            waiting: Vec::new(),
            unwritten: Changes::new(),
            delay: None,
            locked_since: None,
            next_try: None,
        }
    }

    /// The store as it is.
    pub(super) fn store(&self) -> &dyn Store {
        self.store
    }

    /// The store itself, for changes whose result the player is told at once. They are not retried.
    pub(super) fn store_mut(&mut self) -> &mut dyn Store {
        self.store
    }

    /// The store as it will be once every change is made.
    pub(super) fn view(&self) -> Overlay<'_> {
        Overlay::with(self.store, &self.unwritten)
    }

    /// Reads from the [view](Self::view). A failure becomes a warning.
    pub(super) fn read<T>(
        &mut self,
        record: Record,
        read: impl FnOnce(&dyn Store) -> io::Result<T>,
    ) -> Option<T> {
        let result = read(&self.view());
        let warn = |error| {
            let (topic, words) = self.warning(record.into(), Rc::new(error));
            self.warnings.add(topic, words);
        };
        result.map_err(warn).ok()
    }

    /// Makes a change under the lock: now if it can, or else as soon as it can.
    pub(super) fn change(&mut self, change: Change) {
        if change.is_whole {
            self.waiting.retain(|old| !(old.is_whole && old.subject == change.subject));
        }
        self.waiting.push(change);
        if !matches!(self.delay, Some(Delay::Lock)) {
            self.try_changes();
        }
        self.renew_view();
    }

    /// Why a change to this subject has not been made, if it has failed.
    pub(super) fn failure(&self, subject: Subject) -> Option<&io::Error> {
        let changes = self.waiting.iter().filter(|change| change.subject == subject);
        changes.filter_map(|change| change.failure.as_deref()).next()
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        self.delay.map(|_| self.next_try.unwrap_or_default())
    }

    /// Returns whether a change was made.
    pub(super) fn advance(&mut self, now: Duration) -> bool {
        let before = self.waiting.len();
        if self.next_try.take_if(|at| *at <= now).is_some() {
            match self.locked_since {
                Some(since) if now - since >= LOCK_PATIENCE => self.make_changes(),
                _ => self.try_changes(),
            }
        }
        match self.delay {
            Some(Delay::Lock) => {
                self.locked_since.get_or_insert(now);
                self.next_try.get_or_insert(now + LOCK_RETRY);
            }
            Some(Delay::Failure) => _ = self.next_try.get_or_insert(now + FAILURE_RETRY),
            None => {}
        }
        self.waiting.len() < before
    }

    /// Tries once more, for a program that may never run again. It waits for the lock as long as
    /// the store does.
    pub(super) fn flush(&mut self) {
        if !self.waiting.is_empty() {
            let _others_wait = self.store.lock();
            self.make_changes();
        }
    }

    /// Lays the waiting changes over what the store holds now.
    pub(super) fn renew_view(&mut self) {
        let mut view = Overlay::new(self.store);
        for change in &self.waiting {
            // Play goes on without a record that cannot be read, from an empty one in memory.
            if (change.work)(&mut view).is_err()
                && let Some(record) = change.subject.record()
            {
                view.hide(record);
                let _ = (change.work)(&mut view);
            }
        }
        self.unwritten = view.into_changes();
    }

    fn try_changes(&mut self) {
        // A file system without locks fails in another way, and is written to all the same.
        match self.store.try_lock() {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                (self.delay, self.next_try) = (Some(Delay::Lock), None);
            }
            _others_wait => self.make_changes(),
        }
    }

    fn make_changes(&mut self) {
        let mut standing = Vec::new();
        for mut change in std::mem::take(&mut self.waiting) {
            if !self.waiting.iter().any(|earlier| change.waits_for(earlier)) {
                let Err(error) = (change.work)(self.store) else { continue };
                let error = change.failure.insert(Rc::new(error));
                let (topic, words) = self.warning(change.subject, Rc::clone(error));
                if change.subject.record().is_some() {
                    self.warnings.add_standing(topic, words);
                    standing.push(topic);
                } else {
                    self.warnings.add(topic, words);
                }
            }
            self.waiting.push(change);
        }
        self.warnings.settle_all_but(&standing);
        (self.locked_since, self.next_try) = (None, None);
        self.delay = (!self.waiting.is_empty()).then_some(Delay::Failure);
        if self.waiting.is_empty() {
            self.warnings.withdraw(Topic::Storage);
            self.warnings.withdraw(Topic::Recording);
        }
    }

    fn warning(&self, subject: Subject, error: Rc<io::Error>) -> (Topic, impl Words + use<>) {
        let is_damaged = error.kind() == io::ErrorKind::InvalidData;
        let topic = match subject.record() {
            Some(record) if is_damaged => Topic::Unreadable(record),
            None if subject == Subject::Recording => Topic::Recording,
            None if is_damaged => Topic::Other,
            _ => Topic::Storage,
        };
        let place = subject.record().map(|record| self.store.locate(record));
        let is_in_a_browser = self.store.is_in_a_browser();
        let words = move || {
            let cause = error.to_string();
            match &place {
                Some(place) if is_damaged && is_in_a_browser => {
                    say!("store-damaged-in-browser", place = place, cause = cause)
                }
                Some(place) if is_damaged => say!("store-damaged", place = place, cause = cause),
                Some(place) => say!("store-unusable", place = place, cause = cause),
                None if topic == Topic::Recording => say!("store-no-recording", cause = cause),
                None => say!("store-no-settings", cause = cause),
            }
        };
        (topic, words)
    }
}
