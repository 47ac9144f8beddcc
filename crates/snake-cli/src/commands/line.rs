//! The command line. The help, the manual page and the completions are made from this.

use std::path::PathBuf;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use super::replay::ReplayArgs;
use super::{arena, bench, desktop, edit, levels, online};
use crate::args::{PlayArgs, help};

/// Snake, in a window or a terminal. Steer with the arrows, WASD or hjkl.
#[derive(Debug, Parser)]
#[command(name = "snake", version, after_help = help::MORE_EXAMPLES, args_override_self = true, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
    /// Explain every flag and command
    #[arg(long, exclusive = true, help_heading = None)]
    pub help_all: bool,
}

impl Cli {
    /// Exits on a mistake, as clap does.
    pub fn from_command_line() -> Self {
        // Building the flags of every command would add half to a terminal game's memory.
        let alone = clap::Command::new("snake").args_override_self(true).disable_help_flag(true);
        let matches = PlayArgs::augment_args(alone).try_get_matches();
        if let Ok(play) = matches.and_then(|matches| PlayArgs::from_arg_matches(&matches)) {
            return Self { command: None, play, help_all: false };
        }
        let matches = help::shortened(Self::command()).get_matches();
        Self::from_arg_matches(&matches).unwrap_or_else(|mistake| mistake.exit())
    }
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
        /// Clear them all, and keep a copy
        #[arg(long, conflicts_with = "json")]
        clear: bool,
        /// Do not ask first
        #[arg(long, requires = "clear")]
        yes: bool,
        /// Bring back all that was cleared
        #[arg(long, conflicts_with_all = ["json", "clear"])]
        restore: bool,
    },
    /// Show your attempts at today's daily game, your streak and a line to share
    Daily {
        /// Print a JSON object
        #[arg(long)]
        json: bool,
    },
    /// List, check or show levels
    #[command(args_conflicts_with_subcommands = true)]
    Levels {
        #[command(subcommand)]
        command: Option<levels::LevelsCommand>,
        /// List the campaign's levels, stars and bests as JSON
        #[arg(long)]
        json: bool,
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
    /// Write your stars, scores, saves and levels to one file, for another device
    Export {
        /// Such as snake.zip
        file: PathBuf,
    },
    /// Add the progress in such a file to yours
    Import {
        /// From `snake export`, or from Records in any frontend
        file: PathBuf,
    },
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
