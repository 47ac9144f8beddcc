//! A child process, together with whatever it starts.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::Mutex;

use super::system::{self, Guard};
use crate::lock;

/// A bot's processes. They end when this is dropped, and also when the game is killed.
pub struct Processes(Mutex<Members>);

struct Members {
    bot: Child,
    guard: Option<Guard>,
}

impl Processes {
    pub fn start(words: &[String]) -> io::Result<Self> {
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = system::command(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // Python holds back what it prints to a pipe, which would make every answer late.
        command.env("PYTHONUNBUFFERED", "1");
        let (bot, guard) = system::spawn(command)?;
        Ok(Self(Mutex::new(Members { bot, guard: Some(guard) })))
    }

    /// `None` once they have been taken.
    pub fn take_pipes(&self) -> Option<(ChildStdin, ChildStdout, ChildStderr)> {
        let bot = &mut lock(&self.0).bot;
        Some((bot.stdin.take()?, bot.stdout.take()?, bot.stderr.take()?))
    }

    /// How the bot ended, if it has. Whatever it left running is then ended too.
    pub fn status(&self) -> Option<ExitStatus> {
        let status = lock(&self.0).bot.try_wait().ok().flatten();
        status.inspect(|_| self.kill())
    }

    pub fn kill(&self) {
        let Members { bot, guard } = &mut *lock(&self.0);
        *guard = None;
        if bot.kill().is_ok() {
            let _ = bot.wait();
        }
    }
}

impl Drop for Processes {
    fn drop(&mut self) {
        self.kill();
    }
}
