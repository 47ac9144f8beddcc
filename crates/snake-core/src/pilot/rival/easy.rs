//! The easy rival looks one cell ahead, gives way to other heads, and seldom turns towards food.

use super::{Rival, intrusion};
use crate::game::{Board, Cell, Direction, Format, Snake};
use crate::pilot::survival::{is_hungry, nearest_food, opponents};

/// The moves that the rival keeps clear of other heads. It plans nothing, so it must give way early
/// or be pinned to a wall.
const CLEARANCE: u32 = 5;
/// A rival that trails by this many points misses one in `TURNS_A_BLUNDER` of the turns
/// that it must make.
const LEAD_FOR_BLUNDERS: u32 = 5;
const TURNS_A_BLUNDER: usize = 8;

impl Rival {
    /// Whether the rival misses this turn. A beginner seldom lives to the goal, so a clear lead
    /// should win most rounds before that.
    fn blunders(&mut self, board: &Board, snake: &Snake) -> bool {
        let leads = |other: &Snake| other.score() >= snake.score() + LEAD_FOR_BLUNDERS;
        opponents(board, snake.seat()).any(leads) && self.random.below(TURNS_A_BLUNDER) == 0
    }

    pub(super) fn steer_easy(&mut self, board: &Board, snake: &Snake) -> Direction {
        let seat = snake.seat();
        self.lookahead.obstacles.survey(board, snake);
        let moves = self.lookahead.obstacles.open_moves(board, snake);
        let must_turn = moves.iter().all(|&(way, _)| way != snake.heading());
        if must_turn && self.blunders(board, snake) {
            return snake.heading();
        }
        let food = nearest_food(board, snake.head());
        let food = food.filter(|_| self.random.below(3) == 0 || is_hungry(board, snake));
        let centre = board.size().middle();
        let is_leaving = board.setup().format() == Format::Shrink
            && board.harms(snake.head(), board.closes_in().map_or(1, |moves| moves + 1));
        let demerit = |&(way, cell): &(Direction, Cell)| {
            (
                self.lookahead.obstacles.is_costly(board, cell),
                is_leaving.then(|| board.distance(cell, centre)),
                intrusion(board, seat, cell, CLEARANCE),
                food.map(|food| board.distance(cell, food)),
                way != snake.heading(),
                self.random.below(usize::MAX),
            )
        };
        moves.into_iter().min_by_key(demerit).map_or(snake.heading(), |(way, _)| way)
    }
}
