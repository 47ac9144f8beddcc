//! Finding short paths that leave the snake untangled when it eats.
//!
//! All paths grow together, a move at a time, and only the tidiest to each cell is kept. A path
//! may tangle with the body on its way, as long as the tail will have undone that by its end.

use super::paths::{Path, Paths};
use super::streets::{Exit, Streets, crow_flight};
use super::trail::Trail;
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
/// Cells round a post that the body touches are hard to reach, so the fewer posts the better.
const NEW_POST: Cost = 10;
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
pub(super) struct Errand<'a, F> {
    pub(super) streets: &'a Streets,
    pub(super) trail: &'a Trail,
    /// The food to make for.
    pub(super) beacon: Cell,
    /// A path ends at any food, since a meal holds back the tail that it counts on.
    pub(super) is_food: F,
}

/// How a path is doing.
#[derive(Debug, Clone, Copy)]
struct Standing {
    clutter: Cost,
    /// The first move on which it may end.
    untangled_on: u32,
}

/// A move that might be added to one of the growing paths.
#[derive(Debug, Clone, Copy)]
struct Bud {
    stem: usize,
    to: Cell,
    standing: Standing,
    rank: Cost,
}

/// The search, and the memory that it reuses.
#[derive(Debug, Default)]
pub(super) struct Search {
    paths: Paths,
    growing: Vec<(Path, Standing)>,
    grown: Vec<(Path, Standing)>,
    buds: Vec<Bud>,
    /// Which bud holds each cell. Tangled paths, which may come to nothing, compete apart.
    holders: Marks,
    arrived: Vec<(Path, Standing)>,
}

impl Search {
    /// Up to `most` routes to food, the most promising first. If the budget runs out before there
    /// is one, a route part of the way. An untangled snake with room always gets a route.
    pub(super) fn routes(
        &mut self,
        errand: &Errand<impl Fn(Cell) -> bool>,
        most: usize,
    ) -> Vec<Route> {
        let Errand { streets, trail, .. } = errand;
        let root = self.paths.start(trail.head(), streets);
        let standing = Standing { clutter: 0, untangled_on: trail.wait_to_untangle() + 1 };
        self.growing.clear();
        self.growing.push((root, standing));
        self.arrived.clear();
        let mut part_way = None;
        let mut longest = u32::MAX;
        for moves in 1.. {
            if self.growing.is_empty() || self.paths.work() >= BUDGET {
                break;
            }
            self.bud(errand, moves, longest);
            self.prune(errand);
            self.grow(errand);
            if let Some((shortest, _)) = self.arrived.first() {
                longest = shortest.moves() + SLACK;
            } else {
                part_way = self.nearest_untangled(errand).or(part_way);
            }
        }
        self.arrived.sort_by_key(|(path, standing)| path.moves() as Cost * MOVE + standing.clutter);
        let route = |(path, standing): &(Path, Standing)| Route {
            cells: self.paths.cells(path),
            clutter: standing.clutter,
        };
        match &self.arrived[..] {
            [] => part_way.iter().map(route).collect(),
            arrived => arrived.iter().take(most).map(route).collect(),
        }
    }

    /// Lists the best way to reach each cell on move number `moves`.
    fn bud(&mut self, errand: &Errand<impl Fn(Cell) -> bool>, moves: u32, longest: u32) {
        let Errand { streets, trail, beacon, is_food } = errand;
        let size = streets.size();
        // A tangle that takes longer than this to undo is seldom worth it.
        let patience = (moves + u32::from(size.width() + size.height()) * 4 / 3)
            .min(trail.room(streets) as u32 + SLACK)
            .max(trail.wait_to_untangle() + 1)
            .min(longest);
        self.buds.clear();
        self.holders.reset(2 * size.area());
        for (stem, (path, standing)) in self.growing.iter().enumerate() {
            let [end, before] = self.paths.end(path);
            for exit in streets.exits(end) {
                let soonest = moves + crow_flight(exit.to, *beacon);
                if trail.wait_to_enter(exit.to, streets) >= moves || soonest > longest {
                    continue;
                }
                let Some(mut standing) = standing.after(exit, path, &mut self.paths, errand) else {
                    continue;
                };
                let is_tangled = standing.untangled_on > moves;
                if is_tangled && (standing.untangled_on > patience || is_food(exit.to)) {
                    continue;
                }
                if exit.to.x == before.x || exit.to.y == before.y {
                    standing.clutter += STRAIGHT_ON;
                }
                let wait = standing.untangled_on.saturating_sub(soonest) as Cost;
                let bud =
                    Bud { stem, to: exit.to, standing, rank: standing.clutter + WAITING * wait };
                let place = 2 * size.index(exit.to) + usize::from(is_tangled);
                match self.holders.get(place).map(|holder| &mut self.buds[holder as usize]) {
                    Some(holder) if holder.rank <= bud.rank => {}
                    Some(holder) => *holder = bud,
                    None => {
                        self.holders.set(place, self.buds.len() as u32);
                        self.buds.push(bud);
                    }
                }
            }
        }
    }

    /// Drops the worst buds if at this rate the budget would not last half way across the board.
    fn prune<F>(&mut self, errand: &Errand<F>) {
        let size = errand.streets.size();
        let half_way = usize::from(size.width() + size.height()) / 4;
        let width = (BUDGET.saturating_sub(self.paths.work()) / half_way).max(NARROWEST);
        if self.buds.len() > width {
            let to_go = |bud: &Bud| crow_flight(bud.to, errand.beacon) as Cost;
            // Ties are broken by place, so that no library's choice of algorithm changes the play.
            let order = |bud: &Bud| (bud.rank + TO_GO * to_go(bud), bud.stem, bud.to);
            self.buds.select_nth_unstable_by_key(width, order);
            self.buds.truncate(width);
            self.buds.sort_unstable_by_key(|bud| (bud.stem, bud.to));
        }
    }

    /// Turns the buds into paths.
    fn grow(&mut self, errand: &Errand<impl Fn(Cell) -> bool>) {
        self.grown.clear();
        for bud in &self.buds {
            let mut path = self.growing[bud.stem].0;
            self.paths.extend(&mut path, bud.to, errand.streets);
            let list = if (errand.is_food)(bud.to) { &mut self.arrived } else { &mut self.grown };
            list.push((path, bud.standing));
        }
        std::mem::swap(&mut self.growing, &mut self.grown);
    }

    fn nearest_untangled<F>(&self, errand: &Errand<F>) -> Option<(Path, Standing)> {
        let untangled = self.growing.iter().filter(|(path, it)| it.untangled_on <= path.moves());
        untangled
            .min_by_key(|(path, _)| crow_flight(self.paths.end(path)[0], errand.beacon))
            .copied()
    }
}

impl Standing {
    /// The standing of `path` once it takes `exit`, unless it would tangle with itself.
    #[inline]
    fn after<F>(
        mut self,
        exit: Exit,
        path: &Path,
        paths: &mut Paths,
        errand: &Errand<F>,
    ) -> Option<Self> {
        let Errand { streets, trail, .. } = errand;
        let Some(post) = exit.post else {
            self.clutter += ALONG_THE_RIM;
            return Some(self);
        };
        if let Some(cell) = paths.last_touch(path, post, trail.length() as u32) {
            return (cell == exit.oncoming).then_some(self);
        }
        let wait = trail.wait_to_touch(post);
        if wait <= path.moves() || !trail.retraces(exit, streets) {
            self.clutter += NEW_POST;
            self.untangled_on = self.untangled_on.max(wait + 1);
        }
        Some(self)
    }
}
