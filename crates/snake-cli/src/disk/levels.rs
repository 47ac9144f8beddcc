//! Level files, and finding a level by what a player calls it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use snake_core::game::Level;

use super::{Paths, read_text};

pub fn read(path: &Path) -> Result<Level> {
    let parsed = || -> Result<Level> {
        let title = path.file_stem().unwrap_or_default().to_string_lossy();
        Ok(Level::parse(&read_text(path, Level::MAX_BYTES)?, &title)?)
    };
    parsed().with_context(|| path.display().to_string())
}

/// The level files in the player's folder, by name.
pub fn own_files(paths: &Paths) -> Vec<PathBuf> {
    let entries = paths.levels().and_then(fs::read_dir).into_iter().flatten().flatten();
    let is_level = |path: &PathBuf| {
        let is_hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        path.is_file()
            && !is_hidden
            && path.extension().is_some_and(|it| {
                it.eq_ignore_ascii_case("nsnake") || it.eq_ignore_ascii_case("txt")
            })
    };
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(is_level).collect();
    files.sort();
    files
}

/// A built-in level by title or number, a file, or one of the player's by title or file name.
pub fn find(name: &str, paths: &Paths) -> Result<Level> {
    let wanted = name.trim().to_lowercase();
    let is_wanted = |title: &str| title.to_lowercase() == wanted;
    let mut built_in = (1..).zip(Level::built_in());
    if let Some((_, level)) =
        built_in.find(|(number, level)| is_wanted(level.name()) || wanted.parse() == Ok(*number))
    {
        return Ok(level);
    }
    let path = Path::new(name);
    if path.exists() && !path.is_dir() {
        return read(path);
    }
    let own = own_files(paths);
    let is_named = |path: &&PathBuf| {
        [path.file_stem(), path.file_name()]
            .iter()
            .flatten()
            .any(|it| is_wanted(&it.to_string_lossy()))
    };
    let by_title =
        || own.iter().flat_map(|path| read(path)).find(|level| is_wanted(level.name())).map(Ok);
    own.iter().find(is_named).map(|path| read(path)).or_else(by_title).unwrap_or_else(|| {
        Err(anyhow!("there is no such level or file; `snake levels` lists the levels"))
    })
}

/// What [`find`] knows a level by. Two may share a title, so the player's go by their files.
pub fn name_of(level: &Level, paths: &Paths) -> Option<String> {
    if Level::built_in().any(|built_in| built_in == *level) {
        return Some(level.name().to_owned());
    }
    let file =
        own_files(paths).into_iter().find(|file| read(file).is_ok_and(|own| own == *level))?;
    Some(file.file_name()?.to_string_lossy().into_owned())
}
