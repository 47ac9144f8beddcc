//! What stands outside the picture of a level file.

use std::collections::BTreeMap;
use std::fmt;

use super::design::{Design, DesignKey, listed, words};
use super::piece::Family;
use crate::game::sketch::Sketch;
use crate::game::{Direction, Seat};
use crate::text::{BadValue, Mistake, excerpt, label, one_of};

/// The most characters of a title or an author that are shown.
pub(crate) const TEXT_LIMIT: usize = 40;

/// The most characters of a hint. They fill two rows of a small terminal.
pub(crate) const HINT_LIMIT: usize = 120;

/// A key that means something to us.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum LevelKey {
    Name,
    Author,
    Hint,
    Design(DesignKey),
    Pieces,
    Portals,
    Proof,
    Heading(Seat),
}

impl LevelKey {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let headings = (0..Sketch::STARTS).map(|seat| Self::Heading(Seat::new(seat)));
        let about = [Self::Name, Self::Author, Self::Hint].into_iter();
        let about = about.chain(DesignKey::all().map(Self::Design));
        about.chain([Self::Pieces, Self::Portals, Self::Proof]).chain(headings)
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        match name.trim().to_lowercase().as_str() {
            // This is nsnake's word for it.
            "comment" => Some(Self::Hint),
            name => Self::all().find(|key| key.to_string() == name),
        }
    }
}

impl fmt::Display for LevelKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Name => f.write_str("name"),
            Self::Author => f.write_str("author"),
            Self::Hint => f.write_str("hint"),
            Self::Proof => f.write_str("proof"),
            Self::Design(key) => f.write_str(key.name()),
            Self::Pieces => f.write_str("pieces"),
            Self::Portals => f.write_str("portals"),
            Self::Heading(Seat::FIRST) => f.write_str("heading"),
            Self::Heading(seat) => write!(f, "heading{}", seat.index() + 1),
        }
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct LevelHeader {
    pub(super) name: String,
    pub(super) author: String,
    pub(super) hint: String,
    pub(super) proof: String,
    pub(super) design: Design,
    pub(super) families: Vec<Family>,
    pub(super) headings: [Option<Direction>; Sketch::STARTS],
    /// Each portal's letter, and the line that announces it.
    pub(super) portals: BTreeMap<char, usize>,
    /// The key of each line that has one of ours, by the line's number.
    pub(super) keys: BTreeMap<usize, LevelKey>,
}

impl LevelHeader {
    /// The header that a file of this sketch would have, but with no line numbers.
    pub(super) fn of_sketch(sketch: &Sketch) -> Self {
        let fixtures = sketch.fixtures();
        Self {
            name: sketch.title.clone(),
            author: sketch.author.clone(),
            hint: sketch.hint.clone(),
            proof: sketch.proof.clone(),
            design: sketch.design.clone(),
            families: Family::of(fixtures.others.iter().map(|it| it.1)),
            headings: sketch.headings,
            portals: fixtures.portals.keys().map(|&letter| (letter.into(), 0)).collect(),
            keys: BTreeMap::new(),
        }
    }

    /// What follows a key, as it is written. Empty if the key is not needed.
    pub(super) fn value(&self, key: LevelKey) -> String {
        match key {
            LevelKey::Name => self.name.clone(),
            LevelKey::Author => self.author.clone(),
            LevelKey::Hint => self.hint.clone(),
            LevelKey::Proof => self.proof.clone(),
            LevelKey::Design(key) => self.design.value(key),
            LevelKey::Pieces => listed(&self.families),
            LevelKey::Portals => self.portals.keys().collect(),
            LevelKey::Heading(seat) => {
                self.headings[seat.index()].iter().map(Direction::to_string).collect()
            }
        }
    }

    /// Takes in one line. A line that nsnake would pass over gives at most a warning.
    pub(super) fn read(&mut self, number: usize, line: &str) -> Result<Option<Mistake>, Mistake> {
        if line.trim().is_empty() || line.trim_start().starts_with([';', '#', '[']) {
            return Ok(None);
        }
        let Some((name, value)) = line.split_once('=') else {
            let cause =
                format!("`{}` is not `key = value`, `start` or a comment (;)", excerpt(line));
            return Err(Mistake::new(number, 1, cause));
        };
        let Some(key) = LevelKey::named(name) else {
            let known = LevelKey::all().take_while(|key| !matches!(key, LevelKey::Heading(_)));
            let known = known.map(|key| format!("{key}, ")).collect::<String>()
                + "heading, heading2 to 7 and date";
            let cause = format!("unknown key `{}` is ignored: there are {known}", excerpt(name));
            let is_nsnakes = name.trim().eq_ignore_ascii_case("date");
            return Ok((!is_nsnakes).then(|| Mistake::new(number, 1, cause)));
        };
        self.keys.insert(number, key);
        let column = line.chars().count() - value.trim_start().chars().count() + 1;
        let ignored = |cause| Mistake::new(number, column, format!("{key} is ignored: {cause}"));
        Ok(self.set(key, value, number).err().map(ignored))
    }

    fn set(&mut self, key: LevelKey, value: &str, line: usize) -> Result<(), BadValue> {
        match key {
            LevelKey::Name => self.name = label(value, TEXT_LIMIT),
            LevelKey::Author => self.author = label(value, TEXT_LIMIT),
            LevelKey::Hint => self.hint = label(value, HINT_LIMIT),
            LevelKey::Proof => self.proof = label(value, usize::MAX),
            LevelKey::Design(key) => self.design.set(key, value)?,
            LevelKey::Pieces => {
                let named: Result<Vec<_>, _> = words(value).map(family).collect();
                let named = [named?, std::mem::take(&mut self.families)].concat();
                self.families = Family::ALL.into_iter().filter(|it| named.contains(it)).collect();
            }
            LevelKey::Heading(seat) => {
                self.headings[seat.index()] = Some(one_of(value, &Direction::ALL)?)
            }
            LevelKey::Portals => {
                let letters = value.chars().filter(|&c| !c.is_whitespace() && c != ',');
                if !letters.clone().all(|letter| letter.is_ascii_alphabetic()) {
                    return Err(BadValue::new("use letters from A to Z"));
                }
                self.portals.extend(letters.map(|letter| (letter.to_ascii_uppercase(), line)));
            }
        }
        Ok(())
    }
}

/// Reads a family's name, singular or plural. `door` also names the keys, and `gate` the plates.
fn family(word: &str) -> Result<Family, BadValue> {
    match word.to_lowercase().trim_end_matches('s') {
        "fruit" => Ok(Family::Fruit),
        "exit" => Ok(Family::Exits),
        "key" | "door" => Ok(Family::Keys),
        "plate" | "gate" => Ok(Family::Plates),
        "patrol" => Ok(Family::Patrols),
        _ => one_of(word, &Family::ALL),
    }
}
