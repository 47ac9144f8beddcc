//! Food to avoid. It moves whenever a fruit is eaten.

use super::would_ambush;
use crate::game::dice::Dice;
use crate::game::{Board, Cell, FoodKind};

pub(super) fn lay(board: &mut Board, dice: &mut Dice) {
    let is_fair = |&cell: &Cell| !would_ambush(board, cell) && board.piece(cell).is_none();
    let place = board.field.scan_free(dice).find(is_fair);
    if let Some(cell) = place {
        board.drop_food(cell, FoodKind::Poison, None, dice);
    }
}

/// Poison also gives up the last free cell, or the board could never be filled.
pub(super) fn withdraw_if_stale(board: &mut Board, eaten: u32) {
    if (eaten > 0 || board.field.free_cells() == 0)
        && let Some(poison) = board.food_of(FoodKind::Poison)
    {
        board.withdraw(poison);
    }
}
