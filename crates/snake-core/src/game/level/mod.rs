//! Levels: a board and how it is meant to be played, drawn as text.

mod built_in;
mod design;
#[cfg(test)]
mod design_tests;
mod file;
mod flaw;
mod header;
mod parse;
mod picture;
mod piece;
mod survey;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;

use design::listed;
pub(crate) use design::{Design, DesignKey};
pub(crate) use file::LevelFile;
pub(crate) use flaw::Flaw;
use header::Key;
pub(crate) use header::TEXT_LIMIT;
use parse::ParsedFile;
use piece::Family;
pub(crate) use piece::Piece;
pub(crate) use survey::{Ground, Survey};

use super::sketch::{Sketch, usual_heading};
use super::{Cell, Count, Direction, Goal, Layout, Seat, Setup, Size, start};
use crate::text::{Mistake, label};

/// A playable level. It displays as the text of a level file, and is cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level(Arc<LevelData>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct LevelData {
    name: String,
    size: Size,
    walls: Vec<bool>,
    starts: [Option<Cell>; Sketch::STARTS],
    /// By seat, where a start does not face the usual way.
    headings: [Option<Direction>; Sketch::STARTS],
    portals: Vec<[Cell; 2]>,
    layout: Option<Arc<Layout>>,
    design: Design,
}

impl Level {
    /// The largest level file that is read. A 500x500 picture takes a quarter of it.
    pub const MAX_BYTES: u64 = 1 << 20;

    /// Reads a level in the `.nsnake` format. `fallback_name` serves if it names itself nothing.
    ///
    /// # Errors
    /// If the text is not a level, or the level cannot be played.
    pub fn parse(text: &str, fallback_name: &str) -> Result<Self, Mistake> {
        ParsedFile::of(text)?.level(fallback_name)
    }

    /// The title that [`parse`](Self::parse) would give, found without reading the picture.
    #[doc(hidden)]
    pub fn title_in(text: &str, fallback_name: &str) -> String {
        title(parse::name_in(text), fallback_name)
    }

    pub(crate) fn of_sketch(sketch: &Sketch, fallback_name: &str) -> Result<Self, Flaw> {
        let (size, fixtures) = (sketch.size(), sketch.fixtures());
        let (first, layout) = Flaw::check(sketch, &fixtures)?;
        let mut headings = [None; _];
        for (seat, cell) in fixtures.marked_starts() {
            headings[seat.index()] = Some(sketch.heading(seat, cell))
                .filter(|&heading| heading != usual_heading(seat, cell, size));
        }
        let level = Self(Arc::new(LevelData {
            name: title(&sketch.title, fallback_name),
            size,
            walls: sketch.rows().flatten().map(|&piece| piece == Piece::Wall).collect(),
            starts: fixtures.starts,
            headings,
            portals: fixtures.pairs(),
            layout: layout.map(Arc::new),
            design: sketch.design.clone(),
        }));
        let plain = Setup::default().with_level(level.clone());
        plain.check_start().map_err(|_| Flaw::Doomed(first))?;
        let designed = plain.clone().as_designed();
        if designed.clone().with_count(Count::Goal, 0) != plain {
            designed.check_start().map_err(|_| Flaw::Crowded(first))?;
        }
        if let Some(layout) = level.layout() {
            let field = start::field(&designed);
            let is_there = |piece| layout.cells_of(piece).any(|cell| field.tile(cell).is_ground());
            Flaw::check_goal(sketch.design.goal, is_there)?;
        }
        Ok(level)
    }

    pub(crate) fn to_sketch(&self) -> Sketch {
        let mut sketch = Sketch::from_fn(self.size(), self.pieces());
        self.name().clone_into(&mut sketch.title);
        (sketch.design, sketch.headings) = (self.0.design.clone(), self.0.headings);
        sketch
    }

    /// Its title, safe to print.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The size of the board inside its border.
    pub fn size(&self) -> Size {
        self.0.size
    }

    /// The score that clears it, if its goal is a score.
    pub fn goal(&self) -> Option<u32> {
        self.0.design.goal.and_then(Goal::score)
    }

    /// Its goal of any kind, such as `Score 12 points` or `Reach the exit`.
    pub fn goal_in_words(&self) -> Option<String> {
        self.0.design.goal.map(|goal| goal.in_words(self.0.design.rivals()))
    }

    /// The same board with nothing said of how to play it, so that it is played until it is full.
    pub fn without_design(&self) -> Self {
        self.with_design(Design::default())
    }

    fn with_design(&self, design: Design) -> Self {
        Self(Arc::new(LevelData { design, ..LevelData::clone(&self.0) }))
    }

    pub(crate) fn design(&self) -> &Design {
        &self.0.design
    }

    pub(super) fn layout(&self) -> Option<&Arc<Layout>> {
        self.0.layout.as_ref()
    }

    /// Whether it has pieces or a goal that the first two replay formats knew nothing of.
    pub(crate) fn has_own_rules(&self) -> bool {
        self.layout().is_some() || (self.0.design.goal.is_some() && self.goal().is_none())
    }

    /// Tells apart two levels of one name. It is stored with scores, so it must never change.
    pub(crate) fn fingerprint(&self) -> u32 {
        let picture: String = self.size().cells().map(self.pieces()).map(Piece::mark).collect();
        let mut text = format!("{} {} {picture}", self.size(), self.heading());
        text.extend(self.further_headings().map(|(key, heading)| format!(" {key} {heading}")));
        if self.has_own_rules() && self.goal().is_none() {
            text += &self.0.design.value(DesignKey::Goal);
        }
        crc32fast::hash(text.as_bytes())
    }

    pub(super) fn is_wall(&self, cell: Cell) -> bool {
        self.0.walls[self.0.size.index(cell)]
    }

    pub(super) fn open_cells(&self) -> usize {
        self.0.walls.iter().filter(|&&wall| !wall).count()
    }

    pub(super) fn start(&self, seat: Seat) -> Option<Cell> {
        *self.0.starts.get(seat.index())?
    }

    pub(super) fn heading(&self) -> Direction {
        self.0.headings[0].unwrap_or(Direction::Right)
    }

    /// The way that a snake would rather face, if it starts on `cell`.
    pub(super) fn facing(&self, seat: Seat, cell: Cell) -> Direction {
        let chosen = (self.start(seat) == Some(cell)).then(|| self.0.headings[seat.index()]);
        chosen.flatten().unwrap_or_else(|| usual_heading(seat, cell, self.size()))
    }

    /// Whether it gives a heading to any start but the first.
    pub(crate) fn has_further_headings(&self) -> bool {
        self.further_headings().next().is_some()
    }

    fn further_headings(&self) -> impl Iterator<Item = (Key, Direction)> {
        let further = self.0.headings.iter().enumerate().skip(1);
        further.filter_map(|(seat, &heading)| Some((Key::Heading(Seat::new(seat)), heading?)))
    }

    pub(super) fn portals(&self) -> &[[Cell; 2]] {
        &self.0.portals
    }

    /// From A, but for the letters that mark something else.
    fn portal_letters(&self) -> Vec<u8> {
        let others = || self.layout().into_iter().flat_map(|layout| layout.pieces());
        let is_free =
            |&letter: &u8| others().all(|it| it.1.mark().to_ascii_uppercase() != letter.into());
        (b'A'..=b'Z').filter(is_free).take(self.portals().len()).collect()
    }

    /// What is drawn on each cell.
    fn pieces(&self) -> impl Fn(Cell) -> Piece {
        let letters = self.portal_letters();
        move |cell| {
            if let Some(seat) = self.0.starts.iter().position(|&start| start == Some(cell)) {
                Piece::Start(Seat::new(seat))
            } else if let Some(pair) = self.portals().iter().position(|pair| pair.contains(&cell)) {
                Piece::Portal(letters[pair])
            } else if self.is_wall(cell) {
                Piece::Wall
            } else {
                self.layout().and_then(|layout| layout.piece(cell)).unwrap_or(Piece::Floor)
            }
        }
    }
}

/// What a level with this `name` line is called.
pub(crate) fn title(name: &str, fallback_name: &str) -> String {
    let names = [name, fallback_name, "Untitled"].map(|name| label(name, TEXT_LIMIT));
    names.into_iter().find(|name| !name.is_empty()).unwrap_or_default()
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "name = {}\nheading = {}", self.name(), self.heading())?;
        self.further_headings().try_for_each(|(key, heading)| writeln!(f, "{key} = {heading}"))?;
        let values = DesignKey::all().map(|key| (key.name(), self.0.design.value(key)));
        let families = Family::of(self.layout().iter().flat_map(|it| it.pieces()).map(|it| it.1));
        for (key, value) in values.chain([("pieces", listed(families))]) {
            if !value.is_empty() {
                writeln!(f, "{key} = {value}")?;
            }
        }
        if !self.portals().is_empty() {
            writeln!(
                f,
                "portals = {}",
                self.portal_letters().into_iter().map(char::from).collect::<String>()
            )?;
        }
        writeln!(f, "start")?;
        picture::rows(self.size(), self.pieces()).try_for_each(|row| writeln!(f, "{row}"))?;
        writeln!(f, "end")
    }
}
