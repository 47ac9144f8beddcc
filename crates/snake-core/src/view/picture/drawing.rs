//! The strokes that icons are made of.

use std::f32::consts::TAU;

use super::{Shape, Sprite};
use crate::game::{Cell, Symbol};
use crate::view::{Rgb, Theme};

/// An icon is this many cells across and down, so that a terminal can give each half a character.
pub(super) const SIDE: f32 = 6.0;

pub(super) type IconPoint = [f32; 2];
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
    pub(super) sprites: Vec<(Cell, Sprite)>,
    /// What its keys, doors, plates and gates bear.
    pub(super) symbol: Symbol,
}

impl<'a> Drawing<'a> {
    pub(super) fn on(ground: Rgb, theme: &'a Theme) -> Self {
        let mut drawing =
            Self { theme, shapes: Vec::new(), sprites: Vec::new(), symbol: Symbol::Circle };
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

    /// The shape of its symbol, about as large as a disc of this radius.
    pub(super) fn emblem(&mut self, centre: IconPoint, radius: f32, colour: Rgb) {
        let at = |x: f32, y: f32| [centre[0] + x * radius, centre[1] + y * radius];
        match self.symbol {
            Symbol::Circle => self.disc(centre, radius, colour),
            Symbol::Square => self.rect(at(-0.9, -0.9), at(0.9, 0.9), 0.0, colour),
            Symbol::Triangle => self.triangle([at(0.0, -1.3), at(1.2, 0.8), at(-1.2, 0.8)], colour),
            Symbol::Diamond => {
                // The halves overlap, or a seam would show between them.
                for side in [-1.0, 1.0] {
                    let seam = -0.1 * side;
                    self.triangle([at(-1.2, seam), at(0.0, 1.3 * side), at(1.2, seam)], colour);
                }
            }
        }
    }

    pub(super) fn star(&mut self, centre: IconPoint, radius: f32, colour: Rgb) {
        self.disc(centre, radius * 0.46, colour);
        for point in (0..5u8).map(|point| f32::from(point) / 5.0) {
            let [left, right] = [-0.16, 0.16].map(|by| around(centre, radius * 0.46, point + by));
            self.triangle([left, around(centre, radius, point), right], colour);
        }
    }

    /// What shows on the field, for arrows and other remarks.
    pub(super) fn ink(&self) -> Rgb {
        self.theme.field[0].mix(self.theme.field[0].contrasting(), 0.7)
    }
}
