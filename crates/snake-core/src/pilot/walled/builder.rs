//! Laying out the longest loop that can be found, a share of the work at a time.

use std::ops::Range;

use super::cover::CycleCover;
use super::loops::LoopSets;
use super::repair::{LoopRepair, SearchLimits};
use crate::game::{Direction, Random, Snake};
use crate::pilot::bound::GroundCount;
use crate::pilot::cell_graph::{CellGraph, CellIndex, CellStep};

/// The most moves that one search tries. On a board of up to half as many cells, it is
/// never reached.
const REACH: usize = 16_000;
const THOROUGH: SearchLimits = SearchLimits { drops: usize::MAX, reach: REACH };
const QUICK: SearchLimits = SearchLimits { drops: 16, reach: 400 };
/// Random changes that are tried on loops that would not splice, and on spare cells.
const TRIALS: usize = 600;
/// The most cells of ground for which trials are made. Each trial goes over all the ground, so on a
/// larger board even one would take too long for a move.
const MOST_IMPROVED: usize = 40_000;
/// The cells that are tiled or spliced at one go.
const BATCH: usize = 10_000;

/// The stages, each with how far it has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum BuildStep {
    /// A loop round each 2x2 block.
    Tiling(usize),
    /// As many links as there can be, with at most two to a cell.
    Linking(usize),
    Repairing(usize),
    Labelling,
    Splicing(usize),
    Improving(usize),
    Done,
}

/// A [`CycleCover`] in the making.
#[derive(Debug)]
pub(in crate::pilot) struct LoopBuilder {
    cover: CycleCover,
    progress: BuildStep,
    /// A cell that the loop must pass, where the longest will not do.
    anchor: Option<CellIndex>,
    /// An upper bound on the length of any loop.
    most_cells: usize,
    /// Whether the linking is sure to make as many links as there can be.
    is_exact: bool,
    most_links: Option<usize>,
    loops: LoopSets,
    /// Moves that would join two loops or reach a spare cell.
    openings: Vec<CellStep>,
    repair: LoopRepair,
    random: Random,
}

impl LoopBuilder {
    pub(in crate::pilot) fn new(ground: CellGraph, count: &GroundCount) -> Self {
        let is_exact = count.colour_excess.is_some() && 2 * ground.cells().len() <= REACH;
        Self { is_exact, most_cells: count.longest_loop, ..Self::uncounted(ground) }
    }

    /// A builder for ground that would take too long to count. It may seek a longer
    /// loop than exists.
    pub(super) fn uncounted(ground: CellGraph) -> Self {
        Self {
            is_exact: false,
            most_cells: ground.cells().len(),
            cover: CycleCover::new(ground),
            progress: BuildStep::Tiling(0),
            anchor: None,
            most_links: None,
            loops: LoopSets::default(),
            openings: Vec::new(),
            repair: LoopRepair::default(),
            random: Random::default(),
        }
    }

    /// Makes the builder seek a loop that holds the snake as it lies now.
    pub(super) fn around(mut self, snake: &Snake, seed: u64) -> Option<Self> {
        let body_links = self.cover.body_links(snake)?;
        for &step in &body_links {
            self.cover.toggle(step);
            self.cover.pin(step, true);
        }
        let anchor = body_links.first().map(|step| step.from);
        Some(Self { anchor, is_exact: false, random: Random::new(seed), ..self })
    }

    /// Carries on until about `work` more cells have been visited. True once it is done.
    pub(in crate::pilot) fn advance(&mut self, work: usize) -> bool {
        self.repair.work = 0;
        while self.progress != BuildStep::Done && self.repair.work < work {
            self.progress = self.next_step();
            self.cover.keep();
        }
        self.progress == BuildStep::Done
    }

    /// No set of loops and paths has more links than this, if that is known.
    pub(in crate::pilot) fn most_links(&self) -> Option<usize> {
        self.most_links
    }

    /// No loop is longer than this.
    pub(super) fn most_cells(&self) -> usize {
        self.most_cells
    }

    /// A cover with only the best loop so far. It has no loop if the work stopped early or the
    /// anchor is shut in.
    pub(in crate::pilot) fn into_cover(mut self) -> CycleCover {
        let cells = self.cover.ground.cells().to_vec();
        if self.loops.merit() == 0 {
            return CycleCover::new(self.cover.ground);
        }
        let main = self
            .anchor
            .or_else(|| cells.iter().copied().max_by_key(|&cell| self.loops.size_at(cell)))
            .and_then(|cell| self.loops.of(cell));
        for &cell in cells.iter().filter(|&&cell| self.loops.of(cell) != main) {
            self.cover.erase(cell);
        }
        self.cover.keep();
        self.cover
    }

    fn next_step(&mut self) -> BuildStep {
        let Self { cover, repair, random, .. } = self;
        let cells = cover.ground.cells();
        let find = |start: usize, is_due: &dyn Fn(u32) -> bool| {
            (start..cells.len()).map(|at| (at, cells[at])).find(|it| is_due(cover.degree(it.1)))
        };
        let batch = |start: usize| start..cells.len().min(start + BATCH);
        match self.progress {
            BuildStep::Tiling(start) if start < cells.len() => {
                let batch = batch(start);
                repair.work += 8 * batch.len();
                tile(cover, batch);
                BuildStep::Tiling(start + BATCH)
            }
            BuildStep::Tiling(_) => BuildStep::Linking(0),
            BuildStep::Linking(start) => match find(start, &|degree| degree < 2) {
                Some((at, cell)) if repair.augment(cover, cell, REACH, random) => {
                    BuildStep::Linking(at)
                }
                Some((at, _)) => BuildStep::Linking(at + 1),
                None => {
                    self.most_links = self.is_exact.then_some(cover.link_count());
                    self.most_cells =
                        self.most_links.map_or(self.most_cells, |it| self.most_cells.min(it & !1));
                    BuildStep::Repairing(0)
                }
            },
            BuildStep::Repairing(start) => match find(start, &|degree| degree == 1) {
                Some((at, end)) => {
                    if !repair.join_end(cover, end, THOROUGH, random) {
                        cover.erase(end);
                    }
                    let is_stuck = cover.changed().chain([end]).any(|cell| cover.degree(cell) == 1);
                    if is_stuck { BuildStep::Done } else { BuildStep::Repairing(at + 1) }
                }
                None => BuildStep::Labelling,
            },
            BuildStep::Labelling => {
                repair.work += 2 * cells.len();
                self.loops.label(cover);
                BuildStep::Splicing(0)
            }
            BuildStep::Splicing(start) if start < cells.len() => {
                let batch = batch(start);
                repair.work += 4 * batch.len();
                self.loops.splice(cover, batch);
                BuildStep::Splicing(start + BATCH)
            }
            BuildStep::Splicing(_) if cells.len() > MOST_IMPROVED => BuildStep::Done,
            BuildStep::Splicing(_) => {
                self.list_openings();
                BuildStep::Improving(0)
            }
            BuildStep::Improving(trials) if trials < TRIALS && !self.openings.is_empty() => {
                self.improve();
                BuildStep::Improving(trials + 1)
            }
            BuildStep::Improving(_) | BuildStep::Done => BuildStep::Done,
        }
    }

    fn splice(&mut self) {
        let count = self.cover.ground.cells().len();
        self.repair.work += 3 * count;
        self.loops.label(&self.cover);
        self.loops.splice(&mut self.cover, 0..count);
    }

    /// Links across a random opening, and keeps the result unless it is worse.
    fn improve(&mut self) {
        let (merit, step) =
            (self.loops.merit(), self.openings[self.random.below(self.openings.len())]);
        if !self.repair.link(&mut self.cover, step, QUICK, &mut self.random) {
            return self.cover.undo();
        }
        self.splice();
        if self.loops.merit() >= merit {
            self.list_openings();
        } else {
            self.cover.undo();
            self.splice();
        }
    }

    fn list_openings(&mut self) {
        let Self { cover, loops, .. } = self;
        let cells = cover.ground.cells();
        self.openings.clear();
        if loops.merit() < (self.most_cells as u64).pow(2) {
            self.repair.work += cells.len();
            let is_minor = |cell: &&CellIndex| 2 * loops.size_at(**cell) <= cells.len();
            let steps = cells.iter().filter(is_minor).flat_map(|&cell| cover.ground.steps(cell));
            self.openings.extend(steps.filter(|step| {
                loops.of(step.from) != loops.of(step.to)
                    && cover.can_relink(step.from)
                    && cover.can_relink(step.to)
            }));
        }
    }
}

/// Puts a loop round each 2x2 block of spare cells, from the top left. On a board that is made of
/// such blocks, that covers every cell, and the loops of neighbouring blocks run side by side.
fn tile(cover: &mut CycleCover, among: Range<usize>) {
    for index in among {
        let corner = cover.ground.cells()[index];
        let mut here = corner;
        let sides =
            [Direction::Right, Direction::Down, Direction::Left, Direction::Up].map(|way| {
                let step = cover.ground.step(here, way).filter(|step| cover.is_spare(step.to))?;
                // A block must not wrap round an edge or reach through a portal.
                let (from, to) = (cover.ground.cell(step.from), cover.ground.cell(step.to));
                here = step.to;
                (from.manhattan(to) == 1).then_some(step)
            });
        if here == corner && sides.iter().all(Option::is_some) {
            sides.into_iter().flatten().for_each(|side| cover.toggle(side));
            cover.keep();
        }
    }
}
