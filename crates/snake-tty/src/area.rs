//! Sizes and rectangles, in character cells.

use std::ops::Range;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Extent {
    pub(crate) columns: i32,
    pub(crate) rows: i32,
}

/// `right` and `bottom` are the first column and row outside it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) left: i32,
    pub(crate) top: i32,
    pub(crate) right: i32,
    pub(crate) bottom: i32,
}

impl Extent {
    pub(crate) fn at(self, left: i32, top: i32) -> Area {
        Area { left, top, right: left + self.columns, bottom: top + self.rows }
    }
}

impl Area {
    /// Part of one row.
    pub(crate) fn strip(columns: Range<i32>, row: i32) -> Self {
        Self { left: columns.start, top: row, right: columns.end, bottom: row + 1 }
    }

    pub(crate) fn width(self) -> i32 {
        self.right - self.left
    }

    pub(crate) fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub(crate) fn columns(self) -> Range<i32> {
        self.left..self.right
    }

    pub(crate) fn rows(self) -> Range<i32> {
        self.top..self.bottom
    }

    pub(crate) fn grown(self, columns: i32, rows: i32) -> Self {
        Self {
            left: self.left - columns,
            top: self.top - rows,
            right: self.right + columns,
            bottom: self.bottom + rows,
        }
    }

    /// The first of so many columns in its middle.
    pub(crate) fn centred(self, columns: i32) -> i32 {
        self.left + (self.width() - columns) / 2
    }

    /// As `centred`, but moved just enough to keep the columns in `bounds`.
    pub(crate) fn centred_within(self, columns: i32, bounds: Self) -> i32 {
        self.centred(columns).min(bounds.right - columns).max(bounds.left)
    }

    /// Its columns on one row of the screen.
    pub(crate) fn row(self, row: i32) -> Self {
        Self::strip(self.columns(), row)
    }

    pub(crate) fn contains(self, column: i32, row: i32) -> bool {
        self.columns().contains(&column) && self.rows().contains(&row)
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub(crate) fn holds(self, other: Self) -> bool {
        self.left <= other.left
            && other.right <= self.right
            && self.top <= other.top
            && other.bottom <= self.bottom
    }
}
