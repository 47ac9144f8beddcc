//! The core's `Store`, as files in the player's folders.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{io, thread};

use snake_core::game::Level;
use snake_core::replay::Replay;
use snake_core::store::{Choice, Document, LevelFile, LevelFiles, ProgressFiles, Record, Store};

use crate::config;
use crate::disk::{Paths, if_present, levels, make_folders, read_text, write_own, write_text};

/// The longest wait for the lock.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
/// Another game holds the lock for less than this, unless that game has been stopped.
const TURN: Duration = Duration::from_millis(200);

/// A lock that the system takes back however the program ends.
struct Claim {
    path: PathBuf,
    _file: File,
}

impl Drop for Claim {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

pub struct FileStore {
    paths: Paths,
    /// Where `--record` wants each game.
    recording: Option<PathBuf>,
}

impl FileStore {
    pub fn new(paths: Paths, recording: Option<PathBuf>) -> Self {
        Self { paths, recording }
    }

    pub fn paths(&self) -> &Paths {
        &self.paths
    }

    /// Waits for the lock for as long as it is changing hands, or held for less than `turn`.
    fn take_lock(&self, turn: Duration) -> io::Result<Box<dyn Any>> {
        make_folders(&self.paths.data("")?)?;
        // A file of its own, because the others are replaced, and a lock would stay with the old one.
        let file = File::options().create(true).append(true).open(self.paths.data("lock")?)?;
        let began = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => {
                    // The file's time tells waiting games when the lock last changed hands.
                    let _ = file.set_modified(SystemTime::now());
                    return Ok(Box::new(file));
                }
                Err(TryLockError::WouldBlock) if began.elapsed() < LOCK_PATIENCE => {
                    thread::sleep(Duration::from_millis(2));
                    if !file.metadata()?.modified()?.elapsed().is_ok_and(|held| held < turn) {
                        return Err(io::ErrorKind::WouldBlock.into());
                    }
                }
                Err(error) => return Err(error.into()),
            }
        }
    }

    fn path(&self, record: Record) -> io::Result<PathBuf> {
        self.paths.data(&record.file_name())
    }
}

fn open_level<T>(file: &LevelFile, open: fn(&Path) -> anyhow::Result<T>) -> Result<T, String> {
    open(file.path.as_deref().unwrap_or(file.key.as_ref())).map_err(|cause| format!("{cause:#}"))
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
        self.take_lock(Duration::MAX)
    }

    fn try_lock(&self) -> io::Result<Box<dyn Any>> {
        self.take_lock(TURN)
    }

    fn claim_draft(&self, owner: u32) -> io::Result<Box<dyn Any>> {
        make_folders(&self.paths.data("")?)?;
        let path = self.paths.data(&format!("draft-{owner:x}.lock"))?;
        let file = File::options().create(true).append(true).open(&path)?;
        file.try_lock()?;
        Ok(Box::new(Claim { path, _file: file }))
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
        config::remember(&path, &choices)
            .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
    }

    fn level_list(&self) -> Vec<LevelFile> {
        levels::own_titles(&self.paths)
    }

    fn level(&self, file: &LevelFile) -> Result<Level, String> {
        open_level(file, levels::read)
    }

    fn level_to_edit(&self, file: &LevelFile) -> Result<Document, String> {
        open_level(file, levels::open)
    }

    fn level_files(&mut self) -> Option<&mut dyn LevelFiles> {
        Some(&mut self.paths)
    }

    fn progress_files(&self) -> Option<&dyn ProgressFiles> {
        Some(&self.paths)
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
