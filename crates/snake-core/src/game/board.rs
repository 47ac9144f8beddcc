//! The part of a game that can be seen.

use std::sync::Arc;
use std::time::Duration;

use super::field::Field;
use super::food::{Drift, FoodOrigin};
use super::random::Random;
use super::traps::Traps;
use super::twists::shed::Skin;
use super::{
    Cell, Direction, Food, FoodKind, Hue, PieceLayout, Rule, Ruleset, Seat, Setup, Size, Snake,
    Speed, Tile, twists,
};

/// Ticks for which a dead snake stays in the way of those that play on, under the classic rules.
pub(super) const WRECK_TICKS: u64 = 12;

/// Everything that a player can see, and so all that a pilot or a renderer is given.
/// It holds neither the seed nor the generator.
#[derive(Debug, Clone)]
pub struct Board {
    pub(super) setup: Setup,
    pub(super) field: Field,
    pub(super) snakes: Vec<Snake>,
    pub(super) foods: Vec<Food>,
    pub(super) tick: u64,
    /// When the latest bonus runs out, so that no move has to search the foods for it.
    pub(super) bonus_until: Option<u64>,
    /// Where food should not fall, on a board that has such places.
    pub(super) traps: Option<Arc<Traps>>,
    /// Whether the game needs none of the fields below, so that a move can skip their rules.
    pub(super) is_plain: bool,
    pub(super) layout: Option<Arc<PieceLayout>>,
    /// By index, where fruit may fall on a level with doors or gates.
    pub(super) within_reach: Option<Arc<[bool]>>,
    pub(super) skins: Vec<Skin>,
    /// Cells that the edges have closed over, and that are not yet wall.
    pub(super) closed: Vec<Cell>,
    /// How deep Battlesnake's hazards lie on each side, clockwise from the top.
    pub(super) hazard_rows: [u16; 4],
    /// The time played, counted only in games whose speed changes.
    pub(super) clock: Duration,
}

impl Board {
    /// At tick 0, without food. The snakes lie on the field already.
    pub(super) fn new(setup: Setup, field: Field, snakes: Vec<Snake>) -> Self {
        Self {
            is_plain: setup.is_plain(),
            layout: setup.level().and_then(|level| level.layout().cloned()),
            setup,
            field,
            snakes,
            foods: Vec::new(),
            tick: 0,
            bonus_until: None,
            traps: None,
            within_reach: None,
            skins: Vec::new(),
            closed: Vec::new(),
            hazard_rows: [0; 4],
            clock: Duration::ZERO,
        }
    }

    /// The rules being played.
    #[inline]
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Its width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.field.size()
    }

    /// Moves made so far.
    #[inline]
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// Whether this snake crashed in the last move.
    #[inline]
    pub fn has_just_crashed(&self, snake: &Snake) -> bool {
        snake.crash().is_some_and(|crash| crash.tick == self.tick)
    }

    /// What a snake would meet on a cell. Outside the board everything is wall. To draw a cell,
    /// use [`things_on`](Self::things_on), which has the keys, plates, exits and patrols too.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.size().contains(cell) { self.field.tile(cell) } else { Tile::Wall }
    }

    /// Where a move leads, across joined edges and through portals, or `None` at a wall.
    /// A snake may be lying there. No move leads anywhere from outside the board.
    #[inline]
    pub fn next(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        if self.size().contains(cell) { self.field.next(cell, direction) } else { None }
    }

    /// The ground that one move leads to from a cell of the board.
    #[inline]
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.field.neighbours(cell)
    }

    /// Moves between two cells if nothing were in the way.
    #[inline]
    pub(crate) fn distance(&self, a: Cell, b: Cell) -> u32 {
        self.field.distance(a, b).into()
    }

    /// Every snake, by seat.
    #[inline]
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// The snakes that still play.
    #[inline]
    pub(crate) fn living(&self) -> impl Iterator<Item = &Snake> + Clone {
        self.snakes.iter().filter(|snake| snake.is_alive())
    }

    /// The snake in a seat of this board.
    ///
    /// # Panics
    /// If the seat comes from a game with more snakes. `snakes().get(seat.index())` never does.
    #[inline]
    pub fn snake(&self, seat: Seat) -> &Snake {
        &self.snakes[seat.index()]
    }

    /// Every food, oldest first.
    #[inline]
    pub fn foods(&self) -> &[Food] {
        &self.foods
    }

    /// Where the food worth eating lies.
    #[inline]
    pub(crate) fn meals(&self) -> impl Iterator<Item = Cell> + Clone {
        self.foods.iter().filter(|food| food.is_meal()).map(|food| food.cell)
    }

    /// Where the poison lies. There is never more than one.
    pub(crate) fn poison(&self) -> Option<Cell> {
        self.food_of(FoodKind::Poison).map(|food| food.cell)
    }

    /// The pairs of cells that lead into each other.
    pub fn portals(&self) -> &[[Cell; 2]] {
        self.field.portals()
    }

    /// How many cells a snake can lie on: the length that wins.
    #[inline]
    pub fn ground(&self) -> usize {
        self.field.ground()
    }

    /// The speed now, which a twist may have raised.
    pub fn speed(&self) -> Speed {
        twists::accelerate::speed(self)
    }

    /// The time played at the game's own speed, in a game whose goal or stars count it.
    pub(crate) fn elapsed(&self) -> Duration {
        if self.setup.has(Rule::Accelerate) {
            self.clock
        } else {
            self.setup.speed().time_of(self.tick)
        }
    }

    /// Adds the time of the move that is about to be made.
    pub(super) fn advance_clock(&mut self) {
        if !self.is_plain && self.setup.has(Rule::Accelerate) {
            self.clock = self.clock.saturating_add(self.speed().time_of(1));
        }
    }

    /// Whether the longest snake could not get out again after eating on this cell.
    pub(super) fn is_trap(&self, cell: Cell) -> bool {
        self.traps.as_ref().is_some_and(|traps| {
            traps.holds(cell, self.living().map(Snake::length).max().unwrap_or(0) + 1)
        })
    }

    #[inline]
    pub(super) fn food_at(&self, cell: Cell) -> Option<Food> {
        if self.field.tile(cell) != Tile::Food {
            return None;
        }
        self.foods.iter().copied().find(|food| food.cell == cell)
    }

    pub(super) fn food_of(&self, kind: FoodKind) -> Option<Food> {
        self.foods.iter().copied().find(|food| food.kind == kind)
    }

    pub(super) fn drop_food(
        &mut self,
        cell: Cell,
        kind: FoodKind,
        until: Option<u64>,
        random: &mut Random,
    ) -> &mut Food {
        let hue = Hue::ALL[random.below(Hue::ALL.len())];
        let drift = (self.setup.has(Rule::MovingFruit) && kind == FoodKind::Fruit).then(|| {
            let way = Direction::ALL[random.below(4)];
            Drift { ways: [way, way.clockwise()], from: cell }
        });
        self.field.put(cell, Tile::Food);
        let (since, place) = (self.tick, self.foods.len());
        self.foods.push(Food { cell, kind, hue, since, until, origin: FoodOrigin::Fell, drift });
        &mut self.foods[place]
    }

    /// Takes away a food that nobody ate.
    pub(super) fn withdraw(&mut self, food: Food) {
        self.foods.retain(|other| other.cell != food.cell);
        self.field.lift(food.cell);
    }

    /// Takes away the dead snakes whose time is up, in a game that goes on.
    pub(super) fn clear_wrecks(&mut self) {
        let ticks = match self.setup.ruleset() {
            Ruleset::Classic => WRECK_TICKS,
            Ruleset::Battlesnake => 0,
        };
        for snake in self.snakes.iter_mut().filter(|snake| snake.is_on_board()) {
            if snake.crash().is_some_and(|crash| crash.tick + ticks == self.tick) {
                snake.clear(&mut self.field);
            }
        }
    }
}
