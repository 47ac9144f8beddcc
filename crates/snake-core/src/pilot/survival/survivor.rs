//! The pilot for boards with company, and for moves that no other can choose.

use std::cmp::Reverse;

use super::{Choice, Safety, Scout, nearness, neighbours};
use crate::game::{Board, Cell, Dice, Direction, Seat, Snake, Tile};
use crate::pilot::Pilot;
use crate::pilot::hunger::{Hunger, PATIENCE};

/// Moves of health that it keeps in hand before it takes any risk for food.
const HEALTH_IN_HAND: u32 = 4;

/// Takes the shortest way to food among the moves that keep its tail within reach.
#[derive(Debug)]
pub(in crate::pilot) struct Survivor {
    scout: Scout,
    dice: Dice,
    /// Moves that it takes to notice a new food.
    reaction: u64,
    hunger: Hunger,
    route: Vec<Cell>,
    /// What is left of the last [`Choice::detour`]. The scout may not find it a second time.
    detour: Vec<Cell>,
}

impl Survivor {
    pub(in crate::pilot) fn new(seed: u64) -> Self {
        Self {
            scout: Scout::default(),
            dice: Dice::new(seed),
            reaction: 0,
            hunger: Hunger::default(),
            route: Vec::new(),
            detour: Vec::new(),
        }
    }

    /// Going straight on for this many moves after food falls, where that is safe.
    pub(in crate::pilot) fn with_reaction(self, reaction: u64) -> Self {
        Self { reaction, ..self }
    }

    /// The moves that it has, counting as safe the one that keeps to a detour.
    fn choices(&mut self, board: &Board, snake: &Snake) -> Vec<Choice> {
        let mut choices = Choice::all(&mut self.scout, board, snake);
        // Another snake may have crossed the detour since it was found.
        let is_on_detour = board.snakes().len() == 1 && self.detour.pop() == Some(snake.head());
        let keeps_to_it = |choice: &&mut Choice| {
            matches!(choice.safety, Safety::Tight(_)) && self.detour.last() == Some(&choice.cell)
        };
        if is_on_detour && let Some(choice) = choices.iter_mut().find(keeps_to_it) {
            choice.safety = Safety::Safe;
            choice.detour = std::mem::take(&mut self.detour);
        }
        choices
    }

    /// The next move, for a snake that has gone `hunger` moves without a meal.
    pub(in crate::pilot) fn steer_hungry(&mut self, board: &Board, snake: &Snake, hunger: usize) -> Direction {
        let choices = self.choices(board, snake);
        let coasts = board.foods().iter().all(|food| board.tick() < food.since + self.reaction);
        // Chasing a tail can repeat for ever. Chance reshapes the loop, and at last a risk ends it.
        let to_food = choices.iter().filter_map(|choice| choice.outlook.moves_to_food).min();
        let last_chances = to_food.map_or(0..0, |moves| moves..moves + HEALTH_IN_HAND);
        let is_starving = hunger > PATIENCE * board.ground()
            || snake.health().is_some_and(|health| last_chances.contains(&health.into()));
        let wanders = hunger > board.ground() && !is_starving && self.dice.below(4) == 0;
        let merit = |choice: &Choice| {
            // Keeping to walls and bodies leaves the empty cells in one piece.
            let is_empty = |&cell: &Cell| !matches!(board.tile(cell), Tile::Snake(_));
            let gaps = neighbours(board, choice.cell).filter(is_empty).count();
            (
                (!is_starving).then_some(choice.safety),
                coasts && choice.way == snake.heading(),
                (!wanders).then_some((nearness(choice.outlook.moves_to_food), Reverse(gaps))),
                self.dice.below(usize::MAX),
            )
        };
        let best = choices.into_iter().max_by_key(merit);
        let way = best.as_ref().map_or(snake.heading(), |choice| choice.way);
        (self.route, self.detour) =
            best.map(|it| (it.outlook.route, it.detour)).unwrap_or_default();
        way
    }
}

impl Pilot for Survivor {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let snake = board.snake(seat);
        let hunger = self.hunger.after_move(snake);
        self.steer_hungry(board, snake, hunger)
    }

    fn plan(&self) -> Vec<Cell> {
        self.route.iter().skip(1).copied().collect()
    }
}
