//! Getting a snake onto a ring, and onto a new one when it must leave that.

use super::cover::{Cover, Step};
use super::explorer::{Explorer, Quest, Route, View};
use super::foray::foray;
use super::layout::Layout;
use super::rider::{Manner, Rider};
use super::ring::Ring;
use crate::game::{Board, Cell, Direction, Size, Snake};
use crate::pilot::bound::Census;
use crate::pilot::ground::Ground;
use crate::pilot::hunger::PATIENCE;
use crate::pilot::terrain::is_large;

/// Cells that the layout may visit in one move, which takes a few milliseconds.
const WORK_A_MOVE: usize = 300_000;
/// The same for a loop round the body, which the rider goes on to lengthen.
const WORK_ROUND_BODY: usize = 40_000;
/// Once a board has had this many moves to prepare, only a large one goes on.
const PREPARING_MOVES: usize = 3;

#[derive(Debug)]
enum Phase {
    /// The ground has been mapped on this move.
    Mapping,
    Mapped,
    /// With the moves that it has taken.
    Preparing(Box<Layout>, usize),
    /// The head is to follow the loop until the body lies on it. With the loop's ceiling.
    Boarding(Box<Cover>, usize),
    Riding(Box<Rider>),
    /// On the way to food that no ring would pass.
    Foraging(Route),
    /// In need of a ring, and meanwhile on this way of escape, if it is not empty.
    Adrift(Route),
}

/// Steers one lone snake through one game.
#[derive(Debug)]
pub(in crate::pilot) struct Navigator {
    phase: Phase,
    manner: Manner,
    size: Size,
    /// As it was when it was last needed. A ring keeps its own.
    ground: Ground,
    /// The loop that was prepared for a large board, and its ceiling.
    blueprint: Option<(Box<Cover>, usize)>,
    explorer: Explorer,
    /// The tick on which the snake was last seen, and the move that it was given.
    last: Option<(u64, Step)>,
}

impl Navigator {
    pub(in crate::pilot) fn new(board: &Board, manner: Manner) -> Self {
        Self {
            phase: Phase::Mapping,
            manner,
            size: board.size(),
            ground: Ground::of(board),
            blueprint: None,
            explorer: Explorer::new(),
            last: None,
        }
    }

    /// False for a board that cannot be of the game that it was made for.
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
        let phase = match std::mem::replace(&mut self.phase, Phase::adrift()) {
            phase @ (Phase::Mapping
            | Phase::Mapped
            | Phase::Preparing(..)
            | Phase::Boarding(..)) => phase,
            _ if !was_obeyed => Phase::adrift(),
            Phase::Riding(mut rider) => match rider.catch_up(board, snake) {
                true => Phase::Riding(rider),
                false => Phase::adrift(),
            },
            Phase::Foraging(route) if hunger == 0 || route.is_empty() => Phase::Adrift(route),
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
            (Phase::Riding(rider), Some((_, step))) => rider.plan(step),
            (Phase::Foraging(route) | Phase::Adrift(route), _) => {
                route.iter().map(|step| self.ground.cell(step.to)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn next_step(&mut self, board: &Board, snake: &Snake, hunger: usize) -> Option<Step> {
        match &mut self.phase {
            Phase::Mapping | Phase::Mapped | Phase::Preparing(..) => None,
            Phase::Boarding(cover, _) => cover.way_aboard(board, snake),
            Phase::Riding(rider) => {
                let step = rider.steer(board, snake, hunger);
                let view = View { ground: rider.ground(), board, snake };
                let Some(mut route) = foray(rider, &mut self.explorer, view, hunger) else {
                    return Some(step);
                };
                let step = route.pop_front();
                self.phase = Phase::Foraging(route);
                step
            }
            Phase::Foraging(route) => route.pop_front(),
            Phase::Adrift(route) => {
                let view = View { ground: &self.ground, board, snake };
                if route.is_empty() || !self.explorer.is_clear(route, view) {
                    *route = self.explorer.find(Quest::Escape, view).unwrap_or_default();
                }
                route.pop_front()
            }
        }
    }

    /// Goes as far towards riding as it can on this move, which on a large board is one stage.
    fn advance(&mut self, phase: Phase, board: &Board, snake: &Snake) -> Phase {
        let is_large = is_large(board);
        let next = match phase {
            Phase::Mapping => Phase::Mapped,
            Phase::Mapped => Phase::Preparing(layout(board, &self.ground), 0),
            Phase::Preparing(mut layout, moves) => {
                let is_due = !is_large && moves + 1 >= PREPARING_MOVES;
                if !layout.advance(WORK_A_MOVE) && !is_due {
                    return Phase::Preparing(layout, moves + 1);
                }
                let (ceiling, cover) = (layout.ceiling(), Box::new(layout.into_cover()));
                self.blueprint = is_large.then(|| (cover.clone(), ceiling));
                Phase::Boarding(cover, ceiling)
            }
            Phase::Boarding(cover, ceiling) => match Ring::holding(*cover, snake) {
                Ok(ring) => return self.mount(ring, ceiling, board),
                Err(cover) if is_large || cover.way_aboard(board, snake).is_some() => {
                    return Phase::Boarding(cover, ceiling);
                }
                Err(_) => Phase::adrift(),
            },
            Phase::Adrift(route) => match &self.blueprint {
                None => return self.ring_round(board, snake).unwrap_or(Phase::Adrift(route)),
                Some((cover, ceiling)) if route.is_empty() => {
                    Phase::Boarding(cover.clone(), *ceiling)
                }
                Some(_) => Phase::Adrift(route),
            },
            Phase::Riding(_) | Phase::Foraging(_) => return phase,
        };
        if is_large { next } else { self.advance(next, board, snake) }
    }

    /// Riding on a new ring, if the head has a way to the tail.
    fn ring_round(&mut self, board: &Board, snake: &Snake) -> Option<Phase> {
        if self.ground.spots().len() != board.ground() {
            self.ground = Ground::of(board);
        }
        let shortest = Ring::shortest(&self.ground, snake)?;
        let mut layout = layout(board, &self.ground).around(snake, board.tick())?;
        layout.advance(WORK_ROUND_BODY);
        let ceiling = layout.ceiling();
        let ring = Ring::holding(layout.into_cover(), snake).unwrap_or(shortest);
        Some(self.mount(ring, ceiling, board))
    }

    fn mount(&self, ring: Ring, ceiling: usize, board: &Board) -> Phase {
        let mut rider = Box::new(Rider::new(ring, ceiling, self.manner, board.tick()));
        if rider.avoid_new_walls(board) { Phase::Riding(rider) } else { Phase::adrift() }
    }
}

impl Phase {
    fn adrift() -> Self {
        Self::Adrift(Route::new())
    }
}

fn layout(board: &Board, ground: &Ground) -> Box<Layout> {
    Box::new(match is_large(board) {
        true => Layout::uncounted(ground.clone()),
        false => Layout::new(ground.clone(), &Census::of(board, ground)),
    })
}
