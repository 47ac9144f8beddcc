//! The app's only way to a store. Nothing here fails, or waits for a lock that is stuck: trouble
//! becomes one warning, and a record that cannot be read is never written over.

use std::io;
use std::time::Duration;

use super::campaign::{Campaign, Clear, Completed};
use super::desk::Desk;
use super::drafts::Drafts;
use super::entry::{Entry, Signature, score_of};
use super::save::{self, Slot};
use super::warnings::Topic;
use super::{Choice, Daily, LevelFile, Record, Score, Scores, Store, daily, load, scores};
use crate::editor::{Document, LevelFiles};
use crate::game::Level;
use crate::replay::{Header, Progress, Recorder, Replay, Series, Verdict};

/// What a game that has ended earned.
#[derive(Debug, Clone, Default)]
pub(crate) struct Earned {
    /// Its line in a table, and the place of that line.
    pub(crate) entry: Option<(Score, usize)>,
    pub(crate) daily: Option<Daily>,
    /// The total of the campaign that it completed.
    pub(crate) campaign_total: Option<u32>,
}

/// What a game means for the campaign.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct CampaignStep {
    pub(crate) began: Progress,
    /// `None` costs a life.
    pub(crate) clear: Option<Clear>,
    /// What a pilot did holds for this run only.
    pub(crate) is_kept: bool,
}

pub(crate) struct Records<'a> {
    desk: Desk<'a>,
    /// These carry on in memory when the store fails.
    scores: Scores,
    campaign: Campaign,
    last_game: Option<Replay>,
    /// The saved game, until it is taken up or replaced.
    waiting: Option<Header>,
    drafts: Drafts,
}

impl<'a> Records<'a> {
    pub(crate) fn open(store: &'a mut dyn Store) -> Self {
        let mut desk = Desk::new(store);
        let saved = desk.attempt(Record::SavedGame, |store| save::header(store, Record::SavedGame));
        let waiting = saved.flatten().filter(|it| it.result().verdict == Verdict::Unfinished);
        let scores = desk.attempt(Record::Scores, |store| Scores::load(store)).unwrap_or_default();
        let campaign = desk.attempt(Record::Campaign, |it| Campaign::load(it)).unwrap_or_default();
        Self { desk, scores, campaign, last_game: None, waiting, drafts: Drafts::new() }
    }

    pub(crate) fn deadline(&self) -> Option<Duration> {
        self.desk.deadline()
    }

    /// Tries again to make the changes that found the store locked.
    pub(crate) fn advance(&mut self, now: Duration) {
        self.desk.advance(now);
    }

    pub(crate) fn finish(&mut self) {
        self.desk.finish();
    }

    pub(crate) fn warnings(&self) -> impl ExactSizeIterator<Item = &str> {
        self.desk.warnings()
    }

    pub(crate) fn warn(&mut self, text: &str) {
        self.desk.warn(Topic::Other, text);
    }

    pub(crate) fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Takes in what other games have entered meanwhile.
    pub(crate) fn refresh_scores(&mut self) {
        if self.desk.is_current()
            && let Some(scores) = self.desk.attempt(Record::Scores, |store| Scores::load(store))
        {
            self.scores = scores;
        }
    }

    pub(crate) fn rename(&mut self, entry: &Score, name: &str) {
        self.scores.rename(entry, name);
        let (entry, name) = (entry.clone(), name.to_owned());
        self.desk.change_record(Record::Scores, move |store| {
            let mut scores = Scores::load(store)?;
            scores.rename(&entry, &name);
            scores.save(store)
        });
    }

    /// Empties a table, and says where its copy is. `None` if there can be no copy.
    pub(crate) fn clear_table(&mut self, table: String) -> Option<String> {
        for record in [Record::Scores, Record::ClearedScores] {
            self.desk.attempt(record, |store| Scores::load_from(store, record))?;
        }
        self.scores.take(Some(&table));
        self.desk
            .change_record(Record::Scores, move |it| scores::clear(it, Some(&table)).map(drop));
        Some(self.desk.store().locate(Record::ClearedScores))
    }

    pub(crate) fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    /// A level that was saved half played ends with the campaign that it was part of.
    pub(crate) fn start_campaign_over(&mut self, signature: Signature) {
        if self.waiting.take_if(|it| matches!(it.notes.series, Series::Campaign(_))).is_some() {
            self.desk.change(move |desk| _ = save::give_up(desk, &signature));
        }
        self.campaign.start_over();
        self.desk.change_record(Record::Campaign, |it| Campaign::change(it, Campaign::start_over));
    }

    /// Keeps a game that will not go on: its score and its replay, and no longer its save.
    pub(crate) fn record_result(
        &mut self,
        game: &Recorder,
        slot: Slot,
        step: Option<CampaignStep>,
        signature: &Signature,
    ) -> Earned {
        let completed = step.and_then(|step| self.advance_campaign(step));
        let campaign_total = completed.as_ref().map(|completed| completed.total);
        let mut earned = Earned { campaign_total, ..Earned::default() };
        let Some(replay) = self.replay_of(game) else { return earned };
        let whole = completed.and_then(|Completed { total, moves, table, is_stepped }| {
            let score = Score::new(&table?, &signature.name, total, moves, signature.date);
            Some(Score { is_stepped, ..score })
        });
        for score in score_of(game, signature).into_iter().chain(whole) {
            earned.entry = self.enter(Entry::new(score, &replay)).or(earned.entry);
        }
        if slot == Slot::Held {
            let replay = replay.clone();
            self.desk.change_record(Record::SavedGame, move |store| save::forget(store, &replay));
        }
        if replay.result().ticks > 0 {
            if let Series::Daily(date) = game.notes.series {
                let known = self.desk.attempt(Record::Daily, |store| daily::attempts(store));
                let mut attempts = known.unwrap_or_default();
                daily::count_in(&mut attempts, date);
                earned.daily = Some(Daily::of(date, &attempts, &self.scores));
                self.desk.change_record(Record::Daily, move |it| daily::count_attempt(it, date));
            }
            self.keep_last(replay);
        }
        earned
    }

    fn advance_campaign(&mut self, step: CampaignStep) -> Option<Completed> {
        let CampaignStep { began, clear, is_kept } = step;
        let completed = self.campaign.advance(began, clear.clone());
        if is_kept {
            let advance = move |kept: &mut Campaign| _ = kept.advance(began, clear);
            self.desk.change_record(Record::Campaign, |store| Campaign::change(store, advance));
        }
        completed
    }

    fn enter(&mut self, entry: Entry) -> Option<(Score, usize)> {
        self.refresh_scores();
        let score = entry.score().clone();
        let place = self.scores.place_for(&score)?;
        self.scores.insert(score.clone());
        self.desk.change(|desk| _ = entry.store(desk));
        Some((score, place))
    }

    pub(crate) fn replay_of(&mut self, game: &Recorder) -> Option<Replay> {
        let replay = game.replay();
        if replay.is_none() {
            self.warn(&format!("A game of over {} moves is too long to keep.", Replay::MAX_MOVES));
        }
        replay
    }

    pub(crate) fn keep_last(&mut self, replay: Replay) {
        let text = replay.to_string();
        self.desk.change_record(Record::LastGame, move |store| {
            save::header(store, Record::LastGame)?;
            store.write(Record::LastGame, &text)
        });
        self.export(&replay);
        self.last_game = Some(replay);
    }

    /// A run in which nothing was played still has its opening to show to `--record`.
    pub(crate) fn export_unplayed(&mut self, game: &Recorder) {
        if let (None, Some(replay)) = (&self.last_game, game.replay()) {
            self.export(&replay);
        }
    }

    fn export(&mut self, replay: &Replay) {
        if let Err(error) = self.desk.store_mut().export(replay) {
            self.desk.warn(Topic::Export, &format!("The recording was not written: {error}"));
        }
    }

    pub(crate) fn replay(&mut self, record: Record) -> Option<Replay> {
        let parse = |text: &str| Replay::parse(text).map_err(|mistake| mistake.to_string());
        let known = self.last_game.as_ref().filter(|_| record == Record::LastGame).cloned();
        known.or_else(|| self.desk.attempt(record, |store| load(store, record, parse))?)
    }

    pub(crate) fn saved_game(&self) -> Option<&Header> {
        self.waiting.as_ref()
    }

    pub(crate) fn take_saved_game(&mut self) -> Option<Recorder> {
        self.waiting.take()?;
        let saved = self.desk.attempt(Record::SavedGame, |store| save::resume(store))?;
        saved.filter(|saved| saved.game().outcome().is_none())
    }

    /// Returns whether the game now has the place of the saved game.
    pub(crate) fn save(&mut self, game: &Recorder, slot: Slot, signature: Signature) -> Slot {
        let Some(replay) = self.replay_of(game) else { return slot };
        if (slot == Slot::Held && self.has_saved(&replay))
            || self.waiting.as_ref().is_some_and(|saved| save::yields(&replay, saved))
        {
            return slot;
        }
        self.waiting = None;
        self.desk.change(move |desk| _ = save::write(desk, &replay, slot, &signature));
        Slot::Held
    }

    /// Whether the store has this game, up to its last move.
    pub(crate) fn has_saved(&self, game: &Replay) -> bool {
        let saved = save::header(self.desk.store(), Record::SavedGame).ok().flatten();
        saved.is_some_and(|it| save::is_of(&it, game) && it.result() == game.result())
    }

    pub(crate) fn remember(&mut self, choices: &[Choice]) {
        if !choices.is_empty()
            && let Err(error) = self.desk.store_mut().remember(choices)
        {
            let is_damaged = error.kind() == io::ErrorKind::InvalidData;
            let topic = if is_damaged { Topic::Other } else { Topic::Storage };
            self.desk.warn(topic, &format!("Your choices are not being kept: {error}"));
        }
    }

    pub(crate) fn own_levels(&self) -> Vec<LevelFile> {
        self.desk.store().level_list()
    }

    pub(crate) fn own_level(&self, file: &LevelFile) -> Result<Level, String> {
        self.desk.store().level(file)
    }

    pub(crate) fn own_document(&self, file: &LevelFile) -> Result<Document, String> {
        self.desk.store().level_to_edit(file)
    }

    pub(crate) fn level_files(&mut self) -> Option<&mut dyn LevelFiles> {
        self.desk.store_mut().level_files()
    }

    /// A level that an editor left unsaved.
    pub(crate) fn offer_draft(&mut self) -> Option<Document> {
        self.drafts.offer(&mut self.desk)
    }

    /// Makes that one the draft that this run keeps or forgets.
    pub(crate) fn accept_draft(&mut self) {
        self.drafts.accept(&mut self.desk);
    }

    pub(crate) fn keep_draft(&mut self, text: String) {
        self.drafts.keep(&mut self.desk, text);
    }

    pub(crate) fn forget_draft(&mut self) {
        self.drafts.forget(&mut self.desk);
    }
}
