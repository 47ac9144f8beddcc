//! Routes that need no ring, because they count on the tail moving out of the way.
//!
//! The search is depth first and partly random. It misses many routes, so it is tried again and
//! again.

use std::collections::VecDeque;

use crate::game::graph::{DistanceMap, Marks};
use crate::game::{Board, Random, Snake, Tile};
use crate::pilot::cell_graph::{CellGraph, CellIndex, CellStep};

/// The most cells that one leg of a search visits.
const REACH: usize = 8000;
/// Searches in one move. A meal can wait for the next, and an escape cannot.
const MEAL_TRIES: usize = 4;
const ESCAPE_TRIES: usize = 12;
/// How much chance a search may mix in. Little makes straight for the food, and much rambles there,
/// which gives the tail time to move.
const JITTERS: [usize; 6] = [1, 1, 3, 4, 8, 16];

/// The moves to make, the next one first.
pub(super) type Route = VecDeque<CellStep>;

/// What a route must do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum RouteGoal {
    /// Come round to the snake's own track, which it can then follow for ever.
    Escape,
    /// Eat, whatever comes of it.
    Meal,
    /// Eat, and then escape, even if this many more foods fall in the way.
    SafeMeal { margin: u32 },
}

/// A part of a route.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Leg {
    /// Chance adds less than this to how far each move seems from the food.
    ToFood {
        jitter: usize,
    },
    ToTrack {
        margin: u32,
    },
}

/// The search, and the memory that it reuses.
#[derive(Debug, Default)]
pub(super) struct RouteSearch {
    /// By cell, how far the tail must have moved before the head may enter.
    opens_after: Marks,
    /// The cells that this leg has tried.
    seen: Marks,
    route: Vec<CellStep>,
    /// How far the tail has moved at the end of the route.
    slides: u32,
    distances: DistanceMap<CellIndex>,
    /// The foods that the distances were measured from.
    mapped: Vec<CellIndex>,
    random: Random,
}

impl RouteSearch {
    /// A route from where the snake lies, round any poison.
    pub(super) fn find(&mut self, goal: RouteGoal, situation: Situation) -> Option<Route> {
        let tries = if goal == RouteGoal::Escape { ESCAPE_TRIES } else { MEAL_TRIES };
        (0..tries).find_map(|_| self.try_once(goal, situation))
    }

    fn try_once(&mut self, goal: RouteGoal, situation: Situation) -> Option<Route> {
        self.begin(situation);
        if goal != RouteGoal::Escape {
            self.map_food(situation)?;
            let jitter = JITTERS[self.random.below(JITTERS.len())];
            self.search(Leg::ToFood { jitter }, situation)?;
        }
        match goal {
            RouteGoal::Meal => {}
            RouteGoal::Escape => self.search(Leg::ToTrack { margin: 0 }, situation)?,
            RouteGoal::SafeMeal { margin } => self.search(Leg::ToTrack { margin }, situation)?,
        }
        Some(self.route.iter().copied().collect())
    }

    /// Whether a route still hits nothing, now that food or a wall may have fallen on it.
    pub(super) fn is_clear(&mut self, route: &Route, situation: Situation) -> bool {
        self.begin(situation);
        route.iter().all(|&step| {
            self.may_take(step, situation).then(|| self.push(step, situation)).is_some()
        })
    }

    fn begin(&mut self, Situation { ground, snake, .. }: Situation) {
        self.opens_after.reset(ground.area());
        for (slides, segment) in (1..).zip(snake.body().rev()) {
            self.opens_after.set(ground.index_of(segment.cell).index(), slides);
        }
        self.route.clear();
        self.slides = 0;
    }

    /// Measures every cell's distance from food. Returns `None` if there is nothing to eat.
    fn map_food(&mut self, Situation { ground, board, .. }: Situation) -> Option<()> {
        let cells = board.meals().map(|cell| ground.index_of(cell));
        if !cells.clone().eq(self.mapped.iter().copied()) {
            self.mapped = cells.collect();
            self.distances.spread(
                ground,
                self.mapped.iter().copied(),
                0,
                |_, _| false,
                |_, _| true,
            );
        }
        (!self.mapped.is_empty()).then_some(())
    }

    /// Adds a leg to the route.
    fn search(&mut self, leg: Leg, situation: Situation) -> Option<()> {
        let (start, slides_at_start) = (self.route.len(), self.slides);
        self.seen.reset(situation.ground.area());
        // For each step of this leg, what it wrote over.
        let mut earlier = Vec::new();
        for _ in 0..REACH {
            let here = self
                .route
                .last()
                .map_or(situation.ground.index_of(situation.snake.head()), |it| it.to);
            let mut best = None;
            for step in situation.ground.steps(here) {
                let opens_after = self.opens_after(step.to);
                let (ends_leg, margin) = match leg {
                    Leg::ToFood { .. } => (situation.is_meal(step.to), 0),
                    Leg::ToTrack { margin } if opens_after > slides_at_start => (true, margin),
                    Leg::ToTrack { .. } => (false, 0),
                };
                if opens_after + margin > self.slides + 1 || !self.may_take(step, situation) {
                    continue;
                } else if ends_leg {
                    self.push(step, situation);
                    return Some(());
                } else if self.seen.get(step.to.index()).is_none() {
                    let cost = self.cost(leg, step.to, situation);
                    best = best.filter(|&(least, _)| least <= cost).or(Some((cost, step)));
                }
            }
            if let Some((_, step)) = best {
                self.seen.set(step.to.index(), 0);
                earlier.push((self.opens_after(step.to), self.slides));
                self.push(step, situation);
            } else {
                let (opens_after, slides) = earlier.pop()?;
                self.route.truncate(start + earlier.len());
                self.opens_after.set(here.index(), opens_after);
                self.slides = slides;
            }
        }
        None
    }

    /// The search tries the cheapest move first.
    fn cost(&mut self, leg: Leg, cell: CellIndex, situation: Situation) -> usize {
        let (guess, jitter) = match leg {
            Leg::ToFood { jitter } => {
                (self.distances.moves_to(cell.index()).unwrap_or(0) as usize, jitter)
            }
            // Keeping to walls and the body makes for a long way in little room.
            Leg::ToTrack { .. } => {
                let steps = situation.ground.steps(cell);
                (steps.filter(|step| self.opens_after(step.to) <= self.slides).count(), 1)
            }
        };
        // The cost counts in halves, so that chance breaks ties too.
        2 * guess + self.random.below(2 * jitter)
    }

    fn may_take(&self, step: CellStep, situation: Situation) -> bool {
        let heading = self.route.last().map_or(situation.snake.heading(), |last| last.way);
        step.way != heading.opposite()
            && self.opens_after(step.to) <= self.slides + 1
            && situation.is_harmless(step.to)
    }

    fn push(&mut self, step: CellStep, situation: Situation) {
        let is_first_visit = self.opens_after(step.to) == 0;
        self.slides += u32::from(!(is_first_visit && situation.is_meal(step.to)));
        self.route.push(step);
        self.opens_after.set(step.to.index(), (situation.snake.length() + self.route.len()) as u32);
    }

    #[inline]
    fn opens_after(&self, cell: CellIndex) -> u32 {
        self.opens_after.get(cell.index()).unwrap_or(0)
    }
}

/// What a search looks at.
#[derive(Debug, Clone, Copy)]
pub(super) struct Situation<'a> {
    pub(super) ground: &'a CellGraph,
    pub(super) board: &'a Board,
    pub(super) snake: &'a Snake,
}

impl Situation<'_> {
    /// Whether there is food on a cell that [is harmless](Self::is_harmless).
    pub(super) fn is_meal(self, cell: CellIndex) -> bool {
        self.board.tile(self.ground.cell(cell)) == Tile::Food
    }

    /// Whether a cell holds neither poison nor a wall that has grown since the ground was mapped.
    fn is_harmless(self, index: CellIndex) -> bool {
        let cell = self.ground.cell(index);
        match self.board.tile(cell) {
            Tile::Food => self.board.poison() != Some(cell),
            tile => tile.is_ground(),
        }
    }
}
