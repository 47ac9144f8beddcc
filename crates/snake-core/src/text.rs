//! Text that people typed: reading it, and making it safe to show.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;

/// The most characters in a player's name.
pub(crate) const NAME_LIMIT: usize = 20;

/// The value that leaves a choice to the game.
pub(crate) const AUTO: &str = "auto";

/// A value that could not be read. The message says what is allowed instead.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadValue(String);

impl BadValue {
    pub(crate) fn new(message: impl Display) -> Self {
        Self(printable(&message.to_string()))
    }
}

/// A mistake in a file, with its place.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct Mistake {
    line: usize,
    column: usize,
    cause: String,
}

impl Mistake {
    pub(crate) fn new(line: usize, column: usize, cause: impl Display) -> Self {
        Self { line, column, cause: printable(&cause.to_string()) }
    }
}

/// A file's text: UTF-8, or UTF-16 after its byte-order mark. What is neither becomes `\u{fffd}`.
pub fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    decoded_strictly(bytes).unwrap_or_else(Cow::Owned)
}

/// As [`decoded`], for a file that must not be read with anything replaced.
///
/// # Errors
/// If some of it is no text. The error is what [`decoded`] gives.
// Any call to encoding_rs links all its tables, which add 124 KB to the page's gzipped download.
pub fn decoded_strictly(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    match bytes {
        [0xff, 0xfe, rest @ ..] => from_utf16(rest, u16::from_le_bytes).map(Cow::Owned),
        [0xfe, 0xff, rest @ ..] => from_utf16(rest, u16::from_be_bytes).map(Cow::Owned),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match String::from_utf8_lossy(rest) {
            Cow::Owned(mended) => Err(mended),
            sound => Ok(sound),
        },
    }
}

/// Whether a file that could not be read is a picture, an archive or the like, and so not worth
/// quoting. Those have zero bytes, which nobody types.
pub fn is_binary(bytes: &[u8]) -> bool {
    decoded(bytes).contains('\0')
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    let sound = String::from_utf16(&units).ok().filter(|_| odd_byte.is_empty());
    sound.ok_or_else(|| String::from_utf16_lossy(&units))
}

/// The text with nothing left in it that a terminal would obey or that reorders its neighbours.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = |c: char| match c {
        _ if c.is_control() && c.is_whitespace() => ' ',
        _ if c.is_control() || reorders(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(shown).collect()
}

/// The start of a text: at most `limit` characters as they are seen, accents and all.
pub(crate) fn clipped(text: &str, limit: usize) -> &str {
    // One character can carry any number of accents, so the bytes need a limit too.
    const BYTES_EACH: usize = 12;
    let text = &text[..text.floor_char_boundary(limit.saturating_mul(BYTES_EACH))];
    text.grapheme_indices(true).nth(limit).map_or(text, |(end, _)| &text[..end])
}

/// A printable name or title of at most `limit` characters.
pub(crate) fn label(text: &str, limit: usize) -> String {
    printable(clipped(text.trim(), limit)).trim().to_owned()
}

/// The name, with a number after it if it is one of those that are taken, in any letter case.
pub(crate) fn unlike(name: &str, taken: &[&str]) -> String {
    let numbered = (2..).map(|number| format!("{} {number}", label(name, NAME_LIMIT - 2)));
    let is_free = |name: &String| taken.iter().all(|it| it.to_lowercase() != name.to_lowercase());
    [name.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}

/// As much of somebody's text as an error message needs.
pub(crate) fn excerpt(text: &str) -> String {
    label(text, 40)
}

/// The lines of a file, numbered from 1, whatever line ends and byte-order mark it has.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')))
}

/// An English sentence of a screen as commands print it, with no capital and no full stop.
pub(crate) fn as_clause(sentence: &str) -> String {
    let mut clause = sentence.trim_end_matches('.').to_owned();
    clause.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
    clause
}

pub(crate) fn number_in<T>(text: &str, range: RangeInclusive<T>) -> Result<T, BadValue>
where
    T: FromStr + PartialOrd + Display,
{
    text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        BadValue::new(format!("use a whole number from {} to {}", range.start(), range.end()))
    })
}

pub(crate) fn switch(text: &str) -> Result<bool, BadValue> {
    match text.trim().to_lowercase().as_str() {
        "true" | "yes" | "on" => Ok(true),
        "false" | "no" | "off" => Ok(false),
        _ => Err(BadValue::new("use true or false")),
    }
}

/// The one of `choices` that `text` names, in any letter case.
pub(crate) fn one_of<T: Copy + Display>(text: &str, choices: &[T]) -> Result<T, BadValue> {
    let named = |choice: &T| choice.to_string().eq_ignore_ascii_case(text.trim());
    choices.iter().copied().find(named).ok_or_else(|| {
        let names: Vec<String> = choices.iter().map(T::to_string).collect();
        BadValue::new(format!("use one of {}", names.join(", ")))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_never_survive() {
        assert_eq!(printable("a\x1b[2J\0\u{9b}\u{202e}\tb"), "a�[2J��� b");
        assert_eq!(printable("Змей 蛇"), "Змей 蛇");
    }

    #[test]
    fn a_byte_order_mark_names_the_encoding() {
        let files: [&[u8]; 4] =
            [b"a\xc3\xa9", b"\xef\xbb\xbfa\xc3\xa9", b"\xff\xfea\0\xe9\0", b"\xfe\xff\0a\0\xe9"];
        assert_eq!(files.map(decoded), ["aé"; 4]);
        assert_eq!(decoded(b"a\xe9"), "a\u{fffd}");
    }

    #[test]
    fn strict_reading_refuses_damage_but_not_a_replacement_character() {
        assert_eq!(decoded_strictly("a\u{fffd}".as_bytes()), Ok("a\u{fffd}".into()));
        let damaged: [&[u8]; 3] = [b"a\xe9", b"\xff\xfea\0\0\xd8", b"\xff\xfea\0b"];
        let mended = damaged.map(|bytes| decoded_strictly(bytes).unwrap_err());
        assert_eq!(mended, ["a\u{fffd}", "a\u{fffd}", "a"]);
    }

    #[test]
    fn every_kind_of_line_end_counts_once() {
        let lines: Vec<_> = numbered_lines("\u{feff}a\r\nb\rc\n\nd").collect();
        assert_eq!(lines, [(1, "a"), (2, "b"), (3, "c"), (4, ""), (5, "d")]);
    }
}
