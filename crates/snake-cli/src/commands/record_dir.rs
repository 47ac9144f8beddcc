//! `--record-dir`, for the commands that play many games without a screen.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use snake_core::replay::Replay;

use crate::disk::write_text;
use crate::report::Usage;

pub fn create(folder: &Path) -> Result<(), Usage> {
    fs::create_dir_all(folder)
        .map_err(|cause| Usage(format!("--record-dir {}: {cause}", folder.display())))
}

/// `replay` is `None` for a game that was too long to have one.
pub fn write(path: &Path, replay: Option<Replay>) -> Result<()> {
    let replay = replay.with_context(|| {
        let most = Replay::MAX_MOVES;
        format!("a game of over {most} moves cannot be recorded: leave out --record-dir")
    })?;
    write_text(path, &replay.to_string()).with_context(|| path.display().to_string())
}
