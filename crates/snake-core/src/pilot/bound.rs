//! What dead ends and the chequer colours leave for any player to fill.

use super::cell_graph::{CellGraph, CellIndex};
use crate::game::{Board, Count, Rule, Ruleset, Tile, graph};

/// A length that no lone snake can pass on this board, however the food falls.
///
/// A snake changes colour with each cell of a chequerboard, and never leaves a dead end. So it
/// holds at most one cell more of one colour than of the other, and one dead end, or two if it
/// swaps its ends. Doors, gates and shed skin count as ground, since they may open or crumble.
pub fn fill_bound(board: &Board) -> usize {
    let board = &*board.opened();
    if board.ground() == board.size().area() || board.setup().has(Rule::NoSelfCollision) {
        return board.ground();
    }
    // Under Battlesnake's rules, segments pile up on the tail's cell at the start and after meals.
    let piled = match board.setup().ruleset() {
        Ruleset::Battlesnake => board.setup().count(Count::Length).max(2) as usize - 1,
        Ruleset::Classic => 0,
    };
    board.ground().min(GroundCount::of(board, &CellGraph::of(board)).longest_snake + piled)
}

/// A count of the ground.
#[derive(Debug)]
pub(super) struct GroundCount {
    /// How many more cells have one chequer colour than the other, if every move changes colour.
    pub(super) colour_excess: Option<usize>,
    /// Cells with one way out, but for any in which a snake lies already.
    pub(super) dead_ends: usize,
    pub(super) longest_snake: usize,
    /// No loop has more cells than this.
    pub(super) longest_loop: usize,
}

impl GroundCount {
    pub(super) fn of(board: &Board, ground: &CellGraph) -> Self {
        let mut kept = vec![false; ground.area()];
        ground.cells().iter().for_each(|cell| kept[cell.index()] = true);
        let trimmed = graph::trim_dead_ends(ground, ground.cells().iter().copied(), &mut kept);
        let is_held = |cell: CellIndex| matches!(board.tile(ground.cell(cell)), Tile::Snake(_));
        let dead_ends = trimmed.iter().filter(|it| it.depth == 1 && !is_held(it.node)).count();
        let deepest = trimmed.last().map_or(0, |end| end.depth);
        let starts_in_one = trimmed.iter().any(|end| is_held(end.node));
        // A tail that starts in a dead end stays there for as long as every move is a meal.
        let holds_two = starts_in_one || board.setup().has(Rule::SwapEnds);
        let trimmed_in_reach = trimmed.len().min(if holds_two { 2 * deepest } else { deepest });
        let open: Vec<CellIndex> =
            ground.cells().iter().copied().filter(|it| kept[it.index()]).collect();
        let colours = ground.colours();
        let excess = |cells: &[CellIndex]| {
            let is_dark = colours.as_ref()?;
            Some(cells.len().abs_diff(2 * cells.iter().filter(|it| is_dark[it.index()]).count()))
        };
        // A loop leaves out all of the excess, and a path all but one cell of it.
        let longest_path =
            |cells: &[CellIndex]| cells.len() - excess(cells).unwrap_or(0).saturating_sub(1);
        Self {
            colour_excess: excess(ground.cells()),
            dead_ends,
            longest_snake: longest_path(ground.cells()).min(longest_path(&open) + trimmed_in_reach),
            longest_loop: open.len() - excess(&open).unwrap_or(0),
        }
    }
}
