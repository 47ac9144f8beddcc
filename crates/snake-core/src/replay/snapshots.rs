//! Copies of a replay's game, so that going back does not mean starting again.

use super::rerun::Rerun;

/// About what all the copies together may take.
const MOST_BYTES: usize = 64 << 20;
/// What a cell takes in a game's field, and under a snake.
const BYTES_A_CELL: usize = 21;
const MOST_COPIES: usize = 64;

/// A bounded number of copies: close together near the latest, and ever further apart away from it.
#[derive(Debug, Clone)]
pub(super) struct Snapshots {
    /// By tick. The first is the opening, and stays.
    copies: Vec<Rerun>,
    capacity: usize,
    /// Copies are taken on the ticks that are multiples of this. It is a power of two, and grows
    /// with the board so that a copy costs less than the moves that it saves.
    stride: u64,
}

impl Snapshots {
    pub(super) fn new(opening: &Rerun) -> Self {
        let games = 1 + usize::from(opening.ghost.is_some());
        let cells = games * opening.game.board().size().area();
        Self {
            copies: Vec::new(),
            capacity: (MOST_BYTES / (BYTES_A_CELL * cells)).min(MOST_COPIES),
            stride: (cells / 2).max(4096).next_power_of_two() as u64,
        }
    }

    /// Keeps a copy of the game on every `stride`th tick. Call it before each move.
    #[inline]
    pub(super) fn note(&mut self, rerun: &Rerun) {
        if rerun.tick() & (self.stride - 1) == 0 {
            self.keep(rerun);
        }
    }

    /// The latest copy that is not past `tick`.
    pub(super) fn before(&self, tick: u64) -> Option<&Rerun> {
        self.copies.iter().rfind(|rerun| rerun.tick() <= tick)
    }

    #[cold]
    fn keep(&mut self, rerun: &Rerun) {
        let now = rerun.tick();
        if self.copies.iter().any(|kept| kept.tick() == now) {
            return;
        }
        if self.copies.len() >= self.capacity {
            self.drop_least_missed(now);
        }
        let place = self.copies.partition_point(|kept| kept.tick() < now);
        self.copies.insert(place, rerun.clone());
    }

    /// Drops the copy that leaves the smallest gap for its distance from `now`. The first and the
    /// last stay, because one key press jumps to either end.
    fn drop_least_missed(&mut self, now: u64) {
        let loss = |around: &[Rerun]| {
            let gap = around[2].tick() - around[0].tick();
            gap as f64 / (around[1].tick().abs_diff(now) + self.stride) as f64
        };
        let losses = (1..).zip(self.copies.windows(3).map(loss));
        if let Some((least, _)) = losses.min_by(|a, b| a.1.total_cmp(&b.1)) {
            self.copies.remove(least);
        }
    }

    #[cfg(test)]
    pub(super) fn len(&self) -> usize {
        self.copies.len()
    }
}
