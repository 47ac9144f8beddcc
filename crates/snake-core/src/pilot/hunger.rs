//! How long a snake has gone without a meal.

use crate::game::{FoodKind, Snake};

/// After this many moves for each cell of ground without a meal, no safe way is likely to open.
pub(super) const PATIENCE: usize = 20;

/// Counts the moves that a pilot has made since its snake last ate something good.
#[derive(Debug, Default)]
pub(super) struct Hunger {
    moves: usize,
}

impl Hunger {
    /// Takes in the last move, and gives the count.
    pub(super) fn after_move(&mut self, snake: &Snake) -> usize {
        let has_eaten = snake.meal().is_some_and(|food| food.kind != FoodKind::Poison);
        self.moves = if has_eaten { 0 } else { self.moves + 1 };
        self.moves
    }
}
