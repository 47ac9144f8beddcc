//! A small panel with buttons, set as an upright card or as a low bar.

use glam::Vec2;
use snake_core::Target;
use snake_core::view::{Item, Panel};

use super::text::Paragraphs;
use super::{PADDING, Painting, TEXT, TITLE};
use crate::raster::{Align, Rect};

/// In unscaled pixels.
const LONGEST_LINE: f32 = 520.0;
const SMALL_TITLE: f32 = 20.0;
const BUTTON_HEIGHT: f32 = 38.0;
const BUTTON_GAP: f32 = 6.0;
const BAR_PADDING: Vec2 = Vec2::new(16.0, 6.0);
const BAR_TITLE: f32 = 18.0;
const BAR_TEXT: f32 = 13.0;
/// The least width of text beside the buttons. In less, each row would hold a single word.
const LEAST_BAR_TEXT: f32 = 110.0;
/// From one row of a title to the next, in sizes of its type.
const TITLE_LEADING: f32 = 1.12;

/// A panel, measured and placed. Its parts are measured from the top left of `card`.
pub(in crate::paint) struct Placard {
    pub(in crate::paint) card: Rect,
    /// The size of its type and buttons, which is less than usual where room is short.
    scale: f32,
    /// The top of the title. The highlight and the text follow it, aligned alike.
    start: Vec2,
    align: Align,
    title: Vec<String>,
    title_size: f32,
    highlight: Vec2,
    /// Between the title and what follows it.
    gap: f32,
    text: Paragraphs,
    buttons: Vec<Rect>,
}

impl Placard {
    pub(super) fn at(self, corner: Vec2) -> Self {
        Self { card: Rect::new(corner, self.card.size()), ..self }
    }

    fn title_leading(&self) -> f32 {
        self.title_size * TITLE_LEADING * self.scale
    }

    /// The height of the title, the highlight and the text.
    fn words_height(&self) -> f32 {
        let title = self.title.len() as f32 * self.title_leading();
        title + self.gap + self.highlight.y + self.text.size().y
    }
}

impl Painting<'_> {
    /// Everything centred, with the buttons in rows below the words. It is no wider than `width`,
    /// unless its highlight or one of its buttons is.
    pub(super) fn upright(&mut self, panel: &Panel, width: f32) -> Placard {
        let scale = self.layout.scale;
        let room = width - 2.0 * PADDING * scale;
        let title_size =
            if self.measure(&panel.title, TITLE) <= room { TITLE } else { SMALL_TITLE };
        let mut placard = Placard {
            card: Rect::new(Vec2::ZERO, Vec2::ZERO),
            scale,
            start: Vec2::ZERO,
            align: Align::Centre,
            title: self.font.wrapped(&panel.title, title_size * scale, room),
            title_size,
            highlight: panel.highlight.as_ref().map_or(Vec2::ZERO, |it| self.highlight_size(it)),
            gap: 4.0 * scale,
            text: self.paragraphs(&panel.lines, TEXT, room.min(LONGEST_LINE * scale)),
            buttons: Vec::new(),
        };
        let (buttons, block) = self.button_rows(&panel.items, room);
        let top = 14.0 * scale;
        let buttons_top = top + placard.words_height() + 10.0 * scale;
        let inside = self.words_width(&placard).max(block.x);
        placard.card.max = Vec2::new(inside + 2.0 * PADDING * scale, buttons_top + block.y + top);
        placard.start = placard.card.centre().with_y(top);
        placard.buttons = moved(buttons, placard.start.with_y(buttons_top));
        placard
    }

    /// As an [upright](Self::upright) card of exactly that width, with one button to a row.
    pub(super) fn column(&mut self, panel: &Panel, width: f32) -> Option<Placard> {
        let (scale, mut placard) = (self.layout.scale, self.upright(panel, width));
        if placard.card.size().x > width + 0.5 {
            return None;
        }
        let size = Vec2::new(width - 2.0 * PADDING * scale, BUTTON_HEIGHT * scale);
        let mut top = placard.buttons.first().map_or(placard.card.max.y, |first| first.min.y);
        for button in &mut placard.buttons {
            *button = Rect::new(Vec2::new(PADDING * scale, top), size);
            placard.card.max.y = button.max.y + PADDING * scale;
            top = button.max.y + BUTTON_GAP * scale;
        }
        (placard.card.max.x, placard.start.x) = (width, width / 2.0);
        Some(placard)
    }

    /// As low as it can be in `width`: the buttons stand beside the words, or else below them.
    pub(super) fn bar(&mut self, panel: &Panel, width: f32) -> Placard {
        let padding = BAR_PADDING * self.layout.scale;
        let room = width - 2.0 * padding.x;
        let (buttons, block) = self.button_rows(&panel.items, room);

        let mut stacked = self.bar_words(panel, room);
        let inside = self.words_width(&stacked).max(block.x);
        let buttons_top = stacked.words_height() + 2.0 * padding.y;
        stacked.card.max = Vec2::new(inside + 2.0 * padding.x, buttons_top + block.y + padding.y);
        stacked.start = Vec2::new(stacked.card.centre().x, padding.y);
        stacked.align = Align::Centre;
        stacked.buttons = moved(buttons.clone(), stacked.start.with_y(buttons_top));

        let words_room = room - block.x - padding.y;
        let least = if panel.lines.is_empty() { 0.0 } else { LEAST_BAR_TEXT * self.layout.scale };
        if words_room < self.measure(&panel.title, BAR_TITLE).max(least) {
            return stacked;
        }
        let mut beside = self.bar_words(panel, words_room);
        let words = Vec2::new(self.words_width(&beside), beside.words_height());
        let height = words.y.max(block.y) + 2.0 * padding.y;
        let buttons_left = words.x + 2.0 * padding.x;
        beside.card.max = Vec2::new(buttons_left + block.x + padding.y, height);
        beside.start = Vec2::new(padding.x, (height - words.y) / 2.0);
        beside.buttons =
            moved(buttons, Vec2::new(buttons_left + block.x / 2.0, (height - block.y) / 2.0));
        if height <= stacked.card.max.y { beside } else { stacked }
    }

    fn bar_words(&mut self, panel: &Panel, room: f32) -> Placard {
        let scale = self.layout.scale;
        let mut text = self.paragraphs(&panel.lines, BAR_TEXT, room);
        text.run_on(room, scale);
        Placard {
            card: Rect::new(Vec2::ZERO, Vec2::ZERO),
            scale,
            start: Vec2::ZERO,
            align: Align::Left,
            title: self.font.wrapped(&panel.title, BAR_TITLE * scale, room),
            title_size: BAR_TITLE,
            highlight: Vec2::ZERO,
            gap: 0.0,
            text,
            buttons: Vec::new(),
        }
    }

    fn words_width(&mut self, placard: &Placard) -> f32 {
        let titles = placard.title.iter().map(|row| self.measure(row, placard.title_size));
        titles.fold(placard.text.size().x.max(placard.highlight.x), f32::max)
    }

    /// The buttons in centred rows no wider than `room`, from the middle of their top, and the
    /// size of them all.
    fn button_rows(&mut self, items: &[Item], room: f32) -> (Vec<Rect>, Vec2) {
        let (gap, height) = (BUTTON_GAP * self.layout.scale, BUTTON_HEIGHT * self.layout.scale);
        let mut rows: Vec<Vec<Rect>> = Vec::new();
        let mut next = Vec2::ZERO;
        for item in items {
            let size = Vec2::new(self.button_width(item), height);
            match rows.last_mut().filter(|_| next.x + size.x <= room) {
                Some(row) => row.push(Rect::new(next, size)),
                None => {
                    next = Vec2::Y * rows.len() as f32 * (height + gap);
                    rows.push(vec![Rect::new(next, size)]);
                }
            }
            next.x += size.x + gap;
        }
        let (mut buttons, mut block) = (Vec::new(), Vec2::ZERO);
        for row in rows {
            let end = row.last().map_or(Vec2::ZERO, |last| last.max);
            block = block.max(end);
            buttons.extend(moved(row, Vec2::NEG_X * end.x / 2.0));
        }
        (buttons, block)
    }

    fn button_width(&mut self, item: &Item) -> f32 {
        let key = match self.key_width(&item.key) {
            0.0 => 0.0,
            cap => cap + 4.0 * self.layout.scale,
        };
        self.measure(&item.label, TEXT) + key + 24.0 * self.layout.scale
    }

    pub(super) fn placard(&mut self, panel: &Panel, placard: &Placard, card: Rect, opacity: f32) {
        self.at_scale(placard.scale, |painting| {
            painting.card(card, opacity);
            let (mut top, leading) = (card.min + placard.start, placard.title_leading());
            for row in &placard.title {
                let (at, ink) = (top + Vec2::Y * leading / 2.0, painting.theme.panel_ink);
                painting.write(row, at, placard.align, placard.title_size, ink);
                top.y += leading;
            }
            top.y += placard.gap;
            if let Some(highlight) = &panel.highlight {
                let corner = top - Vec2::X * placard.highlight.x / 2.0;
                painting.highlight(highlight, Rect::new(corner, placard.highlight));
            }
            painting.lines(&placard.text, top + Vec2::Y * placard.highlight.y, placard.align);
            for (index, button) in placard.buttons.iter().enumerate() {
                painting.button(panel, index, button.moved(card.min));
            }
        });
    }

    fn button(&mut self, panel: &Panel, index: usize, rect: Rect) {
        let (item, scale) = (&panel.items[index], self.layout.scale);
        self.hotspots.add(rect, Target::Item(index));
        let inks = self.inks(item, panel.selected == Some(index), 0.1);
        self.item_plate(rect, 12.0, inks);
        let label = rect.centre().with_x(rect.min.x + 12.0 * scale);
        self.write(&item.label, label, Align::Left, TEXT, inks.ink);
        self.key_cap(&item.key, rect.centre().with_x(rect.max.x - 9.0 * scale), inks);
    }
}

fn moved(buttons: Vec<Rect>, by: Vec2) -> Vec<Rect> {
    buttons.into_iter().map(|button| button.moved(by)).collect()
}
