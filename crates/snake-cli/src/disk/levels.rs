//! Level files, and finding a level by what a player calls it.

use std::borrow::Cow;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use snake_core::game::Level;
use snake_core::store::{Document, LevelFile, LevelFiles, file_stem};

use super::files::{claim, read_bytes, write_from_afar};
use super::{Paths, if_present, make_folders};

fn stem(path: &Path) -> Cow<'_, str> {
    path.file_stem().unwrap_or_default().to_string_lossy()
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A level file, whether or not it can be played.
pub fn open(path: &Path) -> Result<Document> {
    let opened = || anyhow::Ok(Document::open(path, read_bytes(path, Level::MAX_BYTES)?)?);
    opened().with_context(|| path.display().to_string())
}

pub fn read(path: &Path) -> Result<Level> {
    open(path)?.level().with_context(|| path.display().to_string())
}

fn title_of(path: &Path) -> String {
    let bytes = read_bytes(path, Level::MAX_BYTES).unwrap_or_default();
    Level::title_in(&snake_core::text::decoded(&bytes), &stem(path))
}

/// The level files in the player's folders, sorted by name. Of two files with the same name, the
/// one in the older folder comes first.
pub fn own_files(paths: &Paths) -> Vec<PathBuf> {
    let folders = [paths.older_levels(), paths.levels()].into_iter().flatten();
    let entries = folders.flat_map(fs::read_dir).flatten().flatten();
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
    files.sort_by_cached_key(|path| file_name(path));
    files
}

/// The key of one of the player's `files`: its name, or its path if an earlier file has that name.
fn key(path: &Path, files: &[PathBuf]) -> String {
    let first = files.iter().find(|other| other.file_name() == path.file_name());
    if first.is_some_and(|it| it == path) { file_name(path) } else { path.display().to_string() }
}

/// The title and the file of each of the player's levels. No level is built, so this is quick, and
/// some may prove unplayable.
pub fn own_titles(paths: &Paths) -> Vec<LevelFile> {
    own_files(paths).into_iter().map(|path| LevelFile::at(&title_of(&path), path)).collect()
}

/// Where a level comes from.
pub enum LevelSource {
    BuiltIn(Level),
    File(PathBuf),
}

/// A built-in level by title or number, a file, or one of the player's by file name or title.
pub fn locate(name: &str, paths: &Paths) -> Result<LevelSource> {
    let wanted = name.trim().to_lowercase();
    let is_wanted = |title: &str| title.to_lowercase() == wanted;
    // Built-in levels after the first twelve give way to the player's own, which may have had those
    // titles first.
    let mut built_in = Level::built_in_named(name);
    if let Some(level) = built_in.take_if(|level| Level::built_in().any(|it| it == *level)) {
        return Ok(LevelSource::BuiltIn(level));
    }
    let path = PathBuf::from(&*shellexpand::tilde(name));
    if path.exists() && !path.is_dir() {
        return Ok(LevelSource::File(path));
    }
    let own = own_files(paths);
    let named = own.iter().find(|path| is_wanted(&stem(path)) || is_wanted(&file_name(path)));
    let titled = || own.iter().filter(|path| is_wanted(&title_of(path)));
    let playable = || titled().find(|path| read(path).is_ok());
    let found = named.or_else(playable).or_else(|| titled().next()).cloned().map(LevelSource::File);
    found
        .or(built_in.map(LevelSource::BuiltIn))
        .context("there is no such level or file; `snake levels` lists the levels")
}

/// The level that [`locate`] finds.
pub fn find(name: &str, paths: &Paths) -> Result<Level> {
    match locate(name, paths)? {
        LevelSource::BuiltIn(level) => Ok(level),
        LevelSource::File(path) => read(&path),
    }
}

/// A name under which [`find`] gives the same level from any folder: its title if that will do,
/// and otherwise its whole path.
pub fn lasting_name(name: &str, paths: &Paths) -> String {
    let path = match locate(name, paths) {
        Ok(LevelSource::BuiltIn(level)) => return level.name().to_owned(),
        Ok(LevelSource::File(path)) => path,
        Err(_) => return name.to_owned(),
    };
    // Only the player's own files are read for a title: another may be a pipe, which reads once.
    if let Some(title) = own_files(paths).contains(&path).then(|| title_of(&path))
        && matches!(locate(&title, paths), Ok(LevelSource::File(found)) if found == path)
    {
        return title;
    }
    let whole = std::path::absolute(path).ok();
    whole.as_deref().and_then(Path::to_str).unwrap_or(name).to_owned()
}

/// The name by which [`find`] knows a level. Two levels may share a title, so the player's own go
/// by their file names.
pub fn name_of(level: &Level, paths: &Paths) -> Option<String> {
    if matches!(locate(level.name(), paths), Ok(LevelSource::BuiltIn(built_in)) if built_in == *level)
    {
        return Some(level.name().to_owned());
    }
    let holds_it = |file: &&PathBuf| {
        title_of(file) == level.name() && read(file).is_ok_and(|own| own == *level)
    };
    let files = own_files(paths);
    files.iter().find(holds_it).map(|path| key(path, &files))
}

/// The editor's way to the disk.
impl LevelFiles for Paths {
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        if_present(read_bytes(path, Level::MAX_BYTES)).map_err(naming(path))
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        write_from_afar(path, bytes, self.data("").ok().as_deref()).map_err(naming(path))
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        fs::remove_file(path).map_err(naming(path))
    }

    fn place(&self, path: &Path) -> String {
        self.in_words(path)
    }

    fn create(&mut self, title: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let folder = self.levels()?;
        make_folders(&folder).map_err(naming(&folder))?;
        let path = claim(&folder, &file_stem(title), "nsnake").map_err(naming(&folder))?;
        self.write(&path, bytes).inspect_err(|_| drop(fs::remove_file(&path)))?;
        Ok(path)
    }
}

fn naming(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}
