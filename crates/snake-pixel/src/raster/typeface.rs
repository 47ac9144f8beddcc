//! Where letters come from: the bundled fonts, unless a frontend has its own.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use ab_glyph::{Font as _, FontRef, PxScaleFont, ScaleFont, point};
use glam::IVec2;

/// The shapes of letters. A frontend that has fonts of its own need not carry the bundled ones.
pub trait Typeface: Debug + UnwindSafe + RefUnwindSafe {
    /// How far a letter moves the pen, in ems.
    fn advance(&self, letter: char) -> f32;

    /// A letter at `size` pixels to the em, with the pen `shift` of a pixel to the right.
    fn glyph(&self, letter: char, size: u16, shift: f32) -> Option<Glyph>;
}

/// One drawn letter.
#[derive(Debug, Clone)]
pub struct Glyph {
    pub(super) corner: IVec2,
    pub(super) size: IVec2,
    pub(super) coverage: Vec<u8>,
    /// Given by the font, so that it differs between any two glyphs of a picture.
    pub(super) serial: u64,
}

impl Glyph {
    /// `coverage` is its pixels' opacity in rows of `width`, and `corner` leads from the pen, on
    /// the baseline, to the first of them.
    pub fn new(corner: [i32; 2], width: u16, coverage: Vec<u8>) -> Self {
        let height = coverage.len().checked_div(width.into()).unwrap_or(0);
        Self {
            corner: corner.into(),
            size: IVec2::new(width.into(), height as i32),
            coverage,
            serial: 0,
        }
    }
}

/// Nunito, and a part of DejaVu Sans for scripts that Nunito lacks.
#[derive(Debug)]
pub(super) struct Bundled {
    main: FontRef<'static>,
    other_scripts: FontRef<'static>,
}

impl Default for Bundled {
    fn default() -> Self {
        let face = |bytes| FontRef::try_from_slice(bytes).expect("the bundled fonts are sound");
        Self {
            main: face(include_bytes!("../../fonts/Nunito-ExtraBold.ttf")),
            other_scripts: face(include_bytes!("../../fonts/DejaVuSans-Bold-subset.ttf")),
        }
    }
}

impl Bundled {
    /// The face for a letter, at `size` pixels to the em. A letter that neither has is a box.
    fn face(&self, letter: char, size: f32) -> PxScaleFont<&FontRef<'static>> {
        let face = if self.other_scripts.glyph_id(letter).0 == 0 {
            &self.main
        } else {
            &self.other_scripts
        };
        face.as_scaled(size * face.height_unscaled() / face.units_per_em().unwrap_or(1000.0))
    }
}

impl Typeface for Bundled {
    fn advance(&self, letter: char) -> f32 {
        let face = self.face(letter, 1.0);
        face.h_advance(face.glyph_id(letter))
    }

    fn glyph(&self, letter: char, size: u16, shift: f32) -> Option<Glyph> {
        let face = self.face(letter, size.into());
        let mut glyph = face.scaled_glyph(letter);
        glyph.position = point(shift, 0.0);
        let outline = face.outline_glyph(glyph)?;
        let bounds = outline.px_bounds();
        let (width, height) = (bounds.width() as u32, bounds.height() as u32);
        let mut coverage = vec![0; (width * height) as usize];
        outline.draw(|x, y, covered| coverage[(y * width + x) as usize] = (covered * 255.0) as u8);
        Some(Glyph::new([bounds.min.x as i32, bounds.min.y as i32], width as u16, coverage))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_of_common_layouts_have_letters() {
        let faces = Bundled::default();
        for letter in "ZQSDéñçİıςΑΣΔΙΞΚΛЦФЫВЇשדגصشسيՎწ↑←".chars() {
            assert_ne!(faces.face(letter, 15.0).glyph_id(letter).0, 0, "{letter}");
        }
    }
}
