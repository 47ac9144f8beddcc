//! Linux and the BSDs: X11 where there is one, and otherwise Wayland.

use std::sync::Arc;
use std::{env, io};

use crate::paint::Viewport;
use crate::window::polled::PolledPane;
use crate::window::screen::Screen;
use crate::window::{Mailbox, Pane, pane, x11};

/// # Safety
/// No other thread may be using the environment.
#[allow(unsafe_code, reason = "minifb can be steered only through the environment")]
pub(in crate::window) unsafe fn open(
    fit: impl Fn(Screen) -> Viewport,
) -> io::Result<(Box<dyn Pane>, Viewport)> {
    let named = |name| env::var_os(name).filter(|value| !value.is_empty());
    let (display, wayland) = (named("DISPLAY"), named("WAYLAND_DISPLAY"));
    if display.is_none() && wayland.is_none() {
        return Err(io::Error::other("neither DISPLAY nor WAYLAND_DISPLAY is set"));
    }
    // minifb segfaults if this names an input method that is not running.
    // SAFETY: the caller's promise.
    unsafe { env::set_var("XMODIFIERS", "@im=none") };
    // GNOME and Weston leave a Wayland window without a title bar, but give one through XWayland.
    // minifb tries Wayland first, so that is hidden for one attempt.
    if display.is_some() {
        // SAFETY: as above.
        unsafe { env::remove_var("WAYLAND_DISPLAY") };
        let attempt = x11::open(&fit);
        let Some(wayland) = wayland else { return attempt };
        // SAFETY: as above; an X11 window starts no thread.
        unsafe { env::set_var("WAYLAND_DISPLAY", wayland) };
        if attempt.is_ok() {
            return attempt;
        }
    }
    // The compositor scales the window, and does not say how large the screen is.
    let viewport = fit(Screen::default());
    Ok((Box::new(PolledPane::new(pane::create(viewport.extent)?)), viewport))
}

pub(in crate::window) fn has_focus(window: &mut minifb::Window) -> bool {
    window.is_active()
}

pub(in crate::window) fn catch_endings(mailbox: &Arc<Mailbox>) -> io::Result<()> {
    super::signals::catch(mailbox)
}
