//! Playing a game while writing it down.

use std::sync::Arc;

use super::ghost::{Ghost, GhostRerun};
use super::rerun::Rerun;
use super::result::best_score;
use super::{Clear, GhostEnd, Notes, RecordedResult, Replay, Turns, read};
use crate::game::{Direction, Format, Game, Outcome, Setup, Snake};
use crate::text::{BadValue, Mistake};

/// A [`Game`] that remembers its turns.
#[derive(Debug, Clone)]
pub struct Recorder {
    game: Game,
    ghost: Option<GhostRerun>,
    turns: Vec<Turns>,
    /// What counts towards [`Replay::MAX_MOVES`].
    moves: u64,
    pub(crate) notes: Notes,
}

impl Recorder {
    /// A game at tick 0.
    ///
    /// # Errors
    /// As [`Game::new`].
    pub fn new(setup: &Setup, seed: u64) -> Result<Self, BadValue> {
        Rerun::opening(setup, seed, None).map(Self::from_opening)
    }

    /// A race against a recorded game, with its setup and seed. The fruits fall where the ghost's
    /// did, in the same order, wherever those cells are free.
    pub(crate) fn race(ghost: Replay) -> Result<Self, BadValue> {
        let (setup, seed) = (ghost.setup.clone(), ghost.seed);
        Rerun::opening(&setup, seed, Some(Arc::new(Ghost::of(ghost)?))).map(Self::from_opening)
    }

    /// Carries on from the end of a replay.
    #[cfg(test)]
    pub(crate) fn resume(replay: Replay) -> Self {
        let mut rerun = super::playback::opening(&replay);
        while rerun.step(&replay.turns) {}
        Self::at(rerun, replay.turns, replay.notes)
    }

    /// Carries on from the end of a replay file, which is checked as by [`Replay::parse`].
    pub(crate) fn resume_text(text: &str) -> Result<Self, Mistake> {
        read::played(text).map(|(replay, end)| Self::at(end, replay.turns, replay.notes))
    }

    fn from_opening(opening: Rerun) -> Self {
        let turns = vec![Turns::default(); opening.game.board().snakes().len()];
        Self::at(opening, turns, Notes::default())
    }

    fn at(Rerun { game, ghost, .. }: Rerun, turns: Vec<Turns>, notes: Notes) -> Self {
        let moves = turns.iter().map(Turns::moves).chain(ghost.iter().map(|it| it.ghost.weight()));
        Self { game, moves: moves.sum(), ghost, turns, notes }
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// In a race, the ghost's game at the same tick, or at its end if that came sooner.
    pub(crate) fn ghost(&self) -> Option<&Game> {
        self.ghost.as_ref().map(|ghost| &ghost.game)
    }

    /// The ghost as it is drawn: not at all once its game is over.
    pub(crate) fn ghost_snake(&self) -> Option<&Snake> {
        self.ghost.as_ref()?.snake()
    }

    /// In a race, how the ghost's whole game ended.
    pub(crate) fn ghost_end(&self) -> Option<GhostEnd> {
        self.ghost.as_ref().map(|rerun| rerun.ghost.end)
    }

    /// As [`Game::step`].
    pub fn step(&mut self, turns: &[Direction]) -> Option<Outcome> {
        if self.game.outcome().is_none() {
            self.game.step(turns);
            self.ghost.iter_mut().for_each(GhostRerun::step);
            let board = self.game.board();
            // In a brawl the dead have turns too, so that the turns tell how long the game was.
            let is_brawl = board.setup().format() == Format::Brawl;
            for (snake, turns) in board.snakes().iter().zip(&mut self.turns) {
                if is_brawl || snake.crash().is_none_or(|crash| crash.tick == board.tick()) {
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
            result: RecordedResult::of(&self.game),
            best_score: best_score(&self.game),
            clear: Clear::of(&self.game),
            ghost: self.ghost.as_ref().map(|rerun| rerun.ghost.clone()),
            notes: self.notes.clone(),
        })
    }
}
