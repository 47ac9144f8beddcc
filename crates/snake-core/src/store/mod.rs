//! What outlives a game. The core decides what is kept and in which format; a [`Store`] only
//! keeps text under a name.

mod archive;
mod scores;
#[cfg(test)]
mod tests;
mod versioned;

use std::any::Any;
use std::collections::HashMap;
use std::io;

pub(crate) use archive::Archive;
pub(crate) use scores::Scores;
pub use scores::{Score, high_scores};

use crate::game::Level;
use crate::replay::Replay;

/// One thing that is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Record {
    /// The game that was left in progress.
    SavedGame,
    /// The game last played.
    LastGame,
    /// All the high scores.
    Scores,
    /// The place reached in the campaign.
    Campaign,
    /// The game behind a high score.
    ScoredGame(u64),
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

/// Keeps records. A failure costs the player a warning, never the game.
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

    /// Where the player would find a record, for messages.
    fn locate(&self, record: Record) -> String {
        record.file_name()
    }

    /// Keeps choices made in the menu, for next time.
    fn remember(&mut self, _choices: &[Choice]) -> io::Result<()> {
        Ok(())
    }

    /// The player's own levels, and what is wrong with any that cannot be played.
    fn levels(&self) -> Vec<Result<Level, String>> {
        Vec::new()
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
