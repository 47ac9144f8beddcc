//! Which file `snake replay` opens.

use std::cmp::Reverse;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use snake_core::replay::Replay;
use snake_core::store::{Record, Score, Store, high_scores};

use super::ReplayArgs;
use crate::disk::Paths;
use crate::store::FileStore;

pub fn file(args: &ReplayArgs, paths: &Paths) -> Result<PathBuf> {
    if let Some(file) = &args.file {
        return Ok(file.clone());
    }
    let record =
        if args.best { best_game(&FileStore::new(paths.clone(), None))? } else { Record::LastGame };
    let file = paths.data(&record.file_name())?;
    ensure!(file.exists(), "no game has been played yet: play one, or name a replay FILE");
    Ok(file)
}

/// The game with the highest score in any table. A score that no single kept game reached, such as
/// a campaign's total, is skipped.
fn best_game(store: &dyn Store) -> Result<Record> {
    let mut scores = high_scores(store)
        .with_context(|| format!("cannot read {}", store.locate(Record::Scores)))?;
    ensure!(!scores.is_empty(), "there is no high score yet: play a game, or name a replay FILE");
    scores.sort_by_key(|score| (Reverse(score.score), score.moves));
    let has_its_game = |score: &&Score| {
        let text = store.read(score.replay()).ok().flatten().unwrap_or_default();
        let header = Replay::peek(&text);
        header.is_ok_and(|header| header.best_score().is_none_or(|best| best == score.score))
    };
    let best = scores.iter().find(has_its_game).map(Score::replay);
    best.context("the games behind the high scores are missing or damaged: name a replay FILE")
}
