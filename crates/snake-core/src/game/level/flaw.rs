//! Why a sketch cannot be played, or cannot be won.

use crate::game::sketch::{Fixtures, Piece, Sketch};
use crate::game::{Cell, Goal, PieceLayout};

/// It displays as the editor says it. A file's error adds the mark of a missing piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("there is no free cell: put an @ where the snake starts")]
    NoStart,
    #[error("portal {letter} needs two ends in the picture, and has {ends}")]
    PortalEnds { letter: char, ends: usize, last: Cell },
    #[error("two portals touch: leave a cell between them")]
    PortalsTouch(Cell),
    #[error("a snake that starts here must crash: give it room to lie and to turn round")]
    Doomed(Cell),
    #[error(
        "with the level's own length, obstacles and rivals the snakes do not fit: ask for fewer"
    )]
    Crowded(Cell),
    #[error("this {} has no {}: draw one", piece.name(), other.name())]
    Unpaired { piece: Piece, other: Piece, cell: Cell },
    #[error("the goal needs {name} that a snake can reach: draw one")]
    NothingToReach { name: &'static str, piece: Piece },
    #[error(
        "a level may have {} fruits, keys, doors and the like at most",
        PieceLayout::MOST_PIECES
    )]
    TooManyPieces(Cell),
    #[error("a level may have {} patrols at most", PieceLayout::MOST_PATROLS)]
    TooManyPatrols(Cell),
    #[error("this patrol's beat is too long: let it come round within 5000 steps")]
    LongBeat(Cell),
    #[error("this {} is walled off: open a way to it, or move it", piece.name())]
    WalledOff { piece: Piece, cell: Cell },
    #[error(
        "this {} lies behind its own {}: move it to the snake's side",
        piece.name(),
        piece.partner().map_or("", Piece::name)
    )]
    BehindOwn { piece: Piece, cell: Cell },
    #[error(
        "this {} lies behind a door or gate that cannot open without it: move it to the snake's side",
        piece.name()
    )]
    InCircle { piece: Piece, cell: Cell },
    #[error(
        "this gate takes {needed} segments from its plate, and the snake can have only {longest}: \
         move the plate nearer, or put more fruit before the gate"
    )]
    FarGate { cell: Cell, needed: u32, longest: u32 },
    #[error("no snake gets out of the dead end that holds this {}: widen it", piece.name())]
    InDeadEnd { piece: Piece, cell: Cell },
    #[error("every way to this {} ends in a crash: give the snake room to turn round", piece.name())]
    NoWay { piece: Piece, cell: Cell },
    #[error("this patrol stands in the way for ever: give it a beat, or move it")]
    StandingPatrol(Cell),
    #[error("a snake that starts here cannot escape the patrols: leave it room to dodge them")]
    PatrolAtStart(Cell),
    #[error("no snake gets past the patrols to this {}: leave room to dodge them", piece.name())]
    PatrolsInTheWay { piece: Piece, cell: Cell },
    #[error(
        "the goal needs {needed} points, and the snake has room for only {most}: \
         lower the goal, or make more room"
    )]
    NoRoom { needed: u32, most: u32 },
}

impl Flaw {
    /// Finds any flaw that has nothing to do with walls, or else gives the first start and the layout.
    pub(super) fn check(
        sketch: &Sketch,
        fixtures: &Fixtures,
    ) -> Result<(Cell, Option<PieceLayout>), Self> {
        let first = fixtures.starts[0].ok_or(Self::NoStart)?;
        for (&letter, ends) in &fixtures.portals {
            if let [last] | [_, _, .., last] = ends[..] {
                return Err(Self::PortalEnds { letter: letter.into(), ends: ends.len(), last });
            }
        }
        let ends = fixtures.pairs().into_flattened();
        let touches = |end: &&Cell| ends.iter().any(|&other| end.manhattan(other) == 1);
        if let Some(&cell) = ends.iter().find(touches) {
            return Err(Self::PortalsTouch(cell));
        }
        let layout = PieceLayout::new(sketch.size(), fixtures.others.clone())?;
        let is_drawn = |wanted| fixtures.others.iter().any(|it| it.1 == wanted);
        for &(cell, piece) in &fixtures.others {
            if let Some(other) = piece.partner().filter(|&other| !is_drawn(other)) {
                return Err(Self::Unpaired { piece, other, cell });
            }
        }
        match Self::needed_for(sketch.design.goal) {
            Some((name, piece)) if !is_drawn(piece) => Err(Self::NothingToReach { name, piece }),
            _ => Ok((first, layout)),
        }
    }

    /// The piece that a goal needs, and what one is called.
    pub(super) fn needed_for(goal: Option<Goal>) -> Option<(&'static str, Piece)> {
        match goal? {
            Goal::Fruit => Some(("a fruit", Piece::Fruit)),
            Goal::Exit { .. } => Some(("an exit", Piece::Exit)),
            _ => None,
        }
    }

    /// The words for somebody who writes the level's file, and so needs to know a piece's mark.
    pub(super) fn for_a_file(self) -> String {
        match self {
            Self::Unpaired { other, .. } => format!("{self}, marked {}", other.mark()),
            Self::NothingToReach { piece, .. } => {
                format!("{self}, marked {}, and name it after `pieces =`", piece.mark())
            }
            _ => self.to_string(),
        }
    }

    /// Where to look, if it is about one cell.
    pub(crate) fn place(self) -> Option<Cell> {
        match self {
            Self::NoStart | Self::NothingToReach { .. } | Self::NoRoom { .. } => None,
            Self::PortalEnds { last: cell, .. }
            | Self::PortalsTouch(cell)
            | Self::Doomed(cell)
            | Self::Crowded(cell)
            | Self::Unpaired { cell, .. }
            | Self::TooManyPieces(cell)
            | Self::TooManyPatrols(cell)
            | Self::LongBeat(cell)
            | Self::WalledOff { cell, .. }
            | Self::BehindOwn { cell, .. }
            | Self::InCircle { cell, .. }
            | Self::FarGate { cell, .. }
            | Self::InDeadEnd { cell, .. }
            | Self::NoWay { cell, .. }
            | Self::StandingPatrol(cell)
            | Self::PatrolAtStart(cell)
            | Self::PatrolsInTheWay { cell, .. } => Some(cell),
        }
    }

    /// The same, or else the first cell.
    pub(crate) fn cell(self) -> Cell {
        self.place().unwrap_or(Cell::new(0, 0))
    }
}
