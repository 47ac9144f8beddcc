//! The cells that a ring leaves out.

use super::cover::Cover;
use crate::pilot::ground::Spot;

/// With more spare cells than this, twins make little difference, and cost much to look for.
const MOST_LISTED: usize = 256;

/// The spare cells of a cover.
#[derive(Debug, Default)]
pub(super) struct Spares {
    /// `None` if there are too many.
    list: Option<Vec<Spot>>,
    /// Those without a twin. Food that falls on one may be out of reach.
    pub(super) orphans: usize,
}

impl Spares {
    pub(super) fn of(cover: &Cover) -> Self {
        Self::default().after_changes(cover)
    }

    /// What they are with the changes that the cover has not yet kept.
    pub(super) fn after_changes(&self, cover: &Cover) -> Self {
        let count = cover.ground.spots().len() - cover.link_count();
        if count > MOST_LISTED {
            return Self { list: None, orphans: count };
        }
        let known = self.list.as_deref().unwrap_or(cover.ground.spots());
        let candidates = known.iter().copied().chain(cover.changed());
        let mut list: Vec<Spot> = candidates.filter(|&spot| cover.is_spare(spot)).collect();
        list.sort();
        list.dedup();
        let orphans = list.iter().filter(|&&spare| !cover.has_twin(spare)).count();
        Self { list: Some(list), orphans }
    }
}
