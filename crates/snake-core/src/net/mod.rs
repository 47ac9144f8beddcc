//! Play over a network. `docs/protocol.md` describes what is said, and why.
//!
//! The core opens no socket: a program lends it a [`Network`]. The host and the guest are state
//! machines that read no clock, so whole matches run as tests on a simulated line.
//!
//! ```text
//! keys ─▶ app::online ─▶ guest ◀─ link ─▶ host ─▶ game
//! ```

mod connection;
mod disconnect;
mod guest;
mod host;
mod invitation;
mod message;
mod micros;
mod network;
mod pipe;
mod rate_limit;
mod schedule;
mod session;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub(crate) use disconnect::Disconnect;
pub(crate) use guest::{GuestEvent, RoundPhase, RoundView};
pub(crate) use host::{PODIUM_TIME, Plan};
pub use invitation::{Address, Code, Hosting, Joining};
pub(crate) use invitation::{HostRole, Request};
pub(crate) use message::{Attention, CloseReason, Lobby, Person, Presence, Profile, seat_among};
pub use network::{Arrivals, Link, Network};
pub(crate) use session::{Connecting, Identity, NetSession, Offer, Wiring};

/// From a round's board to its first move.
pub(crate) const COUNTDOWN: Duration = Duration::from_millis(1800);
