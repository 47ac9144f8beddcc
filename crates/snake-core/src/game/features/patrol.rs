//! Patrols. Where one is depends on the tick alone, so it can be foreseen.

use std::collections::BTreeMap;

use crate::game::{Cell, Direction};

/// Walks a fixed beat, over bodies too, and kills a moving head that it meets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Patrol {
    /// Where it is.
    pub cell: Cell,
    /// The way of its next step.
    pub heading: Direction,
    /// Where it was, if it stepped on the last tick.
    pub came_from: Option<Cell>,
}

/// A patrol is half as fast as a snake.
const MOVES_A_STEP: u64 = 2;

/// One patrol's steps: each cell, and the way on from it.
#[derive(Debug, PartialEq, Eq)]
pub(in crate::game) struct Beat {
    steps: Vec<(Cell, Direction)>,
    /// The step at which the patrol goes on after its last. It is above 0 where a side path
    /// leads onto a loop.
    repeat_from: usize,
}

impl Beat {
    const LONGEST: usize = 5000;

    /// Follows the beat's cells: straight on, or else right, left or back. `None` if that is too far.
    pub(super) fn walk(
        start: Cell,
        heading: Direction,
        is_beat: impl Fn(Cell) -> bool,
    ) -> Option<Self> {
        let beside = |cell: Cell, way: Direction| {
            let (across, down) = way.offset();
            let next =
                Cell::new(cell.x.checked_add_signed(across)?, cell.y.checked_add_signed(down)?);
            is_beat(next).then_some((next, way))
        };
        let (mut steps, mut seen) = (Vec::new(), BTreeMap::new());
        let (mut cell, mut heading) = (start, heading);
        while steps.len() <= Self::LONGEST {
            let mut ways = heading.onward_or_back().into_iter();
            let (next, way) = ways.find_map(|way| beside(cell, way)).unwrap_or((cell, heading));
            if let Some(repeat_from) = seen.insert((cell, way as u8), steps.len()) {
                return Some(Self { steps, repeat_from });
            }
            steps.push((cell, way));
            (cell, heading) = (next, way);
        }
        None
    }

    pub(super) fn patrol(&self, tick: u64) -> Patrol {
        let ((cell, heading), before) = (self.at(tick), self.cell_before(tick));
        Patrol { cell, heading, came_from: (before != cell).then_some(before) }
    }

    /// Its only cell, if it has no other to step to.
    pub(super) fn post(&self) -> Option<Cell> {
        if let [(cell, _)] = self.steps[..] { Some(cell) } else { None }
    }

    /// The tick from which it repeats itself, and the moves that a lap takes.
    pub(super) fn repeats(&self) -> (u64, u64) {
        let (first, all) = (self.repeat_from as u64, self.steps.len() as u64);
        (first * MOVES_A_STEP, (all - first) * MOVES_A_STEP)
    }

    /// Whether a head that makes this move on `tick` ends on the patrol or changes places with it.
    pub(super) fn meets(&self, from: Cell, to: Cell, tick: u64) -> bool {
        let now = self.at(tick).0;
        now == to || (now == from && self.cell_before(tick) == to)
    }

    /// Whether a head that enters the cell on `tick` meets the patrol, from one side or another.
    pub(super) fn is_near(&self, cell: Cell, tick: u64) -> bool {
        self.at(tick).0 == cell || self.cell_before(tick) == cell
    }

    fn cell_before(&self, tick: u64) -> Cell {
        self.at(tick.saturating_sub(1)).0
    }

    fn at(&self, tick: u64) -> (Cell, Direction) {
        let (step, first) = (tick / MOVES_A_STEP, self.repeat_from as u64);
        let lap = self.steps.len() as u64 - first;
        self.steps[step.checked_sub(first).map_or(step, |past| first + past % lap) as usize]
    }
}
