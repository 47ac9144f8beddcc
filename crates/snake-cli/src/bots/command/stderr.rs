//! Copying a bot's stderr to its log, under the turn on which it was written.

use std::fmt;
use std::io::{self, ErrorKind, Read};
use std::process::ChildStderr;
use std::sync::{Arc, Mutex};

use super::Log;
use crate::lock;

/// The most that is quoted of a bot's last line.
const QUOTE: usize = 200;
/// What a pipe usually holds.
const CHUNK: usize = 64 << 10;

pub struct BotStderr {
    reader: Mutex<Reader>,
    /// The same pipe, to wait on without the lock.
    #[cfg(unix)]
    watched: std::os::fd::OwnedFd,
    /// What goes into the log before the bot's next words. A silent turn leaves no trace.
    heading: Mutex<Option<String>>,
    log: Arc<Log>,
}

struct Reader {
    pipe: ChildStderr,
    buffer: Vec<u8>,
    /// The end of what has been read.
    tail: Vec<u8>,
}

impl BotStderr {
    pub fn new(pipe: ChildStderr, log: Arc<Log>) -> io::Result<Self> {
        #[cfg(unix)]
        rustix::io::ioctl_fionbio(&pipe, true)?;
        Ok(Self {
            #[cfg(unix)]
            watched: std::os::fd::AsFd::as_fd(&pipe).try_clone_to_owned()?,
            reader: Mutex::new(Reader { pipe, buffer: vec![0; CHUNK], tail: Vec::new() }),
            heading: Mutex::default(),
            log,
        })
    }

    /// Whatever the bot writes from now on belongs to this turn.
    pub fn mark(&self, place: fmt::Arguments<'_>) {
        // Only on Unix can the pipe be read without blocking. Elsewhere a turn's last output may be
        // logged under the next turn.
        if cfg!(unix) {
            self.copy_some();
        }
        *lock(&self.heading) = Some(format!("--- {place} ---\n"));
    }

    /// Returns the last line that is not blank.
    pub fn copy_to_end(&self) -> String {
        while self.copy_some() {
            #[cfg(unix)]
            {
                use rustix::event::{PollFd, PollFlags, poll};
                let _ = poll(&mut [PollFd::new(&self.watched, PollFlags::IN)], None);
            }
        }
        let tail = String::from_utf8_lossy(&lock(&self.reader).tail).into_owned();
        tail.trim_end().lines().last().unwrap_or_default().trim().chars().take(QUOTE).collect()
    }

    /// Returns whether more may come.
    fn copy_some(&self) -> bool {
        let Reader { pipe, buffer, tail } = &mut *lock(&self.reader);
        let bytes = match pipe.read(buffer) {
            Ok(0) => return false,
            Ok(count) => &buffer[..count],
            Err(cause) => {
                return matches!(cause.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted);
            }
        };
        let heading = lock(&self.heading).take().unwrap_or_default();
        let needs_break = !heading.is_empty() && tail.last().is_some_and(|&last| last != b'\n');
        let line_break = if needs_break { "\n" } else { "" };
        // A full disk must not stop the bot.
        let _ = self.log.write(&[line_break.as_bytes(), heading.as_bytes(), bytes].concat());
        tail.extend_from_slice(bytes);
        tail.drain(..tail.len().saturating_sub(8 * QUOTE));
        true
    }
}
