//! The figures above the board, and the seek bar, buttons and hints below it.

use snake_core::Target;
use snake_core::view::{Figure, Frame, Layout, wrapped};

use super::Pen;
use super::layout::Viewport;
use super::marks::Alphabet;
use crate::area::Area;
use crate::canvas::{Style, clipped, shortened, width};

/// The status line of a small board is this wide.
const LEAST_WIDTH: i32 = 50;
const GAP: i32 = 2;

pub(super) fn draw(pen: &mut Pen<'_>, viewport: Viewport) {
    let plain = pen.look.text(pen.theme.ink, pen.theme.backdrop);
    figures(pen, viewport, plain);
    if let Some(share) = pen.frame.status.seek {
        seek_bar(pen, viewport, share, plain);
    }
    let whole = pen.canvas.extent().at(0, 0);
    let is_alone = pen.frame.panel.as_ref().is_none_or(|panel| panel.layout == Layout::Flash);
    let hint = hint(pen.frame, whole.width());
    let row = whole.row(viewport.footer);
    // With no panel the hint may be an answer, which must be read to its end.
    if is_alone && buttons_width(pen.frame) + width(&hint) > whole.width() {
        footer(pen, row, viewport.with_border(), "", plain);
        long_hint(pen, viewport, &hint, plain);
    } else {
        footer(pen, row, viewport.with_border(), &hint, plain);
    }
}

/// What a status line shows in the room that it has.
struct Fitted<'a> {
    figures: &'a [Figure],
    state: &'a str,
    /// The columns of a snake's name.
    name_room: i32,
    columns: i32,
}

/// As many things as fit, in order of importance. Names are cut short before a score is left out.
fn fitted<'a>(frame: &'a Frame<'_>, room: i32) -> Fitted<'a> {
    let status = &frame.status;
    let (state, rank) = match &status.cheer {
        Some(cheer) => (cheer, 0),
        None => (&status.state, status.state_rank.min(status.figures.len())),
    };
    // The first `count` of the figures and the state together.
    let first = |count: usize, name_room: i32| {
        let has_state = count > rank;
        let figures = &status.figures[..count - usize::from(has_state)];
        let state = if has_state { state.as_str() } else { "" };
        let widths = figures.iter().map(|figure| figure_width(frame, figure, name_room) + GAP);
        let columns = widths.sum::<i32>() + if state.is_empty() { -GAP } else { width(state) };
        Fitted { figures, state, name_room, columns }
    };
    let last_score = status.figures.iter().rposition(|figure| frame.swatch_of(figure).is_some());
    let with_scores = last_score.map_or(0, |last| last + 1 + usize::from(last >= rank));
    let longest = status.figures.iter().map(|figure| width(&figure.label)).max().unwrap_or(0);
    let name_room =
        (1..=longest).rev().find(|&most| first(with_scores, most).columns <= room).unwrap_or(0);
    let mut choices = (2..=status.figures.len() + 1).rev().map(|count| first(count, name_room));
    choices.find(|choice| choice.columns <= room).unwrap_or_else(|| first(1, name_room))
}

fn figures(pen: &mut Pen<'_>, viewport: Viewport, plain: Style) {
    let (frame, strong, row) = (pen.frame, pen.look.strong(plain), viewport.status_row());
    let room = Area::strip(viewport.reserved..pen.canvas.extent().columns, row);
    let Fitted { figures, state, name_room, columns } = fitted(frame, room.width());
    // The line widens 16 columns at a time, or it would shift whenever a number gained a digit.
    let board = viewport.with_border();
    let usual = board.width().max(LEAST_WIDTH);
    let span = if columns <= usual { usual } else { (columns + 15) / 16 * 16 }.min(room.width());
    let left = board.centred_within(span, room);
    let mut column = left;
    for figure in figures {
        if let Some(seat) = frame.swatch_of(figure) {
            column = pen.put_swatch(column, row, seat, pen.theme.backdrop);
        }
        column = pen.words(column, row, label(frame, figure, name_room), plain) + 1;
        column = pen.words(column, row, &figure.value, strong) + GAP;
    }
    let style = if frame.status.cheer.is_some() { strong.reversed() } else { strong };
    pen.words((left + span - width(state)).max(left), row, state, style);
}

fn figure_width(frame: &Frame<'_>, figure: &Figure, name_room: i32) -> i32 {
    let swatch = 2 * i32::from(frame.swatch_of(figure).is_some());
    swatch + width(label(frame, figure, name_room)) + 1 + width(&figure.value)
}

fn label<'a>(frame: &Frame<'_>, figure: &'a Figure, name_room: i32) -> &'a str {
    frame.swatch_of(figure).map_or(&figure.label, |_| clipped(&figure.label, name_room))
}

fn seek_bar(pen: &mut Pen<'_>, viewport: Viewport, share: f32, plain: Style) {
    let bar = Area::strip(viewport.with_border().columns(), viewport.footer - 1);
    let [seen, knob, ahead] = match pen.look.alphabet {
        Alphabet::Ascii => ['=', '|', '-'],
        Alphabet::Console => ['═', '█', '─'],
        Alphabet::Blocks | Alphabet::Rich => ['━', '●', '─'],
    };
    let at = bar.left + (share.clamp(0.0, 1.0) * (bar.width() - 1) as f32).round() as i32;
    pen.canvas.fill(bar.left..at, bar.top, seen, plain);
    pen.canvas.fill(at..bar.right, bar.top, ahead, plain);
    pen.canvas.put(at, bar.top, knob, plain);
    pen.targets.seek_bar = Some(bar);
}

/// Draws the hints in the first `columns` of the last row, for a screen that shows no board.
pub(super) fn hints_alone(pen: &mut Pen<'_>, columns: i32) {
    let plain = pen.look.text(pen.theme.ink, pen.theme.backdrop);
    let whole = pen.canvas.extent().at(0, 0);
    footer(pen, Area::strip(0..columns, whole.bottom - 1), whole, &hint(pen.frame, columns), plain);
}

/// The width of the buttons, with the gap after them.
fn buttons_width(frame: &Frame<'_>) -> i32 {
    frame.status.buttons.iter().map(|button| width(&button.label) + 3).sum::<i32>() + 1
}

/// The hints that fit in `columns` beside the buttons, or else the last one.
fn hint(frame: &Frame<'_>, columns: i32) -> String {
    frame.status.hint("   ", |text| buttons_width(frame) + width(text) <= columns)
}

/// The buttons and a hint in `row`, as near as may be to the middle of `above`.
fn footer(pen: &mut Pen<'_>, row: Area, above: Area, hint: &str, plain: Style) {
    let frame = pen.frame;
    let hint = shortened(hint, row.width() - buttons_width(frame));
    let mut column = above.centred_within(buttons_width(frame) + width(&hint), row);
    for (index, button) in frame.status.buttons.iter().enumerate() {
        let text = format!("[{}]", button.label);
        let end = pen.words(column, row.top, &text, pen.look.strong(plain));
        pen.targets.add(Area::strip(column..end, row.top), Target::Button(index));
        column = end + 1;
    }
    pen.words(column + 1, row.top, &hint, plain);
}

/// Draws a hint in the rows around the board: from the bottom border down, and above if need be.
fn long_hint(pen: &mut Pen<'_>, viewport: Viewport, hint: &str, plain: Style) {
    let screen = pen.canvas.extent();
    let lines = wrapped(hint, screen.columns.max(1) as usize);
    let mut rows = viewport.spare_rows(screen);
    rows.sort_by_key(|&row| row < viewport.inside.top);
    rows.truncate(lines.len());
    rows.sort_unstable();
    for (row, line) in rows.into_iter().zip(&lines) {
        let left = viewport.with_border().centred_within(width(line), screen.at(0, 0));
        pen.canvas.fill(left - 1..left + width(line) + 1, row, ' ', plain);
        pen.words(left, row, line, plain);
    }
}
