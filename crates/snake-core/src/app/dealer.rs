//! Which game the settings ask for.

use jiff::civil::Date;

use super::shared::Shared;
use crate::game::{Level, Setup, Size};
use crate::replay::{Progress, Recorder, Replay, Series, Tally};
use crate::settings::{Ghost, Mode, NextGame};
use crate::store::{Score, Scores};
use crate::text::BadValue;

/// Seeds that the game picks itself are short enough to read off the screen and type.
const SEEDS: u64 = 1_000_000_000;

/// A game before it has been laid out.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Deal {
    pub(super) setup: Setup,
    pub(super) series: Series,
    /// How many of the players' seats are bots'.
    pub(super) bots: usize,
}

impl Deal {
    pub(super) fn of(next: &NextGame, room: Size, progress: Progress, today: Date) -> Self {
        let (setup, series, bots) = match next.mode {
            Mode::Classic => {
                let setup = next.classic(room);
                let is_match = setup.seats() > 1;
                let series =
                    if is_match { Series::Match(Tally::default()) } else { Series::Casual };
                (setup, series, next.bots)
            }
            Mode::Daily => (NextGame::daily(), Series::Daily(today), 0),
            Mode::Campaign => {
                let level = Level::of_campaign(progress.level - 1);
                (next.campaign(level), Series::Campaign(progress), 0)
            }
        };
        Self { setup, series, bots }
    }

    pub(super) fn like(recorder: &Recorder) -> Self {
        let (setup, notes) = (recorder.game().board().setup().clone(), &recorder.notes);
        Self { setup, series: notes.series, bots: notes.guests.len() }
    }

    pub(super) fn table(&self) -> String {
        Scores::table_for(&self.setup, self.series, self.bots)
    }

    /// Whether a game really is that day's, whatever its file says.
    pub(super) fn is_daily_of(game: &Replay, date: Date) -> bool {
        (game.notes.series, game.setup(), game.seed())
            == (Series::Daily(date), &NextGame::daily(), daily_seed(date))
    }

    fn can_be_raced(&self) -> bool {
        matches!(self.series, Series::Casual | Series::Daily(_)) && self.bots == 0
    }

    /// The game that comes nearest to what was asked for and, if it is another, why.
    pub(super) fn begin(
        &self,
        seed: Option<u64>,
        shared: &mut Shared<'_>,
    ) -> (Recorder, Option<String>) {
        let (race, why_not) = match self.race(shared).transpose() {
            Ok(race) => (race, None),
            Err(why_not) => (None, Some(why_not)),
        };
        match race.map_or_else(|| self.lay_out(seed), Ok) {
            Ok(mut recorder) => {
                shared.contenders.enter(&mut recorder, self.bots);
                (recorder, why_not)
            }
            // A board that fits the screen can shrink below what the rules need.
            Err(cause) => {
                let plain = Self { setup: Setup::default(), series: Series::Casual, bots: 0 };
                let plain = plain.lay_out(seed).expect("the default setup fits its board");
                (plain, Some(format!("This is a plain game, because {cause}.")))
            }
        }
    }

    /// The race that the settings ask for in place of a game, or why there is none.
    fn race(&self, shared: &mut Shared<'_>) -> Option<Result<Recorder, String>> {
        let ghost = match &shared.settings.next.ghost {
            Ghost::None => return None,
            _ if !self.can_be_raced() => Err("Only a plain solo game can race a ghost".to_owned()),
            Ghost::Of(ghost) => Ok(Replay::clone(ghost)),
            Ghost::Best => {
                let best = shared.records.scores().table(&self.table()).first().map(Score::replay);
                let best = best.and_then(|record| shared.records.replay(record));
                best.ok_or("No ghost yet: set a score with these rules first".to_owned())
            }
        };
        let race = ghost.and_then(|it| Recorder::race(it).map_err(|it| format!("No ghost: {it}")));
        Some(race.map(|mut race| {
            race.notes.series = self.series;
            race
        }))
    }

    /// `seed` is the player's, if they chose one.
    pub(super) fn lay_out(&self, seed: Option<u64>) -> Result<Recorder, BadValue> {
        let seed = match self.series {
            Series::Daily(date) => daily_seed(date),
            _ => seed.unwrap_or_else(|| rand::random_range(0..SEEDS)),
        };
        let mut recorder = Recorder::new(&self.setup, seed)?;
        recorder.notes.series = self.series;
        Ok(recorder)
    }
}

fn daily_seed(date: Date) -> u64 {
    let [year, month, day] = [date.year(), date.month().into(), date.day().into()];
    (i64::from(year) * 10_000 + i64::from(month * 100 + day)).unsigned_abs()
}
