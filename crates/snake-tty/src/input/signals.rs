//! What Unix tells a terminal program besides keys.

use std::sync::mpsc::Sender;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::Message;

pub(super) fn listen(sender: &Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT])?;
    let (on_signal, on_hang_up) = (sender.clone(), sender.clone());
    thread::Builder::new().spawn(move || {
        signals.forever().try_for_each(|signal| {
            on_signal.send(match signal {
                SIGTSTP => Message::Stop,
                SIGCONT => Message::Continued,
                _ => Message::End,
            })
        })
    })?;
    // SIGHUP comes only from a controlling terminal, and only if the shell passes it on.
    thread::Builder::new().spawn(move || hangs_up().then(|| on_hang_up.send(Message::End)))?;
    Ok(())
}

/// Blocks until the terminal is closed; false if this system cannot tell.
fn hangs_up() -> bool {
    let terminal = io::stdin();
    let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
    let polled = rustix::io::retry_on_intr(|| poll(&mut watched, None));
    polled.is_ok() && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

/// Does what Ctrl-Z would outside raw mode: stops the whole job, so that a script which
/// started the game also gives the shell its prompt back.
pub(super) fn stop_job(sender: &Sender<Message>) -> io::Result<()> {
    if getsid(None) == Ok(getpgrp()) {
        // No shell is there to continue it, as under `ssh -t host snake`, so it only pauses.
        sender.send(Message::Continued).map_err(io::Error::other)
    } else if tcgetpgrp(io::stdin()) == Ok(getpgrp()) {
        Ok(kill_current_process_group(Signal::TSTP)?)
    } else {
        sender.send(Message::Stop).map_err(io::Error::other)
    }
}
