//! The details that make a theme's ground and walls sand, ice or lava.

use glam::Vec2;
use snake_core::game::Tile;
use snake_core::view::{Material, Rgb};

use super::Painting;
use super::effects::scatter;
use crate::raster::{Paint, Rect, faint};

/// In smaller cells a detail would pass for something that matters.
const LEAST_CELL: f32 = 12.0;
/// The share of the floor that has a mark.
const MARKED: f32 = 0.09;

/// Lines through points of a cell, measured from its middle.
type Lines = &'static [&'static [[f32; 2]]];

impl Painting<'_> {
    pub(super) fn ground_details(&mut self) {
        let (layout, theme, board) = (self.layout, self.theme, self.frame.board);
        let (lines, paint): (Lines, _) = match theme.material {
            _ if layout.cell < LEAST_CELL => return,
            Material::Sand => (
                &[
                    &[[-0.35, 0.0], [-0.1, -0.12], [0.2, -0.02]],
                    &[[-0.1, 0.2], [0.12, 0.11], [0.35, 0.2]],
                ],
                faint(theme.wall, 0.25),
            ),
            Material::Water => (
                &[&[[-0.36, 0.05], [-0.18, -0.07], [0.0, 0.05], [0.18, -0.07], [0.36, 0.05]]],
                faint(Rgb::WHITE, 0.5),
            ),
            Material::Ice => (
                &[
                    &[[0.0, -0.2], [0.0, 0.2]],
                    &[[-0.17, -0.1], [0.17, 0.1]],
                    &[[-0.17, 0.1], [0.17, -0.1]],
                ],
                faint(theme.wall, 0.28),
            ),
            Material::Stone => (
                &[&[[-0.45, -0.2], [-0.15, -0.08], [-0.05, 0.15], [0.2, 0.25]]],
                faint(Rgb::BLACK, 0.25),
            ),
            Material::Lava => (
                &[&[[-0.3, 0.25], [-0.1, 0.0], [0.12, 0.05], [0.3, -0.25]]],
                faint(theme.wall, 0.3),
            ),
            Material::Light => return self.grid(layout.cell, faint(theme.wall, 0.2)),
            _ => return,
        };
        let is_marked = |x: u16, y: u16| scatter(x, y.into()) < MARKED;
        for cell in board.size().cells().filter(|it| is_marked(it.x, it.y)) {
            if board.tile(cell) != Tile::Wall {
                self.cell_lines(lines, layout.centre(cell), paint);
            }
        }
    }

    /// What is on top of one cell of wall.
    pub(super) fn wall_detail(&mut self, centre: Vec2, radius: f32) {
        let (cell, wall) = (self.layout.cell, self.theme.wall);
        let square = |side: f32| Rect::centred(centre, Vec2::splat(cell * side));
        let at = |x: f32, y: f32| centre + Vec2::new(x, y) * cell;
        let (light, shade) = (wall.mix(Rgb::WHITE, 0.13), wall.mix(Rgb::BLACK, 0.22));
        match self.theme.material {
            Material::Sand => {
                let mortar: Lines = &[
                    &[[-0.42, 0.0], [0.42, 0.0]],
                    &[[-0.18, -0.36], [-0.18, 0.0]],
                    &[[0.2, 0.0], [0.2, 0.36]],
                ];
                self.cell_lines(mortar, centre, shade.into());
            }
            Material::Water => {
                self.scene.disc(at(-0.14, -0.1), cell * 0.19, light);
                self.scene.disc(at(0.2, 0.16), cell * 0.12, wall.mix(Rgb(0xff8a80), 0.55));
            }
            Material::Ice => {
                self.scene.slab(square(0.72), radius * 0.6, wall.mix(Rgb::WHITE, 0.25));
                let glints: Lines =
                    &[&[[-0.22, 0.06], [0.06, -0.22]], &[[-0.02, 0.16], [0.14, 0.0]]];
                self.cell_lines(glints, centre, faint(Rgb::WHITE, 0.8));
            }
            Material::Stone => {
                let carving: Lines = &[&[
                    [-0.25, 0.22],
                    [-0.25, -0.22],
                    [0.25, -0.22],
                    [0.25, 0.22],
                    [0.0, 0.22],
                    [0.0, 0.0],
                ]];
                self.cell_lines(carving, centre, shade.into());
            }
            Material::Lava => {
                self.scene.slab(square(0.62), cell * 0.24, wall.mix(Rgb::GOLD, 0.22));
                self.scene.disc(at(0.07, -0.05), cell * 0.11, wall.mix(Rgb::GOLD, 0.5));
            }
            Material::Light => {
                self.scene.slab(square(0.66), radius * 0.6, wall.mix(Rgb::BLACK, 0.62))
            }
            _ => self.scene.slab(square(0.42), radius * 0.6, light),
        }
    }

    fn cell_lines(&mut self, lines: Lines, centre: Vec2, paint: Paint) {
        let cell = self.layout.cell;
        for ends in lines.iter().flat_map(|line| line.windows(2)) {
            let [from, to] = [ends[0], ends[1]].map(|it| centre + Vec2::from(it) * cell);
            self.scene.stroke(from, to, [cell * 0.028; 2], paint);
        }
    }
}
