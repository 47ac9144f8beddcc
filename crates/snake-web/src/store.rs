//! The core's `Store`, in the browser's local storage. Each record has the name and the text of
//! the desktop's file. Nothing is cached, so a change starts from what another tab has written.

use std::io::{self, ErrorKind};

use snake_core::game::Level;
use snake_core::store::{Choice, Document, LevelFile, LevelFiles, Record, Store};
use snake_core::{Settings, say};

use crate::browser::{self, Browser, Thrown};
use crate::{address, levels};

/// A list of names and values, in the order in which they were chosen.
const SETTINGS: &str = "settings.json";

impl Store for Browser {
    fn read(&self, record: Record) -> io::Result<Option<String>> {
        read(&record.file_name())
    }

    fn write(&mut self, record: Record, text: &str) -> io::Result<()> {
        write(&record.file_name(), Some(text))
    }

    fn remove(&mut self, record: Record) -> io::Result<()> {
        write(&record.file_name(), None)
    }

    fn locate(&self, record: Record) -> String {
        say!("page-stored-file", file = record.file_name())
    }

    fn is_in_a_browser(&self) -> bool {
        true
    }

    fn remember(&mut self, choices: &[Choice]) -> io::Result<()> {
        // A damaged list was reported when the page opened.
        let mut kept = kept_settings().unwrap_or_default();
        for choice in choices {
            let (name, value) = match choice {
                Choice::Setting { name, value } => (name.clone(), value.clone()),
                Choice::Level(level) => ("level".to_owned(), levels::name_of(level)),
                _ => continue,
            };
            kept.retain(|(earlier, _)| *earlier != name);
            kept.push((name, value));
        }
        write(SETTINGS, Some(&serde_json::to_string(&kept)?))
    }

    fn level_list(&self) -> Vec<LevelFile> {
        levels::list()
    }

    fn level(&self, file: &LevelFile) -> Result<Level, String> {
        levels::read(&file.key)
    }

    fn level_to_edit(&self, file: &LevelFile) -> Result<Document, String> {
        levels::open(&file.key)
    }

    fn level_files(&mut self) -> Option<&mut dyn LevelFiles> {
        Some(self)
    }
}

/// Applies what the player chose on earlier visits, and returns what could not be.
pub fn apply_settings(settings: &mut Settings) -> Vec<String> {
    let kept = match kept_settings() {
        Ok(kept) => kept,
        Err(cause) => return vec![say!("page-settings-unreadable", cause = cause.to_string())],
    };
    let mistake = |(name, value): (String, String)| {
        let cause = address::set(settings, &name, &value, &levels::find).err()?;
        Some(say!("page-setting-unused", setting = name, cause = cause))
    };
    kept.into_iter().filter_map(mistake).collect()
}

fn kept_settings() -> io::Result<Vec<(String, String)>> {
    Ok(serde_json::from_str(read(SETTINGS)?.as_deref().unwrap_or("[]"))?)
}

pub fn read(key: &str) -> io::Result<Option<String>> {
    browser::read(key).map_err(failure)
}

pub fn write(key: &str, text: Option<&str>) -> io::Result<()> {
    browser::write(key, text).map_err(failure)
}

fn failure(thrown: Thrown) -> io::Error {
    match thrown.name().as_deref() {
        Some("QuotaExceededError") => {
            io::Error::new(ErrorKind::StorageFull, say!("page-storage-full"))
        }
        _ => io::Error::new(ErrorKind::PermissionDenied, say!("page-storage-refused")),
    }
}
