//! Routes that need no ring, because they count on the tail moving out of the way.
//!
//! The search is depth first and partly random. It misses many routes, so it is tried again and
//! again.

use std::collections::VecDeque;

use super::cover::Step;
use crate::game::graph::{DistanceMap, Marks};
use crate::game::{Board, Dice, FoodKind, Snake, Tile};
use crate::pilot::ground::{Ground, Spot};

/// The most cells that one leg of a search visits.
const REACH: usize = 8000;
/// Searches in one move. A meal can wait for the next, and an escape cannot.
const MEAL_TRIES: usize = 4;
const ESCAPE_TRIES: usize = 12;
/// From making straight for the food to rambling there, which gives the tail time to move.
const WHIMS: [usize; 6] = [1, 1, 3, 4, 8, 16];

/// The moves to make, the next one first.
pub(super) type Route = VecDeque<Step>;

/// What a route must do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Quest {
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
        whim: usize,
    },
    ToTrack {
        margin: u32,
    },
}

/// The search, and the memory that it reuses.
#[derive(Debug)]
pub(super) struct Explorer {
    /// By spot, how far the tail must have moved before the head may enter.
    opens_after: Marks,
    /// The cells that this leg has tried.
    seen: Marks,
    route: Vec<Step>,
    /// How far the tail has moved at the end of the route.
    slides: u32,
    scent: DistanceMap<Spot>,
    /// The foods that the scent was spread from.
    scented: Vec<Spot>,
    dice: Dice,
}

impl Explorer {
    pub(super) fn new() -> Self {
        let (opens_after, seen, route, scent, scented) = Default::default();
        Self { opens_after, seen, route, slides: 0, scent, scented, dice: Dice::new(0) }
    }

    /// A route from where the snake lies, round any poison.
    pub(super) fn find(&mut self, quest: Quest, view: View) -> Option<Route> {
        let tries = if quest == Quest::Escape { ESCAPE_TRIES } else { MEAL_TRIES };
        (0..tries).find_map(|_| self.try_once(quest, view))
    }

    fn try_once(&mut self, quest: Quest, view: View) -> Option<Route> {
        self.begin(view);
        if quest != Quest::Escape {
            self.sniff(view)?;
            let whim = WHIMS[self.dice.below(WHIMS.len())];
            self.search(Leg::ToFood { whim }, view)?;
        }
        match quest {
            Quest::Meal => {}
            Quest::Escape => self.search(Leg::ToTrack { margin: 0 }, view)?,
            Quest::SafeMeal { margin } => self.search(Leg::ToTrack { margin }, view)?,
        }
        Some(self.route.iter().copied().collect())
    }

    /// Whether a route still hits nothing, now that food or a wall may have fallen on it.
    pub(super) fn is_clear(&mut self, route: &Route, view: View) -> bool {
        self.begin(view);
        route.iter().all(|&step| self.may_take(step, view).then(|| self.push(step, view)).is_some())
    }

    fn begin(&mut self, View { ground, snake, .. }: View) {
        self.opens_after.reset(ground.area());
        for (slides, segment) in (1..).zip(snake.body().rev()) {
            self.opens_after.set(ground.spot(segment.cell).index(), slides);
        }
        self.route.clear();
        self.slides = 0;
    }

    /// `None` if there is nothing to eat.
    fn sniff(&mut self, View { ground, board, .. }: View) -> Option<()> {
        let meals = board.foods().iter().filter(|food| food.kind != FoodKind::Poison);
        let spots = meals.map(|food| ground.spot(food.cell));
        if !spots.clone().eq(self.scented.iter().copied()) {
            self.scented = spots.collect();
            self.scent.spread(ground, self.scented.iter().copied(), 0, |_, _| false, |_, _| true);
        }
        (!self.scented.is_empty()).then_some(())
    }

    /// Adds a leg to the route.
    fn search(&mut self, leg: Leg, view: View) -> Option<()> {
        let (start, slides_at_start) = (self.route.len(), self.slides);
        self.seen.reset(view.ground.area());
        // For each step of this leg, what it wrote over.
        let mut earlier = Vec::new();
        for _ in 0..REACH {
            let here = self.route.last().map_or(view.ground.spot(view.snake.head()), |it| it.to);
            let steps = view.ground.exits(here).map(|(way, to)| Step { from: here, way, to });
            let mut best = None;
            for step in steps {
                let opens_after = self.opens_after(step.to);
                let (ends_leg, margin) = match leg {
                    Leg::ToFood { .. } => (view.is_meal(step.to), 0),
                    Leg::ToTrack { margin } if opens_after > slides_at_start => (true, margin),
                    Leg::ToTrack { .. } => (false, 0),
                };
                if opens_after + margin > self.slides + 1 || !self.may_take(step, view) {
                    continue;
                } else if ends_leg {
                    self.push(step, view);
                    return Some(());
                } else if self.seen.get(step.to.index()).is_none() {
                    let cost = self.cost(leg, step.to, view);
                    best = best.filter(|&(least, _)| least <= cost).or(Some((cost, step)));
                }
            }
            if let Some((_, step)) = best {
                self.seen.set(step.to.index(), 0);
                earlier.push((self.opens_after(step.to), self.slides));
                self.push(step, view);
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
    fn cost(&mut self, leg: Leg, spot: Spot, view: View) -> usize {
        let (guess, whim) = match leg {
            Leg::ToFood { whim } => (self.scent.moves_to(spot.index()).unwrap_or(0) as usize, whim),
            // Keeping to walls and the body makes for a long way in little room.
            Leg::ToTrack { .. } => {
                let exits = view.ground.exits(spot);
                (exits.filter(|&(_, to)| self.opens_after(to) <= self.slides).count(), 1)
            }
        };
        // Halves, so that chance breaks ties too.
        2 * guess + self.dice.below(2 * whim)
    }

    fn may_take(&self, step: Step, view: View) -> bool {
        let heading = self.route.last().map_or(view.snake.heading(), |last| last.way);
        step.way != heading.opposite()
            && self.opens_after(step.to) <= self.slides + 1
            && view.is_wholesome(step.to)
    }

    fn push(&mut self, step: Step, view: View) {
        let is_first_visit = self.opens_after(step.to) == 0;
        self.slides += u32::from(!(is_first_visit && view.is_meal(step.to)));
        self.route.push(step);
        self.opens_after.set(step.to.index(), (view.snake.length() + self.route.len()) as u32);
    }

    #[inline]
    fn opens_after(&self, spot: Spot) -> u32 {
        self.opens_after.get(spot.index()).unwrap_or(0)
    }
}

/// What a search looks at.
#[derive(Debug, Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) ground: &'a Ground,
    pub(super) board: &'a Board,
    pub(super) snake: &'a Snake,
}

impl View<'_> {
    /// Whether there is food on a cell that [is wholesome](Self::is_wholesome).
    pub(super) fn is_meal(self, spot: Spot) -> bool {
        self.board.tile(self.ground.cell(spot)) == Tile::Food
    }

    /// Whether a cell holds neither poison nor a wall that has grown since the ground was mapped.
    fn is_wholesome(self, spot: Spot) -> bool {
        let cell = self.ground.cell(spot);
        match self.board.tile(cell) {
            Tile::Food => {
                !self.board.foods().iter().any(|it| it.cell == cell && it.kind == FoodKind::Poison)
            }
            tile => tile.is_ground(),
        }
    }
}
