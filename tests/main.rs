//! The real `snake` binary, each test in a home folder of its own.

#[cfg(target_os = "linux")]
mod adapters;
#[cfg(target_os = "linux")]
mod awake;
mod bench;
#[cfg(unix)]
mod bots;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(unix)]
mod editor;
#[cfg(unix)]
mod files;
mod flags;
#[cfg(unix)]
mod languages;
mod levels;
#[cfg(unix)]
mod network;
#[cfg(unix)]
mod progress;
mod promises;
mod replays;
mod screens;
mod settings;
#[cfg(unix)]
mod signals;
#[cfg(target_os = "linux")]
mod sound;
#[cfg(unix)]
mod storage;
mod support;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod terminal_events;
#[cfg(target_os = "linux")]
mod window;
