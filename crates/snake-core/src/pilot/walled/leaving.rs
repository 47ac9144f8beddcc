//! When to leave a ring for food that it does not pass, and at what risk.

use super::follower::RingFollower;
use super::routes::{Route, RouteGoal, RouteSearch, Situation};
use crate::pilot::PATIENCE;

/// The ring is given this many moves to come to the food, and two more for each segment.
const RING_MOVES: usize = 32;

/// A meal with moves to spare on the way back, in case the next food falls there.
const CAREFUL: RouteGoal = RouteGoal::SafeMeal { margin: 2 };
const NARROW: RouteGoal = RouteGoal::SafeMeal { margin: 0 };

/// After this many moves for each cell of ground without a meal, a narrow escape will do.
const CAREFUL_ROUNDS: usize = 4;

/// Below this health, a snake leaves a ring that would starve it.
const LOW_HEALTH: usize = 60;
/// Below this health, a snake goes for food even with no way back.
const LAST_HEALTH: usize = 12;

/// A route to take in place of the ring, if it is time for one and one can be found.
pub(super) fn route_off_ring(
    follower: &RingFollower,
    routes: &mut RouteSearch,
    situation: Situation,
    hunger: usize,
) -> Option<Route> {
    let health = situation.snake.health().map_or(usize::MAX, usize::from);
    let route = routes.find(goal(follower, situation, hunger, health)?, situation)?;
    route.iter().take(health).any(|step| situation.is_meal(step.to)).then_some(route)
}

fn goal(
    follower: &RingFollower,
    situation: Situation,
    hunger: usize,
    health: usize,
) -> Option<RouteGoal> {
    let (length, ground) = (situation.snake.length(), situation.board.ground());
    match follower.moves_to_food() {
        Some(moves) if moves <= health || health >= LOW_HEALTH => None,
        // No ring could hold the snake after another meal, or none has been found in a long time.
        _ if length >= follower.most_cells || 2 * hunger > PATIENCE * ground => {
            Some(RouteGoal::Meal)
        }
        _ if health < LAST_HEALTH => Some(RouteGoal::Meal),
        _ if health < LOW_HEALTH || hunger > CAREFUL_ROUNDS * ground => Some(NARROW),
        _ => (hunger > RING_MOVES + 2 * length).then_some(CAREFUL),
    }
}
