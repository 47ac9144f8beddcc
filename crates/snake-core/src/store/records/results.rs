//! Keeping what a game has earned: stars, a score, a day of the daily and its replay.

use chrono::NaiveDate;

use super::Records;
use crate::game::campaign::LevelNumber;
use crate::replay::{Pace, PilotShare, Recorder, Replay, Series};
use crate::store::campaign::{Award, Campaign};
use crate::store::entry::Entry;
use crate::store::queued::{Change, Subject};
use crate::store::warnings::Topic;
use crate::store::{Daily, Record, Score, Scores, Signature, daily, header_of};

/// What a game that has ended earned.
#[derive(Debug, Clone, Default)]
pub(crate) struct Earned {
    /// Its line in a table, and the place of that line.
    pub(crate) entry: Option<(Score, usize)>,
    pub(crate) daily: Option<Daily>,
    /// The campaign as it was before, if the game cleared a level.
    pub(crate) campaign_before: Option<Campaign>,
}

impl Earned {
    /// What must be written before the game's save may go.
    fn subjects(&self) -> Vec<Subject> {
        let scores = self.entry.as_ref().map(|_| Record::Scores.into());
        let stars = self.campaign_before.as_ref().map(|_| Record::Campaign.into());
        scores.into_iter().chain(stars).collect()
    }
}

impl Records<'_> {
    /// What the game that ended last has earned.
    pub(crate) fn earned(&self) -> &Earned {
        &self.earned
    }

    /// The level of the campaign that was lost or left last, if that was this run's last game.
    pub(crate) fn last_level(&self) -> Option<LevelNumber> {
        match self.last_game.as_ref()?.notes.series {
            Series::Campaign(number) if self.earned.campaign_before.is_none() => Some(number),
            _ => None,
        }
    }

    /// Counts an attempt at the daily game, at its first move.
    pub(crate) fn count_attempt(&mut self, date: NaiveDate) {
        self.change(Change::new(Record::Daily, move |store| daily::count_attempt(store, date)));
    }

    /// Notes that the player has been shown how a piece or a twist works.
    pub(crate) fn note_lesson(&mut self, name: &'static str) {
        if !self.campaign().has_had_lesson(name) {
            self.change_campaign(move |campaign| campaign.note_lesson(name));
        }
    }

    pub(crate) fn set_campaign_pace(&mut self, pace: Pace) {
        self.change_campaign(move |campaign| campaign.set_pace(pace));
    }

    fn change_campaign(&mut self, change: impl Fn(&mut Campaign) + 'static) {
        self.change(Change::new(Record::Campaign, move |store| Campaign::change(store, &change)));
    }

    /// Records a game that will not go on. Its save is replaced by the `next_round` of its match,
    /// or else removed once all that the game earned is written.
    pub(crate) fn record_result(
        &mut self,
        game: &Recorder,
        next_round: Option<&Recorder>,
        signature: &Signature,
    ) {
        self.refresh();
        self.earned = Earned::default();
        let Some(replay) = self.replay_of(game) else { return };
        if let Some(award) = Award::of(game) {
            self.earned.campaign_before = Some(self.campaign().clone());
            let text = replay.to_string();
            self.change(Change::new(Record::Campaign, move |it| Campaign::store(it, award, &text)));
        } else if let Some(number) = failed_level(&replay) {
            self.change_campaign(move |campaign| campaign.count_failure(number));
        }
        self.earned.entry = Entry::of(game, &replay, signature).and_then(|it| self.enter(it));
        match next_round {
            Some(round) => self.write_save(round, signature),
            None => self.forget_save(self.earned.subjects()),
        }
        if replay.result().ticks > 0 {
            if let (Series::Daily(date), PilotShare::None) =
                (game.notes.series, game.notes.pilot_share)
            {
                self.earned.daily = Some(self.daily(date));
            }
            self.keep_last(replay);
        }
    }

    /// Returns the score and its place, if it is good enough for one.
    pub(super) fn enter(&mut self, entry: Entry) -> Option<(Score, usize)> {
        let (score, place) = (entry.score.clone(), self.scores().place_for(&entry.score)?);
        self.change(Change::new(Record::Scores, move |store| entry.store(store)));
        Some((score, place))
    }

    /// Puts another name on the score just made.
    pub(crate) fn rename(&mut self, name: String) {
        let Some((earned, _)) = &mut self.earned.entry else { return };
        let entry = earned.clone();
        earned.name.clone_from(&name);
        self.change(Change::new(Record::Scores, move |store| {
            let mut scores = Scores::load(store)?;
            scores.rename(&entry, &name);
            scores.save(store)
        }));
    }

    pub(super) fn replay_of(&mut self, game: &Recorder) -> Option<Replay> {
        let replay = game.replay();
        if replay.is_none() {
            self.queued
                .warnings
                .add(Topic::Other, || say!("saved-too-long", most = Replay::MAX_MOVES));
        }
        replay
    }

    pub(crate) fn keep_last(&mut self, replay: Replay) {
        let text = replay.to_string();
        let change = Change::new(Record::LastGame, move |store| {
            header_of(store, Record::LastGame)?;
            store.write(Record::LastGame, &text)
        });
        self.queued.change(change.whole());
        self.keep_recording(replay.clone());
        self.last_game = Some(replay);
    }

    /// For a player who asked for a copy of each game.
    pub(super) fn keep_recording(&mut self, replay: Replay) {
        self.queued.change(Change::new(Subject::Recording, move |it| it.export(&replay)).whole());
    }
}

/// The level of the campaign that a person has lost or given up in this game.
fn failed_level(game: &Replay) -> Option<LevelNumber> {
    let Series::Campaign(number) = game.notes.series else { return None };
    let was_tried = game.result().ticks > 0 && game.notes.pilot_share != PilotShare::All;
    (was_tried && game.clear.is_none()).then_some(number)
}
