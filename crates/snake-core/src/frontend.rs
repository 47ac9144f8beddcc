//! The seam: what a frontend provides, and the neutral events that it speaks in.

use std::io;
use std::time::{Duration, Instant, SystemTime};

use crate::game::Size;
use crate::view::Frame;

/// Shows frames. Only [`draw`](Self::draw) must be written.
pub trait Renderer {
    /// Shows a frame. Called when something has changed.
    fn draw(&mut self, frame: &Frame<'_>) -> io::Result<()>;

    /// Whether it glides between moves, and so wants 60 frames a second while anything moves.
    fn animates(&self) -> bool {
        false
    }

    /// Whether it draws with characters, so that [`Frame::ascii`] is worth a place in the menu.
    fn draws_characters(&self) -> bool {
        false
    }

    /// The board that would fill it.
    fn room(&self) -> Size {
        Size::default()
    }

    /// If it cannot show all of this frame's board, what it needs, in words for the player.
    /// The game waits until that is mended.
    fn lacks(&self, _frame: &Frame<'_>) -> Option<String> {
        None
    }

    /// What lies under a point in the frame last drawn.
    fn target_at(&self, _point: Point) -> Option<Target> {
        None
    }
}

/// Reports what the player does.
pub trait Input {
    /// The next event, or `None` once `timeout` has passed. Without a timeout nothing will
    /// change until the player acts, so it may block for ever.
    fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>>;
}

/// Something that the player or the system did. What it means is for the core to say.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A key went down.
    Key(Key),
    /// A key is being held. A frontend that cannot tell sends [`Key`](Self::Key) again.
    Repeat(Key),
    /// The pointer's main button went down.
    Click(Point),
    /// The pointer moved.
    Hover(Point),
    /// The wheel turned one notch towards the top.
    ScrollUp,
    /// The wheel turned one notch towards the bottom.
    ScrollDown,
    /// The screen changed size, or must be drawn afresh.
    Resize,
    /// Keys now go elsewhere.
    FocusLost,
    /// The process is about to be stopped, or was.
    Suspend,
    /// The window was closed, or the process was told to end.
    Close,
}

/// A key, by what it types where it types something.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names are the keys")]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Escape,
    Tab,
    Backspace,
    Home,
    End,
    Char(char),
}

/// A place on the screen, in whatever unit the frontend likes. The core only hands it back.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Point {
    /// From the left.
    pub x: f32,
    /// From the top.
    pub y: f32,
}

/// Something that can be clicked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// An item of the panel, by index.
    Item(usize),
    /// The arrow that takes an item back to its previous choice.
    Previous(usize),
    /// A button of the status line, by index.
    Button(usize),
}

/// Tells the time. Tests put in one that never has to be waited for.
pub trait Clock {
    /// Time since some fixed moment. It never goes back.
    fn now(&self) -> Duration;

    /// The calendar's time, for the dates of scores and the daily game.
    fn calendar(&self) -> SystemTime;
}

/// The real time.
#[derive(Debug)]
pub struct SystemClock(Instant);

impl Default for SystemClock {
    fn default() -> Self {
        Self(Instant::now())
    }
}

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        self.0.elapsed()
    }

    fn calendar(&self) -> SystemTime {
        SystemTime::now()
    }
}
