//! The easy rival.

use super::intrusion;
use crate::game::{Board, Cell, Dice, Direction, Seat, Snake};
use crate::pilot::Pilot;
use crate::pilot::survival::{Obstacles, is_hungry, nearest_food, opponents};

/// It plans nothing, so it has to give way early if it is not to be pinned to a wall.
const BERTH: u32 = 5;
/// When it trails by this many points, it misses one in so many of the turns that it must make.
const FLUSTERING_LEAD: u32 = 5;
const TURNS_A_BLUNDER: usize = 8;

/// Looks one cell ahead, gives way to other heads, and mostly forgets to turn towards the food.
#[derive(Debug)]
pub(super) struct Dawdler {
    obstacles: Obstacles,
    dice: Dice,
}

impl Dawdler {
    pub(super) fn new(dice: Dice) -> Self {
        Self { obstacles: Obstacles::default(), dice }
    }

    /// A beginner seldom lives to the goal, so a clear lead should win most rounds before that.
    fn blunders(&mut self, board: &Board, snake: &Snake) -> bool {
        let leads = |other: &Snake| other.score() >= snake.score() + FLUSTERING_LEAD;
        opponents(board, snake.seat()).any(leads) && self.dice.below(TURNS_A_BLUNDER) == 0
    }
}

impl Pilot for Dawdler {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let snake = board.snake(seat);
        self.obstacles.survey(board);
        let moves = self.obstacles.open_moves(board, snake);
        let must_turn = moves.iter().all(|&(way, _)| way != snake.heading());
        if must_turn && self.blunders(board, snake) {
            return snake.heading();
        }
        let food = nearest_food(board, snake.head());
        let food = food.filter(|_| self.dice.below(3) == 0 || is_hungry(board, snake));
        let demerit = |&(way, cell): &(Direction, Cell)| {
            (
                self.obstacles.is_poison(cell),
                intrusion(board, seat, cell, BERTH),
                food.map(|food| board.distance(cell, food)),
                way != snake.heading(),
                self.dice.below(usize::MAX),
            )
        };
        moves.into_iter().min_by_key(demerit).map_or(snake.heading(), |(way, _)| way)
    }
}
