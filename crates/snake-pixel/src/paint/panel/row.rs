//! One row of a list.

use glam::Vec2;
use snake_core::Target;
use snake_core::view::{Control, Item, Panel};
use unicode_segmentation::UnicodeSegmentation;

use super::sheet::ListStyle;
use super::text::Inks;
use super::{Painting, TEXT};
use crate::raster::{Align, Rect};

impl Painting<'_> {
    pub(super) fn row(&mut self, panel: &Panel, style: &ListStyle, index: usize, rect: Rect) {
        let (item, scale) = (&panel.items[index], self.layout.scale);
        let is_selected = panel.selected == Some(index);
        self.hotspots.add(rect, Target::Item(index));
        let inks = self.inks(item, is_selected, 0.0);
        if is_selected {
            self.item_plate(rect, 11.0, inks);
        }
        let middle = |x: f32| rect.centre().with_x(x);
        let mut free = rect;
        if let Some(picture) = &item.picture {
            let side = rect.size().y - 8.0 * scale;
            let place =
                Rect::centred(middle(free.min.x + 6.0 * scale + side / 2.0), Vec2::splat(side));
            self.picture(picture, place, item.is_enabled);
            free.min.x = place.max.x - 2.0 * scale;
        }
        free.max.x -= self.key_cap(&item.key, middle(free.max.x - 8.0 * scale), inks);
        free.max.x -= if item.key.is_empty() { 0.0 } else { 4.0 * scale };
        if let Some(stars) = item.stars {
            self.stars(stars, middle(free.max.x - 32.0 * scale), 7.0 * scale, inks.paper);
            free.max.x -= 54.0 * scale;
        }
        let style = &self.row_style(item, style, free.size().x);
        let taken = self.control(panel, style, index, free, inks);
        let text = self.shortened(&item.label, style.text, free.size().x - taken - 16.0 * scale);
        self.write(&text, middle(free.min.x + 10.0 * scale), Align::Left, style.text, inks.ink);
    }

    /// Where a label and its value are too wide for the row, a choice's arrows close up and the
    /// type shrinks, before either is cut short.
    fn row_style(&mut self, item: &Item, usual: &ListStyle, row: f32) -> ListStyle {
        let scale = self.layout.scale;
        let text = self.fitting_size(usual.text, |painting, size| {
            let beside = match item.control {
                Control::Text => row * 0.5 + 20.0 * scale,
                Control::Switch(_) => 68.0 * scale,
                _ => painting.measure(&item.detail, size) + arrows(item) * scale,
            };
            painting.measure(&item.label, size) + beside <= row
        });
        let spare = (row - self.measure(&item.label, text)) / scale - 43.0;
        ListStyle { text, choice: usual.choice.min(spare), ..*usual }
    }

    /// An item's value and what changes it, at the right of `rect`. Returns their width.
    fn control(
        &mut self,
        panel: &Panel,
        style: &ListStyle,
        index: usize,
        rect: Rect,
        Inks { paper, ink, .. }: Inks,
    ) -> f32 {
        let (item, scale) = (&panel.items[index], self.layout.scale);
        let is_selected = panel.selected == Some(index);
        let value = if is_selected || !item.is_enabled { ink } else { self.theme.accent };
        let from_right = |pixels: f32| rect.centre().with_x(rect.max.x - pixels * scale);
        let detail = self.detail(item, style, rect.size().x);
        match item.control {
            Control::Choice => {
                let span = style.choice.max(self.measure(&detail, style.text) / scale + 20.0);
                let (back, middle) = (from_right(16.0 + span), from_right(16.0 + span / 2.0));
                self.chevron(from_right(16.0), Vec2::X, ink);
                self.write(&detail, middle, Align::Centre, style.text, value);
                self.chevron(back, Vec2::NEG_X, ink);
                let arrow = Rect::centred(back, rect.size().with_x(36.0 * scale));
                self.hotspots.add(arrow, Target::Previous(index));
                (span + 26.0) * scale
            }
            Control::Switch(on) => {
                let size = style.text / TEXT;
                let track = Rect::centred(from_right(30.0), Vec2::new(38.0, 20.0) * size * scale);
                let knob = from_right(30.0 + if on { -9.0 } else { 9.0 } * size);
                self.plate(track, 10.0, if on { value } else { paper.mix(ink, 0.3) });
                self.plate(Rect::centred(knob, Vec2::splat(14.0 * size * scale)), 7.0, paper);
                52.0 * scale
            }
            Control::Link => {
                self.chevron(from_right(16.0), Vec2::X, paper.mix(ink, 0.6));
                self.write(&detail, from_right(30.0), Align::Right, style.text, value)
                    + 30.0 * scale
            }
            Control::Text => {
                let label = self.measure(&item.label, style.text) + 20.0 * scale;
                let mut field = rect.grown(-3.0 * scale);
                field.min.x += label.clamp(rect.size().x * 0.3, rect.size().x * 0.5);
                self.text_field(&item.detail, style.text, field, is_selected);
                field.size().x - 4.0 * scale
            }
            _ => {
                self.write(&detail, from_right(12.0), Align::Right, style.text, value)
                    + 12.0 * scale
            }
        }
    }

    /// The end of a long text is shown, since that is where the typing is.
    fn text_field(&mut self, text: &str, size: f32, field: Rect, has_caret: bool) {
        let (scale, theme) = (self.layout.scale, self.theme);
        self.plate(
            field,
            8.0,
            theme.panel.mix(theme.panel_ink, if has_caret { 0.0 } else { 0.08 }),
        );
        let room = field.size().x - 18.0 * scale;
        let ends = text.grapheme_indices(true).rev().map(|(at, _)| &text[at..]);
        let shown = ends.take_while(|end| self.measure(end, size) <= room).last().unwrap_or("");
        let start = field.centre().with_x(field.min.x + 8.0 * scale);
        let end = start + Vec2::X * self.write(shown, start, Align::Left, size, theme.panel_ink);
        if has_caret {
            let caret = Vec2::new(2.0, size + 2.0) * scale;
            self.scene.fill(Rect::centred(end + Vec2::X * 2.0 * scale, caret), theme.accent);
        }
    }

    /// An item's detail, shortened so that its label keeps up to a third of the row.
    fn detail(&mut self, item: &Item, style: &ListStyle, row: f32) -> String {
        let label = self.measure(&item.label, style.text).min(row / 3.0);
        self.shortened(&item.detail, style.text, row - label - arrows(item) * self.layout.scale)
    }
}

/// The unscaled pixels of a row that neither its label nor its detail can use.
fn arrows(item: &Item) -> f32 {
    match item.control {
        Control::Choice => 64.0,
        Control::Link => 48.0,
        _ => 30.0,
    }
}
