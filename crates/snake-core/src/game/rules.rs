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
    /// The first replay format that has it.
    pub(super) since: u32,
}

/// Declares an enum from rows of `Variant(name, topic, since, label, help)`. New rows go last,
/// because their order is that of the words in a score table's name.
macro_rules! table {
    ($(#[$meta:meta])* $kind:ident {
        $($variant:ident($name:literal, $topic:ident, $since:literal, $label:literal, $help:literal),)*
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
                        name: $name, label: $label, help: $help, topic: Topic::$topic, since: $since,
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

table! {
    /// A rule that is either on or off. It displays as the name of its flag.
    Rule {
        Wrap("wrap", Rules, 1, "Wrap", "The edges join"),
        NoSelfCollision("no-self-collision", Rules, 1, "Cross yourself", "A snake crosses itself"),
        Invincible("invincible", Rules, 1, "Invincible", "Nothing kills, and a snake may reverse. No high scores"),
        Accelerate("accelerate", Twists, 1, "Accelerate", "Faster as the score rises"),
        Bonus("bonus", Twists, 1, "Bonus fruit", "Now and then a star worth 5, for a while"),
        GrowingWalls("growing-walls", Twists, 1, "Growing walls", "Eating adds a wall"),
        Portals("portals", Twists, 1, "Portals", "Two cells lead into each other"),
        Poison("poison", Twists, 1, "Poison", "Food that costs 3 points and 3 segments"),
        SameFruit("same-fruit", Rules, 2, "Same fruit", "One seed gives the same fruit, whatever the route"),
        MovingFruit("moving-fruit", Twists, 3, "Moving fruit", "Fruit drifts and bounces: cut it off"),
        SwapEnds("swap-ends", Twists, 3, "Swap ends", "Each fruit makes the tail the head"),
        Shedding("shedding", Twists, 3, "Shedding", "Every fourth fruit leaves your rear half as wall"),
    }
}

table! {
    /// A rule that is a number. It displays as the name of its flag.
    Count {
        Length("length", Rules, 1, "Start length", "Segments at the start"),
        Food("food", Twists, 1, "Food", "Fruits on the board at once"),
        Obstacles("obstacles", Twists, 1, "Obstacles", "Random walls at the start"),
        Players("players", Opponents, 1, "Players", "Snakes that people steer, with keys or pads"),
        Rivals("rivals", Opponents, 1, "Rivals", "Snakes that the computer steers"),
        Goal("goal", Internal, 1, "Goal", "The score that wins, or 0 to play for the full board"),
    }
}

impl Rule {
    /// Such as `Moving fruit`.
    pub(crate) fn label(self) -> &'static str {
        self.about().label
    }
}

impl Count {
    /// What any board allows, the default, and the values that the menu steps through.
    const fn numbers(self) -> (RangeInclusive<u32>, u32, &'static [u32]) {
        match self {
            Self::Length => (1..=249_999, 3, &[1, 3, 5, 10, 20, 50]),
            Self::Food => (1..=1000, 1, &[1, 2, 3, 5, 10, 25]),
            Self::Obstacles => (0..=50_000, 0, &[0, 5, 10, 20, 40, 80]),
            Self::Players => (1..=7, 1, &[1, 2, 3, 4]),
            Self::Rivals => (0..=5, 0, &[0, 1, 2, 3, 4, 5]),
            Self::Goal => (0..=250_000, 0, &[0]),
        }
    }

    /// What any board allows. A small one allows less, which [`Game::new`](super::Game::new) checks.
    pub(crate) fn range(self) -> RangeInclusive<u32> {
        self.numbers().0
    }

    pub(crate) fn default_value(self) -> u32 {
        self.numbers().1
    }

    pub(crate) fn stops(self) -> &'static [u32] {
        self.numbers().2
    }
}

pub(super) const SPEED: About = About {
    name: "speed",
    label: "Speed",
    help: "Moves a second: 0.5 to 1000, or slow, normal or fast",
    topic: Topic::Rules,
    since: 1,
};

pub(super) const DIFFICULTY: About = About {
    name: "difficulty",
    label: "Difficulty",
    help: "How well the rivals play",
    topic: Topic::Opponents,
    since: 1,
};

pub(super) const RULESET: About = About {
    name: "rules",
    label: "Game",
    help: "Battlesnake has health, and the longer snake wins head to head",
    topic: Topic::Rules,
    since: 2,
};

pub(super) const FORMAT: About = About {
    name: "format",
    label: "Format",
    help: "How a round is played and won",
    topic: Topic::Opponents,
    since: 3,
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
