//! A panel's text, broken into rows and cut to the room that there is.

use snake_core::game::Seat;
use snake_core::view::{Line, Panel, Tone, wrapped};

use super::highlight::Artwork;
use super::{Inks, SWATCH};
use crate::canvas::{Style, clipped, width};
use crate::draw::Pen;

/// Words that fit on one row.
#[derive(Clone)]
pub(super) struct TextRow {
    text: String,
    style: Style,
    /// The snake whose swatch stands before it.
    seat: Option<Seat>,
    /// The star that stands before it, or as many spaces on a line's later rows.
    star: Option<(&'static str, Style)>,
    /// Whether it is part of an answer.
    pub(super) is_answer: bool,
}

impl TextRow {
    pub(super) fn width(&self) -> i32 {
        let star = self.star.map_or(0, |(star, _)| width(star));
        star + width(&self.text) + if self.seat.is_some() { SWATCH } else { 0 }
    }

    /// Whether it is part of a line with a star, which shares its rows with no other.
    pub(super) fn is_starred(&self) -> bool {
        self.star.is_some()
    }

    /// The columns to centre it by. Rows about snakes or stars are a list, and begin in one column.
    pub(super) fn width_among<'a>(&self, all: impl IntoIterator<Item = &'a Self>) -> i32 {
        let is_listed = |row: &Self| row.seat.is_some() || row.is_starred();
        let list = all.into_iter().filter(|row| is_listed(row)).map(Self::width).max();
        list.filter(|_| is_listed(self)).unwrap_or(self.width())
    }

    /// Returns the column after it.
    pub(super) fn draw(&self, pen: &mut Pen<'_>, mut column: i32, row: i32) -> i32 {
        if let Some((star, style)) = self.star {
            column = pen.words(column, row, star, style);
        }
        if let Some(seat) = self.seat {
            column = pen.put_swatch(column, row, seat, pen.theme.panel);
        }
        pen.words(column, row, &self.text, self.style)
    }
}

/// A panel's lines, broken to fit in `columns` with their swatches and stars, but for those that
/// its highlight has said.
pub(super) fn of(panel: &Panel, columns: i32, highlight: &Artwork, inks: &Inks) -> Vec<TextRow> {
    let is_shown = |line: &&Line| !line.repeats_highlight || highlight.rows() == 0;
    let shown = panel.lines.iter().filter(is_shown);
    let has_swatches = shown.clone().any(|line| line.seat.is_some());
    let columns = columns - if has_swatches { SWATCH } else { 0 };
    shown.flat_map(|line| rows_of(line, columns, inks)).collect()
}

fn rows_of(line: &Line, columns: i32, inks: &Inks) -> Vec<TextRow> {
    let style = match line.tone {
        Tone::Strong | Tone::Literal => inks.plain.bold(),
        Tone::Warning => inks.warning,
        _ => inks.plain,
    };
    let star = line.star.map(|is_earned| inks.stars[usize::from(is_earned)]);
    let indent = star.map_or(0, |(star, _)| width(star));
    let below_star = star.map(|_| (&"    "[..indent as usize], style));
    let row = |row: Line| TextRow {
        text: row.text,
        style,
        seat: row.seat,
        star: if row.star.is_some() { star } else { below_star },
        is_answer: row.is_answer,
    };
    line.wrapped((columns - indent).max(1) as usize).into_iter().map(row).collect()
}

/// Any text in rows of at most `columns`. An empty one has none.
pub(super) fn wrap(text: &str, columns: i32, style: Style) -> Vec<TextRow> {
    let rows = wrapped(text, columns.max(1) as usize).into_iter();
    let row = |text| TextRow { text, style, seat: None, star: None, is_answer: false };
    rows.filter(|text| !text.is_empty()).map(row).collect()
}

pub(super) fn answer_rows(rows: &[TextRow]) -> i32 {
    rows.iter().filter(|row| row.is_answer).count() as i32
}

/// Keeps at most `most` rows, those of an answer before any other. The row before the cut gets
/// an ellipsis, within `columns`.
pub(super) fn cut(rows: &mut Vec<TextRow>, most: i32, columns: i32) {
    let mut first_lost = None;
    while rows.len() > most.max(0) as usize {
        let lost = rows.iter().rposition(|row| !row.is_answer).unwrap_or(rows.len() - 1);
        rows.remove(lost);
        first_lost = Some(lost);
    }
    if let Some(before) = first_lost.and_then(|lost| rows[..lost].last_mut()) {
        let swatch = before.width() - width(&before.text);
        let text = before.text.trim_end_matches(['.', '。']);
        before.text = format!("{}…", clipped(text, columns - swatch - 1));
    }
}
