//! Keeping a ring long, through the food, and clear of poison and new walls.

use super::cover::Step;
use super::mender::Effort;
use super::rewirer::{Change, Prospect, Rewirer};
use crate::game::{Board, Direction, Tile};
use crate::pilot::ground::Spot;

const SEARCH: Effort = Effort { drops: 24, reach: 300 };
/// The cells that going round a new wall may cost the ring, on each try in turn.
const WALL_PRICES: [usize; 12] = [2, 2, 2, 4, 4, 6, 8, 12, 16, 24, 40, 80];
/// The same for poison.
const POISON_PRICES: [usize; 4] = [2, 2, 2, 4];
/// The ring is taken off poison only this near, since a shortcut may pass it for nothing.
const POISON_ALARM: usize = 4;
/// Each time this many tries have not lengthened the ring, they become rarer.
const TRIES_TO_TIRE: usize = 200;
/// A try costs a walk round the ring, so they also become rarer with each this many cells.
const CELLS_TO_TIRE: usize = 2000;
/// How many links of the ring are looked along for a place to change it.
const STRETCH: usize = 64;

/// The upkeep of one ring.
#[derive(Debug)]
pub(super) struct Keeper {
    /// The ring cannot grow past this.
    pub(super) ceiling: usize,
    /// Tries in a row that did not lengthen the ring.
    fruitless: usize,
}

impl Keeper {
    pub(super) fn new(ceiling: usize) -> Self {
        Self { ceiling, fruitless: 0 }
    }

    /// One move's upkeep, for a snake of this length that has gone `hunger` moves without a meal.
    pub(super) fn tend(&mut self, rewirer: &mut Rewirer, length: usize, hunger: usize) {
        let before = rewirer.prospect();
        if let Some(food) = rewirer.aims.food.filter(|&food| rewirer.ring.cover.is_spare(food)) {
            fetch(rewirer, food, length, hunger / length);
        }
        if self.is_due(rewirer) {
            self.fruitless += 1;
            lengthen(rewirer);
        }
        dodge_poison(rewirer);
        if rewirer.prospect().worth() != before.worth() {
            self.fruitless = 0;
        }
    }

    /// Takes the ring off walls that have grown since the last call. False if it cannot.
    pub(super) fn avoid_new_walls(&mut self, rewirer: &mut Rewirer, board: &Board) -> bool {
        let ground = &rewirer.ring.cover.ground;
        if ground.spots().len() == board.ground() {
            return true;
        }
        self.fruitless = 0;
        let is_wall = |spot: &Spot| board.tile(ground.cell(*spot)) == Tile::Wall;
        let walls: Vec<Spot> = ground.spots().iter().copied().filter(is_wall).collect();
        walls.into_iter().all(|wall| {
            let is_avoided =
                rewirer.ring.cover.is_spare(wall) || avoid(rewirer, wall, &WALL_PRICES, |_| true);
            is_avoided.then(|| rewirer.ring.wall_off(wall)).is_some()
        })
    }

    /// Whether to try for a longer ring on this move.
    fn is_due(&self, rewirer: &mut Rewirer) -> bool {
        let Rewirer { ring, dice, .. } = rewirer;
        (ring.len() < self.ceiling || ring.orphans() > 0)
            && dice.below(1 + self.fruitless / TRIES_TO_TIRE + ring.len() / CELLS_TO_TIRE) == 0
    }
}

/// Brings the ring to food on a spare cell. With each lap that this takes, it may cost more cells.
fn fetch(rewirer: &mut Rewirer, food: Spot, length: usize, laps: usize) {
    let before = rewirer.prospect();
    let price = laps * laps / 2;
    let may_pay = laps > 0 || before.cells > 2 * length;
    let suits = |it: Prospect| {
        it.moves_to_food.is_some()
            && (it.worth() >= before.worth() || (may_pay && it.cells + price >= before.cells))
    };
    for way in ways_from(rewirer.dice.below(Direction::ALL.len())) {
        if let Some(step) = rewirer.ring.cover.step(food, way)
            && rewirer.attempt(Change::Link(step), SEARCH, suits)
        {
            return;
        }
    }
}

/// Tries to take in a spare cell beside the ring. A change that only trades one spare cell for
/// another is kept too, since it may open the way for the next.
fn lengthen(rewirer: &mut Rewirer) {
    let before = rewirer.prospect();
    if let Some(step) = step_to_spare(rewirer) {
        let suits = |it: Prospect| it.worth() >= before.worth() && it.keeps_course(before);
        rewirer.attempt(Change::Link(step), Effort { drops: 4, ..SEARCH }, suits);
    }
}

/// Takes the ring off poison that lies close ahead, before the food.
fn dodge_poison(rewirer: &mut Rewirer) {
    let before = rewirer.prospect();
    let is_close = before.moves_to_poison.is_some_and(|moves| moves <= POISON_ALARM);
    if let Some(poison) = rewirer.aims.poison.filter(|_| is_close) {
        let keeps_food =
            |it: Prospect| it.moves_to_food.is_some() || before.moves_to_food.is_none();
        avoid(rewirer, poison, &POISON_PRICES, keeps_food);
    }
}

/// Makes a cell spare, for the first of the prices that will do.
fn avoid(
    rewirer: &mut Rewirer,
    spot: Spot,
    prices: &[usize],
    suits: impl Fn(Prospect) -> bool,
) -> bool {
    let cells = rewirer.ring.len();
    prices.iter().any(|price| {
        rewirer.attempt(Change::Avoid(spot), SEARCH, |it| it.cells + price >= cells && suits(it))
    })
}

/// A move to a spare cell, from a random part of the ring ahead.
fn step_to_spare(rewirer: &mut Rewirer) -> Option<Step> {
    let start = rewirer.dice.below(rewirer.ring.ahead().len());
    let turn = rewirer.dice.below(Direction::ALL.len());
    let (ahead, cover) = (rewirer.ring.ahead(), &rewirer.ring.cover);
    let stretch = ahead.range(start..).chain(ahead.range(..start)).take(STRETCH);
    let mut steps =
        stretch.flat_map(|link| ways_from(turn).filter_map(|way| cover.step(link.from, way)));
    steps.find(|step| cover.is_spare(step.to))
}

/// Every direction, clockwise from the one that is `turn` turns from up.
fn ways_from(turn: usize) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().cycle().skip(turn).take(Direction::ALL.len())
}
