//! How a level is meant to be played: its goal, rules, look, seed and stars.

use crate::game::{Count, Format, Goal, Rule, Setup, SetupKey, Star};
use crate::text::{BadValue, excerpt, label, number_in, one_of};

/// A line of a level file that belongs to its [`Design`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum DesignKey {
    Goal,
    Stars,
    Twists,
    /// One of [`DesignKey::TERMS`].
    Setup(SetupKey),
    Theme,
    Seed,
}

impl DesignKey {
    const TERMS: [SetupKey; 7] = [
        SetupKey::Format,
        SetupKey::Speed,
        SetupKey::Count(Count::Length),
        SetupKey::Count(Count::Food),
        SetupKey::Count(Count::Obstacles),
        SetupKey::Count(Count::Rivals),
        SetupKey::Difficulty,
    ];

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let first = [Self::Goal, Self::Stars, Self::Twists].into_iter();
        first.chain(Self::TERMS.map(Self::Setup)).chain([Self::Theme, Self::Seed])
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Goal => "goal",
            Self::Stars => "stars",
            Self::Twists => "twists",
            Self::Setup(term) => term.name(),
            Self::Theme => "theme",
            Self::Seed => "seed",
        }
    }
}

/// All that a level says about its game, apart from the picture.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Design {
    pub(crate) goal: Option<Goal>,
    /// Two at most.
    pub(crate) stars: Vec<Star>,
    /// In the order of [`Rule::ALL`].
    pub(crate) twists: Vec<Rule>,
    /// The values of [`DesignKey::TERMS`] as they display, or empty.
    terms: [String; DesignKey::TERMS.len()],
    /// The name of a theme, which may be unknown to this version.
    pub(crate) theme: Option<String>,
    pub(crate) seed: Option<u64>,
}

impl Design {
    /// What follows a key in a file. Empty if the level leaves it to the player.
    pub(crate) fn value(&self, key: DesignKey) -> String {
        match key {
            DesignKey::Goal => listed(self.goal),
            DesignKey::Stars => listed(&self.stars),
            DesignKey::Twists => listed(&self.twists),
            DesignKey::Setup(term) => listed(self.terms().filter(|it| it.0 == term).map(|it| it.1)),
            DesignKey::Theme => listed(&self.theme),
            DesignKey::Seed => listed(self.seed),
        }
    }

    /// Reads what follows a key. An empty text leaves the choice to the player.
    pub(crate) fn set(&mut self, key: DesignKey, text: &str) -> Result<(), BadValue> {
        let given = Some(text.trim()).filter(|text| !text.is_empty());
        match key {
            DesignKey::Goal => self.goal = given.map(str::parse).transpose()?,
            DesignKey::Stars => self.stars = stars_in(text)?,
            DesignKey::Twists => self.twists = twists_in(text)?,
            DesignKey::Setup(term) => {
                let setup = given.map(|text| term.set(Setup::default(), text)).transpose()?;
                if let Some(place) = DesignKey::TERMS.iter().position(|&it| it == term) {
                    self.terms[place] = setup.map(|it| term.value(&it)).unwrap_or_default();
                }
            }
            DesignKey::Theme => self.theme = given.map(|name| label(&name.to_lowercase(), 20)),
            DesignKey::Seed => {
                self.seed = given.map(|it| number_in(it, 0..=u64::MAX)).transpose()?
            }
        }
        Ok(())
    }

    /// Whether two designs differ in nothing but their marks and their theme.
    pub(crate) fn plays_like(&self, other: &Self) -> bool {
        (self.goal, &self.twists, &self.terms, self.seed)
            == (other.goal, &other.twists, &other.terms, other.seed)
    }

    /// How many rivals the level brings. A level whose goal is to outlast has at least one.
    pub(crate) fn rivals(&self) -> u32 {
        let stated =
            self.value(DesignKey::Setup(SetupKey::Count(Count::Rivals))).parse().unwrap_or(0);
        stated.max(u32::from(self.goal == Some(Goal::Outlast)))
    }

    /// The setup with this design's twists added, and its other stated values
    /// replacing the setup's.
    pub(in crate::game) fn applied_to(&self, setup: Setup) -> Setup {
        let setup = self.twists.iter().fold(setup, |setup, &rule| setup.with_rule(rule, true));
        let mut setup = self.terms().fold(setup, |setup, (term, value)| {
            term.set(setup, value).expect("a design keeps only values that it has read")
        });
        if self.rivals() > 0 {
            setup = setup.with_count(Count::Rivals, self.rivals());
        }
        match self.goal {
            Some(goal) => setup.with_count(Count::Goal, goal.score().unwrap_or(0)),
            None if setup.format() == Format::Outlast => setup,
            None => setup.with_count(Count::Goal, 0),
        }
    }

    fn terms(&self) -> impl Iterator<Item = (SetupKey, &str)> {
        let all = DesignKey::TERMS.into_iter().zip(self.terms.iter().map(String::as_str));
        all.filter(|(_, value)| !value.is_empty())
    }
}

pub(super) fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// The words of a list, however they are set apart.
pub(super) fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty())
}

fn stars_in(text: &str) -> Result<Vec<Star>, BadValue> {
    let marks = text.split(',').filter(|mark| !mark.trim().is_empty());
    let stars: Vec<Star> = marks.map(str::parse).collect::<Result<_, _>>()?;
    if stars.len() > 2 { Err(BadValue::new("use two marks at most")) } else { Ok(stars) }
}

fn twists_in(text: &str) -> Result<Vec<Rule>, BadValue> {
    let read = |word: &str| {
        one_of(word.trim_start_matches('-'), &Rule::ALL)
            .map_err(|choices| BadValue::new(format!("for `{}`, {choices}", excerpt(word))))
    };
    let named: Vec<Rule> = words(text).map(read).collect::<Result<_, _>>()?;
    Ok(Rule::ALL.into_iter().filter(|rule| named.contains(rule)).collect())
}
