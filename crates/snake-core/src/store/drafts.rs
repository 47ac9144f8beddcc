//! Levels that were being edited and are not saved. Several editors may be open at once, so each
//! run changes only its own draft, and the one that it offered to the player.

use std::collections::BTreeMap;
use std::io;

use super::desk::Desk;
use super::{Record, Store, load, versioned};
use crate::editor::Document;

const VERSION: u32 = 1;

/// The run that keeps a draft.
type Owner = u32;
type All = BTreeMap<Owner, String>;

pub(super) struct Drafts {
    own: Owner,
    offered: Option<Owner>,
}

impl Drafts {
    pub(super) fn new() -> Self {
        Self { own: rand::random(), offered: None }
    }

    pub(super) fn offer(&mut self, desk: &mut Desk<'_>) -> Option<Document> {
        let first = |store: &mut dyn Store| {
            let Some((owner, text)) = read(store)?.pop_first() else { return Ok(None) };
            let damaged = |cause| io::Error::new(io::ErrorKind::InvalidData, cause);
            Ok(Some((owner, Document::recovered(&text).map_err(damaged)?)))
        };
        let (owner, document) = desk.attempt(Record::Draft, first)??;
        self.offered = Some(owner);
        Some(document)
    }

    /// Makes the offered draft this run's own.
    pub(super) fn accept(&mut self, desk: &mut Desk<'_>) {
        let (own, Some(offered)) = (self.own, self.offered.take()) else { return };
        change(desk, move |all| {
            let draft = all.remove(&offered);
            all.extend(draft.map(|text| (own, text)));
        });
    }

    pub(super) fn keep(&self, desk: &mut Desk<'_>, text: String) {
        let own = self.own;
        change(desk, move |all| _ = all.insert(own, text));
    }

    pub(super) fn forget(&self, desk: &mut Desk<'_>) {
        let own = self.own;
        change(desk, move |all| _ = all.remove(&own));
    }
}

fn read(store: &dyn Store) -> io::Result<All> {
    Ok(load(store, Record::Draft, |text| versioned::parse(VERSION, text))?.unwrap_or_default())
}

fn change<'a>(desk: &mut Desk<'a>, change: impl FnOnce(&mut All) + 'a) {
    desk.change_record(Record::Draft, |store| {
        let mut all = read(store)?;
        change(&mut all);
        match all.is_empty() {
            true => store.remove(Record::Draft),
            false => store.write(Record::Draft, &versioned::text(VERSION, &all)?),
        }
    });
}
