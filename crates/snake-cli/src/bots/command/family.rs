//! A child process, together with whatever it starts.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A bot's processes. They end when this is dropped and, on Unix, also when the game is killed.
pub struct Family(Mutex<Members>);

struct Members {
    bot: Child,
    guard: Option<Child>,
}

pub struct Pipes {
    pub stdin: ChildStdin,
    pub stdout: ChildStdout,
    pub stderr: ChildStderr,
}

impl Family {
    pub fn start(words: &[String]) -> io::Result<(Self, Pipes)> {
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // Python holds back what it prints to a pipe, which would make every answer late.
        command.env("PYTHONUNBUFFERED", "1");
        let mut guard = guard(&mut command)?;
        let mut bot = command.spawn().inspect_err(|_| dismiss(&mut guard))?;
        let pipes = (bot.stdin.take(), bot.stdout.take(), bot.stderr.take());
        let family = Self(Mutex::new(Members { bot, guard }));
        match pipes {
            (Some(stdin), Some(stdout), Some(stderr)) => {
                Ok((family, Pipes { stdin, stdout, stderr }))
            }
            _ => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }

    /// How the bot ended, if it has.
    pub fn status(&self) -> Option<ExitStatus> {
        self.members().bot.try_wait().ok().flatten()
    }

    pub fn kill(&self) {
        let Members { bot, guard } = &mut *self.members();
        if bot.kill().is_ok() {
            let _ = bot.wait();
        }
        dismiss(guard);
    }

    fn members(&self) -> MutexGuard<'_, Members> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Starts a process that leads a new process group for `command` to join, and kills that group
/// when its input closes. The system closes it however the game ends, so even SIGKILL leaves
/// nothing behind. A group of their own also keeps Ctrl-C from the bots.
#[cfg(unix)]
fn guard(command: &mut Command) -> io::Result<Option<Child>> {
    use std::os::unix::process::CommandExt;

    let guard = Command::new("/bin/sh")
        .args(["-c", "trap '' HUP INT TERM TTIN TTOU; read -r line; kill -s KILL 0"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(0)
        .spawn()
        .map_err(|cause| io::Error::other(format!("/bin/sh is needed to watch it: {cause}")))?;
    command.process_group(guard.id().cast_signed());
    Ok(Some(guard))
}

#[cfg(not(unix))]
fn guard(_: &mut Command) -> io::Result<Option<Child>> {
    Ok(None)
}

fn dismiss(guard: &mut Option<Child>) {
    let Some(mut guard) = guard.take() else { return };
    // Its own killing is not waited for, since a bot may have stopped the whole group.
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(&guard), Signal::KILL);
    }
    let _ = guard.wait();
}
