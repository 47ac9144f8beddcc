//! The cursor, and the part of the level that is on screen.

use crate::game::{Cell, Direction, Size};

/// Cells that the keys keep in view beyond the cursor.
const MARGIN: u16 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Viewport {
    across: Axis,
    down: Axis,
}

impl Viewport {
    /// A viewport on the middle of the level.
    pub(super) fn new(level: Size, room: Size) -> Self {
        let across = Axis::new(level.width(), room.width());
        Self { across, down: Axis::new(level.height(), room.height()) }
    }

    pub(super) fn fit(&mut self, level: Size, room: Size) {
        self.across.fit(level.width(), room.width());
        self.down.fit(level.height(), room.height());
    }

    pub(super) fn cursor(&self) -> Cell {
        Cell::new(self.across.cursor, self.down.cursor)
    }

    /// The cell of the level that is shown at the top left.
    pub(super) fn corner(&self) -> Cell {
        Cell::new(self.across.first, self.down.first)
    }

    pub(super) fn size(&self) -> Size {
        Size::clamped(self.across.shown.into(), self.down.shown.into())
    }

    /// The cursor, counted from the [`corner`](Self::corner).
    pub(super) fn cursor_on_screen(&self) -> Cell {
        Cell::new(self.across.cursor - self.across.first, self.down.cursor - self.down.first)
    }

    /// Each cell that is shown: where on screen, and where in the level.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let corner = self.corner();
        self.size().cells().map(move |cell| (cell, Cell::new(corner.x + cell.x, corner.y + cell.y)))
    }

    /// The ways along which the level is larger than the screen.
    pub(super) fn ways_to_scroll(&self) -> Vec<Direction> {
        let scrolls = |way: &Direction| {
            let axis = if way.offset().0 == 0 { self.down } else { self.across };
            axis.shown < axis.length
        };
        let ways = [Direction::Left, Direction::Up, Direction::Down, Direction::Right];
        ways.into_iter().filter(scrolls).collect()
    }

    /// Puts the cursor on a cell of the screen. Nothing scrolls from under the pointer.
    pub(super) fn point_at(&mut self, cell: Cell) {
        self.across.point_at(cell.x);
        self.down.point_at(cell.y);
    }

    /// Brings the cursor to a cell of the level.
    pub(super) fn go_to(&mut self, cell: Cell) {
        self.across.go_to(cell.x);
        self.down.go_to(cell.y);
    }

    pub(super) fn step(&mut self, way: Direction) {
        let (axis, sign) = self.along(way);
        axis.go_to(axis.cursor.saturating_add_signed(sign));
    }

    /// Moves the cursor by a screen, or to the edge.
    pub(super) fn leap(&mut self, way: Direction) {
        let (axis, sign) = self.along(way);
        axis.go_to(axis.cursor.saturating_add_signed(sign * axis.shown as i16));
    }

    /// Moves the view by `cells`, and the cursor with it.
    pub(super) fn scroll(&mut self, way: Direction, cells: u16) {
        let (axis, sign) = self.along(way);
        let on_screen = axis.cursor - axis.first;
        axis.first = axis.first.saturating_add_signed(sign * cells as i16).min(axis.last_first());
        axis.point_at(on_screen);
    }

    pub(super) fn scroll_half_a_screen(&mut self, way: Direction) {
        let cells = self.along(way).0.shown / 2;
        self.scroll(way, cells);
    }

    fn along(&mut self, way: Direction) -> (&mut Axis, i16) {
        match way.offset() {
            (0, sign) => (&mut self.down, sign),
            (sign, _) => (&mut self.across, sign),
        }
    }
}

/// The columns, or the rows. The cursor is always among those shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Axis {
    length: u16,
    shown: u16,
    first: u16,
    cursor: u16,
}

impl Axis {
    fn new(length: u16, room: u16) -> Self {
        let shown = length.min(room);
        Self { length, shown, first: (length - shown) / 2, cursor: length / 2 }
    }

    fn last_first(&self) -> u16 {
        self.length - self.shown
    }

    fn fit(&mut self, length: u16, room: u16) {
        if (self.length, self.shown) != (length, length.min(room)) {
            (self.length, self.shown) = (length, length.min(room));
            self.go_to(self.cursor);
        }
    }

    fn point_at(&mut self, on_screen: u16) {
        self.cursor = self.first + on_screen.min(self.shown - 1);
    }

    fn go_to(&mut self, cursor: u16) {
        self.cursor = cursor.min(self.length - 1);
        let margin = MARGIN.min((self.shown - 1) / 2);
        let least = (self.cursor + margin + 1).saturating_sub(self.shown);
        let most = self.cursor.saturating_sub(margin);
        self.first = self.first.clamp(least, most).min(self.last_first());
    }
}
