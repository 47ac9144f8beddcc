//! `snake levels` and `snake levels check`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Subcommand;
use snake_core::game::Level;
use snake_core::text::printable;

use crate::disk::{Paths, levels};
use crate::report;

#[derive(Debug, Subcommand)]
pub enum LevelsCommand {
    /// Say whether level files can be played, and where they are wrong
    Check {
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
}

pub fn run(command: Option<LevelsCommand>, paths: &Paths, out: &mut impl Write) -> Result<()> {
    match command {
        None => list(paths, out),
        Some(LevelsCommand::Check { files }) => check(&files, out),
    }
}

fn list(paths: &Paths, out: &mut impl Write) -> Result<()> {
    writeln!(out, "Built in, easiest first. Play one with `snake --level NAME`.")?;
    for (number, level) in (1..).zip(Level::built_in()) {
        let goal = level.goal().map(|goal| format!("  goal {goal}")).unwrap_or_default();
        writeln!(out, "{number:>4}  {:<12}{}{goal}", level.name(), level.size())?;
    }
    let Ok(folder) = paths.levels() else { return Ok(()) };
    let files = levels::own_files(paths);
    let heading = if files.is_empty() { "Put your own .nsnake files in" } else { "Your own, from" };
    writeln!(out, "\n{heading} {}", printable(&folder.display().to_string()))?;
    for file in files {
        match levels::read(&file) {
            Ok(level) => writeln!(out, "      {:<11} {}", level.name(), level.size())?,
            Err(mistake) => {
                out.flush()?;
                report::warn(format_args!("{mistake:#}"));
            }
        }
    }
    Ok(())
}

fn check(files: &[PathBuf], out: &mut impl Write) -> Result<()> {
    let (mut playable, mut mistakes) = (String::new(), Vec::new());
    for file in files {
        match levels::read(file) {
            Ok(level) => {
                let path = printable(&file.display().to_string());
                playable += &format!("{path}: playable: {}, {}\n", level.name(), level.size());
            }
            Err(mistake) => mistakes.push(format!("{mistake:#}")),
        }
    }
    // The verdict comes first, so that a closed pipe cannot pass for success.
    let written = out.write_all(playable.as_bytes()).and_then(|()| out.flush());
    report::refuse(&mistakes)?;
    Ok(written?)
}
