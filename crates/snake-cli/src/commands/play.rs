//! `snake` with no command.

use anyhow::Result;
use snake_core::Launch;
use snake_core::game::Size;
use snake_core::replay::Replay;
use snake_core::store::{Record, Store};

use crate::args::Cli;
use crate::choices::Choices;
use crate::disk::{Draft, Paths};
use crate::frontend;
use crate::report::{self, Usage};
use crate::store::FileStore;

pub fn run(cli: Cli, paths: Paths) -> Result<()> {
    let (mut choices, mut warnings) = super::configured(&paths);
    choices.take_flags(&cli.screen.0, &paths)?;
    choices.take_flags(&cli.game.0, &paths)?;
    // Where the settings file alone is at fault, the game says so and is played all the same.
    if cli.game.touch_setup() {
        choices.settings.check().map_err(|cause| Usage(cause.to_string()))?;
    }
    if let Some(path) = &cli.record {
        Draft::open(path).map_err(|cause| {
            Usage(format!(
                "--record {}: it cannot be written: {cause}. Choose another place.",
                path.display()
            ))
        })?;
    }
    let store = FileStore::new(paths, cli.record);
    let (mut launch, mut board) = (Launch::new(choices.settings.clone()), choices.settings.board());
    if cli.continues {
        launch = launch.continuing();
        if let Some(saved) = saved_board(&store) {
            board = Some(saved);
            warnings.extend(
                cli.game
                    .touch_setup()
                    .then(|| "The saved game keeps its own board and rules.".to_owned()),
            );
        }
    }
    on_screen(&choices, board, store, launch.with_warnings(warnings))
}

/// Runs the game, then says what the screen no longer can.
pub fn on_screen(
    choices: &Choices,
    board: Option<Size>,
    mut store: FileStore,
    launch: Launch,
) -> Result<()> {
    let summary = frontend::run(choices, board, &mut store, launch)?;
    summary.warnings.iter().for_each(report::warn);
    if summary.saved {
        report::say("Game saved: `snake --continue` carries on with it.");
    }
    Ok(())
}

/// The size of the saved game, for the window. The core reports a save that cannot be read.
fn saved_board(store: &FileStore) -> Option<Size> {
    Some(Replay::parse(&store.read(Record::SavedGame).ok()??).ok()?.setup().size())
}
