//! Levels: walls, starts and portals, drawn as text.

mod parse;
#[cfg(test)]
mod tests;

use std::fmt::{self, Write};
use std::sync::{Arc, OnceLock};

use super::{Cell, Direction, Seat, Size};
use crate::text::Mistake;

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
    starts: [Option<Cell>; parse::START_MARKS.len()],
    heading: Direction,
    portals: Vec<[Cell; 2]>,
    goal: Option<u32>,
}

impl Level {
    /// The largest level file that is read. A 500x500 picture takes a quarter of it.
    pub const MAX_BYTES: u64 = 1 << 20;

    /// Reads a level in the `.nsnake` format. `fallback_name` serves if it names itself nothing.
    pub fn parse(text: &str, fallback_name: &str) -> Result<Self, Mistake> {
        parse::level(text, fallback_name)
    }

    /// The title that [`parse`](Self::parse) would give, found without reading the picture.
    pub fn title_in(text: &str, fallback_name: &str) -> String {
        parse::title(text, fallback_name)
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
        let picture: String = self.size().cells().map(|cell| self.mark(cell)).collect();
        crc32fast::hash(format!("{} {} {picture}", self.size(), self.heading()).as_bytes())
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
        self.0.heading
    }

    /// The way that a further snake would rather face, if it starts on `cell`.
    pub(super) fn facing(&self, _seat: Seat, cell: Cell) -> Direction {
        if cell.x < self.size().width() / 2 { Direction::Right } else { Direction::Left }
    }

    /// Whether it gives a heading to any start but the first.
    pub(crate) fn has_further_headings(&self) -> bool {
        false
    }

    pub(super) fn portals(&self) -> &[[Cell; 2]] {
        &self.0.portals
    }

    fn mark(&self, cell: Cell) -> char {
        if let Some(seat) = self.0.starts.iter().position(|&start| start == Some(cell)) {
            parse::START_MARKS[seat]
        } else if let Some((letter, _)) =
            ('A'..).zip(self.portals()).find(|(_, pair)| pair.contains(&cell))
        {
            letter
        } else if self.is_wall(cell) {
            '#'
        } else {
            ' '
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "name = {}\nheading = {}", self.name(), self.heading())?;
        if let Some(goal) = self.goal() {
            writeln!(f, "goal = {goal}")?;
        }
        if !self.portals().is_empty() {
            writeln!(f, "portals = {}", ('A'..).take(self.portals().len()).collect::<String>())?;
        }
        let size = self.size();
        let border = "#".repeat(usize::from(size.width()) + 2);
        writeln!(f, "start\n{border}")?;
        for y in 0..size.height() {
            f.write_char('#')?;
            (0..size.width()).try_for_each(|x| f.write_char(self.mark(Cell::new(x, y))))?;
            writeln!(f, "#")?;
        }
        writeln!(f, "{border}\nend")
    }
}
