//! The sketch, its history and the tool in hand.

use super::history::History;
use super::pieces::{self, PieceKind, Refusal};
use super::symmetry::Symmetry;
use super::walls::{self, Ink};
use crate::game::sketch::{Piece, Sketch};
use crate::game::{Cell, Direction, Seat, Symbol};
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
    Piece,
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
    Freehand {
        ink: Ink,
        last: Cell,
    },
    Shape {
        anchor: Cell,
        outline: fn(Cell, Cell) -> Vec<Cell>,
    },
    /// A patrol's, from where it sets out.
    Beat {
        anchor: Cell,
    },
    None,
}

#[derive(Debug)]
pub(super) struct EditState {
    history: History,
    stroke: Option<Stroke>,
    tool: Tool,
    /// The start that [`Tool::Start`] moves.
    seat: Seat,
    /// What [`Tool::Piece`] puts down, and with which symbol if it has one.
    piece: PieceKind,
    symbol: Symbol,
    mirror: Symmetry,
}

impl EditState {
    pub(super) fn new(sketch: Sketch) -> Self {
        Self {
            history: History::new(sketch),
            stroke: None,
            tool: Tool::Wall,
            seat: Seat::FIRST,
            piece: PieceKind::Fruit,
            symbol: Symbol::Circle,
            mirror: Symmetry::Off,
        }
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

    pub(super) fn mirror(&self) -> Symmetry {
        self.mirror
    }

    pub(super) fn piece(&self) -> PieceKind {
        self.piece
    }

    /// Takes a tool, for the next start or piece or the one before.
    pub(super) fn step_tool(&mut self, tool: Tool, turn: Way) {
        self.take(tool);
        match tool {
            Tool::Start => self.seat = Seat::new(turn.round(self.seat.index(), Sketch::STARTS)),
            Tool::Piece => self.piece = turn.among(&PieceKind::ALL, self.piece),
            _ => {}
        }
    }

    pub(super) fn step_mirror(&mut self, turn: Way) {
        self.mirror = Symmetry::ALL[turn.round(self.mirror as usize, Symmetry::ALL.len())];
    }

    /// Whether a line, a rectangle or a beat waits for its other end.
    pub(super) fn is_anchored(&self) -> bool {
        matches!(self.stroke, Some(Stroke { path: Path::Shape { .. } | Path::Beat { .. }, .. }))
    }

    /// Whether that one would change this cell.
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
                pieces::remove(cell, mirror, &mut sketch)?;
            }
            (Tool::Fill, Piece::Floor | Piece::Wall) => {
                ink.paint(&walls::region(cell, &sketch), mirror, &mut sketch);
            }
            (Tool::Fill, _) => return Err(Refusal::Taken),
            (Tool::Start, Piece::Start(seat)) => {
                let turned = sketch.heading(seat, cell).clockwise();
                pieces::face_start(cell, turned, mirror, &mut sketch);
                self.seat = seat;
            }
            (Tool::Start, _) => pieces::place_start(self.seat, cell, mirror, &mut sketch)?,
            (Tool::Portal, _) => pieces::place_portal(cell, mirror, &mut sketch)?,
            (Tool::Piece, under) => match self.piece.with(self.symbol) {
                None => {
                    pieces::check_room(Piece::Patrol(Direction::Down), cell, &sketch)?;
                    self.begin(Path::Beat { anchor: cell }, cell);
                }
                // On one of its kind it gives that one the next symbol, and takes that up.
                Some(_) if let Some(symbol) = self.piece.symbol_after(under) => {
                    self.symbol = symbol;
                    pieces::place(
                        self.piece.with(symbol).unwrap_or(under),
                        cell,
                        mirror,
                        &mut sketch,
                    )?;
                }
                Some(piece) if piece == under => pieces::remove(cell, mirror, &mut sketch)?,
                Some(piece) => pieces::place(piece, cell, mirror, &mut sketch)?,
            },
        }
        self.history.push(sketch);
        Ok(())
    }

    /// Clears a cell, whatever the tool.
    pub(super) fn rub_out(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.put_down();
        let mut sketch = self.sketch().clone();
        if sketch.piece(cell).is_fixture() {
            pieces::remove(cell, self.mirror, &mut sketch)?;
        } else {
            Ink::Eraser.paint(&[cell], self.mirror, &mut sketch);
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
            Path::Beat { anchor } => {
                result.clone_from(self.history.present());
                pieces::draw_beat(*anchor, cell, self.mirror, result);
            }
            Path::None => {}
        }
    }

    /// Ends the stroke, unless it is a shape that has not left its anchor: so two presses make
    /// a line as well as one drag does.
    pub(super) fn lift(&mut self, cell: Cell) {
        match self.stroke {
            Some(Stroke { path: Path::Shape { anchor, .. } | Path::Beat { anchor }, .. })
                if anchor == cell => {}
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

    /// Shows any other change. It becomes one step when it is [finished](Self::finish).
    pub(super) fn propose(&mut self, result: Sketch) {
        self.stroke = Some(Stroke { path: Path::None, result });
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
