//! Strings that are left to a frontend which has fonts of its own.

use std::rc::Rc;

use glam::Vec2;
use rustc_hash::FxHashMap;
use snake_core::language::Language;

use super::shape::{Bounds, Form, Shape};
use super::typeface::Typeface;
use super::{Paint, Scene};

/// How far any string may reach, in ems: beyond its width on each side, up, and down. Thai and
/// Devanagari stack their vowels that far.
const OVERHANG: f32 = 0.15;
const ASCENT: f32 = 1.2;
const DESCENT: f32 = 0.55;
/// Names come and go, so the cache starts again at this many strings.
const CACHED: usize = 200;

/// A string's place in a scene. It has no pixels there.
#[derive(Debug)]
pub(crate) struct Unwritten {
    pub(crate) text: String,
    pub(crate) pen: Vec2,
    pub(crate) size: u16,
    /// Unique, so that the pixels beneath are painted afresh each time that the string is written.
    pub(super) serial: u64,
}

/// A frontend's typeface, of which only the widths are known here.
#[derive(Debug)]
pub(super) struct Lent {
    measure: fn(&str) -> f32,
    widths: FxHashMap<String, f32>,
    language: Language,
    strings_set: u64,
}

impl Lent {
    pub(super) fn new(measure: fn(&str) -> f32) -> Self {
        Self { measure, widths: FxHashMap::default(), language: Language::ENGLISH, strings_set: 0 }
    }
}

impl Typeface for Lent {
    fn speak(&mut self, language: Language) {
        if std::mem::replace(&mut self.language, language) != language {
            self.widths.clear();
        }
    }

    fn width(&mut self, text: &str) -> f32 {
        if let Some(&known) = self.widths.get(text) {
            return known;
        }
        if self.widths.len() > CACHED {
            self.widths.clear();
        }
        *self.widths.entry(text.to_owned()).or_insert((self.measure)(text))
    }

    fn set(&mut self, scene: &mut Scene, text: &str, pen: Vec2, size: u16, paint: Paint) {
        let em = f32::from(size);
        let min = pen - Vec2::new(OVERHANG, ASCENT) * em;
        let max = pen + Vec2::new(self.width(text) + OVERHANG, DESCENT) * em;
        self.strings_set += 1;
        let string = Unwritten { text: text.to_owned(), pen, size, serial: self.strings_set };
        scene.add(Form::Unwritten(Rc::new(string)), Bounds::around(min, max), paint);
    }
}

impl Scene {
    /// The strings to write, with their shapes. They go over all else, so one whose middle is
    /// beneath something solid is left out.
    pub(crate) fn unwritten(&self) -> impl Iterator<Item = (&Unwritten, &Shape)> {
        self.shapes.iter().enumerate().filter_map(|(index, shape)| {
            let Form::Unwritten(string) = &shape.form else { return None };
            let middle = (shape.bounds.min + shape.bounds.max) / 2;
            let is_hidden = self.shapes[index + 1..].iter().any(|later| later.hides(middle));
            (!is_hidden).then_some((&**string, shape))
        })
    }
}
