//! Reaching the food sooner than the ring would, without giving up any of it.
//!
//! A *cut* turns the ring itself towards the food, and splices what that cuts off in elsewhere.
//! A *skip* leaves the ring as it is, and moves the head to a cell further along.

use std::ops::Range;

use super::cover::Step;
use super::mender::Effort;
use super::rewirer::{Aims, Change, Prospect, Rewirer};
use super::ring::{Revision, Ring};
use crate::game::graph::DistanceMap;
use crate::game::{Board, Rule, Ruleset, Snake};
use crate::pilot::ground::Spot;

/// A cut costs a walk round the ring. On a longer one than this there are only skips.
const LONGEST_CUT: usize = 10_000;
/// Once the snake holds this share of the ring, the food falls on skipped cells too often.
const SKIPPING_SHARE: f64 = 0.4;
/// Counts for more moves than any way round the poison takes.
const POISON_TOLL: u32 = 1 << 20;
const GLANCE: Effort = Effort { drops: 1, reach: 32 };

/// The search for shortcuts.
#[derive(Debug, Default)]
pub(super) struct Shortcuts {
    scent: DistanceMap<Spot>,
    /// The food that the scent was spread from, and how far the head should be from it by now.
    expected: Option<(Spot, u32)>,
    /// By how far a cell is from the food along the ring, the fewest moves with skips.
    hops: Vec<u32>,
    /// What the hops were counted for.
    counted: Option<(Aims, Revision)>,
}

impl Shortcuts {
    /// Makes a cut if it can, and gives a skip if one is worth taking.
    pub(super) fn find(
        &mut self,
        rewirer: &mut Rewirer,
        board: &Board,
        snake: &Snake,
    ) -> Option<Step> {
        let (cells, food) = (rewirer.ring.len(), rewirer.aims.food?);
        if cells <= LONGEST_CUT {
            self.cut(rewirer, food);
        }
        let (ring, prospect) = (&rewirer.ring, rewirer.prospect());
        let is_short = (snake.length() as f64) < SKIPPING_SHARE * cells as f64;
        if !is_short || rewirer.is_spent() || !may_skip(board, snake) {
            return None;
        }
        let Some(to_food) = prospect.moves_to_food else {
            return furthest(rewirer, 1..ring.ahead().len());
        };
        self.count_hops(ring, rewirer.aims, to_food);
        let onward = skips(ring, ring.head()).filter(|&(moves, _)| moves <= to_food);
        onward.min_by_key(|&(moves, _)| (self.hops[to_food - moves], moves)).map(|(_, step)| step)
    }

    fn count_hops(&mut self, ring: &Ring, aims: Aims, to_food: usize) {
        let subject = Some((aims, ring.revision()));
        if self.counted == subject && self.hops.len() >= to_food {
            return;
        }
        self.counted = subject;
        self.hops.clear();
        self.hops.push(0);
        for (here, link) in ring.ahead().range(..to_food).enumerate().skip(1).rev() {
            let onward = skips(ring, link.from).filter(|it| here < it.0 && it.0 <= to_food);
            let fewest = onward.map(|(moves, _)| self.hops[to_food - moves]).min();
            let toll = if Some(link.from) == aims.poison { POISON_TOLL } else { 1 };
            self.hops.push(fewest.map_or(0, |hops| hops + toll));
        }
    }

    /// Turns the ring towards the food at the head, if that costs no cell and no move.
    fn cut(&mut self, rewirer: &mut Rewirer, food: Spot) {
        let before = rewirer.prospect();
        let is_roundabout =
            |moves| self.distance(rewirer, food).is_some_and(|it| moves > it as usize);
        if !before.moves_to_food.is_some_and(is_roundabout) {
            return;
        }
        let (cover, next) = (&rewirer.ring.cover, rewirer.ring.ahead()[0]);
        let distance = |step: &Step| self.scent.moves_to(step.to.index()).unwrap_or(u32::MAX);
        let open_steps = |from| cover.steps(from).filter(|step| cover.can_relink(step.to));
        let others = open_steps(next.from).filter(|step| *step != next);
        let mut turns: Vec<Step> = others.filter(|it| distance(it) <= distance(&next)).collect();
        // Keeping to walls and the body leaves the free cells together.
        turns.sort_by_key(|step| (distance(step), open_steps(step.to).count()));
        let suits = |it: Prospect| it.worth() >= before.worth() && it.keeps_course(before);
        for step in turns {
            let ring = &rewirer.ring;
            let way_in = ring.cover.free_links(step.to).min_by_key(|link| ring.moves_to(link.to));
            let change = way_in.map_or(Change::Link(step), |link| Change::Relink(step, link));
            if rewirer.attempt(change, GLANCE, suits) {
                return;
            }
        }
    }

    /// From the head to the food, going round the body. The scent lasts while the head follows it.
    fn distance(&mut self, rewirer: &Rewirer, food: Spot) -> Option<u32> {
        let (cover, head) = (&rewirer.ring.cover, rewirer.ring.head());
        let is_fresh =
            |expected| self.scent.moves_to(head.index()).map(|it| (food, it)) == Some(expected);
        if !self.expected.is_some_and(is_fresh) {
            let is_open = |spot| cover.can_relink(spot) && Some(spot) != rewirer.aims.poison;
            self.scent.spread(&cover.ground, [food], 0, |it, _| it == head, |_, it| is_open(it));
        }
        let moves = self.scent.moves_to(head.index());
        self.expected = moves.map(|moves| (food, moves.saturating_sub(1)));
        moves
    }
}

/// A skip past poison that lies before the food.
pub(super) fn skip_poison(rewirer: &Rewirer, board: &Board, snake: &Snake) -> Option<Step> {
    let prospect = rewirer.prospect();
    let poison = prospect.moves_to_poison.filter(|_| may_skip(board, snake))?;
    let end = prospect.moves_to_food.map_or(rewirer.ring.ahead().len(), |moves| moves + 1);
    furthest(rewirer, poison + 1..end)
}

/// Skipped cells are out of reach until the tail has gone by. Meanwhile a wall on one would break
/// the ring, and the head may have to follow right behind the tail, which in Battlesnake can stay.
fn may_skip(board: &Board, snake: &Snake) -> bool {
    let setup = board.setup();
    snake.length() > 2 && !setup.has(Rule::GrowingWalls) && setup.ruleset() == Ruleset::Classic
}

/// The moves from a cell to others ahead, each with how far along the ring from the head it ends.
fn skips(ring: &Ring, from: Spot) -> impl Iterator<Item = (usize, Step)> {
    ring.cover.steps(from).filter_map(|step| Some((ring.moves_to(step.to)?, step)))
}

/// The longest skip that stands for a number of moves in this range, and is not onto poison.
fn furthest(Rewirer { ring, aims, .. }: &Rewirer, moves: Range<usize>) -> Option<Step> {
    let wholesome = skips(ring, ring.head()).filter(|(_, step)| Some(step.to) != aims.poison);
    wholesome.filter(|it| moves.contains(&it.0)).max_by_key(|it| it.0).map(|(_, step)| step)
}
