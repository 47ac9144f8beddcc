//! The board, in layers from the ground up.

mod editor;
mod effects;
mod features;
mod glide;
mod ground;
mod half_blocks;
mod skin;
mod snakes;
pub(super) mod tags;
mod things;
pub(super) mod tiny;

use snake_core::game::{Board, Cause, Snake};
use snake_core::view::Frame;

use super::Pen;
use super::layout::{Scale, Viewport};
use crate::area::Area;

pub(super) fn draw(pen: &mut Pen<'_>, viewport: Viewport) {
    ground::border(pen, viewport);
    if viewport.scale == Scale::HalfBlock {
        half_blocks::draw(pen, viewport);
    } else {
        ground::field(pen, viewport);
        features::draw(pen, viewport);
        things::ghost(pen, viewport);
        snakes::trails(pen, viewport);
        things::draw(pen, viewport);
        snakes::draw(pen, viewport);
        features::draw_above(pen, viewport);
    }
    editor::draw(pen, viewport);
    effects::draw(pen, viewport);
    tags::draw(pen, viewport);
    pen.targets.board = Some(viewport);
}

/// What a player must be able to see: the heads, the places of crashes and the editor's cursor.
pub(super) fn vital_areas(frame: &Frame<'_>, viewport: Viewport) -> Vec<Area> {
    let heads = frame.snakes_on_board().map(Snake::head).chain(frame.cursor);
    let crashes =
        frame.snakes_on_board().filter_map(|snake| crash_site(frame.board, snake, viewport));
    heads.map(|cell| viewport.area_of(cell)).chain(crashes).collect()
}

/// What a snake ran into, which may be the border.
fn crash_site(board: &Board, snake: &Snake, viewport: Viewport) -> Option<Area> {
    snake.crash().filter(|crash| crash.cause != Cause::Starved)?;
    let (head, (dx, dy)) = (snake.head(), snake.heading().offset());
    Some(match board.next(head, snake.heading()) {
        Some(cell) => viewport.area_of(cell),
        None => {
            viewport.area_at(i32::from(head.x) + i32::from(dx), i32::from(head.y) + i32::from(dy))
        }
    })
}
