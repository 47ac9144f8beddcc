//! The life of a game: dealt, saved, taken up again, finished and watched.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::live::Live;
use super::play::{Phase, Play, Source};
use super::{App, Screen};
use crate::game::{Count, Level, Seat, Setup};
use crate::replay::{Help, Occasion, Playback, Recorder, Replay, Tally};
use crate::settings::{Mode, Order, Preference};
use crate::store::{Archive, Record, Score};
use crate::{Clock, Settings};

/// Seeds that the game picks itself are short enough to read off the screen and type.
const SEEDS: u64 = 1_000_000_000;

fn today(clock: &dyn Clock) -> Date {
    TimeZone::UTC.to_datetime(clock.calendar().try_into().unwrap_or_default()).date()
}

/// The next game as the settings have it, waiting to start, and anything to tell the player.
pub(super) fn deal(
    settings: &Settings,
    screen: Screen,
    clock: &dyn Clock,
    archive: &mut Archive<'_>,
    tally: Tally,
    sequels: u64,
) -> (Play, Option<String>) {
    let order = &settings.order;
    let seed =
        order.seed.map_or_else(|| rand::random_range(0..SEEDS), |seed| seed.wrapping_add(sequels));
    let (setup, seed, occasion) = match order.mode {
        Mode::Classic if order.setup.seats() > 1 => {
            (order.classic(screen.room), seed, Occasion::Match(tally))
        }
        Mode::Classic => (order.classic(screen.room), seed, Occasion::Casual),
        Mode::Daily => {
            let date = today(clock);
            let digits = i64::from(date.year()) * 10_000
                + i64::from(date.month()) * 100
                + i64::from(date.day());
            (Setup::default(), digits.unsigned_abs(), Occasion::Daily(date))
        }
        Mode::Campaign => {
            let progress = archive.progress();
            (
                order.campaign(Level::of_campaign(progress.level - 1)),
                seed,
                Occasion::Campaign(progress),
            )
        }
    };
    let (recorder, news) = match Recorder::new(&setup, seed) {
        Ok(mut recorder) => {
            recorder.occasion = occasion;
            (recorder, None)
        }
        // A board that fits the screen can shrink below what the rules need.
        Err(cause) => {
            let plain =
                Recorder::new(&Setup::default(), seed).expect("the default setup fits its board");
            (plain, Some(format!("This is a plain game, because {cause}.")))
        }
    };
    let mut live = Live::new(recorder, archive.scores());
    live.set_piloted(settings.prefers(Preference::Autopilot));
    (Play::new(Source::Live(Box::new(live)), Phase::Ready), news)
}

impl App<'_> {
    /// Puts a new game on the board. One in progress is given up, but keeps its score.
    pub(super) fn new_game(&mut self, tally: Tally) {
        self.stop_watching();
        if self.is_in_progress() {
            self.file_game();
        }
        let rate = self.play.rate;
        (self.play, self.news) =
            deal(&self.settings, self.screen, self.clock, &mut self.archive, tally, self.sequels);
        self.play.rate = rate.filter(|_| !self.play.has_player());
        self.hovered = None;
        self.start_if_unattended();
    }

    /// The next round of a match that is still open, or else a fresh game.
    pub(super) fn next_game(&mut self) {
        let tally = self.tally().filter(|tally| !tally.is_decided());
        if tally.is_some() && self.play.game().outcome().is_some() {
            self.sequels += 1;
        }
        self.new_game(tally.unwrap_or_default());
    }

    pub(super) fn restart_by_itself(&mut self) {
        let (rate, was_piloted) = (self.play.rate, self.play.live().is_some_and(Live::is_piloted));
        let result = format!("Last game: {}", self.result_in_words());
        self.sequels += 1;
        self.next_game();
        if let Some(live) = self.play.live_mut() {
            live.set_piloted(was_piloted);
        }
        self.play.rate = rate;
        self.start();
        self.news = self.play.has_player().then_some(result);
    }

    /// Rounds won in the match on the board, this one included once it is over.
    pub(super) fn tally(&self) -> Option<Tally> {
        let Occasion::Match(tally) = self.occasion() else { return None };
        Some(self.play.game().outcome().map_or(tally, |outcome| tally.after(outcome)))
    }

    pub(super) fn occasion(&self) -> Occasion {
        match &self.play.source {
            Source::Live(live) => live.recorder.occasion,
            Source::Replay(playback) => playback.replay().occasion,
        }
    }

    pub(super) fn finish_game(&mut self) {
        if let (Some(live), Some(outcome)) = (self.play.live(), self.play.game().outcome()) {
            if let Occasion::Campaign(progress) = live.recorder.occasion {
                self.archive.set_progress(progress.after(outcome));
            }
            self.file_game();
        }
    }

    /// Keeps a game that will not go on: its score, its replay, and no longer its save.
    fn file_game(&mut self) {
        let Some(replay) = self.replay_so_far() else { return };
        let Some(live) = self.play.live_mut() else { return };
        let (seat, score) = live.best_player();
        if score > 0 && live.counts() {
            let name = if seat == Seat::FIRST {
                self.settings.name.clone()
            } else {
                "Player 2".to_owned()
            };
            let (table, date) = (live.table.clone(), today(self.clock).to_string());
            let score = Score { table, name, score, moves: replay.result().ticks, date, replay: 0 };
            live.entry = self.archive.enter_score(score, &replay);
        }
        let was_saved = live.saved_at.take().is_some();
        self.keep(replay.clone());
        if was_saved {
            self.archive.forget_saved(&replay);
        }
    }

    fn keep(&mut self, replay: Replay) {
        self.archive.keep_last(&replay);
        self.archive.export(&replay);
        self.last_game = Some(replay);
    }

    pub(super) fn keep_unfinished_game(&mut self) {
        if self.is_in_progress() {
            if let Some(replay) = self.replay_so_far() {
                self.keep(replay);
            }
        } else if self.last_game.is_none()
            && let Some(unplayed) = self.replay_so_far()
        {
            self.archive.export(&unplayed);
        }
    }

    pub(super) fn replay_so_far(&mut self) -> Option<Replay> {
        let replay = self.play.live()?.recorder.replay();
        if replay.is_none() {
            self.archive
                .warn(&format!("A game of over {} moves is too long to keep.", Replay::MAX_MOVES));
        }
        replay
    }

    /// Saves a game in progress, and returns whether it is now saved.
    pub(super) fn save_game(&mut self) -> bool {
        let tick = self.play.game().board().tick();
        let Some(live) = self.play.live().filter(|live| live.is_in_progress()) else {
            return false;
        };
        if live.saved_at == Some(tick) {
            return true;
        }
        let is_saved = self.replay_so_far().is_some_and(|replay| self.archive.save_game(&replay));
        if is_saved && let Some(live) = self.play.live_mut() {
            live.saved_at = Some(tick);
            self.offer = None;
        }
        is_saved
    }

    pub(super) fn take_up_saved_game(&mut self) {
        let Some(saved) = self.offer.take() else {
            self.news = Some("There is no saved game, so this is a new one.".to_owned());
            return;
        };
        // Playing again should give more of the same.
        let (order, setup) =
            (&mut self.settings.order, saved.setup().clone().with_count(Count::Goal, 0));
        match saved.occasion {
            Occasion::Daily(_) => order.mode = Mode::Daily,
            Occasion::Campaign(_) => order.mode = Mode::Campaign,
            _ => {
                *order = Order { mode: Mode::Classic, setup, fits_screen: false, seed: order.seed }
            }
        }
        let is_piloted = saved.help == Help::All || self.settings.prefers(Preference::Autopilot);
        let mut live = Live::new(Recorder::resume(saved), self.archive.scores());
        live.saved_at = Some(live.game().board().tick());
        live.set_piloted(is_piloted);
        self.parked = None;
        self.play = Play::new(Source::Live(Box::new(live)), Phase::Paused);
    }

    pub(super) fn last_replay(&mut self) -> Option<Replay> {
        self.last_game.clone().or_else(|| self.archive.replay(Record::LastGame))
    }

    pub(super) fn watch(&mut self, replay: Replay) {
        let mut watched = Play::new(Source::Replay(Box::new(Playback::new(replay))), Phase::Ready);
        // The first move waits, so that the starting position is seen.
        watched.phase = Phase::Running { due: self.clock.now() + watched.interval() };
        self.stop_watching();
        self.play.pause();
        self.parked = Some(std::mem::replace(&mut self.play, watched));
    }

    pub(super) fn stop_watching(&mut self) {
        if let Some(own) = self.parked.take() {
            self.play = own;
        }
    }
}
