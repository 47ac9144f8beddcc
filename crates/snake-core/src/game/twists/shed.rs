//! Every few fruits a snake leaves its rear half behind as wall, which crumbles in time.

use crate::game::{Board, Cell, Feature, Rule, Snake, Tile};

pub(in crate::game) const MEALS_A_SKIN: u32 = 4;
/// A skin lasts this many moves, and some more for each meal so far: a snake that stays short
/// would otherwise have an easy game for ever.
const LIFE: u64 = 24;
const LIFE_A_MEAL: u64 = 10;

/// One cell of shed skin.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::game) struct Skin {
    pub(in crate::game) cell: Cell,
    /// The tick on which it crumbles.
    pub(in crate::game) until: u64,
}

impl Skin {
    pub(in crate::game) fn feature(self, tick: u64) -> Feature {
        Feature::Skin { crumbles_in: self.until.saturating_sub(tick) as u32 }
    }
}

impl Board {
    /// How many segments, from the tail, the snake will leave behind if it eats now.
    pub fn will_shed(&self, snake: &Snake) -> usize {
        let is_due =
            self.setup.has(Rule::Shedding) && (snake.meals + 1).is_multiple_of(MEALS_A_SKIN);
        if is_due && snake.is_alive() { snake.length().div_ceil(2) } else { 0 }
    }
}

/// Takes away the skin whose time is up.
pub(in crate::game) fn crumble(board: &mut Board) {
    let Board { skins, field, tick, .. } = board;
    skins.retain(|skin| {
        let stays = skin.until > *tick;
        if !stays {
            field.raze(skin.cell);
        }
        stays
    });
}

pub(super) fn after_move(board: &mut Board) {
    crumble(board);
    let Board { snakes, skins, field, tick, .. } = board;
    let is_due = |snake: &&mut Snake| {
        snake.is_alive() && snake.has_grown() && snake.meals.is_multiple_of(MEALS_A_SKIN)
    };
    for snake in snakes.iter_mut().filter(is_due) {
        // It crumbles from the tail's end, a cell a move.
        let first = *tick + LIFE + LIFE_A_MEAL * u64::from(snake.meals);
        for until in (first..).take(snake.length() / 2) {
            let cell = snake.drop_tail(field);
            if field.tile(cell) == Tile::Free {
                field.build(cell, Tile::Skin);
                skins.push(Skin { cell, until });
            }
        }
    }
}
