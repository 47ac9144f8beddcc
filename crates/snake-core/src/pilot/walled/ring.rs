//! The loop that a snake is on, in the order in which it will pass the cells.

use std::collections::VecDeque;

use super::cover::CycleCover;
use super::spares::Spares;
use crate::game::graph::{DistanceMap, Marks};
use crate::game::{Cell, Direction, Snake};
use crate::pilot::cell_graph::{CellGraph, CellIndex, CellStep};

/// Each loop that a change cuts off costs a walk along the ring. Those may pass this many cells.
const MOST_WALKED: usize = 150_000;

/// One loop that holds the body. Keeping to it never hits anything, however the snake grows.
///
/// The stretch from the tail to the head is pinned, and the rest may be changed.
#[derive(Debug)]
pub(super) struct Ring {
    pub(super) cover: CycleCover,
    /// The links from the tail to the head. Some may be of cells that the head skipped.
    behind: VecDeque<CellStep>,
    /// The links from the head to the tail.
    ahead: VecDeque<CellStep>,
    /// By cell, where the link that leads to it stands in `ahead`, plus `passed`.
    places: Marks,
    passed: u32,
    /// How often it has been changed.
    revision: u64,
    spares: Spares,
    /// The links ahead and their places, for a change that is on trial.
    trial: Vec<CellStep>,
    trial_places: Marks,
}

/// Two links side by side, where two loops can be joined.
#[derive(Clone, Copy)]
struct Seam {
    link: CellStep,
    /// The way from `link` to `other`.
    side: Direction,
    other: CellStep,
}

impl Ring {
    /// The loop of `cover` that the snake lies on. If it lies on none, the cover is given back.
    pub(super) fn holding(mut cover: CycleCover, snake: &Snake) -> Result<Self, Box<CycleCover>> {
        let is_linked =
            |body_links: &Vec<CellStep>| body_links.iter().all(|&step| cover.is_linked(step));
        let Some(body_links) = cover.body_links(snake).filter(is_linked) else {
            return Err(Box::new(cover));
        };
        body_links.iter().for_each(|&step| cover.pin(step, true));
        let mut ring = Self {
            spares: Spares::default(),
            cover,
            behind: body_links.into_iter().rev().map(CellStep::reversed).collect(),
            ahead: VecDeque::new(),
            places: Marks::default(),
            passed: 0,
            revision: 0,
            trial: Vec::new(),
            trial_places: Marks::default(),
        };
        ring.trace();
        ring.adopt();
        Ok(ring)
    }

    /// The body and the shortest way from its head to its tail, if there is one.
    pub(super) fn shortest(ground: &CellGraph, snake: &Snake) -> Option<Self> {
        let mut cover = CycleCover::new(ground.clone());
        let body_links = cover.body_links(snake)?;
        body_links.iter().for_each(|&step| cover.toggle(step));
        let (mut here, tail) = (body_links.first()?.from, body_links.last()?.to);
        let distances = DistanceMap::of(ground, [tail], |cell| cover.is_spare(cell));
        while here != tail {
            let steps = cover.ground.steps(here).filter(|&step| !cover.is_linked(step));
            let mapped =
                steps.filter_map(|step| Some((distances.moves_to(step.to.index())?, step)));
            let (_, step) = mapped.min_by_key(|&(moves, _)| moves)?;
            cover.toggle(step);
            here = step.to;
        }
        Self::holding(cover, snake).ok()
    }

    pub(super) fn len(&self) -> usize {
        self.behind.len() + self.ahead.len()
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn head(&self) -> CellIndex {
        self.ahead[0].from
    }

    /// The links from the head to the tail. There is always one.
    pub(super) fn ahead(&self) -> &VecDeque<CellStep> {
        &self.ahead
    }

    /// The moves along the ring to a cell between the head and the tail, or to the tail.
    #[inline]
    pub(super) fn moves_to(&self, cell: CellIndex) -> Option<usize> {
        Some(self.places.get(cell.index())?.checked_sub(self.passed)? as usize + 1)
    }

    /// Takes in a move of the snake. False if it has left the ring.
    pub(super) fn follow(&mut self, head: Cell, tail: Cell) -> bool {
        let (head, tail) = (self.cover.ground.index_of(head), self.cover.ground.index_of(tail));
        let Some(moves) = self.moves_to(head) else { return false };
        for step in self.ahead.drain(..moves) {
            self.cover.pin(step, true);
            self.behind.push_back(step);
        }
        self.passed += moves as u32;
        // One link stays behind a lone head, to say which way it is going.
        while self.behind.len() > 1
            && let Some(step) = self.behind.pop_front_if(|step| step.from != tail)
        {
            self.cover.pin(step, false);
            self.places.set(step.to.index(), self.passed + self.ahead.len() as u32);
            self.ahead.push_back(step);
        }
        if self.passed > u32::MAX / 2 {
            self.trace();
            self.adopt();
        }
        !self.ahead.is_empty()
    }

    /// Makes one loop again of a cover that has been changed and repaired, and gives the number of
    /// its cells. A loop that was cut off is spliced in as late as can be, or as early if it holds
    /// `wanted`. One that cannot be spliced in becomes spare. `None` if that would take too long.
    pub(super) fn gather(&mut self, wanted: Option<CellIndex>) -> Option<usize> {
        self.trace();
        let mut walks_left = MOST_WALKED / self.trial.len().max(1);
        let mut strays: Vec<CellIndex> = Vec::new();
        while self.behind.len() + self.trial.len() < self.cover.link_count() {
            walks_left = walks_left.checked_sub(1)?;
            strays.clear();
            strays.extend(self.cover.changed().filter(|&cell| self.is_stray(cell)));
            let seam = strays.iter().find_map(|&stray| self.seam(stray, wanted));
            match seam {
                Some(Seam { link, side, other }) => self.cover.splice(link, side, other),
                None => strays.iter().for_each(|&stray| self.cover.erase(stray)),
            }
            self.trace();
        }
        Some(self.cover.link_count())
    }

    /// As [`moves_to`](Self::moves_to), on the ring that was last gathered.
    pub(super) fn trial_moves_to(&self, cell: CellIndex) -> Option<usize> {
        Some(self.trial_places.get(cell.index())? as usize + 1)
    }

    /// The spare cells that have no twin.
    pub(super) fn twinless(&self) -> usize {
        self.spares.twinless
    }

    /// The same, beside the ring that was last gathered.
    pub(super) fn trial_twinless(&self) -> usize {
        self.spares.after_changes(&self.cover).twinless
    }

    /// Forgets a spare cell on which a wall has grown.
    pub(super) fn wall_off(&mut self, spare: CellIndex) {
        self.cover.ground.remove(spare);
        self.spares = Spares::of(&self.cover);
    }

    /// Keeps the ring that was last gathered.
    pub(super) fn adopt(&mut self) {
        self.spares = self.spares.after_changes(&self.cover);
        self.cover.keep();
        self.ahead.clear();
        self.ahead.extend(&self.trial);
        std::mem::swap(&mut self.places, &mut self.trial_places);
        self.passed = 0;
        self.revision += 1;
    }

    fn is_stray(&self, cell: CellIndex) -> bool {
        let is_on_ring = self.trial_moves_to(cell).is_some() || cell == self.trial[0].from;
        !is_on_ring && !self.cover.is_spare(cell)
    }

    /// Where the loop through `stray` is best spliced into the ring.
    fn seam(&self, stray: CellIndex, wanted: Option<CellIndex>) -> Option<Seam> {
        let (mut earliest, mut latest, mut is_wanted) = (None, None, false);
        for link in self.cover.round(stray) {
            is_wanted |= Some(link.to) == wanted;
            for side in [link.way.clockwise(), link.way.clockwise().opposite()] {
                if let Some(other) = self.cover.alongside(link, side)
                    && let Some(moves) =
                        self.trial_moves_to(other.from).max(self.trial_moves_to(other.to))
                {
                    let seam = (moves, Seam { link, side, other });
                    earliest = earliest.filter(|&(least, _)| least <= moves).or(Some(seam));
                    latest = latest.filter(|&(most, _)| most >= moves).or(Some(seam));
                }
            }
        }
        if is_wanted { earliest } else { latest }.map(|(_, seam)| seam)
    }

    /// Walks the cover from the head to the tail.
    fn trace(&mut self) {
        self.trial.clear();
        self.trial_places.reset(self.cover.ground.area());
        let (Some(first), Some(&last)) = (self.behind.front(), self.behind.back()) else { return };
        let mut here = last;
        while here.to != first.from
            && self.trial.len() < self.cover.link_count()
            && let Some(step) = self.cover.after(here)
        {
            self.trial_places.set(step.to.index(), self.trial.len() as u32);
            self.trial.push(step);
            here = step;
        }
    }
}
