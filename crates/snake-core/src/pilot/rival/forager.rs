//! The normal rival.

use super::intrusion;
use crate::game::{Board, Dice, Direction, Seat};
use crate::pilot::Pilot;
use crate::pilot::survival::{Choice, Scout, is_hungry, is_stalemate, nearness};

/// Moves that it takes to notice food, which gives a person a chance in a race.
const REACTION: u64 = 4;
/// A person who is this many moves from a cell is on it before they have seen it taken.
const BERTH: u32 = 3;

/// Takes the shortest safe way to food, and does not cut in front of another head.
#[derive(Debug)]
pub(super) struct Forager {
    scout: Scout,
    dice: Dice,
}

impl Forager {
    pub(super) fn new(dice: Dice) -> Self {
        Self { scout: Scout::default(), dice }
    }
}

impl Pilot for Forager {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let snake = board.snake(seat);
        let is_at_ease = !is_hungry(board, snake);
        let is_unaware = board.foods().iter().all(|food| board.tick() < food.since + REACTION);
        let is_stuck = is_stalemate(board);
        let wanders = is_at_ease && is_stuck && self.dice.below(6) == 0;
        let choices = Choice::all(&mut self.scout, board, snake);
        let merit = |choice: &Choice| {
            (
                choice.safety,
                is_at_ease && !is_stuck && intrusion(board, seat, choice.cell, BERTH) == 0,
                is_at_ease && is_unaware && choice.way == snake.heading(),
                (!wanders).then_some(nearness(choice.outlook.moves_to_food)),
                self.dice.below(usize::MAX),
            )
        };
        choices.into_iter().max_by_key(merit).map_or(snake.heading(), |choice| choice.way)
    }
}
