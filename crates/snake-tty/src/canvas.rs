//! A screenful of characters, in memory.

use std::ops::Range;

use snake_core::language::runs_right_to_left;
use unicode_width::UnicodeWidthChar;

use crate::area::Extent;
use crate::colour::Ink;
use crate::direction;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Weight {
    #[default]
    Normal,
    Bold,
    Faint,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Style {
    pub(crate) ink: Ink,
    pub(crate) paper: Ink,
    pub(crate) weight: Weight,
    pub(crate) reverse: bool,
}

impl Style {
    pub(crate) fn new(ink: Ink, paper: Ink) -> Self {
        Self { ink, paper, ..Self::default() }
    }

    pub(crate) fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub(crate) fn faint(self) -> Self {
        Self { weight: Weight::Faint, ..self }
    }

    pub(crate) fn reversed(self) -> Self {
        Self { reverse: true, ..self }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Glyph {
    /// `None` in the second column of a wide letter.
    pub(crate) letter: Option<char>,
    /// Thai needs two, and so do Vietnamese and Korean where they come decomposed.
    pub(crate) accents: [Option<char>; 2],
    /// Whether a left-to-right mark follows it.
    pub(crate) is_marked: bool,
    pub(crate) style: Style,
}

impl Glyph {
    pub(crate) fn blank(paper: Ink) -> Self {
        Self::new(' ', Style::new(Ink::Own, paper))
    }

    #[inline]
    fn new(letter: char, style: Style) -> Self {
        Self { letter: Some(letter), accents: [None; 2], is_marked: false, style }
    }

    /// Its letter and accents.
    pub(crate) fn text(&self) -> impl Iterator<Item = char> {
        self.letter.into_iter().chain(self.accents.into_iter().flatten())
    }
}

/// One row of a canvas. It is stored only from its first glyph to its last, so that the empty
/// screen around a board costs nothing.
#[derive(Debug, Clone, Default)]
pub(crate) struct GlyphRow {
    first: usize,
    glyphs: Vec<Glyph>,
}

impl GlyphRow {
    pub(crate) fn get(&self, column: usize) -> Option<&Glyph> {
        self.glyphs.get(column.checked_sub(self.first)?)
    }

    /// The columns outside which two rows are alike.
    pub(crate) fn differing_from(&self, other: &Self) -> Range<usize> {
        let end = |row: &Self| row.first + row.glyphs.len();
        let pairs = self.glyphs.iter().zip(&other.glyphs).filter(|_| self.first == other.first);
        let alike = pairs.take_while(|(own, other)| own == other).count();
        self.first.min(other.first) + alike..end(self).max(end(other))
    }

    /// Grows to hold a column, and returns the index of its glyph.
    #[inline]
    fn reach(&mut self, column: usize, blank: Glyph) -> usize {
        if self.glyphs.is_empty() {
            self.first = column;
        } else if column < self.first {
            self.glyphs.splice(..0, std::iter::repeat_n(blank, self.first - column));
            self.first = column;
        }
        let at = column - self.first;
        if self.glyphs.len() <= at {
            self.glyphs.resize(at + 1, blank);
        }
        at
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Canvas {
    extent: Extent,
    /// The colour of the screen where nothing is put.
    backdrop: Ink,
    rows: Vec<GlyphRow>,
    /// The column and row at which text is being typed.
    pub(crate) caret: Option<(i32, i32)>,
    has_right_to_left: bool,
}

impl Canvas {
    pub(crate) fn clear(&mut self, extent: Extent, backdrop: Ink) {
        (self.extent, self.backdrop) = (extent, backdrop);
        (self.caret, self.has_right_to_left) = (None, false);
        self.rows.resize(extent.rows as usize, GlyphRow::default());
        self.rows.iter_mut().for_each(|row| row.glyphs.clear());
    }

    pub(crate) fn extent(&self) -> Extent {
        self.extent
    }

    pub(crate) fn backdrop(&self) -> Ink {
        self.backdrop
    }

    pub(crate) fn glyph(&self, column: i32, row: i32) -> Glyph {
        let found =
            || self.rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?);
        found().copied().unwrap_or(Glyph::blank(self.backdrop))
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &GlyphRow> {
        self.rows.iter()
    }

    /// Writes text, leaving out what is off the screen, and returns the column after it.
    pub(crate) fn print(&mut self, mut column: i32, row: i32, text: &str, style: Style) -> i32 {
        for letter in text.chars() {
            match letter.width() {
                // Control codes have no width, and so never get in.
                None => {}
                Some(0) => self.attach(column - 1, row, letter),
                Some(1) => {
                    self.has_right_to_left |= runs_right_to_left(letter);
                    column = self.put(column, row, letter, style);
                }
                Some(_) => {
                    let fits = column >= 0 && column + 1 < self.extent.columns;
                    self.put(column + 1, row, ' ', style);
                    self.put(column, row, if fits { letter } else { ' ' }, style);
                    if let Some(second) = self.at(column + 1, row).filter(|_| fits) {
                        second.letter = None;
                    }
                    column += 2;
                }
            }
        }
        column
    }

    /// Adds something that takes no column to the letter in a column.
    fn attach(&mut self, column: i32, row: i32, mark: char) {
        let Some((glyphs, at)) = self.reach(column, row) else { return };
        let base = &mut glyphs[at - usize::from(glyphs[at].letter.is_none())];
        match mark {
            direction::LEFT_TO_RIGHT => base.is_marked = true,
            // After a joiner some terminals put the next letter into this cell, and skip its own.
            '\u{200d}' => {}
            _ if direction::RIGHT_TO_LEFT.contains(&mark) => {}
            _ => base
                .accents
                .iter_mut()
                .filter(|it| it.is_none())
                .take(1)
                .for_each(|it| *it = Some(mark)),
        }
    }

    /// Keeps a terminal from reordering anything but the right-to-left words themselves. It is for
    /// a finished picture, in which such a word may have been cut or partly covered.
    pub(crate) fn fence_right_to_left(&mut self) {
        if !self.has_right_to_left {
            return;
        }
        for row in 0..self.extent.rows {
            let GlyphRow { first, glyphs } = &self.rows[row as usize];
            let first = *first as i32;
            for at in direction::fences(glyphs) {
                self.attach(first + at, row, direction::LEFT_TO_RIGHT);
            }
        }
    }

    /// Puts one narrow letter, and returns the column after it.
    #[inline]
    pub(crate) fn put(&mut self, column: i32, row: i32, letter: char, style: Style) -> i32 {
        // A space looks the same in any ink, so it must not count as a change.
        let style =
            if letter == ' ' && !style.reverse { Style::new(Ink::Own, style.paper) } else { style };
        if let Some((glyphs, at)) = self.reach(column, row) {
            let covered = std::mem::replace(&mut glyphs[at], Glyph::new(letter, style));
            // Half of a wide letter cannot stay.
            if covered.letter.is_none() {
                glyphs[at - 1] = Glyph::new(' ', glyphs[at - 1].style);
            } else if let Some(next) = glyphs.get_mut(at + 1) {
                next.letter.get_or_insert(' ');
            }
        }
        column + 1
    }

    pub(crate) fn fill(&mut self, columns: Range<i32>, row: i32, letter: char, style: Style) {
        for column in columns {
            self.put(column, row, letter, style);
        }
    }

    /// Part of a row to write straight into, before any wide letter is there. It is empty unless
    /// all of it is on screen.
    pub(crate) fn span(&mut self, columns: Range<i32>, row: i32) -> &mut [Glyph] {
        let first = self.reach(columns.start, row).map(|(_, first)| first);
        let reached = self.reach(columns.end - 1, row).zip(first);
        reached.and_then(|((glyphs, last), first)| glyphs.get_mut(first..=last)).unwrap_or_default()
    }

    fn at(&mut self, column: i32, row: i32) -> Option<&mut Glyph> {
        self.reach(column, row).map(|(glyphs, at)| &mut glyphs[at])
    }

    /// A row that is long enough for a column, and that column's index, if both are on screen.
    #[inline]
    fn reach(&mut self, column: i32, row: i32) -> Option<(&mut [Glyph], usize)> {
        let at = usize::try_from(column).ok().filter(|_| column < self.extent.columns)?;
        let row = self.rows.get_mut(usize::try_from(row).ok()?)?;
        let at = row.reach(at, Glyph::blank(self.backdrop));
        Some((&mut row.glyphs, at))
    }

    pub(crate) fn text(&self) -> Vec<String> {
        let row = |row: &GlyphRow| {
            std::iter::repeat_n(&Glyph::blank(Ink::Own), row.first)
                .chain(&row.glyphs)
                .flat_map(Glyph::text)
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        self.rows().map(row).collect()
    }
}

/// Columns that [`Canvas::print`] gives some text.
pub(crate) fn width(text: &str) -> i32 {
    text.chars().map(|letter| letter.width().unwrap_or(0).min(2) as i32).sum()
}

/// As much of the text as fits in `columns`.
pub(crate) fn clipped(text: &str, columns: i32) -> &str {
    let mut used = 0;
    let overflows = |&(_, letter): &(usize, char)| {
        used += letter.width().unwrap_or(0).min(2) as i32;
        used > columns
    };
    text.char_indices().find(overflows).map_or(text, |(end, _)| &text[..end])
}

/// As [`clipped`], with an ellipsis where it is cut.
pub(crate) fn shortened(text: &str, columns: i32) -> String {
    match width(text) > columns && columns > 0 {
        true => format!("{}…", clipped(text, columns - 1)),
        false => clipped(text, columns).to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_letters_are_whole_or_absent_and_control_codes_absent() {
        let mut canvas = Canvas::default();
        canvas.clear(Extent { columns: 7, rows: 2 }, Ink::Own);
        canvas.print(0, 0, "\x1be\u{301}蛇蛇x蛇", Style::default());
        canvas.print(0, 1, "蛇蛇蛇", Style::default());
        canvas.print(1, 1, "ab", Style::default());
        assert_eq!(canvas.text(), ["e\u{301}蛇蛇x", " ab 蛇"]);
    }

    #[test]
    fn emoji_that_are_joined_are_written_apart() {
        let mut canvas = Canvas::default();
        canvas.clear(Extent { columns: 7, rows: 1 }, Ink::Own);
        assert_eq!(canvas.print(0, 0, "👩\u{200d}👧x", Style::default()), 5);
        assert_eq!(canvas.text(), ["👩👧x"]);
    }

    #[test]
    fn accents_stay_with_their_letter_and_take_no_column() {
        let mut canvas = Canvas::default();
        canvas.clear(Extent { columns: 7, rows: 2 }, Ink::Own);
        let text = "か\u{3099}e\u{323}\u{302}x";
        assert_eq!([0, 1].map(|row| canvas.print(0, row, text, Style::default())), [4; 2]);
        canvas.put(1, 1, '|', Style::default());
        assert_eq!(canvas.text(), [text, " |e\u{323}\u{302}x"]);
        assert_eq!((width("שרה\u{200e}"), clipped(text, 2)), (3, "か\u{3099}"));
    }
}
