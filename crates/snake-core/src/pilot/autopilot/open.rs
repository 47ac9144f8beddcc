//! Steering on an open board: plan a route for each meal, then follow it.

use std::collections::VecDeque;

use super::body::Body;
use super::estimate::Estimator;
use super::paths::SearchPath;
use super::search::{MOVE, PathSearch, SearchGoal};
use super::streets::Streets;
use crate::game::{Board, Cell, Direction, Snake, Tile};

/// The most routes to one food that get an estimate.
const FINALISTS: usize = 6;
/// The most cells that the estimates for one food may cover. Large boards get fewer, or none.
const ESTIMATE_BUDGET: usize = 12_000;
/// The weight of a route's clutter. It is below 1 because the estimate sees much of
/// the clutter too.
const CLUTTER_WEIGHT: f64 = 0.5;
/// Moves between a tangled snake's searches for a way back onto the streets.
const RETRY_EVERY: u64 = 16;

/// Follows one snake through one game.
#[derive(Debug)]
pub(super) struct OpenPilot {
    streets: Streets,
    body: Body,
    route: VecDeque<Cell>,
    seen: Sighting,
    /// Moves since the last meal.
    hunger: usize,
    /// Whether it has given up searching, and visits every empty cell until it eats.
    is_sweeping: bool,
    search: PathSearch,
    estimate: Estimator,
}

/// The snake as it was last seen.
#[derive(Debug, Clone, Copy)]
struct Sighting {
    tick: u64,
    length: usize,
    head: Cell,
}

impl Sighting {
    fn of(board: &Board, snake: &Snake) -> Self {
        Self { tick: board.tick(), length: snake.length(), head: snake.head() }
    }
}

impl OpenPilot {
    pub(super) fn new(board: &Board, snake: &Snake) -> Self {
        let streets = Streets::new(board.size());
        Self {
            body: Body::of(snake, &streets),
            streets,
            route: VecDeque::new(),
            seen: Sighting::of(board, snake),
            hunger: 0,
            is_sweeping: false,
            search: PathSearch::default(),
            estimate: Estimator::default(),
        }
    }

    /// Takes in the last move, whoever chose it. False if this board is not one move on.
    pub(super) fn catch_up(&mut self, board: &Board, snake: &Snake) -> bool {
        let Sighting { tick, length, head } = self.seen;
        let has_eaten = snake.meal().is_some();
        let neck = snake.body().nth(1).or(snake.trail()).map(|segment| segment.cell);
        let follows = board.size() == self.streets.size()
            && (board.tick(), snake.length()) == (tick + 1, length + usize::from(has_eaten))
            && neck == Some(head);
        if !follows {
            return false;
        }
        self.seen = Sighting::of(board, snake);
        self.hunger = if has_eaten { 0 } else { self.hunger + 1 };
        let head = self.streets.on_street(snake.head());
        if self.route.pop_front() != Some(head) || has_eaten {
            self.route.clear();
            self.is_sweeping = false;
        }
        self.body.advance(head, &self.streets);
        // A sweep pretends that the tail stays put, so it cannot come to the same cell twice.
        let length = if self.is_sweeping { self.body.length() + 1 } else { snake.length() };
        self.body.set_length(length.min(self.streets.cells()));
        true
    }

    /// The next move, unless the snake is tangled and no way out of that has been found.
    pub(super) fn steer(&mut self, board: &Board, snake: &Snake) -> Option<Direction> {
        if self.route.is_empty() {
            self.route = self.next_route(board)?.into();
        }
        let way = snake.head().way_to(on_board(*self.route.front()?, &self.streets, board));
        // A snake of one segment that is handed over may be facing against the traffic.
        if way == snake.heading().opposite() {
            self.route.clear();
            return None;
        }
        Some(way)
    }

    /// Makes it give up searching until the next meal.
    #[cfg(test)]
    pub(super) fn starve(&mut self) {
        self.hunger = self.streets.cells() + 1;
    }

    /// The rest of the route, after the move just chosen.
    pub(super) fn plan(&self) -> Vec<Cell> {
        self.route.iter().skip(1).copied().collect()
    }

    fn next_route(&mut self, board: &Board) -> Option<Vec<Cell>> {
        let Self { streets, body, .. } = self;
        let foods = board.foods().iter().map(|food| streets.on_street(food.cell));
        let target = foods.min_by_key(|&food| food.manhattan(body.head()))?;
        if body.wait_to_untangle() > 0 {
            if !board.tick().is_multiple_of(RETRY_EVERY) {
                return None;
            }
        } else if body.room(streets) == 0 {
            // Only a twin is left to fill, and the way there is behind the tail.
            let mut cells = streets.exits(body.head()).map(|exit| exit.to);
            return cells.find(|&cell| body.wait_to_enter(cell, streets) == 1).map(|it| vec![it]);
        } else if self.hunger > streets.cells() {
            self.is_sweeping = true;
            let cells = body.safe_exits(streets).map(|exit| exit.to);
            return cells.min_by_key(|&cell| cell.manhattan(target)).map(|it| vec![it]);
        }
        let is_food = |cell| board.tile(on_board(cell, streets, board)) == Tile::Food;
        let finalists = (ESTIMATE_BUDGET / streets.cells()).clamp(1, FINALISTS);
        let goal = SearchGoal { streets, body, target, is_food };
        let routes = self.search.routes(&goal, finalists);
        if routes.len() <= 1 {
            return routes.first().map(|route| self.search.cells(route));
        }
        let priced = routes.iter().map(|route| self.priced(route));
        priced.min_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, cells)| cells)
    }

    /// In moves, what a route to food costs now and is likely to cost later; and its cells.
    fn priced(&mut self, route: &SearchPath) -> (f64, Vec<Cell>) {
        let (cells, mut after) = (self.search.cells(route), self.body.clone());
        cells.iter().for_each(|&cell| after.advance(cell, &self.streets));
        after.set_length(after.length() + 1);
        let price = cells.len() as f64
            + CLUTTER_WEIGHT * f64::from(route.clutter) / f64::from(MOVE)
            + self.estimate.mean_moves(&after, &self.streets);
        (price, cells)
    }
}

/// The cell to enter where a route says `cell`: its twin if that holds food, or else itself.
#[inline]
fn on_board(cell: Cell, streets: &Streets, board: &Board) -> Cell {
    match streets.twins() {
        Some([corner, twin]) if cell == corner && board.tile(twin) == Tile::Food => twin,
        _ => cell,
    }
}
