//! All that a player has, as one file that can be taken to another device.

mod archive;
mod gains;
mod merge;

use std::io;

use archive::Archive;
pub use gains::Gains;

use super::overlay::Overlay;
use super::{MemoryStore, Record, Store, add_levels, levels, saves};
use crate::game::PortableLevel;
use crate::order::Order;
use crate::text::BadValue;

/// Stars, ghosts, scores and their replays, days, saves and levels.
///
/// ```
/// use snake_core::store::{MemoryStore, Progress};
///
/// let (phone, mut desktop) = (MemoryStore::default(), MemoryStore::default());
/// let file = Progress::of(&phone)?.to_bytes()?;
/// let gains = Progress::read(&file)?.add_to(&mut desktop)?;
/// assert!(gains.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Progress {
    archive: Archive,
    contents: Gains,
    left_out: Vec<String>,
}

impl Progress {
    /// The largest file that is read or written.
    pub const MAX_BYTES: u64 = 64 << 20;
    /// What the name of a file that the game names itself begins with.
    pub const FILE_STEM: &str = "snake-progress";

    /// What a store holds.
    ///
    /// # Errors
    /// If its scores, campaign, days or list of saves cannot be read.
    pub fn of(store: &dyn Store) -> io::Result<Self> {
        let (mut archive, mut left_out) = (Archive::default(), Vec::new());
        let mut contents = merge::all(&saves::migrated(store), &mut archive)?;
        for level in levels::portable(store) {
            match level {
                Ok(level) => archive.levels.push(level),
                Err(cause) => left_out.push(cause),
            }
        }
        // In an order that does not depend on what their files are called.
        archive.levels.order_by(|level| (level.title.clone(), level.bytes.clone()));
        archive.levels.dedup();
        contents.levels = archive.levels.len();
        Ok(Self { archive, contents, left_out })
    }

    /// Reads a file, and checks every part of it.
    ///
    /// # Errors
    /// If it is no progress file, is damaged, cut short or too large, or comes from a newer version.
    pub fn read(bytes: &[u8]) -> Result<Self, BadValue> {
        let archive = Archive::unpack(bytes)?;
        let contents = merge::all(&archive, &mut MemoryStore::default()).map_err(BadValue::new)?;
        let contents = Gains { levels: archive.levels.len(), ..contents };
        Ok(Self { archive, contents, left_out: Vec::new() })
    }

    /// The file.
    ///
    /// # Errors
    /// If it would be too large to be read again.
    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        self.archive.pack()
    }

    /// How much it holds.
    pub fn contents(&self) -> Gains {
        self.contents
    }

    /// What is wrong with each file among the player's levels that is no level.
    pub fn left_out(&self) -> &[String] {
        &self.left_out
    }

    /// What [`add_to`](Self::add_to) would add.
    ///
    /// # Errors
    /// If the store's own records cannot be read.
    pub fn gains_for(&self, store: &dyn Store) -> io::Result<Gains> {
        let mut trial: Overlay<'_> = saves::migrated(store);
        let gains = merge::all(&self.archive, &mut trial)?;
        Ok(Gains { levels: levels::unknown(store, self.levels()).len(), ..gains })
    }

    /// Merges it into a store, which loses nothing. Doing so again changes nothing.
    ///
    /// # Errors
    /// If the store's own records cannot be read, and then nothing is changed. Or if a write fails,
    /// and then a second try adds the rest.
    pub fn add_to(&self, store: &mut dyn Store) -> io::Result<Gains> {
        let _others_wait = store.lock();
        let gains = self.gains_for(store)?;
        // The game itself reports an old save that cannot be read.
        let _ = saves::migrate(store);
        let cut_short = |cause: String| io::Error::other(say!("cause-partly-in", cause = cause));
        if let Err(cause) = merge::all(&self.archive, store) {
            let place = store.locate(Record::Scores);
            return Err(cut_short(say!(
                "cause-unwritable",
                place = place,
                cause = cause.to_string()
            )));
        }
        add_levels(store, self.levels()).map_err(|cause| cut_short(cause.to_string()))?;
        Ok(gains)
    }

    fn levels(&self) -> &[PortableLevel] {
        &self.archive.levels
    }
}

/// The player's folders, where a frontend has no dialog of its own for files.
#[allow(clippy::missing_errors_doc, reason = "any failure of the place where they are kept")]
pub trait ProgressFiles {
    /// Writes a new file with about this name where the player will find it, and says where.
    fn create(&self, name: &str, bytes: &[u8]) -> io::Result<String>;

    /// The paths of progress files in the places where they usually arrive, the newest first.
    fn find(&self) -> Vec<String>;

    /// A file by its path, as it was found or typed.
    fn read(&self, path: &str) -> io::Result<Vec<u8>>;
}
