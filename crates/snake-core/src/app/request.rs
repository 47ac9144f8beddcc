//! Asking for a game, and which game that is.

use chrono::NaiveDate;

use super::context::Context;
use crate::game::campaign::LevelNumber;
use crate::game::daily::Challenge;
use crate::game::{Direction, Setup};
use crate::replay::{PilotShare, Recorder, Replay, Series, Tally, is_timed};
use crate::seats::{Ghost, Mode, NextGame};
use crate::store::settings::Preference;
use crate::store::{Record, TableName, WhichSave};
use crate::text::BadValue;
use crate::view::Measure;

/// A game to open.
#[derive(Debug, Clone)]
pub(super) struct GameRequest {
    /// The choices behind it, and behind the game after it.
    pub(super) next: NextGame,
    pub(super) source: GameSource,
    pub(super) start: Start,
    pub(super) is_piloted: bool,
    /// The moves a second at which it is watched, if nobody steers.
    pub(super) rate: Option<f64>,
}

/// Where a game's board and rules come from.
#[derive(Debug, Clone)]
pub(super) enum GameSource {
    Choices,
    /// A saved game. If it is gone, the board and rules come from the choices.
    Saved(WhichSave),
    /// A match is played to its end by the rules that it began with.
    Round(GameSpec),
    /// A level that is being edited. The game goes to the editor, and not to the records.
    Trial(GameSpec),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Start {
    Wait,
    /// As `Wait`, but on the bare board, for a player who has already put its card away.
    WaitBare,
    Countdown,
    /// At once, straight on.
    Now,
    Turn(Direction),
}

impl GameRequest {
    pub(super) fn new(next: NextGame, cx: &Context<'_>) -> Self {
        let is_piloted = cx.settings.prefers(Preference::Autopilot);
        Self { next, source: GameSource::Choices, start: Start::Wait, is_piloted, rate: None }
    }

    pub(super) fn saved(which: WhichSave, cx: &Context<'_>) -> Self {
        Self::new(cx.settings.next.clone(), cx).continuing(Some(which))
    }

    /// Takes up a save, if one is given, in place of a new game.
    pub(super) fn continuing(self, which: Option<WhichSave>) -> Self {
        Self { source: which.map_or(self.source, GameSource::Saved), ..self }
    }

    /// A race against the best game with these choices.
    pub(super) fn race_best(next: NextGame, cx: &Context<'_>) -> Self {
        Self::new(NextGame { ghost: Ghost::Best, ..next }, cx)
    }

    /// A race against a recorded game, which brings its board and its rules.
    pub(super) fn race(ghost: Replay, cx: &Context<'_>) -> Self {
        let mut next = cx.settings.next.clone();
        next.follow(ghost.setup(), series_of_race(&ghost, cx), 0);
        Self::new(NextGame { ghost: Ghost::Of(ghost.into()), ..next }, cx)
    }

    /// Takes up the saved game if one is given, or else creates one.
    pub(super) fn open(
        &mut self,
        saved: Option<Recorder>,
        cx: &Context<'_>,
    ) -> (Recorder, Option<String>) {
        let Some(mut saved) = saved else {
            let (recorder, remark) = self.create(cx);
            let GameSource::Saved(which) = self.source else { return (recorder, remark) };
            self.source = GameSource::Choices;
            let remark = match which {
                WhichSave::Latest => say!("no-save"),
                _ => say!("save-gone"),
            };
            return (recorder, Some(remark));
        };
        let (bots, guests) = (cx.bots.borrow(), saved.notes.guests.len());
        bots.enter(&mut saved, guests);
        self.start = if self.is_piloted { Start::Countdown } else { Start::Wait };
        self.is_piloted |= saved.notes.pilot_share == PilotShare::All;
        let remark = match cx.screen.can_quit {
            true => say!("bots-missing-flag"),
            false => say!("bots-missing"),
        };
        (saved, (guests > bots.count()).then_some(remark))
    }

    /// The game that comes nearest to what was asked for, and what the player should know of it.
    pub(super) fn create(&self, cx: &Context<'_>) -> (Recorder, Option<String>) {
        let spec = match &self.source {
            GameSource::Choices | GameSource::Saved(_) => GameSpec::of(&self.next, cx),
            GameSource::Round(spec) | GameSource::Trial(spec) => spec.clone(),
        };
        let is_reseeded = self.next.mode == Mode::Campaign && self.next.seed.is_some();
        let (race, remark) =
            spec.race(if is_reseeded { &Ghost::None } else { &self.next.ghost }, cx);
        let seed = self
            .next
            .seed
            .or(spec.setup.level().and_then(|it| it.design().seed))
            .unwrap_or(cx.seed);
        match race.map_or_else(|| spec.lay_out(seed), Ok) {
            Ok(mut recorder) => {
                cx.bots.borrow().enter(&mut recorder, spec.bots);
                (recorder, remark)
            }
            // A board that fits the screen can shrink below what the rules need.
            Err(cause) => {
                let plain = Recorder::new(&Setup::default(), seed);
                let remark = say!("plain-game", cause = cause.to_string());
                (plain.expect("the default setup fits its board"), Some(remark))
            }
        }
    }
}

/// What a race counts towards. Whatever the ghost's file says, only the day's very game counts as
/// the daily, and only a level that is open counts in the campaign.
fn series_of_race(ghost: &Replay, cx: &Context<'_>) -> Series {
    let is_true = match ghost.notes.series {
        Series::Daily(date) => {
            let daily = GameSpec::daily(cx.today());
            date == cx.today()
                && (ghost.setup(), Some(ghost.seed())) == (&daily.setup, daily.own_seed())
        }
        Series::Campaign(number) => {
            ghost.setup().level() == Some(&number.level()) && cx.records.campaign().is_open(number)
        }
        Series::Casual | Series::Match(_) => false,
    };
    if is_true { ghost.notes.series } else { Series::Casual }
}

/// A game before it has been laid out.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct GameSpec {
    pub(super) setup: Setup,
    pub(super) series: Series,
    /// How many of the players' seats are bots'.
    pub(super) bots: usize,
}

impl GameSpec {
    pub(super) fn of(next: &NextGame, cx: &Context<'_>) -> Self {
        match next.mode {
            Mode::Classic => {
                let setup = next.classic(cx.screen.room);
                let is_match = next.setup.seats() + next.bots > 1;
                let series =
                    if is_match { Series::Match(Tally::default()) } else { Series::Casual };
                Self { setup, series, bots: next.bots }
            }
            Mode::Daily => Self::daily(cx.today()),
            Mode::Campaign => {
                let next_to_play = || cx.records.campaign().next_to_play();
                let number = next.level_number.unwrap_or_else(next_to_play);
                let setup = next.campaign(number.level());
                Self { setup, series: Series::Campaign(number), bots: 0 }
            }
        }
    }

    fn daily(date: NaiveDate) -> Self {
        Self { setup: Challenge::of(date).setup(), series: Series::Daily(date), bots: 0 }
    }

    pub(super) fn like(recorder: &Recorder) -> Self {
        let (setup, notes) = (recorder.game().board().setup().clone(), &recorder.notes);
        Self { setup, series: notes.series, bots: notes.guests.len() }
    }

    pub(super) fn table(&self) -> TableName {
        TableName::of(&self.setup, self.series, self.bots)
    }

    /// The best result so far. A level that is timed has none until it has been won.
    pub(super) fn best(&self, cx: &Context<'_>) -> Option<Measure> {
        if let Series::Campaign(number) = self.series {
            return cx.records.campaign().result(number);
        }
        let top = cx.records.scores().table(&self.table()).first()?;
        (top.time.is_some() == is_timed(&self.setup, self.series)).then(|| top.result())
    }

    /// The seed of a game that is the same for everyone.
    fn own_seed(&self) -> Option<u64> {
        let Series::Daily(date) = self.series else { return None };
        Some(Challenge::of(date).seed)
    }

    pub(super) fn lay_out(&self, seed: u64) -> Result<Recorder, BadValue> {
        let mut recorder = Recorder::new(&self.setup, self.own_seed().unwrap_or(seed))?;
        recorder.notes.series = self.series;
        Ok(recorder)
    }

    pub(super) fn can_be_raced(&self) -> bool {
        matches!(self.series, Series::Casual | Series::Daily(_)) && self.bots == 0
    }

    /// The race that was asked for, and a remark if the ghost had to be replaced or left out.
    fn race(&self, ghost: &Ghost, cx: &Context<'_>) -> (Option<Recorder>, Option<String>) {
        let (ghost, remark) = match ghost {
            Ghost::None => return (None, None),
            Ghost::Of(ghost) if ghost.notes.series == self.series && self.bots == 0 => {
                (Some(Replay::clone(ghost)), None)
            }
            // In the campaign any other ghost gives way to this level's own best.
            _ if let Series::Campaign(number) = self.series => (self.best_clear(number, cx), None),
            _ if !self.can_be_raced() => (None, Some(say!("ghost-solo-only"))),
            Ghost::Of(ghost) => (Some(Replay::clone(ghost)), None),
            Ghost::Best => self.best_ghost(cx),
        };
        match ghost.map(|ghost| Recorder::race(ghost.brought_up_to(&self.setup))) {
            Some(Err(cause)) => (None, Some(say!("ghost-refused", cause = cause.to_string()))),
            Some(Ok(mut race)) => {
                race.notes.series = self.series;
                (Some(race), remark)
            }
            None => (None, remark),
        }
    }

    /// A level's best clear, as a ghost. A ghost brings its own rules, so they must be this game's.
    /// A game with rivals cannot have a ghost.
    fn best_clear(&self, number: LevelNumber, cx: &Context<'_>) -> Option<Replay> {
        let best = cx.records.replay(Record::BestClear(number.get())).ok();
        best.filter(|best| *best.setup() == self.setup && best.check_raceable().is_ok())
    }

    /// The best game of the table whose replay opens, and a remark if that is not the top one.
    fn best_ghost(&self, cx: &Context<'_>) -> (Option<Replay>, Option<String>) {
        let table = cx.records.scores().table(&self.table());
        // An older version had another daily game on the same date.
        let is_same = |it: &Replay| self.own_seed().is_none() || *it.setup() == self.setup;
        let mut games = table.iter().map(|it| cx.records.replay(it.replay()).ok().filter(is_same));
        match games.next() {
            None => (None, Some(say!("ghost-none"))),
            Some(Some(best)) => (Some(best), None),
            Some(None) => match games.flatten().next() {
                None => (None, Some(say!("ghost-gone"))),
                next_best => (next_best, Some(say!("ghost-next-best"))),
            },
        }
    }
}
