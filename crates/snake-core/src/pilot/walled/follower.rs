//! Steering on a ring.

use super::cover::Step;
use super::editor::{RingEditor, Targets};
use super::ring::Ring;
use super::shortcuts::{Shortcuts, skip_poison};
use super::upkeep::Upkeep;
use crate::game::{Board, Cell, FoodKind, Snake};
use crate::pilot::cell_graph::CellGraph;

/// Follows one snake for as long as it keeps to its ring.
#[derive(Debug)]
pub(super) struct RingFollower {
    editor: RingEditor,
    upkeep: Upkeep,
    shortcuts: Option<Shortcuts>,
}

impl RingFollower {
    /// For a ring that cannot grow past `most_cells` cells.
    pub(super) fn new(ring: Ring, most_cells: usize, takes_shortcuts: bool, seed: u64) -> Self {
        Self {
            editor: RingEditor::new(ring, seed),
            upkeep: Upkeep::new(most_cells),
            shortcuts: takes_shortcuts.then(Shortcuts::default),
        }
    }

    /// Takes in the last move and any new wall. False if the snake no longer has a ring.
    pub(super) fn catch_up(&mut self, board: &Board, snake: &Snake) -> bool {
        self.editor.begin_move();
        self.editor.ring.follow(snake.head(), snake.tail()) && self.avoid_new_walls(board)
    }

    /// False if the ring cannot be taken round one of them.
    pub(super) fn avoid_new_walls(&mut self, board: &Board) -> bool {
        self.upkeep.avoid_new_walls(&mut self.editor, board)
    }

    /// The next move. `hunger` counts the moves since the last meal.
    pub(super) fn steer(&mut self, board: &Board, snake: &Snake, hunger: usize) -> Step {
        self.pick_targets(board);
        let Self { editor, upkeep, shortcuts } = self;
        upkeep.step(editor, snake.length(), hunger);
        let shortcut = shortcuts.as_mut().and_then(|it| it.find(editor, board, snake));
        shortcut.or_else(|| skip_poison(editor, board, snake)).unwrap_or(editor.ring.ahead()[0])
    }

    pub(super) fn ground(&self) -> &CellGraph {
        &self.editor.ring.cover.ground
    }

    /// No ring on this board has more cells.
    pub(super) fn most_cells(&self) -> usize {
        self.upkeep.most_cells
    }

    /// Keeping to the ring leads to food within this many moves, if it does at all.
    pub(super) fn moves_to_food(&self) -> Option<usize> {
        let RingEditor { ring, targets, .. } = &self.editor;
        let food = targets.food.filter(|&food| !ring.cover.is_spare(food))?;
        Some(ring.moves_to(food).unwrap_or(ring.len()))
    }

    /// The ring as far as the food, from beyond `step`.
    pub(super) fn plan(&self, step: Step) -> Vec<Cell> {
        let ring = &self.editor.ring;
        let steps = ring.ahead().iter().take(self.editor.score().moves_to_food.unwrap_or(0));
        let beyond = steps.skip(ring.moves_to(step.to).unwrap_or(1));
        beyond.map(|step| self.ground().cell(step.to)).collect()
    }

    /// Picks the food that comes first on the ring or, if none is on it, any.
    fn pick_targets(&mut self, board: &Board) {
        let RingEditor { ring, random, targets, .. } = &mut self.editor;
        let foods =
            || board.foods().iter().map(|it| (it.kind, ring.cover.ground.index_of(it.cell)));
        let meals = || foods().filter(|it| it.0 != FoodKind::Poison).map(|it| it.1);
        let on_ring = meals().filter(|&food| !ring.cover.is_spare(food));
        let first = on_ring.min_by_key(|&food| ring.moves_to(food).unwrap_or(usize::MAX));
        *targets = Targets {
            food: first.or_else(|| meals().nth(random.below(meals().count()))),
            poison: foods().find(|it| it.0 == FoodKind::Poison).map(|it| it.1),
        };
    }
}
