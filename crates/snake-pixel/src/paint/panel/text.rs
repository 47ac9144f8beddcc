//! What all panels are made of: a card, lines of text and the colours of items.

use glam::Vec2;
use snake_core::game::Seat;
use snake_core::view::{Item, Line, Rgb, Tone};

use super::{KEY, Painting};
use crate::raster::{Align, Rect, faint};

/// From one line to the next, in sizes of their type.
const LEADING: f32 = 1.4;

/// The dot before a line about a snake, with the gap after it.
const DOT: f32 = 18.0;

/// A panel's lines, broken into rows.
pub(super) struct Paragraphs {
    rows: Vec<TextRow>,
    /// In pixels.
    leading: f32,
}

struct TextRow {
    text: String,
    tone: Tone,
    seat: Option<Seat>,
    is_first: bool,
    width: f32,
    type_size: f32,
}

impl Paragraphs {
    /// In pixels.
    pub(super) fn size(&self) -> Vec2 {
        Vec2::new(widest(self.rows.iter()), self.rows.len() as f32 * self.leading)
    }

    /// Drops the rows that reach past `height`.
    pub(super) fn cut_to(&mut self, height: f32) {
        self.rows.truncate((height / self.leading) as usize);
    }
}

fn widest<'a>(rows: impl Iterator<Item = &'a TextRow>) -> f32 {
    rows.map(|row| row.width).fold(0.0, f32::max)
}

impl Painting<'_> {
    pub(super) fn card(&mut self, rect: Rect, opacity: f32) {
        let shadow = rect.moved(Vec2::Y * 4.0 * self.layout.scale).grown(self.layout.scale);
        self.plate(shadow, 19.0, faint(Rgb::BLACK, 0.16));
        self.plate(rect, 18.0, faint(self.theme.panel, opacity));
        self.hotspots.cover(rect);
    }

    /// The lines that no highlight says already.
    pub(super) fn paragraphs(&mut self, lines: &[Line], usual: f32, room: f32) -> Paragraphs {
        let (scale, mut rows) = (self.layout.scale, Vec::new());
        for &Line { ref text, tone, seat, .. } in lines.iter().filter(|it| !it.repeats_highlight) {
            let indent = seat.map_or(0.0, |_| DOT * scale);
            let mut smaller = (0..5u8).map(|by| usual - f32::from(by));
            let type_size = match tone {
                Tone::Literal => {
                    smaller.find(|&it| self.measure(text, it) <= room).unwrap_or(usual)
                }
                _ => usual,
            };
            let wrapped = self.font.wrapped(text, type_size * scale, room - indent);
            for (index, text) in wrapped.into_iter().enumerate() {
                let width = indent + self.measure(&text, type_size);
                rows.push(TextRow { text, tone, seat, is_first: index == 0, width, type_size });
            }
        }
        Paragraphs { rows, leading: LEADING * usual * scale }
    }

    /// Writes them downwards from `top`. The lines about snakes line up as a list.
    pub(super) fn lines(&mut self, text: &Paragraphs, top: Vec2, align: Align) {
        let (theme, scale) = (self.theme, self.layout.scale);
        let list = widest(text.rows.iter().filter(|row| row.seat.is_some()));
        for (index, row) in text.rows.iter().enumerate() {
            let ink = match row.tone {
                Tone::Strong | Tone::Literal => theme.accent,
                Tone::Warning => theme.alarm,
                _ => theme.panel_ink.mix(theme.panel, 0.2),
            };
            let width = row.seat.map_or(row.width, |_| list);
            let mut at =
                top + Vec2::new(-align.share() * width, text.leading * (index as f32 + 0.5));
            if let Some(seat) = row.seat {
                if row.is_first {
                    self.dot(at + Vec2::X * 6.0 * scale, seat);
                }
                at.x += DOT * scale;
            }
            self.write(&row.text, at, Align::Left, row.type_size, ink);
        }
    }

    /// A snake's colour, before some words about it.
    pub(super) fn dot(&mut self, centre: Vec2, seat: Seat) {
        self.scene.disc(centre, 6.5 * self.layout.scale, faint(self.theme.panel_ink, 0.5));
        self.scene.disc(centre, 5.5 * self.layout.scale, self.theme.body(seat));
    }

    /// The paper and ink of an item. One that is not selected stands out from the card by `tint`.
    pub(super) fn colours(&self, item: &Item, is_selected: bool, tint: f32) -> (Rgb, Rgb) {
        let (panel, ink) = (self.theme.panel, self.theme.panel_ink);
        match (item.is_enabled, is_selected) {
            (true, true) => (self.theme.accent, panel),
            (true, false) => (panel.mix(ink, tint), ink),
            (false, true) => (panel.mix(ink, 0.16), ink.mix(panel, 0.35)),
            (false, false) => (panel.mix(ink, tint / 2.0), ink.mix(panel, 0.55)),
        }
    }

    pub(super) fn key_width(&mut self, key: &str) -> f32 {
        let scale = self.layout.scale;
        if key.is_empty() { 0.0 } else { (self.measure(key, KEY) + 12.0 * scale).max(20.0 * scale) }
    }

    /// The name of a key on a cap that ends at `right`. Returns its width.
    pub(super) fn key_cap(&mut self, key: &str, right: Vec2, (paper, ink): (Rgb, Rgb)) -> f32 {
        let size = Vec2::new(self.key_width(key), 20.0 * self.layout.scale);
        if !key.is_empty() {
            let cap = Rect::centred(right - Vec2::X * size.x / 2.0, size);
            self.plate(cap, 6.0, paper.mix(ink, 0.18));
            self.write(key, cap.centre(), Align::Centre, KEY, ink);
        }
        size.x
    }

    /// An arrowhead that points `way`.
    pub(super) fn chevron(&mut self, centre: Vec2, way: Vec2, colour: Rgb) {
        let scale = self.layout.scale;
        for side in [way.perp(), -way.perp()] {
            let end = centre + (side * 5.0 - way * 2.5) * scale;
            self.scene.stroke(centre + way * 2.5 * scale, end, [1.3 * scale; 2], colour);
        }
    }
}
