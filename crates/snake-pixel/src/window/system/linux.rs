//! Linux and the BSDs: X11 where there is one, and otherwise Wayland.

use std::sync::Arc;
use std::{env, io};

use crate::paint::Viewport;
use crate::window::polled::PolledBackend;
use crate::window::screen::Screen;
use crate::window::{Backend, Inbox, backend, x11};

/// # Safety
/// No other thread may be using the environment or the locale.
#[allow(unsafe_code, reason = "minifb can be steered only through the environment")]
pub(in crate::window) unsafe fn open(
    fit: impl Fn(Screen) -> Viewport,
) -> io::Result<(Box<dyn Backend>, Viewport)> {
    let named = |name| env::var_os(name).filter(|value| !value.is_empty());
    let (display, wayland) = (named("DISPLAY"), named("WAYLAND_DISPLAY"));
    if display.is_none() && wayland.is_none() {
        return Err(io::Error::other("neither DISPLAY nor WAYLAND_DISPLAY is set"));
    }
    // GNOME and Weston leave a Wayland window without a title bar, but give one through XWayland.
    // minifb tries Wayland first and then X11, so each is hidden while the other is tried.
    if display.is_some() {
        // SAFETY: the caller's promise.
        let attempt = unsafe {
            // minifb segfaults if this names an input method that is not running.
            env::set_var("XMODIFIERS", "@im=none");
            env::remove_var("WAYLAND_DISPLAY");
            x11::open(&fit)
        };
        let Some(wayland) = wayland else { return attempt };
        // SAFETY: as above; no thread outlives the opening of an X11 window.
        unsafe { env::set_var("WAYLAND_DISPLAY", wayland) };
        if attempt.is_ok() {
            return attempt;
        }
        // SAFETY: as above.
        unsafe { env::remove_var("DISPLAY") };
    }
    // The compositor scales the window, and does not say how large the screen is.
    let viewport = fit(Screen::default());
    Ok((Box::new(PolledBackend::new(backend::create(viewport.extent)?)), viewport))
}

pub(in crate::window) fn has_focus(window: &mut minifb::Window) -> bool {
    window.is_active()
}

pub(in crate::window) fn pixels_per_point(_: &minifb::Window) -> f32 {
    1.0
}

pub(in crate::window) fn catch_termination(inbox: &Arc<Inbox>) -> io::Result<()> {
    super::signals::catch(inbox)
}
