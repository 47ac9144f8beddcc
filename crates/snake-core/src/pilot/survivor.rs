//! Staying alive where nothing can be promised.

use std::cmp::Reverse;

use super::Pilot;
use super::scout::{Outlook, Scout};
use crate::game::{Board, Cell, Dice, Direction, Seat, Snake};

/// How a move looks. Each variant is better than those before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Safety {
    /// Shut in with this many cells, which is fewer than the snake is long.
    Cramped(usize),
    /// Another head may enter the same cell.
    Contested,
    /// Shut in with this many cells, which should last until the tail has gone.
    Roomy(usize),
    Poisoned,
    Safe,
}

/// A move that does not crash at once, and what lies beyond it.
#[derive(Debug)]
pub(super) struct Choice {
    pub(super) way: Direction,
    pub(super) cell: Cell,
    pub(super) safety: Safety,
    pub(super) outlook: Outlook,
}

impl Choice {
    /// Every such move. The scout must have surveyed this board.
    pub(super) fn all(scout: &mut Scout, board: &Board, snake: &Snake) -> Vec<Self> {
        let moves = scout.open_moves(board, snake);
        let weigh = |(way, cell)| {
            let outlook = scout.outlook(board, snake, cell, None);
            let could_enter = |other: &Snake| {
                let ways = other.heading().onward();
                ways.into_iter().any(|way| board.next(other.head(), way) == Some(cell))
            };
            let safety = if !outlook.has_way_out && outlook.room <= snake.length() {
                Safety::Cramped(outlook.room)
            } else if opponents(board, snake.seat()).any(could_enter) {
                Safety::Contested
            } else if !outlook.has_way_out {
                Safety::Roomy(outlook.room)
            } else if scout.is_poison(cell) {
                Safety::Poisoned
            } else {
                Safety::Safe
            };
            Self { way, cell, safety, outlook }
        };
        moves.into_iter().map(weigh).collect()
    }

    /// Greater for a move that is nearer to food.
    pub(super) fn appetite(&self) -> Reverse<u32> {
        Reverse(self.outlook.moves_to_food.unwrap_or(u32::MAX))
    }
}

/// The other snakes that still play.
pub(super) fn opponents(board: &Board, seat: Seat) -> impl Iterator<Item = &Snake> {
    board.snakes().iter().filter(move |other| other.is_alive() && other.seat() != seat)
}

/// Takes the shortest way to food among the moves that keep its tail within reach.
#[derive(Debug)]
pub(super) struct Survivor {
    scout: Scout,
    dice: Dice,
    /// Moves since the last meal.
    hunger: usize,
    route: Vec<Cell>,
}

impl Survivor {
    /// After this many moves for each cell of ground without a meal, no safe way is likely to open.
    const PATIENCE: usize = 20;

    pub(super) fn new(seed: u64) -> Self {
        Self { scout: Scout::default(), dice: Dice::new(seed), hunger: 0, route: Vec::new() }
    }
}

impl Pilot for Survivor {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let snake = board.snake(seat);
        self.hunger = if snake.meal().is_some() { 0 } else { self.hunger + 1 };
        self.scout.survey(board);
        // Chasing a tail can repeat for ever. Chance reshapes the loop, and at last a risk ends it.
        let wanders = self.hunger > board.ground() && self.dice.below(4) == 0;
        let is_starving = self.hunger > Self::PATIENCE * board.ground();
        let merit = |choice: &Choice| {
            let safety = (!is_starving).then_some(choice.safety);
            (safety, (!wanders).then(|| choice.appetite()), self.dice.below(usize::MAX))
        };
        let best = Choice::all(&mut self.scout, board, snake).into_iter().max_by_key(merit);
        let way = best.as_ref().map_or(snake.heading(), |choice| choice.way);
        self.route = best.map(|choice| choice.outlook.route).unwrap_or_default();
        way
    }

    fn plan(&self) -> Vec<Cell> {
        self.route.iter().skip(1).copied().collect()
    }
}
