//! A guest's turns, each waiting for its tick. The host plays them by the same rule that the guest
//! predicts them by.

use std::collections::VecDeque;

use crate::game::Direction;

#[derive(Debug, Clone, Default)]
pub(super) struct TurnSchedule {
    waiting: VecDeque<(u64, Direction)>,
    /// How many have been made or thrown away since the connection began.
    done: u64,
}

impl TurnSchedule {
    /// The most turns that may wait, which is more than anybody can press while a
    /// connection stalls.
    const CAPACITY: usize = 64;

    pub(super) fn is_full(&self) -> bool {
        self.waiting.len() >= Self::CAPACITY
    }

    pub(super) fn push(&mut self, tick: u64, direction: Direction) {
        self.waiting.push_back((tick, direction));
    }

    /// The turn for the move that makes `tick`. A late turn is made now, but only one is made on
    /// each move, so that two quick turns stay two.
    pub(super) fn take(&mut self, tick: u64) -> Option<Direction> {
        let (_, direction) = self.waiting.pop_front_if(|&mut (due, _)| due <= tick)?;
        self.done += 1;
        Some(direction)
    }

    pub(super) fn waiting(&self) -> impl Iterator<Item = Direction> {
        self.waiting.iter().map(|&(_, direction)| direction)
    }

    pub(super) fn done(&self) -> u64 {
        self.done
    }

    /// Forgets the oldest until `done` are done, or none is left.
    pub(super) fn forget_until(&mut self, done: u64) {
        while self.done < done && self.take(u64::MAX).is_some() {}
    }

    pub(super) fn clear(&mut self) {
        self.forget_until(u64::MAX);
    }
}
