//! Where Battlesnake's snakes start on an open board.

use super::centre;
use crate::game::random::Random;
use crate::game::{Cell, Direction, Size};

/// A place for each snake, drawn from the eight that lie one cell in from the corners and from the
/// middles of the sides, and the way from it towards the centre.
///
/// Four snakes or fewer get places of one kind. On a board where a place has the wrong chequer
/// colour, or is taken, the nearest good cell stands in.
pub(in crate::game) fn places(
    size: Size,
    seats: usize,
    random: &mut Random,
) -> Vec<(Cell, Direction)> {
    let (middle, right, bottom) = (centre(size), size.width() - 2, size.height() - 2);
    let mut kinds = [
        [(1, 1), (right, 1), (1, bottom), (right, bottom)],
        [(middle.x, 1), (1, middle.y), (right, middle.y), (middle.x, bottom)],
    ];
    kinds.iter_mut().for_each(|kind| random.shuffle(kind));
    random.shuffle(&mut kinds);
    let mut heads: Vec<Cell> = Vec::new();
    for wish in kinds.into_iter().flatten().take(seats).map(|(x, y)| Cell::new(x, y)) {
        let suits = |cell: &Cell| {
            !heads.contains(cell) && heads.first().is_none_or(|first| first.shares_colour(*cell))
        };
        let nearest = || {
            size.cells().filter(suits).min_by_key(|&it| (it.manhattan(wish), it.manhattan(middle)))
        };
        let head = Some(wish).filter(suits).or_else(nearest);
        heads.push(head.expect("the smallest board has eight cells of each colour"));
    }
    random.shuffle(&mut heads);
    heads.into_iter().map(|head| (head, towards(head, middle))).collect()
}

fn towards(from: Cell, to: Cell) -> Direction {
    match from.x.abs_diff(to.x) >= from.y.abs_diff(to.y) {
        true if from.x <= to.x => Direction::Right,
        true => Direction::Left,
        false if from.y < to.y => Direction::Down,
        false => Direction::Up,
    }
}
