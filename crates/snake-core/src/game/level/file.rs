//! Reading the `.nsnake` format.

use std::ops::Range;

use super::header::{LevelHeader, LevelKey};
use super::picture::{Picture, PictureRow};
use super::{DesignKey, Flaw, Level};
use crate::game::Seat;
use crate::game::sketch::{Piece, Sketch};
use crate::text::{Mistake, decoded, is_binary, numbered_lines};

/// A level file that makes sense, whether or not it can be played.
#[derive(Debug, Clone)]
pub(crate) struct LevelFile {
    /// As they were typed.
    pub(super) bytes: Vec<u8>,
    sketch: Sketch,
    pub(super) header: LevelHeader,
    /// The numbers of the lines after each `start`, up to its `end`.
    pub(super) blocks: Vec<Range<usize>>,
    warnings: Vec<Mistake>,
    picture: Picture,
}

impl LevelFile {
    /// nsnake reads bytes, so what is not UTF-8 is no reason to refuse a level.
    pub(crate) fn read(bytes: Vec<u8>) -> Result<Self, Mistake> {
        let parsed = Self::parse(&decoded(&bytes)).map_err(|mistake| match is_binary(&bytes) {
            true => Mistake::new(1, 1, "this is no text: choose a level file, such as a .nsnake"),
            false => mistake,
        })?;
        Ok(Self { bytes, ..parsed })
    }

    pub(super) fn parse(text: &str) -> Result<Self, Mistake> {
        if text.len() as u64 > Level::MAX_BYTES {
            return Err(Mistake::new(1, 1, "a level file may have 1 MiB at most"));
        }
        let (mut header, mut warnings) = (LevelHeader::default(), Vec::new());
        let (mut first_start, mut blocks, mut rows) = (None, Vec::new(), Vec::new());
        let mut open_block = None;
        for PlacedLine { number, place, line } in placed_lines(text) {
            match place {
                LinePlace::Outside => warnings.extend(header.read(number, line)?),
                LinePlace::Start => {
                    open_block = Some(number);
                    if first_start.is_some() {
                        let cause = "a second `start`: its rows are added below the others";
                        warnings.push(Mistake::new(number, 1, cause));
                    }
                    first_start.get_or_insert_with(|| PictureRow::new(number, line));
                }
                LinePlace::Inside => rows.push(PictureRow::new(number, line)),
                LinePlace::End => blocks.extend(open_block.take().map(|start| start + 1..number)),
            }
        }
        if let Some(number) = open_block {
            let cause = "this `start` has no `end`: add that line below the picture";
            return Err(Mistake::new(number, 1, cause));
        }
        let start = first_start.ok_or_else(|| {
            let cause = "there is no picture: draw one between a line `start` and a line `end`";
            Mistake::new(1, 1, cause)
        })?;
        let picture = Picture::new(rows, &start)?;
        warnings.extend(picture.warning.clone());
        let sketch = sketch(&header, &picture);
        Ok(Self { bytes: text.into(), sketch, header, blocks, warnings, picture })
    }

    pub(crate) fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    pub(crate) fn warnings(&self) -> &[Mistake] {
        &self.warnings
    }

    pub(crate) fn level(&self, fallback_name: &str) -> Result<Level, Mistake> {
        let drawn = self.sketch.fixtures().portals;
        let mut announced = self.header.portals.iter();
        if let Some((letter, &line)) = announced.find(|it| !drawn.contains_key(&(*it.0 as u8))) {
            let cause = format!("portal {letter} needs two ends in the picture, and has 0");
            return Err(Mistake::new(line, 1, cause));
        }
        Level::of_sketch(&self.sketch, fallback_name).map_err(|flaw| self.mistake(flaw))
    }

    /// A flaw, at its place in the file.
    pub(crate) fn mistake(&self, flaw: Flaw) -> Mistake {
        match flaw {
            Flaw::NoRoom { .. } => {
                Mistake::new(self.line_of(LevelKey::Design(DesignKey::Goal)), 1, flaw.for_a_file())
            }
            _ => self.picture.mistake(flaw.cell(), flaw.for_a_file()),
        }
    }

    pub(crate) fn mistake_in_proof(&self, cause: String) -> Mistake {
        Mistake::new(self.line_of(LevelKey::Proof), 1, cause)
    }

    /// Of several lines with one key, the last counts.
    fn line_of(&self, key: LevelKey) -> usize {
        self.header.keys.iter().rfind(|it| *it.1 == key).map_or(1, |it| *it.0)
    }
}

/// The value of the `name` line that counts.
pub(super) fn name_in(text: &str) -> &str {
    let outside = placed_lines(text).filter(|placed| placed.place == LinePlace::Outside);
    let pairs = outside.filter_map(|placed| placed.line.split_once('='));
    pairs
        .filter(|(key, _)| LevelKey::named(key) == Some(LevelKey::Name))
        .last()
        .map_or("", |(_, name)| name)
}

/// Where a line of the file lies in relation to the picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum LinePlace {
    Outside,
    Start,
    Inside,
    End,
}

struct PlacedLine<'a> {
    number: usize,
    place: LinePlace,
    line: &'a str,
}

fn placed_lines(text: &str) -> impl Iterator<Item = PlacedLine<'_>> {
    numbered_lines(text).scan(LinePlace::Outside, |place, (number, line)| {
        let is = |word| line.trim().eq_ignore_ascii_case(word);
        *place = match *place {
            LinePlace::Start | LinePlace::Inside if is("end") => LinePlace::End,
            LinePlace::Start | LinePlace::Inside => LinePlace::Inside,
            LinePlace::Outside | LinePlace::End if is("start") => LinePlace::Start,
            LinePlace::Outside | LinePlace::End => LinePlace::Outside,
        };
        Some(PlacedLine { number, place: *place, line })
    })
}

fn sketch(header: &LevelHeader, picture: &Picture) -> Sketch {
    let is_portal = |letter| header.portals.contains_key(&letter);
    let mut sketch = Sketch::from_fn(picture.size, |cell| {
        Piece::of_mark(picture.mark(cell), is_portal, &header.families)
    });
    let starts = sketch.fixtures().starts;
    let first_free = picture.size.cells().find(|&cell| sketch.piece(cell) == Piece::Floor);
    if let (None, Some(cell)) = (starts[0], first_free) {
        sketch.put(cell, Piece::Start(Seat::FIRST));
    }
    // Of a start that is marked twice, the last counts.
    for cell in picture.size.cells() {
        if let Piece::Start(seat) = sketch.piece(cell)
            && starts[seat.index()].is_some_and(|last| last != cell)
        {
            sketch.put(cell, Piece::Floor);
        }
    }
    sketch.title.clone_from(&header.name);
    sketch.author.clone_from(&header.author);
    sketch.hint.clone_from(&header.hint);
    sketch.proof.clone_from(&header.proof);
    (sketch.design, sketch.headings) = (header.design.clone(), header.headings);
    sketch
}
