//! How much some progress holds, or adds.

use std::fmt;

use crate::text::counted;

/// It displays as a list, such as `3 stars, 1 score and 2 levels`.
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
        match self.is_empty() {
            true => "Nothing in it is new here".to_owned(),
            false => format!("Imported {self}"),
        }
    }
}

impl fmt::Display for Gains {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kinds = [
            (self.stars, "star", "stars"),
            (self.bests, "best clear", "best clears"),
            (self.scores, "score", "scores"),
            (self.cleared_scores, "cleared score", "cleared scores"),
            (self.days, "day", "days"),
            (self.saves, "unfinished game", "unfinished games"),
            (self.levels, "level", "levels"),
        ];
        let present = kinds.into_iter().filter(|&(count, ..)| count > 0);
        let parts: Vec<String> =
            present.map(|(count, one, many)| counted(count as u64, one, many)).collect();
        match parts.split_last() {
            None => f.write_str("nothing"),
            Some((only, [])) => f.write_str(only),
            Some((last, others)) => write!(f, "{} and {last}", others.join(", ")),
        }
    }
}
