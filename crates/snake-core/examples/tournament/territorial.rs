//! A Battlesnake duellist that looks one turn ahead and floods from both heads, as many bots do.

use std::collections::VecDeque;

use snake_core::game::{Board, Cell, Direction, Seat, Snake, Tile};
use snake_core::pilot::Pilot;

const DEATH: i32 = -1_000_000;

pub struct Territorial;

impl Pilot for Territorial {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let snakes = [board.snake(seat), &board.snakes()[1 - seat.index()]];
        // By cell, the first move that may enter it.
        let mut opens_on = vec![0; board.size().area()];
        for (moves, segment) in snakes.iter().flat_map(|snake| (1..).zip(snake.body().rev())) {
            opens_on[board.size().index(segment.cell)] = moves;
        }
        let moves = |snake: &Snake| {
            let step = |way| Some((way, board.next(snake.head(), way)?));
            let steps = Direction::ALL.into_iter().filter_map(step);
            steps.filter(|it| opens_on[board.size().index(it.1)] <= 1).collect::<Vec<_>>()
        };
        let replies = moves(snakes[1]);
        let worst = |&(_, cell): &(Direction, Cell)| {
            replies.iter().map(|reply| value(board, snakes, [cell, reply.1], &opens_on)).min()
        };
        moves(snakes[0]).into_iter().max_by_key(worst).map_or(Direction::Up, |(way, _)| way)
    }
}

/// Scores a position with the heads on these cells, by the first snake's lead in ground and in
/// length, and by how near its food is.
fn value(board: &Board, snakes: [&Snake; 2], heads: [Cell; 2], opens_on: &[i32]) -> i32 {
    let is_food = |cell| board.tile(cell) == Tile::Food;
    let [own, other] = [0, 1].map(|it| snakes[it].length() as i32 + i32::from(is_food(heads[it])));
    if heads[0] == heads[1] {
        return if own > other { -DEATH } else { DEATH };
    }
    let (size, first) = (board.size(), usize::from(own <= other));
    let mut pending = VecDeque::from([first, 1 - first].map(|side| (heads[side], side, 1)));
    let (mut is_taken, mut ground, mut to_food) = (vec![false; size.area()], [0; 2], 20);
    while let Some((cell, side, moves)) = pending.pop_front() {
        let index = size.index(cell);
        if opens_on[index] <= moves && !std::mem::replace(&mut is_taken[index], true) {
            ground[side] += 1;
            if side == 0 && is_food(cell) {
                to_food = to_food.min(moves);
            }
            let onward = Direction::ALL.into_iter().filter_map(|way| board.next(cell, way));
            pending.extend(onward.map(|next| (next, side, moves + 1)));
        }
    }
    let hunger = if snakes[0].health() < Some(30) { 10 } else { 1 };
    ground[0] - ground[1] + 12 * (own - other) - hunger * to_food
}
