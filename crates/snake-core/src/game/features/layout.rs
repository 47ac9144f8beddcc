//! Where a level has its keys, doors, plates, gates, exits, beats and placed fruit.

use super::Symbol;
use super::patrol::Beat;
use crate::game::level::Flaw;
use crate::game::sketch::Piece;
use crate::game::{Cell, Size};

/// The part of a level that is neither wall, start nor portal. It never changes in play.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct PieceLayout {
    size: Size,
    /// By index.
    cells: Vec<Option<Piece>>,
    /// Every piece, row by row. The next two lists are in that order too.
    pieces: Vec<(Cell, Piece)>,
    /// The doors and the gates.
    pub(in crate::game) barriers: Vec<(Cell, Piece)>,
    pub(super) plates: Vec<(Cell, Symbol)>,
    pub(super) beats: Vec<Beat>,
}

impl PieceLayout {
    /// The most pieces in a level, not counting beats.
    pub(crate) const MOST_PIECES: usize = 1000;
    pub(crate) const MOST_PATROLS: usize = 50;

    /// The layout of `pieces`, which come row by row. `None` if there are none.
    pub(in crate::game) fn new(
        size: Size,
        pieces: Vec<(Cell, Piece)>,
    ) -> Result<Option<Self>, Flaw> {
        if pieces.is_empty() {
            return Ok(None);
        }
        let all = |is_wanted: fn(Piece) -> bool| pieces.iter().filter(move |it| is_wanted(it.1));
        if let Some(&(cell, _)) = all(|it| it != Piece::Beat).nth(Self::MOST_PIECES) {
            return Err(Flaw::TooManyPieces(cell));
        }
        if let Some(&(cell, _)) = all(|it| matches!(it, Piece::Patrol(_))).nth(Self::MOST_PATROLS) {
            return Err(Flaw::TooManyPatrols(cell));
        }
        let mut cells = vec![None; size.area()];
        let (mut plates, mut barriers) = (Vec::new(), Vec::new());
        pieces.iter().for_each(|&(cell, piece)| cells[size.index(cell)] = Some(piece));
        let is_beat =
            |cell| size.contains(cell) && cells[size.index(cell)].is_some_and(Piece::is_beat);
        let mut beats = Vec::new();
        for &(cell, piece) in &pieces {
            match piece {
                Piece::Plate(symbol) => plates.push((cell, symbol)),
                Piece::Door(_) | Piece::Gate(_) => barriers.push((cell, piece)),
                Piece::Patrol(heading) => {
                    beats.push(Beat::walk(cell, heading, is_beat).ok_or(Flaw::LongBeat(cell))?);
                }
                _ => {}
            }
        }
        Ok(Some(Self { size, cells, pieces, barriers, plates, beats }))
    }

    #[inline]
    pub(in crate::game) fn piece(&self, cell: Cell) -> Option<Piece> {
        self.cells[self.size.index(cell)]
    }

    pub(in crate::game) fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> + Clone {
        self.pieces.iter().copied()
    }

    pub(in crate::game) fn cells_of(&self, wanted: Piece) -> impl Iterator<Item = Cell> {
        self.pieces().filter(move |&(_, piece)| piece == wanted).map(|(cell, _)| cell)
    }

    /// Where the patrols stand that have no beat to walk.
    pub(in crate::game) fn standing_patrols(&self) -> impl Iterator<Item = Cell> {
        self.beats.iter().filter_map(Beat::post)
    }

    /// The tick from which all the patrols repeat themselves, and after how many moves they do.
    pub(in crate::game) fn patrols_repeat(&self) -> (u64, u64) {
        let (mut first, mut period) = (0, 1u64);
        for (from, lap) in self.beats.iter().map(Beat::repeats) {
            let mut multiples = (1..=lap).map(|times| period.saturating_mul(times));
            (first, period) =
                (first.max(from), multiples.find(|it| it % lap == 0).unwrap_or(u64::MAX));
        }
        (first, period)
    }

    pub(super) fn is_static(&self) -> bool {
        self.barriers.is_empty() && self.beats.is_empty()
    }
}
