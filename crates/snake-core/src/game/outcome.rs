//! When a game is over, and who won it.

use super::{Board, Cause, Count, Seat, Snake};

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// A lone snake crashed.
    Crashed(Cause),
    /// This snake filled the board, reached the goal or outlasted the others.
    Won(Seat),
    /// Several snakes played, and none came out ahead.
    Draw,
}

impl Outcome {
    pub(super) fn of(board: &Board) -> Option<Self> {
        let goal = board.setup.count(Count::Goal);
        let reached_goal = |snake: &Snake| goal > 0 && snake.score() >= goal;
        if let [snake] = board.snakes() {
            return match snake.crash() {
                Some(crash) => Some(Self::Crashed(crash.cause)),
                None => (snake.length() >= board.ground() || reached_goal(snake))
                    .then_some(Self::Won(snake.seat())),
            };
        }
        let living = || board.snakes().iter().filter(|snake| snake.is_alive());
        let is_over = living().count() <= 1
            || living().any(reached_goal)
            || living().all(|snake| snake.seat().index() >= board.setup.players())
            || living().map(Snake::length).sum::<usize>() >= board.ground();
        is_over.then(|| {
            let top = living().map(Snake::score).max();
            let mut leaders = living().filter(|snake| Some(snake.score()) == top);
            match (leaders.next(), leaders.next()) {
                (Some(winner), None) => Self::Won(winner.seat()),
                _ => Self::Draw,
            }
        })
    }
}
