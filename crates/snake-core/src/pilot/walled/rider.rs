//! Steering on a ring.

use super::cover::Step;
use super::keeper::Keeper;
use super::rewirer::{Aims, Rewirer};
use super::ring::Ring;
use super::shortcuts::{Shortcuts, skip_poison};
use crate::game::{Board, Cell, FoodKind, Snake};
use crate::pilot::ground::Ground;

/// Whether to take shortcuts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::pilot) enum Manner {
    Brisk,
    Plodding,
}

/// Follows one snake for as long as it keeps to its ring.
#[derive(Debug)]
pub(super) struct Rider {
    rewirer: Rewirer,
    keeper: Keeper,
    shortcuts: Option<Shortcuts>,
}

impl Rider {
    /// For a ring that cannot grow past `ceiling` cells.
    pub(super) fn new(ring: Ring, ceiling: usize, manner: Manner, seed: u64) -> Self {
        Self {
            rewirer: Rewirer::new(ring, seed),
            keeper: Keeper::new(ceiling),
            shortcuts: (manner == Manner::Brisk).then(Shortcuts::default),
        }
    }

    /// Takes in the last move and any new wall. False if the snake no longer has a ring.
    pub(super) fn catch_up(&mut self, board: &Board, snake: &Snake) -> bool {
        self.rewirer.rest();
        self.rewirer.ring.follow(snake.head(), snake.tail()) && self.avoid_new_walls(board)
    }

    /// False if the ring cannot be taken round one of them.
    pub(super) fn avoid_new_walls(&mut self, board: &Board) -> bool {
        self.keeper.avoid_new_walls(&mut self.rewirer, board)
    }

    /// The next move. `hunger` counts the moves since the last meal.
    pub(super) fn steer(&mut self, board: &Board, snake: &Snake, hunger: usize) -> Step {
        self.aim(board);
        let Self { rewirer, keeper, shortcuts } = self;
        keeper.tend(rewirer, snake.length(), hunger);
        let shortcut = shortcuts.as_mut().and_then(|it| it.find(rewirer, board, snake));
        shortcut.or_else(|| skip_poison(rewirer, board, snake)).unwrap_or(rewirer.ring.ahead()[0])
    }

    pub(super) fn ground(&self) -> &Ground {
        &self.rewirer.ring.cover.ground
    }

    /// No ring on this board has more cells.
    pub(super) fn ceiling(&self) -> usize {
        self.keeper.ceiling
    }

    /// Keeping to the ring leads to food within this many moves, if it does at all.
    pub(super) fn moves_to_food(&self) -> Option<usize> {
        let Rewirer { ring, aims, .. } = &self.rewirer;
        let food = aims.food.filter(|&food| !ring.cover.is_spare(food))?;
        Some(ring.moves_to(food).unwrap_or(ring.len()))
    }

    /// The ring as far as the food, from beyond `step`.
    pub(super) fn plan(&self, step: Step) -> Vec<Cell> {
        let ring = &self.rewirer.ring;
        let steps = ring.ahead().iter().take(self.rewirer.prospect().moves_to_food.unwrap_or(0));
        let beyond = steps.skip(ring.moves_to(step.to).unwrap_or(1));
        beyond.map(|step| self.ground().cell(step.to)).collect()
    }

    /// Picks the food that comes first on the ring or, if none is on it, any.
    fn aim(&mut self, board: &Board) {
        let Rewirer { ring, dice, aims, .. } = &mut self.rewirer;
        let foods = || board.foods().iter().map(|it| (it.kind, ring.cover.ground.spot(it.cell)));
        let meals = || foods().filter(|it| it.0 != FoodKind::Poison).map(|it| it.1);
        let on_ring = meals().filter(|&food| !ring.cover.is_spare(food));
        let first = on_ring.min_by_key(|&food| ring.moves_to(food).unwrap_or(usize::MAX));
        *aims = Aims {
            food: first.or_else(|| meals().nth(dice.below(meals().count()))),
            poison: foods().find(|it| it.0 == FoodKind::Poison).map(|it| it.1),
        };
    }
}
