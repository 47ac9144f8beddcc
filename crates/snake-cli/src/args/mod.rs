//! The command line. The help, the manual page and the completions are made from this.

mod flags;

use std::path::PathBuf;

use clap::{Parser, Subcommand};
pub use flags::{GameFlags, ScreenFlags, SetupFlags};

pub use crate::commands::replay::ReplayArgs;
use crate::commands::{arena, bench, desktop, edit, levels, online};

const EXAMPLES: &str = "\
Examples:
  snake                                  Play; Esc opens the menu
  snake --frontend tty --grid fit        Fill the terminal
  snake --speed fast --wrap --food 3     Twists combine
  snake --rivals 3 --difficulty hard     Against the computer
  snake --campaign                       Twelve levels, three lives
  snake --autopilot --auto-restart       A screensaver
  snake --continue                       Carry on with the game you left
  snake replay --gif last.gif            A film of your last game

Every on-or-off flag has an opposite, such as --no-wrap or --self-collision, that
overrides the settings file. `snake paths` shows where that file is.";

/// Snake, in a window or a terminal. Steer with the arrows, WASD or hjkl.
#[derive(Debug, Parser)]
#[command(name = "snake", version, after_help = EXAMPLES, args_override_self = true, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub screen: ScreenFlags,
    #[command(flatten)]
    pub game: GameFlags,
    /// Go straight to the saved game, paused
    #[arg(long = "continue", help_heading = "Keeping games")]
    pub continues: bool,
    /// Write the game to FILE when it ends or you leave
    #[arg(long, value_name = "FILE", help_heading = "Keeping games")]
    pub record: Option<PathBuf>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Watch a recorded game, or turn it into a picture or JSON
    Replay(ReplayArgs),
    /// Show the high scores
    Scores {
        /// Print a JSON array
        #[arg(long)]
        json: bool,
    },
    /// List the levels, or check level files
    Levels {
        #[command(subcommand)]
        command: Option<levels::LevelsCommand>,
    },
    /// Measure a pilot over many games, without a screen
    Bench(bench::BenchArgs),
    /// Draw a level
    Edit(edit::EditArgs),
    /// Open a game for friends on other machines
    Host(online::HostArgs),
    /// Join a friend's game
    Join(online::JoinArgs),
    /// Play bots against each other over many games, without a screen
    Arena(arena::ArenaArgs),
    /// Print or install the launcher and icon for a Linux desktop
    Desktop(desktop::DesktopArgs),
    /// Show where settings, scores, replays and levels are kept
    Paths,
    /// Check the settings file, and print the settings in force
    Config {
        /// Read this file instead
        file: Option<PathBuf>,
    },
    /// Print completions for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the manual page, as roff
    Man,
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_setting_has_a_flag() {
        let command = Cli::command();
        command.clone().debug_assert();
        for (name, _) in snake_core::Settings::default().values() {
            assert!(command.get_arguments().any(|arg| arg.get_long() == Some(&name)), "{name}");
        }
    }
}
