//! Looking beyond a move: how much room it leaves, and how far the food is.

use super::flood::{Flood, Visit, meals_on};
use super::{HORIZON, Obstacles, nearest_food, neighbours, opponents};
use crate::game::{Board, Cell, Snake, Tile};
use crate::pilot::marks::Marks;

/// What lies beyond one move.
#[derive(Debug)]
pub(in crate::pilot) struct Outlook {
    /// Cells that the snake can reach.
    pub(super) room: usize,
    /// Those that it reaches before any other snake can.
    pub(in crate::pilot) territory: usize,
    /// Whether it can go straight to its tail and follow that, or no end is in sight.
    pub(super) is_open: bool,
    /// The first move on which a segment that bounds the room gets out of the way.
    pub(super) opens_on: Option<u32>,
    /// The way to the nearest food, beginning with this move.
    pub(super) route: Vec<Cell>,
    /// Moves to that food, or a guess if the search stopped short of it.
    pub(super) moves_to_food: Option<u32>,
    /// The same for the nearest food that no other snake can reach sooner.
    pub(in crate::pilot) moves_to_prize: Option<u32>,
}

/// Searches that count on tails moving out of the way.
#[derive(Debug, Default)]
pub(in crate::pilot) struct Scout {
    pub(in crate::pilot) obstacles: Obstacles,
    /// The first move on which another snake could be on each cell.
    threats: Marks,
    flood: Flood,
}

impl Scout {
    /// Takes in the board as `snake` sees it. Call it once a move, before anything else.
    pub(super) fn survey(&mut self, board: &Board, snake: &Snake) {
        self.obstacles.survey(board);
        self.threats.reset(board.size().area());
        let heads = opponents(board, snake.seat()).map(Snake::head);
        self.flood.spread(board, heads, 0, |cell, _| self.obstacles.clears_on(board, cell));
        for visit in &self.flood.visits {
            self.threats.set(board.size().index(visit.cell), visit.moves);
        }
    }

    /// What `snake` would find after entering `first`, if `barred` were a wall.
    pub(in crate::pilot) fn outlook(
        &mut self,
        board: &Board,
        snake: &Snake,
        first: Cell,
        barred: Option<Cell>,
    ) -> Outlook {
        let Self { obstacles, threats, flood } = self;
        flood.spread(board, [first], 1, |cell, moves| {
            let reverses = moves == 2 && cell == snake.head();
            let is_shunned = reverses || Some(cell) == barred || obstacles.is_poison(cell);
            obstacles.lets_in_on(board, snake, cell).filter(|_| !is_shunned)
        });
        let visits = &flood.visits;
        let threat =
            |visit: &Visit| threats.get(board.size().index(visit.cell)).unwrap_or(u32::MAX);
        let is_meal = |visit: &&Visit| {
            board.tile(visit.cell) == Tile::Food && !obstacles.is_poison(visit.cell)
        };
        let follows_tail = |visit: &Visit| board.tile(visit.cell) == Tile::Snake(snake.seat());
        let is_vast = visits.len() >= HORIZON;
        let meal = visits.iter().find(is_meal);
        let prize = visits.iter().filter(is_meal).find(|visit| visit.moves <= threat(visit));
        let unseen = if is_vast && meal.is_none() { nearest_food(board, first) } else { None };
        let guess = unseen.and_then(|food| flood.guess_moves_to(food, board));
        Outlook {
            room: visits.len(),
            territory: visits.iter().filter(|visit| visit.moves < threat(visit)).count(),
            is_open: is_vast || visits.iter().any(follows_tail),
            opens_on: flood.opens_on,
            route: meal.map(|visit| flood.route_to(visit)).unwrap_or_default(),
            moves_to_food: meal.map(|visit| visit.moves).or(guess),
            moves_to_prize: prize.map(|visit| visit.moves).or(guess),
        }
    }

    /// A way from `first` that is long enough to meet the tail as it leaves, if one can be found
    /// by going depth first and away from the tail. It is listed last cell first.
    pub(super) fn detour(
        &mut self,
        board: &Board,
        snake: &Snake,
        first: Cell,
    ) -> Option<Vec<Cell>> {
        let Self { obstacles, flood: Flood { seen, .. }, .. } = self;
        let size = board.size();
        seen.reset(size.area());
        // Each cell of the way, with how far the tail has moved by then.
        let mut way = vec![(first, 1 - meals_on(board, first))];
        while let Some(&(here, slides)) = way.last() {
            seen.set(size.index(here), slides);
            let is_left = |&cell: &Cell| {
                board.tile(cell) == Tile::Snake(snake.seat())
                    && cell != snake.head()
                    && obstacles.clears_on(board, cell).is_some_and(|moves| moves <= slides + 1)
            };
            if let Some(last) = neighbours(board, here).find(is_left) {
                return Some([last].into_iter().chain(way.iter().rev().map(|it| it.0)).collect());
            }
            let is_new = |&cell: &Cell| {
                !matches!(board.tile(cell), Tile::Snake(_))
                    && !obstacles.is_poison(cell)
                    && seen.get(size.index(cell)).is_none()
            };
            let onward = neighbours(board, here).filter(is_new);
            match onward.max_by_key(|&cell| board.distance(cell, snake.tail())) {
                Some(next) => way.push((next, slides + 1 - meals_on(board, next))),
                None => way.truncate(way.len() - 1),
            }
        }
        None
    }
}
