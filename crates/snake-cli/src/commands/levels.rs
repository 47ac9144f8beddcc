//! `snake levels`, `snake levels check` and `snake levels show`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Subcommand;
use serde_json::{Value, json};
use snake_core::store::{CampaignLevel, Document, MemoryStore, Record, Store, campaign_levels};
use snake_core::text::printable;
use snake_core::view::Measure;

use super::replay::picture;
use crate::args::ScreenFlags;
use crate::choices::Choices;
use crate::disk::levels::{self, LevelSource};
use crate::disk::{Paths, is_same_file};
use crate::report::{self, Usage};
use crate::store::FileStore;

#[derive(Debug, Subcommand)]
pub enum LevelsCommand {
    /// Say whether level files can be played and won, and where they are wrong
    Check {
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
    /// Print a level, or draw it as a picture
    Show {
        /// A level's title or number, or a file
        #[arg(value_name = "NAME|FILE")]
        level: String,
        /// Draw it as a PNG instead
        #[arg(long, value_name = "FILE")]
        png: Option<PathBuf>,
        #[command(flatten)]
        screen: ScreenFlags,
    },
}

/// `earlier` are the flags that stood before the word `levels`.
pub fn run(
    command: Option<LevelsCommand>,
    earlier: &ScreenFlags,
    paths: &Paths,
    out: &mut impl Write,
) -> Result<()> {
    match command {
        None => list(paths, out),
        Some(LevelsCommand::Check { files }) => check(&files, paths, out),
        Some(LevelsCommand::Show { level, png, screen }) => {
            let (choices, warnings) = super::configured(&[earlier, &screen], paths)?;
            warnings.iter().filter(|_| png.is_some()).for_each(report::warn);
            show(&level, png.as_deref(), &choices, paths, out)
        }
    }
}

fn campaign(paths: &Paths) -> Result<Vec<CampaignLevel>> {
    let store = FileStore::new(paths.clone(), None);
    campaign_levels(&store).with_context(|| {
        format!("cannot read {}; move it away to start a new one", store.locate(Record::Campaign))
    })
}

pub fn list_as_json(paths: &Paths, out: &mut impl Write) -> Result<()> {
    let campaign = campaign(paths)?;
    let row = |CampaignLevel { number, level, world, stars, best, time, .. }| {
        json!({
            "number": number, "title": level.name(), "world": world,
            "goal": level.goal_in_words(), "hint": level.hint(),
            "stars": stars, "best": best, "seconds": time.map(|time| time.as_secs_f64()),
        })
    };
    Ok(writeln!(out, "{}", Value::from_iter(campaign.into_iter().map(row)))?)
}

fn list(paths: &Paths, out: &mut impl Write) -> Result<()> {
    let campaign = campaign(paths).or_else(|error| {
        report::warn(format_args!("{error:#}"));
        campaign_levels(&MemoryStore::default())
    })?;
    writeln!(
        out,
        "The campaign's levels, in order. Play one by itself with `snake --level NAME`."
    )?;
    for world in campaign.chunk_by(|a, b| a.world == b.world) {
        writeln!(out, "\n{}", world[0].world)?;
        for CampaignLevel { number, level, stars, best, time, .. } in world {
            let (size, stars) = (level.size().to_string(), "*".repeat((*stars).into()));
            let best = time.map(Measure::Time).or(best.map(Measure::Points));
            let best = best.map(Measure::in_words).unwrap_or_default();
            let goal = level.goal_in_words().unwrap_or_default();
            writeln!(out, "{number:>4}  {:<15}{size:<7}{stars:<5}{best:<11}{goal}", level.name())?;
        }
    }
    let Ok(folder) = paths.levels() else { return Ok(()) };
    let files = levels::own_files(paths);
    let heading = if files.is_empty() { "Put your own .nsnake files in" } else { "Your own, from" };
    writeln!(out, "\n{heading} {}", printable(&folder.display().to_string()))?;
    for file in files {
        match levels::read(&file) {
            Ok(level) => writeln!(out, "      {:<14} {}", level.name(), level.size())?,
            Err(mistake) => {
                out.flush()?;
                report::warn(format_args!("{mistake:#}"));
            }
        }
    }
    Ok(())
}

fn check(files: &[PathBuf], paths: &Paths, out: &mut impl Write) -> Result<()> {
    let (mut playable, mut mistakes) = (String::new(), Vec::new());
    for file in files {
        match verdict(&file_named(file, paths)) {
            Ok(verdict) => playable += &verdict,
            Err(mistake) => mistakes.push(format!("{mistake:#}")),
        }
    }
    // The verdict comes first, so that a closed pipe cannot pass for success.
    let written = out.write_all(playable.as_bytes()).and_then(|()| out.flush());
    report::refuse(&mistakes)?;
    Ok(written?)
}

/// The file itself or, where there is none, the player's own level of that name.
fn file_named(name: &Path, paths: &Paths) -> PathBuf {
    match name.to_str().map(|name| levels::locate(name, paths)) {
        Some(Ok(LevelSource::File(found))) if !name.exists() => found,
        _ => name.to_owned(),
    }
}

/// One line that says a file can be played, and below it what else there is to say.
fn verdict(file: &Path) -> Result<String> {
    let (document, path) = (levels::open(file)?, printable(&file.display().to_string()));
    let level = document.level().with_context(|| path.clone())?;
    let advice = document.check().with_context(|| path.clone())?;
    let notes: String = advice.iter().map(|line| format!("  {line}\n")).collect();
    Ok(format!("{path}: playable: {}, {}\n{notes}", level.name(), level.size()))
}

fn show(
    name: &str,
    png: Option<&Path>,
    choices: &Choices,
    paths: &Paths,
    out: &mut impl Write,
) -> Result<()> {
    let document = match levels::locate(name, paths).with_context(|| name.to_owned())? {
        LevelSource::BuiltIn(level) => Document::of(&level),
        LevelSource::File(file) => {
            if png.is_some_and(|png| is_same_file(png, &file)) {
                let cause = format!("{} is the level itself: choose another name", file.display());
                return Err(Usage(cause).into());
            }
            levels::open(&file)?
        }
    };
    if let Err(mistake) = document.level() {
        report::warn(format_args!("{name} cannot be played: {mistake}"));
    }
    match png {
        Some(png) => picture::level(&document, choices, png),
        None => Ok(write!(out, "{document}")?),
    }
}
