//! What a game earns in the score tables, and putting it there.

use chrono::NaiveDate;

use super::queued::QueuedStore;
use super::warnings::Topic;
use super::{Record, Score, Scores};
use crate::game::{Count, Rule, Ruleset, Seat, Snake};
use crate::replay::{PilotShare, Recorder, Replay, Series};

/// Who is playing, and when.
#[derive(Debug, Clone)]
pub(crate) struct Signature {
    pub(crate) name: String,
    pub(crate) date: NaiveDate,
}

/// The most points of a person at this screen.
pub(crate) fn best_points(recorder: &Recorder) -> Option<u32> {
    let board = recorder.game().board();
    let is_person = |seat: Seat| recorder.notes.guests.iter().all(|guest| guest.0 != seat);
    let players = board.snakes()[..board.setup().players()].iter();
    players.filter(|snake| is_person(snake.seat())).map(Snake::score).max()
}

/// Whether a game may enter the tables: it could be lost, no pilot helped, and it was no round of
/// a match.
pub(crate) fn is_ranked(recorder: &Recorder) -> bool {
    let board = recorder.game().board();
    let setup = board.setup();
    let nothing_to_hit = setup.has(Rule::Wrap)
        && setup.has(Rule::NoSelfCollision)
        && !setup.has(Rule::GrowingWalls)
        && setup.count(Count::Obstacles) == 0
        && setup.seats() == 1
        && setup.ruleset() == Ruleset::Classic
        && board.ground() + 2 * board.portals().len() == board.size().area();
    recorder.notes.pilot_share == PilotShare::None
        && !matches!(recorder.notes.series, Series::Match(_))
        && !setup.has(Rule::Invincible)
        && !nothing_to_hit
}

/// What a game would enter in its table, if it may enter one.
pub(super) fn score_of(recorder: &Recorder, signature: &Signature) -> Option<Score> {
    let points = best_points(recorder).filter(|&points| points > 0 && is_ranked(recorder))?;
    let (board, notes) = (recorder.game().board(), &recorder.notes);
    let table = Scores::table_for(board.setup(), notes.series, notes.guests.len());
    let score = Score::new(&table, &signature.name, points, board.tick(), signature.date);
    Some(Score { is_stepped: notes.is_stepped, ..score })
}

/// A score with the text of its game.
pub(super) struct Entry {
    score: Score,
    text: String,
}

impl Entry {
    pub(super) fn new(score: Score, replay: &Replay) -> Self {
        let text = replay.to_string();
        let id = (replay.result().ticks << 32) | u64::from(crc32fast::hash(text.as_bytes()));
        Self { score: Score { replay: id, ..score }, text }
    }

    pub(super) fn score(&self) -> &Score {
        &self.score
    }

    /// Puts it in its table, or else at least keeps its game. `None` if not even that was done.
    pub(super) fn store(self, queued: &mut QueuedStore<'_>) -> Option<()> {
        let Self { score, text } = self;
        let game = score.replay();
        let scores = queued.attempt(Record::Scores, |store| Scores::load(store));
        if scores.as_ref().is_some_and(|scores| scores.place_for(&score).is_none()) {
            return Some(());
        }
        // In this order a kill can leave a spare replay, but never a score without one.
        queued.attempt(game, |store| store.write(game, &text))?;
        let Some(mut scores) = scores else {
            let (points, place) = (score.score, queued.store().locate(game));
            let text = format!("A score of {points} is in no table, but its replay is in {place}");
            queued.warn(Topic::Other, &text);
            return Some(());
        };
        let unneeded = scores.insert(score);
        queued.attempt(Record::Scores, |store| {
            scores.save(store)?;
            unneeded.map_or(Ok(()), |record| store.remove(record))
        })
    }
}
