//! A replay at one tick.

use std::sync::Arc;

use super::Turns;
use super::ghost::{Ghost, GhostRerun};
use super::rerun::Rerun;
use crate::game::{Game, Setup};
use crate::text::BadValue;

/// The game and, in a race, the ghost's.
#[derive(Debug, Clone)]
pub(super) struct Position {
    pub(super) rerun: Rerun,
    pub(super) ghost: Option<GhostRerun>,
}

impl Position {
    pub(super) fn opening(
        setup: &Setup,
        seed: u64,
        ghost: Option<&Arc<Ghost>>,
    ) -> Result<Self, BadValue> {
        let fruit = ghost.map(|ghost| ghost.fruit.clone()).unwrap_or_default();
        let rerun = Rerun::new(Game::scripted(setup, seed, fruit)?);
        Ok(Self { ghost: ghost.map(|ghost| GhostRerun::new(ghost.clone(), rerun.clone())), rerun })
    }

    #[inline]
    pub(super) fn tick(&self) -> u64 {
        self.rerun.game.board().tick()
    }

    /// As [`Rerun::step`].
    #[inline]
    pub(super) fn step(&mut self, turns: &[Turns]) -> bool {
        let moved = self.rerun.step(turns);
        if moved && let Some(ghost) = &mut self.ghost {
            ghost.step();
        }
        moved
    }
}
