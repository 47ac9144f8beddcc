//! Spreading out from a cell, as far as a search may go.

use super::neighbours;
use super::reach::Reach;
use crate::game::{Board, Cell, Tile};
use crate::pilot::marks::Marks;

/// A cell that a flood has reached.
#[derive(Debug, Clone, Copy)]
pub(super) struct Visit {
    pub(super) cell: Cell,
    pub(super) moves: u32,
    /// Foods on the way, this cell included. Each holds the tail back for a move.
    meals: u32,
    /// Which visit came before it.
    from: Option<u32>,
}

/// A breadth-first search.
#[derive(Debug, Default)]
pub(super) struct Flood {
    pub(super) reach: Reach,
    /// Nearest first.
    pub(super) visits: Vec<Visit>,
    pub(super) seen: Marks,
    /// The first move on which a cell that it came to too early could be entered.
    pub(super) opens_on: Option<u32>,
}

impl Flood {
    /// Visits the cells within reach, having made `moves` to get to the `starts`. For a cell and
    /// the move on which it is tried, `opens_on` gives the first move that may enter it, if any.
    pub(super) fn spread(
        &mut self,
        board: &Board,
        starts: impl IntoIterator<Item = Cell>,
        moves: u32,
        opens_on: impl Fn(Cell, u32) -> Option<u32>,
    ) {
        let (size, most) = (board.size(), self.reach.cells());
        self.seen.reset(size.area());
        self.visits.clear();
        self.opens_on = None;
        for cell in starts {
            self.seen.set(size.index(cell), moves);
            self.visits.push(Visit { cell, moves, meals: meals_on(board, cell), from: None });
        }
        let mut place = 0;
        while let Some(&here) = self.visits.get(place as usize)
            && self.visits.len() < most
        {
            let moves = here.moves + 1;
            for cell in neighbours(board, here.cell) {
                if self.seen.get(size.index(cell)).is_none()
                    && let Some(opening) = opens_on(cell, moves).map(|it| it + here.meals)
                {
                    if opening <= moves {
                        let meals = here.meals + meals_on(board, cell);
                        self.seen.set(size.index(cell), moves);
                        self.visits.push(Visit { cell, moves, meals, from: Some(place) });
                    } else if self.opens_on.is_none_or(|soonest| opening < soonest) {
                        self.opens_on = Some(opening);
                    }
                }
            }
            place += 1;
        }
    }

    /// For a cell out of reach: by the edge of the flood, and on as the crow flies.
    pub(super) fn guess_moves_to(&self, cell: Cell, board: &Board) -> Option<u32> {
        let edge = self.visits.last()?.moves - 1;
        let outermost = self.visits.iter().rev().take_while(|visit| visit.moves >= edge);
        outermost.map(|visit| visit.moves + board.distance(visit.cell, cell)).min()
    }

    pub(super) fn route_to(&self, last: &Visit) -> Vec<Cell> {
        let back = std::iter::successors(Some(last), |visit| self.visits.get(visit.from? as usize));
        let mut route: Vec<Cell> = back.map(|visit| visit.cell).collect();
        route.reverse();
        route
    }
}

/// One for a cell with food on it, otherwise none.
#[inline]
pub(super) fn meals_on(board: &Board, cell: Cell) -> u32 {
    u32::from(board.tile(cell) == Tile::Food)
}
