//! The core's `Store`, as files in the player's folders.

use std::any::Any;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use snake_core::game::Level;
use snake_core::replay::Replay;
use snake_core::store::{Record, Store};

use super::{Paths, if_present, levels, read_text, write_own, write_text};
use crate::config;

#[derive(Debug)]
pub struct FileStore {
    paths: Paths,
    /// Where `--record` wants each game.
    recording: Option<PathBuf>,
}

impl FileStore {
    pub fn new(paths: Paths, recording: Option<PathBuf>) -> Self {
        Self { paths, recording }
    }

    fn path(&self, record: Record) -> io::Result<PathBuf> {
        self.paths.data(&record.file_name())
    }
}

impl Store for FileStore {
    fn read(&self, record: Record) -> io::Result<Option<String>> {
        if_present(read_text(&self.path(record)?, Replay::MAX_BYTES))
    }

    fn write(&mut self, record: Record, text: &str) -> io::Result<()> {
        write_own(&self.path(record)?, text)
    }

    fn remove(&mut self, record: Record) -> io::Result<()> {
        if_present(fs::remove_file(self.path(record)?)).map(drop)
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(self.paths.data("")?)?;
        // A file of its own, because the others are replaced, and a lock would stay with the old one.
        let file = File::create(self.paths.data("lock")?)?;
        file.lock()?;
        Ok(Box::new(file))
    }

    fn locate(&self, record: Record) -> String {
        self.path(record).map_or_else(|_| record.file_name(), |path| path.display().to_string())
    }

    fn remember(&mut self, choices: &[(String, Option<String>)]) -> io::Result<()> {
        let path = self.paths.settings()?;
        // The settings may be writable where the data folder, and so the lock, is not.
        let _others_wait = self.lock().ok();
        config::remember(&path, choices)
            .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
    }

    fn levels(&self) -> Vec<Result<Level, String>> {
        let files = levels::own_files(&self.paths);
        files.iter().map(|file| levels::read(file).map_err(|cause| format!("{cause:#}"))).collect()
    }

    fn export(&mut self, replay: &Replay) -> io::Result<()> {
        self.recording.as_ref().map_or(Ok(()), |path| write_text(path, &replay.to_string()))
    }
}
