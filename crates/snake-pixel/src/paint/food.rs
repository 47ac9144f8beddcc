//! Fruit, stars and poison.

use std::f32::consts::TAU;

use glam::Vec2;
use snake_core::game::{Food, FoodKind, Hue};
use snake_core::view::Rgb;

use super::{Painting, ease_out, swell};
use crate::raster::{Rect, faint};

const LEAF: Rgb = Rgb(0x2f9e44);
const STALK: Rgb = Rgb(0x6b4423);
const POP_SECONDS: f32 = 0.3;
/// How far through the eating move the nose first touches a food, and when it has covered it.
const BITE: [f32; 2] = [0.25, 0.8];

/// A disc of a fruit: its centre and radius, in cells.
type Lobe = (f32, f32, f32);

fn lobes(hue: Hue) -> &'static [Lobe] {
    match hue {
        Hue::Red => &[(0.1, 0.06, 0.33), (-0.1, 0.06, 0.33)],
        Hue::Yellow | Hue::Blue => &[(0.0, 0.05, 0.38)],
        Hue::Green => &[(0.0, 0.15, 0.32), (0.0, -0.12, 0.2)],
        Hue::Pink => &[(0.0, 0.22, 0.22), (0.12, 0.0, 0.26), (-0.12, 0.0, 0.26)],
        Hue::Purple => &[
            (0.0, 0.3, 0.16),
            (0.14, 0.09, 0.17),
            (-0.14, 0.09, 0.17),
            (0.25, -0.12, 0.16),
            (0.0, -0.14, 0.17),
            (-0.25, -0.12, 0.16),
        ],
    }
}

impl Painting<'_> {
    pub(super) fn foods(&mut self) {
        let (frame, tick) = (self.frame, self.frame.board.tick());
        // The rules have already taken a food that the head is only now reaching.
        let left = 1.0 - ((frame.progress() - BITE[0]) / (BITE[1] - BITE[0])).max(0.0);
        for meal in frame.meals.iter().filter(|meal| meal.tick == tick && left > 0.0) {
            self.food(meal.food, if frame.reduced_motion { 1.0 } else { left });
        }
        for &food in frame.board.foods() {
            let pop = self.effect(food.since, 0.0, POP_SECONDS).filter(|_| food.since > 0);
            self.food(food, pop.map_or(1.0, |share| ease_out(share) + 0.3 * swell(share) * share));
        }
    }

    fn food(&mut self, food: Food, growth: f32) {
        let centre = self.gliding(food.came_from(self.frame.board.tick()), food.cell);
        let colour = self.theme.food(food);
        let size = self.layout.cell * growth;
        if !self.is_detailed() {
            // The food's mark is larger than its tiny cell, or nobody would find it.
            self.scene.fill(self.layout.square(food.cell), colour);
            return match food.kind {
                FoodKind::Poison => self.cross(centre, 4.0, 0.8, colour),
                _ => self.scene.ring(centre, 4.0, 0.9, colour),
            };
        }
        if let Some([first, second]) = food.course() {
            // Dots show where a moving fruit is going, so that it can be cut off.
            let course = self.layout.vector(first) + self.layout.vector(second);
            for (ahead, radius) in [(0.52, 0.09), (0.76, 0.07), (1.0, 0.05)] {
                self.scene.disc(centre + course * ahead * size, size * radius, faint(colour, 0.7));
            }
        }
        match food.kind {
            FoodKind::Bonus => self.star(food, centre, size, colour),
            FoodKind::Poison => self.poison(food, centre, size, colour),
            _ if self.is_blocky() => {
                for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                    self.scene.fill(
                        Rect::centred(
                            centre + side * size * 0.3,
                            (side.perp().abs() * 0.2 + side.abs() * 0.4) * size,
                        ),
                        colour,
                    );
                }
            }
            _ => self.fruit(food.hue, centre, size, colour),
        }
    }

    fn fruit(&mut self, hue: Hue, centre: Vec2, size: f32, colour: Rgb) {
        let spot = |x: f32, y: f32| centre + Vec2::new(x, y) * size;
        self.scene.stroke(spot(-0.16, 0.38), spot(0.16, 0.38), [size * 0.13; 2], self.shadow());
        self.scene.stroke(spot(0.0, -0.2), spot(-0.04, -0.45), [size * 0.04; 2], STALK);
        for &(x, y, radius) in lobes(hue) {
            self.scene.disc(spot(x, y), size * (radius + 0.045), colour.mix(Rgb::BLACK, 0.55));
        }
        for &(x, y, radius) in lobes(hue) {
            self.scene.disc(spot(x, y), size * radius, colour.mix(Rgb::BLACK, 0.18));
        }
        for &(x, y, radius) in lobes(hue) {
            self.scene.disc(
                spot(x - radius * 0.06, y - radius * 0.1),
                size * radius * 0.87,
                colour,
            );
        }
        if let Some(&(x, y, radius)) = lobes(hue).last() {
            let glint = [
                spot(x - radius * 0.5, y - radius * 0.15),
                spot(x - radius * 0.28, y - radius * 0.45),
            ];
            self.scene.stroke(
                glint[0],
                glint[1],
                [size * radius * 0.15; 2],
                faint(Rgb::WHITE, 0.6),
            );
        }
        self.scene.stroke(spot(0.02, -0.33), spot(0.14, -0.41), [size * 0.03, size * 0.085], LEAF);
        self.scene.stroke(spot(0.14, -0.41), spot(0.31, -0.45), [size * 0.085, size * 0.015], LEAF);
    }

    /// A star inside a ring that runs down like a clock.
    fn star(&mut self, food: Food, centre: Vec2, size: f32, colour: Rgb) {
        const ARCS: u8 = 24;
        let around = |turns: f32, radius: f32| {
            centre + Vec2::from_angle((turns - 0.25) * TAU) * radius * size
        };
        let rim = colour.mix(Rgb::BLACK, 0.4);
        self.scene.star(centre, size * 0.48, rim);
        self.scene.star(centre, size * 0.39, colour);
        let left = self.frame.time_left(food).unwrap_or(0.0) * f32::from(ARCS);
        let ink = self.theme.field(food.cell).contrasting();
        for arc in (0..ARCS).map(f32::from).take_while(|&arc| arc < left) {
            let [from, to] =
                [arc, left.min(arc + 1.0)].map(|arc| around(arc / f32::from(ARCS), 0.58));
            self.scene.stroke(from, to, [size * 0.04; 2], ink);
        }
    }

    fn poison(&mut self, food: Food, centre: Vec2, size: f32, colour: Rgb) {
        let spot = |x: f32, y: f32| centre + Vec2::new(x, y) * size;
        let hollow = self.theme.field(food.cell).mix(colour.contrasting(), 0.6);
        self.scene.disc(spot(0.0, -0.07), size * 0.38, colour);
        self.scene.slab(
            Rect::centred(spot(0.0, 0.27), Vec2::new(0.46, 0.36) * size),
            size * 0.08,
            colour,
        );
        for side in [-1.0, 1.0] {
            self.scene.disc(spot(side * 0.16, -0.04), size * 0.11, hollow);
            self.scene.stroke(
                spot(side * 0.08, 0.29),
                spot(side * 0.08, 0.43),
                [size * 0.022; 2],
                hollow,
            );
        }
        self.scene.disc(spot(0.0, 0.14), size * 0.04, hollow);
    }

    pub(super) fn cross(&mut self, centre: Vec2, reach: f32, thickness: f32, colour: Rgb) {
        for arm in [Vec2::ONE, Vec2::new(1.0, -1.0)].map(|arm| arm * reach) {
            self.scene.stroke(centre - arm, centre + arm, [thickness; 2], colour);
        }
    }
}
