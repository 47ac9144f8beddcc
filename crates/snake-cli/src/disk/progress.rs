//! Where Records puts a file of progress, and looks for one.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

use snake_core::store::{Progress, ProgressFiles};

use super::cause::Cause;
use super::files::claim;
use super::{Paths, make_folders, read_bytes, write_own};

impl ProgressFiles for Paths {
    fn create(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        let (folder, (stem, extension)) =
            (self.levels()?, name.rsplit_once('.').unwrap_or((name, "")));
        make_folders(&folder)?;
        let path = claim(&folder, stem, extension)?;
        write_own(&path, bytes).inspect_err(|_| drop(fs::remove_file(&path)))?;
        Ok(self.in_words(&path))
    }

    fn find(&self) -> Vec<String> {
        let entries = self.inboxes().into_iter().flat_map(fs::read_dir).flatten().flatten();
        let is_progress = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            name.starts_with(Progress::FILE_STEM) && name.ends_with(".zip")
        };
        let mut found: Vec<PathBuf> = entries.map(|it| it.path()).filter(is_progress).collect();
        found.sort_by_cached_key(|path| {
            (Reverse(path.metadata().and_then(|it| it.modified()).ok()), path.clone())
        });
        found.dedup();
        found.iter().map(|path| self.in_words(path)).collect()
    }

    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        // A file manager copies a path with quotes around it.
        let path = shellexpand::tilde(path.trim().trim_matches(['"', '\'']));
        let path = Path::new(&*path);
        // A pipe or a terminal would hold up the game.
        if !path.metadata()?.is_file() {
            return Err(Cause::NotAFile.into());
        }
        read_bytes(path, Progress::MAX_BYTES)
    }
}
