//! Where a bot's stderr goes.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::PathBuf;
use std::sync::Arc;

/// At this size a log starts again, so that it keeps the latest and cannot fill the disk.
const LIMIT: u64 = 8 << 20;
/// The most that is quoted of a bot's last line.
const QUOTE: usize = 200;

#[derive(Clone, Default)]
pub struct Log {
    file: Option<Arc<File>>,
    notice: String,
}

impl Log {
    /// An empty log. A bot plays all the same if there is no place for one.
    pub fn create(path: io::Result<PathBuf>) -> Self {
        let open = |path: PathBuf| {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            Ok((File::create(&path)?, path))
        };
        match path.and_then(open) {
            Ok((file, path)) => {
                Self { file: Some(Arc::new(file)), notice: format!("logs to {}", path.display()) }
            }
            Err(cause) => Self { file: None, notice: format!("has no log: {cause}") },
        }
    }

    /// Where it is, or why there is none. It reads on from the bot's name.
    pub fn notice(&self) -> &str {
        &self.notice
    }

    /// Copies `stderr` to its end, and returns its last line that is not blank.
    pub(super) fn copy(&self, stderr: impl Read) -> String {
        let (mut stderr, mut tail) = (BufReader::new(stderr), Vec::new());
        while let Ok(bytes @ [_, ..]) = stderr.fill_buf() {
            // A full disk must not stop the bot.
            let _ = self.write(bytes);
            tail.extend_from_slice(bytes);
            tail.drain(..tail.len().saturating_sub(8 * QUOTE));
            let count = bytes.len();
            stderr.consume(count);
        }
        let tail = String::from_utf8_lossy(&tail);
        tail.trim_end().lines().last().unwrap_or_default().trim().chars().take(QUOTE).collect()
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let Some(mut file) = self.file.as_deref() else { return Ok(()) };
        if file.stream_position()? >= LIMIT {
            file.set_len(0)?;
            file.rewind()?;
        }
        file.write_all(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_keeps_the_latest_within_its_limit() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("logs/bot.log");
        let stderr = io::repeat(b'.').take(LIMIT + 100).chain(&b"\nthe end\r\n\n"[..]);
        assert_eq!(Log::create(Ok(path.clone())).copy(stderr), "the end");
        assert_eq!(fs::read_to_string(path).unwrap(), ".".repeat(100) + "\nthe end\r\n\n");
    }
}
