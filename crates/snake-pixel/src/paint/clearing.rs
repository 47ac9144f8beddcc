//! Finding a place that hides nothing that the player is looking at.

use snake_core::game::Snake;
use snake_core::view::Frame;

use super::layout::PictureLayout;
use crate::raster::Rect;

/// A head, with the cell that it is about to enter or has crashed into.
pub(super) fn head_room(snake: &Snake, layout: &PictureLayout) -> Rect {
    let head = layout.square(snake.head());
    // On tiny cells a head is marked by a ring.
    let spare = (layout.cell * 0.15).max(10.0 - layout.cell / 2.0);
    head.with(head.moved(layout.vector(snake.heading()) * layout.cell)).grown(spare)
}

pub(super) fn heads(frame: &Frame<'_>, layout: &PictureLayout) -> Vec<Rect> {
    frame.snakes_on_board().map(|snake| head_room(snake, layout)).collect()
}

/// The area of the obstacles that a place covers.
pub(super) fn hidden_by(place: Rect, obstacles: &[Rect]) -> f32 {
    obstacles.iter().map(|&obstacle| place.overlap(obstacle)).sum()
}

/// The first of the places that hide least.
pub(super) fn clearest(
    first: Rect,
    others: impl Iterator<Item = Rect>,
    obstacles: &[Rect],
) -> Rect {
    others.fold(first, |best, place| {
        if hidden_by(place, obstacles) < hidden_by(best, obstacles) { place } else { best }
    })
}
