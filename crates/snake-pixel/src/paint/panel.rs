//! Panels, as cards with real type and buttons.

use glam::Vec2;
use snake_core::Target;
use snake_core::view::{Control, Edge, Item, Layout, Line, Panel, Rgb, Tone};

use super::layout::{MARGIN, SHEET};
use super::{Easel, ease_out};
use crate::raster::{Align, Rect, faint};

const TITLE: f32 = 26.0;
const TEXT: f32 = 15.0;
const KEY: f32 = 11.0;
const LEADING: f32 = 21.0;
const PADDING: f32 = 18.0;
const ROW: f32 = 35.0;
const BUTTON_HEIGHT: f32 = 38.0;
const BUTTON_GAP: f32 = 8.0;
/// The width of a typical letter of `TEXT`, with some to spare.
const LETTER: f32 = 8.2;

/// The unscaled pixels that a sheet takes from the board.
pub(super) fn sheet_width(panel: &Panel) -> f32 {
    let longest = panel
        .items
        .iter()
        .map(|item| item.label.chars().count() + item.detail.chars().count())
        .max();
    (longest.unwrap_or(0) as f32 * LETTER + 5.0 * PADDING).clamp(SHEET, 1.4 * SHEET)
}

impl Easel<'_> {
    pub(super) fn panel(&mut self, panel: &Panel) {
        match panel.layout {
            Layout::Banner(edge) => self.banner(panel, edge),
            Layout::Flash(edge) => {
                let size = Vec2::splat(76.0 * self.layout.scale);
                let card = self.at_edge(size, edge);
                self.plate(card, 38.0, faint(self.frame.theme.panel, 0.9));
                self.write(
                    &panel.title,
                    card.centre(),
                    Align::Centre,
                    46.0,
                    self.frame.theme.accent,
                );
            }
            _ => self.sheet(panel),
        }
    }

    /// Inside the field's edge, or outside it where the window has room.
    fn at_edge(&self, size: Vec2, edge: Edge) -> Rect {
        let (layout, margin) = (self.layout, MARGIN * self.layout.scale);
        let top = match edge {
            _ if layout.footer.max.y + size.y + margin <= layout.window.max.y => {
                layout.footer.max.y
            }
            Edge::Top => layout.field.min.y + margin,
            Edge::Bottom => layout.field.max.y - margin - size.y,
        };
        Rect::new(
            Vec2::new(
                layout.window.centre().x - size.x / 2.0,
                top.min(layout.window.max.y - size.y).max(0.0),
            ),
            size,
        )
    }

    fn card(&mut self, rect: Rect, opacity: f32) {
        self.plate(
            rect.moved(Vec2::Y * 4.0 * self.layout.scale).grown(self.layout.scale),
            19.0,
            faint(Rgb::BLACK, 0.16),
        );
        self.plate(rect, 18.0, faint(self.frame.theme.panel, opacity));
    }

    fn banner(&mut self, panel: &Panel, edge: Edge) {
        let (scale, theme) = (self.layout.scale, self.frame.theme);
        // The crash is seen first; then the card drops in.
        let arrival =
            self.effect(self.frame.board.tick(), 0.0, 0.6).filter(|_| self.frame.outcome.is_some());
        let slide = arrival.map_or(1.0, |share| (share - 0.6) / 0.4);
        if slide < 0.0 {
            return;
        }
        let room = self.layout.window.size().x - 2.0 * PADDING * scale;
        let lines = panel.wrapped(((room / scale / LETTER) as usize).min(64));
        let title = self.shortened(&panel.title, TITLE, room);
        let buttons: Vec<f32> = panel.items.iter().map(|item| self.button_width(item)).collect();
        let natural =
            buttons.iter().sum::<f32>() + BUTTON_GAP * scale * (buttons.len() as f32 - 1.0);
        let squeeze = (room / natural).min(1.0);
        let widest_line = lines
            .iter()
            .map(|line| self.measure(&line.text, TEXT))
            .fold(natural * squeeze, f32::max);
        let width = widest_line.max(self.measure(&title, TITLE)) + 2.0 * PADDING * scale;
        let height = (54.0 + LEADING * lines.len() as f32 + BUTTON_HEIGHT + PADDING) * scale;
        let card = self
            .at_edge(Vec2::new(width, height), edge)
            .moved(Vec2::Y * (ease_out(slide) - 1.0) * 16.0 * scale);
        self.card(card, 0.92);
        let middle = card.centre().x;
        self.write(
            &title,
            Vec2::new(middle, card.min.y + 28.0 * scale),
            Align::Centre,
            TITLE,
            theme.panel_ink,
        );
        self.lines(&lines, Vec2::new(middle, card.min.y + 57.0 * scale), Align::Centre);
        let mut corner = Vec2::new(
            middle - natural * squeeze / 2.0,
            card.max.y - (PADDING - 3.0 + BUTTON_HEIGHT) * scale,
        );
        for (index, width) in buttons.into_iter().enumerate() {
            self.button(
                panel,
                index,
                Rect::new(corner, Vec2::new(width * squeeze, BUTTON_HEIGHT * scale)),
            );
            corner.x += (width + BUTTON_GAP * scale) * squeeze;
        }
    }

    fn lines(&mut self, lines: &[Line], mut at: Vec2, align: Align) {
        let theme = self.frame.theme;
        for line in lines {
            let ink = match line.tone {
                Tone::Strong => theme.accent,
                Tone::Warning => theme.alarm,
                _ => theme.panel_ink.mix(theme.panel, 0.2),
            };
            self.write(&line.text, at, align, TEXT, ink);
            at.y += LEADING * self.layout.scale;
        }
    }

    fn button_width(&mut self, item: &Item) -> f32 {
        let key = if item.detail.is_empty() {
            0.0
        } else {
            self.measure(&item.detail, KEY) + 18.0 * self.layout.scale
        };
        self.measure(&item.label, TEXT) + key + 26.0 * self.layout.scale
    }

    fn button(&mut self, panel: &Panel, index: usize, rect: Rect) {
        let (item, scale) = (&panel.items[index], self.layout.scale);
        let is_hovered = self.clickable(rect, Target::Item(index));
        let (paper, ink) = self.colours(panel.selected == Some(index), 0.1);
        self.plate(rect.grown(if is_hovered { 1.5 * scale } else { 0.0 }), 12.0, paper);
        if item.detail.is_empty() || rect.size().x + 1.0 < self.button_width(item) {
            self.write(&item.label, rect.centre(), Align::Centre, TEXT, ink);
            return;
        }
        self.write(
            &item.label,
            Vec2::new(rect.min.x + 14.0 * scale, rect.centre().y),
            Align::Left,
            TEXT,
            ink,
        );
        let size = Vec2::new(self.measure(&item.detail, KEY) + 12.0 * scale, 20.0 * scale);
        let key_cap = Rect::centred(
            Vec2::new(rect.max.x - 10.0 * scale - size.x / 2.0, rect.centre().y),
            size,
        );
        self.plate(key_cap, 6.0, paper.mix(ink, 0.18));
        self.write(&item.detail, key_cap.centre(), Align::Centre, KEY, ink);
    }

    /// The paper and ink of an item. One that is not selected stands out from the card by `tint`.
    fn colours(&self, is_selected: bool, tint: f32) -> (Rgb, Rgb) {
        let theme = self.frame.theme;
        if is_selected {
            (theme.accent, theme.panel)
        } else {
            (theme.panel.mix(theme.panel_ink, tint), theme.panel_ink)
        }
    }

    fn sheet(&mut self, panel: &Panel) {
        let (scale, room, theme) = (self.layout.scale, self.layout.sheet, self.frame.theme);
        let lines = panel.wrapped(((room.size().x / scale - 2.0 * PADDING) / LETTER) as usize);
        let heading = (56.0 + LEADING * lines.len() as f32) * scale;
        let for_rows = room.size().y - heading - 10.0 * scale;
        // Rows close up somewhat before the list turns into pages.
        let row = (for_rows / panel.items.len() as f32).clamp(0.75 * ROW * scale, ROW * scale);
        let page = panel.page((for_rows / row + 0.01) as usize);
        let size = Vec2::new(room.size().x, heading + row * page.len() as f32 + 10.0 * scale);
        let card = Rect::new(
            Vec2::new(
                room.min.x,
                room.min.y.max(room.centre().y - size.y.max(560.0 * scale) / 2.0),
            ),
            size,
        );
        self.card(card, 1.0);
        let left = card.min.x + PADDING * scale;
        self.write(
            &panel.title,
            Vec2::new(left, card.min.y + 30.0 * scale),
            Align::Left,
            TITLE,
            theme.panel_ink,
        );
        if page.len() < panel.items.len() {
            let place = format!("{}–{} of {}", page.start + 1, page.end, panel.items.len());
            self.write(
                &place,
                Vec2::new(card.max.x - PADDING * scale, card.min.y + 32.0 * scale),
                Align::Right,
                KEY,
                theme.accent,
            );
        }
        self.lines(&lines, Vec2::new(left, card.min.y + 62.0 * scale), Align::Left);
        let mut rect = Rect::new(
            card.min + Vec2::new(8.0 * scale, heading),
            Vec2::new(size.x - 16.0 * scale, row),
        );
        for index in page {
            self.row(panel, index, rect);
            rect = rect.moved(Vec2::Y * row);
        }
    }

    fn row(&mut self, panel: &Panel, index: usize, rect: Rect) {
        let (item, scale, is_selected) =
            (&panel.items[index], self.layout.scale, panel.selected == Some(index));
        self.clickable(rect, Target::Item(index));
        let (paper, ink) = self.colours(is_selected, 0.0);
        if is_selected {
            self.plate(rect, 11.0, paper);
        }
        let value_ink = if is_selected { ink } else { self.frame.theme.accent };
        let from_right = |pixels: f32| Vec2::new(rect.max.x - pixels * scale, rect.centre().y);
        let taken = match item.control {
            Control::Choice => {
                self.chevron(from_right(16.0), Vec2::X, ink);
                self.write(&item.detail, from_right(68.0), Align::Centre, TEXT, value_ink);
                self.chevron(from_right(120.0), Vec2::NEG_X, ink);
                self.clickable(
                    Rect::centred(from_right(120.0), Vec2::new(36.0 * scale, rect.size().y)),
                    Target::Previous(index),
                );
                130.0 * scale
            }
            Control::Switch(on) => {
                let track = if on { value_ink } else { paper.mix(ink, 0.3) };
                self.plate(
                    Rect::centred(from_right(30.0), Vec2::new(38.0, 20.0) * scale),
                    10.0,
                    track,
                );
                self.plate(
                    Rect::centred(
                        from_right(if on { 21.0 } else { 39.0 }),
                        Vec2::splat(14.0 * scale),
                    ),
                    7.0,
                    paper,
                );
                52.0 * scale
            }
            Control::Link => {
                self.chevron(from_right(16.0), Vec2::X, paper.mix(ink, 0.6));
                self.write(&item.detail, from_right(30.0), Align::Right, TEXT, value_ink)
                    + 30.0 * scale
            }
            _ => {
                self.write(&item.detail, from_right(12.0), Align::Right, TEXT, value_ink)
                    + 12.0 * scale
            }
        };
        let label = self.shortened(&item.label, TEXT, rect.size().x - taken - 16.0 * scale);
        self.write(
            &label,
            Vec2::new(rect.min.x + 10.0 * scale, rect.centre().y),
            Align::Left,
            TEXT,
            ink,
        );
    }

    fn chevron(&mut self, centre: Vec2, way: Vec2, colour: Rgb) {
        let scale = self.layout.scale;
        for side in [Vec2::Y, Vec2::NEG_Y] {
            self.scene.stroke(
                centre + way * 2.5 * scale,
                centre + (side * 5.0 - way * 2.5) * scale,
                [1.3 * scale; 2],
                colour,
            );
        }
    }
}
