//! Attempts at the daily game, and the streak of days.

use std::collections::BTreeMap;
use std::io;

use chrono::NaiveDate;

use super::{Record, Score, Scores, Store, TableName, saves, versioned};
use crate::frontend::Clock;
use crate::game::daily::Challenge;

const VERSION: u32 = 1;

/// Attempts by date. The scores are in the day's table.
pub(super) type Attempts = BTreeMap<String, u32>;

/// How today's daily game has gone.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Daily {
    /// The player's own date, as `YYYY-MM-DD`.
    pub date: String,
    /// Its board, twists and goal, in words.
    pub challenge: String,
    /// Games of it in which the player made the first move.
    pub attempts: u32,
    /// Days in a row with an attempt, up to today or, while today is still open, yesterday.
    pub streak: u32,
    /// The best game.
    pub best: Option<Score>,
}

impl Daily {
    /// # Errors
    /// If the scores or the attempts cannot be read.
    pub fn today(store: &dyn Store, clock: &dyn Clock) -> io::Result<Self> {
        let store = saves::migrated(store);
        Ok(Self::of(crate::frontend::today(clock), &attempts(&store)?, &Scores::load(&store)?))
    }

    /// A line to paste to a friend, once there is a score.
    pub fn share(&self) -> Option<String> {
        let Score { score, moves, .. } = self.best.as_ref()?;
        let Self { date, challenge, .. } = self;
        let bar = Challenge::of(date.parse().ok()?).bar(*score, *moves);
        Some(say!(
            "store-daily-line",
            date = date,
            score = score,
            moves = moves,
            bar = bar,
            challenge = challenge
        ))
    }

    pub(super) fn of(date: NaiveDate, attempts: &Attempts, scores: &Scores) -> Self {
        let table = |day| scores.table(&TableName::daily(day));
        // Days from before attempts were counted still have their tables.
        let count = |day: NaiveDate| {
            attempts.get(&day.to_string()).copied().unwrap_or(0).max(table(day).len() as u32)
        };
        let earlier = std::iter::successors(date.pred_opt(), |day| day.pred_opt());
        let streak = earlier.take_while(|&day| count(day) > 0).count() as u32;
        Self {
            date: date.to_string(),
            challenge: Challenge::of(date).in_words(),
            attempts: count(date),
            streak: streak + u32::from(count(date) > 0),
            best: table(date).first().cloned(),
        }
    }
}

pub(super) fn attempts(store: &dyn Store) -> io::Result<Attempts> {
    versioned::read(store, Record::Daily, VERSION)
}

pub(super) fn write_attempts(store: &mut dyn Store, all: &Attempts) -> io::Result<()> {
    versioned::write(store, Record::Daily, VERSION, all)
}

pub(super) fn count_attempt(store: &mut dyn Store, date: NaiveDate) -> io::Result<()> {
    let mut all = attempts(store)?;
    let count = all.entry(date.to_string()).or_default();
    *count = count.saturating_add(1);
    write_attempts(store, &all)
}

/// Counts an attempt only if the day has none, so that doing it again changes nothing.
pub(super) fn count_first_attempt(store: &mut dyn Store, date: NaiveDate) -> io::Result<()> {
    let is_counted = attempts(store)?.contains_key(&date.to_string());
    if is_counted { Ok(()) } else { count_attempt(store, date) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_crosses_months_waits_for_today_and_ends_at_a_gap() {
        let played = ["2030-02-25", "2030-02-27", "2030-02-28", "2030-03-01"];
        let attempts = played.map(|day| (day.to_owned(), 2)).into();
        let streak =
            |day: &str| Daily::of(day.parse().unwrap(), &attempts, &Scores::default()).streak;
        assert_eq!(["2030-03-01", "2030-03-02", "2030-03-03"].map(streak), [3, 3, 0]);
    }
}
