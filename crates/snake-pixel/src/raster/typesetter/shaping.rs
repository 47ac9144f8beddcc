//! A string as glyphs: in the order in which they are seen, joined, and with their accents on.

use std::ops::Range;

use glam::Vec2;
use harfrust::{
    Buffer, BufferFlags, Direction, Feature, Language, Script, ShapeOptions, ShaperFont, Tag,
};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
use unicode_segmentation::UnicodeSegmentation;

use super::Sort;
use super::faces::{FaceId, Faces, NUNITO, glyph, is_unseen, seen};

/// A part of a line with one face and one script.
struct Run {
    bytes: Range<usize>,
    face: FaceId,
    script: Script,
}

/// From left to right, which is the direction of the line as a whole.
pub(super) fn sorts(faces: &mut Faces, text: &str) -> Vec<Sort> {
    if let Some(plain) = text.chars().map(|letter| plain(faces, letter)).collect() {
        return plain;
    }
    let bidi = ParagraphBidiInfo::new(text, Some(Level::ltr()));
    let (levels, stretches) = bidi.visual_runs(0..text.len());
    let mut sorts = Vec::new();
    for stretch in stretches {
        let is_backwards = levels[stretch.start].is_rtl();
        let mut runs = runs(faces, text, stretch);
        if is_backwards {
            runs.reverse();
        }
        sorts.extend(runs.iter().flat_map(|run| shaped(faces, text, run, is_backwards)));
    }
    sorts
}

/// A bundled letter that looks the same beside any other. A line of those needs no shaper, whose
/// tables would delay the first frame.
fn plain(faces: &Faces, letter: char) -> Option<Sort> {
    use BidiClass::{AL, AN, NSM, R};
    if !letter.is_ascii() && (is_unseen(letter) || matches!(bidi_class(letter), AL | AN | NSM | R))
    {
        return None;
    }
    let face =
        if letter.is_ascii() { NUNITO } else { faces.bundled(letter.encode_utf8(&mut [0; 4]))? };
    let font = faces.font(face);
    let glyph = glyph(font, letter).unwrap_or_default();
    let advance = font.glyph_metrics().h_advance(glyph) / f32::from(font.units_per_em());
    Some(Sort { face, glyph, offset: Vec2::ZERO, advance })
}

/// In the order of reading. A word comes from one face if any has all of it, so that it joins.
fn runs(faces: &mut Faces, text: &str, stretch: Range<usize>) -> Vec<Run> {
    let letters: Vec<(usize, &str)> = text[stretch.clone()].grapheme_indices(true).collect();
    let mut runs: Vec<Run> = Vec::new();
    for word in letters.chunk_by(|a, b| script_of(a.1) == script_of(b.1)) {
        let (start, script) = (stretch.start + word[0].0, script_of(word[0].1));
        let length: usize = word.iter().map(|(_, letter)| letter.len()).sum();
        // Nunito keeps its own letters, digits and signs, whatever stands beside them.
        let is_ours = matches!(script, Script::COMMON | Script::LATIN | Script::CYRILLIC);
        let whole = (!is_ours).then(|| faces.find(&text[start..start + length], script)).flatten();
        for &(at, letter) in word {
            let face = whole.unwrap_or_else(|| face_of(faces, letter, script));
            let bytes = stretch.start + at..stretch.start + at + letter.len();
            match runs.last_mut().filter(|run| (run.face, run.script) == (face, script)) {
                Some(run) => run.bytes.end = bytes.end,
                None => runs.push(Run { bytes, face, script }),
            }
        }
    }
    runs
}

/// The face for a letter. If no font has its accent, the letter is still drawn. If no font has the
/// letter, it becomes Nunito's box.
fn face_of(faces: &mut Faces, letter: &str, script: Script) -> FaceId {
    let bare = &letter[..letter.ceil_char_boundary(1)];
    faces.find(letter, script).or_else(|| faces.find(bare, script)).unwrap_or(NUNITO)
}

fn script_of(letter: &str) -> Script {
    // The stroke that lengthens an Arabic word belongs to no script, and must not part it.
    const TATWEEL: char = '\u{640}';
    match seen(letter).next() {
        Some(TATWEEL) => Script::ARABIC,
        Some(first) => harfrust::unicode::script(first.into()),
        None => Script::COMMON,
    }
}

fn shaped(faces: &Faces, text: &str, run: &Run, is_backwards: bool) -> Vec<Sort> {
    let (face, font, mut buffer) = (run.face, faces.font(run.face), Buffer::new());
    buffer.push_str(&text[run.bytes.clone()]);
    buffer.set_pre_context(&text[..run.bytes.start]);
    buffer.set_post_context(&text[run.bytes.end..]);
    buffer.set_direction(if is_backwards {
        Direction::RightToLeft
    } else {
        Direction::LeftToRight
    });
    buffer.set_script(Some(run.script));
    buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
    // Nunito is set as in a plain line, so that a word is as wide beside a name as anywhere else.
    let unkerned = [b"kern", b"liga", b"calt"].map(|tag| Feature::new(Tag::new(tag), 0, ..));
    let features = if face == NUNITO { &unkerned[..] } else { &[] };
    buffer.set_language(Language::new(faces.language).filter(|_| face != NUNITO));
    let options = ShapeOptions::new().features(features);
    if harfrust::shape(&ShaperFont::new(font), &mut buffer, options).is_err() {
        return Vec::new();
    }
    let em = f32::from(font.units_per_em().max(1));
    let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
    let sorts = glyphs.map(|(info, place)| Sort {
        face,
        glyph: info.glyph_id.into(),
        offset: Vec2::new(place.x_offset as f32, -place.y_offset as f32) / em,
        advance: place.x_advance as f32 / em,
    });
    sorts.collect()
}
