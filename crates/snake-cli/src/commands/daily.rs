//! `snake daily`.

use std::io::Write;

use anyhow::{Context, Result};
use serde_json::json;
use snake_core::SystemClock;
use snake_core::store::{Daily, Record, Store};

use crate::disk::Paths;
use crate::store::FileStore;

pub fn run(as_json: bool, paths: Paths, out: &mut impl Write) -> Result<()> {
    let store = FileStore::new(paths, None);
    let daily = Daily::today(&store, &SystemClock::default()).with_context(|| {
        let [attempts, scores] = [Record::Daily, Record::Scores].map(|it| store.locate(it));
        format!("cannot read {attempts} or {scores}; move the damaged one away to start a new one")
    })?;
    let Daily { date, challenge, attempts, streak, best, .. } = &daily;
    if as_json {
        let (score, moves) = best.as_ref().map(|best| (best.score, best.moves)).unzip();
        let figures = json!({
            "date": date, "challenge": challenge, "attempts": attempts, "streak": streak,
            "score": score, "moves": moves, "share": daily.share(),
        });
        return Ok(writeln!(out, "{figures}")?);
    }
    let days = if *streak == 1 { "day" } else { "days" };
    writeln!(out, "Daily {date}\n{challenge}\nAttempts: {attempts}\nStreak: {streak} {days}\n")?;
    let no_score = "No score yet today: play it with `snake --daily`.".to_owned();
    Ok(writeln!(out, "{}", daily.share().unwrap_or(no_score))?)
}
