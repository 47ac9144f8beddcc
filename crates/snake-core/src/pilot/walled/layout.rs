//! Laying out the longest loop that can be found, a share of the work at a time.

use std::ops::Range;

use super::cover::{Cover, Step};
use super::loops::Loops;
use super::mender::{Effort, Mender};
use crate::game::{Dice, Direction, Snake};
use crate::pilot::bound::Census;
use crate::pilot::ground::{Ground, Spot};

/// The most moves that one search tries. Up to half as many cells, that is no limit.
const REACH: usize = 16_000;
const THOROUGH: Effort = Effort { drops: usize::MAX, reach: REACH };
const QUICK: Effort = Effort { drops: 16, reach: 400 };
/// Random changes that are tried on loops that would not splice, and on spare cells.
const TRIALS: usize = 600;
/// Each trial goes over all the ground. On more than this, one would be too much for a move.
const MOST_IMPROVED: usize = 40_000;
/// The cells that are tiled or spliced at one go.
const BATCH: usize = 10_000;

/// The stages, each with how far it has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// A loop round each 2x2 block.
    Tiling(usize),
    /// As many links as there can be, with at most two to a cell.
    Linking(usize),
    Mending(usize),
    Labelling,
    Splicing(usize),
    Improving(usize),
    Done,
}

/// A [`Cover`] in the making.
#[derive(Debug)]
pub(in crate::pilot) struct Layout {
    cover: Cover,
    stage: Stage,
    /// A cell that the loop must pass, where the longest will not do.
    anchor: Option<Spot>,
    /// No loop is longer.
    ceiling: usize,
    /// Whether the linking is sure to make as many links as there can be.
    is_exact: bool,
    most_links: Option<usize>,
    loops: Loops,
    /// Moves that would join two loops or reach a spare cell.
    openings: Vec<Step>,
    mender: Mender,
    dice: Dice,
}

impl Layout {
    pub(in crate::pilot) fn new(ground: Ground, census: &Census) -> Self {
        let is_exact = census.shades.is_some() && 2 * ground.spots().len() <= REACH;
        Self { is_exact, ceiling: census.longest_loop(), ..Self::uncounted(ground) }
    }

    /// For ground that would take too long to count. It may seek a longer loop than there can be.
    pub(super) fn uncounted(ground: Ground) -> Self {
        Self {
            is_exact: false,
            ceiling: ground.spots().len(),
            cover: Cover::new(ground),
            stage: Stage::Tiling(0),
            anchor: None,
            most_links: None,
            loops: Loops::default(),
            openings: Vec::new(),
            mender: Mender::default(),
            dice: Dice::new(0),
        }
    }

    /// For a loop that holds the snake as it lies now.
    pub(super) fn around(mut self, snake: &Snake, seed: u64) -> Option<Self> {
        let spine = self.cover.spine(snake)?;
        for &step in &spine {
            self.cover.toggle(step);
            self.cover.pin(step, true);
        }
        let anchor = spine.first().map(|step| step.from);
        Some(Self { anchor, is_exact: false, dice: Dice::new(seed), ..self })
    }

    /// Carries on until about `work` more cells have been visited. True once it is done.
    pub(in crate::pilot) fn advance(&mut self, work: usize) -> bool {
        self.mender.work = 0;
        while self.stage != Stage::Done && self.mender.work < work {
            self.stage = self.next_stage();
            self.cover.keep();
        }
        self.stage == Stage::Done
    }

    /// No set of loops and paths has more links than this, if that is known.
    pub(in crate::pilot) fn most_links(&self) -> Option<usize> {
        self.most_links
    }

    /// No loop is longer than this.
    pub(super) fn ceiling(&self) -> usize {
        self.ceiling
    }

    /// The best loop so far, alone. It has none if the work stopped early or the anchor is shut in.
    pub(in crate::pilot) fn into_cover(mut self) -> Cover {
        let spots = self.cover.ground.spots().to_vec();
        if self.loops.merit() == 0 {
            return Cover::new(self.cover.ground);
        }
        let main = self
            .anchor
            .or_else(|| spots.iter().copied().max_by_key(|&spot| self.loops.size_at(spot)))
            .and_then(|spot| self.loops.of(spot));
        for &spot in spots.iter().filter(|&&spot| self.loops.of(spot) != main) {
            self.cover.erase(spot);
        }
        self.cover.keep();
        self.cover
    }

    fn next_stage(&mut self) -> Stage {
        let Self { cover, mender, dice, .. } = self;
        let spots = cover.ground.spots();
        let find = |start: usize, is_due: &dyn Fn(u32) -> bool| {
            (start..spots.len()).map(|at| (at, spots[at])).find(|it| is_due(cover.degree(it.1)))
        };
        let batch = |start: usize| start..spots.len().min(start + BATCH);
        match self.stage {
            Stage::Tiling(start) if start < spots.len() => {
                let batch = batch(start);
                mender.work += 8 * batch.len();
                tile(cover, batch);
                Stage::Tiling(start + BATCH)
            }
            Stage::Tiling(_) => Stage::Linking(0),
            Stage::Linking(start) => match find(start, &|degree| degree < 2) {
                Some((at, spot)) if mender.augment(cover, spot, REACH, dice) => Stage::Linking(at),
                Some((at, _)) => Stage::Linking(at + 1),
                None => {
                    self.most_links = self.is_exact.then_some(cover.link_count());
                    self.ceiling =
                        self.most_links.map_or(self.ceiling, |it| self.ceiling.min(it & !1));
                    Stage::Mending(0)
                }
            },
            Stage::Mending(start) => match find(start, &|degree| degree == 1) {
                Some((at, end)) => {
                    if !mender.mend(cover, end, THOROUGH, dice) {
                        cover.erase(end);
                    }
                    let is_stuck = cover.changed().chain([end]).any(|spot| cover.degree(spot) == 1);
                    if is_stuck { Stage::Done } else { Stage::Mending(at + 1) }
                }
                None => Stage::Labelling,
            },
            Stage::Labelling => {
                mender.work += 2 * spots.len();
                self.loops.label(cover);
                Stage::Splicing(0)
            }
            Stage::Splicing(start) if start < spots.len() => {
                let batch = batch(start);
                mender.work += 4 * batch.len();
                self.loops.splice(cover, batch);
                Stage::Splicing(start + BATCH)
            }
            Stage::Splicing(_) if spots.len() > MOST_IMPROVED => Stage::Done,
            Stage::Splicing(_) => {
                self.list_openings();
                Stage::Improving(0)
            }
            Stage::Improving(trials) if trials < TRIALS && !self.openings.is_empty() => {
                self.improve();
                Stage::Improving(trials + 1)
            }
            Stage::Improving(_) | Stage::Done => Stage::Done,
        }
    }

    fn splice(&mut self) {
        let count = self.cover.ground.spots().len();
        self.mender.work += 3 * count;
        self.loops.label(&self.cover);
        self.loops.splice(&mut self.cover, 0..count);
    }

    /// Links across a random opening, and keeps the result unless it is worse.
    fn improve(&mut self) {
        let (merit, step) =
            (self.loops.merit(), self.openings[self.dice.below(self.openings.len())]);
        self.cover.force(step, &mut self.dice);
        self.cover.pin(step, true);
        let is_mended = self.mender.mend_changes(&mut self.cover, QUICK, &mut self.dice);
        self.cover.pin(step, false);
        if !is_mended {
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
        let spots = cover.ground.spots();
        self.openings.clear();
        if loops.merit() < (self.ceiling as u64).pow(2) {
            self.mender.work += spots.len();
            let is_minor = |spot: &&Spot| 2 * loops.size_at(**spot) <= spots.len();
            let steps = spots.iter().filter(is_minor).flat_map(|&spot| cover.steps(spot));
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
fn tile(cover: &mut Cover, among: Range<usize>) {
    for index in among {
        let corner = cover.ground.spots()[index];
        let mut here = corner;
        let sides =
            [Direction::Right, Direction::Down, Direction::Left, Direction::Up].map(|way| {
                let step = cover.step(here, way).filter(|step| cover.is_spare(step.to))?;
                // A block must not wrap round an edge or reach through a portal.
                let (from, to) = (cover.ground.cell(step.from), cover.ground.cell(step.to));
                here = step.to;
                (from.x.abs_diff(to.x) + from.y.abs_diff(to.y) == 1).then_some(step)
            });
        if here == corner && sides.iter().all(Option::is_some) {
            sides.into_iter().flatten().for_each(|side| cover.toggle(side));
            cover.keep();
        }
    }
}
