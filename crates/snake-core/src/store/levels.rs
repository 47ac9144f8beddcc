//! The player's own levels: adding those from elsewhere, removing one, and bringing it back.

use std::collections::HashSet;
use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{LevelFile, Record, Store, versioned};
use crate::game::PortableLevel;
use crate::game::level::shown_title;
use crate::store::document::{Content, Document, LevelFiles, file_stem};
use crate::text::printable;

const VERSION: u32 = 1;

/// A level that was removed, with all that it takes to put it back.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RemovedLevel {
    title: String,
    /// `None` for a path that is not Unicode, which JSON cannot hold.
    path: Option<PathBuf>,
    level: Content,
}

impl RemovedLevel {
    pub(crate) fn title(&self) -> String {
        shown_title(&printable(&self.title))
    }

    pub(crate) fn document(&self) -> Option<Document> {
        Document::open(self.path.clone().unwrap_or_default(), self.level.bytes().to_vec()).ok()
    }
}

/// Each own level as it would be handed on, or why it cannot be.
pub(super) fn portable(store: &dyn Store) -> Vec<Result<PortableLevel, String>> {
    let document = |file: &LevelFile| match file.path {
        Some(_) => store.level_to_edit(file),
        None => store.level(file).map(|level| Document::of(&level)),
    };
    store.level_list().iter().map(|file| Ok(document(file)?.portable())).collect()
}

/// Those of some levels that the player does not have.
pub(super) fn unknown<'a>(
    store: &dyn Store,
    levels: &'a [PortableLevel],
) -> Vec<&'a PortableLevel> {
    let own = portable(store).into_iter().flatten();
    let mut known: HashSet<Vec<u8>> = own.map(|level| level.bytes).collect();
    levels.iter().filter(|level| known.insert(level.bytes.clone())).collect()
}

/// Adds levels to the player's own, unless they are there already. No file is replaced.
///
/// # Errors
/// If one cannot be written.
pub fn add_levels(store: &mut dyn Store, levels: &[PortableLevel]) -> io::Result<()> {
    let mut stems: HashSet<String> =
        store.level_list().iter().map(|file| file_stem(&file.title)).collect();
    for PortableLevel { title, bytes } in unknown(store, levels) {
        // Counting up to a free name would take long for many levels with one title.
        let name = match stems.insert(file_stem(title)) {
            true => title.clone(),
            false => format!("{title} {:08x}", crc32fast::hash(bytes)),
        };
        files(store)?.create(&name, bytes)?;
    }
    Ok(())
}

/// The latest first.
pub(super) fn removed(store: &dyn Store) -> io::Result<Vec<RemovedLevel>> {
    versioned::read(store, Record::RemovedLevels, VERSION)
}

/// The file goes only once its copy is kept.
pub(super) fn remove(store: &mut dyn Store, file: &LevelFile) -> io::Result<()> {
    let _others_wait = store.lock();
    let path = file.path.as_ref().ok_or_else(|| io::Error::other("it has no file"))?;
    let bytes = files(store)?.read(path)?.ok_or_else(|| io::Error::other(say!("cause-gone")))?;
    let before = removed(store)?;
    let copy = RemovedLevel {
        title: file.title.clone(),
        path: path.to_str().map(PathBuf::from),
        level: Content::of(bytes),
    };
    let mut after = vec![copy.clone()];
    after.extend(before.iter().filter(|old| **old != copy).cloned());
    versioned::write(store, Record::RemovedLevels, VERSION, &after)?;
    let gone = files(store)?.remove(path);
    if gone.is_err() {
        versioned::write(store, Record::RemovedLevels, VERSION, &before)?;
    }
    gone
}

/// Puts a level back where it was or, if another has taken that place, beside the others.
pub(super) fn restore(store: &mut dyn Store, level: &RemovedLevel) -> io::Result<()> {
    let _others_wait = store.lock();
    let mut all = removed(store)?;
    let (files, bytes) = (files(store)?, level.level.bytes());
    let is_back = match &level.path {
        Some(path) => match files.read(path) {
            Ok(Some(there)) => there == bytes,
            Ok(None) => files.write(path, bytes).is_ok(),
            Err(_) => false,
        },
        None => false,
    };
    if !is_back {
        files.create(&level.title, bytes)?;
    }
    all.retain(|other| other != level);
    versioned::write(store, Record::RemovedLevels, VERSION, &all)
}

fn files(store: &mut dyn Store) -> io::Result<&mut dyn LevelFiles> {
    store.level_files().ok_or_else(|| io::Error::other("this program keeps no level files"))
}
