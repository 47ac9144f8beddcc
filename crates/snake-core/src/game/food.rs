//! Things to eat.

use serde::{Deserialize, Serialize};

use super::{Cell, Direction};

/// One of the six colours that food comes in. A theme says how each looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are the colours")]
pub enum Hue {
    Yellow,
    Red,
    Blue,
    Pink,
    Purple,
    Green,
}

impl Hue {
    /// All six.
    pub const ALL: [Self; 6] =
        [Self::Yellow, Self::Red, Self::Blue, Self::Pink, Self::Purple, Self::Green];
}

/// What eating a food does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum FoodKind {
    /// One point and one segment.
    Fruit,
    /// More points and one segment, while it lasts.
    Bonus,
    /// Takes points and segments away.
    Poison,
}

impl FoodKind {
    /// What it adds to the score, which never falls below 0.
    pub fn points(self) -> i32 {
        match self {
            Self::Fruit => 1,
            Self::Bonus => 5,
            Self::Poison => -3,
        }
    }
}

/// A food on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Food {
    /// Where it lies.
    pub cell: Cell,
    /// What it does.
    pub kind: FoodKind,
    /// Its colour.
    pub hue: Hue,
    /// The tick on which it fell.
    pub since: u64,
    /// The tick on which it vanishes, if it does.
    pub until: Option<u64>,
    pub(crate) origin: FoodOrigin,
    pub(super) drift: Option<Drift>,
}

impl Food {
    /// If it is a moving fruit, the two ways that make its diagonal.
    pub fn course(&self) -> Option<[Direction; 2]> {
        self.drift.map(|drift| drift.ways)
    }

    /// Where it was, if it drifted on this tick.
    pub fn came_from(&self, tick: u64) -> Option<Cell> {
        let from = self.drift.filter(|_| tick.is_multiple_of(Drift::MOVES_A_STEP))?.from;
        (from != self.cell).then_some(from)
    }

    /// Whether it is worth eating.
    #[inline]
    pub(crate) fn is_meal(self) -> bool {
        self.kind != FoodKind::Poison
    }
}

/// How a food came to be there. Only fruit that fell is replaced. The order is part of the
/// network's protocol.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum FoodOrigin {
    Fell,
    /// Drawn in the level.
    Placed,
    /// Left by a dead snake.
    Remains,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Drift {
    pub(super) ways: [Direction; 2],
    /// Where the fruit was before its latest step.
    pub(super) from: Cell,
}

impl Drift {
    /// A diagonal step is worth two of a snake's, so this makes the fruit half as fast.
    pub(super) const MOVES_A_STEP: u64 = 4;
}
