//! The ground of a board as a graph, in which portals and joined edges are moves like any other.

use crate::game::graph::{DistanceMap, Graph};
use crate::game::{Board, Cell, Direction, Size};

/// A cell, by its place in [`Size::cells`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CellIndex(u32);

impl CellIndex {
    /// Stands for a wall in the table of exits, which an `Option` would make twice as large.
    const NOWHERE: Self = Self(u32::MAX);

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A move from a cell, or the link that lies along it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct CellStep {
    pub(super) from: CellIndex,
    pub(super) way: Direction,
    pub(super) to: CellIndex,
}

impl CellStep {
    #[inline]
    pub(super) fn reversed(self) -> Self {
        Self { from: self.to, way: self.way.opposite(), to: self.from }
    }
}

/// Where each move leads. The opposite move always leads back.
#[derive(Debug, Clone)]
pub(super) struct CellGraph {
    size: Size,
    exits: Vec<[CellIndex; 4]>,
    cells: Vec<CellIndex>,
}

impl CellGraph {
    pub(super) fn of(board: &Board) -> Self {
        let size = board.size();
        let exits = vec![[CellIndex::NOWHERE; 4]; size.area()];
        let mut ground = Self { size, exits, cells: Vec::with_capacity(board.ground()) };
        for cell in size.cells().filter(|&cell| board.tile(cell).is_ground()) {
            let index = ground.index_of(cell);
            ground.cells.push(index);
            for way in Direction::ALL {
                // A move through a portal can lead back to the cell that it left, which is no exit.
                if let Some(next) = board.next(cell, way).filter(|&next| next != cell) {
                    ground.exits[index.index()][way as usize] = ground.index_of(next);
                }
            }
        }
        ground
    }

    /// Every cell of ground, row by row.
    pub(super) fn cells(&self) -> &[CellIndex] {
        &self.cells
    }

    /// The length of a table with a place for every cell.
    pub(super) fn area(&self) -> usize {
        self.exits.len()
    }

    #[inline]
    pub(super) fn index_of(&self, cell: Cell) -> CellIndex {
        CellIndex(self.size.index(cell) as u32)
    }

    #[inline]
    pub(super) fn cell(&self, cell: CellIndex) -> Cell {
        let width = u32::from(self.size.width());
        Cell::new((cell.0 % width) as u16, (cell.0 / width) as u16)
    }

    #[inline]
    pub(super) fn exit(&self, cell: CellIndex, way: Direction) -> Option<CellIndex> {
        Some(self.exits[cell.index()][way as usize]).filter(|&to| to != CellIndex::NOWHERE)
    }

    #[inline]
    pub(super) fn step(&self, from: CellIndex, way: Direction) -> Option<CellStep> {
        Some(CellStep { from, way, to: self.exit(from, way)? })
    }

    #[inline]
    pub(super) fn steps(&self, from: CellIndex) -> impl Iterator<Item = CellStep> + use<> {
        let exits = Direction::ALL.into_iter().zip(self.exits[from.index()]);
        exits.filter(|&(_, to)| to != CellIndex::NOWHERE).map(move |(way, to)| CellStep {
            from,
            way,
            to,
        })
    }

    pub(super) fn set_exit(&mut self, cell: CellIndex, way: Direction, to: Option<CellIndex>) {
        self.exits[cell.index()][way as usize] = to.unwrap_or(CellIndex::NOWHERE);
    }

    /// Takes out a cell on which a wall has grown.
    pub(super) fn remove(&mut self, cell: CellIndex) {
        for step in self.steps(cell) {
            self.set_exit(step.to, step.way.opposite(), None);
        }
        self.exits[cell.index()] = [CellIndex::NOWHERE; 4];
        self.cells.retain(|&other| other != cell);
    }

    /// By cell, whether it is dark on a chequerboard, if every move changes colour. A portal or
    /// a joined edge may spoil that, and ground in several parts has no one chequerboard.
    pub(super) fn colours(&self) -> Option<Vec<bool>> {
        let map = DistanceMap::of(self, self.cells.first().copied(), |_| true);
        let is_dark = |index| map.moves_to(index).is_some_and(|moves| moves % 2 == 0);
        let colours: Vec<bool> = (0..self.area()).map(is_dark).collect();
        let changes = |cell: CellIndex| {
            self.neighbours(cell).all(|next| colours[next.index()] != colours[cell.index()])
        };
        let is_whole = map.visits().len() == self.cells.len();
        (is_whole && self.cells.iter().all(|&cell| changes(cell))).then_some(colours)
    }
}

impl Graph for CellGraph {
    type Node = CellIndex;

    fn area(&self) -> usize {
        CellGraph::area(self)
    }

    #[inline]
    fn index(&self, cell: CellIndex) -> usize {
        cell.index()
    }

    #[inline]
    fn neighbours(&self, cell: CellIndex) -> impl Iterator<Item = CellIndex> {
        self.steps(cell).map(|step| step.to)
    }
}
