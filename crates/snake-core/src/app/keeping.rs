//! What is kept of a game: its save while it can go on, then its score and its replay.

use std::time::Duration;

use super::App;
use super::games::today;
use super::live::Live;
use super::play::{Phase, Play, Source};
use crate::game::{Count, Seat};
use crate::replay::{PilotShare, Recorder, Replay, Series};
use crate::settings::{Mode, Preference};
use crate::store::Score;

/// The most play that is lost when the process cannot save: it is killed, or its X server goes.
const CHECKPOINT: Duration = Duration::from_secs(20);

impl App<'_> {
    /// Keeps a game that will not go on: its score, its replay, and no longer its save.
    pub(super) fn file_game(&mut self) {
        let Some(replay) = self.replay_so_far() else { return };
        let score = self.play.live().and_then(|live| self.score_of(live));
        let Some(live) = self.play.live_mut() else { return };
        live.entry = score.and_then(|score| self.archive.enter_score(score, &replay));
        if live.saved_at.take().is_some() {
            self.archive.forget_saved(&replay);
        }
        self.keep(replay);
    }

    /// What a game would enter in its table, if it may enter one.
    fn score_of(&self, live: &Live) -> Option<Score> {
        let (seat, points) = live.best_player();
        let name = if seat == Seat::FIRST { &self.settings.name } else { "Player 2" };
        let (moves, date) = (live.game().board().tick(), today(self.clock));
        (points > 0 && live.counts()).then(|| Score::new(&live.table, name, points, moves, date))
    }

    fn keep(&mut self, replay: Replay) {
        self.archive.keep_last(&replay);
        self.archive.export(&replay);
        self.last_game = Some(replay);
    }

    /// Keeps the game that the player walks away from, and returns whether it can be continued.
    pub(super) fn keep_on_leaving(&mut self) -> bool {
        if self.play.game().outcome().is_some() && self.tally().is_some_and(|it| !it.is_decided()) {
            self.next_game();
        }
        let is_saved = self.save_game();
        match self.replay_so_far() {
            Some(replay) if self.is_in_progress() => self.keep(replay),
            Some(unplayed) if self.last_game.is_none() => self.archive.export(&unplayed),
            _ => {}
        }
        is_saved
    }

    pub(super) fn replay_so_far(&mut self) -> Option<Replay> {
        let replay = self.play.live()?.recorder.replay();
        if replay.is_none() {
            self.archive
                .warn(&format!("A game of over {} moves is too long to keep.", Replay::MAX_MOVES));
        }
        replay
    }

    /// Saves a player's game now and then, unless that would replace one that is waiting.
    pub(super) fn checkpoint(&mut self) {
        if self.clock.now() >= self.checkpoint_at + CHECKPOINT {
            self.checkpoint_at = self.clock.now();
            if self.play.has_player() && self.offer.is_none() {
                self.save_game();
            }
        }
    }

    /// Saves a game that could be continued, and returns whether it is now saved.
    pub(super) fn save_game(&mut self) -> bool {
        let tick = self.play.game().board().tick();
        let Some(live) = self.play.live().filter(|live| live.is_worth_saving()) else {
            return false;
        };
        if live.saved_at == Some(tick) {
            return true;
        }
        let is_saved = self.replay_so_far().is_some_and(|replay| self.archive.save_game(&replay));
        if is_saved && let Some(live) = self.play.live_mut() {
            live.saved_at = Some(tick);
            self.file_displaced_game();
        }
        is_saved
    }

    /// The game that was waiting has lost its place, but keeps its score.
    fn file_displaced_game(&mut self) {
        // A pilot's game has no score to keep, and can be long to play through.
        let unaided = self.offer.take().filter(|it| it.notes.pilot_share == PilotShare::None);
        let Some(displaced) = unaided else { return };
        let live = Live::new(Recorder::resume(displaced.clone()), self.archive.scores());
        if let Some(score) = self.score_of(&live) {
            self.archive.enter_score(score, &displaced);
        }
    }

    pub(super) fn take_up_saved_game(&mut self) {
        let Some(saved) = self.offer.take() else {
            self.news = Some("There is no saved game, so this is a new one.".to_owned());
            return;
        };
        // Playing again should give more of the same.
        let (next, setup) =
            (&mut self.settings.next, saved.setup().clone().with_count(Count::Goal, 0));
        match saved.notes.series {
            Series::Daily(_) => next.mode = Mode::Daily,
            Series::Campaign(_) => {
                (next.mode, next.setup) = (Mode::Campaign, setup.with_grid(next.setup.size()))
            }
            _ => next.repeat(setup),
        }
        let is_piloted = saved.notes.pilot_share == PilotShare::All
            || self.settings.prefers(Preference::Autopilot);
        let mut live = Live::new(Recorder::resume(saved), self.archive.scores());
        live.saved_at = Some(live.game().board().tick());
        live.set_piloted(is_piloted);
        let phase = if live.is_in_progress() { Phase::Paused } else { Phase::Ready };
        self.parked = None;
        self.play = Play::new(Source::Live(Box::new(live)), phase);
    }
}
