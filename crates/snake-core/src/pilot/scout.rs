//! Looking ahead on any board: how much room a move leaves, and how far the food is.

use super::marks::Marks;
use crate::game::{Board, Cell, Direction, FoodKind, Rule, Snake, Tile};

/// The most cells that one search visits: all of any level that fits a terminal.
const HORIZON: usize = 2500;

/// What lies beyond one move.
#[derive(Debug, Default)]
pub(super) struct Outlook {
    /// Cells that the snake can reach.
    pub(super) room: usize,
    /// Those that it reaches before any other snake that the scout was told to watch.
    pub(super) territory: usize,
    /// Whether it can go on for ever, by following a tail or because the room has no end in sight.
    pub(super) has_way_out: bool,
    /// The way to the nearest food that no watched snake reaches first, beginning with this move.
    pub(super) route: Vec<Cell>,
    /// Moves to that food, or a guess if the search stopped short of it.
    pub(super) moves_to_food: Option<u32>,
}

/// A cell that a search has reached.
#[derive(Debug, Clone, Copy)]
struct Visit {
    cell: Cell,
    moves: u32,
    /// Where the visit before it stands in the queue.
    from: usize,
}

/// Breadth-first searches that count on tails moving out of the way.
#[derive(Debug, Default)]
pub(super) struct Scout {
    /// The move on which each segment near a tail can be entered.
    clears: Marks,
    /// The first move on which a watched snake could be on each cell.
    threats: Marks,
    seen: Marks,
    queue: Vec<Visit>,
    poison: Option<Cell>,
}

impl Scout {
    /// Takes in the board. Call it once a move, before anything else.
    pub(super) fn survey(&mut self, board: &Board) {
        let size = board.size();
        self.clears.reset(size.area());
        self.threats.reset(size.area());
        for snake in board.snakes().iter().filter(|snake| snake.is_alive()) {
            for (moves, segment) in (1..).zip(snake.body().rev().take(HORIZON)) {
                self.clears.set(size.index(segment.cell), moves);
            }
        }
        let poison = board.foods().iter().find(|food| food.kind == FoodKind::Poison);
        self.poison = poison.map(|food| food.cell);
    }

    /// Notes how soon `others` can be where, so that later outlooks leave out what they get first.
    pub(super) fn watch<'a>(&mut self, board: &Board, others: impl Iterator<Item = &'a Snake>) {
        self.spread(board, others.map(Snake::head), 0, |scout, cell, moves| {
            scout.clears_by(board, cell, moves)
        });
        for visit in &self.queue {
            self.threats.set(board.size().index(visit.cell), visit.moves);
        }
    }

    /// The moves that do not run into something at once, each with the cell that it enters.
    pub(super) fn open_moves(&self, board: &Board, snake: &Snake) -> Vec<(Direction, Cell)> {
        let is_open = |cell: Cell| match board.tile(cell) {
            // Another snake's tail stays where it is if that snake eats.
            Tile::Snake(owner) if owner != snake.seat() => false,
            _ => self.lets_in(board, snake, cell, 1),
        };
        let enter = |way| Some((way, board.next(snake.head(), way).filter(|&to| is_open(to))?));
        snake.heading().onward().into_iter().filter_map(enter).collect()
    }

    pub(super) fn is_poison(&self, cell: Cell) -> bool {
        self.poison == Some(cell)
    }

    /// What `snake` would find after entering `first`, if `barred` were a wall.
    pub(super) fn outlook(
        &mut self,
        board: &Board,
        snake: &Snake,
        first: Cell,
        barred: Option<Cell>,
    ) -> Outlook {
        // A meal keeps the tail where it is for one move.
        let delay = u32::from(board.tile(first) == Tile::Food);
        self.spread(board, [first], 1, |scout, cell, moves| {
            let reverses = moves == 2 && cell == snake.head();
            !reverses && Some(cell) != barred && scout.lets_in(board, snake, cell, moves - delay)
        });
        let is_ours = |visit: &Visit| {
            self.threats.get(board.size().index(visit.cell)).is_none_or(|them| visit.moves < them)
        };
        let is_meal =
            |visit: &Visit| board.tile(visit.cell) == Tile::Food && !self.is_poison(visit.cell);
        let follows_tail = |visit: &Visit| board.tile(visit.cell) == Tile::Snake(snake.seat());
        let is_vast = self.queue.len() >= HORIZON;
        let meal = self.queue.iter().position(|visit| is_meal(visit) && is_ours(visit));
        let moves_to_food = match meal {
            Some(place) => Some(self.queue[place].moves),
            None if is_vast => self.guess_moves_to_food(board, first),
            None => None,
        };
        Outlook {
            room: self.queue.len(),
            territory: self.queue.iter().filter(|visit| is_ours(visit)).count(),
            has_way_out: is_vast || self.queue.iter().any(follows_tail),
            route: meal.map(|place| self.route_to(place)).unwrap_or_default(),
            moves_to_food,
        }
    }

    /// Fills the queue with the cells that `admits` lets a search enter, nearest first.
    fn spread(
        &mut self,
        board: &Board,
        starts: impl IntoIterator<Item = Cell>,
        moves: u32,
        admits: impl Fn(&Self, Cell, u32) -> bool,
    ) {
        let size = board.size();
        self.seen.reset(size.area());
        self.queue.clear();
        for cell in starts {
            self.seen.set(size.index(cell), moves);
            self.queue.push(Visit { cell, moves, from: 0 });
        }
        let mut from = 0;
        while from < self.queue.len() && self.queue.len() < HORIZON {
            let (here, moves) = (self.queue[from].cell, self.queue[from].moves + 1);
            for way in Direction::ALL {
                if let Some(cell) = board.next(here, way)
                    && self.seen.get(size.index(cell)).is_none()
                    && admits(self, cell, moves)
                    && !self.is_poison(cell)
                {
                    self.seen.set(size.index(cell), moves);
                    self.queue.push(Visit { cell, moves, from });
                }
            }
            from += 1;
        }
    }

    fn lets_in(&self, board: &Board, snake: &Snake, cell: Cell, moves: u32) -> bool {
        self.clears_by(board, cell, moves)
            || (board.tile(cell) == Tile::Snake(snake.seat())
                && board.setup().has(Rule::NoSelfCollision))
    }

    fn clears_by(&self, board: &Board, cell: Cell, moves: u32) -> bool {
        !matches!(board.tile(cell), Tile::Snake(_))
            || self.clears.get(board.size().index(cell)).is_some_and(|clear| clear <= moves)
    }

    /// For food beyond the horizon: by the edge of the search, and from there as the crow flies.
    fn guess_moves_to_food(&self, board: &Board, first: Cell) -> Option<u32> {
        let food = nearest_food(board, first)?;
        let edge = self.queue.last()?.moves - 1;
        let outermost = self.queue.iter().rev().take_while(|visit| visit.moves >= edge);
        outermost.map(|visit| visit.moves + board.distance(visit.cell, food)).min()
    }

    fn route_to(&self, last: usize) -> Vec<Cell> {
        let back = |&place: &usize| (place > 0).then(|| self.queue[place].from);
        let mut route: Vec<Cell> =
            std::iter::successors(Some(last), back).map(|place| self.queue[place].cell).collect();
        route.reverse();
        route
    }
}

/// The food worth eating that would be nearest if nothing were in the way.
pub(super) fn nearest_food(board: &Board, from: Cell) -> Option<Cell> {
    let meals = board.foods().iter().filter(|food| food.kind != FoodKind::Poison);
    meals.map(|food| food.cell).min_by_key(|&cell| board.distance(from, cell))
}
