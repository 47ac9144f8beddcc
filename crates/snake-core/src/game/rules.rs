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

/// What is said of a rule.
#[derive(Debug, Clone, Copy)]
pub(super) struct About {
    /// Its flag, setting and replay line. It is stored, so it must never change.
    pub(super) name: &'static str,
    pub(super) label: &'static str,
    pub(super) help: &'static str,
    pub(super) topic: Topic,
}

/// Declares an enum from rows of `Variant(name, topic, label, help)`. New rows go last,
/// because their order is that of the words in a score table's name.
macro_rules! table {
    ($(#[$meta:meta])* $kind:ident {
        $($variant:ident($name:literal, $topic:ident, $label:literal, $help:literal),)*
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $kind {
            $(#[doc = concat!($help, ".")] $variant,)*
        }

        impl $kind {
            pub(crate) const ALL: [Self; [$($name),*].len()] = [$(Self::$variant),*];

            pub(super) const fn about(self) -> About {
                match self {
                    $(Self::$variant => About {
                        name: $name, label: $label, help: $help, topic: Topic::$topic,
                    },)*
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

/// Declares [`Rule`] from rows of `Variant(name, topic, motion, search, label, help)`.
macro_rules! rules {
    ($($variant:ident(
        $name:literal, $topic:ident, $motion:ident, $search:ident, $label:literal, $help:literal
    ),)*) => {
        table! {
            /// A rule that is either on or off. It displays as the name of its flag.
            Rule { $($variant($name, $topic, $label, $help),)* }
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
    Wrap("wrap", Rules, Steady, Modelled, "Wrap", "The edges join"),
    NoSelfCollision("no-self-collision", Rules, Steady, Unmodelled, "Cross yourself", "A snake crosses itself"),
    Invincible("invincible", Rules, Steady, Unmodelled, "Invincible", "Nothing kills, and a snake may reverse. No high scores"),
    Accelerate("accelerate", Twists, Steady, Modelled, "Accelerate", "Faster as the score rises"),
    Bonus("bonus", Twists, Steady, Modelled, "Bonus fruit", "Now and then a star worth 5, for a while"),
    GrowingWalls("growing-walls", Twists, Steady, Modelled, "Growing walls", "Eating adds a wall"),
    Portals("portals", Twists, Steady, Modelled, "Portals", "Two cells lead into each other"),
    Poison("poison", Twists, Steady, Modelled, "Poison", "Food that costs 3 points and 3 segments"),
    SameFruit("same-fruit", Rules, Steady, Modelled, "Same fruit", "One seed gives the same fruit, whatever the route"),
    MovingFruit("moving-fruit", Twists, Restless, Modelled, "Moving fruit", "Fruit drifts and bounces: cut it off"),
    SwapEnds("swap-ends", Twists, Restless, Unmodelled, "Swap ends", "Each fruit makes the tail the head"),
    Shedding("shedding", Twists, Restless, Unmodelled, "Shedding", "Every fourth fruit leaves your rear half as wall"),
}

table! {
    /// A rule that is a number. It displays as the name of its flag.
    Count {
        Length("length", Rules, "Start length", "Segments at the start"),
        Food("food", Twists, "Food", "Fruits on the board at once"),
        Obstacles("obstacles", Twists, "Obstacles", "Random walls at the start"),
        Players("players", Opponents, "Players", "Snakes that people steer, with keys or pads"),
        Rivals("rivals", Opponents, "Rivals", "Snakes that the computer steers"),
        Goal("goal", Internal, "Goal", "The score that wins, or 0 to play for the full board"),
    }
}

impl Rule {
    /// Such as `Moving fruit`.
    pub(crate) fn label(self) -> &'static str {
        self.about().label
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

pub(super) const SPEED: About = About {
    name: "speed",
    label: "Speed",
    help: "Moves a second: 0.5 to 1000, or slow, normal or fast",
    topic: Topic::Rules,
};

pub(super) const DIFFICULTY: About = About {
    name: "difficulty",
    label: "Difficulty",
    help: "How well the rivals play",
    topic: Topic::Opponents,
};

pub(super) const RULESET: About = About {
    name: "rules",
    label: "Game",
    help: "Battlesnake has health, and the longer snake wins head to head",
    topic: Topic::Rules,
};

pub(super) const FORMAT: About = About {
    name: "format",
    label: "Format",
    help: "How a round is played and won",
    topic: Topic::Opponents,
};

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
