//! The window's side of the `Renderer` and `Input` traits.
//!
//! minifb opens the window. A [`Pane`] then works it, and writes what happens in a [`Journal`].

mod journal;
mod mailbox;
mod pane;
mod polled;
mod screen;
mod system;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

use std::cell::RefCell;
use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Waker;
use std::time::{Duration, Instant};

use glam::Vec2;
use journal::Journal;
use mailbox::Mailbox;
use pane::Pane;
use snake_core::game::{Size, Snake};
use snake_core::view::Frame;
use snake_core::{Event, Input, Point, Renderer, Target};

use crate::paint::Viewport;
use crate::{Extent, Painter};

/// The name by which a desktop matches the window to its launcher.
pub const WINDOW_CLASS: &str = "Snake";

/// Opens a window, never larger than the screen. `cell` is the size of a cell, in pixels, on a
/// board that is made to fit it. Without one, `extent` grows with the screen's density.
///
/// # Errors
/// If there is no display, or it refuses a window.
///
/// # Safety
/// No other thread may be reading or writing the environment. On Linux and the BSDs this
/// changes it, which is the only way past a crash in minifb and to a title bar under GNOME.
#[allow(unsafe_code, reason = "see Safety")]
pub unsafe fn open(extent: Extent, cell: Option<u16>) -> io::Result<(PixelRenderer, PixelInput)> {
    // SAFETY: the caller's promise.
    let (mut pane, viewport) = unsafe { system::open(|screen| screen.viewport(extent, cell)) }?;
    let mailbox = Arc::new(Mailbox::new(pane.waker()));
    system::catch_endings(&mailbox)?;
    let (painter, mut journal) = (Painter::default(), Journal::new(viewport.extent));
    pane.read(&mut journal, painter.surface())?;
    let shared = Rc::new(RefCell::new(Shared { pane, painter, journal }));
    let input = PixelInput { shared: Rc::clone(&shared), mailbox };
    let renderer = PixelRenderer {
        shared,
        cell,
        density: viewport.density,
        title: String::new(),
        is_fullscreen: false,
    };
    Ok((renderer, input))
}

/// What the renderer and the input share.
struct Shared {
    // Dropped before the painter: Windows repaints from the last buffer that it was given.
    pane: Box<dyn Pane>,
    painter: Painter,
    journal: Journal,
}

/// The window's [`Renderer`].
pub struct PixelRenderer {
    shared: Rc<RefCell<Shared>>,
    cell: Option<u16>,
    density: f32,
    title: String,
    is_fullscreen: bool,
}

impl PixelRenderer {
    fn viewport(&self) -> Viewport {
        Viewport { extent: self.shared.borrow().journal.extent(), density: self.density }
    }
}

impl Renderer for PixelRenderer {
    fn draw(&mut self, frame: &Frame<'_>) -> io::Result<()> {
        let viewport = self.viewport();
        let Shared { pane, painter, journal } = &mut *self.shared.borrow_mut();
        // Numbers only: no player's text reaches the title.
        let score = frame.board.snakes().get(frame.viewer.index()).map_or(0, Snake::score);
        let title = format!("Snake - {score}");
        if title != self.title {
            pane.set_title(&title);
            self.title = title;
        }
        if frame.fullscreen != self.is_fullscreen {
            pane.set_fullscreen(frame.fullscreen);
            self.is_fullscreen = frame.fullscreen;
        }
        if painter.update(frame, viewport, journal.pointer()) {
            pane.show(journal, painter.surface())?;
        }
        Ok(())
    }

    fn animates(&self) -> bool {
        true
    }

    fn room(&self) -> Size {
        self.viewport().room(self.cell)
    }

    fn room_beside_tools(&self) -> Size {
        self.viewport().room_beside_tools()
    }

    fn lacks(&self, frame: &Frame<'_>) -> Option<String> {
        (!self.viewport().holds(frame.board.size())).then(|| {
            "This board needs a larger window. Enlarge it, or play on a smaller board.".to_owned()
        })
    }

    fn target_at(&self, point: Point) -> Option<Target> {
        self.shared.borrow().painter.target_at(Vec2::new(point.x, point.y))
    }
}

/// The window's [`Input`].
pub struct PixelInput {
    shared: Rc<RefCell<Shared>>,
    mailbox: Arc<Mailbox>,
}

impl Input for PixelInput {
    fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let Shared { pane, painter, journal } = &mut *self.shared.borrow_mut();
        loop {
            // Read after the sleep too, so that a key pressed just before a move counts for it.
            if journal.is_empty() {
                pane.read(journal, painter.surface())?;
            }
            let event = journal.take().or_else(|| self.mailbox.take());
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            if event.is_some() || left == Some(Duration::ZERO) {
                return Ok(event);
            }
            pane.sleep(left)?;
        }
    }

    fn waker(&self) -> Option<Waker> {
        Some(Waker::from(Arc::clone(&self.mailbox)))
    }

    fn letter_at(&self, us: char) -> Option<char> {
        self.shared.borrow().pane.letter_at(us)
    }
}
