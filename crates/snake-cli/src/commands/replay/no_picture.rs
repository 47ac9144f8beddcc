//! What stands in for the pictures in a build that has no painter.

use std::path::Path;

use anyhow::{Result, bail};
use snake_core::replay::Replay;
use snake_core::store::Document;

use super::ReplayArgs;
use crate::choices::Choices;

const REFUSAL: &str = "pictures need the `pixel` feature, and this snake was built without it";

pub fn draw(_: &Replay, _: &ReplayArgs, _: &Choices) -> Result<()> {
    bail!(REFUSAL)
}

pub fn level(_: &Document, _: &Choices, _: &Path) -> Result<()> {
    bail!(REFUSAL)
}

pub fn gif(_: &Replay, _: &Choices, _: &Path) -> Result<()> {
    bail!(REFUSAL)
}
