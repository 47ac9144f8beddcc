//! Cells, directions and board sizes.

use std::cmp::Ordering;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::text::BadValue;

/// A place on the board, counted from the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// Whether both cells have the same colour on a chequerboard. Only heads on the same colour can
    /// meet on a cell.
    pub(crate) const fn shares_colour(self, other: Self) -> bool {
        (self.x ^ self.y ^ other.x ^ other.y) & 1 == 0
    }

    /// Moves between the two on an open board whose edges do not join.
    #[inline]
    pub(crate) const fn manhattan(self, other: Self) -> u16 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The first move of a way that goes across, and then up or down.
    #[inline]
    pub(crate) fn way_to(self, to: Self) -> Direction {
        match to.x.cmp(&self.x) {
            Ordering::Less => Direction::Left,
            Ordering::Greater => Direction::Right,
            Ordering::Equal if to.y < self.y => Direction::Up,
            Ordering::Equal => Direction::Down,
        }
    }
}

/// One of the four ways a snake can head.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// All four, clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// What one move adds to `x` and `y`.
    #[inline]
    pub const fn offset(self) -> (i16, i16) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    #[inline]
    pub(crate) const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// Straight on, then the two turns.
    #[inline]
    pub(crate) const fn onward(self) -> [Self; 3] {
        [self, self.clockwise(), self.clockwise().opposite()]
    }

    /// The same, and last the way back.
    pub(super) const fn onward_or_back(self) -> [Self; 4] {
        let [ahead, right, left] = self.onward();
        [ahead, right, left, self.opposite()]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["up", "right", "down", "left"][*self as usize])
    }
}

/// The width and height of a board, in cells. Reads `40x30`, `40×30` or `25`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size {
    width: u16,
    height: u16,
}

impl Size {
    pub(crate) const SIDES: RangeInclusive<u16> = 4..=500;

    /// A size with both sides from 4 to 500.
    ///
    /// # Errors
    /// If a side is shorter or longer.
    pub fn new(width: u16, height: u16) -> Result<Self, BadValue> {
        if Self::SIDES.contains(&width) && Self::SIDES.contains(&height) {
            Ok(Self { width, height })
        } else {
            Err(Self::allowed())
        }
    }

    /// The allowed size that is nearest to the one asked for.
    pub fn clamped(width: usize, height: usize) -> Self {
        let (least, most) = Self::SIDES.into_inner();
        let side = |cells: usize| cells.clamp(least.into(), most.into()) as u16;
        Self { width: side(width), height: side(height) }
    }

    /// Cells across.
    #[inline]
    pub const fn width(self) -> u16 {
        self.width
    }

    /// Cells down.
    #[inline]
    pub const fn height(self) -> u16 {
        self.height
    }

    /// Cells in all.
    #[inline]
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// Where `cell` comes in [`cells`](Self::cells).
    #[inline]
    pub const fn index(self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    /// The cell that has this [`index`](Self::index).
    pub(super) const fn cell(self, index: usize) -> Cell {
        Cell::new((index % self.width as usize) as u16, (index / self.width as usize) as u16)
    }

    /// The cell in the middle, or the last of those that share it.
    pub(crate) const fn middle(self) -> Cell {
        Cell::new(self.width / 2, self.height / 2)
    }

    /// Where half a turn of the board takes a cell.
    pub(crate) const fn opposite(self, cell: Cell) -> Cell {
        Cell::new(self.width - 1 - cell.x, self.height - 1 - cell.y)
    }

    #[inline]
    pub(crate) const fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    fn allowed() -> BadValue {
        let (least, most) = Self::SIDES.into_inner();
        BadValue::new(format!("use WxH, such as 40x30, with each side from {least} to {most}"))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { width: 24, height: 18 }
    }
}

impl FromStr for Size {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().map_err(|_| Self::allowed());
        Self::new(side(width)?, side(height)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_as_people_type_them() {
        for text in ["40x30", "40X30", "40×30", " 40 x 30 "] {
            assert_eq!(text.parse(), Size::new(40, 30), "{text}");
        }
        assert_eq!("25".parse(), Size::new(25, 25));
    }

    #[test]
    fn a_bad_size_gives_the_range() {
        for text in ["", "3x9", "9x501", "x", "4x4x4", "-5", "99999999999"] {
            assert!(text.parse::<Size>().unwrap_err().to_string().contains("4 to 500"), "{text}");
        }
    }
}
