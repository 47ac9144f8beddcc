//! The flags of `snake replay`.

use std::path::PathBuf;

use clap::{ArgGroup, Args};
use snake_core::game::Speed;

use crate::args::ScreenFlags;

#[derive(Debug, Args)]
#[command(group(ArgGroup::new("text").args(["json", "verify", "state"]).conflicts_with_all(["gif", "png"])))]
pub struct ReplayArgs {
    /// The replay [default: the last game]
    pub file: Option<PathBuf>,
    /// Open the game with your highest score
    #[arg(long, conflicts_with = "file")]
    pub best: bool,
    /// Moves a second, on screen or in a GIF [default: as it was played]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub speed: Option<Speed>,
    /// Check that the game reaches its score, and say how it was played
    #[arg(long)]
    pub verify: bool,
    /// Print JSON Lines: the start, each tick and the result
    #[arg(long)]
    pub json: bool,
    /// Print what a bot in this seat, counted from 1, was sent for its last move
    #[arg(long, value_name = "SEAT", allow_negative_numbers = true)]
    pub state: Option<usize>,
    /// Draw the game as an animated GIF
    #[arg(long, value_name = "OUT")]
    pub gif: Option<PathBuf>,
    /// Draw the last frame as a PNG
    #[arg(long, value_name = "OUT")]
    pub png: Option<PathBuf>,
    /// Open the viewer at this tick, or take it for --png or --state
    #[arg(long, value_name = "N", conflicts_with_all = ["json", "verify"], allow_negative_numbers = true)]
    pub tick: Option<u64>,
    #[command(flatten)]
    pub screen: ScreenFlags,
}
