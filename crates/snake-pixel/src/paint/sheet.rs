//! Panels that stand beside the board as a list: menus, and the editor's tools.

use std::ops::Range;

use glam::Vec2;
use snake_core::Target;
use snake_core::view::{Control, Item, Layout, Panel, Rgb};

use super::Easel;
use super::layout::{SHEET, TOOLS};
use super::panel::{KEY, PADDING, TEXT, TITLE};
use crate::raster::{Align, Rect};

/// The width of a typical letter of `TEXT`, with some to spare.
const LETTER: f32 = 8.2;
/// A short menu starts as high as one of this height would.
const USUAL_HEIGHT: f32 = 560.0;

/// The measures of a list, in unscaled pixels.
struct Style {
    title: f32,
    text: f32,
    heading: f32,
    /// Rows close up from the second to the first before the list turns into pages.
    row: [f32; 2],
    /// Between the arrows of a choice, at the least.
    choice: f32,
}

const MENU: Style =
    Style { title: TITLE, text: TEXT, heading: 52.0, row: [26.0, 35.0], choice: 104.0 };
const COMPACT: Style =
    Style { title: 19.0, text: 13.0, heading: 40.0, row: [20.0, 26.0], choice: 50.0 };

/// The unscaled pixels that a panel takes from the side of the board.
pub(super) fn width(panel: &Panel) -> f32 {
    match panel.layout {
        Layout::Banner(_) | Layout::Flash(_) => 0.0,
        Layout::Tools => TOOLS,
        _ => {
            let items =
                panel.items.iter().map(|it| it.label.chars().count() + it.detail.chars().count());
            // A command is easier to copy from one row.
            let commands = panel.lines.iter().filter(|line| line.text.contains(" --"));
            let longest = items.chain(commands.map(|line| line.text.chars().count())).max();
            (longest.unwrap_or(0) as f32 * LETTER + 5.0 * PADDING).clamp(SHEET, 1.4 * SHEET)
        }
    }
}

impl Easel<'_> {
    pub(super) fn sheet(&mut self, panel: &Panel) {
        let (scale, room, is_tools) =
            (self.layout.scale, self.layout.sheet, panel.layout == Layout::Tools);
        let style = if is_tools { &COMPACT } else { &MENU };
        let text = self.paragraphs(panel, style.text, room.size().x - 2.0 * PADDING * scale);
        let around_rows = (style.heading + 14.0) * scale + text.size.y;
        let for_rows = room.size().y - around_rows;
        let [least, most] = style.row.map(|row| row * scale);
        let row = (for_rows / panel.items.len() as f32).max(least).min(most);
        let page = panel.page((for_rows / row + 0.01) as usize);
        let height = around_rows + row * page.len() as f32;
        let top = room.min.y.max(room.centre().y - height.max(USUAL_HEIGHT * scale) / 2.0);
        let card = match is_tools {
            true => room,
            false => Rect::new(room.min.with_y(top), room.size().with_y(height)),
        };
        self.card(card, 1.0);
        self.heading(panel, style, card, &page);
        // The tools come before their lines, so that they stay put while the lines change.
        let below_heading = card.min.y + style.heading * scale;
        let (lines_top, rows_top) = match is_tools {
            true => (card.max.y - text.size.y - 10.0 * scale, below_heading),
            false => (below_heading, below_heading + text.size.y + 4.0 * scale),
        };
        self.lines(&text, Vec2::new(card.min.x + PADDING * scale, lines_top), Align::Left);
        let corner = Vec2::new(card.min.x + 8.0 * scale, rows_top);
        let mut rect = Rect::new(corner, Vec2::new(card.size().x - 16.0 * scale, row));
        for index in page {
            self.row(panel, style, index, rect);
            rect = rect.moved(Vec2::Y * row);
        }
    }

    fn heading(&mut self, panel: &Panel, style: &Style, card: Rect, page: &Range<usize>) {
        let (theme, inner) = (self.frame.theme, card.grown(-PADDING * self.layout.scale));
        let middle = card.min.y + style.heading * 0.58 * self.layout.scale;
        let mut room = inner.size().x;
        if page.len() < panel.items.len() {
            let place = format!("{}–{} of {}", page.start + 1, page.end, panel.items.len());
            room -=
                self.write(&place, inner.max.with_y(middle), Align::Right, KEY, theme.accent) * 1.1;
        }
        // A long title gets smaller before it gets shorter.
        let fitting = style.title * room / self.measure(&panel.title, style.title).max(1.0);
        let size = (fitting - 1.0).floor().max(style.text).min(style.title);
        let size = if fitting >= style.title { style.title } else { size };
        let title = self.shortened(&panel.title, size, room);
        self.write(&title, inner.min.with_y(middle), Align::Left, size, theme.panel_ink);
    }

    fn row(&mut self, panel: &Panel, style: &Style, index: usize, rect: Rect) {
        let (item, scale) = (&panel.items[index], self.layout.scale);
        let is_selected = panel.selected == Some(index);
        let is_hovered = self.clickable(rect, Target::Item(index));
        let (paper, ink) = self.colours(is_selected, if is_hovered { 0.08 } else { 0.0 });
        if is_selected || is_hovered {
            self.plate(rect, 11.0, paper);
        }
        let value_ink = if is_selected { ink } else { self.frame.theme.accent };
        let from_right = |pixels: f32| rect.centre().with_x(rect.max.x - pixels * scale);
        let detail = self.detail(item, style, rect.size().x);
        let taken = match item.control {
            Control::Choice => {
                let span = style.choice.max(self.measure(&detail, style.text) / scale + 20.0);
                let back = from_right(16.0 + span);
                self.chevron(from_right(16.0), Vec2::X, ink);
                self.write(
                    &detail,
                    from_right(16.0 + span / 2.0),
                    Align::Centre,
                    style.text,
                    value_ink,
                );
                self.chevron(back, Vec2::NEG_X, ink);
                self.clickable(
                    Rect::centred(back, rect.size().with_x(36.0 * scale)),
                    Target::Previous(index),
                );
                (span + 26.0) * scale
            }
            Control::Switch(on) => {
                let size = style.text / TEXT;
                let track = if on { value_ink } else { paper.mix(ink, 0.3) };
                let knob = from_right(30.0 + if on { -9.0 } else { 9.0 } * size);
                self.plate(
                    Rect::centred(from_right(30.0), Vec2::new(38.0, 20.0) * size * scale),
                    10.0,
                    track,
                );
                self.plate(Rect::centred(knob, Vec2::splat(14.0 * size * scale)), 7.0, paper);
                52.0 * scale
            }
            Control::Link => {
                self.chevron(from_right(16.0), Vec2::X, paper.mix(ink, 0.6));
                self.write(&detail, from_right(30.0), Align::Right, style.text, value_ink)
                    + 30.0 * scale
            }
            _ => {
                self.write(&detail, from_right(12.0), Align::Right, style.text, value_ink)
                    + 12.0 * scale
            }
        };
        let label = self.shortened(&item.label, style.text, rect.size().x - taken - 16.0 * scale);
        self.write(
            &label,
            rect.centre().with_x(rect.min.x + 10.0 * scale),
            Align::Left,
            style.text,
            ink,
        );
    }

    /// An item's detail, shortened so that its label keeps up to a third of the row.
    fn detail(&mut self, item: &Item, style: &Style, row: f32) -> String {
        let label = self.measure(&item.label, style.text).min(row / 3.0);
        let arrows = match item.control {
            Control::Choice => 64.0,
            Control::Link => 48.0,
            _ => 30.0,
        };
        self.shortened(&item.detail, style.text, row - label - arrows * self.layout.scale)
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
