//! The ground of a board as a graph, in which portals and joined edges are moves like any other.

use crate::game::graph::{DistanceMap, Graph};
use crate::game::{Board, Cell, Direction, Size};

/// A cell, by its place in [`Size::cells`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot(u32);

impl Spot {
    /// Stands for a wall in the table of exits, which an `Option` would make twice as large.
    const NOWHERE: Self = Self(u32::MAX);

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where each move leads. The opposite move always leads back.
#[derive(Debug, Clone)]
pub(super) struct Ground {
    size: Size,
    exits: Vec<[Spot; 4]>,
    spots: Vec<Spot>,
}

impl Ground {
    pub(super) fn of(board: &Board) -> Self {
        let size = board.size();
        let exits = vec![[Spot::NOWHERE; 4]; size.area()];
        let mut ground = Self { size, exits, spots: Vec::with_capacity(board.ground()) };
        for cell in size.cells().filter(|&cell| board.tile(cell).is_ground()) {
            let spot = ground.spot(cell);
            ground.spots.push(spot);
            for way in Direction::ALL {
                // Between two ends of one portal, a move leads to the cell that it left.
                if let Some(next) = board.next(cell, way).filter(|&next| next != cell) {
                    ground.exits[spot.index()][way as usize] = ground.spot(next);
                }
            }
        }
        ground
    }

    /// Every cell of ground, row by row.
    pub(super) fn spots(&self) -> &[Spot] {
        &self.spots
    }

    /// The length of a table with a place for every spot.
    pub(super) fn area(&self) -> usize {
        self.exits.len()
    }

    #[inline]
    pub(super) fn spot(&self, cell: Cell) -> Spot {
        Spot(self.size.index(cell) as u32)
    }

    #[inline]
    pub(super) fn cell(&self, spot: Spot) -> Cell {
        let width = u32::from(self.size.width());
        Cell::new((spot.0 % width) as u16, (spot.0 / width) as u16)
    }

    #[inline]
    pub(super) fn exit(&self, spot: Spot, way: Direction) -> Option<Spot> {
        Some(self.exits[spot.index()][way as usize]).filter(|&to| to != Spot::NOWHERE)
    }

    #[inline]
    pub(super) fn exits(&self, spot: Spot) -> impl Iterator<Item = (Direction, Spot)> + use<> {
        let exits = Direction::ALL.into_iter().zip(self.exits[spot.index()]);
        exits.filter(|&(_, to)| to != Spot::NOWHERE)
    }

    pub(super) fn set_exit(&mut self, spot: Spot, way: Direction, to: Option<Spot>) {
        self.exits[spot.index()][way as usize] = to.unwrap_or(Spot::NOWHERE);
    }

    /// Takes out a cell on which a wall has grown.
    pub(super) fn remove(&mut self, spot: Spot) {
        for (way, next) in self.exits(spot) {
            self.set_exit(next, way.opposite(), None);
        }
        self.exits[spot.index()] = [Spot::NOWHERE; 4];
        self.spots.retain(|&other| other != spot);
    }

    /// By spot, whether it is dark on a chequerboard, if every move changes colour. A portal or
    /// a joined edge may spoil that.
    pub(super) fn colours(&self) -> Option<Vec<bool>> {
        let map = DistanceMap::of(self, self.spots.first().copied(), |_| true);
        let is_dark = |index| map.moves_to(index).is_some_and(|moves| moves % 2 == 0);
        let colours: Vec<bool> = (0..self.area()).map(is_dark).collect();
        let changes = |spot: Spot| {
            self.neighbours(spot).all(|next| colours[next.index()] != colours[spot.index()])
        };
        map.visits().iter().all(|visit| changes(visit.node)).then_some(colours)
    }
}

impl Graph for Ground {
    type Node = Spot;

    fn area(&self) -> usize {
        Ground::area(self)
    }

    #[inline]
    fn index(&self, spot: Spot) -> usize {
        spot.index()
    }

    #[inline]
    fn neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.exits(spot).map(|(_, next)| next)
    }
}
