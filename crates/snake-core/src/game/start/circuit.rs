//! A closed tour of an open board that runs to the right along the starting row.

use crate::game::{Cell, Direction, Size};

/// A closed tour of every cell; of all but one corner when both sides are odd.
///
/// A lone snake starts laid along it. So however long it is, it can move, and a pilot that
/// keeps to the tour can fill the board.
///
/// The tour combs the rows in pairs and returns by the last column. An odd row out, at the top
/// or the bottom, is taken in by dipping into it.
///
/// ```text
/// 4x6           5x5           4x7
/// ↓ ← ← ←       ↓ ← ↓ ← ·     ↓ ← ← ←
/// → → ↓ ↑       ↓ ↑ ← ↑ ←     → → ↓ ↑
/// ↓ ← ← ↑       → → → ↓ ↑     ↓ ← ← ↑
/// → → ↓ ↑       ↓ ← ← ← ↑     → → ↓ ↑
/// ↓ ← ← ↑       → → → → ↑     ↓ ← ← ↑
/// → → → ↑                     ↓ → ↓ ↑
///                             → ↑ → ↑
/// ```
#[derive(Debug, Clone)]
pub(crate) struct Circuit {
    size: Size,
    exits: Vec<Direction>,
    spare: Option<Cell>,
}

impl Circuit {
    pub(crate) fn new(size: Size) -> Self {
        use Direction::{Down, Left, Right, Up};
        let (width, height) = (size.width(), size.height());
        let odd_row_out = height % 2 == 1;
        let starts_on_even_row = (height / 2) % 2 == 0;
        let top = u16::from(odd_row_out && starts_on_even_row);
        let bottom = top + height / 2 * 2 - 1;
        let (last, paired) = (width - 1, width / 2 * 2);
        let comb = |x: u16, y: u16| match (x, (y - top) % 2) {
            _ if x == last && y > top => Up,
            (0, 0) => Down,
            (_, 0) => Left,
            _ if x == last - 1 && y < bottom => Down,
            _ => Right,
        };
        let exit = |Cell { x, y }: Cell| match (y, x % 2) {
            _ if y < top => [Down, Left][usize::from(x % 2)],
            _ if y > bottom => [Right, Up][usize::from(x % 2)],
            (1, 1) if top == 1 => Up,
            (_, 0) if odd_row_out && top == 0 && y == bottom && x < paired => Down,
            _ => comb(x, y),
        };
        // Upside down, the rows that run to the right are the even ones.
        let mirrored = |cell: Cell| match exit(Cell::new(cell.x, height - 1 - cell.y)) {
            vertical @ (Up | Down) => vertical.opposite(),
            horizontal => horizontal,
        };
        let exits = if starts_on_even_row && !odd_row_out {
            size.cells().map(mirrored).collect()
        } else {
            size.cells().map(exit).collect()
        };
        let spare_row = if top == 1 { 0 } else { height - 1 };
        Self {
            size,
            exits,
            spare: (odd_row_out && paired < width).then_some(Cell::new(last, spare_row)),
        }
    }

    /// The way on from a cell of the tour.
    #[inline]
    pub(crate) fn exit(&self, cell: Cell) -> Direction {
        self.exits[self.size.index(cell)]
    }

    /// The corner that is left out. It can stand in for the cell diagonally next to it.
    pub(crate) fn spare(&self) -> Option<Cell> {
        self.spare
    }

    /// The cells of the tour in order, beginning with `first`.
    pub(crate) fn cells_from(&self, first: Cell) -> impl Iterator<Item = Cell> {
        let onward = |&cell: &Cell| {
            let (dx, dy) = self.exit(cell).offset();
            Some(Cell::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy)))
        };
        let length = self.size.area() - usize::from(self.spare().is_some());
        std::iter::successors(Some(first), onward).take(length)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_size_has_a_closed_tour_that_runs_right_along_the_starting_row() {
        for (width, height) in (4..14).flat_map(|width| (4..14).map(move |height| (width, height)))
        {
            let size = Size::new(width, height).unwrap();
            let circuit = Circuit::new(size);
            let first = Cell::new(0, height / 2);
            let tour: Vec<Cell> = circuit.cells_from(first).collect();
            let seen: HashSet<Cell> = tour.iter().copied().chain(circuit.spare()).collect();
            assert_eq!(seen, size.cells().collect(), "{size}");
            assert_eq!(circuit.cells_from(tour[tour.len() - 1]).nth(1), Some(first), "{size}");
            assert_eq!(tour[usize::from(width) - 2], Cell::new(width - 2, height / 2), "{size}");
        }
    }
}
