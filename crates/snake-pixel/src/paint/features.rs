//! A level's pieces, shed skin and closing edges. Each differs in shape as well as colour.

use std::f32::consts::TAU;

use glam::Vec2;
use snake_core::game::{Cell, Feature, Patrol, Symbol};
use snake_core::view::{Frame, Rgb};

use super::{Painting, swell};
use crate::raster::{Paint, Rect, faint};

const IRON: Rgb = Rgb(0x262a36);

fn dark(colour: Rgb) -> Rgb {
    colour.mix(Rgb::BLACK, 0.6)
}

impl Painting<'_> {
    /// Paints the level's features, which lie under the snakes and the food.
    pub(super) fn features(&mut self) {
        for (cell, feature) in self.frame.board.features() {
            let square = self.layout.square(cell);
            match feature {
                Feature::Key(symbol) => self.key(symbol, square),
                Feature::Door(symbol) => self.door(symbol, square),
                Feature::Plate { symbol, is_pressed } => {
                    self.floor_plate(symbol, is_pressed, square)
                }
                Feature::Gate { symbol, open_for } => self.gate(symbol, open_for, square),
                Feature::Exit { is_open } => self.exit(is_open, square),
                Feature::Beat => {
                    self.scene.fill(square, faint(self.theme.danger(), 0.16));
                    let dot = faint(self.theme.danger(), 0.55);
                    self.scene.disc(square.centre(), self.layout.cell * 0.08, dot);
                }
                Feature::Skin { crumbles_in } => self.shed_skin(crumbles_in, square),
                Feature::Closing { closes_in } => self.closing(closes_in, square),
                _ => {
                    self.scene.fill(square, faint(self.theme.danger().mix(IRON, 0.5), 0.45));
                    self.cross(
                        square.centre(),
                        self.layout.cell * 0.12,
                        0.8,
                        self.theme.field(cell),
                    );
                }
            }
        }
    }

    fn symbol(&mut self, symbol: Symbol, centre: Vec2, radius: f32, paint: impl Into<Paint>) {
        let (at, paint) = (|x: f32, y: f32| centre + Vec2::new(x, y) * radius, paint.into());
        match symbol {
            Symbol::Circle => self.scene.disc(centre, radius, paint),
            Symbol::Square => {
                self.scene.slab(Rect { min: at(-0.9, -0.9), max: at(0.9, 0.9) }, 0.0, paint)
            }
            Symbol::Triangle => {
                self.scene.triangle([at(0.0, -1.35), at(1.25, 0.8), at(-1.25, 0.8)], paint)
            }
            Symbol::Diamond => {
                // The halves overlap, or a seam would show between them.
                for side in [-1.0, 1.0] {
                    let seam = -side * 0.5 / radius.max(1.0);
                    self.scene
                        .triangle([at(-1.15, seam), at(0.0, 1.3 * side), at(1.15, seam)], paint);
                }
            }
        }
    }

    /// A solid thing, seen from slightly in front as the walls are.
    fn block(&mut self, square: Rect, colour: Rgb) -> Rect {
        let (cell, radius) = (self.layout.cell, if self.is_blocky() { 0.0 } else { 0.14 });
        let top = Rect { max: square.max - Vec2::Y * cell * 0.09, ..square }.grown(-cell * 0.05);
        self.scene.slab(square, cell * radius, dark(colour));
        self.scene.slab(top, cell * radius * 0.7, colour);
        top
    }

    /// A key, with its symbol as its handle.
    fn key(&mut self, symbol: Symbol, square: Rect) {
        let (cell, colour) = (self.layout.cell.max(6.0), self.theme.symbol(symbol));
        let at = |x: f32, y: f32| square.centre() + Vec2::new(x, y) * cell;
        self.scene.disc(
            square.centre(),
            cell * 0.6,
            faint(colour.mix(Rgb::WHITE, self.theme.field(Cell::new(0, 0)).brightness()), 0.35),
        );
        for (edge, colour) in [(0.055, dark(colour)), (0.0, colour)] {
            let bars =
                [[-0.1, -0.1, 0.36, 0.36], [0.36, 0.36, 0.22, 0.5], [0.19, 0.19, 0.07, 0.31]];
            for [x, y, to_x, to_y] in bars {
                self.scene.stroke(
                    at(x, y - 0.04),
                    at(to_x, to_y - 0.04),
                    [(0.06 + edge) * cell; 2],
                    colour,
                );
            }
            self.symbol(symbol, at(-0.17, -0.19), (0.23 + edge) * cell, colour);
        }
        self.symbol(symbol, at(-0.17, -0.19), 0.09 * cell, dark(colour));
    }

    fn door(&mut self, symbol: Symbol, square: Rect) {
        let (cell, colour) = (self.layout.cell, self.theme.symbol(symbol));
        let centre = self.block(square, colour).centre();
        let slot = [0.0, 0.27].map(|down| centre + Vec2::Y * down * cell);
        self.scene.stroke(slot[0], slot[1], [cell * 0.05, cell * 0.07], dark(colour));
        self.symbol(symbol, centre - Vec2::Y * cell * 0.08, cell * 0.19, dark(colour));
    }

    /// A pressed plate glows beyond its cell, so that it shows around the snake.
    fn floor_plate(&mut self, symbol: Symbol, is_pressed: bool, square: Rect) {
        let (cell, colour) = (self.layout.cell, self.theme.symbol(symbol));
        if is_pressed {
            self.scene.disc(square.centre(), cell * 0.78, faint(colour, 0.45));
            self.scene.disc(square.centre(), cell * 0.58, colour);
            return;
        }
        self.scene.disc(square.centre(), cell * 0.47, dark(colour));
        self.scene.disc(square.centre(), cell * 0.42, colour);
        self.scene.disc(square.centre(), cell * 0.33, colour.mix(Rgb::WHITE, 0.7));
        self.symbol(symbol, square.centre(), cell * 0.17, dark(colour));
    }

    /// Bars when it is shut, and only its posts when it is open. Before it shuts, the bars flash.
    fn gate(&mut self, symbol: Symbol, open_for: Option<u32>, square: Rect) {
        let (cell, colour, centre) = (self.layout.cell, self.theme.symbol(symbol), square.centre());
        let bars = [-0.36, -0.12, 0.12, 0.36].map(|across| {
            Rect::centred(centre + Vec2::X * across * cell, Vec2::new(0.11, 1.0) * cell)
        });
        let Some(moves) = open_for else {
            self.scene.fill(square, IRON);
            bars.into_iter().for_each(|bar| self.scene.slab(bar, 0.0, colour));
            self.symbol(symbol, centre, cell * 0.27, IRON);
            return self.symbol(symbol, centre, cell * 0.18, colour.mix(Rgb::WHITE, 0.5));
        };
        if moves <= Frame::GATE_WARNING {
            let paint = faint(colour, 0.2 + 0.3 * self.pulse(2));
            bars.into_iter().for_each(|bar| self.scene.slab(bar, 0.0, paint));
        }
        self.symbol(symbol, centre, cell * 0.14, colour.mix(Rgb::BLACK, 0.25));
        for corner in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
            self.scene.disc(centre + corner * cell * 0.4, cell * 0.11, dark(colour));
            self.scene.disc(centre + corner * cell * 0.4, cell * 0.07, colour);
        }
    }

    /// A chequered flag, which is faint until it is open.
    fn exit(&mut self, is_open: bool, square: Rect) {
        let (cell, opacity) = (self.layout.cell, if is_open { 1.0 } else { 0.5 });
        if is_open {
            let glow = square.grown(cell * (0.16 + 0.14 * self.pulse(6)));
            self.scene.slab(glow, cell * 0.35, faint(Rgb::GOLD, 0.6));
            self.scene.slab(square.grown(cell * 0.07), cell * 0.12, Rgb::GOLD);
        }
        for (x, y) in (0..4u8).flat_map(|y| (0..4u8).map(move |x| (x, y))) {
            let corner = square.min + Vec2::new(x.into(), y.into()) * cell / 4.0;
            let colour = if (x + y) % 2 == 0 { IRON } else { Rgb::WHITE };
            self.scene.fill(Rect::new(corner, Vec2::splat(cell / 4.0)), faint(colour, opacity));
        }
    }

    /// Four scales, which shrink apart as its time runs out.
    fn shed_skin(&mut self, crumbles_in: u32, square: Rect) {
        let (cell, colour) = (self.layout.cell, self.theme.shed_skin());
        let left = crumbles_in as f32 - self.frame.progress() + 1.0;
        let whole = (left / Frame::SKIN_CRUMBLING as f32).clamp(0.0, 1.0);
        if whole == 1.0 {
            let top = self.block(square, colour);
            return self.cross(
                top.centre(),
                cell * 0.24,
                cell * 0.025,
                colour.mix(Rgb::BLACK, 0.25),
            );
        }
        for corner in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
            let size = Vec2::splat(cell * (0.26 + 0.22 * whole));
            self.block(Rect::centred(square.centre() + corner * cell * 0.25, size), colour);
        }
    }

    /// Stripes that flash, faster towards the end.
    fn closing(&mut self, closes_in: u32, square: Rect) {
        let is_imminent = closes_in as f32 * self.frame.pace() < 1.0;
        let flash = self.pulse(if is_imminent { 3 } else { 6 });
        let (cell, centre) = (self.layout.cell, square.centre());
        self.scene.fill(square, faint(self.theme.danger(), 0.45 + 0.4 * flash));
        let arm = Vec2::new(0.3, -0.3) * cell;
        self.scene.stroke(centre - arm, centre + arm, [cell * 0.09; 2], faint(Rgb::GOLD, 0.9));
    }

    /// Rises to 1 and falls back once in so many moves. It never flashes more than thrice a second.
    pub(super) fn pulse(&self, moves: u64) -> f32 {
        if self.frame.reduced_motion {
            return 0.5;
        }
        let moves = moves.max((1.0 / (3.0 * self.frame.pace())).ceil() as u64);
        swell(((self.frame.board.tick() % moves) as f32 + self.frame.progress()) / moves as f32)
    }

    /// Where something is that has just stepped, part of the way through the move.
    pub(super) fn gliding(&self, came_from: Option<Cell>, cell: Cell) -> Vec2 {
        let (to, is_near) = (self.layout.centre(cell), |from: &Cell| {
            from.x.abs_diff(cell.x) <= 1 && from.y.abs_diff(cell.y) <= 1
        });
        let from = came_from.filter(is_near).map_or(to, |from| self.layout.centre(from));
        from.lerp(to, self.frame.progress())
    }

    /// Patrols are painted over the snakes, since they walk over bodies.
    pub(super) fn patrols(&mut self) {
        self.frame.board.patrols().for_each(|patrol| self.patrol(patrol));
    }

    /// A spiked ball that glares the way that it will go.
    fn patrol(&mut self, patrol: Patrol) {
        let (cell, colour) = (self.layout.cell.max(7.0), self.theme.danger());
        let centre = self.gliding(patrol.came_from, patrol.cell);
        let ahead = self.layout.vector(patrol.heading);
        let at =
            |forward: f32, aside: f32| centre + (ahead * forward + ahead.perp() * aside) * cell;
        self.scene.triangle([at(0.95, 0.0), at(0.68, 0.2), at(0.68, -0.2)], faint(colour, 0.8));
        let spikes = if self.theme.field(patrol.cell).contrasting() == Rgb::WHITE {
            Rgb::WHITE
        } else {
            IRON
        };
        for spike in 0..8u8 {
            let way = Vec2::from_angle((f32::from(spike) + 0.5) / 8.0 * TAU);
            self.scene.stroke(
                centre,
                centre + way * cell * 0.54,
                [cell * 0.26, cell * 0.015],
                spikes,
            );
        }
        self.scene.disc(centre, cell * 0.39, IRON);
        self.scene.disc(centre, cell * 0.34, colour);
        for side in [-1.0, 1.0] {
            let eye = centre + (ahead * 0.07 + Vec2::X * side * 0.14) * cell;
            self.scene.disc(eye, cell * 0.11, Rgb::WHITE);
            self.scene.disc(eye + ahead * cell * 0.04, cell * 0.06, IRON);
            let brow = [Vec2::new(side * 0.1, -0.15), Vec2::new(-side * 0.1, -0.06)];
            self.scene.stroke(eye + brow[0] * cell, eye + brow[1] * cell, [cell * 0.035; 2], IRON);
        }
    }
}
