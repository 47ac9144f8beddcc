//! Drawing in several places at once, for symmetric levels.

use std::fmt;

use crate::game::{Cell, Direction, Size};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Symmetry {
    #[default]
    Off,
    LeftRight,
    UpDown,
    Both,
}

impl Symmetry {
    pub(super) const ALL: [Self; 4] = [Self::Off, Self::LeftRight, Self::UpDown, Self::Both];

    /// The reflections that this symmetry makes. The first leaves a cell where it is. Taken two by
    /// two, they are opposite each other.
    pub(super) fn flips(self) -> &'static [Flip] {
        const NONE: Flip = Flip { across: false, down: false };
        const ACROSS: Flip = Flip { across: true, down: false };
        const DOWN: Flip = Flip { across: false, down: true };
        match self {
            Self::Off => &[NONE],
            Self::LeftRight => &[NONE, ACROSS],
            Self::UpDown => &[NONE, DOWN],
            Self::Both => &[NONE, Flip { across: true, down: true }, ACROSS, DOWN],
        }
    }

    /// A cell and its reflections. On an axis some are the same.
    pub(super) fn images(self, cell: Cell, size: Size) -> impl Iterator<Item = Cell> {
        self.flips().iter().map(move |flip| flip.cell(cell, size))
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Off => say!("editor-mirror-off"),
            Self::LeftRight => say!("editor-mirror-across"),
            Self::UpDown => say!("editor-mirror-down"),
            Self::Both => say!("editor-mirror-both"),
        })
    }
}

/// One reflection.
#[derive(Debug, Clone, Copy)]
pub(super) struct Flip {
    across: bool,
    down: bool,
}

impl Flip {
    #[inline]
    pub(super) fn cell(self, Cell { x, y }: Cell, size: Size) -> Cell {
        Cell::new(
            if self.across { size.width() - 1 - x } else { x },
            if self.down { size.height() - 1 - y } else { y },
        )
    }

    pub(super) fn heading(self, heading: Direction) -> Direction {
        let is_level = matches!(heading, Direction::Left | Direction::Right);
        let is_flipped = if is_level { self.across } else { self.down };
        if is_flipped { heading.opposite() } else { heading }
    }
}
