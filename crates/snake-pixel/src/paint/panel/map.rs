//! The campaign's map: a band for each world, with a picture of each level along a path.

use std::ops::Range;

use glam::Vec2;
use snake_core::Target;
use snake_core::view::{Item, Panel, Rgb};

use super::sheet::{MENU, fitted_page};
use super::{KEY, PADDING, Painting, SMALL, TEXT, TITLE};
use crate::paint::writing::Slot;
use crate::raster::{Align, Rect, faint};

/// In unscaled pixels.
const WIDEST: f32 = 1040.0;
const HEADING: f32 = 52.0;
const CAPTION_LEADING: f32 = 20.0;
const HINTS: f32 = 31.0;
/// What the pager may take of the heading, in unscaled pixels.
const FOR_PAGER: f32 = 150.0;
const BAND: [f32; 2] = [62.0, 130.0];
const ROW: [f32; 2] = [28.0, 34.0];

const NAME_ROWS: usize = 3;
const GAP: &str = "   ·   ";

impl Painting<'_> {
    pub(in crate::paint) fn map(&mut self, panel: &Panel) {
        let (scale, window, theme) = (self.layout.scale, self.layout.window, self.theme);
        self.hotspots.cover(window);
        let size =
            (window.size() - Vec2::X * 24.0 * scale).min(Vec2::new(WIDEST * scale, f32::MAX));
        let room = Rect::centred(window.centre(), size);
        let heights =
            |item: &Item| item.picture.as_ref().map_or(ROW, |_| BAND).map(|it| it * scale);
        // News gets a card, in the place where the hints would be.
        let (news, remarks): (Vec<_>, Vec<_>) =
            panel.lines.iter().cloned().partition(|line| line.is_news() || line.star.is_some());
        let news = self.paragraphs(&news, SMALL, size.x - 2.0 * PADDING * scale);
        let foot = (news.size().y + 12.0 * scale).max(HINTS * scale);
        // Remarks stand beside the title or, where they would be cut there, above the caption.
        let remarks = remarks.into_iter().map(|line| line.text).collect::<Vec<_>>().join(GAP);
        let beside_title = size.x - self.measure(&panel.title, TITLE) - FOR_PAGER * scale;
        let is_beside = remarks.is_empty() || self.measure(&remarks, SMALL) <= beside_title;
        let remark_rows =
            if is_beside { Vec::new() } else { self.font.wrapped(&remarks, SMALL * scale, size.x) };
        // There is room for the longest caption, so that the worlds keep still.
        let mut rows_of = |text: &str| self.font.wrapped(text, TEXT * scale, size.x);
        let longest = panel.items.iter().map(|item| rows_of(&item.caption(GAP)).len()).max();
        let caption = rows_of(&panel.caption(GAP));
        let rows_below = longest.unwrap_or(1) + remark_rows.len();
        let for_caption = (rows_below as f32 * CAPTION_LEADING + 8.0) * scale;
        let page = fitted_page(panel, size.y - HEADING * scale - for_caption - foot, heights);

        let title = room.min + Vec2::new(4.0, HEADING * 0.52) * scale;
        self.write(&panel.title, title, Align::Left, TITLE, theme.ink);
        let end = title.with_x(room.max.x - 4.0 * scale);
        let pager = self.pager(panel, &page, end, theme.ink) * 1.1;
        if is_beside {
            let slot = Slot::right(end - Vec2::X * pager, beside_title);
            self.write_within(&remarks, slot, TEXT, faint(theme.ink, 0.85));
        }

        let mut top = room.min.y + HEADING * scale;
        for (row, height) in &page.rows {
            let strip = Rect::new(room.min.with_y(top), size.with_y(*height));
            if panel.items[row.start].picture.is_some() {
                self.world(panel, row.clone(), strip.grown(-2.5 * scale));
            } else {
                let button = Rect::centred(strip.centre(), strip.size().with_x(300.0 * scale));
                self.plate(button.grown(-2.0 * scale), 11.0, theme.panel);
                self.row(panel, &MENU, row.start, button.grown(-2.0 * scale));
            }
            top += height;
        }

        let foot = Rect { min: room.min.with_y(room.max.y - foot), ..room };
        let mut at = foot.centre().with_y(foot.min.y - for_caption + 15.0 * scale);
        for row in &remark_rows {
            self.write(row, at, Align::Centre, SMALL, faint(theme.ink, 0.85));
            at.y += CAPTION_LEADING * scale;
        }
        for row in &caption {
            self.write(row, at, Align::Centre, TEXT, theme.ink);
            at.y += CAPTION_LEADING * scale;
        }
        if news.size().y == 0.0 {
            return self.hints(foot);
        }
        let card =
            Rect::centred(foot.centre(), news.size() + Vec2::new(PADDING * 2.0, 6.0) * scale);
        self.plate(card, 12.0, theme.panel);
        self.lines(&news, foot.centre() - Vec2::Y * news.size().y / 2.0, Align::Centre);
    }

    fn world(&mut self, panel: &Panel, row: Range<usize>, band: Rect) {
        let (scale, theme, first) = (self.layout.scale, self.theme, &panel.items[row.start]);
        let ground = first
            .picture
            .as_ref()
            .filter(|_| first.stars.is_some())
            .map_or(theme.ink.mix(theme.backdrop, 0.7), |it| it.ground(theme));
        let paper = theme
            .backdrop
            .mix(theme.ink, 0.06)
            .mix(ground, if first.is_enabled { 0.2 } else { 0.04 });
        self.plate(band, 14.0, paper);
        let name_room = (band.size().x * 0.16).min(150.0 * scale);
        let name = first.heading.as_deref().unwrap_or_default();
        let across = name_room - 14.0 * scale;
        let type_size = self.fitting_size(TEXT, |painting, size| {
            painting.font.wraps_whole(name, size * scale, across)
                && painting.font.wrapped(name, size * scale, across).len() <= NAME_ROWS
        });
        let parts = self.rows_within(name, type_size, across, NAME_ROWS);
        for (place, part) in parts.iter().enumerate() {
            let down = (place as f32 - (parts.len() - 1) as f32 / 2.0) * 18.0 * scale;
            let at = Vec2::new(band.min.x + 12.0 * scale, band.centre().y + down);
            let ink = faint(theme.ink, if first.is_enabled { 1.0 } else { 0.6 });
            self.write(part, at, Align::Left, type_size, ink);
        }
        let size =
            (band.size() - Vec2::X * name_room) / Vec2::new(panel.columns.max(1) as f32, 1.0);
        let place =
            |at: usize| Rect::new(band.min + Vec2::X * (name_room + size.x * at as f32), size);
        let [from, to] = [0, row.len() - 1].map(|at| place(at).centre() - Vec2::Y * 7.0 * scale);
        if first.stars.is_some() {
            self.scene.stroke(from, to, [2.5 * scale; 2], paper.mix(theme.ink, 0.25));
        }
        for (at, index) in row.enumerate() {
            self.level(panel, index, place(at), paper);
        }
    }

    fn level(&mut self, panel: &Panel, index: usize, place: Rect, paper: Rgb) {
        let (item, scale, theme) = (&panel.items[index], self.layout.scale, self.theme);
        self.hotspots.add(place, Target::Item(index));
        let Some(picture) = &item.picture else { return };
        let mut room = place.grown(-8.0 * scale);
        room.max.y -= 13.0 * scale;
        let size = Vec2::from(picture.size());
        let fitted = Rect::centred(room.centre(), size * (room.size() / size).min_element());
        if panel.selected == Some(index) {
            // Gold alone is too faint on a light backdrop.
            self.plate(fitted.grown(7.0 * scale), 8.0, theme.ink);
            self.plate(fitted.grown(5.0 * scale), 6.0, Rgb::GOLD);
        } else {
            self.plate(fitted.grown(2.0 * scale), 3.0, paper.mix(theme.ink, 0.3));
        }
        self.picture(picture, room, item.is_enabled);
        let below = place.centre().with_y(place.max.y - 10.0 * scale);
        match item.stars {
            _ if !item.is_enabled => self.padlock(fitted, paper),
            Some(stars) => self.stars(stars, below, 6.5 * scale, paper),
            None => {
                let size = if place.size().x > 110.0 * scale { SMALL } else { KEY };
                let slot = Slot::centre(below, place.size().x - 3.0 * scale);
                self.write_within(&item.label, slot, size, theme.ink);
            }
        }
    }

    fn padlock(&mut self, over: Rect, paper: Rgb) {
        let (unit, centre, ink) = (self.layout.scale, over.centre(), self.theme.ink);
        self.scene.slab(over.grown(unit), 0.0, faint(paper, 0.7));
        self.scene.ring(centre - Vec2::Y * 4.0 * unit, 4.2 * unit, 1.1 * unit, ink);
        let body = Rect::centred(centre + Vec2::Y * 3.0 * unit, Vec2::new(14.0, 11.0) * unit);
        self.scene.slab(body, 2.0 * unit, ink);
    }
}
