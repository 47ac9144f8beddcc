//! Telling the loops of a cover apart, and splicing them together.

use std::ops::Range;

use super::cover::CycleCover;
use crate::game::Direction;
use crate::game::graph::Marks;
use crate::pilot::cell_graph::CellIndex;

/// Which loop each cell is on, as a union-find forest.
#[derive(Debug, Default)]
pub(super) struct LoopSets {
    labels: Marks,
    /// By label, the loop that it was spliced into, or itself.
    parents: Vec<u32>,
    sizes: Vec<usize>,
}

impl LoopSets {
    /// Splices [labelled](Self::label) loops wherever two run side by side, at these of the cells.
    pub(super) fn splice(&mut self, cover: &mut CycleCover, among: Range<usize>) {
        for index in among {
            if self.parents.len() == 1 {
                return;
            }
            let cell = cover.ground.cells()[index];
            for (way, side) in
                [(Direction::Down, Direction::Right), (Direction::Right, Direction::Down)]
            {
                if let Some(link) = cover.ground.step(cell, way)
                    && cover.is_linked(link)
                    && !cover.is_pinned(link)
                    && let Some(other) = cover.alongside(link, side)
                    && let (Some(mine), Some(theirs)) = (self.of(cell), self.of(other.from))
                    && mine != theirs
                {
                    cover.splice(link, side, other);
                    self.unite(mine, theirs);
                }
            }
        }
    }

    /// The loop that a cell is on, unless it is spare.
    pub(super) fn of(&self, cell: CellIndex) -> Option<usize> {
        let mut label = self.labels.get(cell.index())?;
        while self.parents[label as usize] != label {
            label = self.parents[label as usize];
        }
        Some(label as usize)
    }

    /// Cells on the loop through `cell`.
    pub(super) fn size_at(&self, cell: CellIndex) -> usize {
        self.of(cell).map_or(0, |label| self.sizes[label])
    }

    /// The sum of the squares of the sizes, which grows as loops do and as they unite.
    pub(super) fn merit(&self) -> u64 {
        self.sizes.iter().map(|&size| (size as u64).pow(2)).sum()
    }

    /// Tells the loops apart afresh.
    pub(super) fn label(&mut self, cover: &CycleCover) {
        self.labels.reset(cover.ground.area());
        self.parents.clear();
        self.sizes.clear();
        for &cell in cover.ground.cells() {
            if !cover.is_spare(cell) && self.labels.get(cell.index()).is_none() {
                let label = self.parents.len() as u32;
                let marked = cover.round(cell).map(|link| self.labels.set(link.to.index(), label));
                self.sizes.push(marked.count());
                self.parents.push(label);
            }
        }
    }

    fn unite(&mut self, a: usize, b: usize) {
        let (small, large) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
        self.parents[small] = large as u32;
        self.sizes[large] += std::mem::take(&mut self.sizes[small]);
    }
}
