//! Signals, as events.

use std::ffi::c_int;
use std::sync::Arc;
use std::{io, mem, ptr, thread};

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use snake_core::Event;

use crate::window::Inbox;

pub(super) fn catch(inbox: &Arc<Inbox>) -> io::Result<()> {
    // Under `nohup` a window outlives its terminal.
    let hang_up = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGCONT].into_iter().chain(hang_up))?;
    let inbox = Arc::clone(inbox);
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            inbox.post(if signal == SIGCONT { Event::Suspend } else { Event::Close });
        }
    })?;
    Ok(())
}

#[allow(unsafe_code, reason = "no safe call reads a signal's action")]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and without a new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
