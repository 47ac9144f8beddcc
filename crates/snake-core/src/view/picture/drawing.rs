//! The strokes that icons are made of.

use std::f32::consts::TAU;

use super::Shape;
use crate::game::Seat;
use crate::view::{Rgb, Theme};

/// An icon is this many cells across and down, so that a terminal can give each half a character.
pub(super) const SIDE: f32 = 6.0;

type IconPoint = [f32; 2];
/// A cell of an icon.
pub(super) type Square = (i8, i8);

pub(super) fn middle((x, y): Square) -> IconPoint {
    [f32::from(x) + 0.5, f32::from(y) + 0.5]
}

/// The point so many turns clockwise from straight above `centre`.
pub(super) fn around([x, y]: IconPoint, radius: f32, turns: f32) -> IconPoint {
    let (sin, cos) = (turns * TAU).sin_cos();
    [x + radius * sin, y - radius * cos]
}

pub(super) struct Drawing<'a> {
    pub(super) theme: &'a Theme,
    pub(super) shapes: Vec<(Shape, Rgb)>,
}

impl<'a> Drawing<'a> {
    pub(super) fn on(ground: Rgb, theme: &'a Theme) -> Self {
        let mut drawing = Self { theme, shapes: Vec::new() };
        drawing.rect([0.0; 2], [SIDE; 2], 1.2, ground);
        drawing
    }

    pub(super) fn rect(&mut self, min: IconPoint, max: IconPoint, radius: f32, colour: Rgb) {
        self.shapes.push((Shape::Rect { min, max, radius }, colour));
    }

    pub(super) fn path(&mut self, points: &[IconPoint], width: f32, colour: Rgb) {
        let line = |ends: &[IconPoint]| (Shape::Line { from: ends[0], to: ends[1], width }, colour);
        self.shapes.extend(points.windows(2).map(line));
    }

    pub(super) fn disc(&mut self, centre: IconPoint, radius: f32, colour: Rgb) {
        self.path(&[centre; 2], 2.0 * radius, colour);
    }

    pub(super) fn triangle(&mut self, corners: [IconPoint; 3], colour: Rgb) {
        self.shapes.push((Shape::Triangle(corners), colour));
    }

    pub(super) fn star(&mut self, centre: IconPoint, radius: f32, colour: Rgb) {
        self.disc(centre, radius * 0.46, colour);
        for point in (0..5u8).map(|point| f32::from(point) / 5.0) {
            let [left, right] = [-0.16, 0.16].map(|by| around(centre, radius * 0.46, point + by));
            self.triangle([left, around(centre, radius, point), right], colour);
        }
    }

    /// From its tail through its bends to its head.
    pub(super) fn snake(&mut self, seat: usize, cells: &[Square]) {
        let points: Vec<IconPoint> = cells.iter().copied().map(middle).collect();
        let colour = self.theme.body(Seat::new(seat));
        self.path(&points, 0.8, colour);
        let [.., neck, head] = points[..] else { return };
        self.disc(head, 0.52, colour);
        let [x, y] = [0, 1].map(|axis| (head[axis] - neck[axis]).clamp(-1.0, 1.0));
        for side in [-0.26, 0.26] {
            let eye = [head[0] + side * y, head[1] + side * x];
            self.disc(eye, 0.21, Rgb::WHITE);
            self.disc([eye[0] + 0.06 * x, eye[1] + 0.06 * y], 0.11, Rgb::BLACK);
        }
    }

    pub(super) fn fruit(&mut self, cell: Square) {
        let [x, y] = middle(cell);
        self.path(&[[x, y - 0.45], [x + 0.3, y - 0.62]], 0.2, Rgb(0x2f9e44));
        self.disc([x, y], 0.5, self.theme.plainest_fruit());
    }

    pub(super) fn wall(&mut self, (left, top): Square, (right, bottom): Square) {
        let [min, max] = [[left, top], [right + 1, bottom + 1]].map(|it| it.map(f32::from));
        self.rect(min, max, 0.2, self.theme.wall);
    }

    pub(super) fn portal(&mut self, cell: Square) {
        self.disc(middle(cell), 0.8, self.theme.portal(0));
        self.disc(middle(cell), 0.52, self.theme.portal(0).mix(Rgb::BLACK, 0.7));
    }

    /// What shows on the field, for arrows and other remarks.
    pub(super) fn ink(&self) -> Rgb {
        self.theme.field[0].mix(self.theme.field[0].contrasting(), 0.7)
    }

    pub(super) fn arrow(&mut self, from: Square, to: Square) {
        let (from, to) = (middle(from), middle(to));
        let back = (from[0] - to[0]).atan2(to[1] - from[1]) / TAU;
        let [left, right] = [-0.11, 0.11].map(|by| around(to, 0.6, back + by));
        self.path(&[from, to, left, to, right], 0.26, self.ink());
    }
}
