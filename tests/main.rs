//! The real `snake` binary, each test in a home folder of its own.

mod bench;
mod flags;
mod levels;
mod replays;
mod settings;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod storage;
mod support;
#[cfg(unix)]
mod terminal;
#[cfg(target_os = "linux")]
mod window;
