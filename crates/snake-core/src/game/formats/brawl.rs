//! The dead turn into fruit, and come back.

use std::time::Duration;

use crate::game::food::FoodOrigin;
use crate::game::random::Random;
use crate::game::twists::is_too_close;
use crate::game::{Board, Cell, Count, Direction, FoodKind, Format, Segment, Snake, Tile, fruit};

pub(in crate::game) const LENGTH: Duration = Duration::from_secs(120);
const AWAY: Duration = Duration::from_secs(2);
/// How long a snake that is back lies still, so that its player can find it.
const REST: Duration = Duration::from_millis(750);
const SEGMENTS: usize = 3;
/// Free cells that a snake wants straight ahead when it comes back.
const RUNWAY: usize = 5;
/// The places that are compared.
const CHOICES: usize = 48;

impl Board {
    /// In a brawl, the moves until a dead snake is due back.
    pub(crate) fn returns_in(&self, snake: &Snake) -> Option<u32> {
        let crash = snake.crash().filter(|_| self.setup.format() == Format::Brawl)?;
        let due = crash.tick + u64::from(self.setup.speed().moves_in(AWAY));
        Some(due.saturating_sub(self.tick) as u32)
    }
}

pub(super) fn after_move(board: &mut Board, random: &mut Random) {
    for seat in 0..board.snakes.len() {
        if board.has_just_crashed(&board.snakes[seat]) {
            turn_into_fruit(board, seat, random);
        }
    }
    for seat in 0..board.snakes.len() {
        if board.returns_in(&board.snakes[seat]) == Some(0)
            && let Some(body) = safest_body(board, random)
        {
            let rest = board.setup.speed().moves_in(REST);
            board.snakes[seat].revive(body, rest, &mut board.field);
        }
    }
}

/// Every other segment, so that dying never pays as well as the fruit that made the body.
fn turn_into_fruit(board: &mut Board, seat: usize, random: &mut Random) {
    let snake = &mut board.snakes[seat];
    if snake.is_on_board() {
        snake.clear(&mut board.field);
    }
    let cells: Vec<Cell> = snake.body().skip(1).step_by(2).map(|it| it.cell).collect();
    for cell in cells {
        if fruit::is_good(board, cell) {
            board.drop_food(cell, FoodKind::Fruit, None, random).origin = FoodOrigin::Remains;
        }
    }
}

/// Of some places with room ahead, the one that is furthest from every head.
fn safest_body(board: &Board, random: &mut Random) -> Option<Vec<Segment>> {
    let field = &board.field;
    let segments = SEGMENTS.min(board.setup.count(Count::Length) as usize);
    let is_clear = |&cell: &Cell| field.tile(cell) == Tile::Free && board.piece(cell).is_none();
    // Straight lines, laid from the tail. A line that joined edges lead back onto itself ends there.
    let line = |tail: Cell, heading: Direction| {
        let cells =
            std::iter::once(tail).chain(field.ray(tail, heading).take_while(|&it| it != tail));
        let cells: Vec<Cell> = cells.take_while(is_clear).take(segments + RUNWAY).collect();
        let runway = cells.len().checked_sub(segments).filter(|&runway| runway > 0)?;
        let body = &cells[..segments];
        let is_fair = |&cell: &Cell| fruit::is_good(board, cell) && !is_too_close(board, cell);
        let gap =
            board.living().map(|snake| field.distance(snake.head(), body[segments - 1])).min();
        let laid = body.iter().rev().map(|&cell| Segment { cell, heading });
        body.iter().all(is_fair).then(|| ((runway, gap), laid.collect::<Vec<_>>()))
    };
    let tails = std::iter::from_fn(|| field.draw_where(random, |_| true)).take(CHOICES);
    let lines = tails.flat_map(|tail| Direction::ALL.map(|heading| line(tail, heading))).flatten();
    lines.max_by_key(|&(merit, _)| merit).map(|(_, body)| body)
}
