//! The figures above the board, and the buttons and hints below it.

use snake_core::Target;
use snake_core::view::Figure;

use super::Pen;
use super::layout::Stage;
use super::marks::{Alphabet, letter};
use crate::canvas::{Style, clipped, width};
use crate::colour::Ink;

/// The status line of a small board is this wide.
const LEAST_WIDTH: i32 = 50;
const GAP: i32 = 2;

impl Pen<'_> {
    pub(super) fn status(&mut self, stage: &Stage) {
        self.figures(stage);
        self.footer(stage);
    }

    fn figures(&mut self, stage: &Stage) {
        let (status, screen, row) =
            (&self.frame.status, self.canvas.extent().columns, stage.rows.start - 2);
        let state = status.cheer.as_ref().unwrap_or(&status.state);
        let needed =
            status.figures.iter().map(|figure| self.figure_width(figure) + GAP).sum::<i32>()
                + width(state);
        // It widens in strides, or it would shift whenever a number gained a digit.
        let board = stage.columns.len() as i32 + 2;
        let span = if needed <= board.max(LEAST_WIDTH) {
            board.max(LEAST_WIDTH)
        } else {
            (needed + 15) / 16 * 16
        }
        .min(screen);
        let left = (stage.columns.start - 1 + (board - span) / 2).clamp(0, screen - span);
        let mut column = left;
        for (index, figure) in status.figures.iter().enumerate() {
            if index > 0 && column + self.figure_width(figure) >= left + span - width(state) {
                break;
            }
            if let Some(seat) = figure.seat.filter(|_| self.frame.board.snakes().len() > 1) {
                let swatch = if self.alphabet() == Alphabet::Rich { '▆' } else { letter(seat) };
                column = self.canvas.put(
                    column,
                    row,
                    swatch,
                    Style::new(self.depth.ink(self.frame.theme.body(seat)), Ink::Own),
                ) + 1;
            }
            column = self.words(column, row, &figure.label, Style::default()) + 1;
            column = self.words(column, row, &figure.value, self.emphasis()) + GAP;
        }
        let style =
            if status.cheer.is_some() { self.emphasis().reversed() } else { self.emphasis() };
        self.words((left + span - width(state)).max(column - 1), row, state, style);
    }

    /// Plain ASCII spends no bytes on looks.
    fn emphasis(&self) -> Style {
        Style { bold: !self.frame.ascii, ..Style::default() }
    }

    fn figure_width(&self, figure: &Figure) -> i32 {
        let has_swatch = figure.seat.is_some() && self.frame.board.snakes().len() > 1;
        2 * i32::from(has_swatch) + width(&figure.label) + 1 + width(&figure.value)
    }

    fn footer(&mut self, stage: &Stage) {
        let (status, screen) = (&self.frame.status, self.canvas.extent().columns);
        let row = stage.rows.end + 1;
        let buttons: Vec<String> =
            status.buttons.iter().map(|button| format!("[{}]", button.label)).collect();
        let buttons_width: i32 = buttons.iter().map(|button| width(button) + 1).sum::<i32>() + 1;
        let room = screen - buttons_width;
        let hint = status.hint("   ", |text| width(text) <= room);
        let hint = clipped(&hint, room);
        let mut column = ((screen - buttons_width - width(hint)) / 2).max(0);
        for (index, button) in buttons.iter().enumerate() {
            let end = self.words(column, row, button, self.emphasis());
            self.clickable(column..end, row, Target::Button(index));
            column = end + 1;
        }
        self.words(column + 1, row, hint, Style::default());
    }
}
