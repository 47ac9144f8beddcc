//! Borrowing the terminal, and giving it back as it was.

use std::cell::{Cell, RefCell, RefMut};
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once};
use std::time::{Duration, Instant};

use crossterm::event::{DisableFocusChange, EnableFocusChange};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue, terminal};

use crate::abilities::Abilities;
use crate::area::Extent;
use crate::draw::Alphabet;
use crate::outbox::Outbox;

const KEYPAD_TYPES_DIGITS: &[u8] = b"\x1b>";
/// kitty's protocol, with its first four flags. With fewer, kitty 0.26 reports the release of Esc,
/// Enter, Tab and Backspace as a second press.
const REPORT_RELEASES: &str = "\x1b[>15u";
const REPORT_TEXT: &str = "\x1b[<1u";

/// Enough for a question and its answer over most SSH links.
const TIME_TO_ANSWER: Duration = Duration::from_millis(300);

// Static because the panic hook needs them.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);
static REPORTS_RELEASES: AtomicBool = AtomicBool::new(false);

pub(crate) fn check() -> io::Result<()> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        Err(io::Error::other("input and output are not both a terminal"))
    } else if std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
        Err(io::Error::other("this terminal cannot move its cursor (TERM=dumb)"))
    } else {
        Ok(())
    }
}

/// The terminal in game mode. The renderer and the input share it.
#[derive(Debug)]
pub(crate) struct Terminal {
    extent: Cell<Extent>,
    abilities: Cell<Abilities>,
    /// Whether a block's width was asked for. The thread that reads keys watches for the answer.
    was_asked_width: Arc<AtomicBool>,
    /// Whether the screen's content is unknown, so that all must be drawn again.
    is_disturbed: Cell<bool>,
    outbox: RefCell<Outbox>,
    taken_at: Instant,
}

impl Terminal {
    pub(crate) fn take_over() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            // Give the terminal back first, or the message would vanish with the alternate screen.
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                give_back();
                report(panic);
            }));
        });
        let terminal = Self {
            extent: Cell::new(measure()),
            abilities: Cell::new(Abilities::of(|name| std::env::var(name).ok())),
            was_asked_width: Arc::default(),
            is_disturbed: Cell::new(true),
            outbox: RefCell::default(),
            taken_at: Instant::now(),
        };
        take()?;
        Ok(terminal)
    }

    pub(crate) fn abilities(&self) -> Abilities {
        self.abilities.get()
    }

    pub(crate) fn outbox(&self) -> RefMut<'_, Outbox> {
        self.outbox.borrow_mut()
    }

    /// Asks for key releases, or else for text. While kitty reports releases, AltGr and dead keys
    /// type nothing.
    pub(crate) fn ask_for_releases(&self, is_wanted: bool) {
        let is_wanted = is_wanted && self.abilities().may_report_releases;
        if REPORTS_RELEASES.swap(is_wanted, Ordering::SeqCst) != is_wanted {
            self.outbox().push(if is_wanted { REPORT_RELEASES } else { REPORT_TEXT });
        }
    }

    /// Whether the release of a key that is down now may never be reported.
    pub(crate) fn withholds_releases(&self) -> bool {
        self.abilities().may_report_releases && !REPORTS_RELEASES.load(Ordering::SeqCst)
    }

    /// The codes that print a hidden block in the corner and ask where the cursor then is. They are
    /// given only once, and are otherwise empty.
    pub(crate) fn question_of_width(&self) -> &'static str {
        let is_due = cfg!(unix)
            && self.abilities().alphabet == Alphabet::Blocks
            && !self.was_asked_width.swap(true, Ordering::SeqCst);
        if is_due { "\x1b[H\x1b[8m▄\x1b[m\x1b[6n" } else { "" }
    }

    #[cfg(unix)]
    pub(crate) fn was_asked_width(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.was_asked_width)
    }

    /// Waits for the terminal's answer, which after a short run would land at the shell's prompt.
    pub(crate) fn wait_for_answers(&self) {
        if self.was_asked_width.load(Ordering::SeqCst) {
            std::thread::sleep(TIME_TO_ANSWER.saturating_sub(self.taken_at.elapsed()));
        }
    }

    /// Falls back to ASCII, for a terminal whose name or locale promised more than it can show.
    #[cfg(unix)]
    pub(crate) fn limit_to_ascii(&self) {
        self.abilities.set(Abilities { alphabet: Alphabet::Ascii, ..self.abilities() });
    }

    /// False while the shell has the terminal back.
    pub(crate) fn is_taken(&self) -> bool {
        IS_TAKEN.load(Ordering::SeqCst)
    }

    pub(crate) fn extent(&self) -> Extent {
        self.extent.get()
    }

    /// Notes that the size may have changed, and that everything must be drawn again.
    pub(crate) fn disturb(&self) {
        self.extent.set(measure());
        self.is_disturbed.set(true);
    }

    pub(crate) fn take_disturbance(&self) -> bool {
        self.is_disturbed.take()
    }

    /// Stops the process until the shell continues it, which may be only in order to end it.
    #[cfg(unix)]
    pub(crate) fn suspend(&self) -> io::Result<()> {
        let _ = self.outbox().flush();
        give_back();
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)
    }

    /// After a stop that could not be caught, a shell will have put its own modes back.
    #[cfg(unix)]
    pub(crate) fn take_again(&self) -> io::Result<()> {
        terminal::disable_raw_mode()?;
        self.disturb();
        take()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.outbox().flush();
        give_back();
    }
}

fn measure() -> Extent {
    // A pty that nobody has sized says 0x0.
    let (columns, rows) = terminal::size()
        .ok()
        .filter(|&(columns, rows)| columns > 0 && rows > 0)
        .unwrap_or((80, 24));
    Extent { columns: columns.into(), rows: rows.into() }
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, Ordering::SeqCst);
    let mut out = io::stdout();
    report_clicks_and_pastes(&mut out, true)?;
    queue!(out, EnterAlternateScreen, cursor::Hide, DisableLineWrap, EnableFocusChange)?;
    out.write_all(KEYPAD_TYPES_DIGITS)?;
    out.flush()
}

/// Errors are ignored: a terminal that has hung up needs no tidying.
fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = report_clicks_and_pastes(&mut out, false);
        if REPORTS_RELEASES.swap(false, Ordering::SeqCst) {
            let _ = out.write_all(REPORT_TEXT.as_bytes());
        }
        let _ = execute!(
            out,
            SetAttribute(Attribute::Reset),
            DisableFocusChange,
            EnableLineWrap,
            cursor::Show,
            // Where there is no alternate screen the board stays, and the prompt must come below it.
            cursor::MoveTo(0, measure().rows as u16 - 1),
            Print("\r\n"),
            LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}

/// Clicks, drags and pastes. crossterm's own command also reports every motion, which would wake a paused game.
#[cfg(unix)]
fn report_clicks_and_pastes(out: &mut impl Write, on: bool) -> io::Result<()> {
    out.write_all(if on {
        b"\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?2004h"
    } else {
        b"\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?1000l"
    })
}

/// A console gives a paste as keys.
#[cfg(not(unix))]
fn report_clicks_and_pastes(out: &mut impl Write, on: bool) -> io::Result<()> {
    use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
    if on { execute!(out, EnableMouseCapture) } else { execute!(out, DisableMouseCapture) }
}
