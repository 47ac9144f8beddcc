//! Finding short paths that leave the snake untangled when it eats.
//!
//! All paths grow together, a move at a time, and only the tidiest to each cell is kept. A path
//! may tangle with the body on its way, as long as the tail will have undone that by its end.

use super::body::Body;
use super::paths::{Path, Paths};
use super::streets::{Exit, Streets, manhattan};
use crate::game::Cell;
use crate::game::graph::Marks;

/// The most paths that one search makes. This bounds the time for a move on any board.
const BUDGET: usize = 12_000;
/// The fewest paths of one length that are kept, however little budget is left.
const NARROWEST: usize = 8;
/// Paths up to this much longer than the shortest are offered too.
const SLACK: u32 = 12;

/// What paths are compared by. The weights come from playing 30x30 and 10x10.
pub(super) type Cost = i32;
pub(super) const MOVE: Cost = 20;
/// Cells round a vertex that the body touches are hard to reach, so the fewer vertices the better.
const NEW_VERTEX: Cost = 10;
const ALONG_THE_RIM: Cost = -5;
const STRAIGHT_ON: Cost = 4;
/// For each move that a path would have to wait beside the food until it is untangled.
const WAITING: Cost = 6;
/// For each move still to go, when there are too many paths to keep one to every cell.
const TO_GO: Cost = 6;

/// A way to go that ends untangled.
#[derive(Debug)]
pub(super) struct Route {
    pub(super) cells: Vec<Cell>,
    /// How awkwardly it leaves the body lying.
    pub(super) clutter: Cost,
}

/// What a search is to find.
pub(super) struct SearchGoal<'a, F> {
    pub(super) streets: &'a Streets,
    pub(super) body: &'a Body,
    /// The food to make for.
    pub(super) target: Cell,
    /// A path ends at any food, since a meal holds back the tail that it counts on.
    pub(super) is_food: F,
}

/// How a path is doing.
#[derive(Debug, Clone, Copy)]
struct PathState {
    clutter: Cost,
    /// The first move on which it may end.
    untangled_on: u32,
}

/// A move that might be added to one of the growing paths.
#[derive(Debug, Clone, Copy)]
struct Candidate {
    parent: usize,
    to: Cell,
    state: PathState,
    rank: Cost,
}

/// The search, and the memory that it reuses.
#[derive(Debug, Default)]
pub(super) struct PathSearch {
    paths: Paths,
    growing: Vec<(Path, PathState)>,
    grown: Vec<(Path, PathState)>,
    candidates: Vec<Candidate>,
    /// Which candidate holds each cell. Tangled paths, which may come to nothing, compete apart.
    holders: Marks,
    arrived: Vec<(Path, PathState)>,
}

impl PathSearch {
    /// Up to `most` routes to food, the most promising first. If the budget runs out before there
    /// is one, a route part of the way. An untangled snake with room always gets a route.
    pub(super) fn routes(
        &mut self,
        goal: &SearchGoal<impl Fn(Cell) -> bool>,
        most: usize,
    ) -> Vec<Route> {
        let SearchGoal { streets, body, .. } = goal;
        let root = self.paths.start(body.head(), streets);
        let state = PathState { clutter: 0, untangled_on: body.wait_to_untangle() + 1 };
        self.growing.clear();
        self.growing.push((root, state));
        self.arrived.clear();
        let mut part_way = None;
        let mut longest = u32::MAX;
        for moves in 1.. {
            if self.growing.is_empty() || self.paths.work() >= BUDGET {
                break;
            }
            self.list_candidates(goal, moves, longest);
            self.prune(goal);
            self.grow(goal);
            if let Some((shortest, _)) = self.arrived.first() {
                longest = shortest.moves() + SLACK;
            } else {
                part_way = self.nearest_untangled(goal).or(part_way);
            }
        }
        self.arrived.sort_by_key(|(path, state)| path.moves() as Cost * MOVE + state.clutter);
        let route = |(path, state): &(Path, PathState)| Route {
            cells: self.paths.cells(path),
            clutter: state.clutter,
        };
        match &self.arrived[..] {
            [] => part_way.iter().map(route).collect(),
            arrived => arrived.iter().take(most).map(route).collect(),
        }
    }

    /// Lists the best way to reach each cell on move number `moves`.
    fn list_candidates(
        &mut self,
        goal: &SearchGoal<impl Fn(Cell) -> bool>,
        moves: u32,
        longest: u32,
    ) {
        let SearchGoal { streets, body, target, is_food } = goal;
        let size = streets.size();
        // A tangle that takes longer than this to undo is seldom worth it.
        let patience = (moves + u32::from(size.width() + size.height()) * 4 / 3)
            .min(body.room(streets) as u32 + SLACK)
            .max(body.wait_to_untangle() + 1)
            .min(longest);
        self.candidates.clear();
        self.holders.reset(2 * size.area());
        for (parent, (path, state)) in self.growing.iter().enumerate() {
            let [end, before] = self.paths.end(path);
            for exit in streets.exits(end) {
                let soonest = moves + manhattan(exit.to, *target);
                if body.wait_to_enter(exit.to, streets) >= moves || soonest > longest {
                    continue;
                }
                let Some(mut state) = state.after(exit, path, &mut self.paths, goal) else {
                    continue;
                };
                let is_tangled = state.untangled_on > moves;
                if is_tangled && (state.untangled_on > patience || is_food(exit.to)) {
                    continue;
                }
                if exit.to.x == before.x || exit.to.y == before.y {
                    state.clutter += STRAIGHT_ON;
                }
                let wait = state.untangled_on.saturating_sub(soonest) as Cost;
                let candidate =
                    Candidate { parent, to: exit.to, state, rank: state.clutter + WAITING * wait };
                let place = 2 * size.index(exit.to) + usize::from(is_tangled);
                match self.holders.get(place).map(|holder| &mut self.candidates[holder as usize]) {
                    Some(holder) if holder.rank <= candidate.rank => {}
                    Some(holder) => *holder = candidate,
                    None => {
                        self.holders.set(place, self.candidates.len() as u32);
                        self.candidates.push(candidate);
                    }
                }
            }
        }
    }

    /// Drops the worst candidates if at this rate the budget would not last half way across the board.
    fn prune<F>(&mut self, goal: &SearchGoal<F>) {
        let size = goal.streets.size();
        let half_way = usize::from(size.width() + size.height()) / 4;
        let width = (BUDGET.saturating_sub(self.paths.work()) / half_way).max(NARROWEST);
        if self.candidates.len() > width {
            let to_go = |candidate: &Candidate| manhattan(candidate.to, goal.target) as Cost;
            // Ties are broken by place, so that no library's choice of algorithm changes the play.
            let order = |candidate: &Candidate| {
                (candidate.rank + TO_GO * to_go(candidate), candidate.parent, candidate.to)
            };
            self.candidates.select_nth_unstable_by_key(width, order);
            self.candidates.truncate(width);
            self.candidates.sort_unstable_by_key(|candidate| (candidate.parent, candidate.to));
        }
    }

    /// Turns the candidates into paths.
    fn grow(&mut self, goal: &SearchGoal<impl Fn(Cell) -> bool>) {
        self.grown.clear();
        for candidate in &self.candidates {
            let mut path = self.growing[candidate.parent].0;
            self.paths.extend(&mut path, candidate.to, goal.streets);
            let list =
                if (goal.is_food)(candidate.to) { &mut self.arrived } else { &mut self.grown };
            list.push((path, candidate.state));
        }
        std::mem::swap(&mut self.growing, &mut self.grown);
    }

    fn nearest_untangled<F>(&self, goal: &SearchGoal<F>) -> Option<(Path, PathState)> {
        let untangled = self.growing.iter().filter(|(path, it)| it.untangled_on <= path.moves());
        untangled.min_by_key(|(path, _)| manhattan(self.paths.end(path)[0], goal.target)).copied()
    }
}

impl PathState {
    /// The state of `path` once it takes `exit`, unless it would tangle with itself.
    #[inline]
    fn after<F>(
        mut self,
        exit: Exit,
        path: &Path,
        paths: &mut Paths,
        goal: &SearchGoal<F>,
    ) -> Option<Self> {
        let SearchGoal { streets, body, .. } = goal;
        let Some(vertex) = exit.vertex else {
            self.clutter += ALONG_THE_RIM;
            return Some(self);
        };
        if let Some(cell) = paths.last_touch(path, vertex, body.length() as u32) {
            return (cell == exit.oncoming).then_some(self);
        }
        let wait = body.wait_to_touch(vertex);
        if wait <= path.moves() || !body.retraces(exit, streets) {
            self.clutter += NEW_VERTEX;
            self.untangled_on = self.untangled_on.max(wait + 1);
        }
        Some(self)
    }
}
