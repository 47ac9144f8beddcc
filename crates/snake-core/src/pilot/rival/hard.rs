//! The hard rival races only for food that it can win, takes ground meanwhile, and shuts others in.

use std::cmp::Reverse;

use super::Rival;
use crate::game::{Board, Cell, Direction, Snake};
use crate::pilot::survival::{
    OpenMove, Safety, gaps_around, is_hungry, is_stalemate, nearness, opponents,
};

/// An opponent's head further off than this is not worth trying to cut off.
const STRIKING_DISTANCE: u32 = 4;

impl Rival {
    /// Whether a head on `cell` would leave `prey` no move with room to live in.
    fn traps(&mut self, board: &Board, prey: &Snake, cell: Cell) -> bool {
        let moves = self.lookahead.obstacles.open_moves(board, prey);
        moves.into_iter().filter(|&(_, first)| first != cell).all(|(_, first)| {
            let outlook = self.lookahead.outlook(board, prey, first, Some(cell));
            matches!(Safety::of(&outlook), Safety::Cramped(_))
        })
    }

    pub(super) fn steer_hard(&mut self, board: &Board, snake: &Snake) -> Direction {
        let seat = snake.seat();
        let gap = |other: &&Snake| board.distance(other.head(), snake.head());
        let prey =
            opponents(board, seat).min_by_key(gap).filter(|prey| gap(prey) <= STRIKING_DISTANCE);
        let centre = board.size().middle();
        // An even side has two middles, and to prefer one would favour the seat on that side.
        let off_centre = |cell| {
            board.distance(cell, centre) + board.distance(cell, board.size().opposite(centre))
        };
        let is_hungry = is_hungry(board, snake);
        let feints = !is_hungry && is_stalemate(board) && self.random.below(6) == 0;
        let choices = OpenMove::all(&mut self.lookahead, board, snake);
        let merit = |choice: &OpenMove| {
            let OpenMove { outlook, cell, .. } = choice;
            let kills = prey.is_some_and(|prey| self.traps(board, prey, *cell));
            // The next food falls anywhere, so the best place to wait is the one nearest to most.
            // With no food to wait for, it wastes as few cells as it can.
            let gaps = board.foods().is_empty().then(|| gaps_around(board, *cell));
            let position = (outlook.territory, Reverse((gaps, off_centre(*cell))));
            let any_food = outlook.moves_to_food.filter(|_| is_hungry);
            let aim = (nearness(outlook.moves_to_own_food), nearness(any_food), position);
            (choice.safety, kills, (!feints).then_some(aim), self.random.below(usize::MAX))
        };
        choices.into_iter().max_by_key(merit).map_or(snake.heading(), |choice| choice.way)
    }
}
