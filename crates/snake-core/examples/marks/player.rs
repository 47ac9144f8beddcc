//! A model of a player who knows the level, but has a person's limits.

use std::collections::VecDeque;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use snake_core::game::{Board, Cell, Difficulty, Direction, Feature, Game, Seat, Setup};
use snake_core::pilot::{Pilot, Rival};

use crate::route::{self, Fingers, ImaginedGame};

/// Seconds from a surprise to the first turn that answers it.
const REACTION: f64 = 0.35;
/// Seconds that three turns take at least.
const THREE_TURNS: f64 = 0.4;
/// The share of turns that come a move late, and the share of those that would be fatal.
const LATE: f64 = 0.12;
const FATALLY_LATE: f64 = 0.01;
/// A distance may be judged up to this many times too long.
const MISJUDGED: f64 = 1.5;
/// Moves between two looks at what moves by itself, and between two searches that find nothing.
const GLANCE: usize = 4;
const WAIT: u64 = 10;

pub struct Player {
    seed: u64,
    random: Xoshiro256PlusPlus,
    fingers: Fingers,
    reaction: u64,
    /// Whether it leaves by an exit only once there is nothing more to eat.
    is_thorough: bool,
    route: VecDeque<Direction>,
    /// The tick from which it may turn freely, and the one from which it searches again.
    ready: u64,
    searches: u64,
    /// Keeps it alive while it has no route.
    instinct: Rival,
}

impl Player {
    pub fn new(setup: &Setup, is_thorough: bool, seed: u64) -> Self {
        let moves_in = |seconds: f64| (seconds * setup.speed().per_second()).ceil() as u64;
        Self {
            seed,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            fingers: Fingers::new(moves_in(THREE_TURNS)),
            reaction: moves_in(REACTION),
            is_thorough,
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
        let mut targets = self.targets(board).into_iter();
        match targets.find_map(|target| route::find(state, target, self.ready)) {
            Some(route) => self.route = route,
            None => self.searches = board.tick() + WAIT,
        }
        if board.snakes().len() > 1 || board.foods().iter().any(|food| food.course().is_some()) {
            self.route.truncate(GLANCE);
        }
    }

    /// Fruit, keys and an open exit, those that seem nearest first.
    fn targets(&self, board: &Board) -> Vec<Cell> {
        let moves = route::distances(board, board.snake(Seat::FIRST).head());
        let fruit = board.foods().iter().map(|food| (food.cell, 1.0));
        let others = board.features().filter_map(|(cell, feature)| match feature {
            Feature::Key(_) => Some((cell, 1.0)),
            Feature::Exit { is_open: true } => {
                Some((cell, if self.is_thorough { 1e4 } else { 0.0 }))
            }
            _ => None,
        });
        // One judgement holds until the next meal, or it would dither between two targets.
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
