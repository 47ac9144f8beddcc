//! What Unix tells a terminal program besides keys.

use std::ffi::c_int;
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, ptr, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{Action, QueueSelector, isatty, tcflow, tcflush, tcgetpgrp};
use signal_hook::consts::{
    SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGTTOU, SIGWINCH,
};
use signal_hook::iterator::Signals;
use snake_core::Event;

use super::Message;

const ENDINGS: [c_int; 4] = [SIGTERM, SIGHUP, SIGINT, SIGQUIT];
/// How long an ending game waits for a terminal that takes no output, and how many times.
const STALL: Duration = Duration::from_millis(250);
const STALLS: usize = 40;
/// How much later than SIGCONT the signal of a `kill %1` may be noticed.
const KILL_DELAY: Duration = Duration::from_millis(50);
/// How long the watcher for a hang-up leaves a key to the thread that reads it.
const READING_TIME: Duration = Duration::from_millis(100);

pub(super) fn listen(sender: &Sender<Message>) -> io::Result<()> {
    // What the parent had ignored, as `nohup` does, stays ignored.
    let wanted = ENDINGS.into_iter().chain([SIGTSTP]).filter(|&signal| !is_ignored(signal));
    let signals = Signals::new(wanted.chain([SIGCONT, SIGWINCH]))?;
    let (on_signal, on_hang_up) = (sender.clone(), sender.clone());
    thread::Builder::new().spawn(move || pass_on(signals, &on_signal))?;
    // SIGHUP comes only from a controlling terminal, and only if the shell passes it on.
    thread::Builder::new().spawn(move || hangs_up().then(|| on_hang_up.send(Message::End)))?;
    Ok(())
}

fn pass_on(mut signals: Signals, sender: &Sender<Message>) -> Option<()> {
    loop {
        let mut caught: Vec<c_int> = signals.wait().collect();
        if caught.contains(&SIGCONT) && is_in_background() {
            thread::sleep(KILL_DELAY);
            caught.extend(signals.pending());
        }
        if caught.iter().any(|signal| ENDINGS.contains(signal)) {
            // In the background, touching the terminal would stop the process again.
            [SIGTTIN, SIGTTOU].into_iter().for_each(ignore);
            sender.send(Message::End).ok()?;
            unblock_output();
            continue;
        }
        for signal in caught {
            let message = match signal {
                SIGWINCH => Message::Event(Event::Resize),
                // After `bg` there is still no screen to play on.
                SIGCONT if !is_in_background() => Message::Continued,
                _ => Message::Stop,
            };
            sender.send(message).ok()?;
        }
    }
}

/// For a while, throws away output that the terminal will not take, so that no write can keep
/// the game from saving and ending.
fn unblock_output() {
    let screen = io::stdout();
    for _ in 0..STALLS {
        thread::sleep(STALL);
        let mut watched = [PollFd::new(&screen, PollFlags::OUT)];
        if poll(&mut watched, Some(&Timespec::default())) == Ok(0) {
            let _ = tcflush(&screen, QueueSelector::OFlush);
            // A blocked write notices the room only when output is started afresh.
            let _ = tcflow(&screen, Action::OOff).and_then(|()| tcflow(&screen, Action::OOn));
        }
    }
}

#[allow(unsafe_code, reason = "no safe call reads how a signal is handled")]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and without a new action nothing is changed.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[allow(unsafe_code, reason = "no safe call ignores a signal")]
fn ignore(signal: c_int) {
    // SAFETY: no handler is installed, so no code runs in one.
    unsafe { libc::signal(signal, libc::SIG_IGN) };
}

fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Blocks until the terminal is closed; false if this system cannot tell.
fn hangs_up() -> bool {
    let terminal = io::stdin();
    loop {
        // macOS reports a hang-up only to a poll for input, so every key ends the poll too.
        let mut watched = [PollFd::new(&terminal, PollFlags::IN)];
        if rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_err() {
            return false;
        }
        let found = watched[0].revents();
        if found.intersects(PollFlags::HUP | PollFlags::ERR) {
            return true;
        } else if found.contains(PollFlags::NVAL) {
            // macOS says this of a terminal that it has revoked, and of a living /dev/tty too.
            return !isatty(&terminal);
        }
        thread::sleep(READING_TIME);
    }
}

/// Does what Ctrl-Z would outside raw mode: stops the whole job, so that a script which
/// started the game also gives the shell its prompt back.
pub(super) fn stop_job(sender: &Sender<Message>) -> io::Result<()> {
    if getsid(None) == Ok(getpgrp()) || is_ignored(SIGTSTP) {
        // No shell could continue the job, as under `ssh -t host snake`, so the game only pauses.
        sender.send(Message::Continued).map_err(io::Error::other)
    } else if tcgetpgrp(io::stdin()) == Ok(getpgrp()) {
        Ok(kill_current_process_group(Signal::TSTP)?)
    } else {
        sender.send(Message::Stop).map_err(io::Error::other)
    }
}
