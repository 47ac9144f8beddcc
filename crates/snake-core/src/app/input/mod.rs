//! From keys, pads and swipes to what they ask of a game or a replay.

mod command;
mod controls;
mod dash;
mod debounce;
mod pads;

pub(super) use command::{Command, Seek};
pub(super) use controls::Controls;
pub(super) use pads::{Pads, player_of};
