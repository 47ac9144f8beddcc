//! The open window, which the renderer and the input share.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Instant;

use glam::Vec2;
use minifb::{MouseButton, MouseMode, Window};
use snake_core::{Event, Point};

use super::keyboard::Keyboard;
use crate::{Extent, Painter};

pub(super) struct SharedWindow {
    // Dropped before the painter: Windows repaints from the last buffer that it was given.
    pub(super) window: Window,
    pub(super) painter: Painter,
    /// The size of the painter's picture.
    pub(super) painted: Option<Extent>,
    pub(super) presented_at: Instant,
    pub(super) polled_at: Instant,
    pub(super) seen: State,
    events: Sender<Event>,
}

/// minifb reports these as state. Their changes are the events.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct State {
    pub(super) extent: Extent,
    pub(super) pointer: Option<Vec2>,
    is_pressed: bool,
    has_focus: bool,
}

impl State {
    fn of(window: &mut Window) -> Self {
        let (width, height) = window.get_size();
        Self {
            extent: Extent { width: width.max(1), height: height.max(1) },
            pointer: window.get_mouse_pos(MouseMode::Discard).map(Vec2::from),
            is_pressed: window.get_mouse_down(MouseButton::Left),
            // minifb has this the wrong way round on macOS. Without a window manager it is
            // always false, which is why only the change from true to false counts.
            has_focus: window.is_active() != cfg!(target_os = "macos"),
        }
    }
}

impl SharedWindow {
    pub(super) fn new(mut window: Window, events: Sender<Event>) -> Self {
        window.set_input_callback(Box::new(Keyboard::new(events.clone())));
        let (seen, now) = (State::of(&mut window), Instant::now());
        Self {
            window,
            painter: Painter::default(),
            painted: None,
            presented_at: now,
            polled_at: now,
            seen,
            events,
        }
    }

    /// Shows the painter's picture. minifb reads input as it does so.
    pub(super) fn present(&mut self) -> io::Result<()> {
        if let Some(Extent { width, height }) = self.painted {
            self.window
                .update_with_buffer(self.painter.pixels(), width, height)
                .map_err(io::Error::other)?;
        }
        self.presented_at = Instant::now();
        self.notice_changes();
        Ok(())
    }

    pub(super) fn poll(&mut self) {
        self.window.update();
        self.notice_changes();
    }

    fn notice_changes(&mut self) {
        self.polled_at = Instant::now();
        let now = State::of(&mut self.window);
        let before = std::mem::replace(&mut self.seen, now);
        // A pointer that has left is reported as off the picture, so that nothing stays lit.
        let Vec2 { x, y } = now.pointer.unwrap_or(Vec2::NEG_ONE);
        let wheel = self.window.get_scroll_wheel().map_or(0.0, |(_, turn)| turn);
        let changes = [
            (now.extent != before.extent, Event::Resize),
            (before.has_focus && !now.has_focus, Event::FocusLost),
            (now.pointer != before.pointer, Event::Hover(Point { x, y })),
            (
                now.is_pressed && !before.is_pressed && now.pointer.is_some(),
                Event::Click(Point { x, y }),
            ),
            (wheel > 0.0, Event::ScrollUp),
            (wheel < 0.0, Event::ScrollDown),
            (!self.window.is_open(), Event::Close),
        ];
        for (_, event) in changes.into_iter().filter(|&(happened, _)| happened) {
            // Sending fails only while the window is being dropped.
            let _ = self.events.send(event);
        }
    }
}
