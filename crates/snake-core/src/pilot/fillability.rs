//! Whether a board can be filled, as far as a few milliseconds can tell.

use std::fmt;

use super::bound::GroundCount;
use super::cell_graph::CellGraph;
use super::walled::LoopBuilder;
use crate::game::{Board, Rule, Snake};

/// Boards with more cells than this are not looked at, unless they are open.
const LARGEST: usize = 40_000;
/// Cells visited in the search for a tour.
const WORK: usize = 400_000;

/// Whether a lone snake can come to hold every cell of a board. It displays as a sentence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fillability {
    /// It has a tour that passes the food, wherever that falls.
    Fillable,
    /// No player can fill it.
    Unfillable(Reason),
    /// Neither could be shown.
    Unknown,
}

/// Why a board cannot be filled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reason {
    /// It has this many dead ends, and a snake can finish in only one.
    DeadEnds(usize),
    /// One chequer colour has this many cells more than the other.
    Colours(usize),
    /// Its narrow places leave at least this many cells over.
    Narrows(usize),
}

impl Fillability {
    /// Judges the walls and portals of a board. The work is limited, so that an editor can ask
    /// after every stroke, and the same board always gets the same verdict.
    pub(crate) fn of(board: &Board) -> Self {
        // Each of these gets a snake round dead ends or the chequer colours.
        let loopholes = [Rule::NoSelfCollision, Rule::SwapEnds, Rule::Shedding];
        let has_loophole = loopholes.into_iter().any(|rule| board.setup().has(rule));
        // A snake that fills the board lies on every key and plate, so all is open by then.
        match Self::of_ground(&board.opened()) {
            Self::Unfillable(_) if has_loophole => Self::Unknown,
            // A tour takes no account of what opens, shuts or moves.
            Self::Fillable if !board.is_static() => Self::Unknown,
            verdict => verdict,
        }
    }

    fn of_ground(board: &Board) -> Self {
        if board.ground() == board.size().area() {
            return Self::Fillable;
        }
        if board.size().area() > LARGEST {
            return Self::Unknown;
        }
        let ground = CellGraph::of(board);
        let count = GroundCount::of(board, &ground);
        if count.dead_ends > 1 {
            return Self::Unfillable(Reason::DeadEnds(count.dead_ends));
        }
        if let Some(excess @ 2..) = count.colour_excess {
            return Self::Unfillable(Reason::Colours(excess));
        }
        let mut layout = LoopBuilder::new(ground, &count);
        layout.advance(WORK);
        let most_cells = layout.most_links().map_or(usize::MAX, |links| links + 1);
        if let over @ 1.. = board.ground().saturating_sub(most_cells.min(count.longest_snake)) {
            return Self::Unfillable(Reason::Narrows(over));
        }
        let serves = |snake: &Snake| layout.into_cover().fills(board, snake);
        if board.snakes().first().is_some_and(serves) { Self::Fillable } else { Self::Unknown }
    }
}

impl fmt::Display for Fillability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Fillable => say!("remark-fillable"),
            Self::Unknown => say!("remark-fill-unknown"),
            Self::Unfillable(Reason::DeadEnds(count)) => {
                say!("remark-fill-dead-ends", count = count)
            }
            Self::Unfillable(Reason::Colours(count)) => say!("remark-fill-colours", count = count),
            Self::Unfillable(Reason::Narrows(count)) => say!("remark-fill-narrows", count = count),
        })
    }
}
