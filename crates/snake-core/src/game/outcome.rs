//! When a game is over, and who won it.

use super::{Board, Cause, Count, Edition, Ruleset, Seat, Snake};

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// A lone snake crashed.
    Crashed(Cause),
    /// This snake filled the board, reached the goal or outlasted the others; or it had the most
    /// points of the last snakes, which died together.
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
        let is_classic = board.setup.ruleset() == Ruleset::Classic;
        let living = || board.snakes().iter().filter(|snake| snake.is_alive());
        let is_over = living().count() <= 1
            || living().any(reached_goal)
            || living().all(|snake| snake.seat().index() >= board.setup.players())
            || (is_classic && living().map(Snake::length).sum::<usize>() >= board.ground());
        let died_last = |snake: &&Snake| snake.crash().is_some_and(|it| it.tick == board.tick());
        let points_decide = is_classic && board.setup.edition() != Edition::First;
        is_over.then(|| match living().next() {
            None if points_decide => Self::on_points(board.snakes().iter().filter(died_last)),
            _ => Self::on_points(living()),
        })
    }

    fn on_points<'a>(snakes: impl Iterator<Item = &'a Snake> + Clone) -> Self {
        let top = snakes.clone().map(Snake::score).max();
        let mut leaders = snakes.filter(|snake| Some(snake.score()) == top);
        match (leaders.next(), leaders.next()) {
            (Some(winner), None) => Self::Won(winner.seat()),
            _ => Self::Draw,
        }
    }
}
