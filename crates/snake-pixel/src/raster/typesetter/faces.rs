//! The fonts in use, and which of them a letter comes from.

use std::fmt;

use fontique::FamilyId;
use harfrust::{Font, GlyphId, Script};
use rustc_hash::FxHashMap;

use super::system::SystemFonts;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct FaceId(u32);

pub(super) const NUNITO: FaceId = FaceId(0);
/// A part of DejaVu Sans, with the keys of other layouts and a few signs.
const DEJAVU: FaceId = FaceId(1);

pub(super) struct Faces {
    /// The tag of the reader's language.
    pub(super) language: &'static str,
    fonts: Vec<Font>,
    /// Opened for the first letter that the bundled fonts lack, since that takes as long as all
    /// the rest of a first frame.
    pub(super) system: Option<SystemFonts>,
    /// The face of each family, or `None` if the family cannot be read.
    families: FxHashMap<FamilyId, Option<FaceId>>,
}

impl Default for Faces {
    fn default() -> Self {
        let font = |bytes: &'static [u8]| Font::new(bytes, 0).expect("the bundled fonts are sound");
        let fonts = vec![
            font(include_bytes!("../../../fonts/Nunito-ExtraBold.ttf")),
            font(include_bytes!("../../../fonts/DejaVuSans-Bold-subset.ttf")),
        ];
        Self { language: "en", fonts, system: None, families: FxHashMap::default() }
    }
}

impl Faces {
    pub(super) fn font(&self, face: FaceId) -> &Font {
        &self.fonts[face.0 as usize]
    }

    /// The bundled face that has all of the text. DejaVu is first, or Greek words would take the
    /// few letters that Nunito has for formulas.
    pub(super) fn bundled(&self, text: &str) -> Option<FaceId> {
        let has_all = |&face: &FaceId| seen(text).all(|it| glyph(self.font(face), it).is_some());
        [DEJAVU, NUNITO].into_iter().find(has_all)
    }

    /// The best face that has all of the text.
    pub(super) fn find(&mut self, text: &str, script: Script) -> Option<FaceId> {
        if let Some(bundled) = self.bundled(text) {
            return Some(bundled);
        }
        let Self { language, fonts, system, families } = self;
        let (system, first) = (system.get_or_insert_with(SystemFonts::open), seen(text).next()?);
        system.search(first, script, language, |system, family| {
            let face = families.entry(family).or_insert_with(|| {
                fonts.push(system.bold(family)?);
                Some(FaceId(fonts.len() as u32 - 1))
            });
            face.filter(|face| seen(text).all(|it| glyph(&fonts[face.0 as usize], it).is_some()))
        })
    }
}

impl fmt::Debug for Faces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} faces for {}", self.fonts.len(), self.language)
    }
}

pub(super) fn glyph(font: &Font, letter: char) -> Option<GlyphId> {
    font.charmap().map_unicode(letter).filter(|&glyph| glyph != GlyphId::NOTDEF)
}

/// The letters that need a glyph.
pub(super) fn seen(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&letter| !is_unseen(letter))
}

/// Marks of direction, joiners, and what chooses a form of the letter before it.
pub(super) fn is_unseen(letter: char) -> bool {
    matches!(
        u32::from(letter),
        0xad | 0x34f
            | 0x61c
            | 0x200b..=0x200f
            | 0x202a..=0x202e
            | 0x2060..=0x206f
            | 0xfe00..=0xfe0f
            | 0xfeff
            | 0xe0000..=0xe0fff
    )
}
