//! The invariant that keeps the autopilot alive.
//!
//! A body is *untangled* if it obeys the streets, and comes back to a vertex only by the trade that
//! it last left it by. Then the blocks that it touches form a tree, and so do the junctions. The
//! two trees never cross, so the first can be grown until it spans every block, and the outline
//! of a spanning tree is a tour of the board that contains the body. Following that tour keeps
//! the body untangled, whether or not it grows.

use super::streets::{Exit, Streets, Vertex};
use crate::game::{Cell, Snake};

/// A count of moves that starts at 1, so that 0 can stand for never.
type MoveNumber = u64;

/// When the head was where. The body is its last `length` cells, so the tail needs no upkeep.
///
/// Each wait that it reports is a number of moves: the tail has left the cell in question after
/// that many, if none of them is a meal.
#[derive(Debug, Clone)]
pub(super) struct Body {
    /// By cell, when the head last entered it.
    entered: Vec<MoveNumber>,
    /// By vertex, when the head last touched it.
    touched: Vec<MoveNumber>,
    /// The body is tangled until the tail has left the cell that was entered at this time.
    tangled: MoveNumber,
    now: MoveNumber,
    head: Cell,
    length: usize,
}

impl Body {
    pub(super) fn of(snake: &Snake, streets: &Streets) -> Self {
        let mut body = Self {
            entered: vec![0; streets.size().area()],
            touched: vec![0; streets.vertices()],
            tangled: 0,
            now: 0,
            head: snake.tail(),
            length: snake.length(),
        };
        body.stamp(streets.on_street(snake.tail()), streets);
        for segment in snake.body().rev().skip(1) {
            body.advance(streets.on_street(segment.cell), streets);
        }
        body
    }

    #[inline]
    pub(super) fn head(&self) -> Cell {
        self.head
    }

    #[inline]
    pub(super) fn length(&self) -> usize {
        self.length
    }

    /// Cells on the streets that the body does not cover.
    pub(super) fn room(&self, streets: &Streets) -> usize {
        streets.cells().saturating_sub(self.length)
    }

    /// Moves the head anywhere, and notes any tangle that this makes.
    pub(super) fn advance(&mut self, to: Cell, streets: &Streets) {
        let tangle = match streets.exits(self.head).find(|exit| exit.to == to) {
            Some(exit) => self.clash(exit, streets),
            None => self.now,
        };
        self.tangled = self.tangled.max(tangle).max(self.entered[streets.size().index(to)]);
        self.stamp(to, streets);
    }

    /// Changes the length. It can grow by one, the cell that the tail just left.
    pub(super) fn set_length(&mut self, length: usize) {
        debug_assert!(length <= self.length + 1);
        self.length = length;
    }

    /// Moves the head by an exit from [`safe_exits`](Self::safe_exits), and leaves the tail.
    #[inline]
    pub(super) fn grow(&mut self, exit: Exit, streets: &Streets) {
        self.stamp(exit.to, streets);
        self.length += 1;
    }

    /// The moves that keep an untangled body so even if it grows. While it has
    /// [`room`](Self::room) there is one, and none enters the tail's cell.
    #[inline]
    pub(super) fn safe_exits(&self, streets: &Streets) -> impl Iterator<Item = Exit> {
        streets.exits(self.head).filter(|&exit| self.wait_to_take(exit, streets) == 0)
    }

    /// The moves until the body is untangled.
    pub(super) fn wait_to_untangle(&self) -> u32 {
        self.wait_for(self.tangled)
    }

    /// The moves until a cell is empty.
    #[inline]
    pub(super) fn wait_to_enter(&self, cell: Cell, streets: &Streets) -> u32 {
        self.wait_for(self.entered[streets.size().index(cell)])
    }

    /// The moves until no segment touches a vertex.
    #[inline]
    pub(super) fn wait_to_touch(&self, vertex: Vertex) -> u32 {
        self.wait_for(self.touched[vertex.index()])
    }

    /// The moves until an exit neither runs into this body nor tangles with it.
    #[inline]
    pub(super) fn wait_to_take(&self, exit: Exit, streets: &Streets) -> u32 {
        self.wait_to_enter(exit.to, streets).max(self.wait_for(self.clash(exit, streets)))
    }

    /// Whether an exit comes back to a vertex by the trade that the head last left it by.
    #[inline]
    pub(super) fn retraces(&self, exit: Exit, streets: &Streets) -> bool {
        exit.vertex.is_some_and(|vertex| {
            self.touched[vertex.index()] == self.entered[streets.size().index(exit.oncoming)]
        })
    }

    /// When the head entered the cell that an exit would tangle with.
    #[inline]
    fn clash(&self, exit: Exit, streets: &Streets) -> MoveNumber {
        match exit.vertex {
            Some(vertex) if !self.retraces(exit, streets) => self.touched[vertex.index()],
            _ => 0,
        }
    }

    #[inline]
    fn wait_for(&self, entered: MoveNumber) -> u32 {
        entered.saturating_sub(self.now.saturating_sub(self.length as MoveNumber)) as u32
    }

    #[inline]
    fn stamp(&mut self, cell: Cell, streets: &Streets) {
        self.now += 1;
        self.head = cell;
        self.entered[streets.size().index(cell)] = self.now;
        for vertex in streets.vertices_at(cell) {
            self.touched[vertex.index()] = self.now;
        }
    }
}
