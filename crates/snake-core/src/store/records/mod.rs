//! The app's only way to a store. It keeps what the screens show at hand, and reads it again after
//! each change. Trouble becomes one warning, and a record that cannot be read is never written over.

mod cached;
mod requests;
mod results;
mod saving;

use std::time::Duration;

use cached::Cached;
use chrono::NaiveDate;
pub(crate) use results::Earned;
use saving::OnBoard;

use super::campaign::Campaign;
use super::daily::Attempts;
use super::drafts::Drafts;
use super::levels::{self, RemovedLevel};
use super::online::OnlineMemory;
use super::queued::{Change, QueuedStore, Subject};
use super::warnings::{Topic, Warnings};
use super::{Choice, Daily, LevelFile, Record, SavedGame, Scores, Store, daily, load, saves};
use crate::game::Level;
use crate::replay::Replay;
use crate::store::document::{Document, LevelFiles};

pub(crate) struct Records<'a> {
    queued: QueuedStore<'a>,
    scores: Cached<Scores>,
    campaign: Cached<Campaign>,
    attempts: Cached<Attempts>,
    /// The latest first.
    saves: Vec<SavedGame>,
    on_board: OnBoard,
    /// For each game that was left in this run, the saves that it has had. The latest come last.
    left_games: Vec<Vec<u64>>,
    /// The last game of this run.
    last_game: Option<Replay>,
    earned: Earned,
    drafts: Drafts,
    /// What the Host and Join pages remember, once it has been changed in this run.
    online: Option<OnlineMemory>,
}

impl<'a> Records<'a> {
    pub(crate) fn open(store: &'a mut dyn Store) -> Self {
        let mut queued = QueuedStore::new(store);
        if queued.read(Record::SavedGame, saves::old_save).flatten().is_some() {
            queued.change(Change::new(Record::Saves, saves::migrate));
        }
        let mut records = Self {
            queued,
            scores: Cached::new(Record::Scores, Scores::load),
            campaign: Cached::new(Record::Campaign, Campaign::load),
            attempts: Cached::new(Record::Daily, daily::attempts),
            saves: Vec::new(),
            on_board: OnBoard::new(),
            left_games: Vec::new(),
            last_game: None,
            earned: Earned::default(),
            drafts: Drafts::new(),
            online: None,
        };
        records.refresh();
        records
    }

    /// Takes in what other tabs and programs have stored meanwhile.
    pub(crate) fn refresh(&mut self) {
        self.queued.renew_view();
        self.read_again();
    }

    fn read_again(&mut self) {
        self.scores.refresh(&mut self.queued);
        self.campaign.refresh(&mut self.queued);
        self.attempts.refresh(&mut self.queued);
        self.read_saves();
    }

    fn change(&mut self, change: Change) {
        self.queued.change(change);
        self.read_again();
    }

    pub(crate) fn deadline(&self) -> Option<Duration> {
        self.queued.deadline()
    }

    /// Tries again to make the changes that are waiting.
    pub(crate) fn advance(&mut self, now: Duration) {
        if self.queued.advance(now) {
            self.refresh();
        }
    }

    /// Tries the waiting changes at once, for a program that may never run again.
    pub(crate) fn flush(&mut self) {
        self.queued.flush();
        self.refresh();
    }

    pub(crate) fn warnings(&self) -> &Warnings {
        &self.queued.warnings
    }

    pub(crate) fn warn(&mut self, text: &str) {
        let text = text.to_owned();
        self.queued.warnings.add(Topic::Other, move || text.clone());
    }

    pub(crate) fn mark_warnings_read(&mut self) {
        self.queued.warnings.mark_read();
    }

    pub(crate) fn scores(&self) -> &Scores {
        self.scores.get()
    }

    pub(crate) fn cleared_scores(&self) -> Scores {
        Scores::load_from(self.queued.store(), Record::ClearedScores).unwrap_or_default()
    }

    pub(crate) fn campaign(&self) -> &Campaign {
        self.campaign.get()
    }

    /// How the daily game of a date has gone.
    pub(crate) fn daily(&self, date: NaiveDate) -> Daily {
        Daily::of(date, self.attempts.get(), self.scores())
    }

    /// A recorded game, or why it cannot be had.
    pub(crate) fn replay(&self, record: Record) -> Result<Replay, String> {
        if let (Record::LastGame, Some(last)) = (record, &self.last_game) {
            return Ok(last.clone());
        }
        let parse = |text: &str| Replay::parse(text).map_err(|mistake| mistake.to_string());
        let place = self.queued.store().locate(record);
        match load(&self.queued.view(), record, parse) {
            Ok(replay) => replay.ok_or_else(|| say!("store-missing", place = place)),
            Err(cause) => Err(say!("store-bad-replay", place = place, cause = cause.to_string())),
        }
    }

    /// Whether a recorded game is there, without playing it through.
    pub(crate) fn has_replay(&self, record: Record) -> bool {
        self.queued.view().read(record).is_ok_and(|text| text.is_some())
    }

    pub(crate) fn remember(&mut self, choices: Vec<Choice>) {
        if !choices.is_empty() {
            self.queued.change(Change::new(Subject::Settings, move |it| it.remember(&choices)));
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

    pub(crate) fn removed_levels(&self) -> Vec<RemovedLevel> {
        levels::removed(self.queued.store()).unwrap_or_default()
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
            self.queued.change(Change::new(Record::Online, move |it| memory.save(it)).whole());
        }
    }

    /// A level that an editor left unsaved.
    pub(crate) fn offer_draft(&mut self) -> Option<Document> {
        self.drafts.offer(&mut self.queued)
    }

    /// Why this run's draft is not being kept, if it is not.
    pub(crate) fn draft_trouble(&self) -> Option<String> {
        super::drafts::trouble(&self.queued)
    }

    /// Makes the offered draft the one that this run keeps or forgets.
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
