//! Play over a network. `docs/protocol.md` describes what is said, and why.
//!
//! The core opens no socket: a program lends it a [`Network`].

mod invitation;
mod network;
mod scene;

pub use invitation::{Address, Code, Hosting, Joining};
pub use network::{Arrivals, Link, Network};
pub(crate) use scene::{Action, Entrance, Online, Outside};
