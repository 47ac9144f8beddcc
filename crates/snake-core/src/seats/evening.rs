//! Who has won how many matches, across rematches.

use std::cmp::Reverse;

use crate::order::Order;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// After this long without a match, the next one begins another evening.
const LONGEST_BREAK: Duration = Duration::from_hours(6);

/// The matches won in one evening. They are counted by name, since seats change as
/// people come and go.
#[derive(Debug, Default)]
pub(crate) struct Evening {
    /// The best first. Of two that are level, the first to get there.
    winners: Vec<Winner>,
    last_match: Duration,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Winner {
    pub(crate) name: String,
    pub(crate) matches: u16,
}

impl Evening {
    /// The most winners that are shown, which is as many as fit on a podium.
    pub(crate) const MOST_SHOWN: usize = 7;

    pub(crate) fn note_win(&mut self, name: &str, now: Duration) {
        if now.saturating_sub(std::mem::replace(&mut self.last_match, now)) >= LONGEST_BREAK {
            self.winners.clear();
        }
        match self.winners.iter_mut().find(|winner| winner.name == name) {
            Some(winner) => winner.matches = winner.matches.saturating_add(1),
            None => self.winners.push(Winner { name: name.to_owned(), matches: 1 }),
        }
        self.winners.order_by(|winner| Reverse(winner.matches));
    }

    pub(crate) fn best(&self) -> &[Winner] {
        &self.winners[..self.winners.len().min(Self::MOST_SHOWN)]
    }
}
