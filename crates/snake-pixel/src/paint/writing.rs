//! Single lines of type. Sizes are in unscaled pixels, and widths in the picture's own.

use glam::Vec2;
use snake_core::game::Seat;
use snake_core::view::Rgb;

use super::Painting;
use crate::raster::{Align, Paint, Rect};

/// Shares of its usual size at which a line is tried before it is cut short.
const SHRINKING: [f32; 4] = [1.0, 0.92, 0.84, 0.76];
/// No line shrinks to less.
const LEAST_TYPE: f32 = 9.0;

/// How high most letters are, in ems.
const BODY: f32 = 0.8;

/// The sizes to try, from `size` down.
fn shrinking(size: f32) -> [f32; 4] {
    SHRINKING.map(|share| (size * share).max(LEAST_TYPE.min(size)))
}

/// Where a line goes, and how wide it may be.
#[derive(Debug, Clone, Copy)]
pub(super) struct Slot {
    at: Vec2,
    align: Align,
    room: f32,
}

impl Slot {
    pub(super) fn left(at: Vec2, room: f32) -> Self {
        Self { at, align: Align::Left, room }
    }

    pub(super) fn centre(at: Vec2, room: f32) -> Self {
        Self { at, align: Align::Centre, room }
    }

    pub(super) fn right(at: Vec2, room: f32) -> Self {
        Self { at, align: Align::Right, room }
    }
}

impl Painting<'_> {
    /// Returns its width.
    pub(super) fn write(
        &mut self,
        text: &str,
        at: Vec2,
        align: Align,
        size: f32,
        paint: impl Into<Paint>,
    ) -> f32 {
        let size = size * self.layout.scale;
        let width = self.font.set(self.scene, text, at, align, size, paint);
        if !text.is_empty() && self.layout.window.contains(at) {
            let middle = at + Vec2::X * width * (0.5 - align.share());
            self.words.add(text, Rect::centred(middle, Vec2::new(width, size * BODY)));
        }
        width
    }

    /// A little smaller if that makes it fit, and else cut short. Returns its width.
    pub(super) fn write_within(
        &mut self,
        text: &str,
        slot: Slot,
        size: f32,
        paint: impl Into<Paint>,
    ) -> f32 {
        let size = self.fitting_size(size, |it, size| it.measure(text, size) <= slot.room);
        let text = self.shortened(text, size, slot.room);
        self.write(&text, slot.at, slot.align, size, paint)
    }

    /// The largest size that `fits`, from `size` down, or else the least.
    pub(super) fn fitting_size(&mut self, size: f32, fits: impl Fn(&mut Self, f32) -> bool) -> f32 {
        let [larger @ .., least] = shrinking(size);
        larger.into_iter().find(|&size| fits(self, size)).unwrap_or(least)
    }

    /// The text in `most` rows or fewer. What is left over ends the last with an ellipsis.
    pub(super) fn rows_within(
        &mut self,
        text: &str,
        size: f32,
        room: f32,
        most: usize,
    ) -> Vec<String> {
        let mut rows = self.font.wrapped(text, size * self.layout.scale, room);
        if rows.len() > most {
            rows.truncate(most - 1);
            let rest = after(text, &rows);
            rows.push(self.shortened(rest, size, room));
        }
        rows
    }

    /// A seat's number, on a patch of `colour`. Its size is in the picture's own pixels.
    pub(super) fn seat_number(&mut self, seat: Seat, centre: Vec2, size: f32, colour: Rgb) {
        let number = (seat.index() + 1).to_string();
        self.font.set(self.scene, &number, centre, Align::Centre, size, colour.contrasting());
    }

    pub(super) fn measure(&mut self, text: &str, size: f32) -> f32 {
        self.font.width(text, size * self.layout.scale)
    }

    pub(super) fn shortened(&mut self, text: &str, size: f32, room: f32) -> String {
        self.font.shortened(text, size * self.layout.scale, room)
    }
}

/// What is left of a wrapped text after its first rows.
pub(super) fn after<'a>(text: &'a str, rows: &[String]) -> &'a str {
    let skip = |rest: &'a str, row: &String| rest.trim_start().strip_prefix(row.trim_start());
    rows.iter().try_fold(text, skip).unwrap_or_default().trim_start()
}
