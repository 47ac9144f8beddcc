//! What each command does.

pub mod arena;
pub mod bench;
mod daily;
pub mod desktop;
pub mod edit;
pub mod levels;
mod line;
mod man;
pub mod online;
mod play;
mod pool;
mod progress;
mod record_dir;
pub mod replay;
mod scores;

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use clap::CommandFactory;
use snake_core::store::Record;
use snake_core::text::printable;

pub use line::Cli;
use line::Command;

use crate::args::{PlayArgs, ScreenFlags};
use crate::choices::Choices;
use crate::config;
use crate::disk::Paths;
use crate::report::{self, Usage};

pub fn run(Cli { command, play: flags, help_all }: Cli) -> Result<()> {
    let paths = Paths::of_user();
    if help_all {
        return Ok(Cli::command().print_help()?);
    }
    let Some(command) = command else { return play::run(flags, paths) };
    let takes_game_flags = matches!(command, Command::Config { .. });
    let stray = flags.game.0.first().map(|flag| flag.0).filter(|_| !takes_game_flags);
    if let Some(flag) = stray
        .or(flags.ghost.as_ref().map(|_| "ghost"))
        .or(flags.continues.then_some("continue"))
        .or(flags.record.as_ref().map(|_| "record"))
    {
        return Err(Usage(format!("--{flag} is for playing: leave it out, or put the command's own flags after the command")).into());
    }
    let mut out = io::BufWriter::new(io::stdout());
    match command {
        Command::Replay(args) => replay::run(&args, &flags.screen, paths, &mut out)?,
        Command::Scores { clear: true, yes, .. } => scores::clear(yes, paths, &mut out)?,
        Command::Scores { restore: true, .. } => scores::restore(paths, &mut out)?,
        Command::Scores { json, .. } => scores::run(json, paths, &mut out)?,
        Command::Daily { json } => daily::run(json, paths, &mut out)?,
        Command::Levels { json: true, .. } => levels::list_as_json(&paths, &mut out)?,
        Command::Levels { command, .. } => levels::run(command, &flags.screen, &paths, &mut out)?,
        Command::Bench(args) => bench::run(&args, &paths, &mut out)?,
        Command::Edit(args) => edit::run(&args, &flags.screen, paths)?,
        Command::Host(args) => online::host(&args, &flags.screen, paths)?,
        Command::Join(args) => online::join(&args, &flags.screen, paths)?,
        Command::Arena(args) => arena::run(&args, &paths, &mut out)?,
        Command::Export { file } => progress::export(&file, paths, &mut out)?,
        Command::Import { file } => progress::import(&file, paths, &mut out)?,
        Command::Desktop(args) => desktop::run(&args, &mut out)?,
        Command::Paths => show_paths(&paths, &mut out)?,
        Command::Config { file } => show_config(file.as_deref(), &flags, &paths, &mut out)?,
        Command::Completions { shell } => {
            // The script goes into a buffer first, because the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "snake", &mut script);
            out.write_all(&script)?;
        }
        Command::Man => man::run(&mut out)?,
    }
    Ok(out.flush()?)
}

/// Applies the player's settings file and then these flags to the defaults. Also returns the file's
/// mistakes.
fn configured(flags: &[&ScreenFlags], paths: &Paths) -> Result<(Choices, Vec<String>), Usage> {
    let mut choices = Choices::default();
    let mistakes = paths.settings().map(|file| config::apply(&file, &mut choices, paths));
    flags.iter().try_for_each(|flags| choices.take_flags(&flags.0, paths))?;
    Ok((choices, mistakes.unwrap_or_default()))
}

fn show_paths(paths: &Paths, out: &mut impl Write) -> Result<()> {
    let kept = |record: Record| paths.data(&record.file_name());
    let folder_of = |record| kept(record).map(|path| path.parent().unwrap_or(&path).to_owned());
    let older = Some(("old levels", paths.older_levels()?)).filter(|(_, path)| path.exists());
    let places = [
        ("settings", paths.settings()?),
        ("levels", paths.levels()?),
        ("scores", kept(Record::Scores)?),
        ("replays", folder_of(Record::ScoredGame(0))?),
        ("last game", kept(Record::LastGame)?),
        ("saves", folder_of(Record::Save(0))?),
        ("campaign", kept(Record::Campaign)?),
        ("daily", kept(Record::Daily)?),
        ("gifs", paths.gifs()?),
    ];
    for (what, path) in places.into_iter().chain(older) {
        writeln!(out, "{what:<12}{}", printable(&path.display().to_string()))?;
    }
    Ok(())
}

fn show_config(
    file: Option<&Path>,
    flags: &PlayArgs,
    paths: &Paths,
    out: &mut impl Write,
) -> Result<()> {
    let (mut choices, mut mistakes) = match file {
        Some(file) => {
            ensure!(file.exists(), "{}: there is no such file", file.display());
            let mut choices = Choices::default();
            let mistakes = config::apply(file, &mut choices, paths);
            (choices, mistakes)
        }
        None => configured(&[], paths)?,
    };
    choices.take_flags(&flags.screen.0, paths)?;
    choices.take_flags(&flags.game.0, paths)?;
    mistakes.extend(choices.check(paths).err());
    report::refuse(&mistakes)?;
    choices.settings.warnings().iter().for_each(report::warn);
    Ok(out.write_all(config::text_of(&choices).as_bytes())?)
}
