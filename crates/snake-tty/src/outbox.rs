//! Writing to a terminal that may have stopped reading, as over a stalled SSH link.

use std::io::{self, StdoutLock, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Whether the terminal has only a part of a frame. It changes under the lock of standard output.
static IS_MID_FRAME: AtomicBool = AtomicBool::new(false);

/// Runs what another thread has to write, unless that might split a code or a character.
#[cfg(unix)]
pub(crate) fn between_frames<T>(write: impl FnOnce() -> T) -> Option<T> {
    let _out = io::stdout().lock();
    (!IS_MID_FRAME.load(Ordering::SeqCst)).then(write)
}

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
            let mut out = io::stdout().lock();
            match write_now(&mut out, &self.unsent) {
                Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
                Ok(count) => {
                    self.unsent.drain(..count);
                    self.moved_at = None;
                    IS_MID_FRAME.store(!self.is_empty(), Ordering::SeqCst);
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
        IS_MID_FRAME.store(false, Ordering::SeqCst);
        out.write_all(&unsent)?;
        out.flush()
    }
}

/// The shell shares the descriptor's flags, so they are changed for the one call only.
#[cfg(unix)]
fn write_now(out: &mut StdoutLock<'_>, bytes: &[u8]) -> io::Result<usize> {
    use rustix::io::{ioctl_fionbio, write};

    ioctl_fionbio(&out, true)?;
    let written = write(&out, bytes);
    ioctl_fionbio(&out, false)?;
    Ok(written?)
}

/// A console has no write that gives up.
#[cfg(not(unix))]
fn write_now(out: &mut StdoutLock<'_>, bytes: &[u8]) -> io::Result<usize> {
    out.write_all(bytes).and_then(|()| out.flush()).map(|()| bytes.len())
}
