//! Panels, in boxes.

pub(super) mod banner;
pub(super) mod list;
pub(super) mod placing;

use snake_core::view::{Line, Panel, Tone};

use super::Pen;
use super::palette::LETTER;
use super::targets::Hit;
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
}

impl Inks {
    fn of(pen: &Pen<'_>) -> Self {
        let (theme, look) = (pen.frame.theme, pen.look);
        let tinted = |ink| look.text(pen.palette.on(ink, theme.panel, LETTER), theme.panel).bold();
        let title = tinted(theme.accent);
        Self {
            plain: look.text(theme.panel_ink, theme.panel),
            title,
            warning: tinted(theme.alarm),
            button: look.text(theme.panel_ink, theme.panel.mix(theme.panel_ink, 0.12)),
            selected: title.reversed(),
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
        pen.words(area.left + (area.width() - width(&title)) / 2, area.top, &title, inks.title);
    }
    pen.targets.add(area, Hit::Nothing);
}

/// A panel's lines, broken to fit in `columns` with their swatches.
fn wrapped(panel: &Panel, columns: i32) -> Vec<Line> {
    let has_swatches = panel.lines.iter().any(|line| line.seat.is_some());
    panel.wrapped((columns - if has_swatches { SWATCH } else { 0 }).max(1) as usize)
}

fn line_width(line: &Line) -> i32 {
    width(&line.text) + if line.seat.is_some() { SWATCH } else { 0 }
}

fn print_line(pen: &mut Pen<'_>, column: i32, row: i32, line: &Line) {
    let inks = Inks::of(pen);
    let style = match line.tone {
        Tone::Strong => inks.plain.bold(),
        Tone::Warning => inks.warning,
        _ => inks.plain,
    };
    let paper = pen.frame.theme.panel;
    let column = line.seat.map_or(column, |seat| pen.swatch(column, row, seat, paper));
    pen.words(column, row, &line.text, style);
}
