//! The cells that a ring leaves out.

use super::cover::CycleCover;
use crate::pilot::cell_graph::CellIndex;

/// With more spare cells than this, twins make little difference, and cost much to look for.
const MOST_LISTED: usize = 256;

/// The spare cells of a cover.
#[derive(Debug, Default)]
pub(super) struct Spares {
    /// `None` if there are too many.
    list: Option<Vec<CellIndex>>,
    /// Those without a twin. Food that falls on one may be out of reach.
    pub(super) twinless: usize,
}

impl Spares {
    pub(super) fn of(cover: &CycleCover) -> Self {
        Self::default().after_changes(cover)
    }

    /// The spare cells after the changes that the cover has not yet kept.
    pub(super) fn after_changes(&self, cover: &CycleCover) -> Self {
        let count = cover.ground.cells().len() - cover.link_count();
        if count > MOST_LISTED {
            return Self { list: None, twinless: count };
        }
        let known = self.list.as_deref().unwrap_or(cover.ground.cells());
        let candidates = known.iter().copied().chain(cover.changed());
        let mut list: Vec<CellIndex> = candidates.filter(|&cell| cover.is_spare(cell)).collect();
        list.sort();
        list.dedup();
        let twinless = list.iter().filter(|&&spare| !cover.has_twin(spare)).count();
        Self { list: Some(list), twinless }
    }
}
