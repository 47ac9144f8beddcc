//! Panels that stand beside the board on a card: lists, cards and the editor's tools.

use glam::Vec2;
use snake_core::view::{Highlight, Item, ItemPage, Panel};

use super::{KEY, PADDING, Painting, SMALL, TEXT, TITLE, cards, palette};
use crate::paint::writing::Slot;
use crate::raster::{Align, Rect, faint};

/// A short menu starts as high as one of this height would.
const USUAL_HEIGHT: f32 = 560.0;
/// Shares of its usual size at which a list is tried. The last is the least that is read with ease.
const LIST_ZOOMS: [f32; 4] = [1.0, 0.85, 0.78, 0.7];
/// Items that stay in view however many lines there are.
const LEAST_ROWS: usize = 2;
/// The height that is kept for lines below the tools, and the same in a low window.
const CHECKS: f32 = 112.0;
const LEAST_CHECKS: f32 = 75.0;
/// The height of the name of a group of items.
const GROUP: f32 = 26.0;
const ABOUT_LEADING: f32 = 17.0;
const ABOUT_ROWS: usize = 5;

/// The measures of a list, in unscaled pixels.
pub(super) struct ListStyle {
    pub(super) title: f32,
    pub(super) text: f32,
    pub(super) heading: f32,
    /// The least and the usual height of a row. Rows shrink before the list turns into pages.
    pub(super) row: [f32; 2],
    /// Between the arrows of a choice, at the least.
    pub(super) choice: f32,
}

pub(super) const MENU: ListStyle =
    ListStyle { title: TITLE, text: TEXT, heading: 52.0, row: [26.0, 37.0], choice: 104.0 };
const COMPACT: ListStyle =
    ListStyle { title: 19.0, text: 13.0, heading: 40.0, row: [17.0, 25.0], choice: 50.0 };

/// The rows to show in `room` pixels. `heights` gives the least and the most for the row that an
/// item begins. All rows close up alike before they turn into pages.
pub(super) fn fitted_page(
    panel: &Panel,
    room: f32,
    heights: impl Fn(&Item) -> [f32; 2],
) -> ItemPage {
    let all = panel.rows().into_iter().map(|row| Vec2::from(heights(&panel.items[row.start])));
    let [least, most] = all.sum::<Vec2>().to_array();
    let share = ((room - least) / (most - least).max(1.0)).clamp(0.0, 1.0);
    panel.rows_in(room, |item| {
        let [least, most] = heights(item);
        least + (most - least) * share
    })
}

impl Painting<'_> {
    /// Paints a list. If its lines leave too little room for items, it shrinks before cutting them.
    pub(super) fn sheet(&mut self, panel: &Panel) {
        let scale = self.fitting_scale(|painting| {
            let (scale, across) = (painting.layout.scale, painting.sheet_inside());
            let highlight =
                panel.highlight.as_ref().map_or(0.0, |it| painting.highlight_size(it).y);
            let text = painting.paragraphs(&panel.lines, MENU.text, across).size().y;
            let rest = (MENU.heading + 14.0 + least_rows(panel)) * scale;
            highlight + text + painting.about_height(panel, across) + rest
        });
        self.at_scale(scale, |painting| painting.scaled_sheet(panel));
    }

    /// The largest scale at which `height` fits the panel's column, or else the least.
    fn fitting_scale(&mut self, height: impl Fn(&mut Self) -> f32) -> f32 {
        let [larger @ .., least] = LIST_ZOOMS.map(|zoom| zoom * self.layout.scale);
        let room = self.layout.sheet.size().y;
        larger.into_iter().find(|&scale| self.at_scale(scale, &height) <= room).unwrap_or(least)
    }

    fn sheet_inside(&self) -> f32 {
        self.layout.sheet.size().x - 2.0 * PADDING * self.layout.scale
    }

    fn scaled_sheet(&mut self, panel: &Panel) {
        let (scale, room) = (self.layout.scale, self.layout.sheet);
        let across = self.sheet_inside();
        let highlight = panel.highlight.as_ref().filter(|it| !matches!(it, Highlight::Qr(_)));
        let above = MENU.heading * scale + highlight.map_or(0.0, |it| self.highlight_size(it).y);
        let about = self.about_height(panel, across);
        let inside = room.size().y - above - about - 14.0 * scale;
        let mut text = self.paragraphs(&panel.lines, MENU.text, across);
        text.cut_to(inside - least_rows(panel) * scale);
        let page = self.page(panel, &MENU, inside - text.size().y);
        let height = room.size().y - inside + text.size().y + page.height();
        let top = room.min.y.max(room.centre().y - height.max(USUAL_HEIGHT * scale) / 2.0);
        let about_rows = self.rows_within(panel.about(), SMALL, across, ABOUT_ROWS);
        let said = if panel.about().is_empty() { 0.0 } else { height_of(about_rows.len()) * scale };
        let card = Rect::new(room.min.with_y(top), room.size().with_y(height - about + said));
        let inner = card.grown(-PADDING * scale);
        self.titled_card(panel, &MENU, card, &page);
        if let Some(highlight) = highlight {
            let min = inner.min.with_y(top + MENU.heading * scale);
            self.highlight(highlight, Rect { min, max: inner.max.with_y(top + above) });
        }
        self.lines(&text, inner.min.with_y(top + above), Align::Left);
        self.rows(panel, &MENU, &page, top + above + 4.0 * scale + text.size().y);
        if said > 0.0 {
            let rule = inner.min.with_y(card.max.y - said - 2.0 * scale);
            self.rule(rule, across);
            let ink = self.theme.panel_ink.mix(self.theme.panel, 0.25);
            for (row, text) in (0..u8::MAX).zip(about_rows) {
                let down = 16.0 + ABOUT_LEADING * f32::from(row);
                self.write(&text, rule + Vec2::Y * down * scale, Align::Left, SMALL, ink);
            }
        }
    }

    /// The height of the longest item description, so that the rows keep still.
    fn about_height(&mut self, panel: &Panel, across: f32) -> f32 {
        let scale = self.layout.scale;
        let told = panel.items.iter().filter(|item| !item.about.is_empty());
        let rows = told.map(|item| self.font.wrapped(&item.about, SMALL * scale, across).len());
        rows.max().map_or(0.0, |rows| height_of(rows) * scale)
    }

    /// The items come first, so that they stay put while the lines change. They are set smaller
    /// before they turn into pages, since the wheel scrolls the board here.
    pub(super) fn tools(&mut self, panel: &Panel) {
        let scale = self.fitting_scale(|painting| {
            let items = COMPACT.heading + least_height_of_tools(panel);
            items * painting.layout.scale + painting.room_below_tools(panel, LEAST_CHECKS)
        });
        self.at_scale(scale, |painting| painting.scaled_tools(panel));
    }

    /// The height kept below the tools: `usual` unscaled pixels, or more if an answer needs it.
    fn room_below_tools(&mut self, panel: &Panel, usual: f32) -> f32 {
        let answer =
            self.paragraphs(&panel.lines, COMPACT.text, self.sheet_inside()).answer_height();
        (answer + 20.0 * self.layout.scale).max(usual * self.layout.scale)
    }

    fn scaled_tools(&mut self, panel: &Panel) {
        let (scale, card) = (self.layout.scale, self.layout.sheet);
        let room = card.size().y - COMPACT.heading * scale;
        let spare = room / scale - least_height_of_tools(panel);
        let lines = self.room_below_tools(panel, spare.clamp(LEAST_CHECKS, CHECKS));
        let page = self.page(panel, &COMPACT, room - lines);
        let top = card.min.y + COMPACT.heading * scale;
        let below = top + page.height() + 6.0 * scale;
        self.titled_card(panel, &COMPACT, card, &page);
        self.rows(panel, &COMPACT, &page, top);
        let inner = card.grown(-PADDING * scale);
        self.rule(inner.min.with_y(below), inner.size().x);
        let lines = panel.with_about_among_lines().lines;
        let mut text = self.paragraphs(&lines, COMPACT.text, inner.size().x);
        text.cut_to(card.max.y - below - 14.0 * scale);
        self.lines(&text, inner.min.with_y(below + 7.0 * scale), Align::Left);
    }

    fn rule(&mut self, from: Vec2, length: f32) {
        let line = Rect::new(from, Vec2::new(length, self.layout.scale.max(1.0)));
        self.scene.fill(line, faint(self.theme.panel_ink, 0.15));
    }

    fn page(&self, panel: &Panel, style: &ListStyle, room: f32) -> ItemPage {
        fitted_page(panel, room, |item| {
            heights(panel, style, item).map(|it| it * self.layout.scale)
        })
    }

    fn rows(&mut self, panel: &Panel, style: &ListStyle, page: &ItemPage, mut top: f32) {
        let (scale, room) = (self.layout.scale, self.layout.sheet.grown(-8.0 * self.layout.scale));
        for (row, height) in &page.rows {
            let mut strip = Rect::new(room.min.with_y(top), room.size().with_y(*height));
            top += height;
            if panel.is_tile(&panel.items[row.start]) {
                self.palette(panel, style, row.clone(), strip);
                continue;
            }
            if let Some(name) = &panel.items[row.start].heading {
                let at = strip.min + Vec2::new(10.0, 16.0) * scale;
                let slot = Slot::left(at, room.size().x - 20.0 * scale);
                let ink = self.theme.panel_ink.mix(self.theme.panel, 0.4);
                self.write_within(&name.to_uppercase(), slot, KEY, ink);
                strip.min.y += GROUP * scale;
            }
            let size = strip.size() / Vec2::new(panel.columns.max(1) as f32, 1.0);
            for (place, index) in row.clone().enumerate() {
                if panel.is_card(&panel.items[index]) {
                    let corner = strip.min + Vec2::X * size.x * place as f32;
                    self.item_card(panel, index, Rect::new(corner, size));
                } else {
                    self.row(panel, style, index, strip);
                }
            }
        }
    }

    fn titled_card(&mut self, panel: &Panel, style: &ListStyle, card: Rect, page: &ItemPage) {
        self.card(card, 1.0);
        let (theme, inner) = (self.theme, card.grown(-PADDING * self.layout.scale));
        let middle = card.min.y + style.heading * 0.58 * self.layout.scale;
        let end = Vec2::new(card.max.x - 8.0 * self.layout.scale, middle);
        let room = inner.size().x - self.pager(panel, page, end, theme.accent);
        // A long title gets smaller before it gets shorter.
        let fitting = style.title * room / self.measure(&panel.title, style.title).max(1.0);
        let size =
            if fitting >= style.title { style.title } else { (fitting - 1.0).max(style.text) };
        let title = self.shortened(&panel.title, size, room);
        self.write(&title, inner.min.with_y(middle), Align::Left, size, theme.panel_ink);
    }
}

/// The least and the most unscaled height of the row that an item begins, with its heading.
fn heights(panel: &Panel, style: &ListStyle, item: &Item) -> [f32; 2] {
    if panel.is_tile(item) {
        return palette::HEIGHTS;
    }
    let heights = if panel.is_card(item) { cards::HEIGHTS } else { style.row };
    heights.map(|height| height + item.heading.as_ref().map_or(0.0, |_| GROUP))
}

fn least_height_of_tools(panel: &Panel) -> f32 {
    panel.rows().into_iter().map(|row| heights(panel, &COMPACT, &panel.items[row.start])[0]).sum()
}

/// The unscaled height of the items that stay in view.
fn least_rows(panel: &Panel) -> f32 {
    let rows = MENU.row[0] * panel.items.len().min(LEAST_ROWS) as f32;
    let has_cards = panel.items.iter().any(|item| panel.is_card(item));
    if has_cards { cards::HEIGHTS[0] + GROUP } else { rows }
}

/// The height of an item's description that has this many rows.
fn height_of(rows: usize) -> f32 {
    rows.min(ABOUT_ROWS) as f32 * ABOUT_LEADING + 16.0
}
