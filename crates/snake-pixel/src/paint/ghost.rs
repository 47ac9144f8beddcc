//! The recorded snake that is being raced.
//!
//! Translucent shapes would be darker where they overlap. But only the ground lies under a ghost, so
//! each part is painted opaque, cut to one cell, in a mix of that cell's colour. Everything else
//! is painted over it.

use glam::Vec2;
use snake_core::game::{Cell, Snake, Tile};
use snake_core::view::Rgb;

use super::Painting;
use super::spine::{Joint, Spine};
use crate::raster::{Rect, faint};

/// Radii, in cells.
const GIRTH: f32 = 0.28;
const HEAD: f32 = 0.38;
/// The ghost's opacity on a dark ground and on a light one.
const ON_DARK: f32 = 0.3;
const ON_LIGHT: f32 = 0.6;
/// The share of the ghost's opacity that is left in a cell that holds something real.
const FADED: f32 = 0.35;

impl<'a> Painting<'a> {
    pub(super) fn ghost(&mut self) {
        let Some(ghost) = self.frame.ghost.filter(|ghost| ghost.is_on_board()) else { return };
        let is_round = self.is_detailed() && !self.is_blocky();
        let spine = Spine::new(ghost, self.frame.progress(), if is_round { 1.0 } else { 0.0 });
        let tint = self.ghost_tint();
        for joint in &spine.joints {
            self.ghost_joint(joint, &spine, tint(joint.cell));
        }
        for head in spine.heads(&self.layout) {
            self.ghost_end(head, HEAD, &tint);
            self.ghost_eyes(ghost, head);
        }
        let tail = spine.joints.last().map(|joint| joint.point(spine.tail, &self.layout));
        tail.into_iter().for_each(|tail| self.ghost_end(tail, GIRTH, &tint));
    }

    /// The ghost's colour in each cell.
    fn ghost_tint(&self) -> impl Fn(Cell) -> Rgb + use<'a> {
        let ground = [0, u16::from(self.is_detailed())].map(|x| self.theme.field(Cell::new(x, 0)));
        let (colour, opacity) = match ground[0].brightness() {
            0.78.. => (Rgb::BLACK, ON_DARK * 0.8),
            0.45.. => (Rgb::WHITE, ON_LIGHT),
            _ => (Rgb::WHITE, ON_DARK),
        };
        let mixed = |share: f32| ground.map(|ground| ground.mix(colour, opacity * share));
        let (plain, faded, board) = (mixed(1.0), mixed(FADED), self.frame.board);
        move |cell| {
            let is_inside = cell.x < board.size().width() && cell.y < board.size().height();
            let is_free = is_inside && board.tile(cell) == Tile::Free;
            (if is_free { plain } else { faded })[usize::from((cell.x ^ cell.y) & 1)]
        }
    }

    /// In pixels, such that a straight stretch has its edges between two.
    fn ghost_girth(&self) -> f32 {
        let cell = self.layout.cell;
        cell / 2.0 - (cell * (0.5 - GIRTH)).floor()
    }

    fn ghost_joint(&mut self, joint: &Joint, spine: &Spine, colour: Rgb) {
        let (layout, girth, middle) = (self.layout, self.ghost_girth(), joint.index as f32);
        let (near, far) = ((middle - 0.5).max(spine.head), (middle + 0.5).min(spine.tail));
        let square = layout.square(joint.cell);
        if near >= far {
            return;
        }
        if joint.roundness == 1.0 && far - near == 1.0 {
            return self.scene.arc(joint.pivot(&layout), layout.cell / 2.0, girth, square, colour);
        }
        let stops = [near, middle.clamp(near, far), far].map(|place| joint.point(place, &layout));
        if !joint.is_bend() {
            let across = self.layout.vector(joint.entry).perp().abs() * girth;
            let (min, max) = (stops[0].min(stops[2]) - across, stops[0].max(stops[2]) + across);
            return self.scene.fill(Rect { min, max }, colour);
        }
        self.scene.clip_to(Some(square));
        for stretch in stops.windows(2) {
            self.ghost_stroke(stretch[0], stretch[1], girth, colour);
        }
        self.scene.clip_to(Some(layout.field));
    }

    fn ghost_stroke(&mut self, from: Vec2, to: Vec2, radius: f32, colour: Rgb) {
        if self.is_detailed() && !self.is_blocky() {
            self.scene.stroke(from, to, [radius; 2], colour);
        } else {
            self.scene.fill(Rect::between(from, to).grown(radius), colour);
        }
    }

    /// A round end, in each of the cells that it reaches into.
    fn ghost_end(&mut self, centre: Vec2, radius: f32, tint: impl Fn(Cell) -> Rgb) {
        let layout = self.layout;
        let radius = self.ghost_girth() + (radius - GIRTH) * layout.cell;
        let [first, last] = [centre - radius, centre + radius]
            .map(|corner| (corner - layout.field.min) / layout.cell)
            .map(|place| Cell::new(place.x as u16, place.y as u16));
        let places =
            (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Cell::new(x, y)));
        for cell in places.filter_map(|place| layout.cell_shown(place)) {
            self.scene.clip_to(Some(layout.square(cell)));
            self.ghost_stroke(centre, centre, radius, tint(cell));
        }
        self.scene.clip_to(Some(layout.field));
    }

    fn ghost_eyes(&mut self, ghost: &Snake, head: Vec2) {
        let (cell, ahead) = (self.layout.cell, self.gaze(ghost));
        let ink = self.theme.field(ghost.head()).mix(Rgb::BLACK, 0.55);
        for side in [-0.17, 0.17] {
            let eye = head + (ahead * 0.08 + ahead.perp() * side) * cell;
            if ghost.is_alive() {
                self.scene.disc(eye, cell * 0.075, faint(ink, 0.8));
            } else {
                self.cross(eye, cell * 0.06, cell * 0.025, ink);
            }
        }
    }
}
