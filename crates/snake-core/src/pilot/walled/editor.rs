//! Changing the ring ahead of the snake, and keeping a change only if it is for the better.

use super::cover::Step;
use super::repair::{LoopRepair, SearchLimits};
use super::ring::Ring;
use crate::game::Random;
use crate::pilot::cell_graph::CellIndex;

/// Cells that may be visited in one move before no further change is tried.
const WORK_A_MOVE: usize = 100_000;

/// The cells that a ring is judged by.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Targets {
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
        targets: Targets,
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

/// The first step of a change. The loose ends that it leaves are then repaired.
#[derive(Debug, Clone, Copy)]
pub(super) enum Change {
    /// Link these two cells.
    Link(Step),
    /// The same, in place of this link of the second.
    Relink(Step, Step),
    /// Make this cell spare.
    Avoid(CellIndex),
}

/// A ring, and the means to try changes to it.
#[derive(Debug)]
pub(super) struct RingEditor {
    pub(super) ring: Ring,
    pub(super) targets: Targets,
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

    /// Makes a change if it leaves one loop that holds the body, and `suits` that. Otherwise, or if
    /// this move's work is used up, the ring stays as it was.
    pub(super) fn attempt(
        &mut self,
        change: Change,
        limits: SearchLimits,
        suits: impl Fn(RingScore) -> bool,
    ) -> bool {
        if self.is_spent() {
            return false;
        }
        let is_kept = self.make(change, limits) && {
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

    fn make(&mut self, change: Change, limits: SearchLimits) -> bool {
        let Self { ring, repair, random, .. } = self;
        let cover = &mut ring.cover;
        match change {
            Change::Link(step) | Change::Relink(step, _) => {
                if cover.is_linked(step)
                    || !cover.can_relink(step.from)
                    || !cover.can_relink(step.to)
                {
                    return false;
                }
                if let Change::Relink(_, old) = change {
                    cover.toggle(old);
                }
                cover.force(step, random);
                cover.pin(step, true);
                let is_repaired = repair.repair_changes(cover, limits, random);
                cover.pin(step, false);
                is_repaired
            }
            Change::Avoid(cell) => {
                cover.free_links(cell).for_each(|link| cover.toggle(link));
                cover.is_spare(cell)
                    && cover.without(cell, |cover| repair.repair_changes(cover, limits, random))
            }
        }
    }
}
