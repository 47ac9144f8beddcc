//! Writing to a terminal that may have stopped reading, as over a stalled SSH link.

use std::io::{self, Write};
use std::time::{Duration, Instant};

/// What the terminal has yet to take.
#[derive(Debug, Default)]
pub(crate) struct Outbox {
    unsent: Vec<u8>,
    /// When the terminal last took something, or had nothing to take.
    moved_at: Option<Instant>,
}

impl Outbox {
    pub(crate) fn push(&mut self, text: &str) {
        self.unsent.extend(text.bytes());
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.unsent.is_empty()
    }

    /// How long the terminal has taken nothing of what is waiting.
    pub(crate) fn stalled_for(&self) -> Duration {
        self.moved_at.map_or(Duration::ZERO, |at| at.elapsed())
    }

    /// Sends as much as the terminal takes without waiting.
    pub(crate) fn send(&mut self) -> io::Result<()> {
        while !self.is_empty() {
            match write_now(&self.unsent) {
                Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
                Ok(count) => {
                    self.unsent.drain(..count);
                    self.moved_at = None;
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    self.moved_at.get_or_insert_with(Instant::now);
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Sends all of it, however long that takes.
    pub(crate) fn flush(&mut self) -> io::Result<()> {
        let (unsent, mut out) = (std::mem::take(self).unsent, io::stdout().lock());
        out.write_all(&unsent)?;
        out.flush()
    }
}

/// The shell shares the descriptor's flags, so they are changed for the one call only.
#[cfg(unix)]
fn write_now(bytes: &[u8]) -> io::Result<usize> {
    use rustix::io::{ioctl_fionbio, write};

    // Locked, so that no other thread writes meanwhile.
    let out = io::stdout().lock();
    ioctl_fionbio(&out, true)?;
    let written = write(&out, bytes);
    ioctl_fionbio(&out, false)?;
    Ok(written?)
}

/// A console has no write that gives up.
#[cfg(not(unix))]
fn write_now(bytes: &[u8]) -> io::Result<usize> {
    let mut out = io::stdout().lock();
    out.write_all(bytes).and_then(|()| out.flush()).map(|()| bytes.len())
}
