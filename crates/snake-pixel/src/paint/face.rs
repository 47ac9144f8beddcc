//! A snake's head.

use glam::Vec2;
use snake_core::game::{FoodKind, Snake};
use snake_core::view::Rgb;

use super::{Painting, swell};
use crate::raster::Rect;

const PUPIL: Rgb = Rgb(0x141c30);
const TONGUE: Rgb = Rgb(0xe8384f);

impl Painting<'_> {
    pub(super) fn face(&mut self, snake: &Snake, at: Vec2) {
        let (cell, colour, ahead) = (self.layout.cell, self.skin(snake, 0), self.gaze(snake));
        let bump =
            snake.crash().and_then(|crash| self.effect(crash.tick, 0.0, 0.22)).map_or(0.0, swell);
        let at = at + ahead * cell * 0.22 * bump;
        let spot =
            |forward: f32, sideways: f32| at + (ahead * forward + ahead.perp() * sideways) * cell;
        if self.is_blocky() {
            let ahead = self.layout.vector(snake.heading());
            self.scene.fill(Rect::centred(at, Vec2::splat(cell)), colour);
            for side in [-0.2, 0.2] {
                let eye = Rect::centred(
                    at + (ahead * 0.2 + ahead.perp() * side) * cell,
                    Vec2::splat(cell * 0.2),
                );
                self.scene.fill(
                    eye,
                    colour.mix(colour.contrasting(), if snake.is_alive() { 0.75 } else { 0.3 }),
                );
            }
            return;
        }
        let tongue = self.tongue(snake);
        if tongue > 0.0 {
            let tip = 0.4 + 0.3 * tongue;
            self.scene.stroke(spot(0.3, 0.0), spot(tip, 0.0), [cell * 0.045; 2], TONGUE);
            for side in [-0.08, 0.08] {
                self.scene.stroke(
                    spot(tip, 0.0),
                    spot(tip + 0.11, side),
                    [cell * 0.04, cell * 0.02],
                    TONGUE,
                );
            }
        }
        self.head_shape(snake, at, colour);
        let outline = colour.mix(Rgb::BLACK, 0.3);
        for side in [-1.0, 1.0] {
            let eye = spot(-0.08, side * 0.25);
            self.scene.disc(
                eye,
                cell * 0.225,
                if colour.brightness() > 0.8 { outline } else { colour },
            );
            self.scene.disc(eye, cell * 0.18, Rgb::WHITE);
            if snake.is_alive() {
                self.scene.disc(eye + ahead * cell * 0.065, cell * 0.1, PUPIL);
                self.scene.disc(eye + (ahead * 0.065 - 0.035) * cell, cell * 0.03, Rgb::WHITE);
            } else {
                self.cross(eye, cell * 0.08, cell * 0.032, PUPIL);
            }
            self.scene.disc(spot(0.33, side * 0.1), cell * 0.03, outline);
        }
    }

    /// The head's outline, broad at the back. It never reaches past the head's cell.
    pub(super) fn head_shape(&mut self, snake: &Snake, at: Vec2, colour: Rgb) {
        let (cell, ahead) = (self.layout.cell, self.gaze(snake));
        self.scene.stroke(
            at - ahead * cell * 0.05,
            at + ahead * cell * 0.13,
            [cell * 0.44, cell * 0.36],
            colour,
        );
    }

    /// The way it looks, swinging round in the first half of a turn.
    pub(super) fn gaze(&self, snake: &Snake) -> Vec2 {
        let now = self.layout.vector(snake.heading());
        let before = snake
            .body()
            .nth(1)
            .or(snake.trail())
            .filter(|_| snake.moved())
            .map_or(now, |neck| self.layout.vector(neck.heading));
        before.lerp(now, (self.frame.progress() * 2.2).min(1.0)).normalize_or(now)
    }

    /// How far the tongue is out, from 0 to 1: it flicks at food just ahead.
    fn tongue(&self, snake: &Snake) -> f32 {
        let board = self.frame.board;
        let ahead = board.next(snake.head(), snake.heading());
        let is_food = board
            .foods()
            .iter()
            .any(|food| Some(food.cell) == ahead && food.kind != FoodKind::Poison);
        if is_food && snake.moved() && !self.frame.reduced_motion {
            swell(self.frame.progress())
        } else {
            0.0
        }
    }
}
