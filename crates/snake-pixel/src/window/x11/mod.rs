//! A minifb window on X11, worked through Xlib.
//!
//! minifb hides where keys are, when the window is uncovered and clicks between two polls. It
//! cannot wait for an event, sends whole pictures, and keeps the largest that it ever had. So it
//! opens and closes the window, and events and pictures go through its connection from here.
#![allow(unsafe_code, reason = "Xlib is a C library")]

mod class;
mod display;
mod keyboard;
mod screen;
mod window;

use std::io::{self, Read, Write};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::task::{Wake, Waker};
use std::time::Duration;

use display::Display;
use glam::{IVec2, Vec2};
use keyboard::Keyboard;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use snake_core::Event;
use window::XWindow;
use x11_dl::xlib::{self, XEvent};

use super::screen::Screen;
use super::{Backend, EventQueue};
use crate::Extent;
use crate::paint::Viewport;
use crate::raster::{Bounds, Surface};

/// # Safety
/// No other thread may be using the locale.
pub(super) unsafe fn open(
    fit: impl Fn(Screen) -> Viewport,
) -> io::Result<(Box<dyn Backend>, Viewport)> {
    // The probe is kept until the window is open: a server may reset when its last client leaves.
    let probe = Display::connect()?;
    let (masks, viewport) = (probe.colour_masks()?, fit(probe.measure()));
    let window = XWindow::adopt(class::create_named(&probe, viewport.extent)?, masks)?;
    // SAFETY: the caller's promise.
    let (keyboard, wakeup) = (unsafe { Keyboard::new(&window) }?, Arc::new(Wakeup::new()?));
    Ok((Box::new(X11Backend { keyboard, window, wakeup, was_fullscreen: false }), viewport))
}

struct X11Backend {
    keyboard: Keyboard,
    window: XWindow,
    wakeup: Arc<Wakeup>,
    /// As the window manager last said.
    was_fullscreen: bool,
}

impl X11Backend {
    fn note(&mut self, mut event: XEvent, queue: &mut EventQueue, picture: &Surface) {
        let place = |x: i32, y: i32| Some(Vec2::new(x as f32, y as f32));
        match event.get_type() {
            xlib::KeyPress => self.keyboard.press(&mut event, queue),
            xlib::KeyRelease => self.keyboard.release(event.as_ref(), queue),
            kind @ (xlib::ButtonPress | xlib::ButtonRelease) => {
                let xlib::XButtonEvent { x, y, button, .. } = event.into();
                queue.note_pointer(place(x, y));
                match (button, kind == xlib::ButtonPress) {
                    (xlib::Button1, is_pressed) => queue.note_button(is_pressed),
                    (xlib::Button4, true) => queue.note(Event::ScrollUp),
                    (xlib::Button5, true) => queue.note(Event::ScrollDown),
                    _ => {}
                }
            }
            xlib::MotionNotify => {
                let xlib::XMotionEvent { x, y, .. } = event.into();
                queue.note_pointer(place(x, y));
            }
            xlib::LeaveNotify => {
                // A drag goes on outside the window.
                let xlib::XCrossingEvent { mode, state, .. } = event.into();
                if mode == xlib::NotifyNormal && state & xlib::Button1Mask == 0 {
                    queue.note_pointer(None);
                }
            }
            xlib::FocusIn => queue.note_focus(true),
            xlib::FocusOut => match xlib::XFocusChangeEvent::from(event).mode {
                // The desktop borrows the keyboard for a volume key, and gives it back.
                xlib::NotifyGrab | xlib::NotifyUngrab => queue.release_keys(),
                _ => queue.note_focus(false),
            },
            xlib::PropertyNotify => {
                let atom = xlib::XPropertyEvent::from(event).atom;
                if atom == self.window.display.atom(c"_NET_WM_STATE")
                    && self.window.is_fullscreen() != self.was_fullscreen
                {
                    self.was_fullscreen ^= true;
                    queue.note(Event::Fullscreen(self.was_fullscreen));
                }
            }
            xlib::DestroyNotify => queue.note(Event::Close),
            xlib::ConfigureNotify => {
                let xlib::XConfigureEvent { width, height, .. } = event.into();
                queue.note_extent(Extent { width: width as usize, height: height as usize });
            }
            xlib::Expose => {
                let xlib::XExposeEvent { x, y, width, height, .. } = event.into();
                let min = IVec2::new(x, y);
                self.window.put(picture, &[Bounds { min, max: min + IVec2::new(width, height) }]);
            }
            xlib::ClientMessage if self.window.is_told_to_close(event.as_ref()) => {
                queue.note(Event::Close)
            }
            // The keyboard's extension is the only one whose events are asked for.
            xlib::MappingNotify | xlib::LASTEvent.. => {
                self.keyboard.follow_layout(&mut event, queue)
            }
            _ => {}
        }
    }
}

impl Backend for X11Backend {
    fn read(&mut self, queue: &mut EventQueue, picture: &Surface) -> io::Result<()> {
        while let Some(event) = self.window.display.next_event() {
            self.note(event, queue, picture);
        }
        Ok(())
    }

    fn show(&mut self, _: &mut EventQueue, picture: &Surface) -> io::Result<()> {
        self.window.put(picture, &picture.changes());
        Ok(())
    }

    fn sleep(&mut self, timeout: Option<Duration>) -> io::Result<()> {
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        let connection = self.window.display.socket();
        let mut watched = [
            PollFd::new(&connection, PollFlags::IN),
            PollFd::new(&self.wakeup.receiver, PollFlags::IN),
        ];
        match poll(&mut watched, timeout.as_ref()) {
            Ok(_) | Err(rustix::io::Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        // Catch a hang-up here, since Xlib would end the process before the game is saved.
        if watched[0].revents().contains(PollFlags::HUP) {
            return Err(io::Error::other("the X server has gone"));
        }
        if !watched[1].revents().is_empty() {
            self.wakeup.clear();
        }
        Ok(())
    }

    fn waker(&self) -> Waker {
        Waker::from(Arc::clone(&self.wakeup))
    }

    fn set_title(&mut self, title: &str) {
        self.window.set_title(title);
    }

    fn set_fullscreen(&mut self, is_fullscreen: bool) {
        self.window.set_fullscreen(is_fullscreen);
    }

    fn letter_at(&self, us: char) -> Option<char> {
        self.keyboard.letter_at(us)
    }
}

/// Ends a `poll` from another thread.
struct Wakeup {
    sender: UnixStream,
    receiver: UnixStream,
}

impl Wakeup {
    fn new() -> io::Result<Self> {
        let (sender, receiver) = UnixStream::pair()?;
        sender.set_nonblocking(true)?;
        receiver.set_nonblocking(true)?;
        Ok(Self { sender, receiver })
    }

    fn clear(&self) {
        while (&self.receiver).read(&mut [0; 64]).is_ok_and(|count| count == 64) {}
    }
}

impl Wake for Wakeup {
    fn wake(self: Arc<Self>) {
        // Writing fails only if a wakeup is already waiting.
        let _ = (&self.sender).write(&[0]);
    }
}
