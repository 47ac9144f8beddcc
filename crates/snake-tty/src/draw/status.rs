//! The figures above the board, and the seek bar, buttons and hints below it.

use snake_core::Target;
use snake_core::view::{Figure, Frame};

use super::Pen;
use super::layout::Viewport;
use super::marks::Alphabet;
use crate::area::Area;
use crate::canvas::{Style, clipped, width};

/// The status line of a small board is this wide.
const LEAST_WIDTH: i32 = 50;
const GAP: i32 = 2;

pub(super) fn draw(pen: &mut Pen<'_>, viewport: Viewport) {
    let plain = pen.look.text(pen.theme.ink, pen.theme.backdrop);
    figures(pen, viewport, plain);
    if let Some(share) = pen.frame.status.seek {
        seek_bar(pen, viewport, share, plain);
    }
    footer(pen, viewport.footer, plain);
}

fn figures(pen: &mut Pen<'_>, viewport: Viewport, plain: Style) {
    let (frame, strong) = (pen.frame, pen.look.strong(plain));
    let (status, screen, row) =
        (&frame.status, pen.canvas.extent().columns, viewport.inside.top - 2);
    let state = status.cheer.as_ref().unwrap_or(&status.state);
    // Names are cut short before any snake's score is left out.
    let scores = status.figures.iter().filter(|it| frame.swatch_of(it).is_some());
    let scores_need = |most| {
        scores
            .clone()
            .map(|it| width(&it.label).min(most) + width(&it.value) + 3 + GAP)
            .sum::<i32>()
    };
    let room = screen - viewport.reserved - width(state);
    let longest = scores.clone().map(|it| width(&it.label)).max().unwrap_or(0);
    let name_room = (1..=longest).rev().find(|&most| scores_need(most) <= room).unwrap_or(0);
    let figure_width = |figure: &Figure| {
        let swatch = 2 * i32::from(frame.swatch_of(figure).is_some());
        swatch + width(label(frame, figure, name_room)) + 1 + width(&figure.value)
    };
    let needed = status.figures.iter().map(|it| figure_width(it) + GAP).sum::<i32>() + width(state);
    // It widens in strides, or it would shift whenever a number gained a digit.
    let board = viewport.with_border();
    let usual = board.width().max(LEAST_WIDTH);
    let span = if needed <= usual { usual } else { (needed + 15) / 16 * 16 };
    let span = span.min(screen - viewport.reserved);
    let left = board.centred(span).clamp(viewport.reserved, screen - span);
    let mut column = left;
    for (index, figure) in status.figures.iter().enumerate() {
        if index > 0 && column + figure_width(figure) >= left + span - width(state) {
            break;
        }
        if let Some(seat) = frame.swatch_of(figure) {
            column = pen.put_swatch(column, row, seat, pen.theme.backdrop);
        }
        column = pen.words(column, row, label(frame, figure, name_room), plain) + 1;
        column = pen.words(column, row, &figure.value, strong) + GAP;
    }
    let style = if status.cheer.is_some() { strong.reversed() } else { strong };
    pen.words((left + span - width(state)).max(column - 1), row, state, style);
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

/// On the last row, where no board is shown.
pub(super) fn hints_alone(pen: &mut Pen<'_>) {
    let plain = pen.look.text(pen.theme.ink, pen.theme.backdrop);
    footer(pen, pen.canvas.extent().rows - 1, plain);
}

fn footer(pen: &mut Pen<'_>, row: i32, plain: Style) {
    let (status, screen) = (&pen.frame.status, pen.canvas.extent().columns);
    let buttons: Vec<String> =
        status.buttons.iter().map(|button| format!("[{}]", button.label)).collect();
    let buttons_width: i32 = buttons.iter().map(|button| width(button) + 1).sum::<i32>() + 1;
    let room = screen - buttons_width;
    let hint = status.hint("   ", |text| width(text) <= room);
    let hint = clipped(&hint, room);
    let mut column = ((screen - buttons_width - width(hint)) / 2).max(0);
    for (index, button) in buttons.iter().enumerate() {
        let end = pen.words(column, row, button, pen.look.strong(plain));
        pen.targets.add(Area::strip(column..end, row), Target::Button(index));
        column = end + 1;
    }
    pen.words(column + 1, row, hint, plain);
}
