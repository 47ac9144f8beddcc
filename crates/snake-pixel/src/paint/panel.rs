//! What all panels are made of: a card, lines of text and the colours of items.

use glam::Vec2;
use snake_core::game::Seat;
use snake_core::view::{Line, Panel, Rgb, Tone};

use super::Easel;
use super::hotspots::Hotspot;
use crate::raster::{Align, Rect, faint};

/// Sizes of type.
pub(super) const TITLE: f32 = 26.0;
pub(super) const TEXT: f32 = 15.0;
pub(super) const KEY: f32 = 11.0;
pub(super) const PADDING: f32 = 18.0;
/// From one line to the next, in sizes of their type.
const LEADING: f32 = 1.4;

/// The dot before a line about a snake, with the gap after it.
const DOT: f32 = 18.0;

/// A panel's lines, broken into rows.
pub(super) struct Paragraphs {
    rows: Vec<Row>,
    type_size: f32,
    /// In pixels.
    leading: f32,
}

struct Row {
    text: String,
    tone: Tone,
    seat: Option<Seat>,
    is_first: bool,
    width: f32,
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

fn widest<'a>(rows: impl Iterator<Item = &'a Row>) -> f32 {
    rows.map(|row| row.width).fold(0.0, f32::max)
}

impl Easel<'_> {
    pub(super) fn card(&mut self, rect: Rect, opacity: f32) {
        let shadow = rect.moved(Vec2::Y * 4.0 * self.layout.scale).grown(self.layout.scale);
        self.plate(shadow, 19.0, faint(Rgb::BLACK, 0.16));
        self.plate(rect, 18.0, faint(self.frame.theme.panel, opacity));
        self.hotspots.add(rect, Hotspot::Card);
    }

    pub(super) fn paragraphs(&mut self, panel: &Panel, type_size: f32, room: f32) -> Paragraphs {
        let (scale, mut rows) = (self.layout.scale, Vec::new());
        for &Line { ref text, tone, seat, .. } in &panel.lines {
            let indent = seat.map_or(0.0, |_| DOT * scale);
            for (index, text) in
                self.font.wrapped(text, type_size * scale, room - indent).into_iter().enumerate()
            {
                let width = indent + self.measure(&text, type_size);
                rows.push(Row { text, tone, seat, is_first: index == 0, width });
            }
        }
        Paragraphs { rows, type_size, leading: LEADING * type_size * scale }
    }

    /// Writes them downwards from `top`. The lines about snakes line up as a list.
    pub(super) fn lines(&mut self, text: &Paragraphs, top: Vec2, align: Align) {
        let (theme, scale) = (self.frame.theme, self.layout.scale);
        let list = widest(text.rows.iter().filter(|row| row.seat.is_some()));
        for (index, row) in text.rows.iter().enumerate() {
            let ink = match row.tone {
                Tone::Strong => theme.accent,
                Tone::Warning => theme.alarm,
                _ => theme.panel_ink.mix(theme.panel, 0.2),
            };
            let width = row.seat.map_or(row.width, |_| list);
            let mut at =
                top + Vec2::new(-align.share() * width, text.leading * (index as f32 + 0.5));
            if let Some(seat) = row.seat {
                if row.is_first {
                    self.scene.disc(
                        at + Vec2::X * 6.0 * scale,
                        6.5 * scale,
                        faint(theme.panel_ink, 0.5),
                    );
                    self.scene.disc(at + Vec2::X * 6.0 * scale, 5.5 * scale, theme.body(seat));
                }
                at.x += DOT * scale;
            }
            self.write(&row.text, at, Align::Left, text.type_size, ink);
        }
    }

    /// The paper and ink of an item. One that is not selected stands out from the card by `tint`.
    pub(super) fn colours(&self, is_selected: bool, tint: f32) -> (Rgb, Rgb) {
        let theme = self.frame.theme;
        if is_selected {
            (theme.accent, theme.panel)
        } else {
            (theme.panel.mix(theme.panel_ink, tint), theme.panel_ink)
        }
    }
}
