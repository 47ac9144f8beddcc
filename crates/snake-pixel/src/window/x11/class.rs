//! Giving the window its class in time for the window manager's rules.

use std::ffi::CString;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use x11_dl::xlib;

use super::display::Display;
use crate::window::backend;
use crate::{Extent, WINDOW_CLASS};

/// minifb shows its window before it returns it. So a thread watches through `probe` for a new
/// window of that size, and names it while minifb is still waiting for the server's answers.
pub(super) fn create_named(probe: &Display, extent: Extent) -> io::Result<minifb::Window> {
    // SAFETY: the display is open.
    unsafe {
        (probe.xlib.XSelectInput)(probe.raw, probe.root, xlib::SubstructureNotifyMask);
        (probe.xlib.XSync)(probe.raw, xlib::False);
    }
    let ((ended, _opening), size) = (io::pipe()?, extent.vector().as_ivec2());
    let watch = move || {
        let socket = probe.socket();
        let mut watched = [PollFd::new(&socket, PollFlags::IN), PollFd::new(&ended, PollFlags::IN)];
        while poll(&mut watched, None).is_ok() && watched[1].revents().is_empty() {
            let mut created = std::iter::from_fn(|| probe.next_event())
                .filter(|event| event.get_type() == xlib::CreateNotify)
                .map(xlib::XCreateWindowEvent::from);
            if let Some(ours) = created.find(|it| (it.width, it.height) == size.into()) {
                return name(probe, ours.window);
            }
        }
    };
    thread::scope(|scope| {
        let _opening = _opening;
        thread::Builder::new().spawn_scoped(scope, watch)?;
        backend::create(extent)
    })
}

pub(super) fn name(display: &Display, window: xlib::Window) {
    let [name, class] = [WINDOW_CLASS.to_lowercase(), WINDOW_CLASS.to_owned()]
        .map(|text| CString::new(text).unwrap_or_default());
    let mut hint = xlib::XClassHint {
        res_name: name.as_ptr().cast_mut(),
        res_class: class.as_ptr().cast_mut(),
    };
    // SAFETY: the display is open, and the hint is only read.
    unsafe {
        (display.xlib.XSetClassHint)(display.raw, window, &mut hint);
        (display.xlib.XFlush)(display.raw);
    }
}
