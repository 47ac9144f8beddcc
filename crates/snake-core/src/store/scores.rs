//! The best ten for each combination of board, speed and rules.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io;
use std::ops::Range;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Record, Store, TableName, named, versioned};
use crate::order::Order;
use crate::text::{NAME_LIMIT, label, printable};
use crate::view::Measure;

/// Version 2 lacks `milliseconds`, and version 1 `stepped` too.
const VERSION: u32 = 3;
const PLACES: usize = 10;

/// One line of a high-score table. Its text is safe to print.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Score {
    /// The board, speed and rules.
    pub table: TableName,
    /// Who played.
    pub name: String,
    /// The points.
    pub score: u32,
    /// How long it took. Of two equal scores the quicker ranks higher.
    pub moves: u64,
    /// The time in which it won a level that is played against the clock. Such games rank by it,
    /// above all others.
    pub time: Option<Duration>,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    milliseconds: Option<u64>,
    date: String,
    replay: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    stepped: bool,
}

impl Score {
    pub(crate) fn new(
        table: TableName,
        name: &str,
        score: u32,
        moves: u64,
        date: impl ToString,
    ) -> Self {
        let (name, date) = (label(name, NAME_LIMIT), printable(&date.to_string()));
        Self { table, name, score, moves, time: None, date, is_stepped: false, replay: 0 }
    }

    /// Its time if it has one, or else its points.
    pub fn result(&self) -> Measure {
        self.time.map_or(Measure::Points(self.score), Measure::Time)
    }

    /// Where its game is kept.
    pub fn replay(&self) -> Record {
        Record::ScoredGame(self.replay)
    }
}

/// How the table of each of these scores is shown: with a level's checksum only if another table
/// would look the same without.
pub fn table_titles(all: &[Score]) -> HashMap<&TableName, String> {
    let mut titles: HashMap<&TableName, String> = HashMap::new();
    let mut uses: HashMap<String, usize> = HashMap::new();
    for Score { table, .. } in all {
        titles.entry(table).or_insert_with(|| {
            let title = table.without_checksum();
            *uses.entry(title.clone()).or_default() += 1;
            title
        });
    }
    for (table, title) in titles.iter_mut().filter(|(_, title)| uses[*title] > 1) {
        *title = table.to_string();
    }
    titles
}

/// Every high score in a store: table by table, and the best first.
///
/// # Errors
/// If they cannot be read.
pub fn high_scores(store: &dyn Store) -> io::Result<Vec<Score>> {
    let mut scores = Scores::load(store)?.rows;
    scores.order_by(|score| score.table.stored().to_owned());
    Ok(scores)
}

/// Moves every high score to [`Record::ClearedScores`], and returns how many there were. Their
/// replays stay.
///
/// # Errors
/// If either record cannot be read or written. No score is lost then.
pub fn clear_high_scores(store: &mut dyn Store) -> io::Result<usize> {
    clear(store, None)
}

/// Puts every cleared score back in its table, and returns how many there were.
///
/// # Errors
/// As [`clear_high_scores`].
pub fn restore_high_scores(store: &mut dyn Store) -> io::Result<usize> {
    restore(store, None)
}

/// Clears one table, or all.
pub(super) fn clear(store: &mut dyn Store, table: Option<&TableName>) -> io::Result<usize> {
    transfer(store, table, Record::Scores, Record::ClearedScores)
}

/// Brings back one table, or all.
pub(super) fn restore(store: &mut dyn Store, table: Option<&TableName>) -> io::Result<usize> {
    transfer(store, table, Record::ClearedScores, Record::Scores)
}

/// The scores leave one record only once the other has them.
fn transfer(
    store: &mut dyn Store,
    table: Option<&TableName>,
    from: Record,
    to: Record,
) -> io::Result<usize> {
    let _others_wait = store.lock();
    let mut source = named(store, from, |store| Scores::load_from(store, from))?;
    let moved = source.take(table);
    let count = moved.len();
    if count > 0 {
        let mut target = named(store, to, |store| Scores::load_from(store, to))?;
        target.merge(moved);
        target.save_to(store, to)?;
        source.save_to(store, from)?;
    }
    Ok(count)
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Scores {
    /// All tables in one list: the one that was last entered first, and in each the best first.
    rows: Vec<Score>,
    /// Where each table's rows are, by its name.
    places: HashMap<TableName, Range<usize>>,
}

impl Scores {
    pub(crate) fn titles(&self) -> HashMap<&TableName, String> {
        table_titles(&self.rows)
    }

    pub(crate) fn title_of(&self, score: &Score) -> String {
        self.titles().remove(&score.table).unwrap_or_else(|| score.table.to_string())
    }

    pub(super) fn load(store: &dyn Store) -> io::Result<Self> {
        Self::load_from(store, Record::Scores)
    }

    pub(super) fn load_from(store: &dyn Store, record: Record) -> io::Result<Self> {
        let rows: Vec<StoredScore> = versioned::read(store, record, VERSION)?;
        let score = |row: StoredScore| Score {
            replay: row.replay,
            time: row.milliseconds.map(Duration::from_millis),
            is_stepped: row.stepped,
            ..Score::new(TableName::read(&row.table), &row.name, row.score, row.moves, row.date)
        };
        let mut scores = Self { rows: rows.into_iter().map(score).collect(), ..Self::default() };
        scores.sort();
        Ok(scores)
    }

    pub(super) fn save(&self, store: &mut dyn Store) -> io::Result<()> {
        self.save_to(store, Record::Scores)
    }

    pub(super) fn save_to(&self, store: &mut dyn Store, record: Record) -> io::Result<()> {
        let row = |Score { table, name, score, moves, time, date, replay, is_stepped: stepped }| {
            let (table, milliseconds) = (table.to_string(), time.map(|it| it.as_millis() as u64));
            StoredScore { table, name, score, moves, milliseconds, date, replay, stepped }
        };
        let rows: Vec<StoredScore> = self.rows.iter().cloned().map(row).collect();
        versioned::write(store, record, VERSION, &rows)
    }

    /// Takes out one table, or all.
    fn take(&mut self, table: Option<&TableName>) -> Vec<Score> {
        let is_taken = |score: &mut Score| table.is_none_or(|table| score.table == *table);
        let taken = self.rows.extract_if(.., is_taken).collect();
        self.sort();
        taken
    }

    /// Adds the scores that are not here yet, and returns how many. None is pushed out, so a table
    /// can grow past its ten places. Their order is the same whichever side had which.
    pub(super) fn merge(&mut self, others: impl IntoIterator<Item = Score>) -> usize {
        // The same game can be played twice, so a line that stands twice is counted twice.
        let mut unmatched: HashMap<Score, usize> = HashMap::new();
        self.rows.iter().for_each(|score| *unmatched.entry(score.clone()).or_default() += 1);
        let mut new = Vec::new();
        for score in others {
            match unmatched.get_mut(&score) {
                Some(count @ 1..) => *count -= 1,
                _ => new.push(score),
            }
        }
        let count = new.len();
        self.rows.extend(new);
        self.rows.order_by(|it| {
            (it.date.clone(), it.table.to_string(), it.name.clone(), it.replay, it.is_stepped)
        });
        let latest = self.rows.iter().map(|score| score.table.clone()).zip(0..);
        let latest: HashMap<TableName, usize> = latest.collect();
        self.rows.order_by(|score| Reverse(latest[&score.table]));
        self.sort();
        count
    }

    pub(crate) fn tables(&self) -> impl Iterator<Item = &[Score]> {
        self.rows.chunk_by(|a, b| a.table == b.table)
    }

    pub(crate) fn table(&self, name: &TableName) -> &[Score] {
        self.places.get(name).map_or(&[], |places| &self.rows[places.clone()])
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
        self.rows.splice(..0, entered);
        self.sort();
        let places = self.places.get(&table).filter(|places| places.len() > PLACES)?;
        let dropped = self.rows.remove(places.end - 1);
        self.sort();
        self.rows.iter().all(|score| score.replay != dropped.replay).then(|| dropped.replay())
    }

    pub(super) fn rename(&mut self, entry: &Score, name: &str) {
        if let Some(score) = self.rows.iter_mut().rev().find(|score| *score == entry) {
            name.clone_into(&mut score.name);
        }
    }

    /// Gathers each table where its first row is, and ranks it.
    fn sort(&mut self) {
        let mut first_rows = HashMap::new();
        for (index, score) in self.rows.iter().enumerate() {
            first_rows.entry(score.table.clone()).or_insert(index);
        }
        self.rows.order_by(|score| (first_rows[&score.table], rank(score)));
        self.places.clear();
        let mut start = 0;
        for table in self.rows.chunk_by(|a, b| a.table == b.table) {
            self.places.insert(table[0].table.clone(), start..start + table.len());
            start += table.len();
        }
    }
}

fn rank(score: &Score) -> (Duration, Reverse<u32>, u64) {
    (score.time.unwrap_or(Duration::MAX), Reverse(score.score), score.moves)
}
