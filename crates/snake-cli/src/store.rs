//! The core's `Store`, as files in the player's folders.

use std::any::Any;
use std::cell::Cell;
use std::fs::{self, File, TryLockError};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{io, thread};

use snake_core::game::Level;
use snake_core::replay::Replay;
use snake_core::store::{Choice, Record, Store};

use crate::config;
use crate::disk::{Paths, if_present, levels, read_text, write_own, write_text};

/// Another game holds the lock for milliseconds, unless it has been stopped.
const LOCK_PATIENCE: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub struct FileStore {
    paths: Paths,
    /// Where `--record` wants each game.
    recording: Option<PathBuf>,
    /// How long to wait for the lock. Once that has failed, the player is not kept waiting again.
    patience: Cell<Duration>,
}

impl FileStore {
    pub fn new(paths: Paths, recording: Option<PathBuf>) -> Self {
        Self { paths, recording, patience: Cell::new(LOCK_PATIENCE) }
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
        let began = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Box::new(file)),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) if began.elapsed() < self.patience.get() => {
                    thread::sleep(Duration::from_millis(2))
                }
                Err(TryLockError::WouldBlock) => {
                    self.patience.take();
                    return Err(io::Error::other("another snake is stuck holding it"));
                }
            }
        }
    }

    fn locate(&self, record: Record) -> String {
        self.path(record).map_or_else(|_| record.file_name(), |path| path.display().to_string())
    }

    fn remember(&mut self, choices: &[Choice]) -> io::Result<()> {
        let path = self.paths.settings()?;
        let named = |choice: &Choice| match choice {
            Choice::Setting { name, value } => Some((name.clone(), value.clone())),
            Choice::Level(level) => {
                Some(("level".to_owned(), levels::name_of(level, &self.paths)?))
            }
            _ => None,
        };
        let choices: Vec<_> = choices.iter().filter_map(named).collect();
        // The settings may be writable where the data folder, and so the lock, is not.
        let _others_wait = self.lock().ok();
        config::remember(&path, &choices)
            .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
    }

    fn levels(&self) -> Vec<Result<Level, String>> {
        let files = levels::own_files(&self.paths);
        files.iter().map(|file| levels::read(file).map_err(|cause| format!("{cause:#}"))).collect()
    }

    fn export(&mut self, replay: &Replay) -> io::Result<()> {
        // Opening the game and leaving again must not cost an earlier recording.
        let is_wanted = |path: &&PathBuf| {
            replay.result().ticks > 0 || !path.metadata().is_ok_and(|old| old.len() > 0)
        };
        self.recording
            .iter()
            .filter(is_wanted)
            .try_for_each(|path| write_text(path, &replay.to_string()))
    }
}
