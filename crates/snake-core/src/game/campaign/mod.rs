//! The campaign's plan: its worlds, the order of its levels, and what stars open.

#[cfg(test)]
mod tests;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::{Level, Setup};

/// Levels that share a look and an idea.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct World {
    /// As commands print it. A screen shows its [`title`](Self::title).
    pub(crate) name: &'static str,
    /// The stars that open this world. They are always fewer than the levels before it, so that no
    /// single level blocks the way.
    pub(crate) stars_needed: u32,
    numbers: &'static [u8],
}

impl World {
    pub(crate) const MOST_LEVELS: usize = 6;
    /// A threshold may only ever fall, or a world that a player has opened would close.
    pub(crate) const ALL: &[Self] = &[
        Self { name: "Meadow", stars_needed: 0, numbers: &[1, 13, 2, 14, 3, 15] },
        Self { name: "Dunes", stars_needed: 4, numbers: &[16, 17, 18, 19] },
        Self { name: "Lagoon", stars_needed: 9, numbers: &[20, 6, 21, 10, 22, 23] },
        Self { name: "Glacier", stars_needed: 14, numbers: &[24, 25, 26, 27] },
        Self { name: "Temple", stars_needed: 19, numbers: &[28, 31, 29, 30, 32] },
        Self { name: "Ember", stars_needed: 24, numbers: &[33, 34, 35, 36, 37] },
        Self { name: "Neon", stars_needed: 29, numbers: &[38, 39, 40, 41, 42] },
    ];

    pub(crate) fn title(&self) -> String {
        match self.name {
            "Meadow" => say!("world-meadow"),
            "Dunes" => say!("world-dunes"),
            "Lagoon" => say!("world-lagoon"),
            "Glacier" => say!("world-glacier"),
            "Temple" => say!("world-temple"),
            "Ember" => say!("world-ember"),
            "Neon" => say!("world-neon"),
            other => other.to_owned(),
        }
    }

    pub(crate) fn levels(&self) -> impl Iterator<Item = LevelNumber> + Clone {
        self.numbers.iter().copied().map(LevelNumber)
    }
}

/// A built-in level. Its number is stored, and says nothing of its place on the map. Some levels,
/// called boards, are not on the map, but the stars that an older version gave on them still count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct LevelNumber(u8);

impl LevelNumber {
    pub(crate) const FIRST: Self = Self(1);

    /// In the order of the map.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        World::ALL.iter().flat_map(World::levels)
    }

    /// The levels on the map, and then those that are not on it.
    pub(crate) fn all_with_boards() -> impl Iterator<Item = Self> + Clone {
        let every = (1..=Level::CAMPAIGN_LENGTH as u8).map(Self);
        Self::all().chain(every.filter(|number| number.world().is_none()))
    }

    /// The level that ends the map.
    pub(crate) fn last() -> Self {
        Self::all().last().unwrap_or(Self::FIRST)
    }

    pub(crate) fn get(self) -> u8 {
        self.0
    }

    /// Whether the versions that had twelve levels know it.
    pub(crate) fn is_one_of_the_first_twelve(self) -> bool {
        self.0 <= 12
    }

    pub(crate) fn level(self) -> Level {
        Level::of_campaign(usize::from(self.0) - 1)
    }

    /// The level's world, or `None` if it is not on the map.
    pub(crate) fn world(self) -> Option<&'static World> {
        World::ALL.iter().find(|world| world.numbers.contains(&self.0))
    }

    /// Such as `Dunes 2`.
    pub(crate) fn place(self) -> String {
        let Some(world) = self.world() else { return say!("world-board", number = self.0) };
        let before = world.levels().take_while(|&it| it != self).count();
        say!("world-place", world = world.title(), number = before + 1)
    }

    /// The one after it on the map.
    pub(crate) fn next(self) -> Option<Self> {
        Self::all().skip_while(|&it| it != self).nth(1)
    }

    pub(crate) fn setup(self) -> Setup {
        Setup::default().with_level(self.level()).as_designed()
    }

    /// Whether a game has this level's own rules and seed. Only such a game counts for the level's
    /// marks and its best clear.
    pub(crate) fn is_played_plainly(self, setup: &Setup, seed: u64) -> bool {
        *setup == self.setup() && Some(seed) == self.level().design().seed
    }
}

impl TryFrom<u8> for LevelNumber {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        let is_known = (1..=Level::CAMPAIGN_LENGTH).contains(&number.into());
        is_known.then_some(Self(number)).ok_or_else(|| format!("there is no level {number}"))
    }
}

impl fmt::Display for LevelNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How many of a level's stars have been earned.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub struct Stars(u8);

impl Stars {
    /// How many a level gives.
    pub const MOST: u8 = 3;

    pub(crate) fn new(earned: u8) -> Self {
        Self(earned.min(Self::MOST))
    }

    /// From 0 to [`MOST`](Self::MOST).
    pub fn earned(self) -> u8 {
        self.0
    }
}
