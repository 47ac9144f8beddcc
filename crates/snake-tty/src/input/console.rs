//! What Windows tells a console program besides keys.

use std::sync::mpsc::Sender;
use std::sync::{Mutex, PoisonError};
use std::{io, thread};

use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::core::BOOL;

use super::Message;

static GAME: Mutex<Option<Sender<Message>>> = Mutex::new(None);

#[allow(unsafe_code, reason = "a call into the system")]
pub(super) fn listen(sender: &Sender<Message>) -> io::Result<()> {
    *GAME.lock().unwrap_or_else(PoisonError::into_inner) = Some(sender.clone());
    // SAFETY: the handler lives as long as the program.
    match unsafe { SetConsoleCtrlHandler(Some(end), 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// Ctrl-Break, or the console is closing. Windows ends the process when this returns, so it waits
/// for the game to save and exit.
extern "system" fn end(_cause: u32) -> BOOL {
    let game = GAME.lock().unwrap_or_else(PoisonError::into_inner).clone();
    if game.is_some_and(|game| game.send(Message::End).is_ok()) {
        loop {
            thread::park();
        }
    }
    0
}
