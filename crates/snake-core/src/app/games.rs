//! The life of a game: dealt, finished and watched.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::live::Live;
use super::play::{Phase, Play, Source};
use super::{App, Screen};
use crate::game::{Level, Outcome, Setup};
use crate::replay::{Playback, Recorder, Replay, Series, Tally};
use crate::settings::{Mode, Preference};
use crate::store::{Archive, Record};
use crate::{Clock, Settings};

/// Seeds that the game picks itself are short enough to read off the screen and type.
const SEEDS: u64 = 1_000_000_000;

pub(super) fn today(clock: &dyn Clock) -> Date {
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
    let next = &settings.next;
    let seed =
        next.seed.map_or_else(|| rand::random_range(0..SEEDS), |seed| seed.wrapping_add(sequels));
    let (setup, seed, series) = match next.mode {
        Mode::Classic if next.setup.seats() > 1 => {
            (next.classic(screen.room), seed, Series::Match(tally))
        }
        Mode::Classic => (next.classic(screen.room), seed, Series::Casual),
        Mode::Daily => {
            let date = today(clock);
            let digits = i64::from(date.year()) * 10_000
                + i64::from(date.month()) * 100
                + i64::from(date.day());
            (Setup::default(), digits.unsigned_abs(), Series::Daily(date))
        }
        Mode::Campaign => {
            let progress = archive.progress();
            (
                next.campaign(Level::of_campaign(progress.level - 1)),
                seed,
                Series::Campaign(progress),
            )
        }
    };
    let (recorder, news) = match Recorder::new(&setup, seed) {
        Ok(mut recorder) => {
            recorder.notes.series = series;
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
        let (rate, mut settings) = (self.play.rate, self.settings.clone());
        // A match is played to its end by the rules that it began with.
        if tally.has_wins() {
            settings.next.repeat(self.play.game().board().setup().clone());
        }
        (self.play, self.news) =
            deal(&settings, self.screen, self.clock, &mut self.archive, tally, self.sequels);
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
        let Series::Match(tally) = self.series() else { return None };
        Some(self.play.game().outcome().map_or(tally, |outcome| tally.after(outcome)))
    }

    /// Whether a new game would cost the player one in progress, or rounds already played.
    pub(super) fn has_stake(&self) -> bool {
        self.is_in_progress() || self.tally().is_some_and(|it| it.has_wins() && !it.is_decided())
    }

    pub(super) fn series(&self) -> Series {
        match &self.play.source {
            Source::Live(live) => live.recorder.notes.series,
            Source::Replay(playback) => playback.replay().notes.series,
        }
    }

    pub(super) fn finish_game(&mut self) {
        if let Some(outcome) = self.play.game().outcome() {
            self.advance_campaign(outcome);
            self.file_game();
        }
    }

    /// A new game at the player's wish. It must be no way out of a crash, so it costs a life.
    pub(super) fn restart(&mut self) {
        let costs_a_life = self.is_in_progress() && matches!(self.series(), Series::Campaign(_));
        if costs_a_life {
            self.advance_campaign(Outcome::Draw);
        }
        self.next_game();
        if costs_a_life {
            self.news = Some("Restarting cost a life".to_owned());
        }
    }

    fn advance_campaign(&mut self, outcome: Outcome) {
        if let Some(Live { recorder, .. }) = self.play.live()
            && let Series::Campaign(before) = recorder.notes.series
        {
            self.archive.advance_campaign(
                before,
                before.after(outcome),
                recorder.notes.pilot_share,
            );
        }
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
