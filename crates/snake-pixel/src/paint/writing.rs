//! Single lines of type. Sizes are in unscaled pixels, and widths in the picture's own.

use glam::Vec2;
use snake_core::game::Seat;
use snake_core::view::Rgb;

use super::Painting;
use crate::raster::{Align, Paint};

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
        if !text.is_empty() && self.layout.window.contains(at) {
            self.words.extend([text, "\n"]);
        }
        self.font.set(self.scene, text, at, align, size * self.layout.scale, paint)
    }

    /// A little smaller if that makes it fit, and else cut short. Returns its width.
    pub(super) fn write_within(
        &mut self,
        text: &str,
        slot: Slot,
        size: f32,
        paint: impl Into<Paint>,
    ) -> f32 {
        let mut sizes = [1.0, 0.92, 0.84].map(|share| size * share).into_iter();
        let size = sizes.find(|&size| self.measure(text, size) <= slot.room).unwrap_or(size * 0.84);
        let text = self.shortened(text, size, slot.room);
        self.write(&text, slot.at, slot.align, size, paint)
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
