//! Where Battlesnake's food lies at the start, and when more falls.

use super::centre;
use crate::game::fruit::is_good;
use crate::game::random::Random;
use crate::game::{Board, Cell, Direction, Edition, Snake};

/// On a board of fewer cells, more than four snakes get no food beside them.
const ROOMY: usize = 11 * 11;

/// Whether one more food falls, on a turn that began with enough. Battlesnake's setting says 15 in
/// 100, but its engine really gives 14.
pub(in crate::game) fn food_falls(board: &Board, random: &mut Random) -> bool {
    random.below(100) < if board.setup.edition() >= Edition::Third { 14 } else { 15 }
}

pub(in crate::game) fn is_beside_a_head(board: &Board, cell: Cell) -> bool {
    board.living().any(|snake| board.field.neighbours(snake.head()).any(|next| next == cell))
}

/// The cells of the first food: one diagonally beside each snake and one in the centre, wherever
/// there is room.
pub(in crate::game) fn first_food(board: &Board, random: &mut Random) -> Vec<Cell> {
    let middle = Some(centre(board.size())).filter(|&cell| is_good(board, cell));
    let mut cells = Vec::new();
    let is_crowded = board.setup.edition() >= Edition::Third
        && board.snakes.len() > 4
        && board.size().area() < ROOMY;
    for snake in board.snakes.iter().filter(|_| !is_crowded) {
        let mut choices = diagonals(board, snake);
        choices.retain(|cell| !cells.contains(cell) && Some(*cell) != middle);
        if choices.iter().any(|&cell| is_aside(board, snake, cell)) {
            choices.retain(|&cell| is_aside(board, snake, cell));
        }
        cells.extend(random.pick(&choices));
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
    let (size, head, middle) = (board.size(), snake.head(), centre(board.size()));
    let is_aside = if board.setup.edition() >= Edition::Third {
        let is_beyond = |food: u16, head: u16, middle: u16| {
            head != middle && food.abs_diff(middle) > head.abs_diff(middle)
        };
        let is_corner =
            [0, size.width() - 1].contains(&cell.x) && [0, size.height() - 1].contains(&cell.y);
        (is_beyond(cell.x, head.x, middle.x) || is_beyond(cell.y, head.y, middle.y)) && !is_corner
    } else {
        board.field.distance(cell, middle) >= board.field.distance(head, middle)
    };
    is_aside && board.field.neighbours(cell).count() > 2
}
