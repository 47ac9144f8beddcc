//! What outlives a game. The core decides what is kept and in which format; a [`Store`] only
//! keeps text under a name.

mod campaign;
mod daily;
pub(crate) mod document;
mod drafts;
mod entry;
mod levels;
mod online;
mod overlay;
mod progress;
mod queued;
mod records;
mod saves;
mod scores;
pub(crate) mod settings;
mod table_name;
#[cfg(test)]
pub(crate) mod tests;
mod versioned;
mod warnings;

use std::any::Any;
use std::collections::HashMap;
use std::io;
use std::path::PathBuf;

pub(crate) use campaign::Campaign;
pub use campaign::{CampaignLevel, campaign_levels};
pub use daily::Daily;
pub(crate) use entry::{Signature, Unranked, best_points, unranked};
pub use levels::add_levels;
pub(crate) use online::FormValues;
pub use progress::{Gains, Progress, ProgressFiles};
pub(crate) use records::Records;
pub(crate) use saves::WhichSave;
pub use saves::{SavedGame, saved_games};
pub(crate) use scores::Scores;
pub use scores::{Score, clear_high_scores, high_scores, restore_high_scores, table_titles};
pub use table_name::TableName;
pub(crate) use warnings::Warnings;

use crate::game::Level;
use crate::replay::{Header, Replay};
use crate::text::printable;
pub use document::{Document, LevelFiles, file_stem};

/// How many unfinished games are kept.
pub(crate) const MOST_SAVES: usize = 30;

/// One thing that is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Record {
    /// The save of the releases that had only one. It is moved to the [`Saves`](Self::Saves).
    SavedGame,
    /// The game last played.
    LastGame,
    /// All the high scores.
    Scores,
    /// The stars and bests of the campaign.
    Campaign,
    /// The game behind a high score.
    ScoredGame(u64),
    /// The attempts at each daily game.
    Daily,
    /// A copy of the high scores that were cleared.
    ClearedScores,
    /// Levels that were being edited, and are not saved.
    Draft,
    /// What the pages for hosting and joining remember.
    Online,
    /// The best game of the campaign's level with this number.
    BestClear(u8),
    /// The list of unfinished games.
    Saves,
    /// One of those games.
    Save(u64),
    /// Copies of the player's own levels that were removed.
    RemovedLevels,
}

impl Record {
    /// Its place in a folder of records, with `/` between the parts.
    pub fn file_name(self) -> String {
        match self {
            Self::SavedGame => "saved.replay".to_owned(),
            Self::LastGame => "last.replay".to_owned(),
            Self::Scores => "scores.json".to_owned(),
            Self::Campaign => "campaign.json".to_owned(),
            Self::ScoredGame(id) => format!("replays/{id:x}.replay"),
            Self::Daily => "daily.json".to_owned(),
            Self::ClearedScores => "scores-cleared.json".to_owned(),
            Self::BestClear(level) => format!("replays/level-{level}.replay"),
            Self::Draft => "drafts.json".to_owned(),
            Self::Online => "online.json".to_owned(),
            Self::Saves => "saves.json".to_owned(),
            Self::Save(id) => format!("saves/{id:x}.replay"),
            Self::RemovedLevels => "removed-levels.json".to_owned(),
        }
    }
}

/// Something that the player chose in the menu.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    /// For [`Settings::set`](crate::Settings::set).
    Setting {
        /// The name of its flag.
        name: String,
        /// What would follow that flag.
        value: String,
    },
    /// For [`Settings::set_level`](crate::Settings::set_level), in place of any `grid`.
    Level(Level),
}

/// One of the player's own levels, not yet read.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelFile {
    /// What the menu calls it, safe to print.
    pub title: String,
    /// What the store knows it by.
    pub key: String,
    /// What the store's [`LevelFiles`] know it by, if it is one of them.
    pub path: Option<PathBuf>,
}

impl LevelFile {
    /// The level of this title that the store knows by `key`.
    pub fn new(title: &str, key: String) -> Self {
        Self { title: printable(title), key, path: None }
    }

    /// The level of this title that is in one of the store's [`LevelFiles`].
    pub fn at(title: &str, path: PathBuf) -> Self {
        let key = path.to_string_lossy().into_owned();
        Self { path: Some(path), ..Self::new(title, key) }
    }
}

/// Keeps records. A failure costs the player a warning, never the game, and is tried again.
#[allow(clippy::missing_errors_doc, reason = "any failure of the place where they are kept")]
pub trait Store {
    /// The text of a record, or `None` if there is none yet. What cannot be text, or is too
    /// large, is an error of kind [`InvalidData`](io::ErrorKind::InvalidData).
    fn read(&self, record: Record) -> io::Result<Option<String>>;

    /// Replaces a record, wholly or not at all.
    fn write(&mut self, record: Record, text: &str) -> io::Result<()>;

    /// Forgets a record, if it is there.
    fn remove(&mut self, record: Record) -> io::Result<()>;

    /// Keeps other games from changing records until the result is dropped.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    /// As [`lock`](Self::lock), but fails with [`WouldBlock`](io::ErrorKind::WouldBlock) rather
    /// than wait long, so that play goes on meanwhile.
    fn try_lock(&self) -> io::Result<Box<dyn Any>> {
        self.lock()
    }

    /// Marks the draft of this number as being edited, until the result is dropped or the program
    /// ends. Fails with [`WouldBlock`](io::ErrorKind::WouldBlock) while another has marked it.
    fn claim_draft(&self, _owner: u32) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    /// Where the player would find a record, for messages.
    fn locate(&self, record: Record) -> String {
        record.file_name()
    }

    /// Whether the records are a site's data, so that the player cannot move a damaged one away.
    fn is_in_a_browser(&self) -> bool {
        false
    }

    /// Keeps choices made in the menu, for next time. The caller has taken the lock.
    fn remember(&mut self, _choices: &[Choice]) -> io::Result<()> {
        Ok(())
    }

    /// The player's own levels, by title.
    fn level_list(&self) -> Vec<LevelFile> {
        Vec::new()
    }

    /// A level from [`level_list`](Self::level_list), or what is wrong with it.
    fn level(&self, _file: &LevelFile) -> Result<Level, String> {
        Err(say!("cause-gone"))
    }

    /// The same level for the editor: as its file if there is one, or else as a copy.
    fn level_to_edit(&self, file: &LevelFile) -> Result<Document, String> {
        self.level(file).map(|level| Document::copy_of(&level))
    }

    /// Where the editor saves levels, if it can.
    fn level_files(&mut self) -> Option<&mut dyn LevelFiles> {
        None
    }

    /// Where Records exports progress to and imports it from, if the frontend has no
    /// [`Sharing`](crate::frontend::sharing::Sharing).
    fn progress_files(&self) -> Option<&dyn ProgressFiles> {
        None
    }

    /// Is shown each game as it ends or is left, in case the player asked for a copy.
    fn export(&mut self, _replay: &Replay) -> io::Result<()> {
        Ok(())
    }
}

/// Keeps records until the program ends.
#[derive(Debug, Clone, Default)]
pub struct MemoryStore(HashMap<Record, String>);

impl Store for MemoryStore {
    fn read(&self, record: Record) -> io::Result<Option<String>> {
        Ok(self.0.get(&record).cloned())
    }

    fn write(&mut self, record: Record, text: &str) -> io::Result<()> {
        self.0.insert(record, text.to_owned());
        Ok(())
    }

    fn remove(&mut self, record: Record) -> io::Result<()> {
        self.0.remove(&record);
        Ok(())
    }
}

/// Reads and parses a record. One that does not parse is `InvalidData`.
fn load<T>(
    store: &dyn Store,
    record: Record,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> io::Result<Option<T>> {
    let parsed = store.read(record)?.map(|text| parse(&text)).transpose();
    parsed.map_err(|cause| io::Error::new(io::ErrorKind::InvalidData, cause))
}

/// Reads a record, and names it in any error, for callers that would not know which one failed.
fn named<T>(
    store: &dyn Store,
    record: Record,
    read: impl FnOnce(&dyn Store) -> io::Result<T>,
) -> io::Result<T> {
    read(store).map_err(|cause| {
        io::Error::new(
            cause.kind(),
            say!("cause-unreadable", place = store.locate(record), cause = cause.to_string()),
        )
    })
}

/// What a stored replay states, without playing it through.
fn header_of(store: &dyn Store, record: Record) -> io::Result<Option<Header>> {
    load(store, record, |text| Replay::peek(text).map_err(|mistake| mistake.to_string()))
}

/// A number for a replay that is the same on every device.
fn replay_number(ticks: u64, text: &str) -> u64 {
    (ticks << 32) | u64::from(crc32fast::hash(text.as_bytes()))
}
