//! Play over a network. `docs/protocol.md` describes what is said, and why.
//!
//! The core opens no socket: a program lends it a [`Network`]. The host and the guest are state
//! machines that read no clock, so whole matches run as tests on a simulated line.
//!
//! ```text
//! keys ─▶ scene ─▶ guest ◀─ link ─▶ host ─▶ game
//! ```

mod allowance;
mod connection;
mod guest;
mod host;
mod invitation;
mod message;
mod micros;
mod network;
mod pipe;
mod scene;
mod schedule;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use invitation::{Address, Code, Hosting, Joining};
pub use network::{Arrivals, Link, Network};
pub(crate) use scene::{Action, Entrance, Online, Outside};

/// From a round's board to its first move.
const COUNTDOWN: Duration = Duration::from_millis(1800);
