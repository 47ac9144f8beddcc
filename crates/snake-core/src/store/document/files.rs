//! Saving, without overwriting what the player has not seen.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

/// Where the editor saves levels.
pub trait LevelFiles {
    /// What a file holds now, or `None` if there is no such file.
    ///
    /// # Errors
    /// If it is there and cannot be read.
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a file, wholly or not at all.
    ///
    /// # Errors
    /// If it cannot be written.
    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Makes a file among the player's levels that replaces no other, and says where. `title`
    /// is whatever the player typed.
    ///
    /// # Errors
    /// If it cannot be written.
    fn create(&mut self, title: &str, bytes: &[u8]) -> io::Result<PathBuf>;

    /// Removes a file, of which the game has kept a copy.
    ///
    /// # Errors
    /// If it cannot be removed.
    fn remove(&mut self, _path: &Path) -> io::Result<()> {
        Err(io::Error::new(io::ErrorKind::Unsupported, "this program removes no level files"))
    }

    /// What to tell the player who looks for this file or folder.
    fn place(&self, path: &Path) -> String {
        path.display().to_string()
    }
}

/// A name for a level's file: only the letters and digits of its title, so that it cannot lead
/// out of a folder.
pub fn file_stem(title: &str) -> String {
    let title = title.to_lowercase();
    let words: Vec<&str> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "level".to_owned() } else { words.join("-") }
}

/// Tells whether a file still holds what it did.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Checksum(u32);

impl Checksum {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        Self(crc32fast::hash(bytes))
    }
}

/// The file that a level belongs in.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LevelPath {
    pub(crate) path: PathBuf,
    /// What it held when it was last opened or saved, if it was there.
    pub(crate) seen: Option<Checksum>,
}

/// How to save a level that has a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Saving {
    Usual,
    /// Even if the file has changed on disk.
    Overwrite,
    AsNewLevel,
}

/// A save that the editor asks for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Save {
    pub(crate) saving: Saving,
    pub(crate) file: Option<LevelPath>,
    /// What a new file is named after.
    pub(crate) title: String,
    pub(crate) bytes: Vec<u8>,
}

/// How a save went.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Saved {
    /// The file that was written, and its folder in words for the player.
    Written(LevelPath, String),
    /// Something else has changed the file, so it was left alone.
    ChangedOnDisk,
    Failed(String),
}

impl Save {
    pub(crate) fn carry_out(self, files: Option<&mut dyn LevelFiles>) -> Saved {
        let Some(files) = files else {
            return Saved::Failed(say!("editor-no-files"));
        };
        self.write(files).unwrap_or_else(|cause| Saved::Failed(cause.to_string()))
    }

    fn write(self, files: &mut dyn LevelFiles) -> io::Result<Saved> {
        let Self { saving, file, title, bytes } = self;
        let written = |path: PathBuf, files: &dyn LevelFiles| {
            let folder = files.place(path.parent().unwrap_or(&path));
            Ok(Saved::Written(LevelPath { path, seen: Some(Checksum::of(&bytes)) }, folder))
        };
        let path = match (file, saving) {
            (None, _) | (_, Saving::AsNewLevel) => {
                return written(files.create(&title, &bytes)?, files);
            }
            (Some(LevelPath { path, seen }), Saving::Usual) => match files.read(&path)? {
                Some(now) if now == bytes => return written(path, files),
                Some(now) if !now.is_empty() && Some(Checksum::of(&now)) != seen => {
                    return Ok(Saved::ChangedOnDisk);
                }
                _ => path,
            },
            (Some(file), Saving::Overwrite) => file.path,
        };
        files.write(&path, &bytes)?;
        written(path, files)
    }
}
