//! A child process, together with whatever it starts.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard};

/// A bot's processes. They end when this is dropped and, on Unix, also when the game is killed.
pub struct Processes(Mutex<Members>);

struct Members {
    bot: Child,
    guard: Option<Child>,
}

pub struct Pipes {
    pub stdin: ChildStdin,
    pub stdout: ChildStdout,
    pub stderr: ChildStderr,
}

impl Processes {
    pub fn start(words: &[String]) -> io::Result<(Self, Pipes)> {
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // Python holds back what it prints to a pipe, which would make every answer late.
        command.env("PYTHONUNBUFFERED", "1");
        // A group of its own also keeps Ctrl-C from the bot.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut bot = command.spawn()?;
        let pipes = (bot.stdin.take(), bot.stdout.take(), bot.stderr.take());
        let id = bot.id();
        let processes = Self(Mutex::new(Members { bot, guard: None }));
        processes.members().guard = guard(id)?;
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
        // Waiting closes the guard's input.
        if let Some(mut guard) = guard.take() {
            let _ = guard.wait();
        }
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

/// Waits for its input to close, and then kills a process, the group that it leads and, where
/// `/proc` lists them, its descendants and their groups. Each is stopped first, so that it starts
/// no more.
#[cfg(unix)]
const GUARD: &str = r#"
trap '' HUP INT TERM TTIN TTOU
end() {
    kill -s STOP "$1"
    for list in /proc/"$1"/task/*/children; do
        children=
        read -r children < "$list"
        for child in $children; do end "$child"; done
    done
    kill -s KILL -- "-$1"
    kill -s KILL "$1"
}
read -r line
end "$1"
"#;

/// The system closes the guard's input however the game ends, so even SIGKILL leaves no bot behind.
#[cfg(unix)]
fn guard(bot: u32) -> io::Result<Option<Child>> {
    use std::os::unix::process::CommandExt;

    Command::new("/bin/sh")
        .args(["-c", GUARD, "guard", &bot.to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(0)
        .spawn()
        .map(Some)
        .map_err(|cause| io::Error::other(format!("/bin/sh is needed to watch it: {cause}")))
}

#[cfg(not(unix))]
fn guard(_: u32) -> io::Result<Option<Child>> {
    Ok(None)
}
