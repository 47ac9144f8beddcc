//! Where Battlesnake's food lies at the start, and when more falls.

use super::centre;
use crate::game::dice::Dice;
use crate::game::fruit::is_good;
use crate::game::{Board, Cell, Direction, Snake};

/// The chance in a hundred of one more food on a turn that began with enough.
const CHANCE: usize = 15;

pub(in crate::game) fn food_falls(dice: &mut Dice) -> bool {
    dice.below(100) < CHANCE
}

pub(in crate::game) fn is_beside_a_head(board: &Board, cell: Cell) -> bool {
    let mut living = board.snakes.iter().filter(|snake| snake.is_alive());
    living.any(|snake| board.field.neighbours(snake.head()).any(|next| next == cell))
}

/// One diagonally beside each snake and one in the centre, wherever there is room.
pub(in crate::game) fn first_food(board: &Board, dice: &mut Dice) -> Vec<Cell> {
    let middle = Some(centre(board.size())).filter(|&cell| is_good(board, cell));
    let mut cells = Vec::new();
    for snake in &board.snakes {
        let mut choices = diagonals(board, snake);
        choices.retain(|cell| !cells.contains(cell) && Some(*cell) != middle);
        if choices.iter().any(|&cell| is_aside(board, snake, cell)) {
            choices.retain(|&cell| is_aside(board, snake, cell));
        }
        cells.extend(dice.pick(&choices));
    }
    cells.extend(middle);
    cells
}

fn diagonals(board: &Board, snake: &Snake) -> Vec<Cell> {
    let field = &board.field;
    let diagonal = |way: Direction| field.beside(field.beside(snake.head(), way)?, way.clockwise());
    Direction::ALL.into_iter().filter_map(diagonal).filter(|&cell| is_good(board, cell)).collect()
}

/// Whether the cell is neither a head start towards the centre nor in a corner.
fn is_aside(board: &Board, snake: &Snake, cell: Cell) -> bool {
    let from_centre = |cell: Cell| board.field.distance(cell, centre(board.size()));
    from_centre(cell) >= from_centre(snake.head()) && board.field.neighbours(cell).count() > 2
}
