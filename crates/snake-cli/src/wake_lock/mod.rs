//! Keeping the screen and the machine awake.
//!
//! Each system has a `Hold`, which lasts until it is dropped. Where the system refuses, the game
//! goes on as it would have. The `keepawake` crate does the same, but adds 90 crates on Linux.

#[cfg(all(unix, not(target_os = "macos")))]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;

use std::sync::mpsc::{self, Sender};

#[cfg(all(unix, not(target_os = "macos")))]
use linux::Hold;
#[cfg(target_os = "macos")]
use macos::Hold;
use snake_core::WakeLock;
#[cfg(windows)]
use windows::Hold;

/// A thread holds the wake lock, since a desktop may be slow to answer. Dropping the sender makes
/// the thread release it.
#[derive(Default)]
pub struct SystemWakeLock(Option<Sender<()>>);

impl WakeLock for SystemWakeLock {
    fn set_held(&mut self, is_held: bool) {
        self.0 = None;
        if is_held {
            let (holding, released) = mpsc::channel();
            let hold = move || {
                let _hold = Hold::take();
                let _ = released.recv();
            };
            let thread = std::thread::Builder::new().name("awake".to_owned()).spawn(hold);
            self.0 = thread.ok().and(Some(holding));
        }
    }
}
