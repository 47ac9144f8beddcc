//! The hard rival.

use std::cmp::Reverse;

use crate::game::{Board, Cell, Dice, Direction, Seat, Snake};
use crate::pilot::Pilot;
use crate::pilot::survival::{Choice, Safety, Scout};
use crate::pilot::survival::{is_hungry, is_stalemate, nearness, opponents};

/// An opponent's head further off than this is not worth trying to cut off.
const STRIKING_DISTANCE: u32 = 4;

/// Races only for food that it can win, takes ground meanwhile, and shuts others in.
#[derive(Debug)]
pub(super) struct Hunter {
    scout: Scout,
    dice: Dice,
}

impl Hunter {
    pub(super) fn new(dice: Dice) -> Self {
        Self { scout: Scout::default(), dice }
    }

    /// Whether a head on `cell` would leave `prey` no move with room to live in.
    fn traps(&mut self, board: &Board, prey: &Snake, cell: Cell) -> bool {
        let moves = self.scout.obstacles.open_moves(board, prey);
        moves.into_iter().filter(|&(_, first)| first != cell).all(|(_, first)| {
            let outlook = self.scout.outlook(board, prey, first, Some(cell));
            matches!(Safety::of(&outlook), Safety::Cramped(_))
        })
    }
}

impl Pilot for Hunter {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let snake = board.snake(seat);
        let gap = |other: &&Snake| board.distance(other.head(), snake.head());
        let prey =
            opponents(board, seat).min_by_key(gap).filter(|prey| gap(prey) <= STRIKING_DISTANCE);
        let centre = Cell::new(board.size().width() / 2, board.size().height() / 2);
        // An even side has two middles, and to prefer one would favour the seat on that side.
        let off_centre = |cell| {
            board.distance(cell, centre) + board.distance(cell, board.size().opposite(centre))
        };
        let is_hungry = is_hungry(board, snake);
        let feints = !is_hungry && is_stalemate(board) && self.dice.below(6) == 0;
        let choices = Choice::all(&mut self.scout, board, snake);
        let merit = |choice: &Choice| {
            let Choice { outlook, cell, .. } = choice;
            let kills = prey.is_some_and(|prey| self.traps(board, prey, *cell));
            // The next food falls anywhere, so the best place to wait is the one nearest to most.
            let position = (outlook.territory, Reverse(off_centre(*cell)));
            let any_food = outlook.moves_to_food.filter(|_| is_hungry);
            let aim = (nearness(outlook.moves_to_prize), nearness(any_food), position);
            (choice.safety, kills, (!feints).then_some(aim), self.dice.below(usize::MAX))
        };
        choices.into_iter().max_by_key(merit).map_or(snake.heading(), |choice| choice.way)
    }
}
