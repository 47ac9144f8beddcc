//! What every part of the drawing needs.

use snake_core::game::{Cell, Seat};
use snake_core::view::{Frame, Rgb, Theme};

use super::layout::{Scale, Viewport};
use super::marks::{self, CellLetters};
use super::palette::{AREA, Palette, SHAPE};
use super::{Look, Targets, Timer};
use crate::canvas::{Canvas, Style, width};

pub(super) struct Pen<'a> {
    pub(super) canvas: &'a mut Canvas,
    pub(super) frame: &'a Frame<'a>,
    pub(super) look: Look,
    pub(super) theme: &'a Theme,
    pub(super) palette: Palette<'a>,
    pub(super) targets: Targets,
    pub(super) timer: Timer,
}

impl<'a> Pen<'a> {
    pub(super) fn new(
        canvas: &'a mut Canvas,
        frame: &'a Frame<'a>,
        theme: &'a Theme,
        look: Look,
    ) -> Self {
        let palette = Palette::new(theme, look.depth);
        Self {
            canvas,
            frame,
            theme,
            look,
            palette,
            targets: Targets::default(),
            timer: Timer::default(),
        }
    }

    /// The board's place beside `reserved` columns on the left, if it fits there.
    pub(super) fn viewport(&self, reserved: i32) -> Option<Viewport> {
        Viewport::new(self.frame, self.look, self.canvas.extent(), reserved)
    }

    /// Prints words that a player may have written, and returns the column after them.
    pub(super) fn words(&mut self, column: i32, row: i32, text: &str, style: Style) -> i32 {
        let alphabet = self.look.alphabet;
        if self.look.has_shapes() {
            return self.canvas.print(column, row, text, style);
        }
        text.chars().fold(column, |column, letter| {
            let mut buffer = [0; 4];
            let own = letter.encode_utf8(&mut buffer);
            match alphabet.stand_in(letter) {
                Some(plain) => {
                    self.canvas.fill(column..column + width(own), row, plain, style);
                    column + width(own)
                }
                None => self.canvas.print(column, row, own, style),
            }
        })
    }

    /// Prints words that may be made of blocks. Many fonts stop a block short of the top of its
    /// row, so the upper halves are drawn as background.
    pub(super) fn blocks(&mut self, left: i32, row: i32, text: &str, style: Style) {
        self.words(left, row, text, style);
        for (at, letter) in text.char_indices().filter(|it| matches!(it.1, '█' | '▀')) {
            let column = left + width(&text[..at]);
            self.canvas.put(column, row, if letter == '█' { ' ' } else { '▄' }, style.reversed());
        }
    }

    /// Fills a cell of the board. A narrow cell takes the first character.
    #[inline]
    pub(super) fn mark(&mut self, viewport: Viewport, cell: Cell, mark: CellLetters, style: Style) {
        let area = viewport.area_of(cell);
        self.canvas.put(area.left, area.top, mark[0], style);
        if viewport.scale == Scale::Wide {
            self.canvas.put(area.left + 1, area.top, mark[1], style);
        }
    }

    /// Letters straight on the field.
    pub(super) fn on_field(&self, cell: Cell, ink: Rgb) -> Style {
        self.look.style(ink, self.palette.field(cell))
    }

    /// What stands for a snake before some words: the number or the letter that it has on the board.
    pub(super) fn swatch(&self, seat: Seat, paper: Rgb) -> (char, Style) {
        let colour = self.theme.body(seat);
        if self.look.is_rich() {
            return (marks::number(seat), self.look.badge(self.palette.on(colour, paper, AREA)));
        }
        (marks::letter(seat, self.frame.viewer), self.shape(colour, paper))
    }

    /// Returns the column for the words.
    pub(super) fn put_swatch(&mut self, column: i32, row: i32, seat: Seat, paper: Rgb) -> i32 {
        let (letter, style) = self.swatch(seat, paper);
        self.canvas.put(column, row, letter, style) + 1
    }

    /// For a small shape, in a shade that shows on its paper.
    pub(super) fn shape(&self, colour: Rgb, paper: Rgb) -> Style {
        self.look.style(self.palette.on(colour, paper, SHAPE), paper)
    }
}
