//! The best score of a table, while a game goes after it.

use crate::app::context::Context;
use crate::app::request::GameSpec;
use crate::replay::{Recorder, Series};
use crate::store::{best_points, unranked};

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct BestScore {
    /// The top of the table when the game began.
    to_beat: Option<u32>,
    /// The tick on which it was beaten.
    beaten_at: Option<u64>,
}

impl BestScore {
    pub(super) fn of(game: &Recorder, cx: &Context<'_>) -> Self {
        let top = GameSpec::like(game).top_score(cx);
        // Every clear of a campaign level has the same score, so there is none to beat.
        let has_goal = matches!(game.notes.series, Series::Campaign(_));
        Self { to_beat: top.filter(|_| !has_goal), beaten_at: None }
    }

    /// The best before this game, if this game can beat it.
    pub(super) fn before(&self, game: &Recorder) -> Option<u32> {
        self.to_beat.filter(|_| unranked(game).is_none())
    }

    /// The same, this game included.
    pub(super) fn so_far(&self, game: &Recorder) -> Option<u32> {
        Some(self.before(game)?.max(best_points(game)?))
    }

    pub(super) fn beaten_at(&self) -> Option<u64> {
        self.beaten_at
    }

    /// Returns whether the game has only now taken the lead.
    pub(super) fn follow(&mut self, game: &Recorder) -> bool {
        let overtakes = self.beaten_at.is_none() && self.so_far(game) > self.to_beat;
        if overtakes {
            self.beaten_at = Some(game.game().board().tick());
        }
        overtakes
    }
}
