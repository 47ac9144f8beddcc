//! A setup as names and values. Flags, settings, the menu, replays and score tables all use these.

use std::fmt;

use super::rules::{About, DIFFICULTY, FORMAT, RULESET, SPEED, Topic};
use super::{Count, Difficulty, Format, Rule, Ruleset, Setup};
use crate::language::message;
use crate::text::{BadValue, number_in, one_of, switch};

/// One thing in a [`Setup`] other than its board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SetupKey {
    Speed,
    Count(Count),
    Difficulty,
    Rule(Rule),
    Ruleset,
    Format,
}

impl SetupKey {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let counts = [Self::Speed].into_iter().chain(Count::ALL.map(Self::Count));
        counts
            .chain([Self::Difficulty])
            .chain(Rule::ALL.map(Self::Rule))
            .chain([Self::Ruleset, Self::Format])
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::all().find(|key| key.name().eq_ignore_ascii_case(name.trim()))
    }

    /// The key that has `word` among its [`words`](Self::words).
    fn taking(word: &str) -> Option<Self> {
        Self::all().find(|key| key.words().iter().any(|taken| taken == word))
    }

    const fn about(self) -> About {
        match self {
            Self::Speed => SPEED,
            Self::Count(count) => count.about(),
            Self::Difficulty => DIFFICULTY,
            Self::Rule(rule) => rule.about(),
            Self::Ruleset => RULESET,
            Self::Format => FORMAT,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.about().name
    }

    /// Such as `Moving fruit`.
    pub(crate) fn label(self) -> String {
        message(&format!("rule-{}", self.name()), &[])
    }

    /// One line for its flag's help and its row in the menu.
    pub(crate) fn help(self) -> String {
        message(&format!("rule-{}-help", self.name()), &[])
    }

    pub(crate) fn topic(self) -> Topic {
        self.about().topic
    }

    /// The words that it takes, if it takes neither a number nor true or false.
    pub(crate) fn words(self) -> Vec<String> {
        match self {
            Self::Difficulty => Difficulty::ALL.map(|it| it.to_string()).into(),
            Self::Ruleset => Ruleset::ALL.map(|it| it.to_string()).into(),
            Self::Format => Format::ALL.map(|it| it.to_string()).into(),
            Self::Speed | Self::Count(_) | Self::Rule(_) => Vec::new(),
        }
    }

    pub(crate) fn value(self, setup: &Setup) -> String {
        match self {
            Self::Speed => setup.speed().to_string(),
            Self::Count(count) => setup.count(count).to_string(),
            Self::Difficulty => setup.difficulty().to_string(),
            Self::Rule(rule) => setup.chose(rule).to_string(),
            Self::Ruleset => setup.ruleset().to_string(),
            Self::Format => setup.format().to_string(),
        }
    }

    pub(crate) fn is_default(self, setup: &Setup) -> bool {
        self.value(setup) == self.value(&Setup::default())
    }

    pub(crate) fn set(self, setup: Setup, value: &str) -> Result<Setup, BadValue> {
        Ok(match self {
            Self::Speed => setup.with_speed(value.parse()?),
            Self::Count(count) => setup.with_count(count, number_in(value, count.range())?),
            Self::Difficulty => setup.with_difficulty(value.parse()?),
            Self::Rule(rule) => setup.with_rule(rule, switch(value)?),
            Self::Ruleset => setup.with_ruleset(one_of(value, &Ruleset::ALL)?),
            Self::Format => setup.with_format(one_of(value, &Format::ALL)?),
        })
    }

    /// What a score table's name says of it.
    pub(crate) fn mention(self, setup: &Setup) -> Option<String> {
        let (name, value) = (self.name(), self.value(setup));
        match self {
            Self::Speed => Some(format!("{name} {value}")),
            Self::Difficulty => (setup.count(Count::Rivals) > 0).then_some(value),
            _ if self.is_default(setup) => None,
            Self::Count(_) => Some(format!("{name} {value}")),
            Self::Rule(_) => Some(name.to_owned()),
            Self::Ruleset | Self::Format => Some(value),
        }
    }
}

impl Setup {
    /// Reads what [`rules_in_words`](Self::rules_in_words) gives, on the usual board.
    pub(crate) fn of_rules_in_words(text: &str) -> Option<Self> {
        text.split(", ").try_fold(Self::default(), |setup, mention| {
            let (key, value) = match (mention.split_once(' '), SetupKey::named(mention)) {
                (Some((name, value)), _) => (SetupKey::named(name)?, value),
                (None, Some(rule)) => (rule, "true"),
                (None, None) => (SetupKey::taking(mention)?, mention),
            };
            key.set(setup, value).ok()
        })
    }
}

/// The board and rules in words, such as `24x18, speed 8, wrap`.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.level() {
            Some(level) => write!(f, "{}, {}", level.name(), self.rules_in_words()),
            None => write!(f, "{}, {}", self.size(), self.rules_in_words()),
        }
    }
}
