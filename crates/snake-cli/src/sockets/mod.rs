//! TCP for games over a network.
