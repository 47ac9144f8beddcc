//! Saving the game on the board, taking up a saved one, and keeping their number in bounds.

use super::Records;
use crate::replay::{Recorder, Series};
use crate::store::entry::Entry;
use crate::store::queued::{Change, Subject};
use crate::store::saves::{self, Listing, WhichSave};
use crate::store::warnings::Topic;
use crate::store::{MOST_SAVES, Record, SavedGame, Signature, header_of, load};

/// A game with no point and no round won is worth saving from this move on. On the usual board, a
/// snake started by a stray key has hit the wall by then.
const LEAST_MOVES: u64 = 20;

/// What ties the game on the board to its saves.
pub(super) struct OnBoard {
    game: u64,
    /// The saves that the game has had in this run, the present one last.
    saves: Vec<u64>,
    /// Where the game stood in its present save.
    saved_at: Option<Position>,
    /// Whether it adds to the number of saves, and no game has made room for it yet.
    needs_room: bool,
}

impl OnBoard {
    pub(super) fn new() -> Self {
        Self { game: rand::random(), saves: Vec::new(), saved_at: None, needs_room: true }
    }
}

/// How far a game, or a match, has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Position {
    series: Series,
    seed: u64,
    tick: u64,
}

impl Position {
    fn of(recorder: &Recorder) -> Self {
        let game = recorder.game();
        Self { series: recorder.notes.series, seed: game.seed(), tick: game.board().tick() }
    }
}

fn has_something(recorder: &Recorder) -> bool {
    let board = recorder.game().board();
    let players = &board.snakes()[..board.setup().players()];
    board.tick() >= LEAST_MOVES
        || players.iter().any(|snake| snake.score() > 0)
        || recorder.notes.series.round() > 1
}

impl Records<'_> {
    /// The latest first.
    pub(crate) fn saves(&self) -> &[SavedGame] {
        &self.saves
    }

    /// The latest save of the same way to play: the solo game, a party, a day or a level.
    pub(crate) fn save_of(&self, series: Series) -> Option<&SavedGame> {
        self.saves.iter().find(|saved| saved.series().is_like(series))
    }

    /// The number of the game on the board, if it has a save.
    pub(crate) fn saved_game_on_board(&self) -> Option<u64> {
        self.on_board.saved_at.map(|_| self.on_board.game)
    }

    /// A save never changes, so each is read only once.
    pub(super) fn read_saves(&mut self) {
        let Some(listings) = self.queued.read(Record::Saves, saves::listings) else { return };
        let mut known = std::mem::take(&mut self.saves);
        for listing in listings {
            let header = match known.iter().position(|it| it.listing.replay == listing.replay) {
                Some(index) => Some(known.remove(index).header),
                None => self
                    .queued
                    .read(listing.record(), |it| header_of(it, listing.record()))
                    .flatten(),
            };
            self.saves.extend(header.map(|header| SavedGame { listing, header }));
        }
    }

    /// Is told that a new game is on the board. The next round of a match is not one.
    pub(crate) fn begin_game(&mut self) {
        self.on_board = OnBoard::new();
    }

    /// Puts a saved game on the board, if it is still there.
    pub(crate) fn resume(&mut self, which: WhichSave) -> Option<Recorder> {
        self.begin_game();
        self.refresh();
        let listing = which.among(&self.saves)?.listing;
        let recorder = self.play_through(listing)?;
        // While a write is failing, an earlier save from this run is still there to be removed.
        let known = self.left_games.iter().rfind(|saves| saves.last() == Some(&listing.replay));
        self.on_board = OnBoard {
            game: listing.game,
            saves: known.cloned().unwrap_or_else(|| vec![listing.replay]),
            saved_at: Some(Position::of(&recorder)),
            needs_room: false,
        };
        Some(recorder)
    }

    fn play_through(&mut self, listing: Listing) -> Option<Recorder> {
        let resume = |text: &str| Recorder::resume_text(text).map_err(|it| it.to_string());
        let saved =
            self.queued.read(listing.record(), |it| load(it, listing.record(), resume))??;
        saved.game().outcome().is_none().then_some(saved)
    }

    /// Saves the game on the board, unless there is nothing in it yet.
    pub(crate) fn save(&mut self, game: &Recorder, signature: &Signature) {
        if self.on_board.saved_at == Some(Position::of(game)) {
            self.make_latest(signature.seconds);
        } else if self.on_board.saved_at.is_some() || has_something(game) {
            self.write_save(game, signature);
        }
    }

    pub(super) fn write_save(&mut self, game: &Recorder, signature: &Signature) {
        let Some(text) = self.replay_of(game).map(|replay| replay.to_string()) else { return };
        let listing =
            Listing { game: self.on_board.game, replay: rand::random(), left: signature.seconds };
        let earlier = self.on_board.saves.clone();
        self.on_board.saves.push(listing.replay);
        self.on_board.saved_at = Some(Position::of(game));
        let put = Change::new(Subject::Save(listing.game), move |store| {
            saves::put(store, listing, &text, &earlier)
        });
        self.change(put.whole());
        if self.on_board.needs_room {
            self.on_board.needs_room = !self.make_room(signature);
        }
    }

    /// Where the present save of the game on the board stands among the saves. `None` if another
    /// tab has gone on from it.
    fn place_of_save(&self) -> Option<usize> {
        let present = self.on_board.saves.last()?;
        self.saves.iter().position(|saved| saved.listing.replay == *present)
    }

    fn make_latest(&mut self, now: u64) {
        self.refresh();
        if let Some(place @ 1..) = self.place_of_save() {
            let Listing { game, replay, .. } = self.saves[place].listing;
            self.change(Change::new(Subject::Save(game), move |it| saves::touch(it, replay, now)));
        }
    }

    /// Removes the saves of the game on the board, once the changes to these subjects are made.
    pub(super) fn forget_save(&mut self, after: Vec<Subject>) {
        let OnBoard { game, saves, .. } = std::mem::replace(&mut self.on_board, OnBoard::new());
        if !saves.is_empty() {
            self.forget(game, saves, after);
        }
    }

    fn forget(&mut self, game: u64, replays: Vec<u64>, after: Vec<Subject>) {
        let forget = Change::new(Subject::Save(game), move |it| saves::forget(it, &replays));
        self.change(forget.whole().after(after));
    }

    /// Keeps a game that the player walks away from, as a save and as the last game.
    pub(crate) fn leave(&mut self, game: &Recorder, signature: &Signature) {
        self.save(game, signature);
        if let Some(replay) = self.replay_of(game) {
            let has_moved = replay.result().ticks > 0;
            let is_overtaken = self.on_board.saved_at.is_some() && self.place_of_save().is_none();
            if has_moved && !is_overtaken {
                self.keep_last(replay);
            } else if self.last_game.is_none() {
                // Even if nothing was played in this run, `--record` gets the opening position.
                self.keep_recording(replay);
            }
        }
        self.clear_board(signature);
    }

    /// Notes that the player has left the board, and with it any save of its game.
    pub(crate) fn clear_board(&mut self, signature: &Signature) {
        let left = std::mem::replace(&mut self.on_board, OnBoard::new());
        if left.saves.is_empty() {
            return;
        }
        self.left_games.push(left.saves);
        if left.needs_room {
            self.make_room(signature);
        }
    }

    /// Whether the game that was left last is the latest save that the store really has.
    pub(crate) fn has_kept_left_game(&self) -> bool {
        let stored = saves::listings(self.queued.store()).unwrap_or_default();
        let left = self.left_games.last().and_then(|saves| saves.last());
        stored.first().is_some_and(|latest| Some(&latest.replay) == left)
    }

    /// Past the limit, ends the game with the least in it, and returns whether it did. The game on
    /// the board is spared, and not counted.
    fn make_room(&mut self, signature: &Signature) -> bool {
        let others = self.saves.iter().filter(|saved| saved.listing.game != self.on_board.game);
        let is_full = others.clone().count() > MOST_SAVES;
        let Some(least) = others.min_by_key(|it| it.worth()).filter(|_| is_full).cloned() else {
            return false;
        };
        let Some(game) = self.play_through(least.listing) else { return false };
        let entry = game.replay().and_then(|replay| Entry::of(&game, &replay, signature));
        let is_entered = entry.and_then(|entry| self.enter(entry)).is_some();
        let Listing { game, replay, .. } = least.listing;
        self.forget(
            game,
            vec![replay],
            Vec::from_iter(is_entered.then_some(Record::Scores.into())),
        );
        self.queued.warnings.add(Topic::Ended(replay), move || match is_entered {
            true => say!("saved-entered", most = MOST_SAVES, game = least.in_words()),
            false => say!("saved-ended", most = MOST_SAVES, game = least.in_words()),
        });
        true
    }
}
