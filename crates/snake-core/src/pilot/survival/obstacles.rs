//! What is in a snake's way besides walls, and for how long.

use super::HORIZON;
use crate::game::graph::Marks;
use crate::game::{Board, Cell, Direction, FoodKind, Rule, Ruleset, Snake, Tile};

/// The bodies and the poison on a board.
#[derive(Debug, Default)]
pub(in crate::pilot) struct Obstacles {
    /// The move on which each segment near a living tail can be entered.
    clears: Marks,
    poison: Option<Cell>,
}

impl Obstacles {
    /// Takes in the board. Call it once a move, before anything else.
    pub(in crate::pilot) fn survey(&mut self, board: &Board) {
        self.clears.reset(board.size().area());
        for snake in board.snakes().iter().filter(|snake| snake.is_alive()) {
            for (moves, segment) in (1..).zip(snake.body().rev().take(HORIZON)) {
                self.clears.set(board.size().index(segment.cell), moves);
            }
        }
        let poison = board.foods().iter().find(|food| food.kind == FoodKind::Poison);
        self.poison = poison.map(|food| food.cell);
    }

    /// The moves that do not run into something at once, each with the cell that it enters.
    pub(in crate::pilot) fn open_moves(
        &self,
        board: &Board,
        snake: &Snake,
    ) -> Vec<(Direction, Cell)> {
        let is_classic = board.setup().ruleset() == Ruleset::Classic;
        let is_open = |cell: Cell| match board.tile(cell) {
            // Another snake's tail stays where it is if that snake eats. In Battlesnake it stays
            // on the move after, which can be seen coming.
            Tile::Snake(owner) if is_classic && owner != snake.seat() => false,
            _ => self.lets_in_on(board, snake, cell).is_some_and(|moves| moves <= 1),
        };
        let enter = |way| Some((way, board.next(snake.head(), way).filter(|&to| is_open(to))?));
        snake.heading().onward().into_iter().filter_map(enter).collect()
    }

    #[inline]
    pub(in crate::pilot) fn is_poison(&self, cell: Cell) -> bool {
        self.poison == Some(cell)
    }

    /// The first move on which `snake` may enter a cell, unless that is too far off to count on.
    #[inline]
    pub(super) fn lets_in_on(&self, board: &Board, snake: &Snake, cell: Cell) -> Option<u32> {
        let passes_through = board.tile(cell) == Tile::Snake(snake.seat())
            && board.setup().has(Rule::NoSelfCollision);
        if passes_through { Some(0) } else { self.clears_on(board, cell) }
    }

    /// The same for a snake that may not cross itself.
    #[inline]
    pub(super) fn clears_on(&self, board: &Board, cell: Cell) -> Option<u32> {
        match board.tile(cell) {
            Tile::Snake(_) => self.clears.get(board.size().index(cell)),
            _ => Some(0),
        }
    }
}
