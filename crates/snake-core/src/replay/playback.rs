//! Playing a replay again.

use super::Replay;
use super::rerun::Rerun;
use super::snapshots::Snapshots;
use crate::game::{Game, Snake};

/// A replay, and its game at some tick.
#[derive(Debug, Clone)]
pub struct Playback {
    replay: Replay,
    rerun: Rerun,
    snapshots: Snapshots,
}

impl Playback {
    /// At tick 0.
    pub fn new(replay: Replay) -> Self {
        let rerun = opening(&replay);
        Self { replay, snapshots: Snapshots::new(&rerun), rerun }
    }

    /// What is being played.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The game at the present tick.
    pub fn game(&self) -> &Game {
        &self.rerun.game
    }

    /// In a race, the ghost's game at the present tick, or at its end if that came sooner.
    pub(crate) fn ghost(&self) -> Option<&Game> {
        self.rerun.ghost.as_ref().map(|ghost| &ghost.game)
    }

    /// The ghost as it is drawn: not at all once its game is over.
    pub(crate) fn ghost_snake(&self) -> Option<&Snake> {
        self.rerun.ghost.as_ref()?.snake()
    }

    /// Makes the next move, and returns whether there was one.
    #[inline]
    pub fn step(&mut self) -> bool {
        self.snapshots.note(&self.rerun);
        self.rerun.step(&self.replay.turns)
    }

    /// Goes to a tick, or to the end if there is no such tick. Going back a little costs little,
    /// however long the game.
    pub fn seek(&mut self, tick: u64) {
        self.seek_within(tick, u64::MAX);
    }

    /// As [`seek`](Self::seek), but gives up after `most_moves`, and returns whether it arrived.
    /// Called again, it carries on.
    pub(crate) fn seek_within(&mut self, tick: u64, most_moves: u64) -> bool {
        let (tick, now) = (tick.min(self.replay.result.ticks), self.rerun.tick());
        if let Some(copy) = self.snapshots.before(tick).filter(|it| tick < now || it.tick() > now) {
            self.rerun.clone_from(copy);
        }
        let limit = tick.min(self.rerun.tick().saturating_add(most_moves));
        while self.rerun.tick() < limit && self.step() {}
        limit == tick
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.rerun.tick() >= self.replay.result.ticks
    }

    #[cfg(test)]
    pub(super) fn snapshots(&self) -> &Snapshots {
        &self.snapshots
    }
}

pub(super) fn opening(replay: &Replay) -> Rerun {
    Rerun::opening(&replay.setup, replay.seed, replay.ghost.clone())
        .expect("every replay comes from a game that started")
}
