//! The best score of a table, while a game goes after it.

use super::dealer::Deal;
use crate::replay::{Recorder, Series};
use crate::store::{Records, best_player, is_ranked};

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Chase {
    /// The top of the table when the game began.
    to_beat: Option<u32>,
    /// The tick on which it was beaten.
    beaten_at: Option<u64>,
}

impl Chase {
    pub(super) fn of(game: &Recorder, records: &Records<'_>) -> Self {
        let top = records.scores().table(&Deal::like(game).table()).first().map(|top| top.score);
        // Every clear of a campaign level has the same score, so there is none to beat.
        let has_goal = matches!(game.notes.series, Series::Campaign(_));
        Self { to_beat: top.filter(|_| !has_goal), beaten_at: None }
    }

    /// The best score, this game's included, if this game can set one.
    pub(super) fn best(&self, game: &Recorder) -> Option<u32> {
        Some(self.to_beat?.max(best_player(game).filter(|_| is_ranked(game))?.1))
    }

    pub(super) fn beaten_at(&self) -> Option<u64> {
        self.beaten_at
    }

    /// Returns whether the game has only now taken the lead.
    pub(super) fn follow(&mut self, game: &Recorder) -> bool {
        let overtakes = self.beaten_at.is_none() && self.best(game) > self.to_beat;
        if overtakes {
            self.beaten_at = Some(game.game().board().tick());
        }
        overtakes
    }
}
