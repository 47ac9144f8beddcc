//! Placing and removing starts and portals.

use super::mirror::Mirror;
use crate::game::sketch::{Piece, Sketch};
use crate::game::{Cell, Direction, Seat, Size};

/// Why a tool did nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(super) enum Refusal {
    #[error("Every level needs start 1. The Start tool moves it.")]
    FirstStart,
    #[error("That cell is taken. The Wall tool rubs out.")]
    Taken,
    #[error("A level has 26 portals at most.")]
    NoLetterLeft,
}

/// Moves a start to `cell`, and the starts that follow it to that cell's reflections.
pub(super) fn place_start(
    seat: Seat,
    cell: Cell,
    mirror: Mirror,
    sketch: &mut Sketch,
) -> Result<(), Refusal> {
    if sketch.piece(cell).is_fixture() {
        return Err(Refusal::Taken);
    }
    let (starts, heading) = (sketch.fixtures().starts, sketch.heading(seat, cell));
    let mut seats = (seat.index()..Sketch::STARTS).map(Seat::new).peekable();
    for flip in mirror.flips() {
        let image = flip.cell(cell, sketch.size());
        let piece = sketch.piece(image);
        let is_room = |&seat: &Seat| !piece.is_fixture() || piece == Piece::Start(seat);
        let Some(seat) = seats.next_if(is_room) else { continue };
        if let Some(old) = starts[seat.index()] {
            sketch.put(old, Piece::Floor);
        }
        sketch.put(image, Piece::Start(seat));
        sketch.face(seat, image, flip.heading(heading));
    }
    Ok(())
}

/// Faces the start on `cell` this way, and those on its reflections to match.
pub(super) fn face_start(cell: Cell, heading: Direction, mirror: Mirror, sketch: &mut Sketch) {
    // Backwards, so that a start on an axis is not undone by its own reflection.
    for flip in mirror.flips().iter().rev() {
        let image = flip.cell(cell, sketch.size());
        if let Piece::Start(seat) = sketch.piece(image) {
            sketch.face(seat, image, flip.heading(heading));
        }
    }
}

/// Ends the portal that has one end, or else begins one. A mirror gives it both ends at once.
pub(super) fn place_portal(cell: Cell, mirror: Mirror, sketch: &mut Sketch) -> Result<(), Refusal> {
    if sketch.piece(cell).is_fixture() {
        return Err(Refusal::Taken);
    }
    let portals = sketch.fixtures().portals;
    if let Some((&letter, _)) = portals.iter().find(|(_, ends)| ends.len() == 1) {
        sketch.put(cell, Piece::Portal(letter));
        return Ok(());
    }
    let mut letters = (b'A'..=b'Z').filter(|letter| !portals.contains_key(letter));
    let images: Vec<Cell> = mirror.images(cell, sketch.size()).collect();
    for pair in images.chunks(2) {
        let is_free = |end: &Cell| !sketch.piece(*end).is_fixture();
        let ends: Vec<Cell> = pair.iter().copied().filter(is_free).collect();
        if !ends.is_empty() {
            let letter = letters.next().ok_or(Refusal::NoLetterLeft)?;
            ends.into_iter().for_each(|end| sketch.put(end, Piece::Portal(letter)));
        }
    }
    Ok(())
}

/// Removes the start or the whole portal on `cell`, and those on its reflections.
pub(super) fn remove(cell: Cell, mirror: Mirror, sketch: &mut Sketch) -> Result<(), Refusal> {
    if sketch.piece(cell) == Piece::Start(Seat::FIRST) {
        return Err(Refusal::FirstStart);
    }
    let portals = sketch.fixtures().portals;
    for image in mirror.images(cell, sketch.size()) {
        match sketch.piece(image) {
            Piece::Start(seat) if seat != Seat::FIRST => {
                sketch.put(image, Piece::Floor);
                sketch.forget_heading(seat);
            }
            Piece::Portal(letter) => {
                portals[&letter].iter().for_each(|&end| sketch.put(end, Piece::Floor));
            }
            _ => {}
        }
    }
    Ok(())
}

/// A portal that loses an end goes altogether. The first start moves in with the edge.
pub(super) fn resized(sketch: &Sketch, size: Size) -> Sketch {
    let (mut sketch, old) = (sketch.clone(), sketch.fixtures());
    let mut lost: Vec<Cell> = old.marked_starts().map(|(_, cell)| cell).collect();
    lost.retain(|&cell| !size.contains(cell));
    lost.extend(
        old.portals.values().filter_map(|ends| ends.iter().find(|it| !size.contains(**it))),
    );
    let first = old.starts[0].filter(|first| lost.contains(first));
    let edge = first.map(|it| Cell::new(it.x.min(size.width() - 1), it.y.min(size.height() - 1)));
    for cell in lost.into_iter().chain(edge) {
        // Only the first start is refused, and it is put back below.
        let _ = remove(cell, Mirror::Off, &mut sketch);
    }
    let mut sketch = sketch.with_size(size);
    if let Some(edge) = edge {
        sketch.put(edge, Piece::Start(Seat::FIRST));
    }
    sketch
}
