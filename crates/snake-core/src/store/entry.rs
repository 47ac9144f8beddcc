//! What a game earns in the score tables, and putting it there.

use std::io;

use chrono::NaiveDate;

use super::{Score, Scores, Store, TableName, replay_number};
use crate::game::{Count, Rule, Ruleset, Seat, Snake};
use crate::replay::{Clear, PilotShare, Recorder, Replay, Series, is_timed};

/// Who is playing, and when.
#[derive(Debug, Clone)]
pub(crate) struct Signature {
    pub(crate) name: String,
    pub(crate) date: NaiveDate,
    /// Since 1970.
    pub(crate) seconds: u64,
}

/// Why a game enters no table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unranked {
    /// A round counts in its match instead.
    Round,
    Piloted,
    Slowed,
    /// A level of the campaign keeps its own best.
    Campaign,
    CannotBeLost,
}

/// The most points of a person at this screen.
pub(crate) fn best_points(recorder: &Recorder) -> Option<u32> {
    let board = recorder.game().board();
    let is_person = |seat: Seat| recorder.notes.guests.iter().all(|guest| guest.0 != seat);
    let players = board.snakes()[..board.setup().players()].iter();
    players.filter(|snake| is_person(snake.seat())).map(Snake::score).max()
}

/// `None` for a game that may enter the tables.
pub(crate) fn unranked(recorder: &Recorder) -> Option<Unranked> {
    let board = recorder.game().board();
    let setup = board.setup();
    let nothing_to_hit = setup.has(Rule::Wrap)
        && setup.has(Rule::NoSelfCollision)
        && !setup.has(Rule::GrowingWalls)
        && setup.count(Count::Obstacles) == 0
        && setup.seats() == 1
        && setup.ruleset() == Ruleset::Classic
        && board.ground() + 2 * board.portals().len() == board.size().area();
    if matches!(recorder.notes.series, Series::Match(_)) {
        Some(Unranked::Round)
    } else if recorder.notes.pilot_share != PilotShare::None {
        Some(Unranked::Piloted)
    } else if recorder.notes.slowest.is_slowed() {
        Some(Unranked::Slowed)
    } else if matches!(recorder.notes.series, Series::Campaign(_)) {
        Some(Unranked::Campaign)
    } else {
        (setup.has(Rule::Invincible) || nothing_to_hit).then_some(Unranked::CannotBeLost)
    }
}

/// A score with the text of its game.
pub(super) struct Entry {
    pub(super) score: Score,
    text: String,
}

impl Entry {
    /// What a game would enter in its table, if it may enter one.
    pub(super) fn of(recorder: &Recorder, replay: &Replay, signature: &Signature) -> Option<Self> {
        let points = best_points(recorder).filter(|_| unranked(recorder).is_none())?;
        let (board, notes) = (recorder.game().board(), &recorder.notes);
        let time = replay.clear.filter(|_| is_timed(board.setup(), notes.series)).map(Clear::time);
        if points == 0 && time.is_none() {
            return None;
        }
        let text = replay.to_string();
        let table = TableName::of(board.setup(), notes.series, notes.guests.len());
        let score = Score {
            time,
            is_stepped: notes.is_stepped,
            replay: replay_number(board.tick(), &text),
            ..Score::new(table, &signature.name, points, board.tick(), signature.date)
        };
        Some(Self { score, text })
    }

    /// Puts it in its table, if it still has a place there.
    pub(super) fn store(&self, store: &mut dyn Store) -> io::Result<()> {
        let scores = Scores::load(store);
        if scores.as_ref().is_ok_and(|scores| scores.place_for(&self.score).is_none()) {
            return Ok(());
        }
        // The replay comes first. So no score is ever without one, and the game is kept even where
        // the tables cannot be read.
        if store.read(self.score.replay()).ok().flatten().as_ref() != Some(&self.text) {
            store.write(self.score.replay(), &self.text)?;
        }
        let mut scores = scores?;
        let unneeded = scores.insert(self.score.clone());
        scores.save(store)?;
        if let Some(replay) = unneeded {
            // A spare replay does no harm, but trying again would enter the score twice.
            let _ = store.remove(replay);
        }
        Ok(())
    }
}
