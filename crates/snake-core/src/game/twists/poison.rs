//! Food to avoid. It moves whenever a fruit is eaten.

use super::is_too_close;
use crate::game::random::Random;
use crate::game::{Board, Cell, FoodKind};

pub(super) fn lay(board: &mut Board, random: &mut Random) {
    let is_fair = |&cell: &Cell| !is_too_close(board, cell) && board.piece(cell).is_none();
    let place = board.field.scan_free(random).find(is_fair);
    if let Some(cell) = place {
        board.drop_food(cell, FoodKind::Poison, None, random);
    }
}

/// Takes the poison away after a fruit is eaten. It also goes when no cell is free, or the board
/// could never be filled.
pub(super) fn withdraw_if_stale(board: &mut Board, eaten: u32) {
    if (eaten > 0 || board.field.free_cells() == 0)
        && let Some(poison) = board.food_of(FoodKind::Poison)
    {
        board.withdraw(poison);
    }
}
