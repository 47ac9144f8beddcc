//! The part of a game that can be seen.

use super::dice::Dice;
use super::field::Field;
use super::{Cell, Direction, Food, FoodKind, Hue, Seat, Setup, Size, Snake, Speed, Tile, twists};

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
}

impl Board {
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

    /// What lies on a cell. Outside the board everything is wall.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.size().contains(cell) { self.field.tile(cell) } else { Tile::Wall }
    }

    /// Where a move leads, across joined edges and through portals, or `None` at a wall.
    /// A snake may be lying there.
    #[inline]
    pub fn next(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.field.next(cell, direction)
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

    /// The snake in a seat of this board.
    #[inline]
    pub fn snake(&self, seat: Seat) -> &Snake {
        &self.snakes[seat.index()]
    }

    /// Every food, oldest first.
    #[inline]
    pub fn foods(&self) -> &[Food] {
        &self.foods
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
    pub(crate) fn speed(&self) -> Speed {
        twists::accelerate::speed(self)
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
        dice: &mut Dice,
    ) {
        let hue = Hue::ALL[dice.below(Hue::ALL.len())];
        self.field.put(cell, Tile::Food);
        self.foods.push(Food { cell, kind, hue, since: self.tick, until });
    }

    /// Takes away a food that nobody ate.
    pub(super) fn withdraw(&mut self, food: Food) {
        self.foods.retain(|other| other.cell != food.cell);
        self.field.lift(food.cell);
    }
}
