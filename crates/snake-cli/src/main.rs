//! The `snake` program: flags, settings and files, and the choice of a frontend.
//! It holds no rule of the game.

mod args;
mod bots;
mod choices;
mod commands;
mod config;
mod disk;
mod frontend;
#[cfg(feature = "gamepad")]
mod gamepad;
mod report;
mod sockets;
#[cfg(feature = "sound")]
mod sound;
mod store;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    commands::run(args::Cli::parse()).map_or_else(report::failure, |()| ExitCode::SUCCESS)
}
