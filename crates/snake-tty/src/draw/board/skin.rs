//! The colour of each segment of a snake: alive, swallowing, dying or winning.

use snake_core::game::{Outcome, Snake};
use snake_core::view::{Meal, Rgb, Theme};

use crate::draw::Pen;
use crate::draw::palette::Palette;

/// Segments along which a swallowed fruit shows.
const SWALLOW_SEGMENTS: u64 = 4;
/// Seconds for each step of dying and of winning.
const STEP: f32 = 0.08;
/// Steps in which death runs from the head to the tail, and in which a winner's colours run.
const DYING: u16 = 8;
const WINNING: u16 = 26;

#[derive(Clone, Copy)]
enum Condition {
    Alive,
    /// The segments before `faded` have faded, and those from there to `flashing` flash.
    Dead {
        faded: usize,
        flashing: usize,
    },
    /// It wears every colour, moved along by so many segments.
    Winning(usize),
}

pub(super) struct SnakePaint<'a> {
    snake: &'a Snake,
    theme: &'a Theme,
    palette: Palette<'a>,
    condition: Condition,
    /// The first of the segments that the next fruit will shed.
    shed_from: usize,
    /// The segments that hold a fruit.
    lumps: Vec<usize>,
    /// The last colour of the theme that was asked for, and what was made of it.
    known: Option<(Rgb, Rgb)>,
}

impl<'a> SnakePaint<'a> {
    pub(super) fn of<'p: 'a>(pen: &mut Pen<'p>, snake: &'a Snake) -> Self {
        let (frame, tick) = (pen.frame, pen.frame.board.tick());
        let is_animated = pen.look.is_animated && pen.look.is_rich();
        let mut step =
            |since, steps| is_animated.then(|| pen.timer.step(frame.age(since), STEP, steps))?;
        let condition = if let Some(crash) = snake.crash() {
            let reached = |step: u16| (snake.length() * usize::from(step)).div_ceil(DYING.into());
            let step = step(crash.tick, DYING).unwrap_or(DYING);
            Condition::Dead { faded: reached(step), flashing: reached(step + 2) }
        } else if frame.outcome == Some(Outcome::Won(snake.seat()))
            && frame.board.snakes().len() == 1
        {
            Condition::Winning(step(tick, WINNING).map_or(0, |step| usize::from(WINNING - step)))
        } else {
            Condition::Alive
        };
        let is_swallowed = |meal: &&Meal| is_animated && meal.seat == snake.seat();
        let depths =
            frame.meals.iter().filter(is_swallowed).filter_map(|it| tick.checked_sub(it.tick));
        let lumps = depths
            .filter(|depth| (1..=SWALLOW_SEGMENTS).contains(depth))
            .map(|it| it as usize)
            .collect();
        let shed_from = snake.length() - frame.board.will_shed(snake);
        Self {
            snake,
            shed_from,
            theme: pen.theme,
            palette: pen.palette,
            condition,
            lumps,
            known: None,
        }
    }

    /// The head is 0.
    pub(super) fn segment(&mut self, index: usize) -> Rgb {
        let own = self.theme.segment(self.snake, index);
        let wanted = match self.condition {
            Condition::Dead { faded, .. } if index < faded => self.palette.dead(own),
            Condition::Dead { flashing, .. } if index < flashing => own.mix(Rgb::WHITE, 0.75),
            Condition::Winning(moved) if index > 0 => {
                Rgb::CONFETTI[(index + moved) / 3 % Rgb::CONFETTI.len()]
            }
            Condition::Alive if index >= self.shed_from => own.mix(self.theme.shed_skin(), 0.6),
            Condition::Alive if self.lumps.contains(&index) => own.mix(Rgb::WHITE, 0.3),
            _ => own,
        };
        let known = self.known.filter(|known| known.0 == wanted);
        self.known.insert(known.unwrap_or_else(|| (wanted, self.palette.skin(wanted)))).1
    }
}
