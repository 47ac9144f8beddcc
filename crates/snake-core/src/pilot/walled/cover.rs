//! Loops drawn on the ground, as links between neighbouring cells.

use crate::game::{Board, Direction, Random, Segment, Snake, Tile};
use crate::pilot::cell_graph::{CellGraph, CellIndex, CellStep};

/// A set of directions.
#[derive(Debug, Clone, Copy, Default)]
struct Ways(u8);

impl Ways {
    #[inline]
    fn has(self, way: Direction) -> bool {
        self.0 >> way as u8 & 1 == 1
    }

    #[inline]
    fn with(self, way: Direction, is_in: bool) -> Self {
        Self(self.0 & !(1 << way as u8) | u8::from(is_in) << way as u8)
    }

    #[inline]
    fn first(self) -> Option<Direction> {
        Direction::ALL.get(self.0.trailing_zeros() as usize).copied()
    }
}

/// A cell with two links is on a loop, and one with none is *spare*. One with a single link is a
/// *loose end*, which lasts only while a change is being made. Changes can be undone.
#[derive(Debug, Clone)]
pub(in crate::pilot) struct CycleCover {
    pub(super) ground: CellGraph,
    links: Vec<Ways>,
    /// The links that no change may take away.
    pins: Vec<Ways>,
    link_count: usize,
    /// The links made or taken away since the last [`keep`](Self::keep).
    changes: Vec<CellStep>,
}

impl CycleCover {
    pub(super) fn new(ground: CellGraph) -> Self {
        let none = vec![Ways::default(); ground.area()];
        Self { ground, links: none.clone(), pins: none, link_count: 0, changes: Vec::new() }
    }

    /// Without loose ends, this is also the number of cells on loops.
    pub(super) fn link_count(&self) -> usize {
        self.link_count
    }

    #[inline]
    pub(super) fn degree(&self, cell: CellIndex) -> u32 {
        self.links[cell.index()].0.count_ones()
    }

    #[inline]
    pub(super) fn is_spare(&self, cell: CellIndex) -> bool {
        self.links[cell.index()].0 == 0
    }

    #[inline]
    pub(super) fn is_linked(&self, step: CellStep) -> bool {
        self.links[step.from.index()].has(step.way)
    }

    /// The links of a cell that are not pinned.
    #[inline]
    pub(super) fn free_links(&self, from: CellIndex) -> impl Iterator<Item = CellStep> + use<> {
        let free = Ways(self.links[from.index()].0 & !self.pins[from.index()].0);
        self.ground.steps(from).filter(move |step| free.has(step.way))
    }

    /// Whether a cell could be given another link, if need be in place of one that it has.
    #[inline]
    pub(super) fn can_relink(&self, cell: CellIndex) -> bool {
        self.pins[cell.index()].0.count_ones() < 2
    }

    #[inline]
    pub(super) fn is_pinned(&self, step: CellStep) -> bool {
        self.pins[step.from.index()].has(step.way)
    }

    /// The link that carries on from `step`.
    #[inline]
    pub(super) fn after(&self, step: CellStep) -> Option<CellStep> {
        self.ground
            .step(step.to, self.links[step.to.index()].with(step.way.opposite(), false).first()?)
    }

    /// The links of the loop through `start`, once round.
    pub(super) fn round(&self, start: CellIndex) -> impl Iterator<Item = CellStep> {
        let first = self.links[start.index()].first().and_then(|way| self.ground.step(start, way));
        std::iter::successors(first, move |&step| self.after(step).filter(|_| step.to != start))
    }

    /// Makes a link, or takes it away.
    #[inline]
    pub(super) fn toggle(&mut self, step: CellStep) {
        let links = !self.is_linked(step);
        Self::set(&mut self.links, step, links);
        self.link_count = if links { self.link_count + 1 } else { self.link_count - 1 };
        self.changes.push(step);
    }

    #[inline]
    pub(super) fn pin(&mut self, step: CellStep, is_pinned: bool) {
        Self::set(&mut self.pins, step, is_pinned);
    }

    /// Makes a link between cells that [can be relinked](Self::can_relink). One that has two links
    /// gives up either, which leaves a loose end.
    pub(super) fn force(&mut self, step: CellStep, random: &mut Random) {
        for end in [step.from, step.to] {
            let choice = random.below(self.free_links(end).count());
            if let Some(link) = self.free_links(end).nth(choice).filter(|_| self.degree(end) == 2) {
                self.toggle(link);
            }
        }
        self.toggle(step);
    }

    /// Runs `change` with no way into a spare cell.
    pub(super) fn without<T>(
        &mut self,
        spare: CellIndex,
        change: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let steps: Vec<CellStep> = self.ground.steps(spare).map(CellStep::reversed).collect();
        steps.iter().for_each(|step| self.ground.set_exit(step.from, step.way, None));
        let result = change(self);
        steps.iter().for_each(|step| self.ground.set_exit(step.from, step.way, Some(spare)));
        result
    }

    /// Makes spare every cell of the loop through `start`, or of the path that ends there.
    pub(super) fn erase(&mut self, start: CellIndex) {
        let mut here = start;
        while let Some(link) = self.free_links(here).next() {
            self.toggle(link);
            here = link.to;
        }
    }

    /// The free link that runs alongside `link`, on the side that `side` leads to.
    #[inline]
    pub(super) fn alongside(&self, link: CellStep, side: Direction) -> Option<CellStep> {
        let other = self.ground.step(self.ground.exit(link.from, side)?, link.way)?;
        let is_square = self.ground.exit(link.to, side) == Some(other.to);
        (is_square && self.is_linked(other) && !self.is_pinned(other)).then_some(other)
    }

    /// Trades two links that run side by side for the other sides of their square. If they were
    /// on two loops, those become one.
    pub(super) fn splice(&mut self, link: CellStep, side: Direction, other: CellStep) {
        self.toggle(link);
        self.toggle(other);
        self.toggle(CellStep { from: link.from, way: side, to: other.from });
        self.toggle(CellStep { from: link.to, way: side, to: other.to });
    }

    /// The cells at which links have changed, some of them twice.
    pub(super) fn changed(&self) -> impl Iterator<Item = CellIndex> {
        self.changes.iter().flat_map(|step| [step.from, step.to])
    }

    pub(super) fn keep(&mut self) {
        self.changes.clear();
    }

    pub(super) fn undo(&mut self) {
        for step in std::mem::take(&mut self.changes) {
            self.toggle(step);
        }
        self.keep();
    }

    /// Whether a spare cell can stand in for the cell across a corner from it, so that a snake
    /// may go through whichever holds food.
    pub(super) fn has_twin(&self, spare: CellIndex) -> bool {
        Direction::ALL.into_iter().any(|way| {
            let corner = || {
                let first = self.ground.step(self.ground.exit(spare, way)?, way.clockwise())?;
                let second = self.ground.step(self.ground.exit(spare, way.clockwise())?, way)?;
                Some(first.to == second.to && self.is_linked(first) && self.is_linked(second))
            };
            corner() == Some(true)
        })
    }

    /// The steps from each segment back to the next, unless the body lies across itself, which
    /// no loop can hold. A lone head counts the cell behind it.
    pub(super) fn body_links(&self, snake: &Snake) -> Option<Vec<CellStep>> {
        let body = snake.visible_body();
        let index = |segment: Segment| self.ground.index_of(segment.cell);
        let mut is_taken = vec![false; self.ground.area()];
        if body.clone().any(|it| std::mem::replace(&mut is_taken[index(it).index()], true)) {
            return None;
        }
        let mut behind = body.clone().skip(1).map(index);
        let step_back = |segment: Segment| {
            let next = behind.next();
            let step = self.ground.step(index(segment), segment.heading.opposite())?;
            next.is_none_or(|next| next == step.to).then_some(step)
        };
        body.clone().take((body.len() - 1).max(1)).map(step_back).collect()
    }

    /// A move along the loop under the snake's head, if keeping to that loop hits nothing.
    pub(super) fn way_to_join(&self, board: &Board, snake: &Snake) -> Option<CellStep> {
        let mut leaves_on = vec![0; self.ground.area()];
        for (moves, segment) in (1..).zip(snake.body().rev()) {
            leaves_on[self.ground.index_of(segment.cell).index()] = moves;
        }
        let is_clear = |&first: &CellStep| {
            let mut slides = 0;
            for step in std::iter::successors(Some(first), |&step| self.after(step)) {
                let tile = board.tile(self.ground.cell(step.to));
                slides += usize::from(tile != Tile::Food);
                if !tile.is_ground() || leaves_on[step.to.index()] > slides {
                    return false;
                }
                if slides >= snake.length() || step.to == first.from {
                    break;
                }
            }
            slides >= snake.length()
        };
        let links = self.free_links(self.ground.index_of(snake.head()));
        let mut onward = links.filter(|link| link.way != snake.heading().opposite());
        onward.find(is_clear)
    }

    /// Whether this is one loop that the snake can join, with at most one spare cell, a twin.
    pub(in crate::pilot) fn fills(&self, board: &Board, snake: &Snake) -> bool {
        let (cells, head) = (self.ground.cells(), self.ground.index_of(snake.head()));
        let is_whole = self.round(head).all(|step| self.degree(step.from) == 2)
            && self.round(head).count() + 1 >= cells.len();
        is_whole
            && cells.iter().all(|&cell| self.degree(cell) == 2 || self.has_twin(cell))
            && self.way_to_join(board, snake).is_some()
    }

    #[inline]
    fn set(table: &mut [Ways], step: CellStep, is_in: bool) {
        for end in [step, step.reversed()] {
            table[end.from.index()] = table[end.from.index()].with(end.way, is_in);
        }
    }
}
