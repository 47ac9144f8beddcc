//! When to leave a ring for food that it does not pass, and at what risk.

use super::explorer::{Explorer, Quest, Route, View};
use super::rider::Rider;
use crate::pilot::hunger::PATIENCE;

/// The ring is given this many moves to come to the food, and two more for each segment.
const GRACE: usize = 32;

/// With moves to spare on the way back, in case the next food falls there.
const CAREFUL: Quest = Quest::SafeMeal { margin: 2 };
const NARROW: Quest = Quest::SafeMeal { margin: 0 };

/// After this many moves for each cell of ground without a meal, a narrow escape will do.
const CAREFUL_ROUNDS: usize = 4;

/// Below this health, a snake leaves a ring that would starve it.
const LOW_HEALTH: usize = 60;
/// Below this, it does so even with no way back.
const LAST_HEALTH: usize = 12;

/// A route to take in place of the ring, if it is time for one and one can be found.
pub(super) fn foray(
    rider: &Rider,
    explorer: &mut Explorer,
    view: View,
    hunger: usize,
) -> Option<Route> {
    let health = view.snake.health().map_or(usize::MAX, usize::from);
    let route = explorer.find(quest(rider, view, hunger, health)?, view)?;
    route.iter().take(health).any(|step| view.is_meal(step.to)).then_some(route)
}

fn quest(rider: &Rider, view: View, hunger: usize, health: usize) -> Option<Quest> {
    let (length, ground) = (view.snake.length(), view.board.ground());
    match rider.moves_to_food() {
        Some(moves) if moves <= health || health >= LOW_HEALTH => None,
        // No ring could hold the snake after another meal, or none has been found in a long time.
        _ if length >= rider.ceiling() || 2 * hunger > PATIENCE * ground => Some(Quest::Meal),
        _ if health < LAST_HEALTH => Some(Quest::Meal),
        _ if health < LOW_HEALTH || hunger > CAREFUL_ROUNDS * ground => Some(NARROW),
        _ => (hunger > GRACE + 2 * length).then_some(CAREFUL),
    }
}
