//! Measuring, breaking and setting lines of type.

use glam::Vec2;
use snake_core::language::Language;
use snake_core::view::unbroken;
use unicode_segmentation::UnicodeSegmentation;

use super::typeface::Typeface;
use super::unwritten::Lent;
use super::{Paint, Scene};

/// The height of a capital, in ems.
const CAPITAL: f32 = 0.705;
/// Pixels by which a sum of widths may differ from the width of the whole.
const SLACK: f32 = 0.005;

/// Which part of the text is at the point given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// The share of the text that lies left of the point.
    pub(crate) fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Font {
    typeface: Box<dyn Typeface>,
}

#[cfg(not(target_family = "wasm"))]
impl Default for Font {
    fn default() -> Self {
        Self { typeface: Box::new(super::typesetter::Typesetter::default()) }
    }
}

impl Font {
    /// A font that draws nothing, and leaves its strings [unwritten](Scene::unwritten). `measure`
    /// gives a string's width in ems.
    pub(crate) fn lent(measure: fn(&str) -> f32) -> Self {
        Self { typeface: Box::new(Lent::new(measure)) }
    }

    pub(crate) fn speak(&mut self, language: Language) {
        self.typeface.speak(language);
    }

    /// Whether every letter has a glyph, so that none would be drawn as a box.
    pub(crate) fn has(&mut self, text: &str) -> bool {
        self.typeface.has(text)
    }

    pub(crate) fn width(&mut self, text: &str, size: f32) -> f32 {
        self.typeface.width(text) * f32::from(whole(size))
    }

    /// The text, ending in an ellipsis if it is wider than `room`.
    pub(crate) fn shortened(&mut self, text: &str, size: f32, room: f32) -> String {
        if self.width(text, size) <= room {
            return text.to_owned();
        }
        let room_before = room - self.width("…", size);
        let mut kept = &text[..self.fitting(text, size, room_before)];
        // A letter can be wider in its word than alone.
        while self.width(kept, size) > room_before + SLACK
            && let Some((last, _)) = kept.grapheme_indices(true).next_back()
        {
            kept = &kept[..last];
        }
        format!("{kept}…")
    }

    /// The text in rows no wider than `room`. Only a word that is too long for any row is broken.
    pub(crate) fn wrapped(&mut self, text: &str, size: f32, room: f32) -> Vec<String> {
        if self.width(text, size) <= room {
            return vec![text.to_owned()];
        }
        let space = self.width(" ", size);
        let (mut rows, mut start, mut end, mut used) = (Vec::new(), 0, 0, 0.0);
        for piece in unbroken(text) {
            let mut word = piece.trim_end_matches(' ');
            let (spaces, mut width) = (piece.len() - word.len(), self.width(word, size));
            if used + width > room + SLACK && !word.is_empty() {
                rows.extend(Some(text[start..end].trim_end()).filter(|row| !row.is_empty()));
                (start, used) = (end, 0.0);
            }
            while width > room + SLACK {
                let first = word.graphemes(true).next().map_or(0, str::len);
                let (row, rest) = word.split_at(self.fitting(word, size, room).max(first));
                if rest.is_empty() {
                    break;
                }
                rows.push(row);
                (start, word, width) = (start + row.len(), rest, self.width(rest, size));
            }
            used += width + spaces as f32 * space;
            end += piece.len();
        }
        rows.push(text[start..].trim_end());
        rows.into_iter().map(str::to_owned).collect()
    }

    /// Whether [`wrapped`](Self::wrapped) would break no word.
    pub(crate) fn wraps_whole(&mut self, text: &str, size: f32, room: f32) -> bool {
        unbroken(text).iter().all(|piece| self.width(piece.trim_end(), size) <= room + SLACK)
    }

    /// The bytes of as many whole letters as fit in `room`.
    fn fitting(&mut self, text: &str, size: f32, mut room: f32) -> usize {
        let overflows = |&(_, letter): &(usize, &str)| {
            room -= self.width(letter, size);
            room < 0.0
        };
        text.grapheme_indices(true).find(overflows).map_or(text.len(), |(at, _)| at)
    }

    /// Sets one line with the middle of its capitals at `at`, and returns its width.
    pub(crate) fn set(
        &mut self,
        scene: &mut Scene,
        text: &str,
        at: Vec2,
        align: Align,
        size: f32,
        paint: impl Into<Paint>,
    ) -> f32 {
        let (paint, width, size) = (paint.into(), self.width(text, size), whole(size));
        let baseline = (at.y + f32::from(size) * CAPITAL / 2.0 + 0.5).trunc();
        let pen = Vec2::new(at.x - width * align.share(), baseline);
        self.typeface.set(scene, text, pen, size, paint);
        width
    }
}

fn whole(size: f32) -> u16 {
    (size + 0.5) as u16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_loses_nothing_and_breaks_between_words() {
        let (mut font, command) = (Font::default(), "snake join [::1]:7878 --code two-words");
        let room = font.width("snake join [::1]:7878 --code two-", 15.0);
        assert_eq!(
            font.wrapped(command, 15.0, room),
            ["snake join [::1]:7878 --code", "two-words"]
        );
        for room in (0..300).step_by(7).map(|room| room as f32) {
            let rows = font.wrapped(command, 15.0, room);
            assert_eq!(rows.concat().replace(' ', ""), command.replace(' ', ""));
            assert!(
                rows.iter().all(|row| row.len() == 1 || font.width(row, 15.0) <= room + 0.01),
                "{rows:?}"
            );
        }
    }

    /// Each letter is one em wide, and an accent none.
    fn even() -> Font {
        Font::lent(|text| text.graphemes(true).count() as f32)
    }

    #[test]
    fn rows_without_spaces_are_filled_and_begin_with_no_full_stop() {
        assert_eq!(
            even().wrapped("吃掉苹果。别撞墙！", 10.0, 40.0),
            ["吃掉苹", "果。别撞", "墙！"]
        );
    }

    #[test]
    fn no_letter_is_parted_from_its_accent() {
        let (mut font, word) = (even(), "e\u{301}".repeat(3));
        assert_eq!(font.wrapped(&word, 10.0, 20.0), ["e\u{301}e\u{301}", "e\u{301}"]);
        assert_eq!(font.wrapped(&word, 10.0, 0.0), ["e\u{301}"; 3]);
        assert_eq!(font.shortened(&word, 10.0, 25.0), "e\u{301}…");
    }
}
