//! How far the food is from each cell.

use crate::pilot::ground::{Ground, Spot};
use crate::pilot::marks::Marks;

/// A breadth-first search.
#[derive(Debug, Default)]
pub(super) struct Scent {
    moves: Marks,
    queue: Vec<Spot>,
}

impl Scent {
    /// Spreads from the `sources` over the cells that are open, until it has passed `end`.
    pub(super) fn spread(
        &mut self,
        ground: &Ground,
        sources: impl IntoIterator<Item = Spot>,
        end: Option<Spot>,
        is_open: impl Fn(Spot) -> bool,
    ) {
        self.moves.reset(ground.area());
        self.queue.clear();
        self.queue.extend(sources);
        self.queue.iter().for_each(|source| self.moves.set(source.index(), 0));
        let mut next = 0;
        while let Some(&here) = self.queue.get(next)
            && Some(here) != end
        {
            next += 1;
            let moves = self.moves_from(here).map_or(0, |moves| moves + 1);
            for (_, spot) in ground.exits(here) {
                if self.moves_from(spot).is_none() && is_open(spot) {
                    self.moves.set(spot.index(), moves);
                    self.queue.push(spot);
                }
            }
        }
    }

    /// To the nearest source, if the scent came as far as this.
    #[inline]
    pub(super) fn moves_from(&self, spot: Spot) -> Option<u32> {
        self.moves.get(spot.index())
    }
}
