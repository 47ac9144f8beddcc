//! `snake scores`.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::json;
use snake_core::store::{
    Record, Score, Store, clear_high_scores, high_scores, restore_high_scores, table_titles,
};

use crate::disk::Paths;
use crate::report;
use crate::store::FileStore;

pub fn run(as_json: bool, paths: Paths, out: &mut impl Write) -> Result<()> {
    let store = FileStore::new(paths, None);
    let scores = read(&store)?;
    let tables = scores.chunk_by(|a, b| a.table == b.table);
    if as_json {
        let object = |(rank, score): (usize, &Score)| {
            let Score { table, name, score: points, moves, date, .. } = score;
            let replay = store.locate(score.replay());
            json!({ "table": table.to_string(), "rank": rank, "name": name, "score": points, "moves": moves, "seconds": score.time.map(|time| time.as_secs_f64()), "date": date, "replay": replay, "stepped": score.is_stepped })
        };
        let objects: Vec<_> = tables.flat_map(|table| (1..).zip(table).map(object)).collect();
        return Ok(writeln!(out, "{}", serde_json::to_string_pretty(&objects)?)?);
    }
    if scores.is_empty() {
        writeln!(out, "No high scores yet. Run `snake` to set one.")?;
    }
    let titles = table_titles(&scores);
    for (index, table) in tables.enumerate() {
        writeln!(out, "{}{}", if index == 0 { "" } else { "\n" }, titles[&table[0].table])?;
        // Where scores are level, the moves decide.
        let is_tied = table.windows(2).any(|pair| pair[0].result() == pair[1].result());
        for (rank, row @ Score { date, name, moves, is_stepped, .. }) in (1..).zip(table) {
            let score = row.result().to_string();
            let moves = if is_tied { format!("  ({moves} moves)") } else { String::new() };
            let mark = if *is_stepped { "  (stepped with pauses)" } else { "" };
            writeln!(out, "{rank:>4}. {score:>6}  {date}  {name}{moves}{mark}")?;
        }
    }
    Ok(())
}

pub fn clear(is_sure: bool, paths: Paths, out: &mut impl Write) -> Result<()> {
    let mut store = FileStore::new(paths, None);
    let count = read(&store)?.len();
    if count == 0 {
        return Ok(writeln!(out, "There are no high scores to clear.")?);
    }
    if !is_sure {
        report::say(format_args!("Clear all high scores ({count})? A copy is kept. [y/N]"));
        let mut answer = String::new();
        io::stdin().lock().take(100).read_line(&mut answer)?;
        let agrees = ["y", "yes"].contains(&answer.trim().to_lowercase().as_str());
        ensure!(agrees, "nothing was cleared: answer y, or add --yes");
    }
    let count = clear_high_scores(&mut store).context("nothing was cleared")?;
    Ok(writeln!(out, "High scores cleared: {count}. `snake scores --restore` brings them back.")?)
}

pub fn restore(paths: Paths, out: &mut impl Write) -> Result<()> {
    let count = restore_high_scores(&mut FileStore::new(paths, None))?;
    Ok(writeln!(out, "High scores brought back: {count}.")?)
}

fn read(store: &FileStore) -> Result<Vec<Score>> {
    high_scores(store).map_err(|cause| {
        let place = store.locate(Record::Scores);
        anyhow!(
            "cannot read {place} ({cause}). It is kept as it is: move it away to start a new one."
        )
    })
}
