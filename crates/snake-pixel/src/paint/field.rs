//! What does not move: the ground, its border, walls and portals.

use glam::Vec2;
use snake_core::game::{Cell, Rule, Tile};
use snake_core::view::Rgb;

use super::Painting;
use super::layout::BORDER;
use crate::raster::{Align, Paint, Rect, faint};

/// The strokes of a dot, a plus, two bars and a wave, in cells from the middle of a portal.
const PORTAL_SIGNS: [&[[[f32; 2]; 2]]; 4] = [
    &[[[0.0; 2]; 2]],
    &[[[-0.23, 0.0], [0.23, 0.0]], [[0.0, -0.23], [0.0, 0.23]]],
    &[[[-0.2, -0.13], [0.2, -0.13]], [[-0.2, 0.13], [0.2, 0.13]]],
    &[
        [[-0.27, 0.08], [-0.11, -0.13]],
        [[-0.11, -0.13], [0.11, 0.13]],
        [[0.11, 0.13], [0.27, -0.08]],
    ],
];

impl Painting<'_> {
    pub(super) fn ground(&mut self) {
        let (layout, theme) = (self.layout, self.theme);
        if self.frame.board.setup().has(Rule::Wrap) {
            self.open_border();
        } else {
            self.plate(layout.bordered(), BORDER, theme.wall);
        }
        let ground = [0, 1]
            .map(|x| theme.field(layout.cell_shown(Cell::new(x, 0)).unwrap_or(Cell::new(x, 0))));
        if self.is_detailed() && ground[0] != ground[1] {
            self.scene.chequer(layout.field, layout.cell, ground);
        } else {
            self.scene.fill(layout.field, ground[0]);
        }
        self.ground_details();
        if self.frame.board.ground() < self.frame.board.size().area() {
            self.walls();
        }
    }

    /// Posts with gaps between them, to show that the edge can be crossed.
    fn open_border(&mut self) {
        let scale = self.layout.scale;
        let fence = self.layout.field.grown(BORDER * scale * 0.55);
        let posts = (fence.size() / (20.0 * scale)).round().max(Vec2::ONE);
        let across =
            (0..=posts.x as u16).flat_map(|x| [0.0, posts.y].map(|y| Vec2::new(x.into(), y)));
        let down = (1..posts.y as u16).flat_map(|y| [0.0, posts.x].map(|x| Vec2::new(x, y.into())));
        for post in across.chain(down) {
            self.scene.disc(fence.min + fence.size() * post / posts, 2.5 * scale, self.theme.wall);
        }
    }

    fn walls(&mut self) {
        let (layout, theme, board) = (self.layout, self.theme, self.frame.board);
        for run in self.runs(Tile::Sealed) {
            self.scene.fill(run, faint(theme.wall, 0.5));
        }
        let runs = self.runs(Tile::Wall);
        if !self.is_detailed() {
            return runs.into_iter().for_each(|run| self.scene.fill(run, theme.wall));
        }
        // Blocks seen from slightly in front: a dark face below, and a detail on each top.
        let radius = if self.is_blocky() { 0.0 } else { layout.cell * 0.16 };
        let face = Vec2::Y * (layout.cell * 0.14).round();
        let is_wall = |cell| board.tile(cell) == Tile::Wall;
        for &run in &runs {
            self.scene.slab(run, radius, theme.wall.mix(Rgb::BLACK, 0.3));
            self.scene.slab(Rect { max: run.max - face, ..run }, radius, theme.wall);
        }
        for cell in layout.rows().filter(|&cell| is_wall(cell)) {
            let square = layout.square(cell);
            if layout.below(cell).is_some_and(is_wall) {
                let joint = Rect::centred(
                    square.centre() + Vec2::Y * layout.cell * 0.43,
                    Vec2::new(1.0, 0.56) * layout.cell,
                );
                self.scene.fill(joint, theme.wall);
            }
            self.wall_detail(square.centre() - face / 2.0, radius);
        }
    }

    /// The stretches of one kind of tile along each row.
    fn runs(&self, tile: Tile) -> Vec<Rect> {
        let mut runs: Vec<Rect> = Vec::new();
        for cell in self.layout.rows().filter(|&cell| self.frame.board.tile(cell) == tile) {
            let square = self.layout.square(cell);
            match runs.last_mut() {
                Some(run) if (run.max.x, run.min.y) == (square.min.x, square.min.y) => {
                    run.max = square.max
                }
                _ => runs.push(square),
            }
        }
        runs
    }

    /// Drawn over the snakes, which vanish into them.
    pub(super) fn portals(&mut self) {
        for (pair, ends) in self.frame.board.portals().iter().enumerate() {
            ends.iter().for_each(|&end| self.portal(end, pair));
        }
    }

    /// A dark hole with its pair's sign in it. No sign is the symbol of a key, and the pairs after
    /// the fourth have their letters.
    pub(super) fn portal(&mut self, end: Cell, pair: usize) {
        let (centre, cell) = (self.layout.centre(end), self.layout.cell.max(5.0));
        let colour = self.theme.portal(pair);
        self.scene.disc(centre, cell * 0.52, colour);
        self.scene.disc(centre, cell * 0.42, colour.mix(Rgb::BLACK, 0.75));
        let light = colour.mix(Rgb::WHITE, 0.8);
        let Some(strokes) = PORTAL_SIGNS.get(pair) else {
            let letter = char::from(b'A' + (pair % 26) as u8).to_string();
            self.font.set(self.scene, &letter, centre, Align::Centre, cell * 0.62, light);
            return;
        };
        if pair == 0 {
            self.scene.ring(centre, cell * 0.26, cell * 0.035, colour.mix(Rgb::WHITE, 0.35));
        }
        for stroke in *strokes {
            let [from, to] = stroke.map(|point| centre + Vec2::from(point) * cell);
            self.scene.stroke(from, to, [cell * if from == to { 0.09 } else { 0.058 }; 2], light);
        }
    }

    pub(super) fn plan(&mut self) {
        let paint = faint(self.theme.body(self.frame.viewer), 0.45);
        for &cell in &self.frame.plan {
            self.scene.disc(self.layout.centre(cell), (self.layout.cell * 0.11).max(0.7), paint);
        }
    }

    /// The gaps between the dots of a liquid-crystal screen.
    pub(super) fn dot_grid(&mut self) {
        const DOTS: f32 = 5.0;
        let pitch = self.layout.cell / DOTS;
        if self.is_blocky() && pitch >= 4.0 {
            self.grid(pitch, faint(self.theme.field(Cell::new(0, 0)), 0.4));
        }
    }

    /// Lines of one pixel, across and down the field.
    pub(super) fn grid(&mut self, pitch: f32, paint: Paint) {
        let field = self.layout.field;
        for (along, across) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
            for line in 0..(field.size().dot(along) / pitch + 0.5) as u32 {
                self.scene.fill(
                    Rect::new(
                        field.min + along * pitch * line as f32,
                        along + across * field.size(),
                    ),
                    paint,
                );
            }
        }
    }
}
