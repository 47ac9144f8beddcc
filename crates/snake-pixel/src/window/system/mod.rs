//! What each operating system needs beyond minifb: the screen's size, the focus, and the ways in
//! which it ends a program.

#[cfg(all(unix, not(target_os = "macos")))]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod signals;
#[cfg(windows)]
mod windows;

#[cfg(all(unix, not(target_os = "macos")))]
pub(super) use linux::{catch_termination, has_focus, open, pixels_per_point};
#[cfg(target_os = "macos")]
pub(super) use macos::{catch_termination, has_focus, open, pixels_per_point};
#[cfg(windows)]
pub(super) use windows::{catch_termination, open};
