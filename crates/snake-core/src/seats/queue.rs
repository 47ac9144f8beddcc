//! Turns that wait for their tick.

use std::collections::VecDeque;

use crate::game::{Board, Direction, Rule, Seat};

const CAPACITY: usize = 3;

/// One player's turns. One is made each tick, so two quick keys are two turns, never a death.
#[derive(Debug, Default)]
pub(crate) struct TurnQueue(VecDeque<Direction>);

impl TurnQueue {
    /// Queues a turn unless it repeats or reverses the one before it. Returns whether the snake
    /// will then be going that way.
    pub(crate) fn push(&mut self, turn: Direction, board: &Board, seat: Seat) -> bool {
        let last = self.0.back().copied().unwrap_or(board.snake(seat).heading());
        let will_lie_still = board.snake(seat).rest() as usize > self.0.len();
        let is_allowed =
            turn != last.opposite() || will_lie_still || board.setup().has(Rule::Invincible);
        if turn != last && is_allowed && self.0.len() < CAPACITY {
            self.0.push_back(turn);
            return true;
        }
        turn == last
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn pop(&mut self) -> Option<Direction> {
        self.0.pop_front()
    }
}

#[cfg(test)]
mod tests {
    use super::Direction::{Down, Left, Right, Up};
    use super::*;
    use crate::game::{Game, Setup};

    fn queued(turns: &[Direction]) -> Vec<Direction> {
        let game = Game::new(&Setup::default(), 0).unwrap();
        let mut queue = TurnQueue::default();
        for &turn in turns {
            queue.push(turn, game.board(), Seat::FIRST);
        }
        queue.0.into()
    }

    #[test]
    fn each_turn_is_checked_against_the_last_one_queued() {
        assert_eq!(queued(&[Left, Right, Right, Up, Up, Down, Left]), [Up, Left]);
    }

    #[test]
    fn three_can_wait() {
        assert_eq!(queued(&[Up, Left, Down, Right]), [Up, Left, Down]);
    }
}
