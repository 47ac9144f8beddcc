//! On a level with doors or gates, fruit falls only where a player can go without opening any.

use crate::game::features::locks::is_gate;
use crate::game::food::FoodOrigin;
use crate::game::graph::{self, Graph};
use crate::game::sketch::Piece;
use crate::game::{Board, Cell, Direction, Food, Snake, Tile};

/// Works out again where the players can go, if one has taken a key or gone through a gate. Fruit
/// that is left out of reach is taken away, to fall again.
pub(super) fn update(board: &mut Board) {
    if board.layout.as_ref().is_none_or(|layout| layout.barriers.is_empty()) {
        return;
    }
    let size = board.size();
    let players = board.living().filter(|snake| snake.seat().index() < board.setup.players());
    let heads: Vec<Cell> = players.map(Snake::head).filter(|&head| !is_gate(board, head)).collect();
    let is_stale = board.within_reach.as_ref().is_none_or(|reach| {
        heads.iter().any(|&head| !reach[size.index(head)])
            || board.living().any(|it| matches!(board.piece(it.head()), Some(Piece::Key(_))))
    });
    if !is_stale || heads.is_empty() {
        return;
    }
    let reach = graph::reachable(&Rooms(board), heads, |_| true);
    let is_lost = |food: &&Food| food.origin == FoodOrigin::Fell && !reach[size.index(food.cell)];
    let lost: Vec<Food> = board.foods.iter().filter(is_lost).copied().collect();
    lost.into_iter().for_each(|food| board.withdraw(food));
    board.within_reach = Some(reach.into());
}

/// The ground as it is with every gate shut, and once all skin has crumbled.
struct Rooms<'a>(&'a Board);

impl Graph for Rooms<'_> {
    type Node = Cell;

    fn area(&self) -> usize {
        self.0.size().area()
    }

    fn index(&self, cell: Cell) -> usize {
        self.0.size().index(cell)
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let field = &self.0.field;
        let skin = move |way| field.beside(cell, way).filter(|&it| field.tile(it) == Tile::Skin);
        let onward =
            Direction::ALL.into_iter().filter_map(move |way| field.next(cell, way).or(skin(way)));
        onward.filter(|&next| !is_gate(self.0, next))
    }
}
