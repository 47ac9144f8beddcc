//! From keys, pads and swipes to the input that scenes take, and to what it asks of a game.

mod command;
mod controls;
mod dash;
mod debounce;
mod pads;
mod pointer;
mod routed;

pub(super) use command::{Command, Seek};
pub(super) use controls::Controls;
pub(super) use debounce::KeyDebounce;
pub(super) use pads::{Pads, player_of};
pub(super) use pointer::Pointer;
pub(super) use routed::RoutedInput;
