//! What the modelled player aims for, besides winning.

use snake_core::game::{Board, Cell, Direction, Feature, Seat};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// It eats all the placed fruit that it can before it leaves, as in a first game.
    AllFruit,
    FewTurns,
    Clockwise,
    FewTrips,
    FewFruits,
    SpareKeys,
}

impl Aim {
    /// How to play for a mark, as a level's file states it.
    pub fn for_mark(mark: &str) -> Self {
        let aims = [
            ("turn", Self::FewTurns),
            ("clockwise", Self::Clockwise),
            ("portal", Self::FewTrips),
            ("crossing", Self::FewTrips),
            ("at most", Self::FewFruits),
            ("no fruit", Self::FewFruits),
            ("key", Self::SpareKeys),
        ];
        let named = aims.into_iter().find(|(word, _)| mark.contains(word));
        named.map_or(Self::AllFruit, |(_, aim)| aim)
    }

    /// What this aim adds to the cost of the move from `before` to `after`. A plain move costs 2.
    pub fn cost(self, before: &Board, way: Direction, after: &Board) -> u32 {
        let (old, new) = (before.snake(Seat::FIRST), after.snake(Seat::FIRST));
        let (cost, is_due) = match self {
            Self::AllFruit | Self::Clockwise => return 0,
            Self::FewTurns => (14, way != old.heading()),
            Self::FewTrips => (120, is_trip(old.head(), new.head())),
            Self::FewFruits => (50, new.score() > old.score()),
            Self::SpareKeys => (50, keys(after) < keys(before)),
        };
        if is_due { cost } else { 0 }
    }
}

/// Whether a move between these cells leads through a portal or over the edge.
pub fn is_trip(from: Cell, to: Cell) -> bool {
    from.x.abs_diff(to.x) + from.y.abs_diff(to.y) > 1
}

fn keys(board: &Board) -> usize {
    board.features().filter(|(_, feature)| matches!(feature, Feature::Key(_))).count()
}
