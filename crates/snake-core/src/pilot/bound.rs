//! What dead ends and the chequer colours leave for any player to fill.

use super::cell_graph::{CellGraph, CellIndex};
use crate::game::{Board, Count, Rule, Ruleset, Tile, graph};

/// A length that no lone snake can pass on this board, however the food falls.
///
/// A snake changes colour with each cell of a chequerboard, and never leaves a dead end. So it
/// holds at most one cell more of one colour than of the other, and one dead end.
pub fn fill_bound(board: &Board) -> usize {
    if board.ground() == board.size().area() || board.setup().has(Rule::NoSelfCollision) {
        return board.ground();
    }
    // Under Battlesnake's rules, segments pile up on the tail's cell at the start and after meals.
    let piled = match board.setup().ruleset() {
        Ruleset::Battlesnake => board.setup().count(Count::Length).max(2) as usize - 1,
        Ruleset::Classic => 0,
    };
    board.ground().min(GroundCount::of(board, &CellGraph::of(board)).longest_snake() + piled)
}

/// The cells of each chequer colour.
#[derive(Debug, Clone, Copy)]
pub(super) struct ColourCount {
    pub(super) fewer: usize,
    pub(super) more: usize,
}

impl ColourCount {
    fn of(cells: &[CellIndex], colours: &[bool]) -> Self {
        let dark = cells.iter().filter(|cell| colours[cell.index()]).count();
        let light = cells.len() - dark;
        Self { fewer: dark.min(light), more: dark.max(light) }
    }

    fn longest_path(self) -> usize {
        self.fewer + self.more.min(self.fewer + 1)
    }
}

/// A count of the ground.
#[derive(Debug)]
pub(super) struct GroundCount {
    /// Of all the ground, if every move changes colour.
    pub(super) colours: Option<ColourCount>,
    /// Cells with one way out, but for any in which a snake lies already.
    pub(super) dead_ends: usize,
    /// The cells that are left when dead ends are trimmed away until there are none.
    open: usize,
    open_colours: Option<ColourCount>,
    /// The most trimmed cells that one snake can hold.
    trimmed_in_reach: usize,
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
        let open: Vec<CellIndex> =
            ground.cells().iter().copied().filter(|it| kept[it.index()]).collect();
        let colours = ground.colours();
        Self {
            colours: colours.as_ref().map(|colours| ColourCount::of(ground.cells(), colours)),
            dead_ends,
            open: open.len(),
            open_colours: colours.as_ref().map(|colours| ColourCount::of(&open, colours)),
            // A tail that starts in a dead end stays there for as long as every move is a meal.
            trimmed_in_reach: trimmed.len().min(if starts_in_one { 2 * deepest } else { deepest }),
        }
    }

    pub(super) fn longest_snake(&self) -> usize {
        let open = self.open_colours.map_or(self.open, ColourCount::longest_path);
        (open + self.trimmed_in_reach)
            .min(self.colours.map_or(usize::MAX, ColourCount::longest_path))
    }

    /// No loop has more cells than this.
    pub(super) fn longest_loop(&self) -> usize {
        self.open_colours.map_or(self.open, |colours| 2 * colours.fewer)
    }
}
