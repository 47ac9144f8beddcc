//! Where a bot's stderr goes.

use std::fs::{File, TryLockError};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use crate::disk::make_folders;

/// At this size a log starts again, so that it keeps the latest and cannot fill the disk.
const LIMIT: u64 = 8 << 20;

#[derive(Default)]
pub struct Log {
    file: Option<File>,
    _lock: Option<File>,
    notice: String,
}

impl Log {
    /// An empty log in this folder. A bot plays all the same if there is no place for one.
    pub fn create(folder: io::Result<PathBuf>) -> Self {
        let missing = |cause| Self { notice: format!("has no log: {cause}"), ..Self::default() };
        folder.and_then(|folder| claim(&folder)).unwrap_or_else(missing)
    }

    /// Where the log is, or why there is none, worded to follow the bot's name.
    pub fn notice(&self) -> &str {
        &self.notice
    }

    pub(super) fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let Some(mut file) = self.file.as_ref() else { return Ok(()) };
        if file.stream_position()? >= LIMIT {
            file.set_len(0)?;
            file.rewind()?;
        }
        file.write_all(bytes)
    }
}

/// Empties the first log that no running game holds.
fn claim(folder: &Path) -> io::Result<Log> {
    make_folders(folder)?;
    let mut number = 0_u32;
    loop {
        number += 1;
        let path = folder.join(format!("bot-{number}.log"));
        // On Windows a lock on the log itself would keep the player from reading it.
        let lock = File::create(folder.join(format!(".bot-{number}.lock")))?;
        if !matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            let notice = format!("logs to {}", path.display());
            return Ok(Log { file: Some(File::create(&path)?), _lock: Some(lock), notice });
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_log_keeps_the_latest_within_its_limit() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("bot-1.log");
        let log = Log::create(Ok(folder.path().into()));
        for bytes in [&vec![b'.'; LIMIT as usize][..], b"the ", b"end"] {
            log.write(bytes).unwrap();
        }
        assert_eq!(fs::read_to_string(path).unwrap(), "the end");
    }

    #[test]
    fn a_log_that_is_in_use_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let first = Log::create(Ok(folder.path().into()));
        first.write(b"kept").unwrap();
        assert!(Log::create(Ok(folder.path().into())).notice().ends_with("bot-2.log"));
        assert_eq!(fs::read_to_string(folder.path().join("bot-1.log")).unwrap(), "kept");
    }
}
