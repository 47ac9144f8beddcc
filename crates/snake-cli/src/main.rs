//! The `snake` program: flags, settings and files, and the choice of a frontend.
//! It holds no rule of the game.

mod args;
mod bots;
mod choices;
mod commands;
mod config;
#[cfg(all(windows, feature = "pixel"))]
mod console;
mod disk;
mod frontend;
#[cfg(feature = "gamepad")]
mod gamepad;
mod gifs;
mod headless;
mod report;
mod sockets;
#[cfg(feature = "sound")]
mod sound;
mod store;
mod wake_lock;

use std::process::ExitCode;
use std::sync::{Mutex, MutexGuard, PoisonError};

fn main() -> ExitCode {
    disk::survive_size_limit();
    commands::run(commands::Cli::from_command_line())
        .map_or_else(report::failure, |()| ExitCode::SUCCESS)
}

/// Locks a mutex, even if a thread has panicked while holding it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
