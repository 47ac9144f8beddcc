//! Why a sketch cannot be played, or cannot be won.

use std::fmt;

use crate::game::sketch::{Fixtures, Piece, Sketch};
use crate::game::{Cell, Goal, PieceLayout};
use crate::language::Language;
use crate::text::as_clause;

/// A fault in a level. It displays as the sentence that the editor shows. The error for a file also
/// names the mark of a missing piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flaw {
    NoStart,
    PortalEnds { letter: char, ends: usize, last: Cell },
    PortalsTouch(Cell),
    Doomed(Cell),
    Crowded(Cell),
    Unpaired { piece: Piece, other: Piece, cell: Cell },
    NothingToReach(Piece),
    TooManyPieces(Cell),
    TooManyPatrols(Cell),
    LongBeat(Cell),
    WalledOff { piece: Piece, cell: Cell },
    BehindOwn { piece: Piece, cell: Cell },
    InCircle { piece: Piece, cell: Cell },
    FarGate { cell: Cell, needed: u32, longest: u32 },
    InDeadEnd { piece: Piece, cell: Cell },
    NoWay { piece: Piece, cell: Cell },
    StandingPatrol(Cell),
    PatrolAtStart(Cell),
    PatrolsInTheWay { piece: Piece, cell: Cell },
    NoRoom { needed: u32, most: u32 },
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::NoStart => say!("flaw-no-start"),
            Self::PortalEnds { letter, ends, .. } => {
                say!("flaw-portal-ends", letter = letter.to_string(), ends = ends)
            }
            Self::PortalsTouch(_) => say!("flaw-portals-touch"),
            Self::Doomed(_) => say!("flaw-doomed"),
            Self::Crowded(_) => say!("flaw-crowded"),
            Self::Unpaired { piece, .. } => say!("flaw-unpaired", piece = piece.name()),
            Self::NothingToReach(piece) => say!("flaw-nothing-to-reach", piece = piece.name()),
            Self::TooManyPieces(_) => say!("flaw-many-pieces", most = PieceLayout::MOST_PIECES),
            Self::TooManyPatrols(_) => say!("flaw-many-patrols", most = PieceLayout::MOST_PATROLS),
            Self::LongBeat(_) => say!("flaw-long-beat"),
            Self::WalledOff { piece, .. } => say!("flaw-walled-off", piece = piece.name()),
            Self::BehindOwn { piece, .. } => say!("flaw-behind-own", piece = piece.name()),
            Self::InCircle { piece, .. } => say!("flaw-in-circle", piece = piece.name()),
            Self::FarGate { needed, longest, .. } => {
                say!("flaw-far-gate", needed = needed, longest = longest)
            }
            Self::InDeadEnd { piece, .. } => say!("flaw-in-dead-end", piece = piece.name()),
            Self::NoWay { piece, .. } => say!("flaw-no-way", piece = piece.name()),
            Self::StandingPatrol(_) => say!("flaw-standing-patrol"),
            Self::PatrolAtStart(_) => say!("flaw-patrol-at-start"),
            Self::PatrolsInTheWay { piece, .. } => {
                say!("flaw-patrols-in-way", piece = piece.name())
            }
            Self::NoRoom { needed, most } => say!("flaw-no-room", needed = needed, most = most),
        })
    }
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
            Some(piece) if !is_drawn(piece) => Err(Self::NothingToReach(piece)),
            _ => Ok((first, layout)),
        }
    }

    /// The piece that a goal needs.
    pub(super) fn needed_for(goal: Option<Goal>) -> Option<Piece> {
        match goal? {
            Goal::Fruit => Some(Piece::Fruit),
            Goal::Exit { .. } => Some(Piece::Exit),
            _ => None,
        }
    }

    /// The words for somebody who writes the level's file, and so needs to know a piece's mark.
    /// Only commands need that, so a screen in another language shows the editor's sentence.
    pub(super) fn for_a_file(self) -> String {
        if Language::current() != Language::ENGLISH {
            return self.to_string();
        }
        let clause = as_clause(&self.to_string());
        match self {
            Self::Unpaired { other, .. } => format!("{clause}, marked {}", other.mark()),
            Self::NothingToReach(piece) => {
                format!("{clause}, marked {}, and name it after `pieces =`", piece.mark())
            }
            _ => clause,
        }
    }

    /// Where to look, if it is about one cell.
    pub(crate) fn place(self) -> Option<Cell> {
        match self {
            Self::NoStart | Self::NothingToReach(_) | Self::NoRoom { .. } => None,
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

    /// The flaw's place, or the top left cell if it has none.
    pub(crate) fn cell(self) -> Cell {
        self.place().unwrap_or(Cell::new(0, 0))
    }
}
