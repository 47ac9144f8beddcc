//! Starting a bot on Unix so that nothing outlives it.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

/// Waits for its input to close, and then kills a process, the group that it leads and, where
/// `/proc` lists them, its descendants and their groups. Each is stopped first, so that it starts
/// no more.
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

/// A shell that runs [`GUARD`]. The system closes its input however the game ends, so even SIGKILL
/// leaves no bot behind.
pub struct Guard(Child);

pub fn command(program: &str) -> Command {
    Command::new(program)
}

pub fn spawn(command: &mut Command) -> io::Result<(Child, Guard)> {
    // A group of its own also keeps Ctrl-C from the bot.
    let mut bot = command.process_group(0).spawn()?;
    let guard = Command::new("/bin/sh")
        .args(["-c", GUARD, "guard", &bot.id().to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(0)
        .spawn();
    match guard {
        Ok(guard) => Ok((bot, Guard(guard))),
        Err(cause) => {
            let _ = bot.kill().and_then(|()| bot.wait());
            Err(io::Error::other(format!("/bin/sh is needed to watch it: {cause}")))
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        // Waiting closes its input.
        let _ = self.0.wait();
    }
}
