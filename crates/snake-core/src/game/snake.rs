//! One snake: its body, its score and its fate.

use std::collections::VecDeque;

use super::field::Field;
use super::{Cell, Direction, Food, FoodKind, Hue, Tile};

/// Which snake is meant. The players come first, then the rivals.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Seat(u8);

impl Seat {
    /// The first player.
    pub const FIRST: Self = Self(0);
    /// The most snakes in a game.
    pub(crate) const MOST: usize = 7;

    #[inline]
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    /// Its place in [`Board::snakes`](super::Board::snakes).
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One cell of a body. With the heading, joints can be drawn across edges and portals too.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Segment {
    /// Where it lies.
    pub cell: Cell,
    /// The way the head was going when it entered that cell.
    pub heading: Direction,
}

/// What a snake ran into.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// A wall or the edge.
    Wall,
    /// Its own body.
    Itself,
    /// Another snake.
    Snake,
    /// Nothing: its health ran out.
    Starved,
}

/// The end of a snake. It stays where it was, facing what it hit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crash {
    /// What it hit.
    pub cause: Cause,
    /// When.
    pub tick: u64,
}

/// A snake, living or dead.
#[derive(Debug, Clone)]
pub struct Snake {
    pub(super) seat: Seat,
    /// Head first, and never empty.
    pub(super) body: VecDeque<Segment>,
    /// The first cell of `body`, which every move needs.
    pub(super) head: Cell,
    pub(super) heading: Direction,
    pub(super) start_length: usize,
    /// The colours of the grown segments, oldest first.
    pub(super) hues: Vec<Hue>,
    pub(super) score: u32,
    pub(super) health: Option<u8>,
    pub(super) last_move: LastMove,
    pub(super) crash: Option<Crash>,
    pub(super) cleared: bool,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum LastMove {
    Stayed,
    Slid { left: Segment },
    Ate { food: Food, left: Option<Segment> },
}

impl Snake {
    /// The [`health`](Self::health) of a snake that has just started or eaten.
    pub(crate) const FULL_HEALTH: u8 = 100;

    /// Lays a snake on the field. `body` is listed head first.
    pub(super) fn new(
        seat: Seat,
        body: Vec<Segment>,
        heading: Direction,
        field: &mut Field,
    ) -> Self {
        for segment in &body {
            field.put(segment.cell, Tile::Snake(seat));
        }
        Self {
            seat,
            head: body[0].cell,
            heading,
            start_length: body.len(),
            body: body.into(),
            hues: Vec::new(),
            score: 0,
            health: None,
            last_move: LastMove::Stayed,
            crash: None,
            cleared: false,
        }
    }

    /// Which snake this is.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Where its head is.
    #[inline]
    pub fn head(&self) -> Cell {
        self.head
    }

    /// Where its last segment is.
    #[inline]
    pub fn tail(&self) -> Cell {
        self.body[self.body.len() - 1].cell
    }

    /// The way it faces.
    #[inline]
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// How many segments it has, the head included.
    #[inline]
    pub fn length(&self) -> usize {
        self.body.len()
    }

    /// Its points.
    #[inline]
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Moves that it can go without food, under rules that count them.
    pub fn health(&self) -> Option<u8> {
        self.health
    }

    /// Its segments, head first.
    #[inline]
    pub fn body(&self) -> impl ExactSizeIterator<Item = Segment> + DoubleEndedIterator + Clone {
        self.body.iter().copied()
    }

    /// Its segments that can be seen, head first. Under [`Ruleset::Battlesnake`](super::Ruleset)
    /// more may be stacked under the last: at the start, and after a meal.
    pub fn visible_body(
        &self,
    ) -> impl ExactSizeIterator<Item = Segment> + DoubleEndedIterator + Clone {
        let tail = self.tail();
        let on_tail = self.body().rev().take_while(|segment| segment.cell == tail).count();
        self.body.range(..=self.length() - on_tail).copied()
    }

    /// The colour of the food that made segment `index`; `None` for those it started with.
    pub fn hue(&self, index: usize) -> Option<Hue> {
        self.hues.get(index.checked_sub(self.start_length)?).copied()
    }

    /// Whether it moved on the last tick.
    pub fn moved(&self) -> bool {
        !matches!(self.last_move, LastMove::Stayed)
    }

    /// The segment that its tail gave up on the last tick, if the tail slid on by one cell.
    pub fn trail(&self) -> Option<Segment> {
        let left = match self.last_move {
            LastMove::Slid { left } => Some(left),
            LastMove::Ate { left, .. } => left,
            LastMove::Stayed => None,
        };
        left.filter(|left| left.cell != self.tail())
    }

    /// What it ate on the last tick.
    #[inline]
    pub fn meal(&self) -> Option<Food> {
        match self.last_move {
            LastMove::Ate { food, .. } => Some(food),
            _ => None,
        }
    }

    /// How it died.
    pub fn crash(&self) -> Option<Crash> {
        self.crash
    }

    /// Whether it still plays.
    #[inline]
    pub fn is_alive(&self) -> bool {
        self.crash.is_none()
    }

    /// False once a dead snake has been cleared away so that the others can play on.
    pub fn is_on_board(&self) -> bool {
        !self.cleared
    }

    /// Sets memory aside, so that no later move allocates.
    pub(super) fn reserve(&mut self, length: usize) {
        self.body.reserve(length.saturating_sub(self.body.len()));
        self.hues.reserve(length);
    }

    #[inline]
    pub(super) fn face(&mut self, heading: Direction) {
        self.heading = heading;
    }

    pub(super) fn stay(&mut self) {
        self.last_move = LastMove::Stayed;
    }

    pub(super) fn set_health(&mut self, health: u8) {
        self.health = Some(health);
    }

    pub(super) fn die(&mut self, crash: Crash) {
        self.crash = Some(crash);
    }

    /// A whole move onto a free cell.
    #[inline]
    pub(super) fn slide(&mut self, cell: Cell, field: &mut Field) {
        if let Some(left) = self.body.pop_back() {
            self.lead(cell);
            field.shift(left.cell, cell, Tile::Snake(self.seat));
            self.last_move = LastMove::Slid { left };
        }
    }

    /// The first half of a move. All tails leave before any head arrives.
    #[inline]
    pub(super) fn lift_tail(&mut self, field: &mut Field) {
        if let Some(left) = self.body.pop_back() {
            field.lift(left.cell);
            self.last_move = LastMove::Slid { left };
        }
    }

    #[inline]
    pub(super) fn push_head(&mut self, cell: Cell, field: &mut Field) {
        self.lead(cell);
        field.put(cell, Tile::Snake(self.seat));
    }

    #[inline]
    fn lead(&mut self, cell: Cell) {
        self.head = cell;
        self.body.push_front(Segment { cell, heading: self.heading });
    }

    /// Accounts for the food that the head has just moved onto.
    pub(super) fn digest(&mut self, food: Food, field: &mut Field) {
        let points = food.kind.points();
        self.score = self.score.saturating_add_signed(points);
        if food.kind == FoodKind::Poison {
            for _ in points..0 {
                if self.hues.pop().is_some() {
                    self.lift_tail(field);
                }
            }
        } else {
            self.hues.push(food.hue);
        }
        self.last_move = LastMove::Ate { food, left: None };
    }

    /// Accounts for a meal as Battlesnake does, after a move on which the tail went on as usual.
    pub(super) fn double_tail(&mut self, food: Food, field: &mut Field) {
        self.score = self.score.saturating_add_signed(food.kind.points());
        self.hues.push(food.hue);
        self.body.push_back(self.body[self.body.len() - 1]);
        if self.is_on_board() {
            field.put(self.tail(), Tile::Snake(self.seat));
        }
        if let LastMove::Slid { left } = self.last_move {
            self.last_move = LastMove::Ate { food, left: Some(left) };
        }
    }

    pub(super) fn clear(&mut self, field: &mut Field) {
        self.body.iter().for_each(|segment| field.lift(segment.cell));
        self.cleared = true;
    }
}
