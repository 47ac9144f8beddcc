//! A fruit worth more, for those who hurry.

use crate::game::random::Random;
use crate::game::{Board, FoodKind, fruit};

/// One meal in this many brings a bonus.
const ODDS: usize = 4;

pub(super) fn offer(board: &mut Board, random: &mut Random) {
    if board.tick > 0
        && board.food_of(FoodKind::Bonus).is_none()
        && random.below(ODDS) == 0
        && let Some(cell) = fruit::place(board, random)
    {
        // Long enough to cross an open board from corner to corner.
        let lifetime = u64::from(board.size().width() + board.size().height());
        board.bonus_until = Some(board.tick + lifetime);
        board.drop_food(cell, FoodKind::Bonus, board.bonus_until, random);
    }
}

pub(super) fn expire(board: &mut Board) {
    if board.bonus_until == Some(board.tick)
        && let Some(bonus) = board.food_of(FoodKind::Bonus)
    {
        board.withdraw(bonus);
    }
}
