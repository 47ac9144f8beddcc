//! Text in any script, from the bundled fonts and the system's.

mod faces;
mod outline;
mod shaping;
mod system;
#[cfg(test)]
mod tests;

use std::panic::AssertUnwindSafe;
use std::rc::Rc;

use faces::{FaceId, Faces};
use glam::Vec2;
use harfrust::GlyphId;
use rustc_hash::FxHashMap;
use snake_core::language::Language;

use super::shape::{Bounds, Form};
use super::typeface::{Glyph, Typeface};
use super::{Paint, Scene};

/// Letters sit on quarters of a pixel, which keeps their spacing even.
const PHASES: f32 = 4.0;
/// Resizing and animation make ever new sizes, so their cache starts again at this many glyphs.
const CACHED_GLYPHS: usize = 3000;
/// Typing and clocks make ever new lines, so their cache starts again at this many bytes of text.
const CACHED_TEXT: usize = 32_000;

/// A glyph in a line. Lengths are in ems.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Sort {
    face: FaceId,
    glyph: GlyphId,
    /// From the pen, with y downwards.
    offset: Vec2,
    advance: f32,
}

/// Its sorts go from left to right.
#[derive(Debug)]
struct Line {
    sorts: Vec<Sort>,
    width: f32,
}

#[derive(Debug, Default)]
pub(super) struct Typesetter {
    /// Safe across a panic, since the libraries change only their caches in here.
    faces: AssertUnwindSafe<Faces>,
    lines: FxHashMap<Box<str>, Rc<Line>>,
    text_held: usize,
    /// By face, glyph, size and phase. A space has none.
    glyphs: FxHashMap<(FaceId, u32, u16, u8), Option<Rc<Glyph>>>,
    glyphs_made: u64,
}

impl Typesetter {
    fn line(&mut self, text: &str) -> Rc<Line> {
        if let Some(known) = self.lines.get(text) {
            return Rc::clone(known);
        }
        if self.text_held > CACHED_TEXT {
            self.forget_lines();
        }
        self.text_held += text.len();
        let sorts = shaping::sorts(&mut self.faces, text);
        let line = Rc::new(Line { width: sorts.iter().map(|sort| sort.advance).sum(), sorts });
        self.lines.insert(text.into(), Rc::clone(&line));
        line
    }

    fn forget_lines(&mut self) {
        self.lines.clear();
        self.text_held = 0;
    }

    fn glyph(&mut self, sort: &Sort, size: u16, phase: u8) -> Option<Rc<Glyph>> {
        let key = (sort.face, sort.glyph.to_u32(), size, phase);
        if let Some(known) = self.glyphs.get(&key) {
            return known.clone();
        }
        if self.glyphs.len() > CACHED_GLYPHS {
            self.glyphs.clear();
        }
        self.glyphs_made += 1;
        let (font, shift) = (self.faces.font(sort.face), f32::from(phase) / PHASES);
        let glyph = outline::drawn(font, sort.glyph, size, shift, self.glyphs_made).map(Rc::new);
        self.glyphs.insert(key, glyph.clone());
        glyph
    }
}

impl Typeface for Typesetter {
    fn speak(&mut self, language: Language) {
        if self.faces.language != language.code() {
            self.faces.language = language.code();
            self.forget_lines();
        }
    }

    fn has(&mut self, text: &str) -> bool {
        self.line(text).sorts.iter().all(|sort| sort.glyph != GlyphId::NOTDEF)
    }

    fn width(&mut self, text: &str) -> f32 {
        self.line(text).width
    }

    fn set(&mut self, scene: &mut Scene, text: &str, mut pen: Vec2, size: u16, paint: Paint) {
        let em = f32::from(size);
        for sort in &self.line(text).sorts {
            let at = pen + sort.offset * em;
            if let Some(glyph) = self.glyph(sort, size, (at.x.fract() * PHASES) as u8) {
                let origin = at.with_y(at.y + 0.5).as_ivec2() + glyph.corner;
                let bounds = Bounds { min: origin, max: origin + glyph.size };
                scene.add(Form::Letter { origin, glyph }, bounds, paint);
            }
            pen.x += sort.advance * em;
        }
    }
}
