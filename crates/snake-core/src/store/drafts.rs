//! Levels that were being edited and are not saved. Several editors may be open at once, so each
//! run claims its own draft, and offers only those that nobody claims.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::rc::Rc;

use serde_json::Value;

use super::queued::QueuedStore;
use super::warnings::Topic;
use super::{Record, Store, versioned};
use crate::editor::Document;
use crate::text::printable;

const VERSION: u32 = 1;

/// Each draft's text, under the number of the run that keeps it. Whatever else is there stays.
type All = BTreeMap<String, Value>;

pub(super) struct Drafts {
    own: u32,
    /// Held from the first draft on.
    claim: Option<Box<dyn Any>>,
    offered: Option<String>,
    /// Why the last change failed. It is made once the store's lock is free.
    trouble: Rc<RefCell<Option<String>>>,
}

impl Drafts {
    pub(super) fn new() -> Self {
        Self { own: rand::random(), claim: None, offered: None, trouble: Rc::default() }
    }

    pub(super) fn offer(&mut self, queued: &mut QueuedStore<'_>) -> Option<Document> {
        for (owner, text) in queued.attempt(Record::Draft, |store| read(store))? {
            let claim = owner.parse().map(|owner| queued.store().claim_draft(owner));
            if matches!(claim, Ok(Err(error)) if error.kind() == ErrorKind::WouldBlock) {
                continue;
            }
            match Document::recovered(text.as_str().unwrap_or_default()) {
                Ok(document) => {
                    self.offered = Some(owner);
                    return Some(document);
                }
                Err(cause) => {
                    let place = queued.store().locate(Record::Draft);
                    let text = format!(
                        "Draft {owner} in {place} is damaged ({cause}). It is kept as it is."
                    );
                    queued.warn(Topic::Other, &text);
                }
            }
        }
        None
    }

    /// Makes the offered draft this run's own.
    pub(super) fn accept(&mut self, queued: &mut QueuedStore<'_>) {
        let Some(offered) = self.offered.take() else { return };
        self.claim(queued);
        self.change(queued, move |all, own| {
            let draft = all.remove(&offered);
            all.extend(draft.map(|text| (own, text)));
        });
    }

    pub(super) fn keep(&mut self, queued: &mut QueuedStore<'_>, text: String) {
        self.claim(queued);
        self.change(queued, move |all, own| _ = all.insert(own, text.into()));
    }

    pub(super) fn forget(&self, queued: &mut QueuedStore<'_>) {
        self.change(queued, |all, own| _ = all.remove(&own));
    }

    pub(super) fn trouble(&self) -> Option<String> {
        self.trouble.borrow().clone()
    }

    /// Where nothing can be claimed, a draft is kept all the same.
    fn claim(&mut self, queued: &QueuedStore<'_>) {
        if self.claim.is_none() {
            self.claim = queued.store().claim_draft(self.own).ok();
        }
    }

    fn change<'a>(&self, queued: &mut QueuedStore<'a>, change: impl FnOnce(&mut All, String) + 'a) {
        let (own, trouble) = (self.own.to_string(), Rc::clone(&self.trouble));
        queued.change_record(Record::Draft, move |store| {
            let changed = read(store).and_then(|mut all| {
                change(&mut all, own);
                match all.is_empty() {
                    true => store.remove(Record::Draft),
                    false => versioned::write(store, Record::Draft, VERSION, &all),
                }
            });
            let told = |error| printable(&format!("{}: {error}", Record::Draft.file_name()));
            trouble.replace(changed.as_ref().err().map(told));
            changed
        });
    }
}

fn read(store: &dyn Store) -> io::Result<All> {
    versioned::read(store, Record::Draft, VERSION)
}
