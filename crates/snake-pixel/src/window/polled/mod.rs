//! A window worked through minifb alone: on Wayland and macOS.

mod keyboard;
mod keys;

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::task::Waker;
use std::thread;
use std::time::{Duration, Instant};

use glam::Vec2;
use keyboard::{Keyboard, Listener, Report};
use minifb::{MouseButton, MouseMode, Window};
use snake_core::Event;

use super::backend::Unparker;
use super::{Backend, EventQueue, system};
use crate::Extent;
use crate::raster::Surface;

/// minifb cannot block for events, so they are polled for, once a frame.
const POLL: Duration = Duration::from_micros(16_667);
/// Input read this recently is fresh enough to answer a wait with.
const FRESH: Duration = Duration::from_micros(500);
/// minifb drops a picture while the system is not ready for one, so the last is sent again soon,
/// and then now and then.
const RESEND: [Duration; 2] = [Duration::from_millis(100), Duration::from_secs(1)];
/// How far Wayland says that one notch towards the top scrolls.
const WAYLAND_NOTCH: f32 = -10.0;

/// How minifb behaves on a system.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Platform {
    /// A key is named by its letter, which is reported first. Held keys do not repeat.
    Wayland,
    /// A key is named by its place, and its letter follows. Held keys repeat.
    MacOs,
}

const PLATFORM: Platform =
    if cfg!(target_os = "macos") { Platform::MacOs } else { Platform::Wayland };

pub(super) struct PolledBackend {
    window: Window,
    reports: Receiver<Report>,
    keyboard: Keyboard,
    polled_at: Instant,
    resend_at: Instant,
}

impl PolledBackend {
    pub(super) fn new(mut window: Window) -> Self {
        let (sender, reports) = mpsc::channel();
        window.set_input_callback(Box::new(Listener(sender)));
        // On macOS a window has no size, and drops its pictures, until it has been polled once.
        window.update();
        let now = Instant::now();
        Self { window, reports, keyboard: Keyboard::new(PLATFORM), polled_at: now, resend_at: now }
    }

    /// Shows a picture. minifb also reads input while it does so.
    fn present(&mut self, picture: &Surface, again: Duration) -> io::Result<()> {
        self.resend_at = Instant::now() + again;
        let (width, height) = (picture.size().x as usize, picture.size().y as usize);
        self.window.update_with_buffer(picture.pixels(), width, height).map_err(io::Error::other)
    }

    /// minifb reports all but keys as state, whose changes are the events.
    fn note_changes(&mut self, queue: &mut EventQueue) {
        self.polled_at = Instant::now();
        let reports: Vec<Report> = self.reports.try_iter().collect();
        self.keyboard.read(&reports, self.polled_at, queue);
        let has_focus = system::has_focus(&mut self.window);
        self.keyboard.note_focus(has_focus);
        queue.note_focus(has_focus);
        let ((width, height), scale) =
            (self.window.get_size(), system::pixels_per_point(&self.window));
        if PLATFORM == Platform::MacOs {
            queue.note_density(scale);
        }
        queue.note_extent(Extent::of(Extent { width, height }.vector() * scale));
        let pointer = self.window.get_mouse_pos(MouseMode::Discard);
        queue.note_pointer(pointer.map(|at| Vec2::from(at) * scale));
        queue.note_button(self.window.get_mouse_down(MouseButton::Left));
        if let Some((_, turn)) = self.window.get_scroll_wheel() {
            queue.note_wheel(if PLATFORM == Platform::Wayland {
                turn / WAYLAND_NOTCH
            } else {
                turn
            });
        }
        if !self.window.is_open() {
            queue.note(Event::Close);
        }
    }
}

impl Backend for PolledBackend {
    fn read(&mut self, queue: &mut EventQueue, picture: &Surface) -> io::Result<()> {
        if Instant::now() >= self.resend_at && !picture.pixels().is_empty() {
            self.present(picture, RESEND[1])?;
        } else if self.polled_at.elapsed() > FRESH {
            self.window.update();
        } else {
            return Ok(());
        }
        self.note_changes(queue);
        Ok(())
    }

    fn show(&mut self, queue: &mut EventQueue, picture: &Surface) -> io::Result<()> {
        self.present(picture, RESEND[0])?;
        self.note_changes(queue);
        Ok(())
    }

    fn sleep(&mut self, timeout: Option<Duration>) -> io::Result<()> {
        let until_poll = POLL.saturating_sub(self.polled_at.elapsed());
        let time = timeout.map_or(until_poll, |timeout| timeout.min(until_poll));
        thread::park_timeout(time);
        Ok(())
    }

    fn waker(&self) -> Waker {
        Waker::from(Arc::new(Unparker(thread::current())))
    }

    fn set_title(&mut self, title: &str) {
        self.window.set_title(title);
    }

    fn letter_at(&self, us: char) -> Option<char> {
        self.keyboard.letter_at(us)
    }
}
