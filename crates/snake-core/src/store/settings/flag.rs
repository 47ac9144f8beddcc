//! The rules, described for a command line.

use crate::game::{Count, Setup, SetupKey, Topic};

/// A rule as a flag. [`Settings::set`](super::Settings::set) takes its name and value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RuleFlag(SetupKey);

impl RuleFlag {
    /// Every rule that a player can choose, other than the board.
    pub fn all() -> impl Iterator<Item = Self> {
        SetupKey::all().filter(|term| term.topic() != Topic::Internal).map(Self)
    }

    /// Such as `growing-walls`.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// What it does, and its default if that is a number worth knowing.
    pub fn help(self) -> String {
        let (help, default) = (self.0.help(), self.0.value(&Setup::default()));
        match self.0 {
            SetupKey::Count(Count::Food) => format!("{help} [default: 1 for every two snakes]"),
            SetupKey::Speed | SetupKey::Count(_) if default != "0" => {
                format!("{help} [default: {default}]")
            }
            _ => help,
        }
    }

    /// `Rules`, `Twists` or `Opponents`.
    pub fn heading(self) -> String {
        format!("{:?}", self.0.topic())
    }

    /// Whether it is on or off.
    pub fn is_switch(self) -> bool {
        matches!(self.0, SetupKey::Rule(_))
    }

    /// The words that it takes. There are none for a switch or a number.
    pub fn words(self) -> Vec<String> {
        self.0.words()
    }
}
