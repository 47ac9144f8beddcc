//! Icons, thumbnails, stars and QR codes.

use glam::Vec2;
use snake_core::view::{Picture, QrCode, Rgb, Shape, Stars};

use super::Painting;
use crate::raster::Rect;

/// The light modules that a scanner needs around a code.
const QUIET_ZONE: usize = 4;

impl Painting<'_> {
    /// As large as fits in `room`, and grey unless it is enabled. Returns where it is.
    pub(super) fn picture(&mut self, picture: &Picture, room: Rect, is_enabled: bool) -> Rect {
        let size = Vec2::from(picture.size());
        let unit = (room.size() / size).min_element().max(0.0);
        let place = Rect::new((room.centre() - size * unit / 2.0).round(), size * unit);
        let at = |point: [f32; 2]| place.min + Vec2::from(point) * unit;
        for (shape, colour) in picture.shapes(self.theme) {
            let colour = if is_enabled { colour } else { colour.greyed(self.theme.panel) };
            match shape {
                Shape::Line { from, to, width } => {
                    self.scene.stroke(at(from), at(to), [width * unit / 2.0; 2], colour);
                }
                Shape::Rect { min, max, radius } if radius > 0.0 && !self.is_blocky() => {
                    self.scene.slab(Rect { min: at(min), max: at(max) }, radius * unit, colour);
                }
                Shape::Rect { min, max, .. } => {
                    self.scene.fill(Rect { min: at(min), max: at(max) }, colour);
                }
                Shape::Triangle(corners) => self.scene.triangle(corners.map(at), colour),
                _ => {}
            }
        }
        place
    }

    /// In a row around `centre`, with hollows for those that are missing.
    pub(super) fn stars(&mut self, stars: Stars, centre: Vec2, radius: f32, paper: Rgb) {
        for star in 0..Stars::MOST {
            let across = (f32::from(star) - f32::from(Stars::MOST - 1) / 2.0) * 2.2 * radius;
            self.star_or_hollow(centre + Vec2::X * across, radius, star < stars.earned(), paper);
        }
    }

    pub(super) fn star_or_hollow(
        &mut self,
        centre: Vec2,
        radius: f32,
        is_earned: bool,
        paper: Rgb,
    ) {
        if is_earned {
            self.scene.star(centre, radius * 1.08, Rgb::GOLD.mix(Rgb::BLACK, 0.35));
            self.scene.star(centre, radius * 1.08 - (radius * 0.14).max(1.0), Rgb::GOLD);
        } else {
            // An outline, so that no colour is needed to tell it from a full one.
            self.scene.star(centre, radius * 0.95, paper.mix(paper.contrasting(), 0.42));
            self.scene.star(centre, radius * 0.95 - (radius * 0.2).max(2.2), paper);
        }
    }

    /// Paints a QR code in the room that was kept for it below the board.
    pub(super) fn qr(&mut self, code: &QrCode) {
        let (layout, modules) = (self.layout, (code.side() + 2 * QUIET_ZONE) as f32);
        let min = Vec2::new(layout.sheet.max.x, layout.field.max.y + 18.0 * layout.scale);
        let room = Rect { min, max: layout.window.max.with_y(layout.sheet.max.y) };
        let module = (room.size().min_element() / modules).floor().max(3.0);
        let size = Vec2::splat(module * modules);
        let centre = room.centre().with_x(layout.field.centre().x);
        let card = Rect::new((centre - size / 2.0).round(), size).kept_in(layout.window);
        self.card(card, 1.0);
        self.scene.slab(card, module * 2.0, Rgb::WHITE);
        for (x, y) in (0..code.side()).flat_map(|y| (0..code.side()).map(move |x| (x, y))) {
            if code.is_dark(x, y) {
                let place = Vec2::new((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * module;
                self.scene.fill(Rect::new(card.min + place, Vec2::splat(module)), Rgb::BLACK);
            }
        }
    }
}
