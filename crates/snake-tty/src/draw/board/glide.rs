//! Parts of a cell, for a head that is entering it and a tail that is leaving.

use snake_core::game::{Cell, Direction, Snake};
use snake_core::view::Rgb;

use crate::draw::Pen;
use crate::draw::layout::Viewport;

/// The least seconds for which a step is shown, since each costs a frame. So faster snakes glide in
/// fewer steps.
const BRIEFEST: f32 = 0.03;

/// A share of a cell, from 0 to 4.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Quarters(u16);

impl Quarters {
    pub(super) const ALL: Self = Self(4);

    /// How much of its last move a snake is seen to have made. The first step is taken at once,
    /// so that a turn shows without delay.
    pub(super) fn moved(pen: &mut Pen<'_>, snake: &Snake) -> Self {
        let glides =
            pen.look.is_animated && pen.look.is_rich() && snake.moved() && snake.is_alive();
        let (pace, progress) = (pen.frame.pace(), pen.frame.progress());
        let steps = [4, 2].into_iter().find(|&steps| glides && pace >= BRIEFEST * f32::from(steps));
        let partway = steps.and_then(|steps| {
            let step = pen.timer.step(progress * pace, pace / f32::from(steps), steps - 1)?;
            Some(Self((step + 1) * 4 / steps))
        });
        partway.unwrap_or(Self::ALL)
    }

    pub(super) fn rest(self) -> Self {
        Self(4 - self.0)
    }

    pub(super) fn whole_columns(self) -> usize {
        usize::from(self.0 / 2)
    }
}

/// Paints the share of a cell that lies along one of its sides.
pub(super) fn cover(
    pen: &mut Pen<'_>,
    viewport: Viewport,
    cell: Cell,
    side: Direction,
    share: Quarters,
    colour: Rgb,
) {
    const LOWER: [char; 5] = [' ', '▂', '▄', '▆', '█'];
    let (area, field) = (viewport.area_of(cell), pen.palette.field(cell));
    let (on_field, on_colour) = (pen.look.style(colour, field), pen.look.style(field, colour));
    for (column, from_left) in area.columns().zip([0, 2]) {
        let (half, before) =
            if side == Direction::Left { ('▌', from_left) } else { ('▐', 2 - from_left) };
        let (letter, style) = match side {
            _ if share.0 == 0 => return,
            Direction::Down if share != Quarters::ALL => (LOWER[usize::from(share.0)], on_field),
            Direction::Up | Direction::Down => (LOWER[usize::from(share.rest().0)], on_colour),
            Direction::Left | Direction::Right => match share.0.saturating_sub(before) {
                0 => continue,
                1 => (half, on_field),
                _ => (' ', on_colour),
            },
        };
        pen.canvas.put(column, area.top, letter, style);
    }
}
