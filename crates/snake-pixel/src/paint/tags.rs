//! Names beside the heads.

use glam::Vec2;
use snake_core::game::Seat;

use super::{Painting, clearing};
use crate::raster::{Align, Rect};

const NAME: f32 = 13.0;
const HEIGHT: f32 = 20.0;

pub(super) struct Tag<'a> {
    seat: Seat,
    name: &'a str,
    pub(super) place: Rect,
}

impl<'a> Painting<'a> {
    /// Each tag is inside the border, and clear of heads, food, pieces and other tags where it can be.
    pub(super) fn placed_tags(&mut self) -> Vec<Tag<'a>> {
        let (frame, layout) = (self.frame, self.layout);
        let mut tags = Vec::new();
        if frame.tags.is_empty() {
            return tags;
        }
        let mut taken = clearing::heads(frame, &layout);
        taken.extend(frame.board.foods().iter().map(|food| layout.square(food.cell)));
        taken.extend(frame.board.features().map(|(cell, _)| layout.square(cell)));
        taken.extend(frame.board.portals().iter().flatten().map(|&end| layout.square(end)));
        for (seat, name) in &frame.tags {
            let Some(snake) = frame.snakes_on_board().find(|it| it.seat() == *seat) else {
                continue;
            };
            let size =
                Vec2::new(self.measure(name, NAME), 0.0) + Vec2::new(16.0, HEIGHT) * layout.scale;
            let (room, head) = (clearing::head_room(snake, &layout), layout.centre(snake.head()));
            let inside = layout.field.grown(HEIGHT / 2.0 * layout.scale);
            let beside = |side: Vec2, slide: f32| {
                let reach =
                    (room.centre() - head).dot(side) + ((room.size() + size) / 2.0).dot(side.abs());
                let centre = head + side * (reach + 1.0) + side.perp() * size / 2.0 * slide;
                Rect::centred(centre, size).kept_in(inside).kept_in(layout.window)
            };
            let ahead = layout.vector(snake.heading());
            let sides = [Vec2::NEG_Y, Vec2::Y, -ahead, Vec2::NEG_X, Vec2::X];
            let places = [0.0, 0.8, -0.8]
                .into_iter()
                .flat_map(|slide| sides.map(|side| beside(side, slide)));
            let place = clearing::clearest(beside(Vec2::NEG_Y, 0.0), places, &taken);
            taken.push(place.grown(layout.scale));
            tags.push(Tag { seat: *seat, name, place });
        }
        tags
    }

    pub(super) fn tags(&mut self) {
        for Tag { seat, name, place } in self.placed_tags() {
            let colour = self.theme.body(seat);
            self.plate(place, HEIGHT / 2.0, colour);
            self.write(name, place.centre(), Align::Centre, NAME, colour.contrasting());
        }
    }
}
