//! Steering on a ring.

use super::editor::{RingEditor, RingTargets};
use super::ring::Ring;
use super::shortcuts::{Shortcuts, skip_poison};
use crate::game::{Board, Cell, Snake};
use crate::pilot::cell_graph::{CellGraph, CellStep};

/// Follows one snake for as long as it keeps to its ring.
#[derive(Debug)]
pub(super) struct RingFollower {
    pub(super) editor: RingEditor,
    /// No ring on this board has more cells.
    pub(super) most_cells: usize,
    /// Tries in a row that did not lengthen the ring.
    pub(super) fruitless: usize,
    shortcuts: Option<Shortcuts>,
}

impl RingFollower {
    /// For a ring that cannot grow past `most_cells` cells.
    pub(super) fn new(ring: Ring, most_cells: usize, takes_shortcuts: bool, seed: u64) -> Self {
        Self {
            editor: RingEditor::new(ring, seed),
            most_cells,
            fruitless: 0,
            shortcuts: takes_shortcuts.then(Shortcuts::default),
        }
    }

    /// Takes in the last move and any new wall. False if the snake no longer has a ring.
    pub(super) fn catch_up(&mut self, board: &Board, snake: &Snake) -> bool {
        self.editor.begin_move();
        self.editor.ring.follow(snake.head(), snake.tail()) && self.avoid_new_walls(board)
    }

    /// The next move. `hunger` counts the moves since the last meal.
    pub(super) fn steer(&mut self, board: &Board, snake: &Snake, hunger: usize) -> CellStep {
        self.pick_targets(board);
        self.keep_up(snake.length(), hunger);
        let Self { editor, shortcuts, .. } = self;
        let shortcut = shortcuts.as_mut().and_then(|it| it.find(editor, board, snake));
        shortcut.or_else(|| skip_poison(editor, board, snake)).unwrap_or(editor.ring.ahead()[0])
    }

    pub(super) fn ground(&self) -> &CellGraph {
        &self.editor.ring.cover.ground
    }

    /// Keeping to the ring leads to food within this many moves, if it does at all.
    pub(super) fn moves_to_food(&self) -> Option<usize> {
        let RingEditor { ring, targets, .. } = &self.editor;
        let food = targets.food.filter(|&food| !ring.cover.is_spare(food))?;
        Some(ring.moves_to(food).unwrap_or(ring.len()))
    }

    /// The ring as far as the food, from beyond `step`.
    pub(super) fn plan(&self, step: CellStep) -> Vec<Cell> {
        let ring = &self.editor.ring;
        let steps = ring.ahead().iter().take(self.editor.score().moves_to_food.unwrap_or(0));
        let beyond = steps.skip(ring.moves_to(step.to).unwrap_or(1));
        beyond.map(|step| self.ground().cell(step.to)).collect()
    }

    /// Picks the food that comes first on the ring or, if none is on it, any.
    fn pick_targets(&mut self, board: &Board) {
        let RingEditor { ring, random, targets, .. } = &mut self.editor;
        let index_of = |cell| ring.cover.ground.index_of(cell);
        let meals = || board.meals().map(index_of);
        let on_ring = meals().filter(|&food| !ring.cover.is_spare(food));
        let first = on_ring.min_by_key(|&food| ring.moves_to(food).unwrap_or(usize::MAX));
        *targets = RingTargets {
            food: first.or_else(|| meals().nth(random.below(meals().count()))),
            poison: board.poison().map(index_of),
        };
    }
}
