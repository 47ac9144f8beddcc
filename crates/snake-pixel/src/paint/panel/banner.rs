//! Panels that lie over the board: a card with a row of buttons, or a flash.

use glam::Vec2;
use snake_core::Target;
use snake_core::view::{Edge, Item, Layout, Panel};

use super::text::Paragraphs;
use super::{PADDING, Painting, TEXT, TITLE};
use crate::paint::layout::{MARGIN, PictureLayout};
use crate::paint::{Viewport, clearing, ease_out};
use crate::raster::{Align, Rect, faint};

const HEADING: f32 = 47.0;
const LONGEST_LINE: f32 = 520.0;
const BUTTON_HEIGHT: f32 = 38.0;
const BUTTON_GAP: f32 = 8.0;
const FLASH: f32 = 76.0;
const FLASH_TYPE: f32 = 46.0;
/// Shares of its usual size at which a banner is tried.
const ZOOMS: [f32; 4] = [1.0, 0.85, 0.7, 0.6];
/// Heights that are tried between the two edges.
const STEPS: u8 = 16;

/// A banner, measured and placed.
pub(in crate::paint) struct Banner {
    pub(in crate::paint) card: Rect,
    title: String,
    /// The size of the highlight, which stands between the title and the text.
    highlight: Vec2,
    text: Paragraphs,
    /// The size of its type and buttons, which is less than usual where room is short.
    scale: f32,
    /// From the middle of the card's top.
    buttons: Vec<Rect>,
}

impl Painting<'_> {
    /// Finds the panel a place, if it is a banner. Where every place would hide a head, the board
    /// shrinks to make one, and failing that the banner does.
    pub(in crate::paint) fn place_banner(&mut self, viewport: Viewport) -> Option<Banner> {
        let panel = self.frame.panel.as_ref()?;
        if !matches!(panel.layout, Layout::Banner | Layout::Result | Layout::Flash) {
            return None;
        }
        let edge = self.frame.emptier_edge();
        let mut obstacles = clearing::heads(self.frame, &self.layout);
        obstacles.extend(self.placed_tags().iter().map(|&(.., place)| place));
        obstacles.extend(self.frame.status.seek.map(|_| self.layout.seek_bar()));
        let of_interest = self.frame.cells_of_interest().into_iter();
        let liked: Vec<Rect> =
            of_interest.map(|it| self.layout.square(it)).chain(obstacles.clone()).collect();
        let mut first = None;
        for zoom in ZOOMS {
            let scale = self.layout.scale * zoom;
            let mut banner = self.at_scale(scale, |painting| painting.measured(panel));
            let size = banner.card.size();
            if size.y > self.layout.window.size().y && Some(&zoom) != ZOOMS.last() {
                continue;
            }
            banner.card = place(size, edge, &self.layout, &liked);
            if clearing::hidden_by(banner.card, &liked) > 0.0 {
                banner.card = place(size, edge, &self.layout, &obstacles);
            }
            if clearing::hidden_by(banner.card, &obstacles) == 0.0 || self.arrival() < 0.0 {
                return Some(banner);
            }
            let free = Vec2::Y * (size.y + MARGIN * self.layout.scale + 1.0);
            let smaller = PictureLayout::new(viewport, self.frame.board.size(), free);
            if smaller.cell * 2.0 >= self.layout.cell {
                self.layout = smaller;
                return Some(Banner { card: place(size, edge, &smaller, &[]), ..banner });
            }
            first.get_or_insert(banner);
        }
        first
    }

    fn at_scale<T>(&mut self, scale: f32, work: impl FnOnce(&mut Self) -> T) -> T {
        let usual = std::mem::replace(&mut self.layout.scale, scale);
        let done = work(self);
        self.layout.scale = usual;
        done
    }

    /// How far the card has dropped in, up to 1. The crash is seen first, while this is below 0.
    fn arrival(&self) -> f32 {
        let share = self.effect(self.frame.board.tick(), 0.0, 0.6);
        share.filter(|_| self.frame.outcome.is_some()).map_or(1.0, |share| (share - 0.6) / 0.4)
    }

    fn measured(&mut self, panel: &Panel) -> Banner {
        let scale = self.layout.scale;
        let room = self.layout.window.size().x - 2.0 * (PADDING + 4.0) * scale;
        let text = self.paragraphs(&panel.lines, TEXT, room.min(LONGEST_LINE * scale));
        let title = self.shortened(&panel.title, TITLE, room);
        let highlight = panel.highlight.as_ref().map_or(Vec2::ZERO, |it| self.highlight_size(it));
        let below_text = (HEADING + 10.0) * scale + highlight.y + text.size().y;
        let buttons = self.button_rows(&panel.items, below_text, room);
        let size = if matches!(panel.layout, Layout::Flash) {
            Vec2::new(self.measure(&title, FLASH_TYPE) + 36.0 * scale, 0.0)
                .max(Vec2::splat(FLASH * scale))
        } else {
            let words = Vec2::new(
                text.size().x.max(highlight.x).max(self.measure(&title, TITLE)),
                below_text - 10.0 * scale,
            );
            let all = buttons.iter().fold(words, |size, it| size.max(it.max * Vec2::new(2.0, 1.0)));
            all + Vec2::new(2.0 * PADDING, PADDING - 3.0) * scale
        };
        Banner { card: Rect::new(Vec2::ZERO, size), title, highlight, text, scale, buttons }
    }

    /// The buttons in centred rows no wider than `room`.
    fn button_rows(&mut self, items: &[Item], mut top: f32, room: f32) -> Vec<Rect> {
        let (gap, height) = (BUTTON_GAP * self.layout.scale, BUTTON_HEIGHT * self.layout.scale);
        let mut rows: Vec<Vec<Rect>> = Vec::new();
        for item in items {
            let size = Vec2::new(self.button_width(item), height);
            let next = rows
                .last()
                .and_then(|row| row.last())
                .map(|it| Vec2::new(it.max.x + gap, it.min.y));
            match (rows.last_mut(), next.filter(|next| next.x + size.x <= room)) {
                (Some(row), Some(next)) => row.push(Rect::new(next, size)),
                _ => {
                    rows.push(vec![Rect::new(Vec2::Y * top, size)]);
                    top += height + gap;
                }
            }
        }
        let centred = |row: Vec<Rect>| {
            let width = row.last().map_or(0.0, |last| last.max.x);
            row.into_iter().map(move |button| button.moved(Vec2::NEG_X * width / 2.0))
        };
        rows.into_iter().flat_map(centred).collect()
    }

    pub(in crate::paint) fn banner(&mut self, panel: &Panel, banner: &Banner) {
        self.at_scale(banner.scale, |painting| painting.scaled_banner(panel, banner));
    }

    fn scaled_banner(&mut self, panel: &Panel, banner: &Banner) {
        let (scale, theme, arrival) = (self.layout.scale, self.theme, self.arrival());
        if matches!(panel.layout, Layout::Flash) {
            self.plate(banner.card, FLASH / 2.0, faint(theme.panel, 0.9));
            self.write(
                &banner.title,
                banner.card.centre(),
                Align::Centre,
                FLASH_TYPE,
                theme.accent,
            );
        } else if arrival >= 0.0 {
            let card = banner.card.moved(Vec2::Y * (ease_out(arrival) - 1.0) * 16.0 * scale);
            let top = card.centre().with_y(card.min.y);
            // Words under words would be hard to read.
            let is_solid = card.overlap(self.layout.footer) > 0.0 || panel.highlight.is_some();
            self.card(card, if is_solid { 1.0 } else { 0.92 });
            self.write(
                &banner.title,
                top + Vec2::Y * 28.0 * scale,
                Align::Centre,
                TITLE,
                theme.panel_ink,
            );
            let below_title = top + Vec2::Y * HEADING * scale;
            if let Some(highlight) = &panel.highlight {
                let corner = below_title - Vec2::X * banner.highlight.x / 2.0;
                self.highlight(highlight, Rect::new(corner, banner.highlight));
            }
            self.lines(&banner.text, below_title + Vec2::Y * banner.highlight.y, Align::Centre);
            for (index, button) in banner.buttons.iter().enumerate() {
                self.button(panel, index, button.moved(top));
            }
        }
    }

    fn button_width(&mut self, item: &Item) -> f32 {
        let key = match self.key_width(&item.key) {
            0.0 => 0.0,
            cap => cap + 6.0 * self.layout.scale,
        };
        self.measure(&item.label, TEXT) + key + 26.0 * self.layout.scale
    }

    fn button(&mut self, panel: &Panel, index: usize, rect: Rect) {
        let (item, scale) = (&panel.items[index], self.layout.scale);
        let is_hovered = self.clickable(rect, Target::Item(index));
        let (paper, ink) = self.colours(item, panel.selected == Some(index), 0.1);
        self.plate(rect.grown(if is_hovered { 1.5 * scale } else { 0.0 }), 12.0, paper);
        self.write(
            &item.label,
            rect.centre().with_x(rect.min.x + 13.0 * scale),
            Align::Left,
            TEXT,
            ink,
        );
        self.key_cap(&item.key, rect.centre().with_x(rect.max.x - 10.0 * scale), (paper, ink));
    }
}

/// Below the board where the window has room, or else as near to the middle of `edge` as is clear.
fn place(size: Vec2, edge: Edge, layout: &PictureLayout, obstacles: &[Rect]) -> Rect {
    let margin = MARGIN * layout.scale;
    let at = |left: f32, top: f32| Rect::new(Vec2::new(left, top), size).kept_in(layout.window);
    let middle = layout.window.centre().x - size.x / 2.0;
    if layout.footer.max.y + size.y + margin <= layout.window.max.y {
        return at(middle, layout.footer.max.y);
    }
    let (first, last) = (layout.field.min + margin, layout.field.max - margin - size);
    let (near, far) = if edge == Edge::Top { (first.y, last.y) } else { (last.y, first.y) };
    let between = (1..STEPS).map(|step| near + (far - near) * f32::from(step) / f32::from(STEPS));
    let over_hints = layout.window.max.y - size.y - margin / 2.0;
    let tops = [near, far].into_iter().chain(between).chain([over_hints]);
    let lefts = [middle, first.x.min(middle), last.x.max(middle)];
    let places = lefts.into_iter().flat_map(|left| tops.clone().map(move |top| at(left, top)));
    clearing::clearest(at(middle, near), places, obstacles)
}
