//! The ways to play, as tiles beside the ready board.

use std::f32::consts::TAU;

use glam::Vec2;
use snake_core::Target;
use snake_core::game::Cell;
use snake_core::view::{Item, Panel, Rgb, Tone};

use super::sheet::fitted_page;
use super::text::{Inks, STAR};
use super::{KEY, Painting, SMALL};
use crate::paint::writing::Slot;
use crate::raster::{Align, Rect, faint};

/// In unscaled pixels.
pub(super) const WIDTH: f32 = 232.0;
const HEADING: f32 = 64.0;
const LEADING: f32 = 19.0;
const PAGER: f32 = 24.0;
const TILE: [f32; 2] = [38.0, 64.0];
const QUIET: [f32; 2] = [24.0, 30.0];

impl Painting<'_> {
    pub(super) fn home(&mut self, panel: &Panel) {
        let (scale, room, theme) = (self.layout.scale, self.layout.sheet, self.theme);
        let mut rows = Vec::new();
        for line in &panel.lines {
            let across = room.size().x - (8.0 + line.star.map_or(0.0, |_| STAR)) * scale;
            let wrapped = self.font.wrapped(&line.text, 14.0 * scale, across);
            rows.extend(wrapped.into_iter().enumerate().map(|(at, text)| (text, line, at == 0)));
        }
        let above = (HEADING + LEADING * rows.len() as f32 + 8.0) * scale;
        let heights =
            |item: &Item| item.picture.as_ref().map_or(QUIET, |_| TILE).map(|it| it * scale);
        let mut page = fitted_page(panel, room.size().y - above, heights);
        let pager = page.place().map_or(0.0, |_| PAGER * scale);
        if pager > 0.0 {
            page = fitted_page(panel, room.size().y - above - pager, heights);
        }
        let top = room.centre().y - (above + page.height() + pager) / 2.0;
        let corner = Vec2::new(room.min.x + 4.0 * scale, top.max(room.min.y));
        self.logo(
            &panel.title,
            corner + Vec2::Y * HEADING * 0.47 * scale,
            room.size().x - 8.0 * scale,
        );
        for (row, (text, line, is_first)) in rows.iter().enumerate() {
            let mut at = corner + Vec2::Y * (HEADING + LEADING * (row as f32 + 0.3)) * scale;
            if let Some(is_earned) = line.star {
                if *is_first {
                    self.line_star(at, is_earned, theme.backdrop);
                }
                at.x += STAR * scale;
            }
            let ink = match line.tone {
                Tone::Warning => theme.alarm.mix(theme.ink, 0.45),
                _ if line.is_answer => theme.ink,
                _ => theme.ink.mix(theme.backdrop, 0.2),
            };
            self.write(text, at, Align::Left, 14.0, ink);
        }
        let mut top = corner.y + above;
        for (row, height) in &page.rows {
            let place = Rect::new(room.min.with_y(top), room.size().with_y(*height));
            self.hotspots.add(place, Target::Item(row.start));
            let (item, is_selected) = (&panel.items[row.start], panel.selected == Some(row.start));
            match item.picture {
                Some(_) => self.tile(item, place, is_selected),
                None => self.quiet_line(item, place, is_selected),
            }
            top += height;
        }
        self.pager(panel, &page, room.max.with_y(top + pager / 2.0), theme.ink);
    }

    /// The title, and a snake in the room that it leaves.
    fn logo(&mut self, title: &str, at: Vec2, room: f32) {
        let scale = self.layout.scale;
        let taken = self.write_within(title, Slot::left(at, room), 42.0, self.theme.ink);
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

    fn tile(&mut self, item: &Item, place: Rect, is_selected: bool) {
        let scale = self.layout.scale;
        let gap = Vec2::Y * (place.size().y * 0.06).round();
        let tile = Rect { min: place.min + gap, max: place.max - gap };
        let inks = self.inks(item, is_selected, 0.0);
        self.plate(tile.moved(Vec2::Y * 3.0 * scale), 14.0, faint(Rgb::BLACK, 0.2));
        self.item_plate(tile, 14.0, inks);
        let square = Rect::new(tile.min, Vec2::splat(tile.size().y));
        if let Some(picture) = &item.picture {
            self.picture(picture, square.grown(-square.size().y * 0.13), item.is_enabled);
        }
        let right = tile.centre().with_x(tile.max.x - 10.0 * scale);
        let key = self.key_cap(&item.key, right, inks);
        let (left, room) =
            (tile.centre().with_x(square.max.x + 2.0 * scale), right.x - square.max.x);
        let room = room - key - 6.0 * scale;
        let state = item.state();
        let size = (tile.size().y / scale * 0.4).clamp(14.0, 18.0);
        let apart = if state.is_empty() { Vec2::ZERO } else { Vec2::Y * size * 0.52 * scale };
        self.write_within(&item.label, Slot::left(left - apart * 0.85, room), size, inks.ink);
        let small = (size * 0.7).max(KEY);
        self.write_within(
            state,
            Slot::left(left + apart * 1.15, room),
            small,
            inks.ink.mix(inks.paper, 0.25),
        );
    }

    fn quiet_line(&mut self, item: &Item, place: Rect, is_selected: bool) {
        let (scale, theme) = (self.layout.scale, self.theme);
        let ink = theme.ink.mix(theme.backdrop, if item.is_enabled { 0.1 } else { 0.5 });
        let mut inks = Inks { paper: theme.backdrop, ink, rim: None };
        if is_selected {
            inks = self.inks(item, true, 0.0);
            self.item_plate(place.grown(-scale), 9.0, inks);
        }
        let right = place.centre().with_x(place.max.x - 10.0 * scale);
        let room = place.size().x - self.key_cap(&item.key, right, inks) - 24.0 * scale;
        let left = place.centre().with_x(place.min.x + 8.0 * scale);
        let taken =
            self.write_within(&item.label, Slot::left(left, room), 14.0, inks.ink) + 8.0 * scale;
        if !item.detail.is_empty() && room - taken > 24.0 * scale {
            let slot = Slot::left(left + Vec2::X * taken, room - taken);
            self.write_within(&item.detail, slot, SMALL, inks.ink.mix(inks.paper, 0.3));
        }
    }
}
