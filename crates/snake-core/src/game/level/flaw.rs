//! Why a sketch cannot be played.

use crate::game::Cell;
use crate::game::sketch::Fixtures;

/// Its words are the same in a file's error and in the editor.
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
}

impl Flaw {
    /// Finds any flaw that has nothing to do with walls, or else gives the first start.
    pub(super) fn check(fixtures: &Fixtures) -> Result<Cell, Self> {
        let first = fixtures.starts[0].ok_or(Self::NoStart)?;
        for (&letter, ends) in &fixtures.portals {
            if let [last] | [_, _, .., last] = ends[..] {
                return Err(Self::PortalEnds { letter: letter.into(), ends: ends.len(), last });
            }
        }
        let ends = fixtures.pairs().into_flattened();
        let touches = |a: &&Cell| ends.iter().any(|b| a.x.abs_diff(b.x) + a.y.abs_diff(b.y) == 1);
        ends.iter().find(touches).map_or(Ok(first), |&cell| Err(Self::PortalsTouch(cell)))
    }

    /// Where to look.
    pub(crate) fn cell(self) -> Cell {
        match self {
            Self::NoStart => Cell::new(0, 0),
            Self::PortalEnds { last: cell, .. } | Self::PortalsTouch(cell) | Self::Doomed(cell) => {
                cell
            }
        }
    }
}
