//! Which way of steering suits a game.

use crate::game::{Board, Goal, Rule, Ruleset};

/// On more ground than this, a loop cannot be laid round a body within one move.
const LARGE: usize = 10_000;

/// What a snake has to avoid, now or later.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Terrain {
    /// Itself and the edges.
    Open,
    /// Walls, portals, poison or starving too.
    Walled,
    /// Other snakes, things that move, open or close, or walls that grow faster than a large board
    /// can be laid out. A tour is no answer to those, and a snake that crosses itself needs none.
    Changing,
}

impl Terrain {
    pub(super) fn of(board: &Board) -> Self {
        let setup = board.setup();
        let is_bare = board.ground() == board.size().area()
            && !setup.has(Rule::GrowingWalls)
            && !setup.has(Rule::Poison)
            && setup.ruleset() == Ruleset::Classic;
        if board.snakes().len() > 1
            || !board.is_static()
            || matches!(setup.goal(), Some(Goal::Exit { .. }))
        {
            Self::Changing
        } else if is_bare {
            Self::Open
        } else if setup.has(Rule::NoSelfCollision)
            || setup.has(Rule::GrowingWalls) && is_large(board)
        {
            Self::Changing
        } else {
            Self::Walled
        }
    }
}

pub(super) fn is_large(board: &Board) -> bool {
    board.ground() > LARGE
}
