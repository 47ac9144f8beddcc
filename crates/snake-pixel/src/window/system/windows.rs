//! Windows.
#![allow(unsafe_code, reason = "these are calls into the system")]

use std::sync::{Arc, OnceLock};
use std::{io, thread};

use snake_core::Event;
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, GetDpiForSystem, SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetSystemMetrics, SM_CXFULLSCREEN, SM_CYFULLSCREEN,
};
use windows_sys::core::BOOL;

use crate::Extent;
use crate::paint::Viewport;
use crate::window::screen::{ORDINARY_DPI, Screen};
use crate::window::win32::Win32Backend;
use crate::window::{Backend, Inbox};

static INBOX: OnceLock<Arc<Inbox>> = OnceLock::new();

/// # Safety
/// None is needed on this system.
pub(in crate::window) unsafe fn open(
    fit: impl Fn(Screen) -> Viewport,
) -> io::Result<(Box<dyn Backend>, Viewport)> {
    // SAFETY: both take and give plain numbers. Windows stretches the picture of a program that
    // does not say this.
    let dpi = unsafe {
        SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2);
        GetDpiForSystem()
    };
    // SAFETY: it takes and gives plain numbers.
    let side =
        |metric| usize::try_from(unsafe { GetSystemMetrics(metric) }).ok().filter(|&it| it > 0);
    let room = side(SM_CXFULLSCREEN).zip(side(SM_CYFULLSCREEN));
    let room = room.map(|(width, height)| Extent { width, height });
    let viewport = fit(Screen { room, density: Some(dpi as f32 / ORDINARY_DPI) });
    Ok((Box::new(Win32Backend::open(viewport.extent)?), viewport))
}

/// Ctrl-C, and the closing of the console.
pub(in crate::window) fn catch_termination(inbox: &Arc<Inbox>) -> io::Result<()> {
    INBOX.get_or_init(|| Arc::clone(inbox));
    // SAFETY: the handler lives as long as the program.
    match unsafe { SetConsoleCtrlHandler(Some(close), 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// Windows ends the process when this returns, so it waits for the game to save and exit.
extern "system" fn close(_cause: u32) -> BOOL {
    INBOX.wait().post(Event::Close);
    loop {
        thread::park();
    }
}
