//! The command line. The help, the manual page and the completions are made from this.

mod flags;

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
pub use flags::{GameFlags, ScreenFlags};
use snake_core::game::{Size, Speed};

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
        command: Option<LevelsCommand>,
    },
    /// Measure a pilot over many games, without a screen
    Bench(BenchArgs),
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

#[derive(Debug, Subcommand)]
pub enum LevelsCommand {
    /// Say whether level files can be played, and where they are wrong
    Check {
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
}

#[derive(Debug, Args)]
pub struct ReplayArgs {
    /// The replay [default: the last game]
    pub file: Option<PathBuf>,
    /// Moves a second, on screen or in a GIF [default: as it was played]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub speed: Option<Speed>,
    /// Print JSON Lines: the start, each tick and the result
    #[arg(long, conflicts_with_all = ["gif", "png"])]
    pub json: bool,
    /// Draw the game as an animated GIF
    #[arg(long, value_name = "OUT")]
    pub gif: Option<PathBuf>,
    /// Draw the last frame as a PNG
    #[arg(long, value_name = "OUT")]
    pub png: Option<PathBuf>,
    /// Draw this tick in the PNG instead
    #[arg(long, value_name = "N", requires = "png", allow_negative_numbers = true)]
    pub tick: Option<u64>,
    #[command(flatten)]
    pub screen: ScreenFlags,
}

#[derive(Debug, Args)]
#[command(allow_negative_numbers = true)]
pub struct BenchArgs {
    /// The board
    #[arg(long, value_name = "WxH", default_value_t)]
    pub grid: Size,
    /// Segments at the start
    #[arg(long, value_name = "N", default_value_t = 3)]
    pub length: u32,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    pub games: u32,
    /// The seed of the first game; each next game has the next number
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Who steers
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    pub pilot: PilotName,
    /// Games played at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Write each game there, as SEED.replay
    #[arg(long, value_name = "DIR")]
    pub record_dir: Option<PathBuf>,
    /// Print a JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Clone, Copy, Default, ValueEnum)]
pub enum PilotName {
    /// The autopilot
    #[default]
    Best,
    /// One fixed tour of the board
    Tour,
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
