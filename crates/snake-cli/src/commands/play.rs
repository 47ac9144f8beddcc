//! `snake` with no command, and what every command that takes the screen shares with it.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, anyhow};
use snake_core::game::Size;
use snake_core::replay::Replay;
use snake_core::store::saved_games;
use snake_core::{Launch, Runner, Summary};

use crate::args::{GameFlags, PlayArgs};
use crate::choices::Choices;
use crate::disk::{NewFile, Paths};
use crate::gifs::GifWriter;
use crate::report::{self, Usage};
use crate::sockets::Sockets;
use crate::store::FileStore;
use crate::{bots, frontend};

pub fn run(args: PlayArgs, paths: Paths) -> Result<()> {
    let (mut choices, mut warnings) = super::configured(&[&args.screen], &paths)?;
    take_game_flags(&mut choices, &args.game, &paths)?;
    let is_particular = args.game.describe_a_game() || args.record.is_some();
    let store = recording_store(paths.clone(), args.record)?;
    let runner = with_bots(&mut choices, &args.game, &paths, &mut warnings)?;
    let mut launch = Launch::new(choices.settings.clone());
    // A saved game and a ghost bring their own board and rules.
    let mut brought = None;
    if args.continues {
        launch = launch.continuing();
        brought = saved_board(&store).map(|board| (board, "saved game"));
    } else if let Some(file) = args.ghost {
        let ghost =
            file.map(|it| read_ghost(&it).with_context(|| format!("--ghost {}", it.display())));
        let ghost = ghost.transpose()?;
        brought = ghost.as_ref().map(|ghost| (ghost.setup().size(), "ghost"));
        launch = launch.racing(ghost);
    } else if !is_particular {
        launch = launch.at_home();
        warnings.extend(choices.check(&paths).err());
    }
    if let Some((_, what)) = brought.filter(|_| args.game.touch_setup()) {
        warnings.push(format!("The {what} keeps its own board and rules."));
    }
    let board = brought.map(|(board, _)| board).or(choices.settings.board());
    let runner = runner.with_network(Rc::new(Sockets::default()));
    on_screen_with(runner, &choices, board, store, launch.with_warnings(warnings))
}

pub fn take_game_flags(
    choices: &mut Choices,
    flags: &GameFlags,
    paths: &Paths,
) -> Result<(), Usage> {
    choices.take_flags(&flags.0, paths)?;
    // Where the settings file alone is at fault, the game says so and is played all the same.
    if flags.touch_setup() || flags.name_bots() {
        choices.check(paths).map_err(Usage)?;
    }
    Ok(())
}

/// A store that also writes each game to the file of `--record`, once that is known to work.
pub fn recording_store(paths: Paths, record: Option<PathBuf>) -> Result<FileStore, Usage> {
    if let Some(path) = &record {
        NewFile::open(path).map_err(|cause| {
            let path = path.display();
            Usage(format!("--record {path}: it cannot be written: {cause}. Choose another place."))
        })?;
    }
    Ok(FileStore::new(paths, record))
}

/// Starts the bots that were chosen, before there is a screen to hide their failure. If the bots of
/// the settings file fail, that is only a warning, like the file's other mistakes.
pub fn with_bots(
    choices: &mut Choices,
    flags: &GameFlags,
    paths: &Paths,
    warnings: &mut Vec<String>,
) -> Result<Runner> {
    match bots::start(&choices.bots, choices.bot_timeout, paths) {
        Ok(bots) => Ok(Runner::default().with_contenders(bots)),
        Err(cause) if flags.name_bots() => Err(cause),
        Err(cause) => {
            warnings.push(format!("The settings file's bots are left out: {cause:#}"));
            choices.settings.set_bots(0);
            Ok(Runner::default())
        }
    }
}

pub fn on_screen(
    choices: &Choices,
    board: Option<Size>,
    store: FileStore,
    launch: Launch,
) -> Result<()> {
    let runner = Runner::default().with_network(Rc::new(Sockets::default()));
    on_screen_with(runner, choices, board, store, launch)
}

/// Runs the game, then prints what the player should know once the screen is gone.
pub fn on_screen_with(
    runner: Runner,
    choices: &Choices,
    board: Option<Size>,
    mut store: FileStore,
    launch: Launch,
) -> Result<()> {
    let gifs = GifWriter::new(store.paths().clone());
    let runner = runner.with_gif_maker(Box::new(gifs.clone()));
    let summary = frontend::run(runner, choices, board, &mut store, launch);
    gifs.finish();
    say_last_words(summary?)
}

pub fn say_last_words(summary: Summary) -> Result<()> {
    summary.warnings.iter().for_each(report::warn);
    if summary.saved {
        report::say("Game saved: `snake --continue` carries on with it.");
    }
    summary.farewell.into_iter().for_each(report::say);
    summary.failure.map_or(Ok(()), |why| Err(anyhow!(why)))
}

/// The size of the latest saved game, for the window. The core reports a save that cannot be read.
fn saved_board(store: &FileStore) -> Option<Size> {
    Some(saved_games(store).first()?.header().setup().size())
}

fn read_ghost(file: &Path) -> Result<Replay> {
    let ghost = super::replay::read(file)?;
    ghost.check_raceable()?;
    Ok(ghost)
}
