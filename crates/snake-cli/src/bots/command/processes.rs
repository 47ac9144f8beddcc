//! A child process, together with whatever it starts.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard};

use super::system::{self, Guard};

/// A bot's processes. They end when this is dropped, and also when the game is killed.
pub struct Processes(Mutex<Members>);

struct Members {
    bot: Child,
    guard: Option<Guard>,
}

pub struct Pipes {
    pub stdin: ChildStdin,
    pub stdout: ChildStdout,
    pub stderr: ChildStderr,
}

impl Processes {
    pub fn start(words: &[String]) -> io::Result<(Self, Pipes)> {
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = system::command(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // Python holds back what it prints to a pipe, which would make every answer late.
        command.env("PYTHONUNBUFFERED", "1");
        let (mut bot, guard) = system::spawn(&mut command)?;
        let pipes = (bot.stdin.take(), bot.stdout.take(), bot.stderr.take());
        let processes = Self(Mutex::new(Members { bot, guard: Some(guard) }));
        match pipes {
            (Some(stdin), Some(stdout), Some(stderr)) => {
                Ok((processes, Pipes { stdin, stdout, stderr }))
            }
            _ => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }

    /// How the bot ended, if it has. Whatever it left running is then ended too.
    pub fn status(&self) -> Option<ExitStatus> {
        let status = self.members().bot.try_wait().ok().flatten();
        status.inspect(|_| self.kill())
    }

    pub fn kill(&self) {
        let Members { bot, guard } = &mut *self.members();
        *guard = None;
        if bot.kill().is_ok() {
            let _ = bot.wait();
        }
    }

    fn members(&self) -> MutexGuard<'_, Members> {
        crate::bots::lock(&self.0)
    }
}

impl Drop for Processes {
    fn drop(&mut self) {
        self.kill();
    }
}
