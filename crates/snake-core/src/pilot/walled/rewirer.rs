//! Changing the ring ahead of the snake, and keeping a change only if it is for the better.

use super::cover::Step;
use super::mender::{Effort, Mender};
use super::ring::Ring;
use crate::game::Dice;
use crate::pilot::ground::Spot;

/// Cells that may be visited in one move before no further change is tried.
const WORK_A_MOVE: usize = 100_000;

/// The cells that a ring is judged by.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Aims {
    pub(super) food: Option<Spot>,
    pub(super) poison: Option<Spot>,
}

/// How good a ring is.
#[derive(Debug, Clone, Copy)]
pub(super) struct Prospect {
    pub(super) cells: usize,
    /// Spare cells without a twin. Food that falls on one may be out of reach.
    pub(super) orphans: usize,
    /// `None` if the food is not between the head and the tail.
    pub(super) moves_to_food: Option<usize>,
    /// Moves to the poison, if that comes before the food.
    pub(super) moves_to_poison: Option<usize>,
}

impl Prospect {
    fn new(
        cells: usize,
        orphans: usize,
        aims: Aims,
        moves_to: impl Fn(Spot) -> Option<usize>,
    ) -> Self {
        let moves_to_food = aims.food.and_then(&moves_to);
        let comes_first = |&moves: &usize| moves_to_food.is_none_or(|food| moves < food);
        let moves_to_poison = aims.poison.and_then(&moves_to).filter(comes_first);
        Self { cells, orphans, moves_to_food, moves_to_poison }
    }

    /// Greater for a ring on which the snake is likely to grow longer.
    pub(super) fn worth(self) -> impl Ord {
        (self.cells, std::cmp::Reverse(self.orphans))
    }

    /// Whether the food is no further off than it was, and no poison has come in its way.
    pub(super) fn keeps_course(self, before: Self) -> bool {
        self.moves_to_food.unwrap_or(usize::MAX) <= before.moves_to_food.unwrap_or(usize::MAX)
            && self.is_as_wholesome(before)
    }

    /// Whether no poison has come in the way of the food.
    fn is_as_wholesome(self, before: Self) -> bool {
        self.moves_to_poison.is_none() || before.moves_to_poison.is_some()
    }
}

/// The first step of a change. The loose ends that it leaves are then mended.
#[derive(Debug, Clone, Copy)]
pub(super) enum Change {
    /// Link these two cells.
    Link(Step),
    /// The same, in place of this link of the second.
    Relink(Step, Step),
    /// Make this cell spare.
    Avoid(Spot),
}

/// A ring, and the means to try changes to it.
#[derive(Debug)]
pub(super) struct Rewirer {
    pub(super) ring: Ring,
    pub(super) aims: Aims,
    pub(super) dice: Dice,
    mender: Mender,
    /// Cells visited since the last [`rest`](Self::rest), but for the mender's.
    work: usize,
}

impl Rewirer {
    pub(super) fn new(ring: Ring, seed: u64) -> Self {
        let (aims, mender) = Default::default();
        Self { work: ring.len(), ring, aims, dice: Dice::new(seed), mender }
    }

    pub(super) fn prospect(&self) -> Prospect {
        let ring = &self.ring;
        Prospect::new(ring.len(), ring.orphans(), self.aims, |spot| ring.moves_to(spot))
    }

    /// Begins a new move's share of work.
    pub(super) fn rest(&mut self) {
        (self.work, self.mender.work) = (0, 0);
    }

    /// Whether this move has had its share of work.
    pub(super) fn is_spent(&self) -> bool {
        self.work + self.mender.work > WORK_A_MOVE
    }

    /// Makes a change if it leaves one loop that holds the body, and `suits` that. Otherwise, or if
    /// this move's work is used up, the ring stays as it was.
    pub(super) fn attempt(
        &mut self,
        change: Change,
        effort: Effort,
        suits: impl Fn(Prospect) -> bool,
    ) -> bool {
        if self.is_spent() {
            return false;
        }
        let is_kept = self.make(change, effort) && {
            let Self { ring, aims, work, .. } = self;
            *work += ring.ahead().len();
            ring.gather(aims.food).is_some_and(|cells| {
                let moves_to = |spot| ring.trial_moves_to(spot);
                suits(Prospect::new(cells, ring.trial_orphans(), *aims, moves_to))
            })
        };
        if is_kept {
            self.ring.adopt()
        } else {
            self.ring.cover.undo()
        }
        is_kept
    }

    fn make(&mut self, change: Change, effort: Effort) -> bool {
        let Self { ring, mender, dice, .. } = self;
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
                cover.force(step, dice);
                cover.pin(step, true);
                let is_mended = mender.mend_changes(cover, effort, dice);
                cover.pin(step, false);
                is_mended
            }
            Change::Avoid(spot) => {
                cover.free_links(spot).for_each(|link| cover.toggle(link));
                cover.is_spare(spot)
                    && cover.without(spot, |cover| mender.mend_changes(cover, effort, dice))
            }
        }
    }
}
