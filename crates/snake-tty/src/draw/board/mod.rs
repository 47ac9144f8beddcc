//! The board, in layers from the ground up.

mod editor;
mod glide;
mod ground;
mod half_blocks;
mod moments;
mod skin;
mod snakes;
pub(super) mod tags;
mod things;

use snake_core::game::{Board, Cause, Snake};
use snake_core::view::Frame;

use super::Pen;
use super::layout::{Scale, Stage};
use super::targets::Hit;
use crate::area::Area;

pub(super) fn draw(pen: &mut Pen<'_>, stage: Stage) {
    ground::border(pen, stage);
    if stage.scale == Scale::HalfBlock {
        half_blocks::draw(pen, stage);
    } else {
        ground::field(pen, stage);
        things::ghost(pen, stage);
        snakes::trails(pen, stage);
        things::draw(pen, stage);
        snakes::draw(pen, stage);
    }
    editor::draw(pen, stage);
    moments::draw(pen, stage);
    tags::draw(pen, stage);
    pen.targets.add(stage.inside, Hit::Board(stage));
}

/// What a player must be able to see: the heads, the places of crashes and the editor's cursor.
pub(super) fn landmarks(frame: &Frame<'_>, stage: Stage) -> Vec<Area> {
    let heads = on_board(frame.board).map(Snake::head).chain(frame.cursor);
    let crashes = on_board(frame.board).filter_map(|snake| crash_site(frame.board, snake, stage));
    heads.map(|cell| stage.area_of(cell)).chain(crashes).collect()
}

fn on_board(board: &Board) -> impl Iterator<Item = &Snake> {
    board.snakes().iter().filter(|snake| snake.is_on_board())
}

/// What a snake ran into, which may be the border.
fn crash_site(board: &Board, snake: &Snake, stage: Stage) -> Option<Area> {
    snake.crash().filter(|crash| crash.cause != Cause::Starved)?;
    let (head, (dx, dy)) = (snake.head(), snake.heading().offset());
    Some(match board.next(head, snake.heading()) {
        Some(cell) => stage.area_of(cell),
        None => stage.area_at(i32::from(head.x) + i32::from(dx), i32::from(head.y) + i32::from(dy)),
    })
}
