//! The normal rival takes the shortest safe way to food, and does not cut in front of a head.

use super::{Rival, intrusion};
use crate::game::{Board, Direction, Snake};
use crate::pilot::survival::{OpenMove, is_hungry, is_stalemate, nearness};

/// Moves that it takes to notice food, which gives a person a chance in a race.
const REACTION: u64 = 4;
/// The moves that the rival keeps clear of other heads. A person who is this near a cell would be
/// on it before seeing that it was taken.
const CLEARANCE: u32 = 3;

impl Rival {
    pub(super) fn steer_normal(&mut self, board: &Board, snake: &Snake) -> Direction {
        let seat = snake.seat();
        let is_at_ease = !is_hungry(board, snake);
        let is_unaware = board.foods().iter().all(|food| board.tick() < food.since + REACTION);
        let is_stuck = is_stalemate(board);
        let wanders = is_at_ease && is_stuck && self.random.below(6) == 0;
        let choices = OpenMove::all(&mut self.lookahead, board, snake);
        let merit = |choice: &OpenMove| {
            (
                choice.safety,
                is_at_ease && !is_stuck && intrusion(board, seat, choice.cell, CLEARANCE) == 0,
                is_at_ease && is_unaware && choice.way == snake.heading(),
                (!wanders).then_some(nearness(choice.outlook.moves_to_food)),
                self.random.below(usize::MAX),
            )
        };
        choices.into_iter().max_by_key(merit).map_or(snake.heading(), |choice| choice.way)
    }
}
