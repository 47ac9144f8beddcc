//! Getting a snake onto a ring, and onto a new one when it must leave that.

use super::builder::LoopBuilder;
use super::cover::CycleCover;
use super::follower::RingFollower;
use super::leaving::route_off_ring;
use super::ring::Ring;
use super::routes::{Route, RouteGoal, RouteSearch, Situation};
use crate::game::{Board, Cell, Direction, Size, Snake};
use crate::pilot::PATIENCE;
use crate::pilot::bound::GroundCount;
use crate::pilot::cell_graph::{CellGraph, CellStep};
use crate::pilot::terrain::is_large;

/// Cells that the builder may visit in one move, which takes a few milliseconds.
const WORK_A_MOVE: usize = 300_000;
/// The same for a loop round the body, which the follower goes on to lengthen.
const WORK_ROUND_BODY: usize = 40_000;
/// Once a board has had this many moves to prepare, only a large one goes on.
const PREPARING_MOVES: usize = 3;

#[derive(Debug)]
enum RingPhase {
    /// The ground has been mapped on this move.
    Mapping,
    Mapped,
    /// A loop is being built. The number counts the moves that this has taken so far.
    Preparing(Box<LoopBuilder>, usize),
    /// The head follows the loop until the body lies on it. The number is the most cells that any
    /// loop can have.
    Joining(Box<CycleCover>, usize),
    Following(Box<RingFollower>),
    /// On the way to food that no ring would pass.
    Fetching(Route),
    /// The snake needs a ring. Meanwhile it follows this escape route, unless that is empty.
    OffRing(Route),
}

/// Steers one lone snake through one game.
#[derive(Debug)]
pub(in crate::pilot) struct RingPilot {
    phase: RingPhase,
    takes_shortcuts: bool,
    size: Size,
    /// The ground as it was last mapped. A ring keeps its own copy.
    ground: CellGraph,
    /// The loop that was prepared for a large board, and the most cells that any has.
    prepared: Option<(Box<CycleCover>, usize)>,
    routes: RouteSearch,
    /// The tick on which the snake was last seen, and the move that it was given.
    last: Option<(u64, CellStep)>,
}

impl RingPilot {
    pub(in crate::pilot) fn new(board: &Board, takes_shortcuts: bool) -> Self {
        Self {
            phase: RingPhase::Mapping,
            takes_shortcuts,
            size: board.size(),
            ground: CellGraph::of(board),
            prepared: None,
            routes: RouteSearch::default(),
            last: None,
        }
    }

    /// Whether this board could belong to the game that the pilot was made for.
    pub(in crate::pilot) fn is_for(&self, board: &Board) -> bool {
        board.size() == self.size && self.last.is_none_or(|(tick, _)| tick <= board.tick())
    }

    /// The next move, unless another pilot must make it. `hunger` counts the moves since a meal.
    pub(in crate::pilot) fn steer(
        &mut self,
        board: &Board,
        snake: &Snake,
        hunger: usize,
    ) -> Option<Direction> {
        let was_obeyed = self.last.take().is_some_and(|(tick, step)| {
            board.tick() == tick + 1 && self.ground.cell(step.to) == snake.head()
        });
        if hunger > PATIENCE * board.ground() {
            return None;
        }
        let phase = match std::mem::replace(&mut self.phase, RingPhase::off_ring()) {
            phase @ (RingPhase::Mapping
            | RingPhase::Mapped
            | RingPhase::Preparing(..)
            | RingPhase::Joining(..)) => phase,
            _ if !was_obeyed => RingPhase::off_ring(),
            RingPhase::Following(mut follower) => match follower.catch_up(board, snake) {
                true => RingPhase::Following(follower),
                false => RingPhase::off_ring(),
            },
            RingPhase::Fetching(route) if hunger == 0 || route.is_empty() => {
                RingPhase::OffRing(route)
            }
            phase => phase,
        };
        self.phase = self.advance(phase, board, snake);
        // At the start a snake may face another way than its neck, and it cannot turn right round.
        let step = self.next_step(board, snake, hunger)?;
        self.last = (step.way != snake.heading().opposite()).then_some((board.tick(), step));
        self.last.map(|_| step.way)
    }

    pub(in crate::pilot) fn plan(&self) -> Vec<Cell> {
        match (&self.phase, self.last) {
            (RingPhase::Following(follower), Some((_, step))) => follower.plan(step),
            (RingPhase::Fetching(route) | RingPhase::OffRing(route), _) => {
                route.iter().map(|step| self.ground.cell(step.to)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn next_step(&mut self, board: &Board, snake: &Snake, hunger: usize) -> Option<CellStep> {
        match &mut self.phase {
            RingPhase::Mapping | RingPhase::Mapped | RingPhase::Preparing(..) => None,
            RingPhase::Joining(cover, _) => cover.way_to_join(board, snake),
            RingPhase::Following(follower) => {
                let step = follower.steer(board, snake, hunger);
                let situation = Situation { ground: follower.ground(), board, snake };
                let Some(mut route) = route_off_ring(follower, &mut self.routes, situation, hunger)
                else {
                    return Some(step);
                };
                let step = route.pop_front();
                self.phase = RingPhase::Fetching(route);
                step
            }
            RingPhase::Fetching(route) => route.pop_front(),
            RingPhase::OffRing(route) => {
                let situation = Situation { ground: &self.ground, board, snake };
                if route.is_empty() || !self.routes.is_clear(route, situation) {
                    *route = self.routes.find(RouteGoal::Escape, situation).unwrap_or_default();
                }
                route.pop_front()
            }
        }
    }

    /// Goes through as many phases towards following a ring as this move allows. On a large
    /// board that is one.
    fn advance(&mut self, phase: RingPhase, board: &Board, snake: &Snake) -> RingPhase {
        let is_large = is_large(board);
        let next = match phase {
            RingPhase::Mapping => RingPhase::Mapped,
            RingPhase::Mapped => RingPhase::Preparing(builder(board, &self.ground), 0),
            RingPhase::Preparing(mut builder, moves) => {
                let is_due = !is_large && moves + 1 >= PREPARING_MOVES;
                if !builder.advance(WORK_A_MOVE) && !is_due {
                    return RingPhase::Preparing(builder, moves + 1);
                }
                let (most_cells, cover) = (builder.most_cells(), Box::new(builder.into_cover()));
                self.prepared = is_large.then(|| (cover.clone(), most_cells));
                RingPhase::Joining(cover, most_cells)
            }
            RingPhase::Joining(cover, most_cells) => match Ring::holding(*cover, snake) {
                Ok(ring) => return self.follow(ring, most_cells, board),
                Err(cover) if is_large || cover.way_to_join(board, snake).is_some() => {
                    return RingPhase::Joining(cover, most_cells);
                }
                Err(_) => RingPhase::off_ring(),
            },
            RingPhase::OffRing(route) => match &self.prepared {
                None => return self.ring_round(board, snake).unwrap_or(RingPhase::OffRing(route)),
                Some((cover, most_cells)) if route.is_empty() => {
                    RingPhase::Joining(cover.clone(), *most_cells)
                }
                Some(_) => RingPhase::OffRing(route),
            },
            RingPhase::Following(_) | RingPhase::Fetching(_) => return phase,
        };
        if is_large { next } else { self.advance(next, board, snake) }
    }

    /// The phase of following a new ring laid round the body, if the head has a way to the tail.
    fn ring_round(&mut self, board: &Board, snake: &Snake) -> Option<RingPhase> {
        if self.ground.cells().len() != board.ground() {
            self.ground = CellGraph::of(board);
        }
        let shortest = Ring::shortest(&self.ground, snake)?;
        let mut builder = builder(board, &self.ground).around(snake, board.tick())?;
        builder.advance(WORK_ROUND_BODY);
        let most_cells = builder.most_cells();
        let ring = Ring::holding(builder.into_cover(), snake).unwrap_or(shortest);
        Some(self.follow(ring, most_cells, board))
    }

    fn follow(&self, ring: Ring, most_cells: usize, board: &Board) -> RingPhase {
        let mut follower =
            Box::new(RingFollower::new(ring, most_cells, self.takes_shortcuts, board.tick()));
        if follower.avoid_new_walls(board) {
            RingPhase::Following(follower)
        } else {
            RingPhase::off_ring()
        }
    }
}

impl RingPhase {
    fn off_ring() -> Self {
        Self::OffRing(Route::new())
    }
}

fn builder(board: &Board, ground: &CellGraph) -> Box<LoopBuilder> {
    Box::new(match is_large(board) {
        true => LoopBuilder::uncounted(ground.clone()),
        false => LoopBuilder::new(ground.clone(), &GroundCount::of(board, ground)),
    })
}
