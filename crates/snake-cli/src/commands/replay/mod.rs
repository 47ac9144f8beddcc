//! `snake replay`.

mod args;
#[cfg(feature = "pixel")]
mod film;
mod json;
#[cfg(feature = "pixel")]
pub(super) mod picture;
#[cfg(not(feature = "pixel"))]
#[path = "no_picture.rs"]
pub(super) mod picture;
mod source;
mod state;
mod verify;

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use snake_core::Launch;
use snake_core::replay::Replay;

pub use self::args::ReplayArgs;
pub use self::picture::gif;
use crate::args::ScreenFlags;
use crate::disk::{Paths, is_same_file, read_text};
use crate::report::{self, Usage};
use crate::store::FileStore;

/// `earlier` are the flags that stood before the word `replay`.
pub fn run(
    args: &ReplayArgs,
    earlier: &ScreenFlags,
    paths: Paths,
    out: &mut impl Write,
) -> Result<()> {
    let (choices, warnings) = super::configured(&[earlier, &args.screen], &paths)?;
    let file = source::file(args, &paths)?;
    let pictures = || args.gif.iter().chain(&args.png);
    if let Some(same) = pictures().find(|picture| is_same_file(picture, &file)) {
        return Err(
            Usage(format!("{} is the replay itself: choose another name", same.display())).into()
        );
    }
    if args.tick.is_some() && args.gif.is_some() && args.png.is_none() {
        return Err(
            Usage("a GIF shows the whole game: leave out --tick, or use --png".into()).into()
        );
    }
    let replay = read(&file).with_context(|| file.display().to_string())?;
    if args.json {
        json::print(replay, out)
    } else if args.verify {
        Ok(verify::print(&replay, out)?)
    } else if let Some(seat) = args.state {
        Ok(writeln!(out, "{}", state::line(replay, seat, args.tick)?)?)
    } else if pictures().next().is_some() {
        warnings.iter().for_each(report::warn);
        picture::draw(&replay, args, &choices)
    } else {
        let board = Some(replay.setup().size());
        let tick = tick_in(&replay, args.tick)?;
        let launch = Launch::new(choices.settings.clone()).watching(replay, args.speed);
        let launch = tick.into_iter().fold(launch, Launch::at_tick).with_warnings(warnings);
        super::play::on_screen(&choices, board, FileStore::new(paths, None), launch)
    }
}

pub(super) fn read(file: &Path) -> Result<Replay> {
    Ok(Replay::parse(&read_text(file, Replay::MAX_BYTES)?)?)
}

/// Refuses a `--tick` that the game does not have.
fn tick_in(replay: &Replay, tick: Option<u64>) -> Result<Option<u64>, Usage> {
    let last = replay.result().ticks;
    match tick {
        Some(tick) if tick > last => {
            Err(Usage(format!("--tick {tick}: this game has the ticks 0 to {last}")))
        }
        _ => Ok(tick),
    }
}
