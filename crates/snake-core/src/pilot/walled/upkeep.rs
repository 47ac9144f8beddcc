//! Keeping a ring long, through the food, and clear of poison and new walls.

use super::editor::{RingEditor, RingScore};
use super::follower::RingFollower;
use super::repair::SearchLimits;
use crate::game::{Board, Direction, Tile};
use crate::pilot::cell_graph::{CellIndex, CellStep};

const SEARCH: SearchLimits = SearchLimits { drops: 24, reach: 300 };
/// The cells that going round a new wall may cost the ring, on each try in turn.
const WALL_PRICES: [usize; 12] = [2, 2, 2, 4, 4, 6, 8, 12, 16, 24, 40, 80];
/// The same for poison.
const POISON_PRICES: [usize; 4] = [2, 2, 2, 4];
/// The ring is moved off poison only within this many moves of it, since until then a shortcut may
/// pass it at no cost.
const POISON_DISTANCE: usize = 4;
/// Each time this many tries have not lengthened the ring, they become rarer.
const TRIES_A_SLOWDOWN: usize = 200;
/// A try costs a walk round the ring, so tries also become rarer for every this many cells of it.
const CELLS_A_SLOWDOWN: usize = 2000;
/// How many links of the ring are looked along for a place to change it.
const STRETCH: usize = 64;

impl RingFollower {
    /// One move's upkeep, for a snake of this length that has gone `hunger` moves without a meal.
    pub(super) fn keep_up(&mut self, length: usize, hunger: usize) {
        let editor = &mut self.editor;
        let before = editor.score();
        if let Some(food) = editor.targets.food.filter(|&food| editor.ring.cover.is_spare(food)) {
            fetch(editor, food, length, hunger / length);
        }
        if self.is_due() {
            self.fruitless += 1;
            lengthen(&mut self.editor);
        }
        dodge_poison(&mut self.editor);
        if self.editor.score().worth() != before.worth() {
            self.fruitless = 0;
        }
    }

    /// Takes the ring off walls that have grown since the last call. False if it cannot.
    pub(super) fn avoid_new_walls(&mut self, board: &Board) -> bool {
        let editor = &mut self.editor;
        let ground = &editor.ring.cover.ground;
        if ground.cells().len() == board.ground() {
            return true;
        }
        self.fruitless = 0;
        let is_wall = |cell: &CellIndex| board.tile(ground.cell(*cell)) == Tile::Wall;
        let walls: Vec<CellIndex> = ground.cells().iter().copied().filter(is_wall).collect();
        walls.into_iter().all(|wall| {
            let is_avoided =
                editor.ring.cover.is_spare(wall) || avoid(editor, wall, &WALL_PRICES, |_| true);
            is_avoided.then(|| editor.ring.wall_off(wall)).is_some()
        })
    }

    /// Whether to try for a longer ring on this move.
    fn is_due(&mut self) -> bool {
        let RingEditor { ring, random, .. } = &mut self.editor;
        (ring.len() < self.most_cells || ring.twinless() > 0)
            && random.below(1 + self.fruitless / TRIES_A_SLOWDOWN + ring.len() / CELLS_A_SLOWDOWN)
                == 0
    }
}

/// Brings the ring to food on a spare cell. The more `laps` the snake has waited, the more cells
/// the ring may give up for that.
fn fetch(editor: &mut RingEditor, food: CellIndex, length: usize, laps: usize) {
    let before = editor.score();
    let price = laps * laps / 2;
    let may_pay = laps > 0 || before.cells > 2 * length;
    let suits = |it: RingScore| {
        it.moves_to_food.is_some()
            && (it.worth() >= before.worth() || (may_pay && it.cells + price >= before.cells))
    };
    for way in ways_from(editor.random.below(Direction::ALL.len())) {
        if let Some(step) = editor.ring.cover.ground.step(food, way)
            && editor.try_link(step, None, SEARCH, suits)
        {
            return;
        }
    }
}

/// Tries to take in a spare cell beside the ring. A change that only trades one spare cell for
/// another is kept too, since it may open the way for the next.
fn lengthen(editor: &mut RingEditor) {
    let before = editor.score();
    if let Some(step) = step_to_spare(editor) {
        let suits = |it: RingScore| it.worth() >= before.worth() && it.keeps_course(before);
        editor.try_link(step, None, SearchLimits { drops: 4, ..SEARCH }, suits);
    }
}

/// Takes the ring off poison that lies close ahead, before the food.
fn dodge_poison(editor: &mut RingEditor) {
    let before = editor.score();
    let is_close = before.moves_to_poison.is_some_and(|moves| moves <= POISON_DISTANCE);
    if let Some(poison) = editor.targets.poison.filter(|_| is_close) {
        let keeps_food =
            |it: RingScore| it.moves_to_food.is_some() || before.moves_to_food.is_none();
        avoid(editor, poison, &POISON_PRICES, keeps_food);
    }
}

/// Makes a cell spare, for the first of the prices that will do.
fn avoid(
    editor: &mut RingEditor,
    cell: CellIndex,
    prices: &[usize],
    suits: impl Fn(RingScore) -> bool,
) -> bool {
    let cells = editor.ring.len();
    prices
        .iter()
        .any(|price| editor.try_avoid(cell, SEARCH, |it| it.cells + price >= cells && suits(it)))
}

/// A move to a spare cell, from a random part of the ring ahead.
fn step_to_spare(editor: &mut RingEditor) -> Option<CellStep> {
    let start = editor.random.below(editor.ring.ahead().len());
    let turn = editor.random.below(Direction::ALL.len());
    let (ahead, cover) = (editor.ring.ahead(), &editor.ring.cover);
    let stretch = ahead.range(start..).chain(ahead.range(..start)).take(STRETCH);
    let mut steps = stretch
        .flat_map(|link| ways_from(turn).filter_map(|way| cover.ground.step(link.from, way)));
    steps.find(|step| cover.is_spare(step.to))
}

/// Every direction, clockwise from the one that is `turn` turns from up.
fn ways_from(turn: usize) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().cycle().skip(turn).take(Direction::ALL.len())
}
