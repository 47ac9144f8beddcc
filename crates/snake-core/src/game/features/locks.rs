//! Keys and doors, plates and gates.

use super::Symbol;
use crate::game::field::Field;
use crate::game::graph::{self, DistanceMap};
use crate::game::sketch::Piece;
use crate::game::{Board, Cell, PieceLayout, Snake, Tile};

/// A snake can reach a gate whose distance from a plate exceeds its length by this many moves,
/// since a gate never shuts beside a head.
pub(in crate::game) const MOVES_BEYOND_LENGTH: u32 = 1;

/// Shuts every door and gate that nothing lies on.
pub(in crate::game) fn shut_all(layout: &PieceLayout, field: &mut Field) {
    for &(cell, piece) in &layout.barriers {
        if field.tile(cell) == Tile::Free {
            field.build(cell, shut(piece));
        }
    }
}

/// The tile of a door or a gate that is shut.
pub(in crate::game) fn shut(barrier: Piece) -> Tile {
    if matches!(barrier, Piece::Door(_)) { Tile::Door } else { Tile::Gate }
}

/// Opens and shuts doors and gates for where the snakes now lie.
pub(in crate::game) fn work(board: &mut Board) {
    let Board { layout: Some(layout), field, snakes, .. } = board else { return };
    let heads = || snakes.iter().filter(|snake| snake.is_alive()).map(Snake::head);
    let mut pressed = [false; 4];
    for &(cell, symbol) in &layout.plates {
        pressed[symbol as usize] |= presses(field.tile(cell));
    }
    for &(cell, piece) in &layout.barriers {
        let is_opened = match piece {
            Piece::Door(symbol) => {
                heads().any(|head| layout.piece(head) == Some(Piece::Key(symbol)))
            }
            Piece::Gate(symbol) => pressed[symbol as usize],
            _ => false,
        };
        // A gate that shut beside a head would leave it no time to turn away.
        let is_clear =
            |field: &Field| !field.neighbours(cell).any(|it| heads().any(|head| head == it));
        match field.tile(cell) {
            Tile::Door | Tile::Gate if is_opened => field.raze(cell),
            Tile::Free if shut(piece) == Tile::Gate && !is_opened && is_clear(field) => {
                field.build(cell, Tile::Gate);
            }
            _ => {}
        }
    }
}

pub(super) fn presses(on_plate: Tile) -> bool {
    matches!(on_plate, Tile::Snake(_) | Tile::Skin)
}

/// Whether a key is still on the board, which it is while one of its doors is shut. A key without
/// doors counts too, since the editor may show only part of a sketch.
pub(super) fn is_key_lying(board: &Board, symbol: Symbol) -> bool {
    let barriers = board.layout.iter().flat_map(|layout| &layout.barriers);
    let mut doors = barriers.filter(|it| it.1 == Piece::Door(symbol)).peekable();
    doors.peek().is_none() || doors.any(|&(cell, _)| board.tile(cell) == Tile::Door)
}

/// By symbol, the moves until the last of what now lies on its plates has left them.
pub(super) fn pressed_for(board: &Board) -> [u32; 4] {
    let mut moves = [0; 4];
    if board.layout.as_ref().is_some_and(|layout| !layout.plates.is_empty()) {
        let snakes = board.snakes.iter().filter(|snake| snake.is_on_board());
        let bodies = snakes.flat_map(|snake| snake.body().rev().map(|it| it.cell).zip(1..));
        let skins =
            board.skins.iter().map(|it| (it.cell, it.until.saturating_sub(board.tick) as u32));
        for (cell, left) in bodies.chain(skins) {
            if let Some(Piece::Plate(symbol)) = board.piece(cell) {
                moves[symbol as usize] = left.max(moves[symbol as usize]);
            }
        }
    }
    moves
}

/// Whether a cell is a gate, open or shut.
pub(in crate::game) fn is_gate(board: &Board, cell: Cell) -> bool {
    matches!(board.piece(cell), Some(Piece::Gate(_)))
}

/// The length with which a snake gets from a plate into a gate, on a board that is
/// [`opened`](Board::opened). It goes by way of the cells in `room`, which is listed by index, and
/// takes whichever cell of the gate is nearest. `None` if the room has no plate for that gate.
pub(in crate::game) fn length_for_gate(board: &Board, gate: Cell, room: &[bool]) -> Option<u32> {
    let Some(Piece::Gate(symbol)) = board.piece(gate) else { return None };
    let size = board.size();
    let is_in_room = |cell| room[size.index(cell)];
    let is_part = |cell| board.piece(cell) == Some(Piece::Gate(symbol)) && !is_in_room(cell);
    let parts = graph::reachable(&board.field, [gate], is_part);
    let parts = size.cells().filter(|&cell| parts[size.index(cell)]);
    let map = DistanceMap::of(&board.field, parts, is_in_room);
    let plate =
        map.visits().iter().find(|it| board.piece(it.node) == Some(Piece::Plate(symbol)))?;
    Some(plate.moves.saturating_sub(MOVES_BEYOND_LENGTH))
}
