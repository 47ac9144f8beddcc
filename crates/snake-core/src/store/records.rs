//! The app's only way to a store. Nothing here fails, or waits for a lock that is stuck: trouble
//! becomes one warning, and a record that cannot be read is never written over.

use std::io;
use std::time::Duration;

use chrono::NaiveDate;

use super::campaign::{Award, Campaign};
use super::drafts::Drafts;
use super::entry::{Entry, Signature, score_of};
use super::online::OnlineMemory;
use super::queued::QueuedStore;
use super::save::{self, Slot};
use super::warnings::Topic;
use super::{Choice, Daily, LevelFile, Record, Score, Scores, Store, daily, load, scores};
use crate::campaign::LevelNumber;
use crate::editor::{Document, LevelFiles};
use crate::game::Level;
use crate::replay::{Header, Recorder, Replay, Series, Verdict};

/// What a game that has ended earned.
#[derive(Debug, Clone, Default)]
pub(crate) struct Earned {
    /// Its line in a table, and the place of that line.
    pub(crate) entry: Option<(Score, usize)>,
    pub(crate) daily: Option<Daily>,
    /// The campaign as it was before, if the game cleared a level.
    pub(crate) campaign_before: Option<Campaign>,
}

pub(crate) struct Records<'a> {
    queued: QueuedStore<'a>,
    /// These carry on in memory when the store fails.
    scores: Scores,
    campaign: Campaign,
    last_game: Option<Replay>,
    /// The saved game, until it is taken up or replaced.
    waiting: Option<Header>,
    /// Its text, if it was left in this run.
    left: Option<String>,
    /// Of the game that is being played.
    slot: Slot,
    earned: Earned,
    drafts: Drafts,
    /// Once it has been changed in this run.
    online: Option<OnlineMemory>,
}

impl<'a> Records<'a> {
    pub(crate) fn open(store: &'a mut dyn Store) -> Self {
        let mut queued = QueuedStore::new(store);
        let saved =
            queued.attempt(Record::SavedGame, |store| save::header(store, Record::SavedGame));
        let waiting = saved.flatten().filter(|it| it.result().verdict == Verdict::Unfinished);
        let scores =
            queued.attempt(Record::Scores, |store| Scores::load(store)).unwrap_or_default();
        let campaign =
            queued.attempt(Record::Campaign, |it| Campaign::load(it)).unwrap_or_default();
        Self {
            queued,
            scores,
            campaign,
            last_game: None,
            waiting,
            left: None,
            slot: Slot::New,
            earned: Earned::default(),
            drafts: Drafts::new(),
            online: None,
        }
    }

    pub(crate) fn deadline(&self) -> Option<Duration> {
        self.queued.deadline()
    }

    /// Tries again to make the changes that found the store locked.
    pub(crate) fn advance(&mut self, now: Duration) {
        self.queued.advance(now);
    }

    pub(crate) fn finish(&mut self) {
        self.queued.finish();
    }

    pub(crate) fn warnings(&self) -> impl ExactSizeIterator<Item = &str> {
        self.queued.warnings()
    }

    pub(crate) fn warn(&mut self, text: &str) {
        self.queued.warn(Topic::Other, text);
    }

    pub(crate) fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Takes in what other games have entered meanwhile.
    pub(crate) fn refresh_scores(&mut self) {
        if self.queued.is_current()
            && let Some(scores) = self.queued.attempt(Record::Scores, |store| Scores::load(store))
        {
            self.scores = scores;
        }
    }

    /// What the game that ended last has earned.
    pub(crate) fn earned(&self) -> &Earned {
        &self.earned
    }

    /// Puts another name on the score just made.
    pub(crate) fn rename(&mut self, name: String) {
        let Some((earned, _)) = &mut self.earned.entry else { return };
        let entry = earned.clone();
        earned.name.clone_from(&name);
        self.scores.rename(&entry, &name);
        self.queued.change_record(Record::Scores, move |store| {
            let mut scores = Scores::load(store)?;
            scores.rename(&entry, &name);
            scores.save(store)
        });
    }

    /// Empties a table, and says where its copy is. `None` if there can be no copy.
    pub(crate) fn clear_table(&mut self, table: String) -> Option<String> {
        for record in [Record::Scores, Record::ClearedScores] {
            self.queued.attempt(record, |store| Scores::load_from(store, record))?;
        }
        self.scores.take(Some(&table));
        self.queued
            .change_record(Record::Scores, move |it| scores::clear(it, Some(&table)).map(drop));
        Some(self.queued.store().locate(Record::ClearedScores))
    }

    pub(crate) fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    /// The level of the campaign that was lost or left last, if that was this run's last game.
    pub(crate) fn last_level(&self) -> Option<LevelNumber> {
        match self.last_game.as_ref()?.notes.series {
            Series::Campaign(number) if self.earned.campaign_before.is_none() => Some(number),
            _ => None,
        }
    }

    /// How the daily game of a date has gone.
    pub(crate) fn daily(&self, date: NaiveDate) -> Daily {
        Daily::of(date, &daily::attempts(self.queued.store()).unwrap_or_default(), &self.scores)
    }

    /// Keeps a game that will not go on: its score and its replay, and no longer its save.
    pub(crate) fn record_result(&mut self, game: &Recorder, signature: &Signature) {
        let slot = std::mem::replace(&mut self.slot, Slot::New);
        self.earned = Earned::default();
        let Some(replay) = self.replay_of(game) else { return };
        if let Some(award) = Award::of(game) {
            self.add_to_campaign(award, &replay);
        }
        if let Some(score) = score_of(game, signature) {
            self.earned.entry = self.enter(Entry::new(score, &replay));
        }
        if slot == Slot::Held {
            let replay = replay.clone();
            self.queued.change_record(Record::SavedGame, move |store| save::forget(store, &replay));
        }
        if replay.result().ticks > 0 {
            if let Series::Daily(date) = game.notes.series {
                let known = self.queued.attempt(Record::Daily, |store| daily::attempts(store));
                let mut attempts = known.unwrap_or_default();
                daily::count_in(&mut attempts, date);
                self.earned.daily = Some(Daily::of(date, &attempts, &self.scores));
                self.queued.change_record(Record::Daily, move |it| daily::count_attempt(it, date));
            }
            self.keep_last(replay);
        }
    }

    fn add_to_campaign(&mut self, award: Award, replay: &Replay) {
        self.earned.campaign_before = Some(self.campaign.clone());
        self.campaign.add(award);
        let text = replay.to_string();
        self.queued.change_record(Record::Campaign, move |it| Campaign::store(it, award, &text));
    }

    fn enter(&mut self, entry: Entry) -> Option<(Score, usize)> {
        self.refresh_scores();
        let score = entry.score().clone();
        let place = self.scores.place_for(&score)?;
        self.scores.insert(score.clone());
        self.queued.change(|queued| _ = entry.store(queued));
        Some((score, place))
    }

    fn replay_of(&mut self, game: &Recorder) -> Option<Replay> {
        let replay = game.replay();
        if replay.is_none() {
            self.warn(&format!("A game of over {} moves is too long to keep.", Replay::MAX_MOVES));
        }
        replay
    }

    pub(crate) fn keep_last(&mut self, replay: Replay) {
        let text = replay.to_string();
        self.queued.change_record(Record::LastGame, move |store| {
            save::header(store, Record::LastGame)?;
            store.write(Record::LastGame, &text)
        });
        self.export(&replay);
        self.last_game = Some(replay);
    }

    fn export(&mut self, replay: &Replay) {
        if let Err(error) = self.queued.store_mut().export(replay) {
            self.queued.warn(Topic::Export, &format!("The recording was not written: {error}"));
        }
    }

    /// A recorded game, or why it cannot be had.
    pub(crate) fn replay(&self, record: Record) -> Result<Replay, String> {
        if let (Record::LastGame, Some(last)) = (record, &self.last_game) {
            return Ok(last.clone());
        }
        let parse = |text: &str| Replay::parse(text).map_err(|mistake| mistake.to_string());
        let place = self.queued.store().locate(record);
        match load(self.queued.store(), record, parse) {
            Ok(replay) => replay.ok_or_else(|| format!("{place} is missing")),
            Err(cause) => Err(format!("{place} cannot be read: {cause}")),
        }
    }

    /// Whether a recorded game is there, without playing it through.
    pub(crate) fn has_replay(&self, record: Record) -> bool {
        (record == Record::LastGame && self.last_game.is_some())
            || self.queued.store().read(record).is_ok_and(|text| text.is_some())
    }

    pub(crate) fn saved_game(&self) -> Option<&Header> {
        self.waiting.as_ref()
    }

    pub(crate) fn take_saved_game(&mut self) -> Option<Recorder> {
        self.waiting.take()?;
        let saved = match self.left.take() {
            Some(text) => Recorder::resume_text(&text).ok(),
            None => self.queued.attempt(Record::SavedGame, |store| save::resume(store))?,
        };
        saved.filter(|saved| saved.game().outcome().is_none()).inspect(|_| self.slot = Slot::Held)
    }

    /// Saves the game that is being played.
    pub(crate) fn save(&mut self, game: &Recorder, signature: &Signature) {
        if let Some(replay) = self.replay_of(game) {
            self.save_replay(&replay, signature);
        }
    }

    /// Returns whether it has the saved game's place.
    fn save_replay(&mut self, replay: &Replay, signature: &Signature) -> bool {
        if self.waiting.as_ref().is_some_and(|saved| save::yields(replay, saved)) {
            return false;
        }
        let slot = std::mem::replace(&mut self.slot, Slot::Held);
        if slot == Slot::New || !self.has_saved(replay) {
            (self.waiting, self.left) = (None, None);
            let (replay, signature) = (replay.clone(), signature.clone());
            self.queued.change(move |queued| _ = save::write(queued, &replay, slot, &signature));
        }
        true
    }

    /// Keeps a game that the player walks away from, as the saved game and as the last one.
    pub(crate) fn leave(&mut self, game: &Recorder, signature: &Signature) {
        if let Some(replay) = self.replay_of(game) {
            let has_moved = replay.result().ticks > 0;
            let has_wins = matches!(game.notes.series, Series::Match(it) if it.has_wins());
            if (has_moved || has_wins) && self.save_replay(&replay, signature) {
                let text = replay.to_string();
                (self.waiting, self.left) = (Replay::peek(&text).ok(), Some(text));
            }
            if has_moved {
                self.keep_last(replay);
            } else if self.last_game.is_none() {
                // A run in which nothing was played still has its opening to show to `--record`.
                self.export(&replay);
            }
        }
        self.slot = Slot::New;
    }

    /// Whether a game that was left in this run is in the store.
    pub(crate) fn has_kept_left_game(&self) -> bool {
        let stored = save::header(self.queued.store(), Record::SavedGame).ok().flatten();
        self.left.is_some() && stored == self.waiting
    }

    /// Whether the store has this game, up to its last move.
    fn has_saved(&self, game: &Replay) -> bool {
        let saved = save::header(self.queued.store(), Record::SavedGame).ok().flatten();
        saved.is_some_and(|it| {
            save::is_of(&it, game) && (it.result(), &it.notes) == (game.result(), &game.notes)
        })
    }

    pub(crate) fn remember(&mut self, choices: &[Choice]) {
        if !choices.is_empty()
            && let Err(error) = self.queued.store_mut().remember(choices)
        {
            let is_damaged = error.kind() == io::ErrorKind::InvalidData;
            let topic = if is_damaged { Topic::Other } else { Topic::Storage };
            self.queued.warn(topic, &format!("Your choices are not being kept: {error}"));
        }
    }

    pub(crate) fn own_levels(&self) -> Vec<LevelFile> {
        self.queued.store().level_list()
    }

    pub(crate) fn own_level(&self, file: &LevelFile) -> Result<Level, String> {
        self.queued.store().level(file)
    }

    pub(crate) fn own_document(&self, file: &LevelFile) -> Result<Document, String> {
        self.queued.store().level_to_edit(file)
    }

    pub(crate) fn level_files(&mut self) -> Option<&mut dyn LevelFiles> {
        self.queued.store_mut().level_files()
    }

    pub(crate) fn online(&self) -> OnlineMemory {
        let stored = || OnlineMemory::load(self.queued.store()).unwrap_or_default();
        self.online.clone().unwrap_or_else(stored)
    }

    pub(crate) fn remember_online(&mut self, memory: OnlineMemory) {
        if memory != self.online() {
            self.online = Some(memory.clone());
            self.queued.change_record(Record::Online, move |store| memory.save(store));
        }
    }

    /// A level that an editor left unsaved.
    pub(crate) fn offer_draft(&mut self) -> Option<Document> {
        self.drafts.offer(&mut self.queued)
    }

    /// Why this run's draft is not being kept, if it is not.
    pub(crate) fn draft_trouble(&self) -> Option<String> {
        self.drafts.trouble()
    }

    /// Makes that one the draft that this run keeps or forgets.
    pub(crate) fn accept_draft(&mut self) {
        self.drafts.accept(&mut self.queued);
    }

    pub(crate) fn keep_draft(&mut self, text: String) {
        self.drafts.keep(&mut self.queued, text);
    }

    pub(crate) fn forget_draft(&mut self) {
        self.drafts.forget(&mut self.queued);
    }
}
