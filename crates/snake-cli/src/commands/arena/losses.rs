//! Naming the replays of losses, as commands that can be pasted.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use snake_core::text::printable;

use super::play::Plan;
use super::tally::{Death, Loss, Tally};
use crate::bots::Spec;
use crate::disk::{Paths, write_own};
use crate::report;

pub fn print(plan: &Plan, tally: &Tally, paths: &Paths, out: &mut impl Write) -> io::Result<()> {
    // Our rivals' losses are of interest only where nobody else plays.
    let is_ours = |spec: &Spec| !spec.is_command() && !spec.is_server();
    for (index, (label, figures)) in plan.labels.iter().zip(&tally.bots).enumerate() {
        if is_ours(&plan.specs[index]) && !plan.specs.iter().all(is_ours) {
            continue;
        }
        let kept = (1..).zip(&figures.first_losses).map(|(number, loss)| {
            let name = format!("arena/bot-{}-loss-{number}.replay", index + 1);
            Ok((loss, quoted(&keep(loss, plan, paths.data(&name))?)))
        });
        let kept: Vec<_> = match kept.collect::<io::Result<_>>() {
            Ok(kept) => kept,
            Err(cause) => {
                report::warn(format_args!("losses cannot be kept: {cause}. Use --record-dir."));
                return Ok(());
            }
        };
        let Some((first, file)) = kept.first() else { continue };
        writeln!(out, "\nLosses of {}", printable(label))?;
        for (Loss { game, placing, .. }, file) in &kept {
            let deed = placing.death.map_or("outscored", |cause| Death::of(cause).deed());
            writeln!(out, "  snake replay {file}  # seed {}: {deed}", plan.seed(*game))?;
        }
        let (tick, seat) = (first.placing.last_asked, first.placing.seat.index() + 1);
        writeln!(out, "  snake replay {file} --tick {tick} --state {seat}  # its last state")?;
    }
    Ok(())
}

/// The loss's place among the recorded games, or else `spare`, which the next arena writes over.
fn keep(loss: &Loss, plan: &Plan, spare: io::Result<PathBuf>) -> io::Result<PathBuf> {
    if let Some(recorded) = plan.record_of(loss.game) {
        return Ok(recorded);
    }
    let spare = spare?;
    write_own(&spare, &loss.replay.to_string())?;
    Ok(spare)
}

fn quoted(path: &Path) -> String {
    let path = printable(&path.display().to_string());
    shlex::try_quote(&path).map_or_else(|_| path.clone(), String::from)
}
