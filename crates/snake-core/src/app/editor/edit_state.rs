//! The sketch, its history and the tool in hand.

use super::history::History;
use super::pieces::{self, Refusal};
use super::symmetry::Symmetry;
use super::walls;
use crate::app::page::Way;
use crate::game::sketch::{Piece, Sketch};
use crate::game::{Cell, Seat, Symbol};

/// In the order of their rows in the panel. The last has the whole palette.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Tool {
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
    kind: StrokeKind,
    /// The sketch as it would be if the stroke ended now.
    result: Sketch,
}

#[derive(Debug, Clone, Copy)]
enum StrokeKind {
    Freehand {
        ink: Piece,
        last: Cell,
    },
    /// A line, a rectangle or a patrol's beat, depending on the tool, that starts at this cell.
    Anchored(Cell),
    /// A change from `propose`, which does not follow the cursor.
    Proposed,
}

#[derive(Debug)]
pub(super) struct EditState {
    history: History,
    stroke: Option<Stroke>,
    tool: Tool,
    /// The start that [`Tool::Start`] moves.
    seat: Seat,
    /// Which of the [`pieces::KINDS`] is in hand, and with which symbol if it has one.
    kind: Piece,
    symbol: Symbol,
    mirror: Symmetry,
}

impl EditState {
    pub(super) fn new(history: History) -> Self {
        Self {
            history,
            stroke: None,
            tool: Tool::Wall,
            seat: Seat::FIRST,
            kind: Piece::Fruit,
            symbol: Symbol::Circle,
            mirror: Symmetry::Off,
        }
    }

    /// The sketch, including the stroke that is being made.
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

    pub(super) fn kind(&self) -> Piece {
        self.kind
    }

    pub(super) fn symbol(&self) -> Symbol {
        self.symbol
    }

    /// What [`Tool::Piece`] puts down.
    pub(super) fn piece(&self) -> Piece {
        pieces::with_symbol(self.kind, self.symbol)
    }

    /// The symbol after that of `piece`, if it has one and is of the kind in hand.
    pub(super) fn symbol_after(&self, piece: Piece) -> Option<Symbol> {
        let (Piece::Key(it) | Piece::Door(it) | Piece::Plate(it) | Piece::Gate(it)) = piece else {
            return None;
        };
        (pieces::with_symbol(self.kind, it) == piece).then(|| Way::Next.among(&Symbol::ALL, it))
    }

    /// Takes [`Tool::Start`], for the next start or the one before.
    pub(super) fn step_start(&mut self, turn: Way) {
        self.take(Tool::Start);
        self.seat = Seat::new(turn.round(self.seat.index(), Sketch::STARTS));
    }

    /// Takes [`Tool::Piece`], for one of the [`pieces::KINDS`].
    pub(super) fn take_piece(&mut self, kind: Piece) {
        self.take(Tool::Piece);
        self.kind = kind;
    }

    pub(super) fn step_mirror(&mut self, turn: Way) {
        self.mirror = Symmetry::ALL[turn.round(self.mirror as usize, Symmetry::ALL.len())];
    }

    fn anchor(&self) -> Option<Cell> {
        if let StrokeKind::Anchored(cell) = self.stroke.as_ref()?.kind { Some(cell) } else { None }
    }

    /// Whether a line, a rectangle or a beat waits for its other end.
    pub(super) fn is_anchored(&self) -> bool {
        self.anchor().is_some()
    }

    /// Whether the line, rectangle or beat that waits for its other end would change this cell.
    pub(super) fn is_pending(&self, cell: Cell) -> bool {
        self.is_anchored() && self.sketch().piece(cell) != self.history.present().piece(cell)
    }

    pub(super) fn take(&mut self, tool: Tool) {
        self.put_down();
        self.tool = tool;
    }

    /// Uses the tool on a cell. Until the press is lifted, it can be [cancelled](Self::cancel).
    pub(super) fn press(&mut self, cell: Cell) -> Result<(), Refusal> {
        if self.is_anchored() {
            self.move_to(cell);
            self.propose(self.sketch().clone());
            return Ok(());
        }
        self.finish();
        let (mirror, mut sketch) = (self.mirror, self.sketch().clone());
        let ink = walls::ink_for(&[cell], &sketch);
        match (self.tool, sketch.piece(cell)) {
            (Tool::Line | Tool::Rectangle, _) => self.begin(StrokeKind::Anchored(cell), cell),
            (Tool::Wall, Piece::Floor | Piece::Wall) => {
                self.begin(StrokeKind::Freehand { ink, last: cell }, cell);
            }
            (Tool::Wall, _) | (Tool::Portal, Piece::Portal(_)) => {
                pieces::remove(cell, mirror, &mut sketch)?;
            }
            (Tool::Fill, Piece::Floor | Piece::Wall) => {
                walls::paint(ink, &walls::region(cell, &sketch), mirror, &mut sketch);
            }
            (Tool::Fill, _) => return Err(Refusal::Taken),
            (Tool::Start, Piece::Start(seat)) => {
                let turned = sketch.heading(seat, cell).clockwise();
                pieces::face_start(cell, turned, mirror, &mut sketch);
                self.seat = seat;
            }
            (Tool::Start, _) => pieces::place_start(self.seat, cell, mirror, &mut sketch)?,
            (Tool::Portal, _) => pieces::place_portal(cell, mirror, &mut sketch)?,
            (Tool::Piece, _) if matches!(self.piece(), Piece::Patrol(_)) => {
                pieces::check_room(self.piece(), cell, &sketch)?;
                self.begin(StrokeKind::Anchored(cell), cell);
            }
            // Pressing a piece of the kind in hand gives it, and the tool, the next symbol.
            (Tool::Piece, under) if let Some(symbol) = self.symbol_after(under) => {
                self.symbol = symbol;
                pieces::place(self.piece(), cell, mirror, &mut sketch)?;
            }
            (Tool::Piece, under) if under == self.piece() => {
                pieces::remove(cell, mirror, &mut sketch)?
            }
            (Tool::Piece, _) => pieces::place(self.piece(), cell, mirror, &mut sketch)?,
        }
        if self.stroke.is_none() && sketch != *self.history.present() {
            self.propose(sketch);
        }
        Ok(())
    }

    /// Clears a cell, whatever the tool.
    pub(super) fn rub_out(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.put_down();
        let mut sketch = self.sketch().clone();
        if sketch.piece(cell).is_fixture() {
            pieces::remove(cell, self.mirror, &mut sketch)?;
        } else {
            walls::paint(Piece::Floor, &[cell], self.mirror, &mut sketch);
        }
        self.history.push(sketch);
        Ok(())
    }

    fn begin(&mut self, kind: StrokeKind, cell: Cell) {
        self.stroke = Some(Stroke { kind, result: self.sketch().clone() });
        self.move_to(cell);
    }

    /// Carries on with the stroke, if one is being made.
    pub(super) fn move_to(&mut self, cell: Cell) {
        let Some(Stroke { kind, result }) = &mut self.stroke else { return };
        match *kind {
            StrokeKind::Freehand { ink, ref mut last } => {
                walls::paint(ink, &walls::line(*last, cell), self.mirror, result);
                *last = cell;
            }
            StrokeKind::Anchored(anchor) => {
                result.clone_from(self.history.present());
                let mut paint = |cells: Vec<Cell>| {
                    walls::paint(walls::ink_for(&cells, result), &cells, self.mirror, result);
                };
                match self.tool {
                    Tool::Line => paint(walls::line(anchor, cell)),
                    Tool::Rectangle => paint(walls::rectangle(anchor, cell)),
                    _ => pieces::draw_beat(anchor, cell, self.mirror, result),
                }
            }
            StrokeKind::Proposed => {}
        }
        self.history.pass_on_proof(result);
    }

    /// Ends the stroke, unless it is a shape that has not left its anchor: so two presses make
    /// a line as well as one drag does.
    pub(super) fn lift(&mut self, cell: Cell) {
        if self.anchor() != Some(cell) {
            self.move_to(cell);
            self.finish();
        }
    }

    /// Keeps the stroke as it stands.
    pub(super) fn finish(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.history.push(stroke.result);
        }
    }

    /// Drops the stroke, and leaves no trace of it in the history.
    pub(super) fn cancel(&mut self) {
        self.stroke = None;
    }

    /// Keeps what was drawn freehand, but not a shape that has no end yet.
    pub(super) fn put_down(&mut self) {
        if self.is_anchored() {
            self.cancel();
        }
        self.finish();
    }

    /// Shows a change that no tool makes. It becomes one step when it is [finished](Self::finish).
    pub(super) fn propose(&mut self, mut result: Sketch) {
        self.history.pass_on_proof(&mut result);
        self.stroke = Some(Stroke { kind: StrokeKind::Proposed, result });
    }

    /// Keeps a game that wins the sketch as it is now.
    pub(super) fn prove(&mut self, line: &str) {
        self.finish();
        self.history.prove(line);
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
