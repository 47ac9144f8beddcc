//! Drawing walls and rubbing them out. All else is left as it is.

use super::symmetry::Symmetry;
use crate::game::Cell;
use crate::game::sketch::{Piece, Sketch};

/// What a stroke over these cells leaves: wall, unless all of them are drawn already.
pub(super) fn ink_for(cells: &[Cell], sketch: &Sketch) -> Piece {
    let is_drawn = cells.iter().all(|&cell| sketch.piece(cell) != Piece::Floor);
    if is_drawn { Piece::Floor } else { Piece::Wall }
}

/// Turns floor into wall, or wall into floor, on the cells and their reflections.
pub(super) fn paint(ink: Piece, cells: &[Cell], mirror: Symmetry, sketch: &mut Sketch) {
    let covered = if ink == Piece::Wall { Piece::Floor } else { Piece::Wall };
    for flip in mirror.flips() {
        for &cell in cells {
            let image = flip.cell(cell, sketch.size());
            if sketch.piece(image) == covered {
                sketch.put(image, ink);
            }
        }
    }
}

pub(super) fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
    let cell = |step: u16| {
        let share = f32::from(step) / f32::from(steps.max(1));
        let between = |a: u16, b: u16| f32::from(a) + (f32::from(b) - f32::from(a)) * share;
        Cell::new(between(from.x, to.x).round() as u16, between(from.y, to.y).round() as u16)
    };
    (0..=steps).map(cell).collect()
}

/// The outline, between opposite corners.
pub(super) fn rectangle(from: Cell, to: Cell) -> Vec<Cell> {
    let (beside, below) = (Cell::new(to.x, from.y), Cell::new(from.x, to.y));
    [line(from, beside), line(beside, to), line(to, below), line(below, from)].concat()
}

/// The cells that are joined to `start` and hold the same.
pub(super) fn region(start: Cell, sketch: &Sketch) -> Vec<Cell> {
    let (size, piece) = (sketch.size(), sketch.piece(start));
    let mut unseen: Vec<Vec<bool>> =
        sketch.rows().map(|row| row.iter().map(|&it| it == piece).collect()).collect();
    let (mut region, mut pending) = (Vec::new(), vec![start]);
    // A whole run of a row at a time, which is what makes the largest board fit in a frame.
    while let Some(Cell { x, y }) = pending.pop() {
        let row = &mut unseen[usize::from(y)];
        if !row[usize::from(x)] {
            continue;
        }
        let is_unseen = |&x: &u16| row[usize::from(x)];
        let first = (0..x).rev().take_while(is_unseen).last().unwrap_or(x);
        let last = (x..size.width()).take_while(is_unseen).last().unwrap_or(x);
        let run = usize::from(first)..=usize::from(last);
        row[run.clone()].fill(false);
        region.extend((first..=last).map(|x| Cell::new(x, y)));
        for y in [y.wrapping_sub(1), y + 1].into_iter().filter(|&y| y < size.height()) {
            let mut x = first;
            for alike in unseen[usize::from(y)][run.clone()].chunk_by(bool::eq) {
                pending.extend(alike[0].then_some(Cell::new(x, y)));
                x += alike.len() as u16;
            }
        }
    }
    region
}
