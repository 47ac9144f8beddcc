//! Changing the ring ahead of the snake, and keeping a change only if it is for the better.

use super::repair::{LoopRepair, SearchLimits};
use super::ring::Ring;
use crate::game::Random;
use crate::pilot::cell_graph::{CellIndex, CellStep};

/// Cells that may be visited in one move before no further change is tried.
const WORK_A_MOVE: usize = 100_000;

/// The cells that a ring is judged by.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct RingTargets {
    pub(super) food: Option<CellIndex>,
    pub(super) poison: Option<CellIndex>,
}

/// How good a ring is.
#[derive(Debug, Clone, Copy)]
pub(super) struct RingScore {
    pub(super) cells: usize,
    /// Spare cells without a twin. Food that falls on one may be out of reach.
    pub(super) twinless: usize,
    /// `None` if the food is not between the head and the tail.
    pub(super) moves_to_food: Option<usize>,
    /// Moves to the poison, if that comes before the food.
    pub(super) moves_to_poison: Option<usize>,
}

impl RingScore {
    fn new(
        cells: usize,
        twinless: usize,
        targets: RingTargets,
        moves_to: impl Fn(CellIndex) -> Option<usize>,
    ) -> Self {
        let moves_to_food = targets.food.and_then(&moves_to);
        let comes_first = |&moves: &usize| moves_to_food.is_none_or(|food| moves < food);
        let moves_to_poison = targets.poison.and_then(&moves_to).filter(comes_first);
        Self { cells, twinless, moves_to_food, moves_to_poison }
    }

    /// Greater for a ring on which the snake is likely to grow longer.
    pub(super) fn worth(self) -> impl Ord {
        (self.cells, std::cmp::Reverse(self.twinless))
    }

    /// Whether the food is no further off than it was, and no poison has come in its way.
    pub(super) fn keeps_course(self, before: Self) -> bool {
        self.moves_to_food.unwrap_or(usize::MAX) <= before.moves_to_food.unwrap_or(usize::MAX)
            && self.is_as_harmless(before)
    }

    /// Whether no poison has come in the way of the food.
    fn is_as_harmless(self, before: Self) -> bool {
        self.moves_to_poison.is_none() || before.moves_to_poison.is_some()
    }
}

/// A ring, and the means to try changes to it.
#[derive(Debug)]
pub(super) struct RingEditor {
    pub(super) ring: Ring,
    pub(super) targets: RingTargets,
    pub(super) random: Random,
    repair: LoopRepair,
    /// Cells visited since the last [`begin_move`](Self::begin_move), but for the repair's.
    work: usize,
}

impl RingEditor {
    pub(super) fn new(ring: Ring, seed: u64) -> Self {
        let (targets, repair) = Default::default();
        Self { work: ring.len(), ring, targets, random: Random::new(seed), repair }
    }

    pub(super) fn score(&self) -> RingScore {
        let ring = &self.ring;
        RingScore::new(ring.len(), ring.twinless(), self.targets, |cell| ring.moves_to(cell))
    }

    /// Begins a new move's share of work.
    pub(super) fn begin_move(&mut self) {
        (self.work, self.repair.work) = (0, 0);
    }

    /// Whether this move has had its share of work.
    pub(super) fn is_spent(&self) -> bool {
        self.work + self.repair.work > WORK_A_MOVE
    }

    /// Tries a link, in place of the `old` one of its second cell if that is given.
    pub(super) fn try_link(
        &mut self,
        step: CellStep,
        old: Option<CellStep>,
        limits: SearchLimits,
        suits: impl Fn(RingScore) -> bool,
    ) -> bool {
        self.attempt(suits, |Self { ring: Ring { cover, .. }, repair, random, .. }| {
            if cover.is_linked(step) || !cover.can_relink(step.from) || !cover.can_relink(step.to) {
                return false;
            }
            old.into_iter().for_each(|old| cover.toggle(old));
            repair.link(cover, step, limits, random)
        })
    }

    /// Tries to make a cell spare.
    pub(super) fn try_avoid(
        &mut self,
        cell: CellIndex,
        limits: SearchLimits,
        suits: impl Fn(RingScore) -> bool,
    ) -> bool {
        self.attempt(suits, |Self { ring: Ring { cover, .. }, repair, random, .. }| {
            cover.free_links(cell).for_each(|link| cover.toggle(link));
            cover.is_spare(cell)
                && cover.without(cell, |cover| repair.repair_changes(cover, limits, random))
        })
    }

    /// Tries a change, and keeps it if it leaves one loop that holds the body and whose score
    /// `suits`. Otherwise, or if this move's work is used up, the ring stays as it was.
    fn attempt(
        &mut self,
        suits: impl Fn(RingScore) -> bool,
        change: impl FnOnce(&mut Self) -> bool,
    ) -> bool {
        if self.is_spent() {
            return false;
        }
        let is_kept = change(self) && {
            let Self { ring, targets, work, .. } = self;
            *work += ring.ahead().len();
            ring.gather(targets.food).is_some_and(|cells| {
                let moves_to = |cell| ring.trial_moves_to(cell);
                suits(RingScore::new(cells, ring.trial_twinless(), *targets, moves_to))
            })
        };
        if is_kept {
            self.ring.adopt()
        } else {
            self.ring.cover.undo()
        }
        is_kept
    }
}
