//! Finding short paths that leave the snake untangled when it eats.
//!
//! All paths grow together, a move at a time, and only the tidiest to each cell is kept. A path
//! may tangle with the body on its way, as long as the tail will have undone that by its end.

use super::body::Body;
use super::paths::{Cost, PathTree, SearchPath};
use super::streets::{Exit, Streets};
use crate::game::Cell;
use crate::game::graph::Marks;

/// The most paths that one search makes. This bounds the time for a move on any board.
const BUDGET: usize = 12_000;
/// The fewest paths of one length that are kept, however little budget is left.
const NARROWEST: usize = 8;
/// Paths up to this much longer than the shortest are offered too.
const SLACK: u32 = 12;

/// This weight and the others come from playing 30x30 and 10x10.
pub(super) const MOVE: Cost = 20;
/// Cells round a vertex that the body touches are hard to reach, so the fewer vertices the better.
const NEW_VERTEX: Cost = 10;
const ALONG_THE_RIM: Cost = -5;
const STRAIGHT_ON: Cost = 4;
/// The cost of each move that a path would have to wait beside the food until it is untangled.
const WAITING: Cost = 6;
/// The cost of each move still to go. It counts when there are too many paths to keep one a cell.
const TO_GO: Cost = 6;

/// What a search is to find.
pub(super) struct SearchGoal<'a, F> {
    pub(super) streets: &'a Streets,
    pub(super) body: &'a Body,
    /// The food to make for.
    pub(super) target: Cell,
    /// A path ends at any food, since a meal holds back the tail that it counts on.
    pub(super) is_food: F,
}

/// A move that might be added to one of the growing paths.
#[derive(Debug, Clone, Copy)]
struct Candidate {
    parent: usize,
    to: Cell,
    clutter: Cost,
    untangled_on: u32,
    rank: Cost,
}

/// The search, and the memory that it reuses.
#[derive(Debug, Default)]
pub(super) struct PathSearch {
    paths: PathTree,
    growing: Vec<SearchPath>,
    grown: Vec<SearchPath>,
    candidates: Vec<Candidate>,
    /// Which candidate holds each cell. Tangled paths, which may come to nothing, compete only
    /// with each other.
    holders: Marks,
    arrived: Vec<SearchPath>,
}

impl PathSearch {
    /// Up to `most` untangled routes to food, the most promising first. If the budget runs out
    /// before there is one, a route part of the way. An untangled snake with room always gets
    /// a route.
    pub(super) fn routes(
        &mut self,
        goal: &SearchGoal<impl Fn(Cell) -> bool>,
        most: usize,
    ) -> Vec<SearchPath> {
        let SearchGoal { streets, body, .. } = goal;
        let mut root = self.paths.start(body.head(), streets);
        root.untangled_on = body.wait_to_untangle() + 1;
        self.growing.clear();
        self.growing.push(root);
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
            if let Some(shortest) = self.arrived.first() {
                longest = shortest.moves() + SLACK;
            } else {
                part_way = self.nearest_untangled(goal).or(part_way);
            }
        }
        self.arrived.sort_by_key(|path| path.moves() as Cost * MOVE + path.clutter);
        match &self.arrived[..] {
            [] => part_way.into_iter().collect(),
            arrived => arrived.iter().take(most).copied().collect(),
        }
    }

    /// The cells that one of the latest [`routes`](Self::routes) enters, in order.
    pub(super) fn cells(&self, route: &SearchPath) -> Vec<Cell> {
        self.paths.cells(route)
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
        for (parent, path) in self.growing.iter().enumerate() {
            let [end, before] = self.paths.end(path);
            for exit in streets.exits(end) {
                let soonest = moves + u32::from(exit.to.manhattan(*target));
                if body.wait_to_enter(exit.to, streets) >= moves || soonest > longest {
                    continue;
                }
                let SearchPath { clutter, untangled_on, .. } = *path;
                let so_far = Candidate { parent, to: exit.to, clutter, untangled_on, rank: 0 };
                let Some(mut candidate) = so_far.after(exit, path, &mut self.paths, goal) else {
                    continue;
                };
                let is_tangled = candidate.untangled_on > moves;
                if is_tangled && (candidate.untangled_on > patience || is_food(exit.to)) {
                    continue;
                }
                if exit.to.x == before.x || exit.to.y == before.y {
                    candidate.clutter += STRAIGHT_ON;
                }
                let wait = candidate.untangled_on.saturating_sub(soonest) as Cost;
                candidate.rank = candidate.clutter + WAITING * wait;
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
            let to_go = |candidate: &Candidate| Cost::from(candidate.to.manhattan(goal.target));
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
            let mut path = self.growing[candidate.parent];
            (path.clutter, path.untangled_on) = (candidate.clutter, candidate.untangled_on);
            self.paths.extend(&mut path, candidate.to, goal.streets);
            let list =
                if (goal.is_food)(candidate.to) { &mut self.arrived } else { &mut self.grown };
            list.push(path);
        }
        std::mem::swap(&mut self.growing, &mut self.grown);
    }

    fn nearest_untangled<F>(&self, goal: &SearchGoal<F>) -> Option<SearchPath> {
        let untangled = self.growing.iter().filter(|path| path.untangled_on <= path.moves());
        untangled.min_by_key(|path| self.paths.end(path)[0].manhattan(goal.target)).copied()
    }
}

impl Candidate {
    /// This candidate with the cost of taking `exit` after `path` added, or `None` if the path
    /// would then tangle with itself.
    #[inline]
    fn after<F>(
        mut self,
        exit: Exit,
        path: &SearchPath,
        paths: &mut PathTree,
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
