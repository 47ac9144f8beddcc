//! A model of a player who knows the level, but has a person's limits.

use std::collections::VecDeque;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use snake_core::game::{Board, Cell, Difficulty, Direction, Feature, Game, Seat, Tile};
use snake_core::pilot::{Pilot, Rival};

use crate::aim::Aim;
use crate::route::{self, Fingers, ImaginedGame};

/// Seconds from a surprise to the first turn that answers it.
const REACTION: f64 = 0.35;
/// Seconds that three turns take at least.
const THREE_TURNS: f64 = 0.4;
/// The share of turns that come a move late. `FATALLY_LATE` applies where lateness would kill.
const LATE: f64 = 0.12;
const FATALLY_LATE: f64 = 0.01;
/// A distance may be judged up to this many times too long.
const MISJUDGED: f64 = 1.5;
/// Moves between two looks at rivals or moving fruit. `WAIT` is the pause after a failed search.
const GLANCE: usize = 4;
const WAIT: u64 = 10;
/// The factor on a target's distance that makes the player leave it until last.
const LAST: f64 = 1e4;

pub struct Player {
    seed: u64,
    random: Xoshiro256PlusPlus,
    fingers: Fingers,
    reaction: u64,
    aim: Aim,
    /// Whether it leaves by an exit only once there is nothing more to eat.
    is_thorough: bool,
    route: VecDeque<Direction>,
    /// The tick from which the player may turn freely. From `searches` on, it may look for a route.
    ready: u64,
    searches: u64,
    /// Keeps it alive while it has no route.
    instinct: Rival,
}

impl Player {
    pub fn new(board: &Board, aim: Aim, seed: u64) -> Self {
        let moves_in = |seconds: f64| (seconds * board.speed().per_second()).ceil() as u64;
        let has_placed_fruit = board.setup().level().is_some_and(|it| it.to_string().contains('*'));
        Self {
            seed,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            fingers: Fingers::new(moves_in(THREE_TURNS), aim == Aim::Clockwise),
            reaction: moves_in(REACTION),
            aim,
            is_thorough: has_placed_fruit && aim == Aim::AllFruit,
            route: VecDeque::new(),
            ready: 0,
            searches: 0,
            instinct: Rival::new(Difficulty::Normal, seed),
        }
    }

    pub fn steer(&mut self, game: &Game) -> Direction {
        let (board, state) =
            (game.board(), ImaginedGame { game: game.clone(), fingers: self.fingers });
        let (now, ahead) = (board.tick(), board.snake(Seat::FIRST).heading());
        if self.route.front().is_some_and(|&way| state.after(way).is_none()) {
            self.route.clear();
        }
        if self.route.is_empty() && now >= self.searches {
            self.plan(&state);
        }
        let mut way =
            self.route.pop_front().unwrap_or_else(|| self.instinct.steer(board, Seat::FIRST));
        if way != ahead {
            let is_harmless = state.after(ahead).is_some_and(|late| late.has_a_future());
            if self.random.random_bool(if is_harmless { LATE } else { FATALLY_LATE }) {
                (way, self.ready) = (ahead, now + self.reaction);
                self.route.clear();
            }
        }
        let Some(fingers) = self.fingers.after(board, way) else { return ahead };
        self.fingers = fingers;
        way
    }

    fn plan(&mut self, state: &ImaginedGame) {
        let board = state.game.board();
        if board.tick() > 0 && board.foods().iter().any(|food| food.since == board.tick()) {
            self.ready = board.tick() + self.reaction;
        }
        let targets = self.targets(board).into_iter().chain(self.some_plate(board));
        let route_where = |is_good: fn(&Board) -> bool| {
            let find = |target| route::find(state, target, self.ready, self.aim, is_good);
            targets.clone().find_map(find)
        };
        let has_skin_to_place =
            self.aim == Aim::FewFruits && board.will_shed(board.snake(Seat::FIRST)) > 0;
        let onto_a_plate = if has_skin_to_place { route_where(is_skin_on_a_plate) } else { None };
        match onto_a_plate.or_else(|| route_where(|_| true)) {
            Some(route) => self.route = route,
            None => self.searches = board.tick() + WAIT,
        }
        if board.snakes().len() > 1 || board.foods().iter().any(|food| food.course().is_some()) {
            self.route.truncate(GLANCE);
        }
    }

    /// Where to try again from, when shut gates bar the way to everything else.
    fn some_plate(&self, board: &Board) -> Option<Cell> {
        let is_bare = |feature| matches!(feature, Feature::Plate { is_pressed: false, .. });
        let plates = board.features().filter(|&(_, feature)| is_bare(feature));
        let mut whim = Xoshiro256PlusPlus::seed_from_u64(self.seed << 16 | board.tick());
        plates.map(|(cell, _)| cell).choose(&mut whim)
    }

    /// Fruit, keys and an open exit, those that seem nearest first.
    fn targets(&self, board: &Board) -> Vec<Cell> {
        let moves = route::distances(board, board.snake(Seat::FIRST).head(), self.aim);
        // Once the exit is open, fruit comes last, unless the aim is to eat it all.
        let has_exit = board.features().any(|it| it.1 == Feature::Exit { is_open: true });
        let fruit_weight = if has_exit && self.aim != Aim::AllFruit { LAST } else { 1.0 };
        let key_weight = if self.aim == Aim::SpareKeys { 100.0 } else { 1.0 };
        let fruit = board.foods().iter().map(|food| (food.cell, fruit_weight));
        let others = board.features().filter_map(|(cell, feature)| match feature {
            Feature::Key(_) => Some((cell, key_weight)),
            Feature::Exit { is_open: true } => {
                Some((cell, if self.is_thorough { LAST } else { 0.0 }))
            }
            _ => None,
        });
        // The errors stay the same until the next meal, or the player would dither between targets.
        let meals = u64::from(board.snake(Seat::FIRST).score());
        let mut judge = Xoshiro256PlusPlus::seed_from_u64(self.seed << 16 | meals);
        let mut seen: Vec<(Cell, f64)> = (fruit.chain(others))
            .filter_map(|(cell, weight)| {
                let error = judge.random_range(1.0..MISJUDGED);
                Some((cell, f64::from(moves[board.size().index(cell)]?) * weight * error))
            })
            .collect();
        seen.sort_by(|a, b| a.1.total_cmp(&b.1));
        seen.into_iter().map(|(cell, _)| cell).collect()
    }
}

fn is_skin_on_a_plate(board: &Board) -> bool {
    let mut plates = board.features().filter(|it| matches!(it.1, Feature::Plate { .. }));
    plates.any(|(cell, _)| board.tile(cell) == Tile::Skin)
}
