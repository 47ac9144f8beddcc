//! Playing a game while writing it down.

use super::{Notes, Playback, Replay, Standing, Turns};
use crate::game::{Direction, Game, Outcome, Setup};
use crate::text::BadValue;

/// A [`Game`] that remembers its turns.
#[derive(Debug, Clone)]
pub struct Recorder {
    game: Game,
    turns: Vec<Turns>,
    moves: u64,
    pub(crate) notes: Notes,
}

impl Recorder {
    /// As [`Game::new`].
    pub fn new(setup: &Setup, seed: u64) -> Result<Self, BadValue> {
        Ok(Self {
            game: Game::new(setup, seed)?,
            turns: vec![Turns::default(); setup.seats()],
            moves: 0,
            notes: Notes::default(),
        })
    }

    /// Carries on from the end of a replay.
    pub(crate) fn resume(replay: Replay) -> Self {
        let mut playback = Playback::new(replay);
        playback.seek(u64::MAX);
        let (Replay { turns, notes, .. }, game) = playback.into_parts();
        Self { game, moves: turns.iter().map(Turns::moves).sum(), turns, notes }
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// As [`Game::step`].
    pub fn step(&mut self, turns: &[Direction]) -> Option<Outcome> {
        if self.game.outcome().is_none() {
            self.game.step(turns);
            let board = self.game.board();
            for (snake, turns) in board.snakes().iter().zip(&mut self.turns) {
                if snake.crash().is_none_or(|crash| crash.tick == board.tick()) {
                    self.moves += 1;
                    if self.moves <= Replay::MAX_MOVES {
                        turns.push(snake.heading());
                    }
                }
            }
        }
        self.game.outcome()
    }

    /// The game so far as a replay, unless it has outgrown [`Replay::MAX_MOVES`].
    pub fn replay(&self) -> Option<Replay> {
        (self.moves <= Replay::MAX_MOVES).then(|| Replay {
            setup: self.game.board().setup().clone(),
            seed: self.game.seed(),
            turns: self.turns.clone(),
            result: Standing::of(&self.game),
            notes: self.notes.clone(),
        })
    }
}
