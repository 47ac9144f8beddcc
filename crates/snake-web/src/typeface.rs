//! The letters on the board, drawn by the browser. So the page carries one small font, and a name
//! in any script can be read.

use snake_pixel::{Glyph, Typeface};

use crate::browser::{self, Browser};

/// How far any letter may reach, in ems: beyond its advance on each side, up, and down.
const OVERHANG: f32 = 0.15;
const ASCENT: f32 = 1.0;
const DESCENT: f32 = 0.3;

impl Typeface for Browser {
    fn advance(&self, letter: char) -> f32 {
        browser::measure_letter(letter)
    }

    fn glyph(&self, letter: char, size: u16, shift: f32) -> Option<Glyph> {
        let pixels = |ems: f32| (ems * f32::from(size)).ceil() as u16 + 1;
        let (left, top) = (pixels(OVERHANG), pixels(ASCENT));
        let (width, height) = (pixels(self.advance(letter)) + 2 * left, top + pixels(DESCENT));
        let rgba = browser::draw_letter(letter, size, f32::from(left) + shift, top, width, height);
        let coverage = rgba.into_iter().skip(3).step_by(4).collect();
        Some(Glyph::new([-i32::from(left), -i32::from(top)], width, coverage))
    }
}
