//! What the editor shows on the board.

use glam::Vec2;
use snake_core::game::{Cell, Direction, Seat};
use snake_core::view::{Mark, Rgb};

use super::Painting;
use crate::raster::{Rect, faint};

impl Painting<'_> {
    pub(super) fn marks(&mut self) {
        let (theme, side) = (self.theme, self.layout.cell);
        for &(cell, mark) in &self.frame.marks {
            let (square, ink) = (self.layout.square(cell), theme.field(cell).contrasting());
            // Each differs in shape too, for themes of one colour.
            match mark {
                Mark::Unreachable => {
                    self.scene.fill(square, faint(ink, 0.3));
                    self.scene.fill(
                        Rect::centred(square.centre(), Vec2::splat(side * 0.16)),
                        faint(ink, 0.3),
                    );
                }
                Mark::DeadEnd => {
                    self.scene.fill(square, faint(theme.alarm, 0.45));
                    self.cross(
                        square.centre(),
                        side * 0.15,
                        side * 0.05,
                        theme.alarm.mix(ink, 0.5),
                    );
                }
                Mark::Start(seat, heading) => self.start(cell, seat, heading),
                Mark::Doomed => {
                    self.scene.ring(square.centre(), side * 0.72, side * 0.15, Rgb::WHITE);
                    self.scene.ring(square.centre(), side * 0.72, side * 0.09, theme.alarm);
                }
                Mark::Portal(pair) => self.portal(cell, pair),
                _ => {
                    self.scene.fill(square, faint(theme.wall, 0.55));
                    self.scene.fill(square.grown(-side * 0.3), faint(Rgb::WHITE, 0.7));
                }
            }
        }
    }

    /// A numbered drop that points the way the snake will go.
    fn start(&mut self, cell: Cell, seat: Seat, heading: Direction) {
        let (centre, side) = (self.layout.centre(cell), self.layout.cell.max(6.0));
        let colour = self.theme.body(seat);
        for (edge, colour) in [(0.06, colour.contrasting()), (0.0, colour)] {
            let radii = [0.42 + edge, 0.03 + edge].map(|radius| radius * side);
            self.scene.stroke(
                centre,
                centre + self.layout.vector(heading) * side * 0.8,
                radii,
                colour,
            );
        }
        self.seat_number(seat, centre, side * 0.68, colour);
    }

    /// A frame of black and white, which shows on any ground and leaves its cell in view.
    pub(super) fn cursor(&mut self) {
        let Some(cell) = self.frame.cursor else { return };
        let line = self.layout.scale.round().max(1.0);
        for (beyond, width, colour) in [(3.0, 4.0, Rgb::BLACK), (2.0, 2.0, Rgb::WHITE)] {
            let outer = self.layout.square(cell).grown(beyond * line);
            let inner = outer.grown(-width * line);
            for bar in [
                Rect { max: outer.max.with_y(inner.min.y), ..outer },
                Rect { max: outer.max.with_x(inner.min.x), ..outer },
                Rect { min: outer.min.with_y(inner.max.y), ..outer },
                Rect { min: outer.min.with_x(inner.max.x), ..outer },
            ] {
                self.scene.fill(bar, colour);
            }
        }
    }
}
