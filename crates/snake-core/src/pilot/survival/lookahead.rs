//! Looking beyond a move: how much room it leaves, and how far the food is.

use super::flood::{Flood, meals_on};
use super::range::SearchRange;
use super::{Obstacles, nearest_food, opponents, wins_head_to_head};
use crate::game::graph::{Marks, Visit};
use crate::game::{Board, Cell, Feature, Ruleset, Snake, Tile};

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
    pub(in crate::pilot) moves_to_food: Option<u32>,
    /// The same for the nearest food that no other snake can reach sooner.
    pub(in crate::pilot) moves_to_own_food: Option<u32>,
}

/// Whether the snake wins a cell that it reaches on the same move as another snake.
#[derive(Debug, Default, Clone, Copy, PartialEq)]
enum Ties {
    Won,
    /// Both snakes would die there, so the cell goes to the one that does not turn away.
    #[default]
    Open,
    Lost,
}

impl Ties {
    fn of(board: &Board, snake: &Snake) -> Self {
        match opponents(board, snake.seat()).max_by_key(|other| other.length()) {
            _ if board.setup().ruleset() == Ruleset::Classic => Self::Open,
            Some(longest) if !wins_head_to_head(board, snake, longest) => Self::Lost,
            _ => Self::Won,
        }
    }
}

/// Searches that count on tails moving out of the way.
#[derive(Debug, Default)]
pub(in crate::pilot) struct Lookahead {
    pub(in crate::pilot) obstacles: Obstacles,
    /// The first move on which another snake could be on each cell.
    threats: Marks,
    ties: Ties,
    /// What a player goes for as it does for food. Rivals leave these alone.
    keys_and_exits: Vec<Cell>,
    flood: Flood,
    /// The cells that a detour has tried.
    seen: Marks,
}

impl Lookahead {
    /// Takes in the board as `snake` sees it. Call it once a move, before anything else.
    pub(super) fn survey(&mut self, board: &Board, snake: &Snake) {
        self.obstacles.survey(board, snake);
        self.keys_and_exits.clear();
        if !board.is_static() || board.setup().goal().is_some() {
            let is_player = snake.seat().index() < board.setup().players();
            let is_wanted = |it| matches!(it, Feature::Key(_) | Feature::Exit { is_open: true });
            let wanted = board.features().filter(|&(_, feature)| is_player && is_wanted(feature));
            self.keys_and_exits.extend(wanted.map(|(cell, _)| cell));
        }
        self.threats.reset(board.size().area());
        let reach = SearchRange::of(board, snake);
        (self.flood.reach, self.ties) = (reach, Ties::of(board, snake));
        let heads = opponents(board, snake.seat()).map(Snake::head);
        let heads = heads.filter(|&head| reach.spans(board, head, snake.head()));
        self.flood.spread(board, heads, 0, |cell, _| self.obstacles.clears_on(board, cell));
        for visit in self.flood.map.visits() {
            self.threats.set(board.size().index(visit.node), visit.moves);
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
        let Self { obstacles, threats, ties, keys_and_exits, flood, .. } = self;
        flood.spread(board, [first], 1, |cell, moves| {
            let reverses = moves == 2 && cell == snake.head();
            let is_shunned = reverses
                || Some(cell) == barred
                || obstacles.is_poison(cell)
                || board.is_deadly(cell, moves + snake.rest());
            obstacles.lets_in_on(board, snake, cell).filter(|_| !is_shunned)
        });
        let visits = flood.map.visits();
        let is_first = |visit: &Visit<Cell>, takes_ties: bool| {
            let threat = threats.get(board.size().index(visit.node));
            threat.is_none_or(|moves| visit.moves < moves + u32::from(takes_ties))
        };
        // To a snake in a hazard, the way out counts as food. A snake outside ignores food that
        // lies more than a move away in a hazard.
        let is_in_hazard = board.is_hazard(snake.head());
        let is_meal = |&&Visit { node, moves, .. }: &&Visit<Cell>| match board.tile(node) {
            Tile::Food => {
                !obstacles.is_poison(node) && (moves <= 1 || is_in_hazard || !board.is_hazard(node))
            }
            _ => (is_in_hazard && !board.is_hazard(node)) || keys_and_exits.contains(&node),
        };
        let follows_tail =
            |visit: &Visit<Cell>| board.tile(visit.node) == Tile::Snake(snake.seat());
        let is_vast = visits.len() >= flood.reach.cells();
        let meal = visits.iter().find(is_meal);
        let own_food = visits.iter().filter(is_meal).find(|it| is_first(it, *ties != Ties::Lost));
        let guess = |food: Option<Cell>| flood.guess_moves_to(food?, board);
        let guess_meal = || is_vast.then(|| guess(nearest_food(board, first)))?;
        let is_unseen = |food: Cell| flood.map.moves_to(board.size().index(food)).is_none();
        let guess_own_food = || match flood.reach {
            SearchRange::Far => meal.is_none().then(guess_meal)?,
            // Most races begin out of sight, so they are judged as the crow flies.
            SearchRange::Near { .. } => {
                is_vast.then(|| guess(likely_own_food(board, snake, is_unseen)))?
            }
        };
        Outlook {
            room: visits.len(),
            territory: visits.iter().filter(|visit| is_first(visit, *ties == Ties::Won)).count(),
            is_open: is_vast || visits.iter().any(follows_tail),
            opens_on: flood.opens_on,
            route: meal.map(|visit| flood.map.route_to(visit)).unwrap_or_default(),
            moves_to_food: meal.map(|visit| visit.moves).or_else(guess_meal),
            moves_to_own_food: own_food.map(|visit| visit.moves).or_else(guess_own_food),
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
        let Self { obstacles, seen, .. } = self;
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
            if let Some(last) = board.neighbours(here).find(is_left) {
                return Some([last].into_iter().chain(way.iter().rev().map(|it| it.0)).collect());
            }
            let is_new = |&cell: &Cell| {
                !matches!(board.tile(cell), Tile::Snake(_))
                    && !obstacles.is_poison(cell)
                    && !board.is_deadly(cell, way.len() as u32 + 1)
                    && seen.get(size.index(cell)).is_none()
            };
            let onward = board.neighbours(here).filter(is_new);
            match onward.max_by_key(|&cell| board.distance(cell, snake.tail())) {
                Some(next) => way.push((next, slides + 1 - meals_on(board, next))),
                None => way.truncate(way.len() - 1),
            }
        }
        None
    }
}

/// The nearest food that `suits` and that no other head is nearer to, as the crow flies.
fn likely_own_food(board: &Board, snake: &Snake, suits: impl Fn(Cell) -> bool) -> Option<Cell> {
    let gap = |snake: &Snake, food: Cell| board.distance(snake.head(), food);
    let is_nearest = |food: Cell| {
        opponents(board, snake.seat()).all(|other| gap(snake, food) <= gap(other, food))
    };
    board.meals().filter(|&food| suits(food) && is_nearest(food)).min_by_key(|&it| gap(snake, it))
}
