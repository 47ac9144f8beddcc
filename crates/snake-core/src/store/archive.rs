//! The app's view of a store. Nothing here fails: trouble becomes one warning, and a record
//! that cannot be read is never written over.

use std::io;

use super::{Choice, Record, Score, Scores, Store, load, versioned};
use crate::game::Level;
use crate::replay::{PilotShare, Progress, Replay};
use crate::text::printable;

const CAMPAIGN_VERSION: u32 = 1;

/// What a warning is about. Each is given once.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Topic {
    Unreadable(Record),
    Storage,
    Export,
    Other,
}

pub(crate) struct Archive<'a> {
    store: &'a mut dyn Store,
    /// These two carry on in memory when the store fails.
    scores: Scores,
    progress: Option<Progress>,
    warnings: Vec<(Topic, String)>,
}

impl<'a> Archive<'a> {
    pub(crate) fn open(store: &'a mut dyn Store) -> Self {
        let mut archive =
            Self { store, scores: Scores::default(), progress: None, warnings: Vec::new() };
        archive.refresh_scores();
        archive
    }

    pub(crate) fn warnings(&self) -> impl ExactSizeIterator<Item = &str> {
        self.warnings.iter().map(|(_, text)| text.as_str())
    }

    pub(crate) fn warn(&mut self, text: &str) {
        if self.warnings().all(|given| given != text) {
            self.warnings.push((Topic::Other, printable(text)));
        }
    }

    pub(crate) fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Takes in what other games have entered meanwhile.
    pub(crate) fn refresh_scores(&mut self) {
        if let Some(scores) = self.attempt(Record::Scores, |store| Scores::load(store)) {
            self.scores = scores;
        }
    }

    /// Enters a score with its game, and returns the entry and its place if it earned one.
    pub(crate) fn enter_score(
        &mut self,
        mut score: Score,
        replay: &Replay,
    ) -> Option<(Score, usize)> {
        let text = replay.to_string();
        score.replay = (score.moves << 32) | u64::from(crc32fast::hash(text.as_bytes()));
        let stored = self.change(Record::Scores, |store| {
            let mut scores = Scores::load(store)?;
            let place = scores.place_for(&score);
            if place.is_some() {
                // In this order a kill can leave a spare replay, but never a score without one.
                store.write(score.replay(), &text)?;
                let unneeded = scores.insert(score.clone());
                scores.save(store)?;
                unneeded.map_or(Ok(()), |record| store.remove(record))?;
            }
            Ok((scores, place))
        });
        let place = match stored {
            Some((scores, place)) => {
                self.scores = scores;
                place
            }
            None => self.scores.place_for(&score).inspect(|_| {
                self.scores.insert(score.clone());
            }),
        };
        Some((score, place?))
    }

    pub(crate) fn rename(&mut self, entry: &Score, name: &str) {
        self.scores.rename(entry, name);
        self.change(Record::Scores, |store| {
            let mut scores = Scores::load(store)?;
            scores.rename(entry, name);
            scores.save(store)
        });
    }

    pub(crate) fn replay(&mut self, record: Record) -> Option<Replay> {
        self.attempt(record, |store| load_replay(store, record))?
    }

    pub(crate) fn keep_last(&mut self, replay: &Replay) {
        self.change(Record::LastGame, |store| {
            load_replay(store, Record::LastGame)?;
            store.write(Record::LastGame, &replay.to_string())
        });
    }

    pub(crate) fn export(&mut self, replay: &Replay) {
        if let Err(error) = self.store.export(replay) {
            self.warn_once(Topic::Export, format!("The recording was not written: {error}"));
        }
    }

    /// Returns whether it was saved. A game that only a pilot played never displaces a player's.
    pub(crate) fn save_game(&mut self, replay: &Replay) -> bool {
        let saved = self.change(Record::SavedGame, |store| {
            let earlier = load_replay(store, Record::SavedGame)?;
            let yields = replay.notes.pilot_share == PilotShare::All
                && earlier.is_some_and(|it| it.notes.pilot_share != PilotShare::All);
            if !yields {
                store.write(Record::SavedGame, &replay.to_string())?;
            }
            Ok(!yields)
        });
        saved == Some(true)
    }

    /// Forgets the saved game if it still is this one, and not that of a game played beside it.
    pub(crate) fn forget_saved(&mut self, replay: &Replay) {
        self.change(Record::SavedGame, |store| match load_replay(store, Record::SavedGame)? {
            Some(saved) if (saved.seed(), saved.setup()) == (replay.seed(), replay.setup()) => {
                store.remove(Record::SavedGame)
            }
            _ => Ok(()),
        });
    }

    pub(crate) fn progress(&mut self) -> Progress {
        let progress = self
            .progress
            .or_else(|| self.attempt(Record::Campaign, |store| load_progress(store))?);
        *self.progress.insert(progress.unwrap_or_default())
    }

    /// Moves the campaign on, if it still stands where the game began: an old save must not rewind
    /// it. What a pilot helped with holds for this run only.
    pub(crate) fn advance_campaign(
        &mut self,
        before: Progress,
        after: Progress,
        pilot: PilotShare,
    ) {
        if self.progress() == before {
            self.progress = Some(after);
        }
        self.change(Record::Campaign, |store| {
            if load_progress(store)?.unwrap_or_default() == before && pilot == PilotShare::None {
                store.write(Record::Campaign, &versioned::text(CAMPAIGN_VERSION, &after)?)?;
            }
            Ok(())
        });
    }

    pub(crate) fn remember(&mut self, choices: &[Choice]) {
        if let Err(error) = self.store.remember(choices) {
            let topic = if error.kind() == io::ErrorKind::InvalidData {
                Topic::Other
            } else {
                Topic::Storage
            };
            self.warn_once(topic, format!("Your choices are not being kept: {error}"));
        }
    }

    /// The built-in levels, then the player's, and a word on any of those that cannot be played.
    pub(crate) fn levels(&mut self) -> (Vec<Level>, Option<String>) {
        let (mut levels, mut broken) = (Vec::from_iter(Level::built_in()), 0);
        for level in self.store.levels() {
            match level {
                Ok(level) => levels.push(level),
                Err(mistake) => {
                    self.warn(&mistake);
                    broken += 1;
                }
            }
        }
        (
            levels,
            (broken > 0)
                .then(|| format!("{broken} of your own cannot be played: see `snake levels`")),
        )
    }

    fn change<T>(
        &mut self,
        record: Record,
        work: impl FnOnce(&mut dyn Store) -> io::Result<T>,
    ) -> Option<T> {
        self.attempt(record, |store| {
            let _others_wait = store.lock()?;
            work(store)
        })
    }

    fn attempt<T>(
        &mut self,
        record: Record,
        work: impl FnOnce(&mut dyn Store) -> io::Result<T>,
    ) -> Option<T> {
        let error = match work(self.store) {
            Ok(result) => return Some(result),
            Err(error) => error,
        };
        let place = self.store.locate(record);
        if error.kind() == io::ErrorKind::InvalidData {
            let text = format!(
                "Cannot read {place} ({error}). It is kept as it is: move it away to start a new one."
            );
            self.warn_once(Topic::Unreadable(record), text);
        } else {
            self.warn_once(
                Topic::Storage,
                format!("Cannot use {place} ({error}). You can play, but it will not be kept."),
            );
        }
        None
    }

    fn warn_once(&mut self, topic: Topic, text: String) {
        if topic == Topic::Other {
            self.warn(&text);
        } else if self.warnings.iter().all(|&(given, _)| given != topic) {
            self.warnings.push((topic, printable(&text)));
        }
    }
}

fn load_replay(store: &dyn Store, record: Record) -> io::Result<Option<Replay>> {
    load(store, record, |text| Replay::parse(text).map_err(|mistake| mistake.to_string()))
}

fn load_progress(store: &dyn Store) -> io::Result<Option<Progress>> {
    load(store, Record::Campaign, |text| {
        let progress: Progress = versioned::parse(CAMPAIGN_VERSION, text)?;
        progress
            .is_valid()
            .then_some(progress)
            .ok_or_else(|| "the level or the lives are out of range".to_owned())
    })
}
