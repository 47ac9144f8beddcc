//! Writing to a bot without ever waiting for it to read.

use std::io::{self, Write};
use std::process::ChildStdin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::thread;

/// A bot's standard input. It closes when this is dropped.
pub struct BotStdin {
    pipe: Arc<Pipe>,
    queue: Sender<String>,
}

struct Pipe {
    stdin: ChildStdin,
    /// The bytes that the pipe is sure to take without blocking when it is empty.
    capacity: usize,
    /// Lines that the thread has yet to write.
    queued: AtomicUsize,
}

impl BotStdin {
    pub fn open(stdin: ChildStdin) -> io::Result<Self> {
        let capacity = pipe_size::capacity(&stdin);
        let pipe = Arc::new(Pipe { stdin, capacity, queued: AtomicUsize::new(0) });
        let (shared, (queue, lines)) = (Arc::clone(&pipe), channel::<String>());
        thread::Builder::new().spawn(move || {
            for line in lines {
                shared.write(&line);
                shared.queued.fetch_sub(1, Ordering::Release);
            }
        })?;
        Ok(Self { pipe, queue })
    }

    pub fn send(&self, line: String) {
        // Waking the thread costs as much as all the rest of a move, so a line that cannot block
        // is written from here.
        if line.len() <= self.pipe.capacity && self.has_unread() == Some(false) {
            self.pipe.write(&line);
        } else {
            self.pipe.queued.fetch_add(1, Ordering::Relaxed);
            let _ = self.queue.send(line);
        }
    }

    /// Whether the bot has yet to read something that was sent, if the system can tell.
    pub fn has_unread(&self) -> Option<bool> {
        let is_queued = self.pipe.queued.load(Ordering::Acquire) > 0;
        pipe_size::unread(&self.pipe.stdin).map(|bytes| is_queued || bytes > 0)
    }
}

impl Pipe {
    /// Ignores a failure: the reader of the bot's output notices that it has gone, and knows why.
    fn write(&self, line: &str) {
        let _ = (&self.stdin).write_all(line.as_bytes());
    }
}

#[cfg(target_os = "linux")]
mod pipe_size {
    use std::process::ChildStdin;

    pub fn capacity(pipe: &ChildStdin) -> usize {
        rustix::pipe::fcntl_getpipe_size(pipe).unwrap_or(0)
    }

    pub fn unread(pipe: &ChildStdin) -> Option<u64> {
        rustix::io::ioctl_fionread(pipe).ok()
    }
}

#[cfg(not(target_os = "linux"))]
mod pipe_size {
    use std::process::ChildStdin;

    pub fn capacity(_: &ChildStdin) -> usize {
        0
    }

    pub fn unread(_: &ChildStdin) -> Option<u64> {
        None
    }
}
