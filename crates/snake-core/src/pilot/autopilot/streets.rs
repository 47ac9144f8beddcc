//! The one-way streets of an open board.
//!
//! The board is cut into *blocks* of 2x2 cells, and traffic runs round each block in the same
//! sense. The points where blocks meet are *junctions*; the whole rim counts as one. Blocks and
//! junctions are both *posts*, and every cell touches one of each. A move keeps one of its two
//! posts and trades the other for the next.
//!
//! ```text
//! · ← · ← · ← ·
//! ↓ B ↑   ↓ B ↑
//! · → · → · → ·
//! ↓   ↑ J ↓   ↑
//! · ← · ← · ← ·
//! ↓ B ↑   ↓ B ↑
//! · → · → · → ·
//! ```
//!
//! So a cell has at most two exits: on round its block, or round its junction to the next block.
//!
//! An odd side has one line of blocks that are three cells thick. Where two such lines cross,
//! the middle of the 3x3 block is on no street: see [`Streets::twins`].

use crate::game::{Cell, Direction, Size};

/// A block or a junction.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Post(u32);

impl Post {
    pub(super) const RIM: Self = Self(0);

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A move along a street.
#[derive(Debug, Clone, Copy)]
pub(super) struct Exit {
    pub(super) to: Cell,
    /// The post that it comes to. Along the rim and through a thick block there is none.
    pub(super) post: Option<Post>,
    /// The cell from which the same two posts are traded the other way.
    pub(super) oncoming: Cell,
}

/// One row or one column.
#[derive(Debug, Clone, Copy)]
struct Street {
    /// What a move along it adds to the other coordinate.
    step: i16,
    traffic: Traffic,
    /// Its line of blocks.
    block: u32,
    /// Its line of junctions, unless it lies along the rim.
    junction: Option<u32>,
}

/// The moves that a street carries. In a thick line of blocks two streets share the work of one.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Traffic {
    All,
    WithinBlocks,
    BetweenBlocks,
}

impl Street {
    /// The streets that cross a side. If that is odd, street `doubled` shares with the next.
    fn across(side: u16, doubled: u16, first_step: i16) -> Vec<Self> {
        let is_odd = side % 2 == 1;
        let last = u32::from(side / 2 * 2 - 1);
        let street = |at: u16| {
            let rank = u32::from(at - u16::from(is_odd && at > doubled));
            let middle = doubled + 1 - doubled % 2;
            let traffic = match is_odd && rank == u32::from(doubled) {
                true if at == middle => Traffic::BetweenBlocks,
                true => Traffic::WithinBlocks,
                false => Traffic::All,
            };
            let step = if rank % 2 == 0 { first_step } else { -first_step };
            let junction = (0 < rank && rank < last).then_some(rank.div_ceil(2));
            Self { step, traffic, block: rank / 2, junction }
        };
        (0..side).map(street).collect()
    }

    /// Where a move along this street leads from the `at`th of the streets that cross it.
    #[inline]
    fn onward(self, at: u16, crossing: &[Self]) -> Option<u16> {
        let next = at.wrapping_add_signed(self.step);
        let stays = crossing.get(usize::from(next))?.block == crossing[usize::from(at)].block;
        let barred = if stays { Traffic::BetweenBlocks } else { Traffic::WithinBlocks };
        (self.traffic != barred).then_some(next)
    }
}

/// The streets of one board. They are laid so that the tour on which a snake starts obeys them.
#[derive(Debug)]
pub(super) struct Streets {
    size: Size,
    rows: Vec<Street>,
    columns: Vec<Street>,
    twins: Option<[Cell; 2]>,
}

impl Streets {
    pub(super) fn new(size: Size) -> Self {
        let (width, height) = (size.width(), size.height());
        // The starting row must run to the right. An even one is made to by a thick line of
        // blocks above it, or if there is none, by turning all traffic round.
        let starts_on_even_row = (height / 2) % 2 == 0;
        let sense = if starts_on_even_row && height % 2 == 0 { -1 } else { 1 };
        let (doubled_row, outer_row, middle_row) =
            if starts_on_even_row { (0, 0, 1) } else { (height - 2, height - 1, height - 2) };
        let twins = [Cell::new(width - 1, outer_row), Cell::new(width - 2, middle_row)];
        Self {
            size,
            rows: Street::across(height, doubled_row, -sense),
            columns: Street::across(width, width - 3, sense),
            twins: (size.area() % 2 == 1).then_some(twins),
        }
    }

    #[inline]
    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// How many cells lie on the streets.
    pub(super) fn cells(&self) -> usize {
        self.size.area() - usize::from(self.twins.is_some())
    }

    /// A bound on [`Post::index`].
    pub(super) fn posts(&self) -> usize {
        self.size.area() / 2 + 2
    }

    /// On an odd-by-odd board, a corner and the cell diagonally next to it, which is on no
    /// street. A snake that rounds the corner can pass through either, so they count as one.
    #[inline]
    pub(super) fn twins(&self) -> Option<[Cell; 2]> {
        self.twins
    }

    /// The cell on the streets that `cell` counts as.
    #[inline]
    pub(super) fn on_street(&self, cell: Cell) -> Cell {
        match self.twins {
            Some([corner, twin]) if cell == twin => corner,
            _ => cell,
        }
    }

    /// The block and the junction that a cell touches.
    #[inline]
    pub(super) fn posts_at(&self, cell: Cell) -> [Post; 2] {
        let (column, row) = (self.columns[usize::from(cell.x)], self.rows[usize::from(cell.y)]);
        let number = |x: u32, y: u32| 2 * (y * u32::from(self.size.width() / 2) + x);
        let junction = column.junction.zip(row.junction).map(|(x, y)| Post(number(x, y)));
        [Post(number(column.block, row.block) + 1), junction.unwrap_or(Post::RIM)]
    }

    /// Whether two cells belong to different blocks.
    #[inline]
    pub(super) fn leaves_block(&self, from: Cell, to: Cell) -> bool {
        self.posts_at(from)[0] != self.posts_at(to)[0]
    }

    /// The one or two moves from a cell.
    #[inline]
    pub(super) fn exits(&self, from: Cell) -> impl Iterator<Item = Exit> {
        let Cell { x, y } = from;
        let (column, row) = (self.columns[usize::from(x)], self.rows[usize::from(y)]);
        let oncoming =
            Cell::new(x.wrapping_add_signed(row.step), y.wrapping_add_signed(column.step));
        let [block, junction] = self.posts_at(from);
        let exit = move |to: Cell| {
            let post = self.posts_at(to).into_iter().find(|&it| it != block && it != junction);
            Exit { to, post, oncoming }
        };
        let along_row = row.onward(x, &self.columns).map(|x| Cell::new(x, y));
        let along_column = column.onward(y, &self.rows).map(|y| Cell::new(x, y));
        [along_row, along_column].into_iter().flatten().map(exit)
    }
}

/// Moves between two cells if there were no streets, and no edges that join.
#[inline]
pub(super) fn crow_flight(a: Cell, b: Cell) -> u32 {
    u32::from(a.x.abs_diff(b.x) + a.y.abs_diff(b.y))
}

/// The move between two cells that touch.
pub(super) fn direction(from: Cell, to: Cell) -> Direction {
    match (to.x.cmp(&from.x), to.y > from.y) {
        (std::cmp::Ordering::Less, _) => Direction::Left,
        (std::cmp::Ordering::Greater, _) => Direction::Right,
        (std::cmp::Ordering::Equal, true) => Direction::Down,
        (std::cmp::Ordering::Equal, false) => Direction::Up,
    }
}
