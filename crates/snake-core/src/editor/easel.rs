//! The sketch, its history and the tool in hand.

use super::fixtures::{self, Refusal};
use super::history::History;
use super::mirror::Mirror;
use super::walls::{self, Ink};
use crate::game::sketch::{Piece, Sketch};
use crate::game::{Cell, Seat, Size};
use crate::ui::Way;

/// In the order of their rows in the panel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Tool {
    Wall,
    Line,
    Rectangle,
    Fill,
    Start,
    Portal,
}

impl Tool {
    pub(super) fn name(self) -> &'static str {
        ["Wall", "Line", "Rectangle", "Fill", "Start", "Portal"][self as usize]
    }
}

/// A change that has been begun. It is one step of the history once it is finished.
#[derive(Debug)]
struct Stroke {
    path: Path,
    /// The sketch as it would be if the stroke ended now.
    result: Sketch,
}

#[derive(Debug, Clone, Copy)]
enum Path {
    Freehand { ink: Ink, last: Cell },
    Shape { anchor: Cell, outline: fn(Cell, Cell) -> Vec<Cell> },
}

#[derive(Debug)]
pub(super) struct Easel {
    history: History<Sketch>,
    stroke: Option<Stroke>,
    tool: Tool,
    /// The start that [`Tool::Start`] moves.
    seat: Seat,
    mirror: Mirror,
}

impl Easel {
    pub(super) fn new(sketch: Sketch) -> Self {
        let history = History::new(sketch);
        Self { history, stroke: None, tool: Tool::Wall, seat: Seat::FIRST, mirror: Mirror::Off }
    }

    /// With the stroke that is being made.
    pub(super) fn sketch(&self) -> &Sketch {
        self.stroke.as_ref().map_or(self.history.present(), |stroke| &stroke.result)
    }

    pub(super) fn tool(&self) -> Tool {
        self.tool
    }

    pub(super) fn seat(&self) -> Seat {
        self.seat
    }

    pub(super) fn mirror(&self) -> Mirror {
        self.mirror
    }

    /// Takes the start tool, for the next start or the one before.
    pub(super) fn step_seat(&mut self, turn: Way) {
        self.take(Tool::Start);
        self.seat = Seat::new(turn.round(self.seat.index(), Sketch::STARTS));
    }

    pub(super) fn step_mirror(&mut self, turn: Way) {
        self.mirror = Mirror::ALL[turn.round(self.mirror as usize, Mirror::ALL.len())];
    }

    /// Whether a line or a rectangle waits for its other end.
    pub(super) fn is_anchored(&self) -> bool {
        matches!(self.stroke, Some(Stroke { path: Path::Shape { .. }, .. }))
    }

    /// Whether a line or a rectangle would change this cell.
    pub(super) fn is_pending(&self, cell: Cell) -> bool {
        self.is_anchored() && self.sketch().piece(cell) != self.history.present().piece(cell)
    }

    pub(super) fn take(&mut self, tool: Tool) {
        self.put_down();
        self.tool = tool;
    }

    /// Uses the tool on a cell.
    pub(super) fn press(&mut self, cell: Cell) -> Result<(), Refusal> {
        let was_anchored = self.is_anchored();
        if was_anchored {
            self.move_to(cell);
        }
        self.finish();
        let (mirror, mut sketch) = (self.mirror, self.sketch().clone());
        let ink = Ink::over(&[cell], &sketch);
        match (self.tool, sketch.piece(cell)) {
            _ if was_anchored => {}
            (Tool::Line, _) => self.begin(Path::Shape { anchor: cell, outline: walls::line }, cell),
            (Tool::Rectangle, _) => {
                self.begin(Path::Shape { anchor: cell, outline: walls::rectangle }, cell);
            }
            (Tool::Wall, Piece::Floor | Piece::Wall) => {
                self.begin(Path::Freehand { ink, last: cell }, cell);
            }
            (Tool::Wall, _) | (Tool::Portal, Piece::Portal(_)) => {
                fixtures::remove(cell, mirror, &mut sketch)?;
            }
            (Tool::Fill, Piece::Floor | Piece::Wall) => {
                ink.paint(&walls::region(cell, &sketch), mirror, &mut sketch);
            }
            (Tool::Fill, _) => return Err(Refusal::Taken),
            (Tool::Start, Piece::Start(seat)) => {
                let turned = sketch.heading(seat, cell).clockwise();
                fixtures::face_start(cell, turned, mirror, &mut sketch);
                self.seat = seat;
            }
            (Tool::Start, _) => fixtures::place_start(self.seat, cell, mirror, &mut sketch)?,
            (Tool::Portal, _) => fixtures::place_portal(cell, mirror, &mut sketch)?,
        }
        self.history.push(sketch);
        Ok(())
    }

    /// Clears a cell, whatever the tool.
    pub(super) fn rub_out(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.put_down();
        let mut sketch = self.sketch().clone();
        if sketch.piece(cell).is_fixture() {
            fixtures::remove(cell, self.mirror, &mut sketch)?;
        } else {
            Ink::Rubber.paint(&[cell], self.mirror, &mut sketch);
        }
        self.history.push(sketch);
        Ok(())
    }

    fn begin(&mut self, path: Path, cell: Cell) {
        self.stroke = Some(Stroke { path, result: self.sketch().clone() });
        self.move_to(cell);
    }

    /// Carries on with the stroke, if one is being made.
    pub(super) fn move_to(&mut self, cell: Cell) {
        let Some(Stroke { path, result }) = &mut self.stroke else { return };
        match path {
            Path::Freehand { ink, last } => {
                ink.paint(&walls::line(*last, cell), self.mirror, result);
                *last = cell;
            }
            Path::Shape { anchor, outline } => {
                let cells = outline(*anchor, cell);
                result.clone_from(self.history.present());
                Ink::over(&cells, result).paint(&cells, self.mirror, result);
            }
        }
    }

    /// Ends the stroke, unless it is a shape that has not left its anchor: so two presses make
    /// a line as well as one drag does.
    pub(super) fn lift(&mut self, cell: Cell) {
        match self.stroke {
            Some(Stroke { path: Path::Shape { anchor, .. }, .. }) if anchor == cell => {}
            _ => {
                self.move_to(cell);
                self.finish();
            }
        }
    }

    /// Keeps the stroke as it stands.
    pub(super) fn finish(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.history.push(stroke.result);
        }
    }

    /// Keeps what was drawn freehand, but not a shape that has no end yet.
    pub(super) fn put_down(&mut self) {
        if self.is_anchored() {
            self.stroke = None;
        }
        self.finish();
    }

    /// Makes any other change, as one step.
    pub(super) fn change(&mut self, sketch: Sketch) {
        self.put_down();
        self.history.push(sketch);
    }

    pub(super) fn grow(&mut self, columns: isize, rows: isize) {
        let (size, side) =
            (self.sketch().size(), |side: u16, by| usize::from(side).saturating_add_signed(by));
        let size = Size::clamped(side(size.width(), columns), side(size.height(), rows));
        self.change(fixtures::resized(self.sketch(), size));
    }

    /// Whether there was anything to undo.
    pub(super) fn undo(&mut self) -> bool {
        self.stroke.take().is_some() || self.history.undo()
    }

    /// Whether there was anything to redo.
    pub(super) fn redo(&mut self) -> bool {
        self.put_down();
        self.history.redo()
    }
}
