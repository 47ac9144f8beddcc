//! Battlesnake's standard game: its moves, its food and its starts.

mod food;
mod moves;
mod places;

pub(super) use food::{first_food, food_falls, is_beside_a_head};
pub(super) use moves::{constrict, move_snakes};
pub(super) use places::places;

use super::{Cell, Size};

fn centre(size: Size) -> Cell {
    Cell::new((size.width() - 1) / 2, (size.height() - 1) / 2)
}
