//! The console that Windows opens for a program that is started by a double click.

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// Closes the console, unless a shell or another program shares it.
#[allow(unsafe_code, reason = "calls into the system")]
pub fn close_if_alone() {
    // SAFETY: the list has room for the one id that it is said to.
    unsafe {
        if GetConsoleProcessList(&mut 0, 1) == 1 {
            FreeConsole();
        }
    }
}
