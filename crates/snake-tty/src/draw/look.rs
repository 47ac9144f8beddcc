//! How one frame is drawn, given what the terminal can do and what the player asked for.

use snake_core::view::{Frame, Rgb};

use super::marks::Alphabet;
use crate::canvas::Style;
use crate::colour::{Depth, Ink};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Look {
    pub(super) alphabet: Alphabet,
    pub(super) depth: Depth,
    /// Whether anything moves between two moves.
    pub(super) is_animated: bool,
}

impl Look {
    /// `shown` is what the terminal is thought to show rightly.
    pub(crate) fn new(frame: &Frame<'_>, shown: Alphabet, depth: Depth) -> Self {
        let (alphabet, depth) = match shown {
            _ if frame.ascii => (Alphabet::Ascii, Depth::None),
            Alphabet::Ascii if !frame.unicode => (Alphabet::Ascii, Depth::None),
            Alphabet::Console => (Alphabet::Console, depth.min(Depth::Basic)),
            _ if depth.paints_backgrounds() => (Alphabet::Rich, depth),
            _ => (Alphabet::Blocks, depth),
        };
        Self { alphabet, depth, is_animated: alphabet != Alphabet::Ascii && !frame.reduced_motion }
    }

    pub(super) fn is_ascii(self) -> bool {
        self.alphabet == Alphabet::Ascii
    }

    pub(super) fn is_rich(self) -> bool {
        self.alphabet == Alphabet::Rich
    }

    /// Whether half blocks, stars and heavy lines can be counted on.
    pub(super) fn has_shapes(self) -> bool {
        matches!(self.alphabet, Alphabet::Blocks | Alphabet::Rich)
    }

    #[inline]
    pub(super) fn style(self, ink: Rgb, paper: Rgb) -> Style {
        Style::new(self.depth.ink(ink), self.depth.background(paper))
    }

    /// For words. Only the terminal's own ink is sure to be readable on its own background.
    pub(super) fn text(self, ink: Rgb, paper: Rgb) -> Style {
        if self.is_rich() { self.style(ink, paper) } else { Style::default() }
    }

    /// Makes a style bold, except in plain ASCII, which spends no bytes on looks.
    pub(super) fn strong(self, style: Style) -> Style {
        if self.is_ascii() { style } else { style.bold() }
    }

    /// Legible letters on a block of colour.
    pub(super) fn badge(self, colour: Rgb) -> Style {
        match self.depth.ink(colour) {
            _ if self.is_ascii() => Style::default(),
            Ink::Own => Style::default().reversed().bold(),
            // Bold would turn black into grey.
            paper @ Ink::Basic(_) => Style::new(Ink::Basic(0), paper),
            // Black and white take fewer bytes from the palette.
            paper => Style::new(Depth::Indexed.ink(self.letters_on(colour)), paper),
        }
    }

    /// White where it can be read, since eyes are white.
    pub(super) fn letters_on(self, colour: Rgb) -> Rgb {
        if self.depth.contrast([Rgb::WHITE, colour]) >= 3.0 { Rgb::WHITE } else { Rgb::BLACK }
    }
}
