//! The pilot for boards with other snakes, and for moves that no other pilot can choose.

use std::cmp::Reverse;

use super::{Lookahead, OpenMove, Safety, gaps_around, nearness};
use crate::game::{Board, Cell, Direction, Random, Rule, Snake};
use crate::pilot::PATIENCE;

/// Moves of health that it keeps in hand before it takes any risk for food.
const HEALTH_IN_HAND: u32 = 4;

/// Takes the shortest way to food among the moves that keep its tail within reach.
#[derive(Debug, Default)]
pub(in crate::pilot) struct SurvivalPilot {
    lookahead: Lookahead,
    random: Random,
    route: Vec<Cell>,
    /// What is left of the last [`OpenMove::detour`]. The lookahead may not find it a second time.
    detour: Vec<Cell>,
}

impl SurvivalPilot {
    /// The moves that it has, counting as safe the one that keeps to a detour.
    fn choices(&mut self, board: &Board, snake: &Snake) -> Vec<OpenMove> {
        let mut choices = OpenMove::all(&mut self.lookahead, board, snake);
        // Another snake may have crossed the detour since it was found.
        let is_on_detour = board.snakes().len() == 1 && self.detour.pop() == Some(snake.head());
        let keeps_to_it = |choice: &&mut OpenMove| {
            matches!(choice.safety, Safety::Tight(_)) && self.detour.last() == Some(&choice.cell)
        };
        if is_on_detour && let Some(choice) = choices.iter_mut().find(keeps_to_it) {
            choice.safety = Safety::Safe;
            choice.detour = std::mem::take(&mut self.detour);
        }
        choices
    }

    /// The next move, for a snake that has gone `hunger` moves without a meal.
    pub(in crate::pilot) fn steer(
        &mut self,
        board: &Board,
        snake: &Snake,
        hunger: usize,
    ) -> Direction {
        let choices = self.choices(board, snake);
        let to_food = choices.iter().filter_map(|choice| choice.outlook.moves_to_food).min();
        let last_chances = to_food.map_or(0..0, |moves| moves..moves + HEALTH_IN_HAND);
        let is_starving = hunger > PATIENCE * board.ground()
            || snake.health().is_some_and(|health| last_chances.contains(&health.into()));
        // Chasing a tail can repeat for ever. Random moves reshape the loop, and in the end the
        // starving snake takes a risk.
        let wanders = match is_starving {
            true => to_food.is_none(),
            false => hunger > board.ground() && self.random.below(4) == 0,
        };
        let merit = |choice: &OpenMove| {
            let gaps = gaps_around(board, choice.cell);
            (
                (!is_starving).then_some(choice.safety),
                (!wanders).then_some((nearness(choice.outlook.moves_to_food), Reverse(gaps))),
                self.random.below(usize::MAX),
            )
        };
        let best = choices.into_iter().max_by_key(merit);
        // An invincible snake would wait in a dead end for ever, but it may turn right round.
        let is_invincible = board.setup().has(Rule::Invincible);
        let last_resort = if is_invincible { snake.heading().opposite() } else { snake.heading() };
        let way = best.as_ref().map_or(last_resort, |choice| choice.way);
        (self.route, self.detour) =
            best.map(|it| (it.outlook.route, it.detour)).unwrap_or_default();
        way
    }

    /// The cells that it means to enter after the move just chosen.
    pub(in crate::pilot) fn plan(&self) -> Vec<Cell> {
        self.route.iter().skip(1).copied().collect()
    }
}
