//! The best result of a table or a level, while a game goes after it.

use crate::app::context::Context;
use crate::app::request::GameSpec;
use crate::replay::{Recorder, Series};
use crate::store::{best_points, unranked};
use crate::view::Measure;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Best {
    /// As it stood when the game began.
    to_beat: Option<Measure>,
    /// The tick on which its points were beaten.
    beaten_at: Option<u64>,
}

impl Best {
    pub(super) fn of(game: &Recorder, cx: &Context<'_>) -> Self {
        Self { to_beat: GameSpec::like(game).best(cx), beaten_at: None }
    }

    /// The best before this game, if this game is measured against it.
    pub(super) fn before(&self, game: &Recorder) -> Option<Measure> {
        let is_campaign = matches!(game.notes.series, Series::Campaign(_));
        self.to_beat.filter(|_| is_campaign || unranked(game).is_none())
    }

    /// The points at the top of the table, if this game can enter it.
    fn points_to_beat(&self, game: &Recorder) -> Option<u32> {
        let Some(Measure::Points(points)) = self.to_beat else { return None };
        unranked(game).is_none().then_some(points)
    }

    /// The points at the top of the table, counting this game too.
    pub(super) fn points_so_far(&self, game: &Recorder) -> Option<u32> {
        Some(self.points_to_beat(game)?.max(best_points(game)?))
    }

    pub(super) fn beaten_at(&self) -> Option<u64> {
        self.beaten_at
    }

    /// Returns whether the game has only now taken the lead in points.
    pub(super) fn follow(&mut self, game: &Recorder) -> bool {
        let overtakes =
            self.beaten_at.is_none() && self.points_so_far(game) > self.points_to_beat(game);
        if overtakes {
            self.beaten_at = Some(game.game().board().tick());
        }
        overtakes
    }
}
