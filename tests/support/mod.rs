//! Running the real binary: in a scratch home, a pty or a window. The benchmarks use it too.

#![allow(dead_code, unused_imports, reason = "tests and benchmarks each use a part")]

mod home;
#[cfg(unix)]
mod process;
#[cfg(target_os = "linux")]
mod sound;
#[cfg(unix)]
mod terminal;
#[cfg(target_os = "linux")]
mod window;
#[cfg(unix)]
mod words;

#[cfg(unix)]
pub use home::snake;
pub use home::{Home, golden};
#[cfg(unix)]
pub use process::*;
#[cfg(target_os = "linux")]
pub use sound::*;
#[cfg(unix)]
pub use terminal::*;
#[cfg(target_os = "linux")]
pub use window::Desktop;
#[cfg(unix)]
pub use words::find_whole;

/// Polls until there is an answer. The limit only ends a test that has already failed.
#[cfg(unix)]
#[track_caller]
pub fn eventually<T>(mut check: impl FnMut() -> Result<T, String>) -> T {
    use std::time::{Duration, Instant};

    let limit = Instant::now() + Duration::from_secs(30);
    loop {
        match check() {
            Ok(answer) => return answer,
            Err(state) if Instant::now() > limit => panic!("gave up waiting: {state}"),
            Err(_) => std::thread::sleep(Duration::from_millis(5)),
        }
    }
}
