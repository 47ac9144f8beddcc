//! Copies of a replay's game, so that going back does not mean starting again.

use super::position::Position;

/// About what all the copies together may take.
const MOST_BYTES: usize = 64 << 20;
/// What a cell takes in a game's field, and under a snake.
const BYTES_A_CELL: usize = 21;
const MOST_COPIES: usize = 64;

/// A bounded number of positions: close together near the latest, and ever further apart away
/// from it.
#[derive(Debug, Clone)]
pub(super) struct Snapshots {
    /// By tick. The first is the opening, and stays.
    positions: Vec<Position>,
    capacity: usize,
    /// Copies are taken on its multiples. It is a power of two, and grows with the board so that
    /// a copy costs less than the moves that it saves.
    stride: u64,
}

impl Snapshots {
    pub(super) fn new(opening: &Position) -> Self {
        let games = 1 + usize::from(opening.ghost.is_some());
        let cells = games * opening.rerun.game.board().size().area();
        Self {
            positions: Vec::new(),
            capacity: (MOST_BYTES / (BYTES_A_CELL * cells)).min(MOST_COPIES),
            stride: (cells / 2).max(4096).next_power_of_two() as u64,
        }
    }

    /// Is shown each position before it is left, and copies a few.
    #[inline]
    pub(super) fn note(&mut self, position: &Position) {
        if position.tick() & (self.stride - 1) == 0 {
            self.keep(position);
        }
    }

    /// The latest copy that is not past `tick`.
    pub(super) fn before(&self, tick: u64) -> Option<&Position> {
        self.positions.iter().rfind(|position| position.tick() <= tick)
    }

    #[cold]
    fn keep(&mut self, position: &Position) {
        let now = position.tick();
        if self.positions.iter().any(|kept| kept.tick() == now) {
            return;
        }
        if self.positions.len() >= self.capacity {
            self.drop_least_missed(now);
        }
        let place = self.positions.partition_point(|kept| kept.tick() < now);
        self.positions.insert(place, position.clone());
    }

    /// Drops the copy that leaves the smallest gap for its distance from `now`. The first and the
    /// last stay, because both ends are a key away.
    fn drop_least_missed(&mut self, now: u64) {
        let loss = |around: &[Position]| {
            let gap = around[2].tick() - around[0].tick();
            gap as f64 / (around[1].tick().abs_diff(now) + self.stride) as f64
        };
        let losses = (1..).zip(self.positions.windows(3).map(loss));
        if let Some((least, _)) = losses.min_by(|a, b| a.1.total_cmp(&b.1)) {
            self.positions.remove(least);
        }
    }

    #[cfg(test)]
    pub(super) fn len(&self) -> usize {
        self.positions.len()
    }
}
