//! Windows.
#![allow(unsafe_code, reason = "these are calls into the system")]

use std::sync::{Arc, OnceLock};
use std::{io, thread};

use snake_core::Event;
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetSystemMetrics, SM_CXFULLSCREEN, SM_CYFULLSCREEN,
};
use windows_sys::core::BOOL;

use crate::Extent;
use crate::paint::Viewport;
use crate::window::polled::PolledPane;
use crate::window::screen::Screen;
use crate::window::{Mailbox, Pane, pane};

static MAILBOX: OnceLock<Arc<Mailbox>> = OnceLock::new();

/// # Safety
/// None is needed on this system.
pub(in crate::window) unsafe fn open(
    fit: impl Fn(Screen) -> Viewport,
) -> io::Result<(Box<dyn Pane>, Viewport)> {
    // SAFETY: it takes and gives plain numbers.
    let side =
        |metric| usize::try_from(unsafe { GetSystemMetrics(metric) }).ok().filter(|&it| it > 0);
    let room = side(SM_CXFULLSCREEN).zip(side(SM_CYFULLSCREEN));
    let viewport =
        fit(Screen { room: room.map(|(width, height)| Extent { width, height }), density: None });
    Ok((Box::new(PolledPane::new(pane::create(viewport.extent)?)), viewport))
}

pub(in crate::window) fn has_focus(window: &mut minifb::Window) -> bool {
    window.is_active()
}

/// Ctrl-C, and the closing of the console.
pub(in crate::window) fn catch_endings(mailbox: &Arc<Mailbox>) -> io::Result<()> {
    MAILBOX.get_or_init(|| Arc::clone(mailbox));
    // SAFETY: the handler lives as long as the program.
    match unsafe { SetConsoleCtrlHandler(Some(close), 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// Windows ends the process when this returns, so it waits for the game to save and exit.
extern "system" fn close(_cause: u32) -> BOOL {
    MAILBOX.wait().post(Event::Close);
    loop {
        thread::park();
    }
}
