//! Writing a sketch as a level file. In a file that was typed, only the lines that must change do.

use std::borrow::Cow;

use super::header::{LevelHeader, LevelKey};
use super::{LevelFile, picture};
use crate::game::sketch::Sketch;
use crate::text::decoded;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

impl LevelFile {
    /// A file that holds this sketch and nothing else.
    pub(crate) fn of_sketch(sketch: &Sketch) -> Self {
        Self::parse(&Self::text_of(sketch)).expect("a sketch is written so that it can be read")
    }

    pub(crate) fn text_of(sketch: &Sketch) -> String {
        Self::text_with(LevelKey::all(), sketch)
    }

    /// The text of a file for `sketch`, with a line for each of `keys` that it needs,
    /// in that order.
    pub(super) fn text_with(keys: impl Iterator<Item = LevelKey>, sketch: &Sketch) -> String {
        let header = LevelHeader::of_sketch(sketch);
        let keys = keys.filter_map(|key| key_line(key, &header));
        let lines = keys.chain(["start".to_owned()]).chain(picture::rows(sketch));
        lines.chain(["end".to_owned()]).map(|line| line + "\n").collect()
    }

    /// The file with `sketch` in place of its own. Every line that need not change keeps its bytes.
    pub(crate) fn rewritten(&self, sketch: &Sketch) -> Vec<u8> {
        if sketch == self.sketch() {
            return self.bytes.clone();
        }
        let bytes = self.bytes_without_utf16();
        let body = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes);
        let mut lines = FileLines::of(body);
        self.rewrite_keys(&LevelHeader::of_sketch(sketch), &mut lines);
        if !sketch.rows().eq(self.sketch().rows()) {
            self.rewrite_picture(sketch, &mut lines);
        }
        [&bytes[..bytes.len() - body.len()], &lines.lines.concat()].concat()
    }

    fn bytes_without_utf16(&self) -> Cow<'_, [u8]> {
        match self.bytes[..] {
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
                decoded(&self.bytes).into_owned().into_bytes().into()
            }
            _ => Cow::Borrowed(&self.bytes),
        }
    }

    /// Rewrites the keys whose values have changed, each on its last line. New keys go
    /// above `start`.
    fn rewrite_keys(&self, new: &LevelHeader, lines: &mut FileLines) {
        let old = &self.header;
        let mut added = Vec::new();
        for key in LevelKey::all().filter(|&key| old.value(key) != new.value(key)) {
            let mut numbers = old.keys.iter().filter(|it| *it.1 == key).map(|it| *it.0);
            match (key_line(key, new), numbers.next_back()) {
                (Some(_), Some(last)) => lines.set_value(last, &new.value(key)),
                (Some(line), None) => added.push(line),
                (None, last) => last.into_iter().for_each(|last| lines.remove(last)),
            }
            // Earlier `comment` lines are somebody's notes, and the last line hides them.
            if key != LevelKey::Hint || new.hint.is_empty() {
                numbers.for_each(|number| lines.remove(number));
            }
        }
        lines.insert_before(self.blocks[0].start - 1, added);
    }

    fn rewrite_picture(&self, sketch: &Sketch, lines: &mut FileLines) {
        let blocks = &self.blocks;
        let further = blocks[1..].iter().flat_map(|rows| rows.start - 1..=rows.end);
        blocks[0].clone().chain(further).for_each(|number| lines.remove(number));
        lines.insert_before(blocks[0].end, picture::rows(sketch));
    }
}

fn key_line(key: LevelKey, header: &LevelHeader) -> Option<String> {
    let value = header.value(key);
    (!value.is_empty()).then(|| format!("{key} = {value}"))
}

/// A file's lines with their ends. They keep their numbers, from 1, whatever is changed.
struct FileLines {
    lines: Vec<Vec<u8>>,
    /// How the file ends its first line.
    line_end: Vec<u8>,
}

impl FileLines {
    fn of(bytes: &[u8]) -> Self {
        let is_one_line = |&before: &u8, &after: &u8| match before {
            b'\r' => after == b'\n',
            other => other != b'\n',
        };
        let lines: Vec<Vec<u8>> = bytes.chunk_by(is_one_line).map(Vec::from).collect();
        let line_end = lines[0].iter().copied().filter(is_line_end).collect();
        Self { lines, line_end }
    }

    fn remove(&mut self, number: usize) {
        self.lines[number - 1].clear();
    }

    fn insert_before(&mut self, number: usize, new: impl IntoIterator<Item = String>) {
        let ended = new.into_iter().flat_map(|line| [line.as_bytes(), &self.line_end].concat());
        self.lines[number - 1].splice(..0, ended);
    }

    /// Keeps the key as it was spelled and spaced.
    fn set_value(&mut self, number: usize, value: &str) {
        let line = &mut self.lines[number - 1];
        let after_sign = line.iter().take_while(|&&byte| byte != b'=').count() + 1;
        let start = after_sign + line[after_sign..].iter().take_while(|&&it| it == b' ').count();
        let end = line.iter().position(is_line_end).unwrap_or(line.len());
        line.splice(start..end, value.bytes());
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}
