//! What the player asks for by name. It is done at once or not at all, and answered in words.

use std::io;

use super::Records;
use crate::game::level::shown_title;
use crate::store::levels::{self, RemovedLevel};
use crate::store::{LevelFile, Progress, ProgressFiles, Store, TableName, scores};

impl Records<'_> {
    fn at_once<T>(&mut self, work: impl FnOnce(&mut dyn Store) -> io::Result<T>) -> io::Result<T> {
        self.queued.flush();
        let result = work(self.queued.store_mut());
        self.refresh();
        result
    }

    pub(crate) fn clear_table(&mut self, table: &TableName) -> String {
        match self.at_once(|store| scores::clear(store, Some(table))) {
            Ok(_) => say!("store-cleared"),
            Err(cause) => say!("store-not-cleared", cause = cause.to_string()),
        }
    }

    pub(crate) fn restore_table(&mut self, table: &TableName) -> String {
        match self.at_once(|store| scores::restore(store, Some(table))) {
            Ok(_) => say!("store-table-back"),
            Err(cause) => say!("store-table-not-back", cause = cause.to_string()),
        }
    }

    pub(crate) fn remove_level(&mut self, file: &LevelFile) -> String {
        match self.at_once(|store| levels::remove(store, file)) {
            Ok(()) => say!("store-removed", title = shown_title(&file.title)),
            Err(cause) => say!(
                "store-not-removed",
                title = shown_title(&file.title),
                cause = cause.to_string()
            ),
        }
    }

    pub(crate) fn restore_level(&mut self, level: &RemovedLevel) -> String {
        match self.at_once(|store| levels::restore(store, level)) {
            Ok(()) => say!("store-level-back", title = level.title()),
            Err(cause) => {
                say!("store-level-not-back", title = level.title(), cause = cause.to_string())
            }
        }
    }

    /// All that the player has, with whatever the store has not been able to take.
    pub(crate) fn progress(&mut self) -> io::Result<Progress> {
        self.refresh();
        Progress::of(&self.queued.view())
    }

    pub(crate) fn import(&mut self, bytes: &[u8]) -> Result<String, String> {
        let progress = Progress::read(bytes).map_err(|cause| cause.to_string())?;
        let gains = self.at_once(|store| progress.add_to(store));
        gains.map(|gains| gains.as_imported()).map_err(|cause| cause.to_string())
    }

    pub(crate) fn progress_files(&self) -> Option<&dyn ProgressFiles> {
        self.queued.store().progress_files()
    }
}
