//! What changed between two pictures, in the 256 colours that a frame of a GIF may have.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use snake_core::view::Rgb;

use crate::Extent;

/// The smallest rectangle that holds every changed pixel. It is one pixel if nothing changed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Difference {
    /// The rectangle's first column.
    pub left: usize,
    /// The rectangle's first row.
    pub top: usize,
    /// The rectangle's size.
    pub extent: Extent,
    /// The red, green and blue of each colour.
    pub palette: Vec<u8>,
    /// Each pixel's place in the palette, row by row.
    pub indices: Vec<u8>,
}

impl Difference {
    /// The index of a pixel that stays as it was.
    pub const UNCHANGED: u8 = 0;

    /// Compares two pictures of one size, whose rows have `across` pixels.
    pub fn between(old: &[u32], new: &[u32], across: usize) -> Self {
        let changed = changed_pixels(old, new);
        let (columns, rows) =
            (changed.iter().map(|at| at % across), changed.iter().map(|at| at / across));
        let (left, top) = (columns.clone().min().unwrap_or(0), rows.clone().min().unwrap_or(0));
        let (width, height) =
            (columns.max().unwrap_or(0) - left + 1, rows.max().unwrap_or(0) - top + 1);
        let (palette, nearest) = palette(changed.iter().map(|&at| Rgb(new[at])));
        let mut indices = vec![Self::UNCHANGED; width * height];
        for at in changed {
            indices[(at / across - top) * width + at % across - left] = nearest[&Rgb(new[at])];
        }
        let palette = palette.into_iter().flat_map(Rgb::channels).collect();
        Self { left, top, extent: Extent { width, height }, palette, indices }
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
fn palette(pixels: impl Iterator<Item = Rgb>) -> (Vec<Rgb>, FxHashMap<Rgb, u8>) {
    let mut counts = FxHashMap::default();
    pixels.for_each(|colour| *counts.entry(colour).or_insert(0_u32) += 1);
    let mut palette: Vec<Rgb> = counts.keys().copied().collect();
    palette.sort_by_key(|colour| (Reverse(counts[colour]), colour.0));
    palette.truncate(u8::MAX.into());
    palette.insert(Difference::UNCHANGED.into(), Rgb::BLACK);
    let nearest = |colour: Rgb| {
        let distance = |&index: &u8| -> u32 {
            let pairs = palette[usize::from(index)].channels().into_iter().zip(colour.channels());
            pairs.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        let candidates = (1..=u8::MAX).take(palette.len() - 1);
        (colour, candidates.min_by_key(distance).unwrap_or(Difference::UNCHANGED))
    };
    let indices = counts.into_keys().map(nearest).collect();
    (palette, indices)
}
