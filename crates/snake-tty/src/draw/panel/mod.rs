//! Panels, in boxes.

pub(super) mod banner;
mod cards;
mod highlight;
pub(super) mod home;
pub(super) mod list;
pub(super) mod map;
mod picture;
pub(super) mod placing;
pub(super) mod qr;
mod row;

use snake_core::view::{ItemPage, Line, Panel, Rgb, Tone};

use super::Pen;
use super::palette::LETTER;
use crate::area::Area;
use crate::canvas::{Style, clipped, width};

/// The box's line and a space, on each side.
const MARGINS: i32 = 4;
/// A snake's swatch and a space.
const SWATCH: i32 = 2;

/// The styles of a panel's parts.
struct Inks {
    plain: Style,
    title: Style,
    warning: Style,
    button: Style,
    selected: Style,
    /// For what matters less, or cannot be used.
    quiet: Style,
}

impl Inks {
    fn of(pen: &Pen<'_>) -> Self {
        Self::on(pen, pen.theme.panel, pen.theme.panel_ink)
    }

    /// For a panel that has no box.
    fn on_backdrop(pen: &Pen<'_>) -> Self {
        let selected = Self::of(pen).selected;
        let inks = Self::on(pen, pen.theme.backdrop, pen.theme.ink);
        Self { selected, title: inks.plain.bold(), ..inks }
    }

    fn on(pen: &Pen<'_>, paper: Rgb, ink: Rgb) -> Self {
        let (theme, look) = (pen.theme, pen.look);
        let legible = |ink| look.text(pen.palette.on(ink, paper, LETTER), paper);
        let (title, quiet) = (legible(theme.accent).bold(), legible(ink.mix(paper, 0.42)));
        Self {
            plain: look.text(ink, paper),
            title,
            warning: legible(theme.alarm).bold(),
            button: look.text(ink, paper.mix(ink, 0.12)),
            selected: title.reversed(),
            quiet: if look.is_rich() { quiet } else { quiet.faint() },
        }
    }

    /// `usual` is for an item that can be used and is not selected.
    fn item(&self, panel: &Panel, index: usize, usual: Style) -> Style {
        match (panel.items[index].is_enabled, panel.selected == Some(index)) {
            (true, true) => self.selected,
            (true, false) => usual,
            (false, true) => self.quiet.reversed(),
            (false, false) => self.quiet,
        }
    }
}

/// An empty box with a title.
fn outline(pen: &mut Pen<'_>, title: &str, area: Area) {
    let [top_left, top_right, bottom_left, bottom_right, across, down] =
        pen.look.alphabet.outline();
    let inks = Inks::of(pen);
    for row in area.rows() {
        let (first, middle, last) = match row {
            _ if row == area.top => (top_left, across, top_right),
            _ if row == area.bottom - 1 => (bottom_left, across, bottom_right),
            _ => (down, ' ', down),
        };
        pen.canvas.fill(area.columns(), row, middle, inks.plain);
        pen.canvas.put(area.left, row, first, inks.plain);
        pen.canvas.put(area.right - 1, row, last, inks.plain);
    }
    if !title.is_empty() {
        let title = format!(" {} ", clipped(title, area.width() - MARGINS));
        pen.words(area.centred(width(&title)), area.top, &title, inks.title);
    }
    pen.targets.cover(area);
}

/// A panel's lines, broken to fit in `columns` with their swatches, but for those that its
/// highlight has said.
fn wrapped(panel: &Panel, columns: i32, highlight: &highlight::Artwork) -> Vec<Line> {
    let is_shown = |line: &Line| !line.repeats_highlight || highlight.rows() == 0;
    let has_swatches = panel.lines.iter().any(|line| line.seat.is_some() && is_shown(line));
    let lines = panel.wrapped((columns - if has_swatches { SWATCH } else { 0 }).max(1) as usize);
    lines.into_iter().filter(is_shown).collect()
}

/// The text in rows of at most `columns`, broken between words.
fn broken(text: &str, columns: i32) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match rows.last_mut() {
            Some(row) if width(row) + 1 + width(word) <= columns => *row += &format!(" {word}"),
            _ => rows.push(clipped(word, columns).to_owned()),
        }
    }
    rows
}

/// Ends before the column `right`. It is printed only if there are other pages.
fn print_place(pen: &mut Pen<'_>, page: &ItemPage, right: i32, row: i32, style: Style) {
    if let Some(place) = page.place() {
        pen.words(right - width(&place) - 2, row, &format!(" {place} "), style);
    }
}

fn line_width(line: &Line) -> i32 {
    width(&line.text) + if line.seat.is_some() { SWATCH } else { 0 }
}

fn print_line(pen: &mut Pen<'_>, column: i32, row: i32, line: &Line) {
    let inks = Inks::of(pen);
    let style = match line.tone {
        Tone::Strong | Tone::Literal => inks.plain.bold(),
        Tone::Warning => inks.warning,
        _ => inks.plain,
    };
    let paper = pen.theme.panel;
    let column = line.seat.map_or(column, |seat| pen.put_swatch(column, row, seat, paper));
    pen.words(column, row, &line.text, style);
}
