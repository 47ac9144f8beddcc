//! How much some progress holds, or adds.

use std::fmt;

use crate::language::Language;

/// It displays as an English list for commands, such as `3 stars, 1 score and 2 levels`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Gains {
    pub(super) stars: usize,
    /// Levels with a better clear, or its ghost.
    pub(super) bests: usize,
    pub(super) scores: usize,
    pub(super) cleared_scores: usize,
    pub(super) days: usize,
    pub(super) saves: usize,
    pub(super) levels: usize,
}

impl Gains {
    /// Whether there is nothing.
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// What to tell the player after an import.
    pub fn as_imported(self) -> String {
        match self.counts().reduce(|list, next| say!("import-list", list = list, next = next)) {
            None => say!("import-nothing"),
            Some(list) => say!("import-done", list = list),
        }
    }

    /// Such as `3 stars`, for each kind of which there is any.
    fn counts(self) -> impl Iterator<Item = String> {
        let kinds = [
            (self.stars, say!("stars-count", count = self.stars)),
            (self.bests, say!("import-bests", count = self.bests)),
            (self.scores, say!("import-scores", count = self.scores)),
            (self.cleared_scores, say!("import-cleared-scores", count = self.cleared_scores)),
            (self.days, say!("import-days", count = self.days)),
            (self.saves, say!("import-saves", count = self.saves)),
            (self.levels, say!("import-levels", count = self.levels)),
        ];
        kinds.into_iter().filter(|&(count, _)| count > 0).map(|(_, words)| words)
    }
}

impl fmt::Display for Gains {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<String> = Language::ENGLISH.during(|| self.counts().collect());
        match parts.split_last() {
            None => f.write_str("nothing"),
            Some((only, [])) => f.write_str(only),
            Some((last, others)) => write!(f, "{} and {last}", others.join(", ")),
        }
    }
}
