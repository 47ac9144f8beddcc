//! A random pair of portals.

use super::{is_bare, is_too_close, ring};
use crate::game::random::Random;
use crate::game::{Board, Cell};

/// Opens a pair, well apart, if the board has room. With ground all round them they cut
/// nothing off, and no way out of one is a wall.
pub(super) fn open(board: &mut Board, random: &mut Random) {
    let is_clear = |&cell: &Cell| {
        let is_ground = |around: Option<Cell>| around.is_some_and(|it| board.tile(it).is_ground());
        ring(board, cell).into_iter().all(is_ground)
            && !is_too_close(board, cell)
            && is_bare(board, cell)
    };
    let sites: Vec<Cell> = board.field.scan_free(random).filter(is_clear).collect();
    let Some(first) = random.pick(&sites) else { return };
    let gap = |cell: Cell| board.field.distance(first, cell);
    let widest = sites.iter().map(|&cell| gap(cell)).max().unwrap_or(0);
    let far: Vec<Cell> =
        sites.into_iter().filter(|&cell| gap(cell) >= (widest / 2).max(3)).collect();
    if let Some(second) = random.pick(&far) {
        board.field.build_portal([first, second]);
    }
}
