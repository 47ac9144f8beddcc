//! Where letters come from: font files, unless a frontend writes its own.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use glam::{IVec2, Vec2};
use snake_core::language::Language;

use super::{Paint, Scene};

/// Measures text, and puts it in a scene.
pub(super) trait Typeface: Debug + UnwindSafe + RefUnwindSafe {
    /// Sets the language, since Han letters have different forms in each.
    fn speak(&mut self, language: Language);

    /// Whether there is a font for each letter.
    fn has(&mut self, _text: &str) -> bool {
        true
    }

    /// In ems.
    fn width(&mut self, text: &str) -> f32;

    /// Sets one line at `size` pixels to the em, from `pen` on its baseline.
    fn set(&mut self, scene: &mut Scene, text: &str, pen: Vec2, size: u16, paint: Paint);
}

/// One drawn letter.
#[derive(Debug)]
pub(crate) struct Glyph {
    /// The offset from the pen to the first pixel.
    pub(super) corner: IVec2,
    pub(super) size: IVec2,
    /// The opacity of each pixel, row by row.
    pub(super) coverage: Vec<u8>,
    /// It differs between any two glyphs of a picture.
    pub(super) serial: u64,
}
