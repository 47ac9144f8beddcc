//! Levels: walls, starts and portals, drawn as text.

mod flaw;
mod header;
mod parse;
mod picture;
mod source;
mod survey;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::{Arc, OnceLock};

pub(crate) use flaw::Flaw;
use header::Key;
pub(crate) use header::TEXT_LIMIT;
use parse::Reading;
pub(crate) use source::Source;
pub(crate) use survey::{Ground, Survey};

use super::sketch::{Piece, Sketch, usual_heading};
use super::{Cell, Direction, Seat, Setup, Size};
use crate::text::{Mistake, label};

macro_rules! built_in {
    ($($file:literal),*) => { [$(include_str!(concat!("../../../levels/", $file, ".nsnake"))),*] };
}

const BUILT_IN: [&str; 12] = built_in![
    "01-garden",
    "02-orchard",
    "03-brackets",
    "04-crossroads",
    "05-courtyard",
    "06-wormholes",
    "07-slalom",
    "08-apartments",
    "09-pinwheel",
    "10-islands",
    "11-coil",
    "12-labyrinth"
];

/// A playable level. It displays as the text of a level file, and is cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level(Arc<Drawing>);

#[derive(Debug, PartialEq, Eq)]
struct Drawing {
    name: String,
    size: Size,
    walls: Vec<bool>,
    starts: [Option<Cell>; Sketch::STARTS],
    /// By seat, where a start does not face the usual way.
    headings: [Option<Direction>; Sketch::STARTS],
    portals: Vec<[Cell; 2]>,
    goal: Option<u32>,
}

impl Level {
    /// The largest level file that is read. A 500x500 picture takes a quarter of it.
    pub const MAX_BYTES: u64 = 1 << 20;

    /// Reads a level in the `.nsnake` format. `fallback_name` serves if it names itself nothing.
    ///
    /// # Errors
    /// If the text is not a level, or the level cannot be played.
    pub fn parse(text: &str, fallback_name: &str) -> Result<Self, Mistake> {
        Reading::of(text)?.level(fallback_name)
    }

    /// The title that [`parse`](Self::parse) would give, found without reading the picture.
    #[doc(hidden)]
    pub fn title_in(text: &str, fallback_name: &str) -> String {
        title(parse::name_in(text), fallback_name)
    }

    pub(crate) fn of_sketch(sketch: &Sketch, fallback_name: &str) -> Result<Self, Flaw> {
        let (size, fixtures) = (sketch.size(), sketch.fixtures());
        let first = Flaw::check(&fixtures)?;
        let mut headings = [None; _];
        for (seat, cell) in fixtures.marked_starts() {
            headings[seat.index()] = Some(sketch.heading(seat, cell))
                .filter(|&heading| heading != usual_heading(seat, cell, size));
        }
        let level = Self(Arc::new(Drawing {
            name: title(&sketch.title, fallback_name),
            size,
            walls: sketch.rows().flatten().map(|&piece| piece == Piece::Wall).collect(),
            starts: fixtures.starts,
            headings,
            portals: fixtures.pairs(),
            goal: sketch.goal,
        }));
        let starts = Setup::default().with_level(level.clone()).check_start();
        starts.map(|()| level).map_err(|_| Flaw::Doomed(first))
    }

    pub(crate) fn to_sketch(&self) -> Sketch {
        let mut sketch = Sketch::from_fn(self.size(), |cell| self.piece(cell));
        self.name().clone_into(&mut sketch.title);
        (sketch.goal, sketch.headings) = (self.goal(), self.0.headings);
        sketch
    }

    /// The levels that come with the game, easiest first.
    pub fn built_in() -> impl ExactSizeIterator<Item = Self> {
        (0..BUILT_IN.len()).map(Self::of_campaign)
    }

    pub(crate) const CAMPAIGN_LENGTH: usize = BUILT_IN.len();

    pub(crate) fn of_campaign(index: usize) -> Self {
        static READ: [OnceLock<Level>; BUILT_IN.len()] = [const { OnceLock::new() }; _];
        let read = || Self::parse(BUILT_IN[index], "").expect("a test reads every built-in level");
        READ[index].get_or_init(read).clone()
    }

    /// Its title, safe to print.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The size of the board inside its border.
    pub fn size(&self) -> Size {
        self.0.size
    }

    /// The score that clears it in the campaign.
    pub fn goal(&self) -> Option<u32> {
        self.0.goal
    }

    /// Tells apart two levels of one name. It is stored with scores, so it must never change.
    pub(crate) fn fingerprint(&self) -> u32 {
        let picture: String = self.size().cells().map(|cell| self.piece(cell).mark()).collect();
        let mut text = format!("{} {} {picture}", self.size(), self.heading());
        text.extend(self.further_headings().map(|(key, heading)| format!(" {key} {heading}")));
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

    fn piece(&self, cell: Cell) -> Piece {
        if let Some(seat) = self.0.starts.iter().position(|&start| start == Some(cell)) {
            Piece::Start(Seat::new(seat))
        } else if let Some((letter, _)) =
            (b'A'..).zip(self.portals()).find(|(_, pair)| pair.contains(&cell))
        {
            Piece::Portal(letter)
        } else if self.is_wall(cell) {
            Piece::Wall
        } else {
            Piece::Floor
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
        if let Some(goal) = self.goal() {
            writeln!(f, "goal = {goal}")?;
        }
        if !self.portals().is_empty() {
            writeln!(f, "portals = {}", ('A'..).take(self.portals().len()).collect::<String>())?;
        }
        writeln!(f, "start")?;
        picture::rows(self.size(), |cell| self.piece(cell))
            .try_for_each(|row| writeln!(f, "{row}"))?;
        writeln!(f, "end")
    }
}
