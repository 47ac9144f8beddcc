//! Levels: a board and how it is meant to be played, drawn as text.

mod built_in;
mod design;
#[cfg(test)]
mod design_tests;
mod file;
mod flaw;
mod header;
mod picture;
mod piece;
mod prospect;
mod survey;
#[cfg(test)]
mod tests;
mod write;

use std::fmt;
use std::sync::Arc;

pub(crate) use built_in::{shown_hint, shown_title};
pub(crate) use design::{Design, DesignKey};
pub(crate) use file::LevelFile;
pub(crate) use flaw::Flaw;
use header::LevelKey;
pub(crate) use header::{HINT_LIMIT, TEXT_LIMIT};
pub(crate) use piece::Piece;
pub(crate) use prospect::{Finding, Prospect};
pub(crate) use survey::{Ground, Survey};

use super::sketch::{Sketch, usual_heading};
use super::{Cell, Count, Direction, Goal, PieceLayout, Seat, Setup, Size, start};
use crate::order::Order;
use crate::text::{Mistake, label};

/// The name of a level that has none.
const UNTITLED: &str = "Untitled";
/// Ends the name of a level that began as a copy.
pub(crate) const COPY: &str = " copy";

/// A playable level, which is cheap to clone. It displays as the text of a level file, without its
/// author and its proof.
#[derive(Debug, Clone)]
pub struct Level(Arc<LevelData>);

/// The hint, the marks and the proof do not count. So a saved game or a ghost still belongs to its
/// level after they have changed.
impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
            && self.design().theme == other.design().theme
            && self.sketch().plays_like(other.sketch())
    }
}

impl Eq for Level {}

#[derive(Debug, Clone)]
struct LevelData {
    /// The sketch in a standard form: with a title and no author, the portals lettered from A, and
    /// only the headings that differ from the usual. So a level that is written and read again is
    /// equal to itself.
    sketch: Sketch,
    starts: [Option<Cell>; Sketch::STARTS],
    portals: Vec<[Cell; 2]>,
    layout: Option<Arc<PieceLayout>>,
}

impl Level {
    /// The largest level file that is read. A 500x500 picture takes a quarter of it.
    pub const MAX_BYTES: u64 = 1 << 20;

    /// Reads a level in the `.nsnake` format. `fallback_name` is used if the text gives no name.
    ///
    /// # Errors
    /// If the text is not a level, or the level cannot be played.
    pub fn parse(text: &str, fallback_name: &str) -> Result<Self, Mistake> {
        LevelFile::parse(text)?.level(fallback_name)
    }

    /// The title that [`parse`](Self::parse) would give, found without reading the picture.
    pub fn title_in(text: &str, fallback_name: &str) -> String {
        title(file::name_in(text), fallback_name)
    }

    pub(crate) fn of_sketch(sketch: &Sketch, fallback_name: &str) -> Result<Self, Flaw> {
        let fixtures = sketch.fixtures();
        let (first, layout) = Flaw::check(sketch, &fixtures)?;
        let (starts, portals) = (fixtures.starts, fixtures.pairs());
        let mut tidy = sketch.clone();
        (tidy.title, tidy.author) = (title(&sketch.title, fallback_name), String::new());
        tidy.headings = [None; _];
        for (seat, cell) in fixtures.marked_starts() {
            tidy.face(seat, cell, sketch.heading(seat, cell));
        }
        let marks = || fixtures.others.iter().map(|it| it.1.mark().to_ascii_uppercase());
        let letters = (b'A'..=b'Z').filter(|&letter| marks().all(|it| it != letter.into()));
        for (pair, letter) in portals.iter().zip(letters) {
            pair.iter().for_each(|&end| tidy.put(end, Piece::Portal(letter)));
        }
        let layout = layout.map(Arc::new);
        let level = Self(Arc::new(LevelData { sketch: tidy, starts, portals, layout }));
        let plain = Setup::default().with_level(level.clone());
        plain.check_start().map_err(|_| Flaw::Doomed(first))?;
        let designed = plain.clone().as_designed();
        if designed.clone().with_count(Count::Goal, 0) != plain {
            designed.check_start().map_err(|_| Flaw::Crowded(first))?;
        }
        if let Some(layout) = level.layout() {
            let field = start::field(&designed);
            if let Some(piece) = Flaw::needed_for(sketch.design.goal)
                && !layout.cells_of(piece).any(|cell| field.tile(cell).is_ground())
                && let Some(cell) = layout.cells_of(piece).next()
            {
                return Err(Flaw::WalledOff { piece, cell });
            }
        }
        Ok(level)
    }

    pub(crate) fn sketch(&self) -> &Sketch {
        &self.0.sketch
    }

    /// Its title as files and tables have it, safe to print. A screen shows [`title`](Self::title).
    pub fn name(&self) -> &str {
        &self.sketch().title
    }

    /// Its line of advice, safe to print. It may be empty.
    pub fn hint(&self) -> &str {
        &self.sketch().hint
    }

    /// The size of the board inside its border.
    pub fn size(&self) -> Size {
        self.sketch().size()
    }

    /// The score that clears it, if its goal is a score.
    pub fn goal(&self) -> Option<u32> {
        self.design().goal.and_then(Goal::score)
    }

    /// Its goal of any kind, such as `Score 12 points` or `Reach the exit`.
    pub fn goal_in_words(&self) -> Option<String> {
        self.design().goal.map(|goal| goal.in_words(self.design().rivals()))
    }

    /// The same board with nothing said of how to play it, so that it is played until it is full.
    pub fn without_design(&self) -> Self {
        self.with_design(Design::default())
    }

    fn with_design(&self, design: Design) -> Self {
        let mut data = LevelData::clone(&self.0);
        data.sketch.design = design;
        data.sketch.proof.clear();
        Self(Arc::new(data))
    }

    pub(crate) fn design(&self) -> &Design {
        &self.sketch().design
    }

    pub(super) fn layout(&self) -> Option<&Arc<PieceLayout>> {
        self.0.layout.as_ref()
    }

    /// Whether it has pieces or a goal that the first two replay formats knew nothing of.
    pub(crate) fn has_own_rules(&self) -> bool {
        self.layout().is_some() || (self.design().goal.is_some() && self.goal().is_none())
    }

    /// Tells apart two levels of one name. It is stored with scores, so it must never change.
    pub(crate) fn fingerprint(&self) -> u32 {
        let picture: String = self.sketch().rows().flatten().map(|it| it.mark()).collect();
        let mut text = format!("{} {} {picture}", self.size(), self.heading());
        text.extend(self.further_headings().map(|(key, heading)| format!(" {key} {heading}")));
        if self.has_own_rules() && self.goal().is_none() {
            text += &self.design().value(DesignKey::Goal);
        }
        crc32fast::hash(text.as_bytes())
    }

    pub(super) fn open_cells(&self) -> usize {
        self.sketch().rows().flatten().filter(|&&piece| piece != Piece::Wall).count()
    }

    pub(super) fn start(&self, seat: Seat) -> Option<Cell> {
        *self.0.starts.get(seat.index())?
    }

    pub(super) fn heading(&self) -> Direction {
        self.sketch().headings[0].unwrap_or(Direction::Right)
    }

    /// The way that a snake would rather face, if it starts on `cell`.
    pub(super) fn facing(&self, seat: Seat, cell: Cell) -> Direction {
        let chosen = (self.start(seat) == Some(cell)).then(|| self.sketch().headings[seat.index()]);
        chosen.flatten().unwrap_or_else(|| usual_heading(seat, cell, self.size()))
    }

    fn further_headings(&self) -> impl Iterator<Item = (LevelKey, Direction)> {
        let further = self.sketch().headings.iter().enumerate().skip(1);
        further.filter_map(|(seat, &heading)| Some((LevelKey::Heading(Seat::new(seat)), heading?)))
    }

    pub(super) fn portals(&self) -> &[[Cell; 2]] {
        &self.0.portals
    }
}

/// What a level with this `name` line is called.
pub(crate) fn title(name: &str, fallback_name: &str) -> String {
    let names = [name, fallback_name, UNTITLED].map(|name| label(name, TEXT_LIMIT));
    names.into_iter().find(|name| !name.is_empty()).unwrap_or_default()
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Replays hold this text: the headings follow the name, and the first is always given.
        let mut sketch = self.sketch().clone();
        sketch.headings[0] = Some(self.heading());
        let mut keys = Vec::from_iter(LevelKey::all().filter(|&key| key != LevelKey::Proof));
        keys.order_by(|key| !matches!(key, LevelKey::Name | LevelKey::Heading(_)));
        f.write_str(&LevelFile::text_with(keys.into_iter(), &sketch))
    }
}

/// A level's file as it is saved, byte for byte. The exception is a level that takes its name from
/// its file: it gains a `name` line, since the file's name is not passed on.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PortableLevel {
    /// Safe to print.
    pub title: String,
    /// The file.
    pub bytes: Vec<u8>,
}
