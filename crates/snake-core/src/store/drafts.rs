//! Levels that were being edited and are not saved. Several editors may be open at once, so each
//! run claims its own draft, and offers only those that nobody claims.

use std::any::Any;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use serde_json::Value;

use super::queued::{Change, QueuedStore};
use super::warnings::Topic;
use super::{Record, Store, versioned};
use crate::store::document::Document;
use crate::text::printable;

const VERSION: u32 = 1;

/// Each draft's text, under the number of the run that keeps it. Whatever else is there stays.
type All = BTreeMap<String, Value>;

pub(super) struct Drafts {
    own: u32,
    /// This run's claim on its draft, held from the first draft on.
    claim: Option<Box<dyn Any>>,
    offered: Option<String>,
}

impl Drafts {
    pub(super) fn new() -> Self {
        Self { own: rand::random(), claim: None, offered: None }
    }

    pub(super) fn offer(&mut self, queued: &mut QueuedStore<'_>) -> Option<Document> {
        for (owner, text) in queued.read(Record::Draft, read)? {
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
                    queued.warnings.add(Topic::Other, move || {
                        say!("store-bad-draft", number = owner, place = place, cause = cause)
                    });
                }
            }
        }
        None
    }

    /// Makes the offered draft this run's own.
    pub(super) fn accept(&mut self, queued: &mut QueuedStore<'_>) {
        let Some(offered) = self.offered.take() else { return };
        self.claim(queued);
        queued.change(self.change(move |all, own| {
            let draft = all.remove(&offered);
            all.extend(draft.map(|text| (own, text)));
        }));
    }

    pub(super) fn keep(&mut self, queued: &mut QueuedStore<'_>, text: String) {
        self.claim(queued);
        queued
            .change(self.change(move |all, own| _ = all.insert(own, text.clone().into())).whole());
    }

    pub(super) fn forget(&self, queued: &mut QueuedStore<'_>) {
        queued.change(self.change(|all, own| _ = all.remove(&own)).whole());
    }

    /// Claims this run's draft. If the store cannot give a claim, the draft is kept all the same.
    fn claim(&mut self, queued: &QueuedStore<'_>) {
        if self.claim.is_none() {
            self.claim = queued.store().claim_draft(self.own).ok();
        }
    }

    fn change(&self, change: impl Fn(&mut All, String) + 'static) -> Change {
        let own = self.own;
        Change::new(Record::Draft, move |store| {
            let mut all = read(store)?;
            change(&mut all, own.to_string());
            match all.is_empty() {
                true => store.remove(Record::Draft),
                false => versioned::write(store, Record::Draft, VERSION, &all),
            }
        })
    }
}

/// Why the last change to the drafts has failed, if it has.
pub(super) fn trouble(queued: &QueuedStore<'_>) -> Option<String> {
    let cause = queued.failure(Record::Draft.into())?;
    Some(printable(&format!("{}: {cause}", Record::Draft.file_name())))
}

fn read(store: &dyn Store) -> io::Result<All> {
    versioned::read(store, Record::Draft, VERSION)
}
