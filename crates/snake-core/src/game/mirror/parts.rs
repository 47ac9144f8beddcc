//! The game's small values as they travel. What arrives is trusted only once it has been checked.

use serde::{Deserialize, Serialize};

use super::MOST_SEGMENTS;
use crate::game::food::{Drift, FoodOrigin};
use crate::game::{Cause, Cell, Direction, Food, FoodKind, Hue, Segment, Size};

/// Declares a twin of a plain enum, so that the wire is no part of the game's public types.
macro_rules! twin {
    ($twin:ident of $kind:ident: $($variant:ident),*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        pub(crate) enum $twin {
            $($variant),*
        }

        impl From<$kind> for $twin {
            fn from(value: $kind) -> Self {
                match value {
                    $($kind::$variant => Self::$variant),*
                }
            }
        }

        impl From<$twin> for $kind {
            fn from(value: $twin) -> Self {
                match value {
                    $($twin::$variant => Self::$variant),*
                }
            }
        }
    };
}

twin!(WireDirection of Direction: Up, Right, Down, Left);
twin!(WireHue of Hue: Yellow, Red, Blue, Pink, Purple, Green);
twin!(WireFoodKind of FoodKind: Fruit, Bonus, Poison);
twin!(WireCause of Cause: Wall, Itself, Snake, Starved, Patrol);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct WireCell(u16, u16);

impl From<Cell> for WireCell {
    fn from(cell: Cell) -> Self {
        Self(cell.x, cell.y)
    }
}

impl WireCell {
    pub(super) fn within(self, size: Size) -> Option<Cell> {
        Some(Cell::new(self.0, self.1)).filter(|&cell| size.contains(cell))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct WireFood {
    cell: WireCell,
    kind: WireFoodKind,
    hue: WireHue,
    since: u64,
    until: Option<u64>,
    origin: FoodOrigin,
    drift: Option<([WireDirection; 2], WireCell)>,
}

impl From<Food> for WireFood {
    fn from(Food { cell, kind, hue, since, until, origin, drift }: Food) -> Self {
        let drift = drift.map(|it| (it.ways.map(WireDirection::from), it.from.into()));
        Self { cell: cell.into(), kind: kind.into(), hue: hue.into(), since, until, origin, drift }
    }
}

impl WireFood {
    pub(super) fn checked(self, size: Size, tick: u64) -> Option<Food> {
        let Self { cell, kind, hue, since, until, origin, drift } = self;
        let drift = match drift {
            Some((ways, from)) => {
                Some(Drift { ways: ways.map(Direction::from), from: from.within(size)? })
            }
            None => None,
        };
        let food = Food {
            cell: cell.within(size)?,
            kind: kind.into(),
            hue: hue.into(),
            since,
            until,
            origin,
            drift,
        };
        (since <= tick && until.is_none_or(|until| until > since)).then_some(food)
    }
}

/// Segments as straight stretches, so that a long snake or wall takes few bytes.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stretches(Vec<Stretch>);

/// A straight run of `length` segments, from `front` backwards against `heading`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Stretch {
    front: WireCell,
    heading: WireDirection,
    length: u16,
}

impl Stretch {
    fn segment(self, behind: u16) -> Option<Segment> {
        let (WireCell(x, y), heading) = (self.front, Direction::from(self.heading));
        let (across, down) = heading.offset();
        let back = |at: u16, step: i16| {
            (i32::from(at) - i32::from(step) * i32::from(behind)).try_into().ok()
        };
        Some(Segment { cell: Cell::new(back(x, across)?, back(y, down)?), heading })
    }
}

impl Stretches {
    pub(super) fn of(segments: impl Iterator<Item = Segment>) -> Self {
        let mut stretches: Vec<Stretch> = Vec::new();
        for segment @ Segment { cell, heading } in segments {
            match stretches.last_mut() {
                Some(last) if last.segment(last.length) == Some(segment) => last.length += 1,
                _ => stretches.push(Stretch {
                    front: cell.into(),
                    heading: heading.into(),
                    length: 1,
                }),
            }
        }
        Self(stretches)
    }

    /// The stretches of cells that come row by row.
    pub(super) fn of_cells(cells: impl Iterator<Item = Cell>) -> Self {
        Self::of(cells.map(|cell| Segment { cell, heading: Direction::Left }))
    }

    /// The segments, unless one is off the board or they are too many.
    pub(super) fn within(&self, size: Size) -> Option<Vec<Segment>> {
        let total: u64 = self.0.iter().map(|stretch| u64::from(stretch.length)).sum();
        let segments = self.0.iter().flat_map(|&it| (0..it.length).map(move |nth| it.segment(nth)));
        let checked = segments.map(|segment| segment.filter(|it| size.contains(it.cell)));
        (total <= MOST_SEGMENTS as u64).then(|| checked.collect())?
    }
}
