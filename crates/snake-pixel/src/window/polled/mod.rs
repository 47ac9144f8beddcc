//! A window worked through minifb alone: on Wayland, Windows and macOS.

mod keyboard;
mod keys;

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::task::{Wake, Waker};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use glam::Vec2;
use keyboard::{Keyboard, Listener, Report};
use minifb::{MouseButton, MouseMode, Window};
use snake_core::Event;

use super::{Journal, Pane, system};
use crate::Extent;
use crate::raster::Surface;

/// minifb cannot block for events, so they are polled for, once a frame.
const POLL: Duration = Duration::from_micros(16_667);
/// Input read this recently is fresh enough to answer a wait with.
const FRESH: Duration = Duration::from_micros(500);
/// minifb drops a picture while the system is not ready for one, so the last is sent again soon,
/// and then now and then.
const RESEND: [Duration; 2] = [Duration::from_millis(100), Duration::from_secs(1)];
/// A sleep that can be interrupted overshoots by up to 15 ms on Windows, so it takes short naps.
const WINDOWS_NAP: Duration = Duration::from_millis(2);

/// How minifb behaves on a system.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Dialect {
    /// A key is named by its letter, which is reported first. Held keys do not repeat.
    Wayland,
    /// A key is named by its place, and its letter follows. Held keys repeat.
    Windows,
    /// As on Windows, but the right Alt is like the left.
    MacOs,
}

const DIALECT: Dialect = if cfg!(windows) {
    Dialect::Windows
} else if cfg!(target_os = "macos") {
    Dialect::MacOs
} else {
    Dialect::Wayland
};

pub(super) struct PolledPane {
    window: Window,
    reports: Receiver<Report>,
    keyboard: Keyboard,
    polled_at: Instant,
    resend_at: Instant,
}

impl PolledPane {
    pub(super) fn new(mut window: Window) -> Self {
        let (sender, reports) = mpsc::channel();
        window.set_input_callback(Box::new(Listener(sender)));
        // On macOS a window has no size, and drops its pictures, until it has been polled once.
        window.update();
        let now = Instant::now();
        Self { window, reports, keyboard: Keyboard::new(DIALECT), polled_at: now, resend_at: now }
    }

    /// minifb reads input as it shows a picture.
    fn present(&mut self, picture: &Surface, again: Duration) -> io::Result<()> {
        self.resend_at = Instant::now() + again;
        let (width, height) = picture.size().as_usizevec2().into();
        self.window.update_with_buffer(picture.pixels(), width, height).map_err(io::Error::other)
    }

    /// minifb reports all but keys as state, whose changes are the events.
    fn note_changes(&mut self, journal: &mut Journal) {
        self.polled_at = Instant::now();
        let reports: Vec<Report> = self.reports.try_iter().collect();
        self.keyboard.read(&reports, self.polled_at, journal);
        let has_focus = system::has_focus(&mut self.window);
        self.keyboard.note_focus(has_focus);
        journal.note_focus(has_focus);
        let (width, height) = self.window.get_size();
        journal.note_extent(Extent { width, height });
        journal.note_pointer(self.window.get_mouse_pos(MouseMode::Discard).map(Vec2::from));
        journal.note_button(self.window.get_mouse_down(MouseButton::Left));
        let wheel = self.window.get_scroll_wheel().map_or(0.0, |(_, turn)| turn);
        if wheel != 0.0 {
            let is_up = (wheel > 0.0) != (DIALECT == Dialect::Wayland);
            journal.note(if is_up { Event::ScrollUp } else { Event::ScrollDown });
        }
        if !self.window.is_open() {
            journal.note(Event::Close);
        }
    }
}

impl Pane for PolledPane {
    fn read(&mut self, journal: &mut Journal, picture: &Surface) -> io::Result<()> {
        if Instant::now() >= self.resend_at && !picture.pixels().is_empty() {
            self.present(picture, RESEND[1])?;
        } else if self.polled_at.elapsed() > FRESH {
            self.window.update();
        } else {
            return Ok(());
        }
        self.note_changes(journal);
        Ok(())
    }

    fn show(&mut self, journal: &mut Journal, picture: &Surface) -> io::Result<()> {
        self.present(picture, RESEND[0])?;
        self.note_changes(journal);
        Ok(())
    }

    fn sleep(&mut self, timeout: Option<Duration>) -> io::Result<()> {
        let until_poll = POLL.saturating_sub(self.polled_at.elapsed());
        let time = timeout.map_or(until_poll, |timeout| timeout.min(until_poll));
        match DIALECT {
            Dialect::Windows => thread::sleep(time.min(WINDOWS_NAP)),
            _ => thread::park_timeout(time),
        }
        Ok(())
    }

    fn waker(&self) -> Waker {
        Waker::from(Arc::new(Sleeper(thread::current())))
    }

    fn set_title(&mut self, title: &str) {
        self.window.set_title(title);
    }

    fn letter_at(&self, us: char) -> Option<char> {
        self.keyboard.letter_at(us)
    }
}

struct Sleeper(Thread);

impl Wake for Sleeper {
    fn wake(self: Arc<Self>) {
        self.0.unpark();
    }
}
