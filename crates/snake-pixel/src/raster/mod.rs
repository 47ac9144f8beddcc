//! Shapes to pixels, redrawing only what changed.
//!
//! The picture is cut into tiles, and each tile keeps a hash of the shapes that touch it. So
//! painting code can describe the whole screen every frame, and pay only for the tiles that differ.

mod font;
mod scene;
mod shape;
mod typeface;
#[cfg(not(target_family = "wasm"))]
mod typesetter;
mod unwritten;

use std::hash::BuildHasher;

pub(crate) use font::{Align, Font};
use glam::IVec2;
use rustc_hash::FxBuildHasher;
pub(crate) use scene::{Paint, Rect, Scene, faint};
pub(crate) use shape::Bounds;

const TILE: i32 = 16;

#[derive(Debug, Default)]
pub(crate) struct Surface {
    size: IVec2,
    pixels: Vec<u32>,
    /// By tile, a hash of what is drawn there.
    drawn: Vec<u64>,
    wanted: Vec<u64>,
    /// By tile, the last shape that covers all of it. Those before it need not be drawn there.
    first_seen: Vec<usize>,
}

impl Surface {
    pub(crate) fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    pub(crate) fn size(&self) -> IVec2 {
        self.size
    }

    /// The parts that the last [`show`](Self::show) changed, as runs of tiles.
    pub(crate) fn changes(&self) -> Vec<Bounds> {
        let across = (self.size.x + TILE - 1) / TILE;
        let mut runs: Vec<Bounds> = Vec::new();
        for (tile, _) in (0..).zip(self.drawn.iter().zip(&self.wanted)).filter(|(_, (a, b))| a != b)
        {
            let min = IVec2::new(tile % across, tile / across) * TILE;
            let max = (min + TILE).min(self.size);
            match runs.last_mut() {
                Some(run) if (run.max.x, run.min.y) == (min.x, min.y) => run.max = max,
                _ => runs.push(Bounds { min, max }),
            }
        }
        runs
    }

    /// Makes the pixels show the scene, which must cover them all. Returns whether any changed.
    pub(crate) fn show(&mut self, scene: &Scene) -> bool {
        let tiles = (scene.size + TILE - 1) / TILE;
        if self.size != scene.size {
            self.size = scene.size;
            // New vectors, so that a picture that shrinks gives its memory back.
            self.pixels = vec![0; scene.size.x as usize * scene.size.y as usize];
            self.drawn = vec![0; (tiles.x * tiles.y) as usize];
            self.wanted = Vec::new();
        }
        self.wanted.clear();
        self.wanted.resize(self.drawn.len(), 1);
        self.first_seen.clear();
        self.first_seen.resize(self.drawn.len(), 0);
        for (index, shape) in scene.shapes.iter().enumerate() {
            if shape.is_solid_rectangle() {
                let whole_tiles = Bounds {
                    min: (shape.bounds.min + TILE - 1) / TILE * TILE,
                    max: shape.bounds.max / TILE * TILE,
                };
                if !whole_tiles.is_empty() {
                    tile_rows(whole_tiles, tiles.x)
                        .for_each(|(_, span)| self.first_seen[span].fill(index));
                }
            }
            let hash = FxBuildHasher.hash_one(shape);
            for (_, span) in tile_rows(shape.bounds, tiles.x) {
                for tile in &mut self.wanted[span] {
                    *tile = (tile.rotate_left(23) ^ hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                }
            }
        }
        if self.wanted == self.drawn {
            return false;
        }
        for (index, shape) in scene.shapes.iter().enumerate() {
            for (row, span) in tile_rows(shape.bounds, tiles.x) {
                // Neighbours that have both changed are drawn at one go.
                let is_changed = |&tile: &usize| {
                    self.first_seen[tile] <= index && self.wanted[tile] != self.drawn[tile]
                };
                let mut rest = span.clone();
                while let Some(first) = rest.find(is_changed) {
                    let end = rest.find(|tile| !is_changed(tile)).unwrap_or(span.end);
                    let left = |tile: usize| (tile as i32 - row * tiles.x) * TILE;
                    let min = IVec2::new(left(first), row * TILE);
                    let run = Bounds { min, max: IVec2::new(left(end), min.y + TILE) };
                    shape.draw(&mut self.pixels, self.size.x as usize, shape.bounds.within(run));
                }
            }
        }
        std::mem::swap(&mut self.drawn, &mut self.wanted);
        true
    }
}

/// For each row of tiles that `bounds` touches, the indices of the tiles it touches there.
#[inline]
fn tile_rows(bounds: Bounds, across: i32) -> impl Iterator<Item = (i32, std::ops::Range<usize>)> {
    let (first, last) = (bounds.min / TILE, (bounds.max - 1) / TILE);
    (first.y..last.y + 1).map(move |row| {
        (row, (row * across + first.x) as usize..(row * across + last.x + 1) as usize)
    })
}
