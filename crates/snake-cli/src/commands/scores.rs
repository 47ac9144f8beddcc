//! `snake scores`.

use std::io::Write;

use anyhow::{Result, anyhow};
use serde_json::json;
use snake_core::store::{Record, Score, Store, high_scores};

use crate::disk::Paths;
use crate::store::FileStore;

pub fn run(as_json: bool, paths: Paths, out: &mut impl Write) -> Result<()> {
    let store = FileStore::new(paths, None);
    let scores = high_scores(&store).map_err(|cause| {
        anyhow!(
            "cannot read {} ({cause}). It is kept as it is: move it away to start a new one.",
            store.locate(Record::Scores)
        )
    })?;
    let tables = scores.chunk_by(|a, b| a.table == b.table);
    if as_json {
        let object = |(rank, score): (usize, &Score)| {
            let Score { table, name, score: points, moves, date, .. } = score;
            let replay = store.locate(score.replay());
            json!({ "table": table, "rank": rank, "name": name, "score": points, "moves": moves, "date": date, "replay": replay })
        };
        let objects: Vec<_> = tables.flat_map(|table| (1..).zip(table).map(object)).collect();
        return Ok(writeln!(out, "{}", serde_json::to_string_pretty(&objects)?)?);
    }
    if scores.is_empty() {
        writeln!(out, "No high scores yet. Run `snake` to set one.")?;
    }
    for (index, table) in tables.enumerate() {
        writeln!(out, "{}{}", if index == 0 { "" } else { "\n" }, table[0].table)?;
        for (rank, Score { score, date, name, .. }) in (1..).zip(table) {
            writeln!(out, "{rank:>4}. {score:>6}  {date}  {name}")?;
        }
    }
    Ok(())
}
