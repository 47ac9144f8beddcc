//! Placing and removing all that is not wall: starts, portals, fruit, keys and the like.

use std::fmt;

use super::symmetry::Symmetry;
use super::walls;
use crate::game::sketch::{Piece, Sketch};
use crate::game::{Cell, Direction, Goal, Seat, Size, Symbol};

/// Why a tool did nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Refusal {
    FirstStart,
    Taken,
    NoLetterLeft,
    LetterTaken,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::FirstStart => say!("editor-first-start"),
            Self::Taken => say!("editor-taken"),
            Self::NoLetterLeft => say!("editor-no-letter"),
            Self::LetterTaken => say!("editor-letter-taken"),
        })
    }
}

/// The pieces of the palette. The symbol is chosen later, and so is a patrol's heading.
pub(super) const KINDS: [Piece; 7] = [
    Piece::Fruit,
    Piece::Exit,
    Piece::Key(Symbol::Circle),
    Piece::Door(Symbol::Circle),
    Piece::Plate(Symbol::Circle),
    Piece::Gate(Symbol::Circle),
    Piece::Patrol(Direction::Down),
];

pub(super) fn with_symbol(piece: Piece, symbol: Symbol) -> Piece {
    match piece {
        Piece::Key(_) => Piece::Key(symbol),
        Piece::Door(_) => Piece::Door(symbol),
        Piece::Plate(_) => Piece::Plate(symbol),
        Piece::Gate(_) => Piece::Gate(symbol),
        other => other,
    }
}

/// Whether a piece may go in place of this one. A start or a portal is removed only on purpose.
fn gives_way(piece: Piece) -> bool {
    !matches!(piece, Piece::Start(_) | Piece::Portal(_))
}

pub(super) fn check_room(piece: Piece, cell: Cell, sketch: &Sketch) -> Result<(), Refusal> {
    gives_way(sketch.piece(cell)).then_some(()).ok_or(Refusal::Taken)?;
    sketch.can_hold(piece).then_some(()).ok_or(Refusal::LetterTaken)
}

/// Puts a piece on `cell` and its reflections. An exit becomes the goal of a level that has none.
pub(super) fn place(
    piece: Piece,
    cell: Cell,
    mirror: Symmetry,
    sketch: &mut Sketch,
) -> Result<(), Refusal> {
    check_room(piece, cell, sketch)?;
    for image in mirror.images(cell, sketch.size()) {
        if gives_way(sketch.piece(image)) {
            sketch.put(image, piece);
        }
    }
    if piece == Piece::Exit {
        sketch.design.goal.get_or_insert(Goal::Exit { points: 0 });
    }
    Ok(())
}

/// Draws a beat across and then up or down, as far as the floor is free. A patrol sets out from
/// its beginning, unless that is on a beat already.
pub(super) fn draw_beat(from: Cell, to: Cell, mirror: Symmetry, sketch: &mut Sketch) {
    let (corner, heading) = (Cell::new(to.x, from.y), from.way_to(to));
    for flip in mirror.flips() {
        for cell in [walls::line(from, corner), walls::line(corner, to)].concat() {
            let image = flip.cell(cell, sketch.size());
            match sketch.piece(image) {
                Piece::Floor if cell == from => {
                    sketch.put(image, Piece::Patrol(flip.heading(heading)))
                }
                Piece::Floor => sketch.put(image, Piece::Beat),
                Piece::Beat | Piece::Patrol(_) => {}
                _ => break,
            }
        }
    }
}

/// Moves a start to `cell`, and the starts that follow it to that cell's reflections.
pub(super) fn place_start(
    seat: Seat,
    cell: Cell,
    mirror: Symmetry,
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
pub(super) fn face_start(cell: Cell, heading: Direction, mirror: Symmetry, sketch: &mut Sketch) {
    // Backwards, so that a start on an axis is not undone by its own reflection.
    for flip in mirror.flips().iter().rev() {
        let image = flip.cell(cell, sketch.size());
        if let Piece::Start(seat) = sketch.piece(image) {
            sketch.face(seat, image, flip.heading(heading));
        }
    }
}

/// Ends the portal that has one end, or else begins one. A mirror gives it both ends at once.
pub(super) fn place_portal(
    cell: Cell,
    mirror: Symmetry,
    sketch: &mut Sketch,
) -> Result<(), Refusal> {
    if sketch.piece(cell).is_fixture() {
        return Err(Refusal::Taken);
    }
    let portals = sketch.fixtures().portals;
    if let Some((&letter, _)) = portals.iter().find(|(_, ends)| ends.len() == 1) {
        sketch.put(cell, Piece::Portal(letter));
        return Ok(());
    }
    let before = sketch.clone();
    let is_free = |&it: &u8| !portals.contains_key(&it) && before.can_hold(Piece::Portal(it));
    let mut letters = (b'A'..=b'Z').filter(is_free);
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

/// Removes the piece, the start or the whole portal on `cell`, and those on its reflections.
pub(super) fn remove(cell: Cell, mirror: Symmetry, sketch: &mut Sketch) -> Result<(), Refusal> {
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
            Piece::Floor | Piece::Wall | Piece::Start(_) => {}
            _ => sketch.put(image, Piece::Floor),
        }
    }
    Ok(())
}

/// The sketch at another size. A portal that loses an end is removed, and the first start moves in
/// with the edge.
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
        let _ = remove(cell, Symmetry::Off, &mut sketch);
    }
    let mut sketch = sketch.with_size(size);
    if let Some(edge) = edge {
        sketch.put(edge, Piece::Start(Seat::FIRST));
    }
    sketch
}
