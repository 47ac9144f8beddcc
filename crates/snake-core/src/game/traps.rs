//! The parts of a level that a snake can enter but not leave.

use super::field::Field;
use super::{Cell, Size, graph};

const NO_LIMIT: u32 = u32::MAX;

/// For each cell, the longest snake that might get out again.
///
/// No snake gets out of a dead end. A pocket is ground with a single cell for a door, and a snake
/// that is longer than pocket and door together finds its own body in the way.
#[derive(Debug)]
pub(super) struct Traps {
    size: Size,
    longest: Vec<u32>,
}

impl Traps {
    /// `None` if the field has no trap. Pockets do not hold a snake that can cross itself.
    pub(super) fn of(field: &Field, crosses_itself: bool) -> Option<Self> {
        let size = field.size();
        let endless = without_dead_ends(field);
        let mut longest: Vec<u32> =
            endless.iter().map(|&endless| if endless { NO_LIMIT } else { 0 }).collect();
        if !crosses_itself {
            for (cell, room) in pockets(field, &endless) {
                longest[size.index(cell)] = room;
            }
        }
        let is_trap = |cell| field.tile(cell).is_ground() && longest[size.index(cell)] < NO_LIMIT;
        size.cells().any(is_trap).then_some(Self { size, longest })
    }

    /// Whether a snake of this length could not leave the cell.
    pub(super) fn holds(&self, cell: Cell, length: usize) -> bool {
        (self.longest[self.size.index(cell)] as usize) < length
    }

    pub(super) fn is_dead_end(&self, cell: Cell) -> bool {
        self.holds(cell, 1)
    }
}

/// By index, the ground that is left when dead ends are trimmed away until there are none.
pub(super) fn without_dead_ends(field: &Field) -> Vec<bool> {
    let size = field.size();
    let mut kept: Vec<bool> = size.cells().map(|cell| field.tile(cell).is_ground()).collect();
    graph::trim_dead_ends(field, size.cells(), &mut kept);
    kept
}

/// The cells in pockets, each with the size of the smallest pocket around it, door included.
fn pockets(field: &Field, endless: &[bool]) -> Vec<(Cell, u32)> {
    let size = field.size();
    let Some(anywhere) = size.cells().find(|&cell| endless[size.index(cell)]) else {
        return Vec::new();
    };
    let visits = search(field, endless, anywhere, None);
    let doors = || visits.iter().skip(1).filter(|visit| visit.is_behind_door());
    // The search's own start always looks like a door, so a single door means no pocket.
    let Some(hall) = doors().max_by_key(|visit| visit.room).filter(|_| doors().count() > 1) else {
        return Vec::new();
    };
    // The pocket is on the side of a door away from the largest room, so search from that room.
    let visits = search(field, endless, hall.cell, Some(visits[hall.parent].cell));
    let mut limits = vec![NO_LIMIT; visits.len()];
    for (at, visit) in visits.iter().enumerate().skip(2) {
        limits[at] = if visit.is_behind_door() { visit.beyond + 1 } else { limits[visit.parent] };
    }
    let cells = visits.iter().map(|visit| visit.cell);
    cells.zip(limits).filter(|&(_, limit)| limit < NO_LIMIT).collect()
}

/// A cell in a depth-first search. Visits are named by their place in its order.
#[derive(Clone, Copy)]
struct DfsVisit {
    cell: Cell,
    parent: usize,
    /// The earliest visit that is next to this cell or to one found through it.
    earliest: usize,
    /// The cells found through this one, itself included.
    beyond: u32,
    /// Those of them that lie behind no further door.
    room: u32,
}

impl DfsVisit {
    /// Whether every way back from here leads through its parent.
    fn is_behind_door(&self) -> bool {
        self.earliest >= self.parent
    }
}

/// Visits the `open` cells depth first, from `first` and then by way of `second`.
fn search(field: &Field, open: &[bool], first: Cell, second: Option<Cell>) -> Vec<DfsVisit> {
    let size = field.size();
    let mut order = vec![None; size.area()];
    let mut visits: Vec<DfsVisit> = Vec::new();
    let mut pending = vec![(first, 0)];
    while let Some((cell, parent)) = pending.pop() {
        if order[size.index(cell)].is_some() {
            continue;
        }
        let at = visits.len();
        order[size.index(cell)] = Some(at as u32);
        let mut earliest = at;
        let onward = field.neighbours(cell).chain(second.filter(|_| at == 0));
        for next in onward.filter(|&next| open[size.index(next)]) {
            match order[size.index(next)] {
                Some(seen) => earliest = earliest.min(seen as usize),
                None => pending.push((next, at)),
            }
        }
        visits.push(DfsVisit { cell, parent, earliest, beyond: 1, room: 1 });
    }
    for at in (1..visits.len()).rev() {
        let visit = visits[at];
        let parent = &mut visits[visit.parent];
        parent.earliest = parent.earliest.min(visit.earliest);
        parent.beyond += visit.beyond;
        parent.room += if visit.is_behind_door() { 0 } else { visit.room };
    }
    visits
}
