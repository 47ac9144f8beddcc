//! What the pointer asks for.

use super::command::{Command, Gesture};
use super::page::Row;
use super::viewport::Viewport;
use crate::game::{Cell, Direction};
use crate::ui::Way;
use crate::{Event, Point, Renderer, Target};

/// Halvings that find the board's edge to within a pixel on any screen.
const HALVINGS: usize = 14;

#[derive(Debug, Default)]
pub(super) struct Pointer {
    /// Where it was pressed on the board, until it is let go.
    pressed: Option<Point>,
}

impl Pointer {
    pub(super) fn command(
        &mut self,
        event: Event,
        renderer: &dyn Renderer,
        rows: &[Row],
        viewport: &Viewport,
    ) -> Option<Command> {
        let gesture = match event {
            Event::Click(point) => {
                self.pressed = None;
                match renderer.target_at(point)? {
                    Target::Cell(cell) => {
                        self.pressed = Some(point);
                        Gesture::Press(cell)
                    }
                    Target::Item(index) => return Some(rows.get(index)?.command),
                    Target::Previous(index) => return rows.get(index)?.stepped(Way::Previous),
                    Target::Button(index) => {
                        return viewport.ways_to_scroll().get(index).copied().map(Command::Scroll);
                    }
                    _ => return None,
                }
            }
            Event::Hover(point) => match renderer.target_at(point)? {
                Target::Cell(cell) => Gesture::Hover(cell),
                Target::Item(index) | Target::Previous(index) if index < rows.len() => {
                    return Some(Command::Highlight(index));
                }
                _ => return None,
            },
            Event::Drag(point) => {
                let edge = nearest_on_board(self.pressed?, point, renderer);
                Gesture::Drag { to: cell_at(edge, renderer)?, beyond: way_out(edge, point) }
            }
            Event::Lift(point) => {
                let edge = nearest_on_board(self.pressed.take()?, point, renderer);
                Gesture::Lift(cell_at(edge, renderer))
            }
            Event::FocusLost => self.pressed.take().map(|_| Gesture::Lift(None))?,
            Event::ScrollUp => Gesture::Wheel(Direction::Up),
            Event::ScrollDown => Gesture::Wheel(Direction::Down),
            _ => return None,
        };
        Some(Command::Point(gesture))
    }
}

fn cell_at(point: Point, renderer: &dyn Renderer) -> Option<Cell> {
    match renderer.target_at(point) {
        Some(Target::Cell(cell)) => Some(cell),
        _ => None,
    }
}

/// So that a quick drag reaches the edge that it overshoots.
fn nearest_on_board(inside: Point, wanted: Point, renderer: &dyn Renderer) -> Point {
    let x = furthest(inside.x, wanted.x, |x| cell_at(Point { x, ..inside }, renderer).is_some());
    let y = furthest(inside.y, wanted.y, |y| cell_at(Point { x, y }, renderer).is_some());
    Point { x, y }
}

/// How far one can go from `inside` towards `wanted` while `is_inside` holds.
fn furthest(mut inside: f32, mut wanted: f32, is_inside: impl Fn(f32) -> bool) -> f32 {
    if is_inside(wanted) {
        return wanted;
    }
    for _ in 0..HALVINGS {
        let middle = inside.midpoint(wanted);
        *(if is_inside(middle) { &mut inside } else { &mut wanted }) = middle;
    }
    inside
}

fn way_out(edge: Point, pointer: Point) -> Option<Direction> {
    let is_beyond =
        [pointer.y < edge.y, pointer.x > edge.x, pointer.y > edge.y, pointer.x < edge.x];
    Direction::ALL.into_iter().find(|&way| is_beyond[way as usize])
}
