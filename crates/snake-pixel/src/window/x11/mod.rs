//! A minifb window on X11, worked through Xlib.
//!
//! minifb hides where keys are, when the window is uncovered and clicks between two polls. It
//! cannot wait for an event, sends whole pictures, and keeps the largest that it ever had. So it
//! opens and closes the window, and events and pictures go through its connection from here.
#![allow(unsafe_code, reason = "Xlib is a C library")]

mod keyboard;
mod screen;
mod window;

use std::io::{self, Read, Write};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::task::{Wake, Waker};
use std::time::Duration;

use glam::{IVec2, Vec2};
use keyboard::Keyboard;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use snake_core::Event;
use window::XWindow;
use x11_dl::xlib::{self, XEvent, Xlib};

use super::screen::Screen;
use super::{Journal, Pane, pane};
use crate::Extent;
use crate::paint::Viewport;
use crate::raster::{Bounds, Surface};

pub(super) fn open(fit: impl Fn(Screen) -> Viewport) -> io::Result<(Box<dyn Pane>, Viewport)> {
    let xlib = Xlib::open().map_err(io::Error::other)?;
    // Kept until the window is open, since a server may reset when its last client leaves.
    let probe = screen::Probe::connect(&xlib)?;
    let viewport = fit(probe.screen());
    let opened = pane::create(viewport.extent)?;
    drop(probe);
    let window = XWindow::adopt(xlib, opened)?;
    let pane = X11Pane { keyboard: Keyboard::new(&window)?, window, bell: Arc::new(Bell::new()?) };
    Ok((Box::new(pane), viewport))
}

struct X11Pane {
    // Dropped before the window, whose connection it uses.
    keyboard: Keyboard,
    window: XWindow,
    bell: Arc<Bell>,
}

impl X11Pane {
    fn note(&mut self, mut event: XEvent, journal: &mut Journal, picture: &Surface) {
        let place = |x: i32, y: i32| Some(Vec2::new(x as f32, y as f32));
        match event.get_type() {
            xlib::KeyPress => self.keyboard.press(&mut event, journal),
            xlib::KeyRelease => self.keyboard.release(event.as_ref(), journal),
            kind @ (xlib::ButtonPress | xlib::ButtonRelease) => {
                let xlib::XButtonEvent { x, y, button, .. } = event.into();
                journal.note_pointer(place(x, y));
                match (button, kind == xlib::ButtonPress) {
                    (xlib::Button1, is_pressed) => journal.note_button(is_pressed),
                    (xlib::Button4, true) => journal.note(Event::ScrollUp),
                    (xlib::Button5, true) => journal.note(Event::ScrollDown),
                    _ => {}
                }
            }
            xlib::MotionNotify => {
                let xlib::XMotionEvent { x, y, .. } = event.into();
                journal.note_pointer(place(x, y));
            }
            xlib::LeaveNotify => {
                // A drag goes on outside the window.
                let xlib::XCrossingEvent { mode, state, .. } = event.into();
                if mode == xlib::NotifyNormal && state & xlib::Button1Mask == 0 {
                    journal.note_pointer(None);
                }
            }
            kind @ (xlib::FocusIn | xlib::FocusOut) => journal.note_focus(kind == xlib::FocusIn),
            xlib::ConfigureNotify => {
                let xlib::XConfigureEvent { width, height, .. } = event.into();
                journal.note_extent(Extent { width: width as usize, height: height as usize });
            }
            xlib::Expose => {
                let xlib::XExposeEvent { x, y, width, height, .. } = event.into();
                let min = IVec2::new(x, y);
                self.window.put(picture, &[Bounds { min, max: min + IVec2::new(width, height) }]);
            }
            xlib::ClientMessage if self.window.is_told_to_close(event.as_ref()) => {
                journal.note(Event::Close)
            }
            // The keyboard's extension is the only one whose events are asked for.
            xlib::MappingNotify | xlib::LASTEvent.. => {
                self.keyboard.follow_layout(&mut event, journal)
            }
            _ => {}
        }
    }
}

impl Pane for X11Pane {
    fn read(&mut self, journal: &mut Journal, picture: &Surface) -> io::Result<()> {
        while let Some(event) = self.window.next_event() {
            self.note(event, journal, picture);
        }
        Ok(())
    }

    fn show(&mut self, _: &mut Journal, picture: &Surface) -> io::Result<()> {
        self.window.put(picture, &picture.changes());
        Ok(())
    }

    fn sleep(&mut self, timeout: Option<Duration>) -> io::Result<()> {
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        let connection = self.window.connection();
        let mut watched =
            [PollFd::new(&connection, PollFlags::IN), PollFd::new(&self.bell.heard, PollFlags::IN)];
        match poll(&mut watched, timeout.as_ref()) {
            Ok(_) | Err(rustix::io::Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        // Xlib would end the process on finding this, before the game is saved.
        if watched[0].revents().contains(PollFlags::HUP) {
            return Err(io::Error::other("the X server has gone"));
        }
        if !watched[1].revents().is_empty() {
            self.bell.silence();
        }
        Ok(())
    }

    fn waker(&self) -> Waker {
        Waker::from(Arc::clone(&self.bell))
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
struct Bell {
    rung: UnixStream,
    heard: UnixStream,
}

impl Bell {
    fn new() -> io::Result<Self> {
        let (rung, heard) = UnixStream::pair()?;
        rung.set_nonblocking(true)?;
        heard.set_nonblocking(true)?;
        Ok(Self { rung, heard })
    }

    fn silence(&self) {
        while (&self.heard).read(&mut [0; 64]).is_ok_and(|count| count == 64) {}
    }
}

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        // Writing fails only if the bell is already ringing.
        let _ = (&self.rung).write(&[0]);
    }
}
