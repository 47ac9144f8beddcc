//! Reading a bot's answers, and finding out why they stopped.

use std::io::{BufRead, BufReader, Read};
use std::process::ChildStdout;
use std::sync::Weak;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use snake_core::bot::{REPLY_LIMIT, Received};

use super::processes::Processes;
use crate::bots::mailbox::MailSender;

/// Delivers each line that is not blank, and last the cause of there being no more. `log_thread`
/// ends with the bot's stderr, and gives its last line.
pub fn relay(
    stdout: ChildStdout,
    sender: &MailSender,
    processes: &Weak<Processes>,
    log_thread: JoinHandle<String>,
) {
    let mut stdout = BufReader::new(stdout);
    let cause = loop {
        // Blank lines count towards the limit, or a flood of them would never end.
        let (mut line, mut limited) = (Vec::new(), (&mut stdout).take(REPLY_LIMIT as u64 + 1));
        while limited.read_until(b'\n', &mut line).is_ok_and(|bytes| bytes > 0)
            && line.trim_ascii().is_empty()
        {
            line.clear();
        }
        if limited.limit() == 0 {
            break format!("flooded its output: a reply may have {} KiB", REPLY_LIMIT >> 10);
        } else if line.is_empty() {
            break exit_cause(processes, log_thread);
        } else if !sender.deliver(Received::Reply(line)) {
            return;
        }
    };
    sender.deliver(Received::Lost(cause));
}

/// Why the output ended. The exit and the end of stderr come a moment apart from it.
fn exit_cause(processes: &Weak<Processes>, log_thread: JoinHandle<String>) -> String {
    const MOST_MILLISECONDS: u32 = 100;
    let status = || processes.upgrade().and_then(|processes| processes.status());
    for _ in 0..MOST_MILLISECONDS {
        if log_thread.is_finished() && status().is_some() {
            break;
        }
        thread::sleep(Duration::from_millis(1));
    }
    let end = match status().map(|status| (status.code(), status)) {
        Some((Some(code), _)) => format!("exited with status {code}"),
        Some((None, status)) => format!("was ended by {status}"),
        None => "closed its output".to_owned(),
    };
    let last_line = log_thread.is_finished().then(|| log_thread.join().ok()).flatten();
    match last_line.filter(|line| !line.is_empty()) {
        Some(line) => format!("{end}: {line}"),
        None => end,
    }
}
