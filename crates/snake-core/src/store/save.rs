//! The one saved game, and what becomes of a game that loses that place.

use std::io;

use super::entry::{Entry, Signature, score_of};
use super::queued::QueuedStore;
use super::{Record, Store, daily, load};
use crate::game::Setup;
use crate::replay::{Header, Notes, PilotShare, Recorder, Replay, Series};

/// Whether a game has been the saved one before. Two games can begin alike, so the header alone
/// cannot tell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    New,
    Held,
}

pub(super) fn header(store: &dyn Store, record: Record) -> io::Result<Option<Header>> {
    load(store, record, |text| Replay::peek(text).map_err(|mistake| mistake.to_string()))
}

pub(super) fn resume(store: &dyn Store) -> io::Result<Option<Recorder>> {
    load(store, Record::SavedGame, |text| Recorder::resume_text(text).map_err(|it| it.to_string()))
}

pub(super) fn is_of(saved: &Header, game: &Replay) -> bool {
    (saved.seed(), saved.setup(), saved.notes.series)
        == (game.seed(), game.setup(), game.notes.series)
}

/// A game that only a pilot or bots played never displaces a player's.
pub(super) fn yields(game: &Replay, saved: &Header) -> bool {
    let has_person = |setup: &Setup, notes: &Notes| {
        notes.pilot_share != PilotShare::All && notes.guests.len() < setup.players()
    };
    !has_person(game.setup(), &game.notes) && has_person(saved.setup(), &saved.notes)
}

/// Saves a game, unless that would lose the one that is there.
pub(super) fn write(
    queued: &mut QueuedStore<'_>,
    game: &Replay,
    slot: Slot,
    signature: &Signature,
) -> Option<()> {
    match queued.attempt(Record::SavedGame, |store| header(store, Record::SavedGame))? {
        Some(saved) if slot == Slot::Held && is_of(&saved, game) => {}
        Some(saved) if yields(game, &saved) => return None,
        // A pilot's game has no score to keep, and can be long to play through.
        Some(saved) if saved.notes.pilot_share == PilotShare::None => retire(queued, signature)?,
        _ => {}
    }
    queued.attempt(Record::SavedGame, |store| store.write(Record::SavedGame, &game.to_string()))
}

/// Counts the saved game as ended where it stands.
fn retire(queued: &mut QueuedStore<'_>, signature: &Signature) -> Option<()> {
    let displaced = queued.attempt(Record::SavedGame, |store| resume(store))??;
    if let Some(score) = score_of(&displaced, signature) {
        Entry::new(score, &displaced.replay()?).store(queued)?;
    }
    if let Series::Daily(date) = displaced.notes.series {
        queued.attempt(Record::Daily, |store| daily::count_attempt(store, date));
    }
    Some(())
}

/// Forgets the saved game if it still is this one, and not that of a game played beside it.
pub(super) fn forget(store: &mut dyn Store, game: &Replay) -> io::Result<()> {
    match header(store, Record::SavedGame)? {
        Some(saved) if is_of(&saved, game) => store.remove(Record::SavedGame),
        _ => Ok(()),
    }
}
