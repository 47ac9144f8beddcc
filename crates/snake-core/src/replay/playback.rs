//! Playing a replay again.

use super::Replay;
use super::turns::Cursor;
use crate::game::{Direction, Game, Seat};

/// A replay, and its game at some tick.
#[derive(Debug, Clone)]
pub struct Playback {
    replay: Replay,
    game: Game,
    cursors: [Cursor; Seat::MOST],
}

impl Playback {
    /// At tick 0.
    pub fn new(replay: Replay) -> Self {
        Self { game: opening(&replay), replay, cursors: Default::default() }
    }

    /// What is being played.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The game at the present tick.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Makes the next move, and returns whether there was one.
    pub fn step(&mut self) -> bool {
        if self.is_at_end() {
            return false;
        }
        let mut turns = [Direction::Right; Seat::MOST];
        for snake in self.game.board().snakes().iter().filter(|snake| snake.is_alive()) {
            let seat = snake.seat().index();
            match self.replay.turns[seat].next(&mut self.cursors[seat]) {
                Some(turn) => turns[seat] = turn,
                None => return false,
            }
        }
        self.game.step(&turns);
        true
    }

    /// Goes to a tick, or to the end if there is no such tick. Going back plays from the
    /// start: moves are so cheap that snapshots would not pay.
    pub fn seek(&mut self, tick: u64) {
        if tick < self.game.board().tick() {
            self.game = opening(&self.replay);
            self.cursors = Default::default();
        }
        while self.game.board().tick() < tick && self.step() {}
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.game.outcome().is_some() || self.game.board().tick() >= self.replay.result.ticks
    }

    pub(super) fn has_turns_left(&self) -> bool {
        self.replay
            .turns
            .iter()
            .zip(self.cursors)
            .any(|(turns, mut at)| turns.next(&mut at).is_some())
    }

    pub(super) fn into_parts(self) -> (Replay, Game) {
        (self.replay, self.game)
    }
}

fn opening(replay: &Replay) -> Game {
    Game::new(&replay.setup, replay.seed).expect("every replay comes from a game that started")
}
