//! A fruit worth more, for those who hurry.

use crate::game::dice::Dice;
use crate::game::{Board, FoodKind, fruit};

/// One meal in this many brings a bonus.
const ODDS: usize = 4;

pub(super) fn offer(board: &mut Board, dice: &mut Dice) {
    if board.tick > 0
        && board.food_of(FoodKind::Bonus).is_none()
        && dice.below(ODDS) == 0
        && let Some(cell) = fruit::place(board, dice)
    {
        // Long enough to cross an open board from corner to corner.
        let lifetime = u64::from(board.size().width() + board.size().height());
        board.bonus_until = Some(board.tick + lifetime);
        board.drop_food(cell, FoodKind::Bonus, board.bonus_until, dice);
    }
}

pub(super) fn expire(board: &mut Board) {
    if board.bonus_until == Some(board.tick)
        && let Some(bonus) = board.food_of(FoodKind::Bonus)
    {
        board.withdraw(bonus);
    }
}
