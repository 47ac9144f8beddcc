//! How far a search goes.

use super::HORIZON;
use crate::game::{Board, Cell, Snake};

/// A board with more ground than this fits no usual screen.
const VAST_GROUND: usize = 4096;
const LEAST_CELLS: usize = 256;
/// A search visits this many cells for each segment, since more room is no better for a snake.
const CELLS_A_SEGMENT: usize = 4;

/// On a vast board no search sees the whole, so a snake in company looks only around itself.
#[derive(Debug, Clone, Copy, Default)]
pub(super) enum SearchRange {
    #[default]
    Far,
    Near {
        cells: usize,
    },
}

impl SearchRange {
    pub(super) fn of(board: &Board, snake: &Snake) -> Self {
        if board.snakes().len() == 1 || board.ground() <= VAST_GROUND {
            return Self::Far;
        }
        Self::Near { cells: (CELLS_A_SEGMENT * snake.length()).clamp(LEAST_CELLS, HORIZON) }
    }

    /// The most cells that one search visits.
    pub(super) fn cells(self) -> usize {
        match self {
            Self::Far => HORIZON,
            Self::Near { cells } => cells,
        }
    }

    /// Whether searches from these two cells could meet.
    pub(super) fn spans(self, board: &Board, a: Cell, b: Cell) -> bool {
        match self {
            Self::Far => true,
            // On open ground a search of n cells is about the root of 2n across.
            Self::Near { cells } => board.distance(a, b) as usize <= (2 * cells).isqrt(),
        }
    }
}
