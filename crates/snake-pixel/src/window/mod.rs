//! The window's side of the `Renderer` and `Input` traits.

mod connect;
#[cfg(target_os = "linux")]
mod icon;
mod keyboard;
mod shared;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{io, thread};

use glam::Vec2;
use shared::SharedWindow;
use snake_core::game::{Seat, Size};
use snake_core::view::Frame;
use snake_core::{Event, Input, Point, Renderer, Target};

use crate::Extent;

/// minifb cannot block for events, so they are polled for, once a frame.
const POLL: Duration = Duration::from_micros(16_667);
/// Input read this recently is fresh enough to answer a wait with.
const FRESH: Duration = Duration::from_micros(500);
/// minifb does not repaint a window that was uncovered, so a still picture is sent again this often.
const REPAINT: Duration = Duration::from_secs(1);

/// Opens a window. `cell` is the size of a cell, in pixels, on a board that is made to fit it.
///
/// # Safety
///
/// No other thread may be reading or writing the environment. On Linux and the BSDs this
/// changes it, which is the only way past a crash in minifb and to a title bar under GNOME.
#[allow(unsafe_code, reason = "see Safety")]
pub unsafe fn open(extent: Extent, cell: Option<u16>) -> io::Result<(PixelRenderer, PixelInput)> {
    // SAFETY: the caller's promise.
    let window = unsafe { connect::window(extent) }?;
    let (sender, events) = mpsc::channel();
    let shared = Rc::new(RefCell::new(SharedWindow::new(window, sender)));
    let input = PixelInput { shared: Rc::clone(&shared), events, signals: caught_signals()? };
    Ok((PixelRenderer { shared, cell, title: String::new() }, input))
}

/// Flags that signals raise, and what each means.
fn caught_signals() -> io::Result<Vec<(Arc<AtomicBool>, Event)>> {
    use signal_hook::consts;
    let meanings = [
        (consts::SIGTERM, Event::Close),
        (consts::SIGINT, Event::Close),
        #[cfg(unix)]
        (consts::SIGHUP, Event::Close),
        #[cfg(unix)]
        (consts::SIGCONT, Event::Suspend),
    ];
    let catch = |(signal, event)| {
        let flag = Arc::default();
        signal_hook::flag::register(signal, Arc::clone(&flag)).map(|_| (flag, event))
    };
    meanings.into_iter().map(catch).collect()
}

/// The window's [`Renderer`].
pub struct PixelRenderer {
    shared: Rc<RefCell<SharedWindow>>,
    cell: Option<u16>,
    title: String,
}

impl Renderer for PixelRenderer {
    fn draw(&mut self, frame: &Frame<'_>) -> io::Result<()> {
        let shared = &mut *self.shared.borrow_mut();
        // Numbers only: no player's text reaches the title.
        let title = format!("Snake - {}", frame.board.snake(Seat::FIRST).score());
        if title != self.title {
            shared.window.set_title(&title);
            self.title = title;
        }
        shared.painted = Some(shared.seen.extent);
        if shared.painter.update(frame, shared.seen.extent, shared.seen.pointer) {
            shared.present()?;
        }
        Ok(())
    }

    fn animates(&self) -> bool {
        true
    }

    fn room(&self) -> Size {
        self.shared.borrow().seen.extent.room(self.cell)
    }

    fn lacks(&self, frame: &Frame<'_>) -> Option<String> {
        let holds = self.shared.borrow().seen.extent.holds(frame.board.size());
        (!holds).then(|| {
            "This board needs a larger window. Enlarge it, or choose a smaller board.".to_owned()
        })
    }

    fn target_at(&self, point: Point) -> Option<Target> {
        self.shared.borrow().painter.target_at(Vec2::new(point.x, point.y))
    }
}

/// The window's [`Input`].
pub struct PixelInput {
    shared: Rc<RefCell<SharedWindow>>,
    events: Receiver<Event>,
    signals: Vec<(Arc<AtomicBool>, Event)>,
}

impl Input for PixelInput {
    fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        let deadline = timeout.map(|timeout| Instant::now() + timeout);
        let shared = &mut *self.shared.borrow_mut();
        let mut is_due = false;
        loop {
            let signalled = || {
                self.signals
                    .iter()
                    .find(|(flag, _)| flag.swap(false, Ordering::Relaxed))
                    .map(|&(_, event)| event)
            };
            let event = self.events.try_recv().ok().or_else(signalled);
            if event.is_some() || is_due {
                return Ok(event);
            }
            // Keys are read after the sleep, so that one pressed just before a move still counts for it.
            let next_poll = shared.polled_at + POLL;
            is_due = deadline.is_some_and(|deadline| deadline <= next_poll.max(Instant::now()));
            thread::sleep(
                deadline
                    .map_or(next_poll, |deadline| deadline.min(next_poll))
                    .saturating_duration_since(Instant::now()),
            );
            if shared.presented_at.elapsed() > REPAINT {
                shared.present()?;
            } else if shared.polled_at.elapsed() > FRESH {
                shared.poll();
            }
        }
    }
}
