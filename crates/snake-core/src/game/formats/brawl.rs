//! The dead turn into fruit, and come back.

use std::time::Duration;

use crate::game::food::FoodOrigin;
use crate::game::random::Random;
use crate::game::twists::is_too_close;
use crate::game::{
    Board, Cell, Count, Direction, Edition, FoodKind, Format, Segment, Snake, Tile, fruit,
};
use crate::order::Order;

pub(in crate::game) const LENGTH: Duration = Duration::from_secs(120);
const AWAY: Duration = Duration::from_secs(2);
/// How long a snake that is due back waits for a good place, before it takes any that will do.
const PATIENCE: Duration = Duration::from_millis(500);
/// How long a snake that is back lies still, so that its player can find it.
const REST: Duration = Duration::from_millis(750);
const SEGMENTS: usize = 3;
/// Free cells that a snake wants straight ahead when it comes back.
const RUNWAY: usize = 5;
/// How many random places are compared for a snake that comes back.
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
    for seat in due_back(board, random) {
        let mut body = safest_body(board, random);
        if body.is_none() && is_overdue(board, &board.snakes[seat]) {
            body = make_room(board, random);
        }
        let Some(body) = body else {
            if board.setup.edition() >= Edition::Fourth {
                // No snake may come back before the one that has waited longest.
                break;
            }
            continue;
        };
        let covered: Vec<_> = body.iter().filter_map(|it| board.food_at(it.cell)).collect();
        covered.into_iter().for_each(|food| board.withdraw(food));
        let rest = board.setup.speed().moves_in(REST);
        board.snakes[seat].revive(body, rest, &mut board.field);
    }
}

/// The seats whose time away is up. The first to have died comes first, and ties go by lot.
fn due_back(board: &Board, random: &mut Random) -> Vec<usize> {
    let due = board.snakes.iter().filter(|snake| board.returns_in(snake) == Some(0));
    let mut seats: Vec<usize> = due.map(|snake| snake.seat().index()).collect();
    if board.setup.edition() >= Edition::Fourth && seats.len() > 1 {
        random.shuffle(&mut seats);
        seats.order_by(|&seat| board.snakes[seat].crash().map(|crash| crash.tick));
    }
    seats
}

/// Turns every other segment of a dead snake into fruit. Leaving only half means that dying never
/// pays as well as the fruit that made the body.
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
    let is_clear = |cell| board.field.tile(cell) == Tile::Free && board.piece(cell).is_none();
    let is_fair = |cell| fruit::is_good(board, cell) && !is_too_close(board, cell);
    let tails = std::iter::from_fn(|| board.field.draw_where(random, |_| true)).take(CHOICES);
    best_body(board, tails, usual_length(board), is_clear, is_fair)
}

fn is_overdue(board: &Board, snake: &Snake) -> bool {
    let longest = u64::from(board.setup.speed().moves_in(AWAY + PATIENCE));
    board.setup.edition() >= Edition::Fourth
        && snake.crash().is_some_and(|crash| board.tick >= crash.tick + longest)
}

/// Shortens the longest snake until a body can be squeezed in. One that filled the board would
/// otherwise keep the others out for the rest of the round.
fn make_room(board: &mut Board, random: &mut Random) -> Option<Vec<Segment>> {
    loop {
        if let Some(body) = squeezed_body(board, random) {
            return Some(body);
        }
        let living = board.snakes.iter_mut().filter(|snake| snake.is_alive());
        let longest = living.max_by_key(|snake| snake.length());
        longest.filter(|snake| snake.length() > SEGMENTS)?.drop_tail(&mut board.field);
    }
}

/// A body for a crowded board. It may lie on fruit, near other heads, and be shorter than usual. It
/// never lies where another head is just about to be.
fn squeezed_body(board: &Board, random: &mut Random) -> Option<Vec<Segment>> {
    const AHEAD: usize = 2;
    let field = &board.field;
    let is_clear = |cell| {
        let is_spare_fruit = board
            .food_at(cell)
            .is_some_and(|food| food.kind == FoodKind::Fruit && food.origin != FoodOrigin::Placed);
        (field.tile(cell) == Tile::Free || is_spare_fruit) && board.piece(cell).is_none()
    };
    let mut in_the_way = Vec::new();
    for snake in board.living() {
        in_the_way.extend(field.neighbours(snake.head()));
        in_the_way.extend(field.ray(snake.head(), snake.heading()).take(AHEAD));
    }
    let is_fair = |cell| !in_the_way.contains(&cell);
    let mut tails: Vec<Cell> = board.size().cells().filter(|&cell| is_clear(cell)).collect();
    // Equally good places go by lot.
    random.shuffle(&mut tails);
    let mut lengths = (1..=usual_length(board)).rev();
    lengths.find_map(|length| best_body(board, tails.iter().copied(), length, is_clear, is_fair))
}

fn usual_length(board: &Board) -> usize {
    SEGMENTS.min(board.setup.count(Count::Length) as usize)
}

/// Of the straight bodies that begin on these tails, the one with most room ahead, and then the one
/// furthest from every head. The body and the room ahead must pass `is_clear`, and the body must
/// also pass `is_fair`.
fn best_body(
    board: &Board,
    tails: impl Iterator<Item = Cell>,
    segments: usize,
    is_clear: impl Fn(Cell) -> bool,
    is_fair: impl Fn(Cell) -> bool,
) -> Option<Vec<Segment>> {
    let field = &board.field;
    let line = |tail: Cell, heading: Direction| {
        // A line that joined edges lead back onto itself ends there.
        let cells =
            std::iter::once(tail).chain(field.ray(tail, heading).take_while(|&it| it != tail));
        let cells: Vec<Cell> =
            cells.take_while(|&cell| is_clear(cell)).take(segments + RUNWAY).collect();
        let runway = cells.len().checked_sub(segments).filter(|&runway| runway > 0)?;
        let body = &cells[..segments];
        let gap =
            board.living().map(|snake| field.distance(snake.head(), body[segments - 1])).min();
        let laid = body.iter().rev().map(|&cell| Segment { cell, heading });
        body.iter().all(|&cell| is_fair(cell)).then(|| ((runway, gap), laid.collect::<Vec<_>>()))
    };
    let lines = tails.flat_map(|tail| Direction::ALL.map(|heading| line(tail, heading))).flatten();
    lines.max_by_key(|&(merit, _)| merit).map(|(_, body)| body)
}
