//! The window's side of the `Renderer` and `Input` traits.
//!
//! minifb opens the window. A [`Backend`] then works it, and writes what happens to an [`EventQueue`].

mod backend;
mod clipboard;
mod event_queue;
mod inbox;
#[cfg(unix)]
mod polled;
mod screen;
mod system;
#[cfg(windows)]
mod win32;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

use std::cell::RefCell;
use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Waker;
use std::time::{Duration, Instant};

use backend::Backend;
use clipboard::Clipboard;
use event_queue::EventQueue;
use inbox::Inbox;
use snake_core::game::{Size, Snake};
use snake_core::language::Language;
use snake_core::view::{Control, Frame};
use snake_core::{BoardView, Event, Input, Point, Renderer, Target};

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
/// No other thread may be using the environment or the C locale. On Linux and the BSDs this
/// changes them, which is the only way to dead keys and past a crash in minifb.
#[allow(unsafe_code, reason = "see Safety")]
pub unsafe fn open(extent: Extent, cell: Option<u16>) -> io::Result<(PixelRenderer, PixelInput)> {
    // SAFETY: the caller's promise.
    let (mut backend, viewport) = unsafe { system::open(|screen| screen.viewport(extent, cell)) }?;
    let inbox = Arc::new(Inbox::new(backend.waker()));
    system::catch_termination(&inbox)?;
    let (painter, mut queue) = (Painter::default(), EventQueue::new(viewport));
    backend.read(&mut queue, painter.surface())?;
    let (clipboard, is_fullscreen) = Default::default();
    let shared =
        Rc::new(RefCell::new(Shared { backend, painter, queue, clipboard, is_fullscreen }));
    let input = PixelInput { shared: Rc::clone(&shared), inbox };
    let renderer = PixelRenderer { shared, cell, title: String::new(), is_typing: false };
    Ok((renderer, input))
}

/// What the renderer and the input share.
struct Shared {
    backend: Box<dyn Backend>,
    painter: Painter,
    queue: EventQueue,
    clipboard: Clipboard,
    /// The state that the core and the system last agreed on.
    is_fullscreen: bool,
}

/// The window's [`Renderer`].
pub struct PixelRenderer {
    shared: Rc<RefCell<Shared>>,
    cell: Option<u16>,
    title: String,
    is_typing: bool,
}

impl PixelRenderer {
    fn viewport(&self) -> Viewport {
        self.shared.borrow().queue.viewport()
    }
}

impl Renderer for PixelRenderer {
    fn draw(&mut self, frame: &Frame<'_>) -> io::Result<()> {
        let viewport = self.viewport();
        let Shared { backend, painter, queue, is_fullscreen, .. } = &mut *self.shared.borrow_mut();
        // Numbers only: no player's text reaches the title.
        let score = frame.board.snakes().get(frame.viewer.index()).map_or(0, Snake::score);
        let title = format!("Snake - {score}");
        if title != self.title {
            backend.set_title(&title);
            self.title = title;
        }
        if frame.fullscreen != *is_fullscreen {
            backend.set_fullscreen(frame.fullscreen);
            *is_fullscreen = frame.fullscreen;
        }
        let selected = frame.panel.as_ref().and_then(|panel| panel.items.get(panel.selected?));
        let is_typing = selected.is_some_and(|item| item.control == Control::Text);
        if std::mem::replace(&mut self.is_typing, is_typing) != is_typing {
            backend.set_typing(is_typing);
        }
        if painter.update(frame, viewport, queue.pointer()) {
            backend.show(queue, painter.surface())?;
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
        self.viewport().lacks(frame)
    }

    fn cannot_write(&self, language: Language) -> Option<String> {
        self.shared.borrow_mut().painter.cannot_write(language)
    }

    fn board_view(&self) -> BoardView {
        self.shared.borrow().painter.board_view()
    }

    fn copy(&mut self, text: &str) -> bool {
        self.shared.borrow_mut().clipboard.set_text(text)
    }

    fn target_at(&self, point: Point) -> Option<Target> {
        self.shared.borrow().painter.target_at(point)
    }
}

/// The window's [`Input`].
pub struct PixelInput {
    shared: Rc<RefCell<Shared>>,
    inbox: Arc<Inbox>,
}

impl Input for PixelInput {
    fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let Shared { backend, painter, queue, is_fullscreen, .. } = &mut *self.shared.borrow_mut();
        loop {
            // Read after the sleep too, so that a key pressed just before a move counts for it.
            if queue.is_empty() {
                backend.read(queue, painter.surface())?;
            }
            let event = queue.take().or_else(|| self.inbox.take());
            // The core hears only of a change that it did not ask for.
            if let Some(Event::Fullscreen(now)) = event
                && std::mem::replace(is_fullscreen, now) == now
            {
                continue;
            }
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            if event.is_some() || left == Some(Duration::ZERO) {
                return Ok(event);
            }
            backend.sleep(left)?;
        }
    }

    fn waker(&self) -> Option<Waker> {
        Some(Waker::from(Arc::clone(&self.inbox)))
    }

    fn take_paste(&mut self) -> Option<String> {
        self.shared.borrow_mut().clipboard.text()
    }

    fn letter_at(&self, us: char) -> Option<char> {
        self.shared.borrow().backend.letter_at(us)
    }
}
