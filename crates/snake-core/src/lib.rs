//! Snake without a screen.

pub mod game;
pub mod pilot;
pub mod text;
