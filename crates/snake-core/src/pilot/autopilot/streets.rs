//! The one-way streets of an open board.
//!
//! The board is cut into *blocks* of 2x2 cells, and traffic runs round each block in the same
//! sense. The points where blocks meet are *junctions*; the whole rim counts as one. Blocks and
//! junctions are both *vertices*, and every cell touches one of each. A move keeps one of its two
//! vertices and trades the other for the next.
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

use std::num::NonZero;

use crate::game::{Cell, Size};

/// A block or a junction.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Vertex(u32);

impl Vertex {
    const RIM: Self = Self(0);

    #[inline]
    pub(super) fn is_junction(self) -> bool {
        self.0.is_multiple_of(2)
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A move along a street.
#[derive(Debug, Clone, Copy)]
pub(super) struct Exit {
    pub(super) to: Cell,
    /// The vertex that it comes to. Along the rim and through a thick block there is none.
    pub(super) vertex: Option<Vertex>,
    /// The cell from which the same two vertices are traded the other way.
    pub(super) oncoming: Cell,
}

/// One row or one column.
#[derive(Debug, Clone, Copy)]
struct Street {
    /// What a move along it adds to the other coordinate.
    step: i16,
    traffic: Traffic,
    /// This street's part of each block's number along it. The crossing street adds the other part.
    block: u32,
    /// The same for junctions, unless it lies along the rim.
    junction: Option<NonZero<u32>>,
}

/// The moves that a street carries. In a thick line of blocks two streets share the work of one.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Traffic {
    All,
    WithinBlocks,
    BetweenBlocks,
}

impl Street {
    /// The streets that cross a side. If the side is odd, street `doubled` and the next share the
    /// work of one. Vertices are numbered `stride` apart.
    fn across(side: u16, doubled: u16, first_step: i16, stride: u32) -> Vec<Self> {
        let is_odd = side % 2 == 1;
        let last = u32::from(side / 2 * 2 - 1);
        let street = |at: u16| {
            let rank = u32::from(at - u16::from(is_odd && at > doubled));
            // The street in the middle of a thick line is the one that is not a side of its blocks.
            let middle = doubled + 1 - doubled % 2;
            let traffic = match is_odd && rank == u32::from(doubled) {
                true if at == middle => Traffic::BetweenBlocks,
                true => Traffic::WithinBlocks,
                false => Traffic::All,
            };
            let step = if rank % 2 == 0 { first_step } else { -first_step };
            let junction = NonZero::new(rank.div_ceil(2) * stride).filter(|_| rank < last);
            Self { step, traffic, block: rank / 2 * stride, junction }
        };
        (0..side).map(street).collect()
    }

    /// Whether it carries a move from one of the streets that cross it to the next.
    #[inline]
    fn carries(self, from: Self, to: Self) -> bool {
        let stays = from.block == to.block;
        self.traffic != if stays { Traffic::BetweenBlocks } else { Traffic::WithinBlocks }
    }
}

/// The block and the junction where two streets cross. Blocks have the odd numbers.
#[inline]
fn vertices_between(a: Street, b: Street) -> [Vertex; 2] {
    let junction = match (a.junction, b.junction) {
        (Some(a), Some(b)) => Vertex(a.get() + b.get()),
        _ => Vertex::RIM,
    };
    [Vertex(a.block + b.block + 1), junction]
}

/// The move along `street` from its crossing number `at`. Returns the number of the next crossing,
/// and the vertex that the move comes to.
#[inline(always)]
fn onward(street: Street, at: u16, crossing: &[Street]) -> Option<(u16, Option<Vertex>)> {
    let next = at.wrapping_add_signed(street.step);
    let (from, to) = (crossing[usize::from(at)], *crossing.get(usize::from(next))?);
    let [block, junction] = vertices_between(street, to);
    let vertex = if from.block != to.block {
        Some(block)
    } else {
        (junction != vertices_between(street, from)[1]).then_some(junction)
    };
    street.carries(from, to).then_some((next, vertex))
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
        // The starting row must run to the right, and even rows would run left. So above an even
        // one goes the thick line of blocks, or if there is none, all traffic is turned round.
        let starts_on_even_row = (height / 2) % 2 == 0;
        let sense = if starts_on_even_row && height % 2 == 0 { -1 } else { 1 };
        let (doubled_row, outer_row, middle_row) =
            if starts_on_even_row { (0, 0, 1) } else { (height - 2, height - 1, height - 2) };
        let twins = [Cell::new(width - 1, outer_row), Cell::new(width - 2, middle_row)];
        Self {
            size,
            rows: Street::across(height, doubled_row, -sense, u32::from(width / 2 * 2)),
            columns: Street::across(width, width - 3, sense, 2),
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

    /// A bound on [`Vertex::index`].
    pub(super) fn vertices(&self) -> usize {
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
    pub(super) fn vertices_at(&self, cell: Cell) -> [Vertex; 2] {
        vertices_between(self.columns[usize::from(cell.x)], self.rows[usize::from(cell.y)])
    }

    /// The one or two moves from a cell.
    // This is the innermost step of every search, and the compiler would not inline it.
    #[inline(always)]
    pub(super) fn exits(&self, Cell { x, y }: Cell) -> impl Iterator<Item = Exit> {
        let (column, row) = (self.columns[usize::from(x)], self.rows[usize::from(y)]);
        let oncoming =
            Cell::new(x.wrapping_add_signed(row.step), y.wrapping_add_signed(column.step));
        let exit = |x, y, vertex| Exit { to: Cell::new(x, y), vertex, oncoming };
        let along_row = onward(row, x, &self.columns).map(|(x, vertex)| exit(x, y, vertex));
        let along_column = onward(column, y, &self.rows).map(|(y, vertex)| exit(x, y, vertex));
        along_row.into_iter().chain(along_column)
    }
}
