//! Which game the settings ask for.

use jiff::civil::Date;

use crate::game::{Level, Setup, Size};
use crate::replay::{Progress, Recorder, Series, Tally};
use crate::settings::{Mode, NextGame};
use crate::store::Scores;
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

    pub(super) fn can_be_raced(&self) -> bool {
        matches!(self.series, Series::Casual | Series::Daily(_)) && self.bots == 0
    }

    /// `seed` is the player's, if they chose one.
    pub(super) fn lay_out(&self, seed: Option<u64>) -> Result<Recorder, BadValue> {
        let seed = match self.series {
            Series::Daily(date) => {
                let [year, month, day] = [date.year(), date.month().into(), date.day().into()];
                (i64::from(year) * 10_000 + i64::from(month * 100 + day)).unsigned_abs()
            }
            _ => seed.unwrap_or_else(|| rand::random_range(0..SEEDS)),
        };
        let mut recorder = Recorder::new(&self.setup, seed)?;
        recorder.notes.series = self.series;
        Ok(recorder)
    }
}
