//! Each fruit makes the tail the head.

use std::time::Duration;

use crate::game::formats::shrink;
use crate::game::{Board, Direction, Edition, Rule, Snake, Tile};

/// How long a snake lies still after a swap, so that its player can see which end leads now.
const REST: Duration = Duration::from_millis(625);

impl Board {
    /// Whether the snake has just eaten, and will spend the next move swapping its ends.
    pub(crate) fn will_swap(&self, snake: &Snake) -> bool {
        self.setup.has(Rule::SwapEnds)
            && snake.is_alive()
            && snake.has_grown()
            && way_on(snake, self).is_some()
    }
}

/// Swaps the ends of a snake that is due for it, and returns whether it was due. The swap comes a
/// tick after the meal, so that a replay records the heading in which the meal's move was made.
pub(in crate::game) fn before_move(board: &mut Board, seat: usize) -> bool {
    let is_due = board.will_swap(&board.snakes[seat]);
    if is_due && let Some(heading) = way_on(&board.snakes[seat], board) {
        let rest = board.speed().moves_in(REST).max(2);
        board.snakes[seat].reverse(heading, rest, &mut board.field);
    }
    is_due
}

/// The clearest way on from the tail. `None` if every way is blocked, and then the
/// ends do not swap.
fn way_on(snake: &Snake, board: &Board) -> Option<Direction> {
    const RUNWAY: usize = 3;
    let outward = snake.visible_body().rev().nth(1)?.heading.opposite();
    let is_closing =
        |cell| board.setup.edition() >= Edition::Fourth && shrink::is_doomed(board, cell);
    let is_clear =
        |&cell: &_| matches!(board.field.tile(cell), Tile::Free | Tile::Food) && !is_closing(cell);
    let runway = |way| board.field.ray(snake.tail(), way).take(RUNWAY).take_while(is_clear).count();
    let best = outward.onward().into_iter().min_by_key(|&way| RUNWAY - runway(way));
    best.filter(|&way| runway(way) > 0)
}
