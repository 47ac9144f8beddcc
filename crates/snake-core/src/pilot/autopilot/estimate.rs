//! Guessing how far off the next food will be, wherever it falls.

use super::body::Body;
use super::streets::{Exit, Streets, Vertex};
use crate::game::Cell;

/// The estimate, and the memory that it reuses.
#[derive(Debug, Default)]
pub(super) struct Estimator {
    /// By cell, the fewest moves found so far.
    soonest: Vec<u32>,
    /// The cells that can be reached in each number of moves.
    due: Vec<Vec<Cell>>,
}

impl Estimator {
    /// The mean number of moves from an untangled `body` to its empty cells.
    ///
    /// A tour of them all gives a first figure for each. Short cuts then improve on it, on the
    /// hopeful view that the snake can pass the time wherever it has to wait for its tail.
    pub(super) fn mean_moves(&mut self, body: &Body, streets: &Streets) -> f64 {
        let (size, room) = (streets.size(), body.room(streets));
        self.soonest.clear();
        self.soonest.resize(size.area(), room as u32 + 1);
        self.due.resize_with(room + 1, Vec::new);
        self.due.iter_mut().for_each(Vec::clear);

        let mut tour = body.clone();
        self.reach(body.head(), 0, streets);
        for moves in 1..=room as u32 {
            // Turning back at the first chance leaves open ground for last.
            let turns_back = |exit: &Exit| exit.vertex.is_none() || tour.retraces(*exit, streets);
            let order =
                |exit: &Exit| (turns_back(exit), exit.vertex.is_none_or(Vertex::is_junction));
            // A cell has two exits at most. `max_by_key` is not inlined in a quick build.
            let exit = {
                let mut exits = tour.safe_exits(streets);
                let Some(first) = exits.next() else { break };
                exits.next().filter(|second| order(second) >= order(&first)).unwrap_or(first)
            };
            tour.grow(exit, streets);
            self.reach(exit.to, moves, streets);
        }

        let (mut total, mut counted) = (0, 0);
        for moves in 0..=room as u32 {
            while counted < room
                && let Some(cell) = self.due[moves as usize].pop()
            {
                if self.soonest[size.index(cell)] < moves {
                    continue;
                }
                if body.wait_to_enter(cell, streets) == 0 {
                    total += u64::from(moves);
                    counted += 1;
                }
                for exit in streets.exits(cell) {
                    self.reach(exit.to, moves.max(body.wait_to_take(exit, streets)) + 1, streets);
                }
            }
        }
        total as f64 / room.max(1) as f64
    }

    #[inline]
    fn reach(&mut self, cell: Cell, moves: u32, streets: &Streets) {
        let soonest = &mut self.soonest[streets.size().index(cell)];
        if moves < *soonest {
            *soonest = moves;
            self.due[moves as usize].push(cell);
        }
    }
}
