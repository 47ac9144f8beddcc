//! Why a sketch cannot be played.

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
            let other = match piece {
                Piece::Key(symbol) => Piece::Door(symbol),
                Piece::Door(symbol) => Piece::Key(symbol),
                Piece::Plate(symbol) => Piece::Gate(symbol),
                Piece::Gate(symbol) => Piece::Plate(symbol),
                _ => continue,
            };
            if !is_drawn(other) {
                return Err(Self::Unpaired { piece, other, cell });
            }
        }
        Self::check_goal(sketch.design.goal, is_drawn).map(|()| (first, layout))
    }

    /// Refuses a goal that needs a piece which is not there.
    pub(super) fn check_goal(
        goal: Option<Goal>,
        is_there: impl Fn(Piece) -> bool,
    ) -> Result<(), Self> {
        let (name, piece) = match goal {
            Some(Goal::Fruit) => ("a fruit", Piece::Fruit),
            Some(Goal::Exit { .. }) => ("an exit", Piece::Exit),
            _ => return Ok(()),
        };
        if is_there(piece) { Ok(()) } else { Err(Self::NothingToReach { name, piece }) }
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

    /// Where to look.
    pub(crate) fn cell(self) -> Cell {
        match self {
            Self::NoStart | Self::NothingToReach { .. } => Cell::new(0, 0),
            Self::PortalEnds { last: cell, .. }
            | Self::PortalsTouch(cell)
            | Self::Doomed(cell)
            | Self::Crowded(cell)
            | Self::Unpaired { cell, .. }
            | Self::TooManyPieces(cell)
            | Self::TooManyPatrols(cell)
            | Self::LongBeat(cell) => cell,
        }
    }
}
