//! A replay or a level drawn by the window's painter, into files.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use snake_core::replay::Replay;
use snake_core::store::Document;
use snake_core::view::{Frame, Rgb};
use snake_core::{Poster, Projector};
use snake_pixel::{Extent, Painter};

use super::ReplayArgs;
use super::film::{self, Voice};
use crate::choices::Choices;
use crate::disk::NewFile;
use crate::frontend;

pub fn draw(replay: &Replay, args: &ReplayArgs, choices: &Choices) -> Result<()> {
    let extent = frontend::extent(Some(replay.setup().size()), choices.cell_size)?;
    let projector = || Projector::new(replay.clone(), &choices.settings);
    if let Some(path) = &args.png {
        let tick = super::tick_in(replay, args.tick)?.unwrap_or(replay.result().ticks);
        png(path, &projector().still(tick), extent)?;
    }
    if let Some(path) = &args.gif {
        into_file(path, |file| {
            film::write(projector(), args.speed, Voice::Aloud, extent, file.writer())
        })?;
    }
    Ok(())
}

/// Saves a game as a GIF, and prints nothing.
pub fn gif(replay: &Replay, choices: &Choices, path: &Path) -> Result<()> {
    let extent = frontend::extent(Some(replay.setup().size()), choices.cell_size)?;
    let projector = Projector::new(replay.clone(), &choices.settings);
    into_file(path, |file| film::write(projector, None, Voice::Silent, extent, file.writer()))
}

pub fn level(document: &Document, choices: &Choices, path: &Path) -> Result<()> {
    let extent = frontend::extent(Some(document.size()), choices.cell_size)?;
    png(path, &Poster::new(document).frame(&choices.settings), extent)
}

fn png(path: &Path, frame: &Frame<'_>, extent: Extent) -> Result<()> {
    into_file(path, |file| still(frame, extent, file.writer()))
}

fn into_file(path: &Path, write: impl FnOnce(&mut NewFile) -> Result<()>) -> Result<()> {
    let written = || {
        let mut file = NewFile::open(path)?;
        write(&mut file)?;
        anyhow::Ok(file.commit()?)
    };
    written().with_context(|| format!("cannot write {}", path.display()))
}

fn still(frame: &Frame<'_>, extent: Extent, out: impl Write) -> Result<()> {
    let mut painter = Painter::default();
    let bytes: Vec<u8> =
        painter.paint(frame, extent).iter().flat_map(|&pixel| Rgb(pixel).channels()).collect();
    let mut encoder = png::Encoder::new(out, extent.width.try_into()?, extent.height.try_into()?);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    Ok(writer.finish()?)
}
