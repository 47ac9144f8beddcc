//! What the player asks for by name. It is done at once or not at all, and answered in words.

use std::io;

use super::Records;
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
            Ok(_) => "Cleared. Records can bring it back".to_owned(),
            Err(cause) => format!("Nothing was cleared: {cause}"),
        }
    }

    pub(crate) fn restore_table(&mut self, table: &TableName) -> String {
        match self.at_once(|store| scores::restore(store, Some(table))) {
            Ok(_) => "The table is back".to_owned(),
            Err(cause) => format!("The table is not back: {cause}"),
        }
    }

    pub(crate) fn remove_level(&mut self, file: &LevelFile) -> String {
        match self.at_once(|store| levels::remove(store, file)) {
            Ok(()) => format!("{} is removed. Choose it below to bring it back", file.title),
            Err(cause) => format!("{} is not removed: {cause}", file.title),
        }
    }

    pub(crate) fn restore_level(&mut self, level: &RemovedLevel) -> String {
        match self.at_once(|store| levels::restore(store, level)) {
            Ok(()) => format!("{} is back", level.title()),
            Err(cause) => format!("{} is not back: {cause}", level.title()),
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
