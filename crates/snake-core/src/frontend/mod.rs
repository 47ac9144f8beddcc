//! The seam: what a frontend provides, and the neutral events that it speaks in.

pub mod pad;
pub mod sharing;
pub mod sound;
pub mod vibration;
mod wake_lock;

use std::io;
use std::task::Waker;
use std::time::{Duration, Instant, SystemTime};

use chrono::{DateTime, NaiveDate, NaiveDateTime, NaiveTime};
pub use wake_lock::WakeLock;

use crate::frontend::pad::{PadEvent, PadId};
use crate::game::{Cell, Direction, Size};
use crate::language::Language;
use crate::view::Frame;

/// Shows frames. Only [`draw`](Self::draw) must be written.
pub trait Renderer {
    /// Shows a frame. Called when something has changed.
    ///
    /// # Errors
    /// If the screen is gone. The game is then saved, and the run ends.
    fn draw(&mut self, frame: &Frame<'_>) -> io::Result<()>;

    /// Whether it glides between moves, and so wants 60 frames a second while anything moves.
    fn animates(&self) -> bool {
        false
    }

    /// How soon the frame last drawn would look different with no move made, if it would. For a
    /// renderer that animates in a few coarse steps instead of 60 times a second.
    fn next_change(&self) -> Option<Duration> {
        None
    }

    /// Whether it draws with characters, so that [`Frame::ascii`] is worth a place in the menu.
    fn draws_characters(&self) -> bool {
        false
    }

    /// The size of a board that would fill the screen.
    fn room(&self) -> Size {
        Size::default()
    }

    /// The most cells that it shows at full size beside a panel of [`Layout::Tools`](crate::view::Layout::Tools).
    fn room_beside_tools(&self) -> Size {
        self.room()
    }

    /// If the screen cannot show all of this frame's board, says what it needs, in words for the
    /// player. The game waits until the board fits.
    fn lacks(&self, _frame: &Frame<'_>) -> Option<String> {
        None
    }

    /// The reason, in English, if the renderer cannot show a language. The game then stays in
    /// English. Called when the player's language changes, and again after [`Event::Resize`], but
    /// never for English.
    fn cannot_write(&self, _language: Language) -> Option<String> {
        None
    }

    /// What the panel of the frame last drawn did to the board.
    fn board_view(&self) -> BoardView {
        BoardView::InPlace
    }

    /// What lies under a point in the frame last drawn.
    fn target_at(&self, _point: Point) -> Option<Target> {
        None
    }

    /// Whether it is worked by touch, so that hints speak of swipes and name no keys. Send
    /// [`Event::Resize`] when that changes.
    fn is_touch_screen(&self) -> bool {
        false
    }

    /// Puts text on the clipboard, and returns whether it could.
    fn copy(&mut self, _text: &str) -> bool {
        false
    }
}

/// What a panel does to the board. The clock never starts on a board that the player has not seen
/// where it is played.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum BoardView {
    /// All of it is in view, where it stays when the panel goes.
    #[default]
    InPlace,
    /// All of it is in view, but it moves or grows when the panel goes. The first move then waits
    /// a moment.
    Moved,
    /// There was no room for both. The bare board follows the panel, and waits for the player.
    Covered,
}

/// Reports what the player does.
pub trait Input {
    /// The next event, or `None` once `timeout` has passed. Without a timeout nothing will
    /// change until the player acts, so it may block for ever.
    ///
    /// # Errors
    /// If the input is gone. The game is then saved, and the run ends.
    fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>>;

    /// A way for other threads to make the present or the next [`wait`](Self::wait) return
    /// [`Event::Wake`]. Without one, the core keeps its timeouts short while it expects news.
    fn waker(&self) -> Option<Waker> {
        None
    }

    /// The letter on the key that types the lower-case letter `us` on a US keyboard, if the layout
    /// is known. This lets WASD go by position. Send [`Event::Layout`] when the layout changes.
    fn letter_at(&self, _us: char) -> Option<char> {
        None
    }

    /// The text of the [`Event::Paste`] that [`wait`](Self::wait) has just returned.
    fn take_paste(&mut self) -> Option<String> {
        None
    }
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
    /// Keys come here again.
    FocusGained,
    /// A key came up. A frontend that cannot tell never sends this.
    Release(Key),
    /// The pointer moved with its main button down.
    Drag(Point),
    /// The pointer's main button came up.
    Lift(Point),
    /// A gamepad did something.
    Pad(PadId, PadEvent),
    /// The keyboard's layout changed.
    Layout,
    /// Another thread has news.
    Wake,
    /// Text was pasted. [`Input::take_paste`] has it.
    Paste,
    /// A finger moved this way, or tapped an arrow on the screen. In the editor it pulls a level
    /// that is larger than the screen along by one cell.
    Swipe(Direction),
    /// The system itself took the window into full screen, or out of it.
    Fullscreen(bool),
    /// The pointer's press has turned into a gesture, such as a pinch. What it drew is taken back.
    Cancel,
}

/// A key, by what it types where it types something. The keypad types digits, whatever NumLock says.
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
    /// Tab with Shift held.
    BackTab,
    Backspace,
    Home,
    End,
    Char(char),
    /// A lower-case letter with Ctrl held.
    Ctrl(char),
    /// F1 to F12.
    Function(u8),
    /// A key such as Delete or Page Up. It does nothing, and a player who tries to bind it is told so.
    Other,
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
    /// A control that turns to the page with this item. A click highlights the item, but does
    /// not activate it.
    Page(usize),
    /// A button of the status line, by index.
    Button(usize),
    /// A cell of the board, where nothing else covers it.
    Cell(Cell),
    /// The seek bar, this many thousandths from its start.
    Seek(u16),
}

/// Tells the time. Tests put in one that never has to be waited for.
pub trait Clock {
    /// Time since some fixed moment. It never goes back.
    fn now(&self) -> Duration;

    /// The calendar's time, for the dates of scores and the daily game.
    fn calendar(&self) -> SystemTime;

    /// How many seconds the player's own time is ahead of UTC, so that their days turn at their
    /// midnight.
    fn seconds_east(&self) -> i32 {
        0
    }
}

/// The player's own date and time.
fn local_time(clock: &dyn Clock) -> NaiveDateTime {
    let time = clock.calendar().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    let seconds = i64::from(clock.seconds_east()).saturating_add_unsigned(time.as_secs());
    DateTime::from_timestamp(seconds, time.subsec_nanos()).unwrap_or_default().naive_utc()
}

pub(crate) fn until_midnight(clock: &dyn Clock) -> Duration {
    let gone = local_time(clock).time() - NaiveTime::MIN;
    Duration::from_hours(24) - gone.to_std().unwrap_or_default()
}

pub(crate) fn today(clock: &dyn Clock) -> NaiveDate {
    local_time(clock).date()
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

    #[cfg(not(target_family = "wasm"))]
    fn seconds_east(&self) -> i32 {
        chrono::Local::now().offset().local_minus_utc()
    }
}

/// How many times faster a round goes once every person is out of it.
pub(crate) const HURRY: u32 = 6;

/// Whether a move is so little late that the time is made up, which keeps the pace from drifting. A
/// move that is any later shifts the deadlines that follow.
pub(crate) fn is_jitter(late: Duration, interval: Duration) -> bool {
    late <= Duration::from_millis(40).max(interval / 2)
}
