//! Random walls, at the start and after meals.

use super::{is_bare, is_too_close, ring};
use crate::game::random::Random;
use crate::game::{Board, Cell, Edition, Tile};

/// Raises `count` walls, or as many as have a fair place.
pub(super) fn raise(board: &mut Board, count: u32, random: &mut Random) {
    for _ in 0..count {
        // The last free cell is left for the next fruit.
        if board.field.free_cells() <= 1 {
            return;
        }
        let is_fair = |&cell: &Cell| {
            !is_too_close(board, cell)
                && is_dispensable(board, cell)
                && is_bare(board, cell)
                && (board.setup.edition() < Edition::Third || !makes_pocket(board, cell))
        };
        let Some(cell) = board.field.scan_free(random).find(is_fair) else { return };
        board.field.build(cell, Tile::Wall);
    }
}

/// Whether a wall here would cut nothing off, make no dead end and block no portal.
///
/// If the ground around the cell is one unbroken arc, any path through the cell can go round
/// it instead. So a look at eight cells is enough, whatever the size of the board.
fn is_dispensable(board: &Board, cell: Cell) -> bool {
    let tiles = ring(board, cell).map(|around| around.map_or(Tile::Wall, |it| board.tile(it)));
    let arcs = (0..8).filter(|&at| tiles[at].is_ground() && !tiles[(at + 1) % 8].is_ground());
    let is_dead_end = |cell: Cell| board.traps.as_ref().is_some_and(|it| it.is_dead_end(cell));
    let keeps_two_exits = |neighbour: Cell| {
        board.field.neighbours(neighbour).filter(|&exit| !is_dead_end(exit)).count() > 2
    };
    !tiles.contains(&Tile::Portal)
        && arcs.count() <= 1
        && board.field.neighbours(cell).all(keeps_two_exits)
}

/// Whether a wall that cuts nothing off would leave ground whose only entrance is a single cell.
/// Any path through the wall's cell can go round it instead, so only the cells around the wall need
/// to be checked as that entrance.
fn makes_pocket(board: &Board, wall: Cell) -> bool {
    let around = ring(board, wall).into_iter().flatten();
    around.filter(|&cell| board.tile(cell).is_ground()).any(|cell| !has_bypass(board, cell, wall))
}

/// Whether the cell's neighbours can reach each other without it and the wall, by a short way.
fn has_bypass(board: &Board, cell: Cell, wall: Cell) -> bool {
    const MOST_CELLS: usize = 64;
    let mut wanted: Vec<Cell> = board.field.neighbours(cell).filter(|&it| it != wall).collect();
    let mut seen = Vec::from_iter([cell, wall].into_iter().chain(wanted.pop()));
    let mut next = 2;
    while !wanted.is_empty() && next < seen.len().min(MOST_CELLS) {
        for neighbour in board.field.neighbours(seen[next]) {
            if !seen.contains(&neighbour) {
                seen.push(neighbour);
                wanted.retain(|&it| it != neighbour);
            }
        }
        next += 1;
    }
    wanted.is_empty()
}
