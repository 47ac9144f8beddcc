//! The ways to play, as tiles beside the ready board.

use std::f32::consts::TAU;

use glam::Vec2;
use snake_core::Target;
use snake_core::game::Cell;
use snake_core::view::{Item, Panel, Rgb, Tone};

use super::sheet::fitted_page;
use super::{KEY, Painting, SMALL};
use crate::raster::{Align, Rect, faint};

/// In unscaled pixels.
pub(super) const WIDTH: f32 = 236.0;
const HEADING: f32 = 64.0;
const LEADING: f32 = 19.0;
const TILE: [f32; 2] = [38.0, 64.0];
const QUIET: [f32; 2] = [24.0, 30.0];

impl Painting<'_> {
    pub(super) fn home(&mut self, panel: &Panel) {
        let (scale, room, theme) = (self.layout.scale, self.layout.sheet, self.theme);
        let mut rows = Vec::new();
        for line in &panel.lines {
            let wrapped = self.font.wrapped(&line.text, 14.0 * scale, room.size().x - 8.0 * scale);
            rows.extend(wrapped.into_iter().map(|text| (text, line.tone)));
        }
        let above = (HEADING + LEADING * rows.len() as f32 + 8.0) * scale;
        let heights =
            |item: &Item| item.picture.as_ref().map_or(QUIET, |_| TILE).map(|it| it * scale);
        let page = fitted_page(panel, room.size().y - above, heights);
        let top = room.centre().y - (above + page.height()) / 2.0;
        let corner = Vec2::new(room.min.x + 4.0 * scale, top.max(room.min.y));
        self.logo(
            &panel.title,
            corner + Vec2::Y * HEADING * 0.47 * scale,
            room.size().x - 8.0 * scale,
        );
        for (row, (text, tone)) in rows.iter().enumerate() {
            let at = corner + Vec2::Y * (HEADING + LEADING * (row as f32 + 0.3)) * scale;
            let ink = match tone {
                Tone::Warning => theme.alarm.mix(theme.ink, 0.45),
                _ => theme.ink.mix(theme.backdrop, 0.2),
            };
            self.write(text, at, Align::Left, 14.0, ink);
        }
        let mut top = corner.y + above;
        for (row, height) in &page.rows {
            let place = Rect::new(room.min.with_y(top), room.size().with_y(*height));
            let is_lit = self.clickable(place, Target::Item(row.start));
            let item = &panel.items[row.start];
            match item.picture {
                Some(_) => self.tile(item, place, panel.selected == Some(row.start), is_lit),
                None => self.quiet_line(item, place, is_lit || panel.selected == Some(row.start)),
            }
            top += height;
        }
    }

    /// The title, and a snake in the room that it leaves.
    fn logo(&mut self, title: &str, at: Vec2, room: f32) {
        let scale = self.layout.scale;
        let taken = self.write_within(title, (at, Align::Left), (42.0, room), self.theme.ink);
        let length = (room - taken - 30.0 * scale).min(80.0 * scale);
        if length < 40.0 * scale {
            return;
        }
        let point = |step: u8| {
            let share = f32::from(step) / 20.0;
            let wave = 2.0 + 8.0 * (share * 1.25 * TAU + 0.5 * TAU).sin();
            (at + Vec2::new(taken + 14.0 * scale + length * share, wave * scale), share)
        };
        let colour = self.theme.field(Cell::new(0, 0));
        let colour = if (colour.brightness() - self.theme.backdrop.brightness()).abs() > 0.3 {
            colour
        } else {
            self.theme.body(self.frame.viewer)
        };
        for step in 0..20 {
            let [(from, share), (to, _)] = [step, step + 1].map(point);
            self.scene.stroke(from, to, [(2.5 + 10.0 * share).min(6.0) * scale; 2], colour);
        }
        self.small_head(point(20).0, 8.5 * scale, Vec2::X, colour);
    }

    /// A head with eyes that look `ahead`, away from the board.
    pub(super) fn small_head(&mut self, centre: Vec2, radius: f32, ahead: Vec2, colour: Rgb) {
        self.scene.disc(centre, radius, colour);
        for side in [-0.48, 0.48] {
            let eye = centre + ahead.perp() * side * radius;
            self.scene.disc(eye, radius * 0.47, colour.mix(Rgb::BLACK, 0.2));
            self.scene.disc(eye, radius * 0.4, Rgb::WHITE);
            self.scene.disc(eye + ahead * radius * 0.13, radius * 0.22, Rgb::BLACK);
        }
    }

    fn tile(&mut self, item: &Item, place: Rect, is_selected: bool, is_hovered: bool) {
        let scale = self.layout.scale;
        let gap = Vec2::Y * (place.size().y * 0.06).round();
        let tile = Rect { min: place.min + gap, max: place.max - gap };
        let (paper, ink) = self.colours(item, is_selected, if is_hovered { 0.1 } else { 0.0 });
        self.plate(tile.moved(Vec2::Y * 3.0 * scale), 14.0, faint(Rgb::BLACK, 0.2));
        self.plate(tile, 14.0, paper);
        let square = Rect::new(tile.min, Vec2::splat(tile.size().y));
        if let Some(picture) = &item.picture {
            self.picture(picture, square.grown(-square.size().y * 0.13), item.is_enabled);
        }
        let right = tile.centre().with_x(tile.max.x - 10.0 * scale);
        let key = self.key_cap(&item.key, right, (paper, ink));
        let (left, room) =
            (tile.centre().with_x(square.max.x + 2.0 * scale), right.x - square.max.x);
        let room = room - key - 6.0 * scale;
        let state = item.state();
        let size = (tile.size().y / scale * 0.4).clamp(14.0, 18.0);
        let apart = if state.is_empty() { Vec2::ZERO } else { Vec2::Y * size * 0.52 * scale };
        self.write_within(&item.label, (left - apart * 0.85, Align::Left), (size, room), ink);
        let small = ((size * 0.7).max(KEY), room);
        self.write_within(state, (left + apart * 1.15, Align::Left), small, ink.mix(paper, 0.25));
    }

    fn quiet_line(&mut self, item: &Item, place: Rect, is_lit: bool) {
        let (scale, theme) = (self.layout.scale, self.theme);
        let paper = theme.backdrop.mix(theme.ink, if is_lit { 0.18 } else { 0.0 });
        let ink = theme.ink.mix(theme.backdrop, if item.is_enabled { 0.1 } else { 0.5 });
        self.plate(place.grown(-scale), 9.0, paper);
        let right = place.centre().with_x(place.max.x - 10.0 * scale);
        let room = place.size().x - self.key_cap(&item.key, right, (paper, ink)) - 24.0 * scale;
        let left = place.centre().with_x(place.min.x + 8.0 * scale);
        let taken =
            self.write_within(&item.label, (left, Align::Left), (14.0, room), ink) + 8.0 * scale;
        if !item.detail.is_empty() && room - taken > 24.0 * scale {
            let at = (left + Vec2::X * taken, Align::Left);
            self.write_within(&item.detail, at, (SMALL, room - taken), ink.mix(paper, 0.3));
        }
    }
}
