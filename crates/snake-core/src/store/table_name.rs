//! Which games a score table is for.

use std::fmt;
use std::hash::{Hash, Hasher};

use chrono::NaiveDate;

use crate::game::{Count, Level, Setup, SetupKey, Size, Speed};
use crate::language::listed;
use crate::replay::Series;
use crate::text::printable;
use crate::view::words::{choice_name, speed_name};

const DAILY: &str = "Daily ";
const BOTS: &str = ", bots ";

/// The name of a score table. It displays as it is stored, such as `24x18, speed 8, wrap`, and is
/// safe to print. Two names are equal if they are stored alike.
#[derive(Debug, Clone)]
pub struct TableName {
    stored: String,
    games: Games,
}

#[derive(Debug, Clone)]
enum Games {
    Daily(NaiveDate),
    Plain(PlainGames),
    /// The name has words that this version does not know, so it is only shown.
    Unknown,
}

#[derive(Debug, Clone)]
struct PlainGames {
    /// `None` on an open board.
    level_title: Option<String>,
    /// The rules, and the size of an open board.
    setup: Setup,
    bots: usize,
}

impl TableName {
    /// The table that a game counts in. The name is stored, so its words must never change.
    pub(crate) fn of(setup: &Setup, series: Series, bots: usize) -> Self {
        if let Series::Daily(date) = series {
            return Self::daily(date);
        }
        let board = match setup.level() {
            Some(level) => format!("{} #{:08x}", level.name(), level.fingerprint()),
            None => setup.size().to_string(),
        };
        let level_title = setup.level().map(|level| level.name().to_owned());
        let games = PlainGames { level_title, setup: setup.clone(), bots };
        Self { stored: games.on(&board), games: Games::Plain(games) }
    }

    pub(super) fn daily(date: NaiveDate) -> Self {
        Self { stored: format!("{DAILY}{date}"), games: Games::Daily(date) }
    }

    /// Reads a name from a file. Any text names a table.
    pub(crate) fn read(text: &str) -> Self {
        let stored = printable(text);
        let games = match stored.strip_prefix(DAILY).and_then(|date| date.parse().ok()) {
            Some(date) => Games::Daily(date),
            None => PlainGames::read(&stored).map_or(Games::Unknown, Games::Plain),
        };
        Self { stored, games }
    }

    pub(super) fn stored(&self) -> &str {
        &self.stored
    }

    /// The date, if it is the table of a daily game.
    pub(crate) fn day(&self) -> Option<NaiveDate> {
        if let Games::Daily(date) = self.games { Some(date) } else { None }
    }

    /// The size of the board, if it is the table of an open board.
    pub fn grid(&self) -> Option<Size> {
        match &self.games {
            Games::Plain(games) if games.level_title.is_none() => Some(games.setup.size()),
            _ => None,
        }
    }

    /// Whether its games had more than one snake, or a bot.
    pub(crate) fn has_company(&self) -> bool {
        matches!(&self.games, Games::Plain(games) if games.setup.seats() > 1 || games.bots > 0)
    }

    /// The whole name but for a level's checksum.
    pub(super) fn without_checksum(&self) -> String {
        match &self.games {
            Games::Plain(games @ PlainGames { level_title: Some(title), .. }) => games.on(title),
            _ => self.stored.clone(),
        }
    }

    /// Such as `Classic, Fast` for `24x18, speed 14`. It leaves out whatever is usual.
    pub(crate) fn short(&self) -> String {
        match &self.games {
            Games::Plain(games) => games.short(),
            Games::Daily(date) => say!("daily-date", date = date.to_string()),
            Games::Unknown => self.stored.clone(),
        }
    }
}

impl PlainGames {
    fn on(&self, board: &str) -> String {
        let bots = if self.bots > 0 { format!("{BOTS}{}", self.bots) } else { String::new() };
        format!("{board}, {}{bots}", self.setup.rules_in_words())
    }

    fn read(name: &str) -> Option<Self> {
        // The rules begin with the speed. A title may hold the same words, so find the last match.
        let (board, rules) = name.split_at(name.rfind(", speed ")?);
        let (rules, bots) = rules.split_once(BOTS).unwrap_or((rules, "0"));
        let setup = Setup::of_rules_in_words(rules.strip_prefix(", ")?)?;
        let bots = bots.parse().ok()?;
        Some(match board.rsplit_once(" #") {
            Some((title, _checksum)) => Self { level_title: Some(title.to_owned()), setup, bots },
            None => Self { level_title: None, setup: setup.with_grid(board.parse().ok()?), bots },
        })
    }

    fn short(&self) -> String {
        let setup = &self.setup;
        if setup.seats() > 1 {
            return say!("party-of", count = setup.seats());
        }
        let mut words = vec![match &self.level_title {
            Some(title) => Level::title_of(title),
            None if setup.size() == Size::default() => say!("board-classic"),
            None => setup.size().to_string(),
        }];
        if setup.speed() != Speed::default() {
            words.push(speed_name(setup.speed()));
        }
        match self.twists() {
            twists if twists.len() > 1 => words.push(say!("twists-count", count = twists.len())),
            twists => words.extend(twists),
        }
        listed(words)
    }

    fn twists(&self) -> Vec<String> {
        let twist = |key: SetupKey| match key {
            SetupKey::Speed | SetupKey::Count(Count::Goal) => None,
            _ if key.mention(&self.setup).is_none() => None,
            SetupKey::Rule(_) => Some(key.label()),
            SetupKey::Count(_) => Some(format!("{} {}", key.label(), key.value(&self.setup))),
            _ => Some(choice_name(key.value(&self.setup))),
        };
        let bots = (self.bots > 0).then(|| format!("{} {}", say!("bots"), self.bots));
        SetupKey::all().filter_map(twist).chain(bots).collect()
    }
}

impl PartialEq for TableName {
    fn eq(&self, other: &Self) -> bool {
        self.stored == other.stored
    }
}

impl Eq for TableName {}

impl Hash for TableName {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.stored.hash(state);
    }
}

impl fmt::Display for TableName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.stored)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_unusual_is_named() {
        for (table, name) in [
            ("24x18, speed 8", "Classic"),
            ("24x18, speed 14, growing-walls", "Classic, Fast, Growing walls"),
            ("12x8, speed 9, food 3, wrap", "12x8, 9/s, 2 twists"),
            ("11x11, speed 8, battlesnake", "11x11, Battlesnake"),
            ("Stop, speed 1 #0badcafe, speed 8, goal 10", "Stop, speed 1"),
            ("24x18, speed 8, food 3, players 4, rivals 2, goal 20, normal", "Party of 6"),
            ("Daily 2030-03-17", "Daily 2030-03-17"),
            ("24x18, speed 8, lasers", "24x18, speed 8, lasers"),
            ("Campaign", "Campaign"),
        ] {
            let read = TableName::read(table);
            assert_eq!((read.short(), read.to_string()), (name.to_owned(), table.to_owned()));
        }
    }

    #[test]
    fn every_rule_reads_back_from_the_stored_name() {
        for key in SetupKey::all() {
            let values = key.words().into_iter().chain(["true", "5"].map(str::to_owned));
            let rivals = || Setup::default().with_count(Count::Rivals, 1);
            let setups: Vec<Setup> = values.flat_map(|value| key.set(rivals(), &value)).collect();
            assert!(!setups.is_empty(), "{key:?}");
            for setup in setups {
                let name = TableName::of(&setup, Series::Casual, 2).to_string();
                let read = PlainGames::read(&name).unwrap();
                assert_eq!((read.setup, read.bots), (setup, 2), "{name}");
            }
        }
    }

    #[test]
    fn a_levels_title_is_never_taken_for_a_day_a_party_or_a_grid() {
        for title in ["Daily 2030-03-17", "Two, players 2", "24x18"] {
            let table = TableName::read(&format!("{title} #0badcafe, speed 8"));
            assert_eq!((table.day(), table.has_company(), table.grid()), (None, false, None));
            assert_eq!(table.short(), title);
        }
        let party = TableName::read("9x8, speed 8, players 2, bots 1");
        assert_eq!((party.has_company(), party.grid()), (true, Some(Size::clamped(9, 8))));
        assert_eq!(TableName::read("Daily 2030-03-17").day(), "2030-03-17".parse().ok());
    }
}
