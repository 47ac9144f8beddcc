//! How one snake differs from what it was.

use serde::{Deserialize, Serialize};

use super::MOST_SEGMENTS;
use super::parts::{Stretches, WireCause, WireDirection, WireFood, WireHue};
use crate::game::field::Field;
use crate::game::snake::LastMove;
use crate::game::{Cell, Crash, Direction, Hue, Seat, Segment, Size, Snake};

/// What one move did to a snake. The first three variants cover nearly every move in a few bytes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum SnakeChange {
    Stayed,
    Slid {
        heading: WireDirection,
        health: Option<u8>,
    },
    /// The snake grew without eating, as on every move of trails.
    Grew {
        heading: WireDirection,
    },
    Other(Box<SnakePatch>),
}

impl SnakeChange {
    /// `field` is the one that `old` lies on.
    pub(super) fn between(old: &Snake, new: &Snake, field: &Field, tick: u64) -> Self {
        let wanted = SnakePatch::between(old, new);
        let is_enough = |change: &Self| {
            let mut copy = old.clone();
            change.apply(&mut copy, field, tick).is_some()
                && SnakePatch::between(old, &copy) == wanted
        };
        let slid = Self::Slid { heading: new.heading.into(), health: new.health };
        [slid, Self::Stayed, Self::Grew { heading: new.heading.into() }]
            .into_iter()
            .find(is_enough)
            .unwrap_or_else(|| Self::Other(wanted.into()))
    }

    /// Changes the snake alone, and leaves the field as it is.
    pub(super) fn apply(&self, snake: &mut Snake, field: &Field, tick: u64) -> Option<()> {
        match *self {
            Self::Stayed => {
                (snake.last_move, snake.rest) = (LastMove::Stayed, snake.rest.saturating_sub(1))
            }
            Self::Slid { heading, health } => {
                lead(snake, heading.into(), field)?;
                snake.health = health;
                snake.last_move = LastMove::Slid { left: snake.body.pop_back()? };
            }
            Self::Grew { heading } => {
                lead(snake, heading.into(), field).filter(|()| snake.length() <= MOST_SEGMENTS)?;
                snake.note_trail();
            }
            Self::Other(ref patch) => patch.apply(snake, field, tick)?,
        }
        Some(())
    }
}

fn lead(snake: &mut Snake, heading: Direction, field: &Field) -> Option<()> {
    (snake.head, snake.heading) = (field.next(snake.head, heading)?, heading);
    snake.body.push_front(Segment { cell: snake.head, heading });
    Some(())
}

/// Any change at all. The new body is `front`, then the start of the old one, then `back`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SnakePatch {
    front: Stretches,
    segments_kept: usize,
    back: Stretches,
    hues_kept: usize,
    hues: Vec<WireHue>,
    start_length: usize,
    heading: WireDirection,
    score: u32,
    health: Option<u8>,
    meals: u32,
    rest: u32,
    trail: Stretches,
    meal: Option<WireFood>,
    crash: Option<(WireCause, u64)>,
    is_cleared: bool,
}

impl SnakePatch {
    /// A patch that describes the whole snake, and so needs nothing of an old one.
    pub(super) fn whole(snake: &Snake) -> Self {
        Self::keeping(snake, 0, 0, 0)
    }

    fn between(old: &Snake, new: &Snake) -> Self {
        let front = usize::from(new.moved());
        let segments = old.body().zip(new.body().skip(front)).take_while(|(old, new)| old == new);
        let hues = old.hues.iter().zip(&new.hues).take_while(|(old, new)| old == new);
        Self::keeping(new, front, segments.count(), hues.count())
    }

    fn keeping(snake: &Snake, front: usize, segments_kept: usize, hues_kept: usize) -> Self {
        Self {
            front: Stretches::of(snake.body().take(front)),
            segments_kept,
            back: Stretches::of(snake.body().skip(front + segments_kept)),
            hues_kept,
            hues: snake.hues[hues_kept..].iter().map(|&hue| hue.into()).collect(),
            start_length: snake.start_length,
            heading: snake.heading.into(),
            score: snake.score,
            health: snake.health,
            meals: snake.meals,
            rest: snake.rest,
            trail: Stretches::of(snake.last_move.left().into_iter()),
            meal: snake.meal().map(WireFood::from),
            crash: snake.crash.map(|crash| (crash.cause.into(), crash.tick)),
            is_cleared: snake.cleared,
        }
    }

    /// The snake that a whole patch describes. It is not yet laid on the field.
    pub(super) fn snake(&self, seat: Seat, field: &Field, tick: u64) -> Option<Snake> {
        let stub = Segment { cell: Cell::new(0, 0), heading: Direction::Up };
        let mut elsewhere = Field::new(Size::clamped(0, 0), false);
        let mut snake = Snake::new(seat, vec![stub], stub.heading, &mut elsewhere);
        self.apply(&mut snake, field, tick).map(|()| snake)
    }

    fn apply(&self, snake: &mut Snake, field: &Field, tick: u64) -> Option<()> {
        let size = field.size();
        let kept = snake.body().take(self.segments_kept);
        let front = self.front.within(size)?.into_iter();
        snake.body = front.chain(kept).chain(self.back.within(size)?).collect();
        snake.head = snake.body.front()?.cell;
        snake.hues.truncate(self.hues_kept);
        snake.hues.extend(self.hues.iter().map(|&hue| Hue::from(hue)));
        snake.last_move = match (self.meal, self.trail.within(size)?.pop()) {
            (Some(meal), left) => LastMove::Ate { food: meal.checked(size, tick)?, left },
            (None, Some(left)) => LastMove::Slid { left },
            (None, None) => LastMove::Stayed,
        };
        snake.start_length = self.start_length;
        snake.heading = self.heading.into();
        snake.score = self.score;
        snake.health = self.health;
        (snake.meals, snake.rest) = (self.meals, self.rest);
        snake.crash = self.crash.map(|(cause, tick)| Crash { cause: cause.into(), tick });
        snake.cleared = self.is_cleared;
        is_sound(snake, field, tick).then_some(())
    }
}

/// Whether a received snake is consistent enough for the rules and the renderers.
fn is_sound(snake: &Snake, field: &Field, tick: u64) -> bool {
    // What lies on the cells is judged later, since skin may crumble on this very move.
    let is_joined = |(front, back): (Segment, Segment)| {
        let leads_on = |way| field.ahead(back.cell, way) == Some(front.cell);
        front.cell == back.cell || Direction::ALL.into_iter().any(leads_on)
    };
    snake.length() <= MOST_SEGMENTS
        && snake.health.is_none_or(|health| health <= Snake::FULL_HEALTH)
        && snake.hues.len() < snake.length()
        && snake.meals < u32::MAX
        && snake.crash.map_or(!snake.cleared, |crash| crash.tick <= tick)
        && (snake.cleared || snake.body().zip(snake.body().skip(1)).all(is_joined))
}
