//! Folding a body among walls and other snakes, so that no start is a forced death.

use super::Pose;
use crate::game::field::Field;
use crate::game::traps::without_dead_ends;
use crate::game::{Cell, Direction, Segment, Tile, graph};
use crate::order::Order;

/// Clear cells that a start should have straight ahead.
const RUNWAY: usize = 3;

pub(super) struct BodyPlacer<'a> {
    field: &'a Field,
    length: usize,
    /// By index, the cells under a body that is laid or being tried.
    taken: Vec<bool>,
    /// By index, the cells from which a snake can go round for ever.
    endless: Vec<bool>,
    /// Cells that a snake may run over, but not start on. In rising order.
    spared: Vec<Cell>,
    /// Steps of search left. It bounds the work that a hopeless level can cause.
    budget: usize,
}

impl<'a> BodyPlacer<'a> {
    pub(super) fn new(field: &'a Field, length: usize) -> Self {
        let area = field.size().area();
        let budget = 100_000 + 16 * area;
        Self {
            field,
            length,
            taken: vec![false; area],
            endless: without_dead_ends(field),
            spared: Vec::new(),
            budget,
        }
    }

    /// Keeps bodies off these cells.
    pub(super) fn spare(&mut self, cells: impl Iterator<Item = Cell>) {
        self.spared.extend(cells);
        self.spared.sort_unstable();
    }

    /// Lays a snake at `start` or, where its body does not fit, a step or two on, with its
    /// head on a cell that `suits`. It faces `preferred` unless another way is clearer.
    pub(super) fn lay_near(
        &mut self,
        start: Cell,
        preferred: Direction,
        suits: impl Fn(Cell) -> bool,
    ) -> Option<Pose> {
        let field = self.field;
        let mut headings = preferred.onward_or_back();
        headings.order_by(|&way| RUNWAY - field.ray(start, way).take(RUNWAY).count());
        let heads = |way| {
            std::iter::once(start)
                .chain(field.ray(start, way))
                .take(RUNWAY)
                .map(move |head| (head, way))
        };
        let mut places = headings.into_iter().flat_map(heads).filter(|&(head, _)| suits(head));
        places.find_map(|(head, way)| self.lay(head, way))
    }

    /// Lays a snake with its head on `head`, leaving it a way out as long as itself.
    pub(super) fn lay(&mut self, head: Cell, heading: Direction) -> Option<Pose> {
        if !self.may_lie_on(head) {
            return None;
        }
        self.mark(head, true);
        let body = self.walk(head, &[heading], self.length.max(RUNWAY), Self::is_open).and_then(
            |way_out| {
                let behind = self.walk(
                    head,
                    &heading.opposite().onward(),
                    self.length - 1,
                    Self::may_lie_on,
                );
                way_out.iter().for_each(|step| self.mark(step.cell, false));
                behind
            },
        );
        let Some(behind) = body else {
            self.mark(head, false);
            return None;
        };
        // The walk went backwards: each segment was entered against the step that left it.
        let cells = std::iter::once(head).chain(behind.iter().map(|step| step.cell));
        let last = behind.last().map_or(heading, |step| step.heading.opposite());
        let entries = behind.iter().map(|step| step.heading.opposite()).chain([last]);
        let body: Vec<Segment> =
            cells.zip(entries).map(|(cell, heading)| Segment { cell, heading }).collect();
        if self.can_go_on_for_ever(head) {
            return Some(Pose { body, heading });
        }
        body.iter().for_each(|segment| self.mark(segment.cell, false));
        None
    }

    /// A path of `steps` cells that suit, as straight as can be, which is left marked as taken.
    fn walk(
        &mut self,
        from: Cell,
        first_ways: &[Direction],
        steps: usize,
        suits: fn(&Self, Cell) -> bool,
    ) -> Option<Vec<Segment>> {
        let mut path: Vec<Segment> = Vec::with_capacity(steps);
        let mut tried = vec![0];
        while path.len() < steps {
            let onward = path.last().map(|step| step.heading.onward());
            let ways = onward.as_ref().map_or(first_ways, |ways| ways);
            let attempt = tried.last_mut()?;
            let way = ways.get(*attempt).filter(|_| self.budget > 0);
            *attempt += 1;
            self.budget = self.budget.saturating_sub(1);
            let Some(&heading) = way else {
                tried.pop();
                self.mark(path.pop()?.cell, false);
                continue;
            };
            let here = path.last().map_or(from, |step| step.cell);
            if let Some(cell) = self.field.next(here, heading).filter(|&cell| suits(self, cell)) {
                self.mark(cell, true);
                path.push(Segment { cell, heading });
                tried.push(0);
            }
        }
        Some(path)
    }

    fn can_go_on_for_ever(&self, head: Cell) -> bool {
        let size = self.field.size();
        self.endless[size.index(head)] || {
            let reached = graph::reachable(self.field, [head], |cell| self.is_open(cell));
            reached.iter().zip(&self.endless).any(|(&reached, &endless)| reached && endless)
        }
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.field.tile(cell) == Tile::Free && !self.taken[self.field.size().index(cell)]
    }

    fn may_lie_on(&self, cell: Cell) -> bool {
        self.is_open(cell) && self.spared.binary_search(&cell).is_err()
    }

    fn mark(&mut self, cell: Cell, taken: bool) {
        self.taken[self.field.size().index(cell)] = taken;
    }
}
