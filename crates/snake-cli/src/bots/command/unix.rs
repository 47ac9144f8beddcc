//! Starting a bot on Unix so that nothing outlives it.

use std::io::{self, PipeWriter, Write};
use std::os::unix::process::CommandExt;
use std::process::{self, Child, Command, Stdio};

/// Reads the id of a process, and waits for its input to close. It then kills that process, the
/// group that it leads and, where `/proc` lists them, its descendants and their groups. Each is
/// stopped first, so that it starts no more.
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
read -r bot || exit
read -r line
end "$bot"
"#;

/// A shell that runs [`GUARD`]. The system closes its input however the game ends, so even SIGKILL
/// leaves no bot behind.
pub struct Guard {
    shell: Child,
    input: Option<PipeWriter>,
}

pub fn command(program: &str) -> Command {
    Command::new(program)
}

/// The guard starts first, and the bot's process gives it its id before the bot runs. So there is
/// no moment at which the game could be killed and leave a bot unwatched.
pub fn spawn(mut command: Command) -> io::Result<(Child, Guard)> {
    let (from_game, mut to_guard) = io::pipe()?;
    let input = Some(to_guard.try_clone()?);
    let shell = Command::new("/bin/sh")
        .args(["-c", GUARD])
        .stdin(from_game)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(0)
        .spawn()
        .map_err(|cause| io::Error::other(format!("/bin/sh is needed to watch it: {cause}")))?;
    let guard = Guard { shell, input };
    #[allow(unsafe_code, reason = "only the new process knows its id in time")]
    // SAFETY: formatting a number and writing to a pipe neither allocate nor take a lock.
    unsafe {
        command.pre_exec(move || writeln!(to_guard, "{}", process::id()));
    }
    // A group of its own also keeps Ctrl-C from the bot.
    let bot = command.process_group(0).spawn();
    // The command holds a copy of the guard's input, and a guard cannot end while that is open.
    drop(command);
    Ok((bot?, guard))
}

impl Drop for Guard {
    fn drop(&mut self) {
        self.input = None;
        let _ = self.shell.wait();
    }
}
