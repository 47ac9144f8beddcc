//! A panel's text, broken into rows and cut to the room that there is.

use snake_core::game::Seat;
use snake_core::view::{Line, Panel, Tone};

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
    pub(super) seat: Option<Seat>,
    /// Whether it is part of an answer.
    pub(super) is_answer: bool,
}

impl TextRow {
    pub(super) fn width(&self) -> i32 {
        width(&self.text) + if self.seat.is_some() { SWATCH } else { 0 }
    }

    /// Returns the column after it.
    pub(super) fn draw(&self, pen: &mut Pen<'_>, mut column: i32, row: i32) -> i32 {
        if let Some(seat) = self.seat {
            column = pen.put_swatch(column, row, seat, pen.theme.panel);
        }
        pen.words(column, row, &self.text, self.style)
    }
}

/// A panel's lines, broken to fit in `columns` with their swatches, but for those that its
/// highlight has said.
pub(super) fn of(panel: &Panel, columns: i32, highlight: &Artwork, inks: &Inks) -> Vec<TextRow> {
    let is_shown = |line: &Line| !line.repeats_highlight || highlight.rows() == 0;
    let has_swatches = panel.lines.iter().any(|line| line.seat.is_some() && is_shown(line));
    let lines = panel.wrapped((columns - if has_swatches { SWATCH } else { 0 }).max(1) as usize);
    let row = |line: Line| {
        let style = match line.tone {
            Tone::Strong | Tone::Literal => inks.plain.bold(),
            Tone::Warning => inks.warning,
            _ => inks.plain,
        };
        TextRow { text: line.text, style, seat: line.seat, is_answer: line.is_answer }
    };
    lines.into_iter().filter(is_shown).map(row).collect()
}

/// Any text in rows of at most `columns`. An empty one has none.
pub(super) fn wrap(text: &str, columns: i32, style: Style) -> Vec<TextRow> {
    let rows = textwrap::wrap(text, columns.max(1) as usize).into_iter();
    rows.filter(|row| !row.is_empty())
        .map(|row| TextRow { text: row.into_owned(), style, seat: None, is_answer: false })
        .collect()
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
        before.text = format!("{}…", clipped(&before.text, columns - swatch - 1));
    }
}
