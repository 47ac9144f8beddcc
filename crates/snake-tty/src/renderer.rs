//! The terminal's side of the `Renderer` trait.

use std::io;
use std::rc::Rc;
use std::time::Duration;

use crossterm::Command;
use crossterm::clipboard::CopyToClipboard;
use snake_core::game::Size;
use snake_core::language::Language;
use snake_core::view::{Frame, Layout};
use snake_core::{BoardView, Point, Renderer, Target};

use crate::canvas::Canvas;
use crate::draw::{self, Drawn, Look, layout};
use crate::output::Output;
use crate::scripts;
use crate::terminal::Terminal;

/// How often a terminal that has stopped reading is tried again.
const RETRY: Duration = Duration::from_millis(20);

/// The terminal's [`Renderer`]. It writes only the cells that changed, in one write a frame, and
/// skips frames while the terminal is behind.
#[derive(Debug)]
pub struct TtyRenderer {
    terminal: Rc<Terminal>,
    canvas: Canvas,
    output: Output,
    drawn: Drawn,
}

impl TtyRenderer {
    pub(crate) fn new(terminal: Rc<Terminal>) -> Self {
        let output = Output::new(terminal.abilities().clears_in_colour);
        Self { terminal, canvas: Canvas::default(), output, drawn: Drawn::default() }
    }

    fn look(&self, frame: &Frame<'_>) -> Look {
        let abilities = self.terminal.abilities();
        Look::new(frame, abilities.alphabet, abilities.depth)
    }
}

impl Renderer for TtyRenderer {
    fn draw(&mut self, frame: &Frame<'_>) -> io::Result<()> {
        if !self.terminal.is_taken() {
            self.drawn = Drawn::default();
            return Ok(());
        }
        self.terminal.outbox().send()?;
        if !self.terminal.outbox().is_empty() {
            return Ok(());
        }
        // Releases matter only while the snake moves, and text only in a panel.
        let is_in_play = frame.panel.as_ref().is_none_or(|it| matches!(it.layout, Layout::Flash));
        self.terminal.ask_for_releases(is_in_play);
        if self.terminal.take_disturbance() {
            self.output.forget();
            // Ask before the screen is wiped, unless the player chose ASCII or Unicode.
            if !frame.ascii && !frame.unicode {
                self.terminal.outbox().push(self.terminal.question_of_width());
            }
        }
        let look = self.look(frame);
        self.drawn = draw::frame(&mut self.canvas, self.terminal.extent(), frame, look);
        let codes = self.output.update(&mut self.canvas).map_err(io::Error::other)?;
        self.terminal.outbox().push(&codes);
        self.terminal.outbox().send()
    }

    fn next_change(&self) -> Option<Duration> {
        if self.terminal.outbox().is_empty() { self.drawn.timer.next_change() } else { Some(RETRY) }
    }

    fn draws_characters(&self) -> bool {
        true
    }

    fn room(&self) -> Size {
        layout::room(self.terminal.extent(), 0)
    }

    fn room_beside_tools(&self) -> Size {
        layout::room(self.terminal.extent(), layout::SIDE_PANEL)
    }

    fn lacks(&self, frame: &Frame<'_>) -> Option<String> {
        layout::lack(frame, self.look(frame), self.terminal.extent())
    }

    fn cannot_write(&self, language: Language) -> Option<String> {
        scripts::obstacle(self.terminal.abilities().alphabet, language.name()).map(str::to_owned)
    }

    fn board_view(&self) -> BoardView {
        self.drawn.board_view
    }

    /// By OSC 52. No terminal says whether it obeyed.
    fn copy(&mut self, text: &str) -> bool {
        let mut codes = String::new();
        let is_possible = self.terminal.abilities().may_copy
            && CopyToClipboard::to_clipboard_from(text).write_ansi(&mut codes).is_ok();
        let mut outbox = self.terminal.outbox();
        outbox.push(&codes);
        is_possible && outbox.send().is_ok()
    }

    fn target_at(&self, point: Point) -> Option<Target> {
        self.drawn.targets.at(point.x as i32, point.y as i32)
    }
}
