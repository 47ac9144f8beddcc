//! What all panels are made of: a card, lines of text and the colours of items.

use glam::Vec2;
use snake_core::view::{Panel, Rgb, Tone};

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

/// A panel's lines, broken into rows.
pub(super) struct Paragraphs {
    rows: Vec<(String, Tone)>,
    type_size: f32,
    /// In pixels.
    pub(super) size: Vec2,
}

impl Easel<'_> {
    pub(super) fn card(&mut self, rect: Rect, opacity: f32) {
        let shadow = rect.moved(Vec2::Y * 4.0 * self.layout.scale).grown(self.layout.scale);
        self.plate(shadow, 19.0, faint(Rgb::BLACK, 0.16));
        self.plate(rect, 18.0, faint(self.frame.theme.panel, opacity));
        self.hotspots.add(rect, Hotspot::Card);
    }

    pub(super) fn paragraphs(&mut self, panel: &Panel, type_size: f32, room: f32) -> Paragraphs {
        let mut rows = Vec::new();
        for line in &panel.lines {
            let wrapped = self.font.wrapped(&line.text, type_size * self.layout.scale, room);
            rows.extend(wrapped.into_iter().map(|row| (row, line.tone)));
        }
        let width = rows.iter().map(|(row, _)| self.measure(row, type_size)).fold(0.0, f32::max);
        let height = rows.len() as f32 * LEADING * type_size * self.layout.scale;
        Paragraphs { rows, type_size, size: Vec2::new(width, height) }
    }

    /// Writes them downwards from `top`.
    pub(super) fn lines(&mut self, text: &Paragraphs, top: Vec2, align: Align) {
        let (theme, leading) = (self.frame.theme, LEADING * text.type_size * self.layout.scale);
        for (index, (row, tone)) in text.rows.iter().enumerate() {
            let ink = match tone {
                Tone::Strong => theme.accent,
                Tone::Warning => theme.alarm,
                _ => theme.panel_ink.mix(theme.panel, 0.2),
            };
            self.write(
                row,
                top + Vec2::Y * leading * (index as f32 + 0.5),
                align,
                text.type_size,
                ink,
            );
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
