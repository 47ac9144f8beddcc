//! What all panels are made of: a card, lines of text and the colours of items.

use glam::Vec2;
use snake_core::game::Seat;
use snake_core::view::{Item, Line, Rgb, Theme, Tone};

use super::{KEY, Painting};
use crate::raster::{Align, Paint, Rect, faint};

/// From one line to the next, in sizes of their type.
const LEADING: f32 = 1.4;

/// The dot before a line about a snake, with the gap after it.
const DOT: f32 = 18.0;

/// The star before a line, with the gap after it.
pub(super) const STAR: f32 = 23.0;

/// Between two lines that stand side by side.
const RUN_GAP: f32 = 20.0;
const RIM: f32 = 2.5;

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
    star: Option<bool>,
    is_first: bool,
    is_answer: bool,
    /// Whether it stands after the one before, and not below it.
    runs_on: bool,
    width: f32,
    type_size: f32,
}

impl TextRow {
    fn is_listed(&self) -> bool {
        self.seat.is_some() || self.star.is_some()
    }
}

impl Paragraphs {
    /// In pixels.
    pub(super) fn size(&self) -> Vec2 {
        let ends = self.runs().map(|(top, run)| Vec2::new(width_of(run), top + self.leading));
        ends.fold(Vec2::ZERO, Vec2::max)
    }

    /// The height of the rows that answer the player.
    pub(super) fn answer_height(&self) -> f32 {
        self.rows.iter().filter(|row| row.is_answer).count() as f32 * self.leading
    }

    /// Drops rows from the end until the rest fit `height`, but none of an answer.
    pub(super) fn cut_to(&mut self, height: f32) {
        let mut left = ((height - self.answer_height()) / self.leading + 0.01) as usize;
        let is_cut = self.rows.iter().filter(|row| !row.is_answer).count() > left;
        self.rows.retain_mut(|row| {
            if row.is_answer || left == 0 {
                return row.is_answer;
            }
            left -= 1;
            if is_cut && left == 0 {
                row.text.push('…');
            }
            true
        });
    }

    /// Puts short lines side by side, in rows no wider than `room`. One with a star stays alone.
    pub(super) fn run_on(&mut self, room: f32, scale: f32) {
        let mut used = f32::INFINITY;
        for row in &mut self.rows {
            if row.star.is_some() {
                used = f32::INFINITY;
                continue;
            }
            row.runs_on = row.is_first && used + RUN_GAP * scale + row.width <= room;
            if row.runs_on {
                row.width += RUN_GAP * scale;
                used += row.width;
            } else {
                used = row.width;
            }
        }
    }

    /// The rows that stand side by side, and how far down they begin. A list of stars stands a
    /// little apart from the words around it.
    fn runs(&self) -> impl Iterator<Item = (f32, &[TextRow])> {
        let (mut end, mut was_starred) = (0.0, None);
        self.rows.chunk_by(|_, next| next.runs_on).map(move |run| {
            let is_starred = run[0].star.is_some();
            let is_apart = was_starred.replace(is_starred) == Some(!is_starred);
            let top = end + if is_apart { 0.3 * self.leading } else { 0.0 };
            end = top + self.leading;
            (top, run)
        })
    }
}

fn width_of(run: &[TextRow]) -> f32 {
    run.iter().map(|row| row.width).sum()
}

/// The colours of an item.
#[derive(Debug, Clone, Copy)]
pub(super) struct Inks {
    pub(super) paper: Rgb,
    pub(super) ink: Rgb,
    /// An outline for a selected item that is disabled, whose background is too pale to show that.
    pub(super) rim: Option<Rgb>,
}

impl Painting<'_> {
    pub(super) fn card(&mut self, rect: Rect, opacity: f32) {
        let shadow = rect.moved(Vec2::Y * 4.0 * self.layout.scale).grown(self.layout.scale);
        self.plate(shadow, 19.0, faint(Rgb::BLACK, 0.16));
        self.plate(rect, 18.0, faint(self.theme.panel, opacity));
        self.hotspots.cover(rect);
        self.words.cover(rect);
    }

    /// Breaks lines into rows, leaving out those that repeat the highlight.
    pub(super) fn paragraphs(&mut self, lines: &[Line], usual: f32, room: f32) -> Paragraphs {
        let (scale, mut rows) = (self.layout.scale, Vec::new());
        for line in lines.iter().filter(|line| !line.repeats_highlight) {
            let Line { ref text, tone, seat, star, is_answer, .. } = *line;
            let indent = (seat.map_or(0.0, |_| DOT) + star.map_or(0.0, |_| STAR)) * scale;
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
                let (is_first, runs_on) = (index == 0, false);
                rows.push(TextRow {
                    text,
                    tone,
                    seat,
                    star,
                    is_first,
                    is_answer,
                    runs_on,
                    width,
                    type_size,
                });
            }
        }
        Paragraphs { rows, leading: LEADING * usual * scale }
    }

    /// Writes them downwards from `top`. The lines about snakes or stars line up as a list.
    pub(super) fn lines(&mut self, text: &Paragraphs, top: Vec2, align: Align) {
        let listed = text.rows.iter().filter(|row| row.is_listed());
        let list = listed.map(|row| row.width).fold(0.0, f32::max);
        for (down, run) in text.runs() {
            let width = width_of(run).max(if run[0].is_listed() { list } else { 0.0 });
            let mut start = top + Vec2::new(-align.share() * width, down + text.leading / 2.0);
            for row in run {
                self.text_row(row, start);
                start.x += row.width;
            }
        }
    }

    fn text_row(&mut self, row: &TextRow, mut at: Vec2) {
        let (theme, scale) = (self.theme, self.layout.scale);
        if row.runs_on {
            let between = at + Vec2::X * RUN_GAP / 2.0 * scale;
            self.scene.disc(between, 1.5 * scale, faint(theme.panel_ink, 0.45));
            at.x += RUN_GAP * scale;
        }
        if let Some(is_earned) = row.star {
            if row.is_first {
                self.line_star(at, is_earned, theme.panel);
            }
            at.x += STAR * scale;
        }
        if let Some(seat) = row.seat {
            if row.is_first {
                self.dot(at + Vec2::X * 6.0 * scale, seat);
            }
            at.x += DOT * scale;
        }
        let ink = match row.tone {
            Tone::Strong | Tone::Literal => theme.accent,
            Tone::Warning => theme.alarm,
            _ => theme.panel_ink.mix(theme.panel, 0.2),
        };
        self.write(&row.text, at, Align::Left, row.type_size, ink);
    }

    /// A full or an empty star, at the start of a row.
    pub(super) fn line_star(&mut self, start: Vec2, is_earned: bool, paper: Rgb) {
        let scale = self.layout.scale;
        self.star_or_hollow(start + Vec2::X * 8.5 * scale, 8.5 * scale, is_earned, paper);
    }

    /// A snake's colour, before some words about it.
    pub(super) fn dot(&mut self, centre: Vec2, seat: Seat) {
        self.scene.disc(centre, 6.5 * self.layout.scale, faint(self.theme.panel_ink, 0.5));
        self.scene.disc(centre, 5.5 * self.layout.scale, self.theme.body(seat));
    }

    /// An item's colours. Unless selected, it stands out from the card by `tint`. The pointer
    /// selects the item that it is on, so hovering needs no look of its own.
    pub(super) fn inks(&self, item: &Item, is_selected: bool, tint: f32) -> Inks {
        let Theme { panel, panel_ink, accent, .. } = *self.theme;
        let (paper, ink) = match (item.is_enabled, is_selected) {
            (true, true) => (accent, panel),
            (true, false) => (panel.mix(panel_ink, tint), panel_ink),
            (false, true) => (panel.mix(panel_ink, 0.16), panel_ink.mix(panel, 0.35)),
            (false, false) => (panel.mix(panel_ink, tint / 2.0), panel_ink.mix(panel, 0.55)),
        };
        Inks { paper, ink, rim: (is_selected && !item.is_enabled).then_some(accent) }
    }

    pub(super) fn item_plate(&mut self, rect: Rect, radius: f32, inks: Inks) {
        let Some(rim) = inks.rim else { return self.plate(rect, radius, inks.paper) };
        self.plate(rect, radius, rim);
        self.plate(rect.grown(-RIM * self.layout.scale), radius - RIM, inks.paper);
    }

    pub(super) fn key_width(&mut self, key: &str) -> f32 {
        let scale = self.layout.scale;
        if key.is_empty() { 0.0 } else { (self.measure(key, KEY) + 12.0 * scale).max(20.0 * scale) }
    }

    /// The name of a key on a cap that ends at `right`. Returns its width.
    pub(super) fn key_cap(&mut self, key: &str, right: Vec2, inks: Inks) -> f32 {
        let size = Vec2::new(self.key_width(key), 20.0 * self.layout.scale);
        if !key.is_empty() {
            let cap = Rect::centred(right - Vec2::X * size.x / 2.0, size);
            self.plate(cap, 6.0, inks.paper.mix(inks.ink, 0.18));
            self.write(key, cap.centre(), Align::Centre, KEY, inks.ink);
        }
        size.x
    }

    /// An arrowhead that points `way`.
    pub(super) fn chevron(&mut self, centre: Vec2, way: Vec2, colour: impl Into<Paint> + Copy) {
        let scale = self.layout.scale;
        for side in [way.perp(), -way.perp()] {
            let end = centre + (side * 5.0 - way * 2.5) * scale;
            self.scene.stroke(centre + way * 2.5 * scale, end, [1.3 * scale; 2], colour);
        }
    }
}
