//! A replay as an animated GIF. Each frame holds only what changed.

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use snake_core::Projector;
use snake_core::game::Speed;
use snake_core::view::Frame;
use snake_pixel::{Difference, Extent, Painter};

use crate::report;

/// A GIF counts time in hundredths of a second.
const DELAY: u16 = 4;
const FRAME: Duration = Duration::from_millis(10 * DELAY as u64);
/// A longer game is sped up to this, unless a speed was asked for.
const USUAL_LENGTH: Duration = Duration::from_secs(60);
const LONGEST: Duration = Duration::from_secs(20 * 60);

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
        encoder.write_frame(&gif_frame(Difference::between(&shown, pixels, extent.width)))?;
        shown.copy_from_slice(pixels);
        progress.iter().for_each(|bar| bar.inc(1));
    }
    encoder.into_inner()?;
    Ok(())
}

fn gif_frame(difference: Difference) -> gif::Frame<'static> {
    gif::Frame {
        delay: DELAY,
        transparent: Some(Difference::UNCHANGED),
        left: difference.left as u16,
        top: difference.top as u16,
        width: difference.extent.width as u16,
        height: difference.extent.height as u16,
        palette: Some(difference.palette),
        buffer: difference.indices.into(),
        ..gif::Frame::default()
    }
}
