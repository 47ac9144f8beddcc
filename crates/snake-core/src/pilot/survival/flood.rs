//! A search that counts on tails moving out of the way.

use super::range::SearchRange;
use crate::game::graph::DistanceMap;
use crate::game::{Board, Cell, Tile};

#[derive(Debug, Default)]
pub(super) struct Flood {
    pub(super) reach: SearchRange,
    pub(super) map: DistanceMap<Cell>,
    /// For each visit, the foods on the way to it and on it. Each holds the tail back for a move.
    meals: Vec<u32>,
    /// The first move on which a cell opens that the search reached while it was still blocked.
    pub(super) opens_on: Option<u32>,
}

impl Flood {
    /// Visits the cells within reach, having made `moves` to get to the `starts`. For a cell and
    /// the move on which it is tried, `opening` gives the first move that may enter it, if any.
    pub(super) fn spread(
        &mut self,
        board: &Board,
        starts: impl IntoIterator<Item = Cell>,
        moves: u32,
        opening: impl Fn(Cell, u32) -> Option<u32>,
    ) {
        let Self { reach, map, meals, opens_on } = self;
        let starts: Vec<Cell> = starts.into_iter().collect();
        meals.clear();
        meals.extend(starts.iter().map(|&cell| meals_on(board, cell)));
        *opens_on = None;
        let is_last = |_, visits| visits >= reach.cells();
        map.spread(board.graph(), starts, moves, is_last, |from, cell| {
            let (moves, eaten) = (from.moves + 1, meals[from.place as usize]);
            let Some(opening) = opening(cell, moves).map(|it| it + eaten) else { return false };
            if opening <= moves {
                meals.push(eaten + meals_on(board, cell));
            } else if opens_on.is_none_or(|soonest| opening < soonest) {
                *opens_on = Some(opening);
            }
            opening <= moves
        });
    }

    /// Estimates the moves to a cell that the search did not reach: to the edge of the flood, and
    /// from there as the crow flies.
    pub(super) fn guess_moves_to(&self, cell: Cell, board: &Board) -> Option<u32> {
        let edge = self.map.visits().last()?.moves - 1;
        let outermost = self.map.visits().iter().rev().take_while(|visit| visit.moves >= edge);
        outermost.map(|visit| visit.moves + board.distance(visit.node, cell)).min()
    }
}

/// One for a cell with food on it, otherwise none.
#[inline]
pub(super) fn meals_on(board: &Board, cell: Cell) -> u32 {
    u32::from(board.tile(cell) == Tile::Food)
}
