//! Reaching the food sooner than the ring would, without giving up any of it.
//!
//! A *cut* turns the ring itself towards the food, and splices what that cuts off in elsewhere.
//! A *skip* leaves the ring as it is, and moves the head to a cell further along.

use std::ops::Range;

use super::editor::{RingEditor, RingScore, RingTargets};
use super::repair::SearchLimits;
use super::ring::Ring;
use crate::game::graph::DistanceMap;
use crate::game::{Board, Rule, Ruleset, Snake};
use crate::pilot::cell_graph::{CellIndex, CellStep};

/// A cut costs a walk round the ring. On a longer one than this there are only skips.
const LONGEST_CUT: usize = 10_000;
/// Once the snake holds this share of the ring, the food falls on skipped cells too often.
const SKIPPING_SHARE: f64 = 0.4;
/// The cost of passing over poison, which is more moves than any way round it takes.
const POISON_COST: u32 = 1 << 20;
const SHALLOW: SearchLimits = SearchLimits { drops: 1, reach: 32 };

/// The search for shortcuts.
#[derive(Debug, Default)]
pub(super) struct Shortcuts {
    distances: DistanceMap<CellIndex>,
    /// The food that the distances were measured from, and how far the head should be from it by now.
    expected: Option<(CellIndex, u32)>,
    /// By how far a cell is from the food along the ring, the fewest moves with skips.
    hops: Vec<u32>,
    /// What the hops were counted for, and on which revision of the ring.
    counted: Option<(RingTargets, u64)>,
}

impl Shortcuts {
    /// Makes a cut if it can, and gives a skip if one is worth taking.
    pub(super) fn find(
        &mut self,
        editor: &mut RingEditor,
        board: &Board,
        snake: &Snake,
    ) -> Option<CellStep> {
        let (cells, food) = (editor.ring.len(), editor.targets.food?);
        if cells <= LONGEST_CUT {
            self.cut(editor, food);
        }
        let (ring, score) = (&editor.ring, editor.score());
        let is_short = (snake.length() as f64) < SKIPPING_SHARE * cells as f64;
        if !is_short || editor.is_spent() || !may_skip(board, snake) {
            return None;
        }
        let Some(to_food) = score.moves_to_food else {
            return furthest(editor, 1..ring.ahead().len());
        };
        self.count_hops(ring, editor.targets, to_food);
        let onward = skips(ring, ring.head()).filter(|&(moves, _)| moves <= to_food);
        onward.min_by_key(|&(moves, _)| (self.hops[to_food - moves], moves)).map(|(_, step)| step)
    }

    fn count_hops(&mut self, ring: &Ring, targets: RingTargets, to_food: usize) {
        let subject = Some((targets, ring.revision()));
        if self.counted == subject && self.hops.len() >= to_food {
            return;
        }
        self.counted = subject;
        self.hops.clear();
        self.hops.push(0);
        for (here, link) in ring.ahead().range(..to_food).enumerate().skip(1).rev() {
            let onward = skips(ring, link.from).filter(|it| here < it.0 && it.0 <= to_food);
            let fewest = onward.map(|(moves, _)| self.hops[to_food - moves]).min();
            let cost = if Some(link.from) == targets.poison { POISON_COST } else { 1 };
            self.hops.push(fewest.map_or(0, |hops| hops + cost));
        }
    }

    /// Turns the ring towards the food at the head, if that costs no cell and no move.
    fn cut(&mut self, editor: &mut RingEditor, food: CellIndex) {
        let before = editor.score();
        let is_roundabout =
            |moves| self.distance(editor, food).is_some_and(|it| moves > it as usize);
        if !before.moves_to_food.is_some_and(is_roundabout) {
            return;
        }
        let (cover, next) = (&editor.ring.cover, editor.ring.ahead()[0]);
        let distance =
            |step: &CellStep| self.distances.moves_to(step.to.index()).unwrap_or(u32::MAX);
        let open_steps = |from| cover.ground.steps(from).filter(|step| cover.can_relink(step.to));
        let others = open_steps(next.from).filter(|step| *step != next);
        let mut turns: Vec<CellStep> =
            others.filter(|it| distance(it) <= distance(&next)).collect();
        // Keeping to walls and the body leaves the free cells together.
        turns.sort_by_key(|step| (distance(step), open_steps(step.to).count()));
        let suits = |it: RingScore| it.worth() >= before.worth() && it.keeps_course(before);
        for step in turns {
            let ring = &editor.ring;
            let way_in = ring.cover.free_links(step.to).min_by_key(|link| ring.moves_to(link.to));
            if editor.try_link(step, way_in, SHALLOW, suits) {
                return;
            }
        }
    }

    /// The moves from the head to the food, going round the body. The map of distances is reused
    /// for as long as the head follows it.
    fn distance(&mut self, editor: &RingEditor, food: CellIndex) -> Option<u32> {
        let (cover, head) = (&editor.ring.cover, editor.ring.head());
        let is_fresh =
            |expected| self.distances.moves_to(head.index()).map(|it| (food, it)) == Some(expected);
        if !self.expected.is_some_and(is_fresh) {
            let is_open = |cell| cover.can_relink(cell) && Some(cell) != editor.targets.poison;
            self.distances.spread(
                &cover.ground,
                [food],
                0,
                |it, _| it == head,
                |_, it| is_open(it),
            );
        }
        let moves = self.distances.moves_to(head.index());
        self.expected = moves.map(|moves| (food, moves.saturating_sub(1)));
        moves
    }
}

/// A skip past poison that lies before the food.
pub(super) fn skip_poison(editor: &RingEditor, board: &Board, snake: &Snake) -> Option<CellStep> {
    let score = editor.score();
    let poison = score.moves_to_poison.filter(|_| may_skip(board, snake))?;
    let end = score.moves_to_food.map_or(editor.ring.ahead().len(), |moves| moves + 1);
    furthest(editor, poison + 1..end)
}

/// Whether skips are safe in this game. Skipped cells are out of reach until the tail has gone by.
/// Meanwhile a wall that grew on one would break the ring. The head may also have to follow right
/// behind the tail, which in Battlesnake can stay put.
fn may_skip(board: &Board, snake: &Snake) -> bool {
    let setup = board.setup();
    snake.length() > 2 && !setup.has(Rule::GrowingWalls) && setup.ruleset() == Ruleset::Classic
}

/// The moves from a cell to others ahead, each with how far along the ring from the head it ends.
fn skips(ring: &Ring, from: CellIndex) -> impl Iterator<Item = (usize, CellStep)> {
    ring.cover.ground.steps(from).filter_map(|step| Some((ring.moves_to(step.to)?, step)))
}

/// The longest skip that stands for a number of moves in this range, and is not onto poison.
fn furthest(
    RingEditor { ring, targets, .. }: &RingEditor,
    moves: Range<usize>,
) -> Option<CellStep> {
    let harmless = skips(ring, ring.head()).filter(|(_, step)| Some(step.to) != targets.poison);
    harmless.filter(|it| moves.contains(&it.0)).max_by_key(|it| it.0).map(|(_, step)| step)
}
