//! Adding one store's records to another's. Each merge keeps the better or both, so neither the
//! order of two merges nor a repeated one makes a difference. A replay is written before the record
//! that names it, and a record that gains nothing is not written at all.

use std::collections::{BTreeMap, HashSet};
use std::io;

use super::Gains;
use crate::game::campaign::LevelNumber;
use crate::order::Order;
use crate::replay::Replay;
use crate::store::saves::{self, Listing};
use crate::store::{Campaign, Record, Scores, Store, daily, named};

/// Merges all but the levels.
pub(super) fn all(from: &dyn Store, into: &mut dyn Store) -> io::Result<Gains> {
    let (stars, bests) = campaign(from, into)?;
    Ok(Gains {
        stars,
        bests,
        scores: scores(from, into, Record::Scores)?,
        cleared_scores: scores(from, into, Record::ClearedScores)?,
        days: days(from, into)?,
        saves: saves(from, into)?,
        levels: 0,
    })
}

/// The text of a replay, unless it is missing or damaged.
fn sound_replay(store: &dyn Store, record: Record) -> Option<String> {
    store.read(record).ok().flatten().filter(|text| Replay::peek(text).is_ok())
}

/// Returns the stars gained, and the levels whose best clear or ghost is new.
fn campaign(from: &dyn Store, into: &mut dyn Store) -> io::Result<(usize, usize)> {
    let theirs = named(from, Record::Campaign, Campaign::load)?;
    let before = named(into, Record::Campaign, Campaign::load)?;
    let (mut merged, mut bests) = (before.clone(), 0);
    merged.take_all_but_ghosts(&theirs);
    for number in LevelNumber::all_with_boards() {
        let record = Record::BestClear(number.get());
        let ghost = |campaign: &Campaign, store: &dyn Store| {
            Some((campaign.ghost(number)?.merit(&number.setup()), sound_replay(store, record)?))
        };
        // Between equal clears the text decides, so that every device keeps the same one.
        let better = ghost(&theirs, from).filter(|it| Some(it) > ghost(&before, into).as_ref());
        if let (Some((_, text)), Some(clear)) = (&better, theirs.ghost(number)) {
            into.write(record, text)?;
            merged.set_ghost(number, clear);
        }
        bests += usize::from(better.is_some() || merged.best(number) != before.best(number));
    }
    if merged != before {
        merged.save(into)?;
    }
    Ok(((merged.total_stars() - before.total_stars()) as usize, bests))
}

fn scores(from: &dyn Store, into: &mut dyn Store, record: Record) -> io::Result<usize> {
    let theirs = named(from, record, |store| Scores::load_from(store, record))?;
    let mut merged = named(into, record, |store| Scores::load_from(store, record))?;
    let replays: HashSet<Record> = theirs.tables().flatten().map(|score| score.replay()).collect();
    for replay in replays {
        if sound_replay(into, replay).is_none()
            && let Some(text) = sound_replay(from, replay)
        {
            into.write(replay, &text)?;
        }
    }
    let gained = merged.merge(theirs.tables().flatten().cloned());
    if gained > 0 {
        merged.save_to(into, record)?;
    }
    Ok(gained)
}

/// A day keeps the larger count, since a sum would grow with each import.
fn days(from: &dyn Store, into: &mut dyn Store) -> io::Result<usize> {
    let theirs = named(from, Record::Daily, daily::attempts)?;
    let mut merged = named(into, Record::Daily, daily::attempts)?;
    let mut gained = 0;
    for (day, attempts) in theirs {
        if attempts > merged.get(&day).copied().unwrap_or(0) {
            merged.insert(day, attempts);
            gained += 1;
        }
    }
    if gained > 0 {
        daily::write_attempts(into, &merged)?;
    }
    Ok(gained)
}

/// Of two saves of one game, the earlier goes if the later has come from it.
fn saves(from: &dyn Store, into: &mut dyn Store) -> io::Result<usize> {
    let theirs = named(from, Record::Saves, saves::listings)?;
    let ours = named(into, Record::Saves, saves::listings)?;
    let before: BTreeMap<u64, Listing> = ours.iter().map(|it| (it.replay, *it)).collect();
    let (mut merged, mut arrivals) = (before.clone(), BTreeMap::new());
    for listing in theirs {
        if let Some(known) = merged.get_mut(&listing.replay) {
            known.left = known.left.max(listing.left);
        } else if let Some(text) = sound_replay(from, listing.record()) {
            merged.insert(listing.replay, listing);
            arrivals.insert(listing.replay, text);
        }
    }
    let text_of = |listing: Listing| match arrivals.get(&listing.replay) {
        Some(text) => Some(text.clone()),
        None => sound_replay(into, listing.record()),
    };
    let mut overtaken = overtaken(merged.values().copied().collect(), text_of);
    for replay in &overtaken {
        merged.remove(replay);
        arrivals.remove(replay);
    }
    if merged != before {
        arrivals.iter().try_for_each(|(&replay, text)| into.write(Record::Save(replay), text))?;
        saves::write_listings(into, merged.into_values().collect())?;
        overtaken.retain(|replay| before.contains_key(replay));
        saves::remove_files(into, &overtaken)?;
    }
    Ok(arrivals.len())
}

/// The numbers of the saves that a later save of the same game has gone on from.
fn overtaken(mut all: Vec<Listing>, text_of: impl Fn(Listing) -> Option<String>) -> Vec<u64> {
    all.order_by(|listing| listing.game);
    let mut overtaken = Vec::new();
    for one_game in all.chunk_by(|a, b| a.game == b.game).filter(|saves| saves.len() > 1) {
        let read =
            |&listing: &Listing| Some((listing.replay, Replay::parse(&text_of(listing)?).ok()?));
        let mut states: Vec<(u64, Replay)> = one_game.iter().filter_map(read).collect();
        states.order_by(|(number, it)| (it.notes.series.round(), it.result().ticks, *number));
        for (index, (number, state)) in states.iter().enumerate() {
            if states[index + 1..].iter().any(|(_, later)| state.leads_to(later)) {
                overtaken.push(*number);
            }
        }
    }
    overtaken
}
