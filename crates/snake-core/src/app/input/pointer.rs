//! Looking up what lies under the pointer. A drag that begins on the board stays on it.

use super::RoutedInput;
use crate::frontend::{Event, Point, Renderer, Target};
use crate::game::{Cell, Direction};

/// Halvings that find the board's edge to within a pixel on any screen.
const HALVINGS: usize = 14;

#[derive(Debug, Default)]
pub(crate) struct Pointer {
    /// Where it was pressed on the board, until it is let go.
    pressed: Option<Point>,
}

impl Pointer {
    /// As [`RoutedInput::of`], with drags too.
    pub(crate) fn route(
        &mut self,
        event: Event,
        renderer: &dyn Renderer,
    ) -> Option<RoutedInput<'static>> {
        let nearest = |pressed: Option<Point>, point| {
            pressed.map_or(point, |pressed| nearest_on_board(pressed, point, renderer))
        };
        match event {
            Event::Click(point) => self.pressed = cell_at(point, renderer).map(|_| point),
            Event::Cancel => self.pressed = None,
            Event::Drag(point) => {
                let edge = nearest(self.pressed, point);
                return Some(RoutedInput::Drag(self.target(edge, renderer), way_out(edge, point)));
            }
            Event::Lift(point) => {
                let target = self.target(nearest(self.pressed, point), renderer);
                self.pressed = None;
                return Some(RoutedInput::Lift(target));
            }
            _ => {}
        }
        RoutedInput::of(event, renderer)
    }

    /// What lies under a point. Cells do not count for a drag that began off the board.
    fn target(&self, point: Point, renderer: &dyn Renderer) -> Option<Target> {
        renderer
            .target_at(point)
            .filter(|it| self.pressed.is_some() || !matches!(it, Target::Cell(_)))
    }
}

fn cell_at(point: Point, renderer: &dyn Renderer) -> Option<Cell> {
    match renderer.target_at(point) {
        Some(Target::Cell(cell)) => Some(cell),
        _ => None,
    }
}

/// The point on the board nearest to `wanted`, so that a quick drag reaches the edge it overshoots.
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
