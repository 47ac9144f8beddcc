//! The curve that a snake lies on, part of the way through a move.
//!
//! Places on it are counted in cells behind the centre of the head's cell, so segment `n` runs
//! from `n - 0.5` to `n + 0.5`. The head glides from place 1 to place 0: it arrives where the
//! rules already have it, and so is never ahead of them.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;
use snake_core::game::{Cell, Direction, Segment, Snake};

use super::layout::PictureLayout;

/// The part of the curve that lies in one cell.
#[derive(Debug, Clone, Copy)]
pub(super) struct Joint {
    pub(super) index: usize,
    pub(super) cell: Cell,
    pub(super) entry: Direction,
    pub(super) exit: Direction,
    /// The places that it covers, the one nearer the head first.
    pub(super) span: [f32; 2],
    /// From a sharp corner at 0 to a quarter circle at 1.
    pub(super) roundness: f32,
}

impl Joint {
    pub(super) fn is_bend(&self) -> bool {
        self.entry != self.exit
    }

    /// The corner of its cell that a round bend goes around.
    pub(super) fn pivot(&self, layout: &PictureLayout) -> Vec2 {
        let inward = layout.vector(self.exit) - layout.vector(self.entry);
        layout.centre(self.cell) + inward * layout.cell / 2.0
    }

    /// Where a place is, in pixels.
    pub(super) fn point(&self, place: f32, layout: &PictureLayout) -> Vec2 {
        let (entry, exit, behind) =
            (layout.vector(self.entry), layout.vector(self.exit), place - self.index as f32);
        let mut offset = -behind * if behind > 0.0 { entry } else { exit };
        if self.roundness > 0.0 && behind.abs() < 0.5 {
            let (sin, cos) = ((0.5 - behind) * FRAC_PI_2).sin_cos();
            offset = offset.lerp((exit * (1.0 - cos) - entry * (1.0 - sin)) / 2.0, self.roundness);
        }
        layout.centre(self.cell) + offset * layout.cell
    }
}

#[derive(Debug, Clone)]
pub(super) struct Spine {
    pub(super) head: f32,
    pub(super) tail: f32,
    /// Head first.
    pub(super) joints: Vec<Joint>,
}

impl Spine {
    /// `roundness` is that of a settled bend.
    pub(super) fn new(snake: &Snake, progress: f32, roundness: f32) -> Self {
        let head = if snake.moved() { 1.0 - progress } else { 0.0 };
        let length = snake.visible_body().len();
        let tail = (length - 1) as f32 + snake.trail().map_or(0.0, |_| head);
        let segments: Vec<Segment> = snake.visible_body().chain(snake.trail()).collect();
        let mut joints = Vec::with_capacity(segments.len());
        for (index, &segment) in segments.iter().enumerate() {
            let (ahead, behind) =
                (index.checked_sub(1).map(|ahead| segments[ahead]), segments.get(index + 1));
            // Across an edge or a portal both sides run on for half a cell, out of sight.
            let reach = |other: Option<&Segment>| {
                if other.is_some_and(|other| !touch(other.cell, segment.cell)) { 1.0 } else { 0.5 }
            };
            let span = [
                (index as f32 - reach(ahead.as_ref())).max(head),
                (index as f32 + reach(behind)).min(tail.max(head)),
            ];
            let (entry, exit) = (segment.heading, ahead.unwrap_or(segment).heading);
            // The head left the neck's centre before the turn was known, so that bend rounds off behind it.
            let settled = if index == 1 { (2.0 - 2.0 * head).min(1.0) } else { 1.0 };
            let is_corner = entry != exit && entry != exit.opposite();
            let roundness = if is_corner { roundness * settled } else { 0.0 };
            if span[0] <= span[1] {
                joints.push(Joint { index, cell: segment.cell, entry, exit, span, roundness });
            }
        }
        Self { head, tail: tail.max(head), joints }
    }

    /// Where the head is: in two places while it crosses an edge or a portal.
    pub(super) fn heads(&self, layout: &PictureLayout) -> Vec<Vec2> {
        let holding = self.joints.iter().take(2).filter(|joint| joint.span[0] == self.head);
        let mut heads: Vec<Vec2> = holding.map(|joint| joint.point(self.head, layout)).collect();
        heads.dedup();
        heads
    }
}

fn touch(a: Cell, b: Cell) -> bool {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y) <= 1
}
