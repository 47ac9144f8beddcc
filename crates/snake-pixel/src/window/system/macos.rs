//! macOS.
#![allow(unsafe_code, reason = "these are calls into the system")]

use std::sync::{Arc, OnceLock};
use std::{io, mem};

use objc2::runtime::{AnyObject, Imp, Sel};
use objc2::{class, msg_send, sel};
use snake_core::Event;

use crate::Extent;
use crate::paint::Viewport;
use crate::window::polled::PolledBackend;
use crate::window::screen::Screen;
use crate::window::{Backend, Inbox, backend};

/// The menu bar and a title bar, in points.
const BARS: usize = 66;

static INBOX: OnceLock<Arc<Inbox>> = OnceLock::new();

type Action = extern "C-unwind" fn(*mut AnyObject, Sel, *mut AnyObject);

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    safe fn CGMainDisplayID() -> u32;
    safe fn CGDisplayPixelsWide(display: u32) -> usize;
    safe fn CGDisplayPixelsHigh(display: u32) -> usize;
}

/// # Safety
/// None is needed on this system.
pub(in crate::window) unsafe fn open(
    fit: impl Fn(Screen) -> Viewport,
) -> io::Result<(Box<dyn Backend>, Viewport)> {
    let display = CGMainDisplayID();
    let height = CGDisplayPixelsHigh(display).checked_sub(BARS);
    let room = height.map(|height| Extent { width: CGDisplayPixelsWide(display), height });
    let viewport = fit(Screen { room, density: None });
    Ok((Box::new(PolledBackend::new(backend::create(viewport.extent)?)), viewport))
}

/// minifb never notices that another program has taken the keys.
pub(in crate::window) fn has_focus(_: &mut minifb::Window) -> bool {
    // SAFETY: both methods have these types, and a window is only used on the main thread.
    unsafe {
        let application: *mut AnyObject = msg_send![class!(NSApplication), sharedApplication];
        msg_send![application, isActive]
    }
}

/// 2 on a Retina screen.
pub(in crate::window) fn pixels_per_point(window: &minifb::Window) -> f32 {
    let window: *mut AnyObject = window.get_window_handle().cast();
    // SAFETY: the handle is an NSWindow, whose method has this type.
    let scale: f64 = unsafe { msg_send![window, backingScaleFactor] };
    scale.max(1.0) as f32
}

/// Signals, and Cmd-Q, whose `terminate:` would exit without saving.
pub(in crate::window) fn catch_termination(inbox: &Arc<Inbox>) -> io::Result<()> {
    INBOX.get_or_init(|| Arc::clone(inbox));
    if let Some(terminate) = class!(NSApplication).instance_method(sel!(terminate:)) {
        // SAFETY: `close` has the type of the method that it replaces.
        unsafe { terminate.set_implementation(mem::transmute::<Action, Imp>(close)) };
    }
    super::signals::catch(inbox)
}

extern "C-unwind" fn close(_application: *mut AnyObject, _: Sel, _sender: *mut AnyObject) {
    INBOX.wait().post(Event::Close);
}
