//! The best ten for each combination of board, speed and rules.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::{DAILY, Record, Store, versioned};
use crate::game::Setup;
use crate::replay::Series;
use crate::text::{NAME_LIMIT, label, printable};

/// Version 2 adds `stepped`, and is written only where a score has that mark.
const VERSION: u32 = 2;
const PLACES: usize = 10;

/// One line of a high-score table. Its text is safe to print.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The board, speed and rules, in words.
    pub table: String,
    /// Who played.
    pub name: String,
    /// The points.
    pub score: u32,
    /// How long it took. Of two equal scores the quicker ranks higher.
    pub moves: u64,
    /// The player's own date, as `YYYY-MM-DD`.
    pub date: String,
    /// Whether the game was played by pausing every move or two.
    pub is_stepped: bool,
    pub(super) replay: u64,
}

/// A score in the file. It is apart from [`Score`] so that the format is not part of the API.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredScore {
    table: String,
    name: String,
    score: u32,
    moves: u64,
    date: String,
    replay: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    stepped: bool,
}

impl Score {
    pub(crate) fn new(
        table: &str,
        name: &str,
        score: u32,
        moves: u64,
        date: impl ToString,
    ) -> Self {
        let (table, name, date) =
            (printable(table), label(name, NAME_LIMIT), printable(&date.to_string()));
        Self { table, name, score, moves, date, is_stepped: false, replay: 0 }
    }

    /// Where its game is kept.
    pub fn replay(&self) -> Record {
        Record::ScoredGame(self.replay)
    }

    /// The name of its table as it is shown: with a level's checksum only if another table among
    /// `all` would look the same without.
    #[doc(hidden)]
    pub fn table_title(&self, all: &[Self]) -> String {
        title(&self.table, all)
    }
}

fn title(table: &str, all: &[Score]) -> String {
    let plain = |table: &str| {
        let (level, rest) = table.rsplit_once(" #")?;
        let rules = rest.strip_prefix(rest.split_once(", ").filter(|it| it.0.len() == 8)?.0)?;
        Some(format!("{level}{rules}"))
    };
    let is_unique = |title: &String| {
        all.iter().all(|it| it.table == table || plain(&it.table).as_ref() != Some(title))
    };
    plain(table).filter(is_unique).unwrap_or_else(|| table.to_owned())
}

/// Every high score in a store: table by table, and the best first.
///
/// # Errors
/// If they cannot be read.
pub fn high_scores(store: &dyn Store) -> io::Result<Vec<Score>> {
    let mut scores = Scores::load(store)?.0;
    scores.sort_by(|a, b| a.table.cmp(&b.table));
    Ok(scores)
}

/// Moves every high score to [`Record::ClearedScores`], and returns how many there were. Their
/// replays stay.
///
/// # Errors
/// If either record cannot be read or written. No score is lost then.
pub fn clear_high_scores(store: &mut dyn Store) -> io::Result<usize> {
    let _others_wait = store.lock();
    clear(store, None)
}

/// Clears one table, or all.
pub(super) fn clear(store: &mut dyn Store, table: Option<&str>) -> io::Result<usize> {
    let mut scores = Scores::load(store)?;
    let cleared = scores.take(table);
    let count = cleared.len();
    if count > 0 {
        let mut copy = Scores::load_from(store, Record::ClearedScores)?;
        copy.0.extend(cleared);
        copy.sort();
        copy.save_to(store, Record::ClearedScores)?;
        scores.save(store)?;
    }
    Ok(count)
}

/// All tables in one list: the one that was last entered first, and in each the best first.
#[derive(Debug, Clone, Default)]
pub(crate) struct Scores(Vec<Score>);

impl Scores {
    /// The name of the table that a game counts in. It is stored, so it must never change.
    pub(crate) fn table_for(setup: &Setup, series: Series, bots: usize) -> String {
        let board = match (series, setup.level()) {
            (Series::Daily(date), _) => return format!("{DAILY}{date}"),
            (_, Some(level)) => format!("{} #{:08x}", level.name(), level.fingerprint()),
            (_, None) => setup.size().to_string(),
        };
        let bots = if bots > 0 { format!(", bots {bots}") } else { String::new() };
        format!("{board}, {}{bots}", setup.rules_in_words())
    }

    pub(crate) fn title(&self, table: &str) -> String {
        title(table, &self.0)
    }

    pub(super) fn load(store: &dyn Store) -> io::Result<Self> {
        Self::load_from(store, Record::Scores)
    }

    pub(super) fn load_from(store: &dyn Store, record: Record) -> io::Result<Self> {
        let rows: Vec<StoredScore> = versioned::read(store, record, VERSION)?;
        let score = |row: StoredScore| Score {
            replay: row.replay,
            is_stepped: row.stepped,
            ..Score::new(&row.table, &row.name, row.score, row.moves, row.date)
        };
        let mut scores = Self(rows.into_iter().map(score).collect());
        scores.sort();
        Ok(scores)
    }

    pub(super) fn save(&self, store: &mut dyn Store) -> io::Result<()> {
        self.save_to(store, Record::Scores)
    }

    fn save_to(&self, store: &mut dyn Store, record: Record) -> io::Result<()> {
        let row = |Score { table, name, score, moves, date, replay, is_stepped: stepped }| {
            StoredScore { table, name, score, moves, date, replay, stepped }
        };
        let rows: Vec<StoredScore> = self.0.iter().cloned().map(row).collect();
        let version = if rows.iter().any(|row| row.stepped) { VERSION } else { 1 };
        versioned::write(store, record, version, &rows)
    }

    /// Takes out one table, or all.
    pub(super) fn take(&mut self, table: Option<&str>) -> Vec<Score> {
        self.0.extract_if(.., |score| table.is_none_or(|table| score.table == table)).collect()
    }

    pub(crate) fn tables(&self) -> impl Iterator<Item = &[Score]> {
        self.0.chunk_by(|a, b| a.table == b.table)
    }

    pub(crate) fn table(&self, name: &str) -> &[Score] {
        self.tables().find(|table| table[0].table == name).unwrap_or_default()
    }

    /// The place that a new score would take, from 1, if it is good enough for one.
    pub(super) fn place_for(&self, new: &Score) -> Option<usize> {
        let ahead = self.table(&new.table).iter().filter(|old| rank(old) <= rank(new)).count();
        (ahead < PLACES).then_some(ahead + 1)
    }

    /// Enters a score that has a place, and returns a replay that nothing needs any more.
    pub(super) fn insert(&mut self, new: Score) -> Option<Record> {
        let table = new.table.clone();
        let mut entered = self.take(Some(&table));
        entered.push(new);
        self.0.splice(..0, entered);
        self.sort();
        let last = self.0.iter().rposition(|score| score.table == table)?;
        let dropped = (self.table(&table).len() > PLACES).then(|| self.0.remove(last))?;
        self.0.iter().all(|score| score.replay != dropped.replay).then(|| dropped.replay())
    }

    pub(super) fn rename(&mut self, entry: &Score, name: &str) {
        if let Some(score) = self.0.iter_mut().rev().find(|score| *score == entry) {
            name.clone_into(&mut score.name);
        }
    }

    fn sort(&mut self) {
        let mut places = HashMap::new();
        for (place, score) in self.0.iter().enumerate() {
            places.entry(score.table.clone()).or_insert(place);
        }
        self.0.sort_by_cached_key(|score| (places[&score.table], rank(score)));
    }
}

fn rank(score: &Score) -> (Reverse<u32>, u64) {
    (Reverse(score.score), score.moves)
}
