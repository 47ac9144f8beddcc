//! Where letters come from: the bundled fonts, unless a frontend writes its own.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::rc::Rc;

use ab_glyph::{Font as _, FontRef, PxScaleFont, ScaleFont, point};
use glam::{IVec2, Vec2};
use rustc_hash::FxHashMap;

use super::shape::{Bounds, Form};
use super::{Paint, Scene};

/// Letters sit on quarters of a pixel, which keeps their spacing even.
const PHASES: f32 = 4.0;
/// Resizing and animation make ever new sizes, so the cache starts again at this many letters.
const CACHED: usize = 2000;

/// Measures text, and puts it in a scene.
pub(super) trait Typeface: Debug + UnwindSafe + RefUnwindSafe {
    /// In ems.
    fn width(&mut self, text: &str) -> f32;

    /// Sets one line at `size` pixels to the em, from `pen` on its baseline.
    fn set(&mut self, scene: &mut Scene, text: &str, pen: Vec2, size: u16, paint: Paint);
}

/// One drawn letter.
#[derive(Debug)]
pub(crate) struct Glyph {
    /// It leads from the pen to the first pixel.
    corner: IVec2,
    pub(super) size: IVec2,
    /// The opacity of each pixel, row by row.
    pub(super) coverage: Vec<u8>,
    /// It differs between any two glyphs of a picture.
    pub(super) serial: u64,
}

/// Nunito, and a part of DejaVu Sans for scripts that Nunito lacks.
#[derive(Debug)]
pub(super) struct Bundled {
    main: FontRef<'static>,
    other_scripts: FontRef<'static>,
    /// In ems.
    advances: FxHashMap<char, f32>,
    /// By letter, size and phase. A space has none.
    glyphs: FxHashMap<(char, u16, u8), Option<Rc<Glyph>>>,
    glyphs_made: u64,
}

impl Default for Bundled {
    fn default() -> Self {
        let face = |bytes| FontRef::try_from_slice(bytes).expect("the bundled fonts are sound");
        Self {
            main: face(include_bytes!("../../fonts/Nunito-ExtraBold.ttf")),
            other_scripts: face(include_bytes!("../../fonts/DejaVuSans-Bold-subset.ttf")),
            advances: FxHashMap::default(),
            glyphs: FxHashMap::default(),
            glyphs_made: 0,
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

    fn advance(&mut self, letter: char) -> f32 {
        if let Some(&known) = self.advances.get(&letter) {
            return known;
        }
        let face = self.face(letter, 1.0);
        let advance = face.h_advance(face.glyph_id(letter));
        self.advances.insert(letter, advance);
        advance
    }

    fn glyph(&mut self, letter: char, size: u16, phase: u8) -> Option<Rc<Glyph>> {
        if let Some(known) = self.glyphs.get(&(letter, size, phase)) {
            return known.clone();
        }
        if self.glyphs.len() > CACHED {
            self.glyphs.clear();
        }
        self.glyphs_made += 1;
        let glyph = self.draw(letter, size, f32::from(phase) / PHASES).map(Rc::new);
        self.glyphs.insert((letter, size, phase), glyph.clone());
        glyph
    }

    /// With the pen `shift` of a pixel to the right.
    fn draw(&self, letter: char, size: u16, shift: f32) -> Option<Glyph> {
        let face = self.face(letter, size.into());
        let mut glyph = face.scaled_glyph(letter);
        glyph.position = point(shift, 0.0);
        let outline = face.outline_glyph(glyph)?;
        let bounds = outline.px_bounds();
        let (width, height) = (bounds.width() as u32, bounds.height() as u32);
        let mut coverage = vec![0; (width * height) as usize];
        outline.draw(|x, y, covered| coverage[(y * width + x) as usize] = (covered * 255.0) as u8);
        let corner = IVec2::new(bounds.min.x as i32, bounds.min.y as i32);
        let size = IVec2::new(width as i32, height as i32);
        Some(Glyph { corner, size, coverage, serial: self.glyphs_made })
    }
}

impl Typeface for Bundled {
    fn width(&mut self, text: &str) -> f32 {
        text.chars().map(|letter| self.advance(letter)).sum()
    }

    fn set(&mut self, scene: &mut Scene, text: &str, mut pen: Vec2, size: u16, paint: Paint) {
        for letter in text.chars() {
            if let Some(glyph) = self.glyph(letter, size, (pen.x.fract() * PHASES) as u8) {
                let origin = pen.as_ivec2() + glyph.corner;
                let bounds = Bounds { min: origin, max: origin + glyph.size };
                scene.add(Form::Letter { origin, glyph }, bounds, paint);
            }
            pen.x += self.advance(letter) * f32::from(size);
        }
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
