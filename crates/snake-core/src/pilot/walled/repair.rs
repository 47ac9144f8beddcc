//! Getting rid of loose ends.
//!
//! A loose end links to a neighbour, which gives up one of its own links, so the loose end has
//! moved on by two cells. It may also run on into a spare cell, or draw back and leave one. The
//! search looks for the fewest such moves that bring it to another loose end.

use super::cover::CycleCover;
use crate::game::graph::Marks;
use crate::game::{Direction, Random};
use crate::pilot::cell_graph::{CellIndex, CellStep};

/// A search that has looked at this many cells does not go on to leave more of them spare.
const MOST_WORK: usize = 300_000;

/// How hard to look.
#[derive(Debug, Clone, Copy)]
pub(super) struct SearchLimits {
    /// The most cells to leave spare.
    pub(super) drops: usize,
    /// Moves to try before leaving one more.
    pub(super) reach: usize,
}

/// What a search may end at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum RepairGoal {
    LooseEnd,
    /// A loose end or a spare cell.
    AnyRoom,
}

/// A place that the loose end can be moved to.
#[derive(Debug, Clone, Copy)]
struct RepairNode {
    end: CellIndex,
    made: Option<CellStep>,
    cut: Option<CellStep>,
    parent: u32,
    depth: u32,
}

/// The search, and the memory that it reuses.
#[derive(Debug, Default)]
pub(super) struct LoopRepair {
    nodes: Vec<RepairNode>,
    /// Moves that leave a cell spare, which wait until the others have been tried.
    costly: Vec<RepairNode>,
    /// By cell, the least depth at which any node touched it.
    touched: Marks,
    /// By cell, a bit for each link by whose loss it was reached, and [`Self::LINKED_TO`].
    tried: Marks,
    /// Cells looked at so far.
    pub(super) work: usize,
}

impl LoopRepair {
    const LINKED_TO: u32 = 1 << Direction::ALL.len();

    /// [Forces](CycleCover::force) a link, and joins up the loose ends without undoing it.
    pub(super) fn link(
        &mut self,
        cover: &mut CycleCover,
        step: CellStep,
        limits: SearchLimits,
        random: &mut Random,
    ) -> bool {
        cover.force(step, random);
        cover.pin(step, true);
        let is_repaired = self.repair_changes(cover, limits, random);
        cover.pin(step, false);
        is_repaired
    }

    /// Joins up the loose ends that the latest changes left. False if one remains.
    pub(super) fn repair_changes(
        &mut self,
        cover: &mut CycleCover,
        limits: SearchLimits,
        random: &mut Random,
    ) -> bool {
        loop {
            let Some(end) = cover.changed().find(|&cell| cover.degree(cell) == 1) else {
                return true;
            };
            if !self.join_end(cover, end, limits, random) {
                return false;
            }
        }
    }

    /// Joins a loose end to another.
    pub(super) fn join_end(
        &mut self,
        cover: &mut CycleCover,
        end: CellIndex,
        limits: SearchLimits,
        random: &mut Random,
    ) -> bool {
        self.search(cover, end, RepairGoal::LooseEnd, limits, random)
            .map(|it| self.apply(cover, it))
            .is_some()
    }

    /// Gives `cell` one link more, and no cell fewer. Where moves change colour and `reach` is no
    /// limit, this fails only if it cannot be done.
    pub(super) fn augment(
        &mut self,
        cover: &mut CycleCover,
        cell: CellIndex,
        reach: usize,
        random: &mut Random,
    ) -> bool {
        let limits = SearchLimits { drops: 0, reach };
        self.search(cover, cell, RepairGoal::AnyRoom, limits, random)
            .map(|it| self.apply(cover, it))
            .is_some()
    }

    fn search(
        &mut self,
        cover: &CycleCover,
        end: CellIndex,
        goal: RepairGoal,
        limits: SearchLimits,
        random: &mut Random,
    ) -> Option<RepairNode> {
        self.nodes.clear();
        self.costly.clear();
        self.touched.reset(cover.ground.area());
        self.tried.reset(cover.ground.area());
        self.touched.set(end.index(), 0);
        self.nodes.push(RepairNode { end, made: None, cut: None, parent: 0, depth: 0 });
        let (mut next, most_work) = (0, self.work + MOST_WORK);
        for drops in 0..=limits.drops {
            if drops > 0 {
                next = self.nodes.len();
                for node in std::mem::take(&mut self.costly) {
                    if self.admit(node) && cover.degree(node.end) == 1 {
                        return Some(node);
                    }
                }
            }
            let first = next;
            while next < self.nodes.len() && next - first < limits.reach {
                if let Some(last) = self.expand(cover, next, goal, random) {
                    return Some(last);
                }
                next += 1;
            }
            if self.costly.is_empty() || self.work > most_work {
                break;
            }
        }
        None
    }

    /// Lists the moves from one node, unless one of them ends the search.
    fn expand(
        &mut self,
        cover: &CycleCover,
        index: usize,
        goal: RepairGoal,
        random: &mut Random,
    ) -> Option<RepairNode> {
        let RepairNode { end, cut, depth, .. } = self.nodes[index];
        let child =
            |end, made, cut| RepairNode { end, made, cut, parent: index as u32, depth: depth + 1 };
        self.work += 4;
        let turn = random.below(4);
        for way in (0..4).map(|at| Direction::ALL[(at + turn) % 4]) {
            let Some(step) = cover.ground.step(end, way) else { continue };
            if cover.is_linked(step) {
                let is_left = cut.is_none_or(|cut| cut.reversed() != step);
                if goal == RepairGoal::LooseEnd && is_left && !cover.is_pinned(step) {
                    self.costly.push(child(step.to, None, Some(step)));
                }
                continue;
            }
            if self.has_tried(step.to, Self::LINKED_TO) || self.is_on_path(step.to, index as u32) {
                continue;
            }
            self.note(step.to, Self::LINKED_TO, depth + 1);
            match (cover.degree(step.to), goal) {
                (1, _) | (0, RepairGoal::AnyRoom) => return Some(child(step.to, Some(step), None)),
                (0, RepairGoal::LooseEnd) => self.nodes.push(child(step.to, Some(step), None)),
                _ => {
                    for link in cover.free_links(step.to) {
                        let node = child(link.to, Some(step), Some(link));
                        if goal == RepairGoal::LooseEnd && cover.degree(link.to) == 1 {
                            self.costly.push(node);
                        } else {
                            self.admit(node);
                        }
                    }
                }
            }
        }
        None
    }

    /// Adds a node that cuts a link, if it is new and its path touches no cell twice.
    fn admit(&mut self, node: RepairNode) -> bool {
        let bit = node.cut.map_or(0, |cut| 1 << cut.way as u32);
        let is_new = !self.has_tried(node.end, bit) && !self.is_on_path(node.end, node.parent);
        if is_new {
            self.note(node.end, bit, node.depth);
            self.nodes.push(node);
        }
        is_new
    }

    #[inline]
    fn has_tried(&self, cell: CellIndex, bit: u32) -> bool {
        self.tried.get(cell.index()).is_some_and(|bits| bits & bit != 0)
    }

    #[inline]
    fn note(&mut self, cell: CellIndex, bit: u32, depth: u32) {
        let place = cell.index();
        self.tried.set(place, self.tried.get(place).unwrap_or(0) | bit);
        self.touched.set(place, self.touched.get(place).map_or(depth, |least| least.min(depth)));
    }

    #[inline]
    fn is_on_path(&mut self, cell: CellIndex, last: u32) -> bool {
        let Some(least) = self.touched.get(cell.index()) else { return false };
        let mut node = &self.nodes[last as usize];
        while node.depth >= least {
            self.work += 1;
            if node.end == cell || node.made.is_some_and(|made| made.to == cell) {
                return true;
            }
            if node.depth == 0 {
                break;
            }
            node = &self.nodes[node.parent as usize];
        }
        false
    }

    fn apply(&self, cover: &mut CycleCover, last: RepairNode) {
        let mut node = last;
        while node.depth > 0 {
            [node.made, node.cut].into_iter().flatten().for_each(|step| cover.toggle(step));
            node = self.nodes[node.parent as usize];
        }
    }
}
