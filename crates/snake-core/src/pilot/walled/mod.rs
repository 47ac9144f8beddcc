//! Filling a board that has walls, portals or poison.

mod cover;
mod layout;
mod loops;
mod mender;

pub(super) use layout::Layout;
