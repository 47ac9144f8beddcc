//! A game that reached its goal, and which of two is the better.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Replay;
use crate::game::{Game, Goal, Level, Outcome, Seat, Setup};

/// What the first player had on winning.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Clear {
    pub(crate) points: u32,
    milliseconds: u64,
}

impl Clear {
    pub(crate) fn new(points: u32, time: Duration) -> Self {
        Self { points, milliseconds: time.as_millis().try_into().unwrap_or(u64::MAX) }
    }

    /// `None` unless the first player has won.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let (board, is_won) = (game.board(), game.outcome() == Some(Outcome::Won(Seat::FIRST)));
        is_won.then(|| Self::new(board.snake(Seat::FIRST).score(), board.elapsed()))
    }

    /// The clear of the game that a level carries as its proof.
    pub(crate) fn of_maker(level: &Level) -> Option<Self> {
        Replay::proof_of(level).ok()??.clear
    }

    pub(crate) fn time(self) -> Duration {
        Duration::from_millis(self.milliseconds)
    }

    /// Whether clears of this game are judged by points, not by time. That is so where the goal is
    /// to survive, since every such clear takes equally long.
    pub(crate) fn is_for_points(setup: &Setup) -> bool {
        matches!(setup.goal(), Some(Goal::Survive { .. }))
    }

    /// The better clear has the greater merit.
    pub(crate) fn merit(self, setup: &Setup) -> [u64; 2] {
        let (points, quickness) = (self.points.into(), u64::MAX - self.milliseconds);
        if Self::is_for_points(setup) { [points, quickness] } else { [quickness, points] }
    }

    /// Whether its time, or its points where those count, are better than the other's.
    pub(crate) fn beats(self, other: Self, setup: &Setup) -> bool {
        self.merit(setup)[0] > other.merit(setup)[0]
    }
}
