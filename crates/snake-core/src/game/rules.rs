//! Every rule, declared once. Its flag, setting, menu row, replay line and table name follow from
//! its row here, by way of [`SetupKey`](super::SetupKey).

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::text::{BadValue, one_of};

/// Where a rule stands in the help and in the menu. It displays as that heading.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    Rules,
    Twists,
    Opponents,
    /// Set by the mode, never by the player.
    Internal,
}

/// What every rule has.
#[derive(Debug, Clone, Copy)]
pub(super) struct About {
    /// Its flag, setting and replay line. It is stored, so it must never change. Its words are the
    /// messages `rule-NAME` and `rule-NAME-help`.
    pub(super) name: &'static str,
    pub(super) topic: Topic,
}

/// Declares an enum from rows of `Variant(name, topic)`. New rows go last,
/// because their order is that of the words in a score table's name.
macro_rules! table {
    ($(#[$meta:meta])* $kind:ident {
        $($(#[$doc:meta])* $variant:ident($name:literal, $topic:ident),)*
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $kind {
            $($(#[$doc])* $variant,)*
        }

        impl $kind {
            pub(crate) const ALL: [Self; [$($name),*].len()] = [$(Self::$variant),*];

            pub(super) const fn about(self) -> About {
                match self {
                    $(Self::$variant => About { name: $name, topic: Topic::$topic },)*
                }
            }
        }

        impl fmt::Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.about().name)
            }
        }
    };
}

/// What a rule does to the board during a move.
enum Motion {
    /// Nothing moves but the snakes, a cell at a time. A move may then take the quick path, and a
    /// route that was planned stays good.
    Steady,
    Restless,
}

/// Whether the expert's cut-down copy of the rules is good enough to search with under a rule.
enum Search {
    Modelled,
    /// The expert then plays as the hard rival does.
    Unmodelled,
}

/// Declares [`Rule`] from rows of `Variant(name, topic, motion, search)`.
macro_rules! rules {
    ($($(#[$doc:meta])* $variant:ident(
        $name:literal, $topic:ident, $motion:ident, $search:ident
    ),)*) => {
        table! {
            /// A rule that is either on or off. It displays as the name of its flag.
            Rule { $($(#[$doc])* $variant($name, $topic),)* }
        }

        impl Rule {
            #[inline]
            pub(super) const fn is_restless(self) -> bool {
                matches!(match self { $(Self::$variant => Motion::$motion,)* }, Motion::Restless)
            }

            #[inline]
            pub(crate) const fn is_modelled(self) -> bool {
                matches!(match self { $(Self::$variant => Search::$search,)* }, Search::Modelled)
            }
        }
    };
}

rules! {
    /// The edges join.
    Wrap("wrap", Rules, Steady, Modelled),
    /// A snake crosses itself.
    NoSelfCollision("no-self-collision", Rules, Steady, Unmodelled),
    /// Nothing kills, and a snake may reverse. No high scores.
    Invincible("invincible", Rules, Steady, Unmodelled),
    /// Faster as the score rises.
    Accelerate("accelerate", Twists, Steady, Modelled),
    /// Now and then a star worth 5, for a while.
    Bonus("bonus", Twists, Steady, Modelled),
    /// Eating adds a wall.
    GrowingWalls("growing-walls", Twists, Steady, Modelled),
    /// Two cells lead into each other.
    Portals("portals", Twists, Steady, Modelled),
    /// Food that costs 3 points and 3 segments.
    Poison("poison", Twists, Steady, Modelled),
    /// One seed gives the same fruit, whatever the route.
    SameFruit("same-fruit", Rules, Steady, Modelled),
    /// Fruit drifts and bounces: cut it off.
    MovingFruit("moving-fruit", Twists, Restless, Modelled),
    /// Each fruit makes the tail the head.
    SwapEnds("swap-ends", Twists, Restless, Unmodelled),
    /// Every fourth fruit leaves your rear half as wall.
    Shedding("shedding", Twists, Restless, Unmodelled),
}

table! {
    /// A rule that is a number. It displays as the name of its flag.
    Count {
        /// Segments at the start.
        Length("length", Rules),
        /// Fruits on the board at once.
        Food("food", Twists),
        /// Random walls at the start.
        Obstacles("obstacles", Twists),
        /// Snakes that people steer, with keys or pads.
        Players("players", Opponents),
        /// Snakes that the computer steers.
        Rivals("rivals", Opponents),
        /// The score that wins, or 0 to play for the full board.
        Goal("goal", Internal),
    }
}

struct Numbers {
    range: RangeInclusive<u32>,
    usual: u32,
    /// The values that the menu steps through.
    stops: &'static [u32],
}

impl Count {
    const fn numbers(self) -> Numbers {
        match self {
            Self::Length => Numbers { range: 1..=249_999, usual: 3, stops: &[1, 3, 5, 10, 20, 50] },
            Self::Food => Numbers { range: 1..=1000, usual: 1, stops: &[1, 2, 3, 5, 10, 25] },
            Self::Obstacles => {
                Numbers { range: 0..=50_000, usual: 0, stops: &[0, 5, 10, 20, 40, 80] }
            }
            Self::Players => Numbers { range: 1..=7, usual: 1, stops: &[1, 2, 3, 4] },
            Self::Rivals => Numbers { range: 0..=5, usual: 0, stops: &[0, 1, 2, 3, 4, 5] },
            Self::Goal => Numbers { range: 0..=250_000, usual: 0, stops: &[0] },
        }
    }

    /// What any board allows. A small one allows less, which [`Game::new`](super::Game::new) checks.
    pub(crate) fn range(self) -> RangeInclusive<u32> {
        self.numbers().range
    }

    pub(crate) fn default_value(self) -> u32 {
        self.numbers().usual
    }

    pub(crate) fn stops(self) -> &'static [u32] {
        self.numbers().stops
    }
}

pub(super) const SPEED: About = About { name: "speed", topic: Topic::Rules };

pub(super) const DIFFICULTY: About = About { name: "difficulty", topic: Topic::Opponents };

pub(super) const RULESET: About = About { name: "rules", topic: Topic::Rules };

pub(super) const FORMAT: About = About { name: "format", topic: Topic::Opponents };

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
    /// Searches many moves ahead.
    Expert,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert];
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["easy", "normal", "hard", "expert"][*self as usize])
    }
}

impl FromStr for Difficulty {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        one_of(text, &Self::ALL)
    }
}

/// Whose rules a move follows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Ruleset {
    /// Ours.
    #[default]
    Classic,
    /// Battlesnake's standard game.
    Battlesnake,
}

impl Ruleset {
    pub(crate) const ALL: [Self; 2] = [Self::Classic, Self::Battlesnake];
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["classic", "battlesnake"][*self as usize])
    }
}
