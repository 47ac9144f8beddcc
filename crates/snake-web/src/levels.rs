//! The player's own levels, which are kept as `levels/NAME.nsnake`.

use std::io;
use std::path::{Path, PathBuf};

use snake_core::game::Level;
use snake_core::say;
use snake_core::store::{Document, LevelFile, LevelFiles, add_levels, file_stem};
use snake_core::text::decoded;

use crate::browser::{self, Browser};
use crate::store;

const FOLDER: &str = "levels/";

pub fn list() -> Vec<LevelFile> {
    let listed = |key: String| {
        let text = store::read(&key).ok()??;
        Some(LevelFile::at(&Level::title_in(&text, &key[FOLDER.len()..]), key.into()))
    };
    browser::keys(FOLDER).unwrap_or_default().into_iter().filter_map(listed).collect()
}

pub fn open(key: &str) -> Result<Document, String> {
    let text = store::read(key).map_err(|cause| cause.to_string())?;
    let text = text.ok_or_else(|| say!("page-level-gone"))?;
    Document::open(key, text.into()).map_err(|mistake| mistake.to_string())
}

pub fn read(key: &str) -> Result<Level, String> {
    open(key)?.level().map_err(|mistake| mistake.to_string())
}

/// A built-in level by title or number, or one of the player's by title or by [`name_of`].
pub fn find(name: &str) -> Result<Level, String> {
    if let Some(level) = Level::built_in_named(name) {
        return Ok(level);
    }
    let wanted = name.trim().to_lowercase();
    let own = list().into_iter().find(|it| it.key == name || it.title.to_lowercase() == wanted);
    read(&own.ok_or_else(|| say!("page-no-level"))?.key)
}

/// The name by which [`find`] knows a level. Two levels may share a title, so the player's own go
/// by their storage keys.
pub fn name_of(level: &Level) -> String {
    key_of(level).unwrap_or_else(|| level.name().to_owned())
}

fn key_of(level: &Level) -> Option<String> {
    let holds_it = |file: &LevelFile| {
        file.title == level.name() && read(&file.key).is_ok_and(|own| own == *level)
    };
    list().into_iter().find(holds_it).map(|file| file.key)
}

/// Adds a level from a link or a file, unless the player has it already.
pub fn keep(document: &Document, level: &Level) -> io::Result<()> {
    let is_built_in = Level::built_in_named(level.name()).as_ref() == Some(level);
    if is_built_in { Ok(()) } else { add_levels(&mut Browser, &[document.portable()]) }
}

impl LevelFiles for Browser {
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        Ok(store::read(&path.to_string_lossy())?.map(Vec::from))
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        store::write(&path.to_string_lossy(), Some(&decoded(bytes)))
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        store::write(&path.to_string_lossy(), None)
    }

    fn place(&self, _: &Path) -> String {
        say!("page-folder")
    }

    fn create(&mut self, title: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let stem = file_stem(title);
        let (mut key, mut copies) = (format!("{FOLDER}{stem}.nsnake"), 1);
        while store::read(&key)?.is_some() {
            copies += 1;
            key = format!("{FOLDER}{stem}-{copies}.nsnake");
        }
        self.write(Path::new(&key), bytes).map(|()| key.into())
    }
}
