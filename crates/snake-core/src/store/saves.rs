//! Unfinished games. `saves.json` lists them, and each is a replay in `saves/`.
//!
//! A save is never written over. A game that has moved on is saved under a new number, and then
//! its own earlier saves are removed. So no tab or process can undo what another has played.

use std::cmp::Reverse;
use std::io;

use serde::{Deserialize, Serialize};

use super::overlay::Overlay;
use super::{Record, Store, TableName, daily, header_of, replay_number, versioned};
use crate::order::Order;
use crate::replay::{Header, PilotShare, Series, Verdict};

const VERSION: u32 = 1;
/// What a round that has been won counts as, in points, when games are compared.
const ROUND_WORTH: u32 = 20;

/// A line of `saves.json`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Listing {
    /// The same for every save of a game, and through all the rounds of a match.
    pub(super) game: u64,
    /// The number of this very save.
    pub(super) replay: u64,
    /// When it was put down, in seconds since 1970.
    pub(super) left: u64,
}

impl Listing {
    pub(super) fn record(self) -> Record {
        Record::Save(self.replay)
    }
}

/// A game that can be carried on with.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedGame {
    pub(super) listing: Listing,
    pub(super) header: Header,
}

/// Which save to take up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum WhichSave {
    Latest,
    /// The latest save of the game with this number.
    Game(u64),
    /// This save or, if another tab has gone on from it, the latest of its game.
    Listed {
        game: u64,
        replay: u64,
    },
}

impl WhichSave {
    pub(crate) fn among(self, saves: &[SavedGame]) -> Option<&SavedGame> {
        match self {
            Self::Latest => saves.first(),
            Self::Game(game) => saves.iter().find(|saved| saved.listing.game == game),
            Self::Listed { game, replay } => {
                let listed = saves.iter().find(|saved| saved.listing.replay == replay);
                listed.or_else(|| Self::Game(game).among(saves))
            }
        }
    }
}

impl SavedGame {
    /// What tells this game from all others, for as long as it is unfinished.
    pub fn number(&self) -> u64 {
        self.listing.game
    }

    /// What its replay states.
    pub fn header(&self) -> &Header {
        &self.header
    }

    pub(crate) fn which(&self) -> WhichSave {
        WhichSave::Listed { game: self.listing.game, replay: self.listing.replay }
    }

    pub(crate) fn series(&self) -> Series {
        self.header.notes.series
    }

    /// Such as `Classic, fast`, `Garden` or `Party of 3`.
    pub(crate) fn title(&self) -> String {
        let (setup, notes) = (self.header.setup(), &self.header.notes);
        match notes.series {
            Series::Campaign(number) => number.level().title(),
            series => TableName::of(setup, series, notes.guests.len()).short(),
        }
    }

    /// Such as `score 12` or `round 2`.
    pub(crate) fn standing(&self) -> String {
        match self.series() {
            Series::Match(tally) => say!("saved-round", round = tally.round()),
            _ => say!("saved-score", score = self.header.result().score),
        }
    }

    /// Such as `Garden, score 3 after 80 moves`.
    pub(crate) fn in_words(&self) -> String {
        let (title, result) = (self.title(), self.header.result());
        let game = match self.series() {
            Series::Match(tally) => {
                say!("saved-match", title = title, round = tally.round(), moves = result.ticks)
            }
            _ => say!("saved-game", title = title, score = result.score, moves = result.ticks),
        };
        match self.header.notes.pilot_share {
            PilotShare::None => game,
            _ => say!("saved-piloted", game = game),
        }
    }

    /// How much play the save holds. A person's game outranks any that only pilots played.
    pub(super) fn worth(&self) -> impl Ord + use<> {
        let (notes, result) = (&self.header.notes, self.header.result());
        let has_person = notes.pilot_share != PilotShare::All
            && notes.guests.len() < self.header.setup().players();
        let points = self.header.best_score().unwrap_or(result.score);
        let rounds = u32::from(notes.series.round() - 1);
        (has_person, points.saturating_add(ROUND_WORTH * rounds), result.ticks, self.listing.left)
    }
}

/// The unfinished games that can be read, the latest first.
pub fn saved_games(store: &dyn Store) -> Vec<SavedGame> {
    let store = migrated(store);
    let saved = |listing: Listing| {
        Some(SavedGame { listing, header: header_of(&store, listing.record()).ok()?? })
    };
    listings(&store).unwrap_or_default().into_iter().filter_map(saved).collect()
}

/// The latest first.
pub(super) fn listings(store: &dyn Store) -> io::Result<Vec<Listing>> {
    versioned::read(store, Record::Saves, VERSION)
}

pub(super) fn write_listings(store: &mut dyn Store, mut all: Vec<Listing>) -> io::Result<()> {
    all.order_by(|listing| (Reverse(listing.left), listing.replay));
    versioned::write(store, Record::Saves, VERSION, &all)
}

/// A time that makes a save the latest, even after a clock has been set back.
fn after_all(all: &[Listing], now: u64) -> u64 {
    all.iter().map(|listing| listing.left.saturating_add(1)).fold(now, u64::max)
}

/// Adds a save as the latest, and then removes the `earlier` ones of its game.
pub(super) fn put(
    store: &mut dyn Store,
    new: Listing,
    text: &str,
    earlier: &[u64],
) -> io::Result<()> {
    let mut all = listings(store)?;
    let left = after_all(&all, new.left);
    store.write(new.record(), text)?;
    all.retain(|old| old.replay != new.replay && !earlier.contains(&old.replay));
    all.push(Listing { left, ..new });
    write_listings(store, all)?;
    remove_files(store, earlier)
}

/// Makes a save the latest, if it is still there.
pub(super) fn touch(store: &mut dyn Store, replay: u64, now: u64) -> io::Result<()> {
    let mut all = listings(store)?;
    let left = after_all(&all, now);
    let Some(listing) = all.iter_mut().find(|it| it.replay == replay) else { return Ok(()) };
    listing.left = left;
    write_listings(store, all)
}

pub(super) fn forget(store: &mut dyn Store, replays: &[u64]) -> io::Result<()> {
    let mut all = listings(store)?;
    all.retain(|listing| !replays.contains(&listing.replay));
    write_listings(store, all)?;
    remove_files(store, replays)
}

pub(super) fn remove_files(store: &mut dyn Store, replays: &[u64]) -> io::Result<()> {
    replays.iter().try_for_each(|&replay| store.remove(Record::Save(replay)))
}

/// The one save of the releases that had only one, if it is unfinished.
pub(super) fn old_save(store: &dyn Store) -> io::Result<Option<Header>> {
    let header = header_of(store, Record::SavedGame)?;
    Ok(header.filter(|header| header.result().verdict == Verdict::Unfinished))
}

/// Moves that save into the list.
pub(super) fn migrate(store: &mut dyn Store) -> io::Result<()> {
    let (Some(header), Some(text)) = (old_save(store)?, store.read(Record::SavedGame)?) else {
        return Ok(());
    };
    // Its number comes from its text, so that a migration that was cut short makes no second save.
    let number = replay_number(header.result().ticks, &text);
    put(store, Listing { game: number, replay: number, left: 0 }, &text, &[])?;
    // Those releases counted an attempt only when it ended.
    if let (Series::Daily(date), PilotShare::None) = (header.notes.series, header.notes.pilot_share)
    {
        daily::count_first_attempt(store, date)?;
    }
    store.remove(Record::SavedGame)
}

/// A store as it will be after [`migrate`], for whoever only reads it.
pub(super) fn migrated(store: &dyn Store) -> Overlay<'_> {
    let mut view = Overlay::new(store);
    // The game itself reports an old save that cannot be read.
    let _ = migrate(&mut view);
    view
}
