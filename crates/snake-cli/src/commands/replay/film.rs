//! A replay as an animated GIF. Each frame holds only what changed.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use snake_core::Projector;
use snake_core::game::Speed;
use snake_core::view::{Frame, Rgb};
use snake_pixel::{Extent, Painter};

use crate::report;

/// A GIF counts time in hundredths of a second.
const DELAY: u16 = 4;
const FRAME: Duration = Duration::from_millis(10 * DELAY as u64);
/// A longer game is sped up to this, unless a speed was asked for.
const USUAL_LENGTH: Duration = Duration::from_secs(60);
const LONGEST: Duration = Duration::from_secs(20 * 60);
/// The index of a pixel that stays as it was.
const UNCHANGED: u8 = 0;

/// Whether messages about the work may go to standard error.
#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    Aloud,
    /// For use while the game has the terminal.
    Silent,
}

pub fn write(
    mut projector: Projector,
    speed: Option<Speed>,
    voice: Voice,
    extent: Extent,
    out: impl Write,
) -> Result<()> {
    let (length, own_speed) = (projector.length(), projector.still(0).board.setup().speed());
    let haste = speed.map_or(length.div_duration_f64(USUAL_LENGTH).max(1.0), |speed| {
        speed.per_second() / own_speed.per_second()
    });
    if length.div_f64(haste) > LONGEST {
        let minutes = LONGEST.as_secs() / 60;
        return Err(report::Usage(format!(
            "at that speed it would last over {minutes} minutes: raise --speed, or leave it out"
        ))
        .into());
    } else if voice == Voice::Aloud && speed.is_none() && haste > 1.0 {
        report::say(format_args!(
            "Sped up {haste:.1} times, to last a minute. --speed sets another pace."
        ));
    }
    let moving = length.div_f64(haste).div_duration_f64(FRAME) as u32;
    let ending = Frame::LONGEST_EFFECT.div_duration_f64(FRAME) as u32;
    let times = (0..moving)
        .map(|frame| (FRAME * frame).mul_f64(haste))
        .chain((0..ending).map(|frame| length + FRAME * frame));

    let mut encoder =
        gif::Encoder::new(out, extent.width.try_into()?, extent.height.try_into()?, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let progress =
        (voice == Voice::Aloud).then(|| report::progress((moving + ending).into(), "frames"));
    let (mut painter, mut shown) =
        (Painter::default(), vec![u32::MAX; extent.width * extent.height]);
    for time in times {
        let pixels = painter.paint(&projector.at(time), extent);
        encoder.write_frame(&difference(&shown, pixels, extent.width))?;
        shown.copy_from_slice(pixels);
        progress.iter().for_each(|bar| bar.inc(1));
    }
    encoder.into_inner()?;
    Ok(())
}

fn difference(old: &[u32], new: &[u32], width: usize) -> gif::Frame<'static> {
    let changed = changed_pixels(old, new);
    let (columns, rows) =
        (changed.iter().map(|at| at % width), changed.iter().map(|at| at / width));
    let (left, top) = (columns.clone().min().unwrap_or(0), rows.clone().min().unwrap_or(0));
    let (across, down) = (columns.max().unwrap_or(0) - left + 1, rows.max().unwrap_or(0) - top + 1);
    let (palette, indices) = palette(changed.iter().map(|&at| Rgb(new[at])));
    let mut buffer = vec![UNCHANGED; across * down];
    for at in changed {
        buffer[(at / width - top) * across + at % width - left] = indices[&Rgb(new[at])];
    }
    gif::Frame {
        delay: DELAY,
        transparent: Some(UNCHANGED),
        left: left as u16,
        top: top as u16,
        width: across as u16,
        height: down as u16,
        palette: Some(palette.into_iter().flat_map(Rgb::channels).collect()),
        buffer: buffer.into(),
        ..gif::Frame::default()
    }
}

fn changed_pixels(old: &[u32], new: &[u32]) -> Vec<usize> {
    // Nearly all pixels stay, so they are compared in runs first.
    const RUN: usize = 128;
    let mut changed = Vec::new();
    for start in (0..new.len()).step_by(RUN) {
        let run = start..new.len().min(start + RUN);
        if old[run.clone()] != new[run.clone()] {
            changed.extend(run.filter(|&at| old[at] != new[at]));
        }
    }
    changed
}

/// The commonest colours, and the nearest of them to each colour. A general quantiser would shift
/// the flat ones a little from frame to frame, and the snake would leave a trail.
fn palette(pixels: impl Iterator<Item = Rgb>) -> (Vec<Rgb>, HashMap<Rgb, u8>) {
    let mut counts = HashMap::new();
    pixels.for_each(|colour| *counts.entry(colour).or_insert(0_u32) += 1);
    let mut palette: Vec<Rgb> = counts.keys().copied().collect();
    palette.sort_by_key(|colour| (Reverse(counts[colour]), colour.0));
    palette.truncate(u8::MAX.into());
    palette.insert(UNCHANGED.into(), Rgb::BLACK);
    let nearest = |colour: Rgb| {
        let distance = |&index: &u8| -> u32 {
            let pairs = palette[usize::from(index)].channels().into_iter().zip(colour.channels());
            pairs.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        (colour, (1..=u8::MAX).take(palette.len() - 1).min_by_key(distance).unwrap_or(UNCHANGED))
    };
    let indices = counts.into_keys().map(nearest).collect();
    (palette, indices)
}
