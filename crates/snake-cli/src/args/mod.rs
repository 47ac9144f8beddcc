//! The flags that several commands share.

mod flags;
pub mod help;

use std::path::PathBuf;

use clap::Args;
pub use flags::{GameFlags, ScreenFlags, SetupFlags};

// What `snake` takes without a command. A doc comment here would become the program's.
#[derive(Debug, Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub screen: ScreenFlags,
    #[command(flatten)]
    pub game: GameFlags,
    /// Race your best game with these rules, or the replay in FILE
    #[arg(long, value_name = "FILE", help_heading = "Play", conflicts_with_all = ["continues", "campaign", "rivals", "bot"])]
    pub ghost: Option<Option<PathBuf>>,
    /// Go straight to the latest unfinished game, paused
    #[arg(long = "continue", help_heading = "Play")]
    pub continues: bool,
    /// Write the game to FILE when it ends or you leave
    #[arg(long, value_name = "FILE", help_heading = "Play")]
    pub record: Option<PathBuf>,
}
