//! Naming the replays of losses, as commands that can be pasted.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use snake_core::text::printable;

use super::killer::Killer;
use super::play::ArenaPlan;
use super::tally::{ArenaTally, Loss};
use crate::bots::Spec;
use crate::disk::{Paths, write_own};
use crate::report;

const FOLDER: &str = "arena";
const KEPT_FOR: Duration = Duration::from_hours(7 * 24);

pub fn print(
    plan: &ArenaPlan,
    tally: &ArenaTally,
    paths: &Paths,
    out: &mut impl Write,
) -> io::Result<()> {
    // This may fail: there may be no folder yet, or another arena may be clearing it too.
    let _ = remove_old(paths);
    // The losses of built-in pilots are of interest only when no other bot plays.
    let is_ours = |spec: &Spec| !spec.is_command() && !spec.is_server();
    for (index, (label, figures)) in plan.labels.iter().zip(&tally.bots).enumerate() {
        if is_ours(&plan.specs[index]) && !plan.specs.iter().all(is_ours) {
            continue;
        }
        let kept = figures.first_losses.iter().map(|it| Ok((it, quoted(&keep(it, plan, paths)?))));
        let kept: Vec<_> = match kept.collect::<io::Result<_>>() {
            Ok(kept) => kept,
            Err(cause) => {
                report::warn(format_args!("losses cannot be kept: {cause}. Use --record-dir."));
                return Ok(());
            }
        };
        let Some((first, file)) = kept.first() else { continue };
        writeln!(out, "\nLosses of {}", printable(label))?;
        for (Loss { game, result, .. }, file) in &kept {
            let phrase = result.death.map(Killer::of).map_or("outscored", Killer::phrase);
            writeln!(out, "  snake replay {file}  # seed {}: {phrase}", plan.seed(*game))?;
        }
        let (tick, seat) = (first.result.last_asked, first.result.seat.index() + 1);
        writeln!(out, "  snake replay {file} --tick {tick}  # the position before its end")?;
        writeln!(out, "  snake replay {file} --tick {tick} --state {seat}  # its last state")?;
    }
    Ok(())
}

/// The path of a loss's replay. Unless the game was recorded anyway, this writes a file that is
/// named by a hash of its content, so that no other arena writes over it.
fn keep(loss: &Loss, plan: &ArenaPlan, paths: &Paths) -> io::Result<PathBuf> {
    if let Some(recorded) = plan.record_of(loss.game) {
        return Ok(recorded);
    }
    let text = loss.replay.to_string();
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&text) as u32;
    let path = paths.data(&format!("{FOLDER}/{}-{hash:08x}.replay", plan.seed(loss.game)))?;
    write_own(&path, &text)?;
    Ok(path)
}

fn remove_old(paths: &Paths) -> io::Result<()> {
    for entry in fs::read_dir(paths.data(FOLDER)?)? {
        let path = entry?.path();
        let is_old = fs::metadata(&path)?.modified()?.elapsed().is_ok_and(|age| age > KEPT_FOR);
        if is_old && path.extension().is_some_and(|it| it == "replay") {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

fn quoted(path: &Path) -> String {
    let path = printable(&path.display().to_string());
    shlex::try_quote(&path).map_or_else(|_| path.clone(), String::from)
}
