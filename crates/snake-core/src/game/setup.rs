//! Everything that is chosen before a game starts.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Level, Size, Speed};
use crate::text::{BadValue, one_of};

/// A rule that is either on or off. It displays as the name of its flag.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// The edges join.
    Wrap,
    /// A snake crosses itself.
    NoSelfCollision,
    /// Both of those; a snake may also reverse, and waits where it would have crashed.
    Invincible,
    /// Faster as the score rises.
    Accelerate,
    /// Now and then a fruit worth more, for a while.
    Bonus,
    /// Eating adds a wall.
    GrowingWalls,
    /// Two cells lead into each other.
    Portals,
    /// Food that takes points and length away.
    Poison,
}

impl Rule {
    pub(crate) const ALL: [Self; 8] = [
        Self::Wrap,
        Self::NoSelfCollision,
        Self::Invincible,
        Self::Accelerate,
        Self::Bonus,
        Self::GrowingWalls,
        Self::Portals,
        Self::Poison,
    ];
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Wrap => "wrap",
            Self::NoSelfCollision => "no-self-collision",
            Self::Invincible => "invincible",
            Self::Accelerate => "accelerate",
            Self::Bonus => "bonus",
            Self::GrowingWalls => "growing-walls",
            Self::Portals => "portals",
            Self::Poison => "poison",
        })
    }
}

/// A rule that is a number. It displays as the name of its flag.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Count {
    /// Segments at the start.
    Length,
    /// Fruits on the board at once.
    Food,
    /// Random walls at the start.
    Obstacles,
    /// Snakes that people steer.
    Players,
    /// Snakes that the computer steers.
    Rivals,
    /// The score that wins, or 0 to play for the full board.
    Goal,
}

impl Count {
    pub(crate) const ALL: [Self; 6] =
        [Self::Length, Self::Food, Self::Obstacles, Self::Players, Self::Rivals, Self::Goal];

    /// What any board allows. A small one allows less, which [`Game::new`](super::Game::new) checks.
    pub(crate) fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Length => 1..=249_999,
            Self::Food => 1..=1000,
            Self::Obstacles => 0..=50_000,
            Self::Players => 1..=2,
            Self::Rivals => 0..=5,
            Self::Goal => 0..=250_000,
        }
    }

    pub(crate) fn default_value(self) -> u32 {
        match self {
            Self::Length => 3,
            Self::Food | Self::Players => 1,
            Self::Obstacles | Self::Rivals | Self::Goal => 0,
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["length", "food", "obstacles", "players", "rivals", "goal"][*self as usize])
    }
}

/// How well the rivals play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Difficulty {
    /// A beginner can win.
    Easy,
    /// Goes for food and keeps out of trouble.
    #[default]
    Normal,
    /// Contests food and cuts others off.
    Hard,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["easy", "normal", "hard"][*self as usize])
    }
}

impl FromStr for Difficulty {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        one_of(text, &Self::ALL)
    }
}

/// The board and the rules of a game. With a seed and the turns, it is the whole game.
///
/// ```
/// use snake_core::game::{Count, Rule, Setup};
///
/// let setup = Setup::default().with_rule(Rule::Wrap, true).with_count(Count::Food, 3);
/// assert!(setup.has(Rule::Wrap));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    grid: Size,
    level: Option<Level>,
    speed: Speed,
    rules: [bool; Rule::ALL.len()],
    counts: [u32; Count::ALL.len()],
    difficulty: Difficulty,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            grid: Size::default(),
            level: None,
            speed: Speed::default(),
            rules: [false; Rule::ALL.len()],
            counts: Count::ALL.map(Count::default_value),
            difficulty: Difficulty::default(),
        }
    }
}

impl Setup {
    /// On an open board of this size, in place of any level.
    pub fn with_grid(self, grid: Size) -> Self {
        Self { grid, level: None, ..self }
    }

    /// On this level, which brings its own size.
    pub fn with_level(self, level: Level) -> Self {
        Self { grid: level.size(), level: Some(level), ..self }
    }

    /// At this speed.
    pub fn with_speed(self, speed: Speed) -> Self {
        Self { speed, ..self }
    }

    /// With a rule turned on or off.
    pub fn with_rule(mut self, rule: Rule, on: bool) -> Self {
        self.rules[rule as usize] = on;
        self
    }

    /// With a number changed.
    pub fn with_count(mut self, count: Count, value: u32) -> Self {
        self.counts[count as usize] = value;
        self
    }

    /// With rivals that play this well.
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.grid
    }

    /// The level, unless the board is open.
    pub fn level(&self) -> Option<&Level> {
        self.level.as_ref()
    }

    /// The speed at the start.
    pub fn speed(&self) -> Speed {
        self.speed
    }

    /// Whether a rule holds, by itself or as part of [`Rule::Invincible`].
    #[inline]
    pub fn has(&self, rule: Rule) -> bool {
        let implied = matches!(rule, Rule::Wrap | Rule::NoSelfCollision);
        self.chose(rule) || (implied && self.chose(Rule::Invincible))
    }

    /// One of the numbers.
    #[inline]
    pub fn count(&self, count: Count) -> u32 {
        self.counts[count as usize]
    }

    /// How well the rivals play.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// Whether the rule itself was turned on.
    #[inline]
    pub(crate) fn chose(&self, rule: Rule) -> bool {
        self.rules[rule as usize]
    }

    pub(crate) fn players(&self) -> usize {
        self.count(Count::Players) as usize
    }

    pub(crate) fn seats(&self) -> usize {
        self.players() + self.count(Count::Rivals) as usize
    }

    /// Refuses numbers that are out of range for this board.
    pub(super) fn check(&self) -> Result<(), BadValue> {
        let open = self.level.as_ref().map_or(self.grid.area(), Level::open_cells) as u32;
        for count in Count::ALL {
            let (least, most) = count.range().into_inner();
            let most = match count {
                Count::Length => most.min(open - 1),
                Count::Obstacles => most.min(open / 5),
                _ => most,
            };
            let value = self.count(count);
            if !(least..=most).contains(&value) {
                let board = self.grid;
                return Err(BadValue::new(format!(
                    "{count} {value} does not suit this {board} board: use {least} to {most}"
                )));
            }
        }
        Ok(())
    }
}
