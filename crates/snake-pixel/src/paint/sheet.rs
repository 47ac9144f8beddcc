//! Panels that stand beside the board as a list: menus, and the editor's tools.

use std::ops::Range;

use glam::Vec2;
use snake_core::Target;
use snake_core::view::{Control, Item, Layout, Panel, Rgb};

use super::Easel;
use super::layout::{SHEET, TOOLS};
use super::panel::{KEY, PADDING, TEXT, TITLE};
use crate::raster::{Align, Rect, faint};

/// The width of a typical letter of `TEXT`, with some to spare.
const LETTER: f32 = 8.2;
/// A short menu starts as high as one of this height would.
const USUAL_HEIGHT: f32 = 560.0;
/// Items that stay in view however many lines there are.
const LEAST_ROWS: usize = 2;
/// The height that is kept for lines below the tools.
const CHECKS: f32 = 112.0;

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

impl Style {
    /// The items that are shown in `height` pixels, and the height of each.
    fn page(&self, panel: &Panel, height: f32, scale: f32) -> (Range<usize>, f32) {
        let [least, most] = self.row.map(|row| row * scale);
        let row = (height / panel.items.len() as f32).max(least).min(most);
        (panel.page((height / row + 0.01) as usize), row)
    }
}

const MENU: Style =
    Style { title: TITLE, text: TEXT, heading: 52.0, row: [26.0, 35.0], choice: 104.0 };
const COMPACT: Style =
    Style { title: 19.0, text: 13.0, heading: 40.0, row: [17.0, 25.0], choice: 50.0 };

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
        if panel.layout == Layout::Tools { self.tools(panel) } else { self.menu(panel) }
    }

    fn menu(&mut self, panel: &Panel) {
        let (scale, room) = (self.layout.scale, self.layout.sheet);
        let mut text = self.paragraphs(panel, MENU.text, room.size().x - 2.0 * PADDING * scale);
        let inside = room.size().y - (MENU.heading + 14.0) * scale;
        text.cut_to(inside - MENU.row[0] * scale * panel.items.len().min(LEAST_ROWS) as f32);
        let (page, row) = MENU.page(panel, inside - text.size().y, scale);
        let height = room.size().y - inside + text.size().y + row * page.len() as f32;
        let top = room.min.y.max(room.centre().y - height.max(USUAL_HEIGHT * scale) / 2.0);
        let card = Rect::new(room.min.with_y(top), room.size().with_y(height));
        self.heading(panel, &MENU, card, &page);
        self.lines(&text, card.min + Vec2::new(PADDING, MENU.heading) * scale, Align::Left);
        let top = top + (MENU.heading + 4.0) * scale + text.size().y;
        self.rows(panel, &MENU, page, Rect::new(card.min.with_y(top), card.size().with_y(row)));
    }

    /// The items come first, so that they stay put while the lines change.
    fn tools(&mut self, panel: &Panel) {
        let (scale, card) = (self.layout.scale, self.layout.sheet);
        let (page, row) =
            COMPACT.page(panel, card.size().y - (COMPACT.heading + CHECKS) * scale, scale);
        let top = card.min.y + COMPACT.heading * scale;
        let below = top + row * page.len() as f32 + 6.0 * scale;
        self.heading(panel, &COMPACT, card, &page);
        self.rows(panel, &COMPACT, page, Rect::new(card.min.with_y(top), card.size().with_y(row)));
        let inner = card.grown(-PADDING * scale);
        let rule = Rect::new(inner.min.with_y(below), inner.size().with_y(scale));
        self.scene.fill(rule, faint(self.frame.theme.panel_ink, 0.15));
        let mut text = self.paragraphs(panel, COMPACT.text, inner.size().x);
        text.cut_to(card.max.y - below - 14.0 * scale);
        self.lines(&text, inner.min.with_y(below + 7.0 * scale), Align::Left);
    }

    /// `first` is as wide as the card.
    fn rows(&mut self, panel: &Panel, style: &Style, page: Range<usize>, first: Rect) {
        let size = first.size() - Vec2::X * 16.0 * self.layout.scale;
        for (place, index) in page.enumerate() {
            let centre = first.centre() + Vec2::Y * size.y * place as f32;
            self.row(panel, style, index, Rect::centred(centre, size));
        }
    }

    /// The card, with its title.
    fn heading(&mut self, panel: &Panel, style: &Style, card: Rect, page: &Range<usize>) {
        self.card(card, 1.0);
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
        let size =
            if fitting >= style.title { style.title } else { (fitting - 1.0).max(style.text) };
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
