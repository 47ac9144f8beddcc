//! A round as the host plays it: the authoritative game, and its pace.

use std::time::Duration;

use crate::frontend::{HURRY, is_jitter};
use crate::game::mirror::{BoardChange, WireBoard};
use crate::game::{Board, Direction, Format, Outcome, Seat, Snake};
use crate::net::COUNTDOWN;
use crate::net::message::{HostProgress, RoundEnd, RoundFacts};
use crate::replay::{PilotShare, Recorder, Replay, Series, Tally};
use crate::seats::{Contenders, Controllers};
use crate::view::Roster;

const MOVES_A_CHECKSUM: u64 = 8;
/// The shortest move of a hurried round. It keeps the messages to half of a guest's rate limit.
const SHORTEST_MOVE: Duration = Duration::from_micros(500);
/// A replay of more bytes is not sent. Reaching this size takes days of play.
const LONGEST_REPLAY: usize = 3 << 20;

pub(super) struct HostedRound {
    id: u32,
    recorder: Recorder,
    /// Rounds won before this one.
    tally: Tally,
    controllers: Controllers,
    /// How many seats people have. They come before the bots' and the rivals'.
    people: usize,
    /// Whether a bot is still thinking about the next move.
    is_bot_pending: bool,
    /// When the last move was made, or would have been without jitter.
    moved_at: Duration,
    /// When the next is due at the game's own speed.
    due: Duration,
}

impl HostedRound {
    /// `names` are those of the players' seats, of which the bots have the last.
    pub(super) fn new(
        id: u32,
        mut recorder: Recorder,
        names: &[String],
        bots: &Contenders,
        tally: Tally,
        now: Duration,
    ) -> Self {
        let setup = recorder.game().board().setup().clone();
        recorder.notes.guests = (0..).map(Seat::new).zip(names.iter().cloned()).collect();
        if setup.seats() > 1 {
            recorder.notes.series = Series::Match(tally);
        }
        recorder.notes.bot_timeout = bots.timeout();
        let people = setup.players() - bots.count();
        let seats = (people..setup.players()).map(Seat::new);
        let controllers = Controllers::with_contenders(recorder.game(), seats);
        let (moved_at, due) = (now, now + COUNTDOWN);
        Self { id, recorder, tally, controllers, people, is_bot_pending: false, moved_at, due }
    }

    /// Bots are asked as soon as a move is made, and never waited for.
    pub(super) fn poll(&mut self, bots: &mut Contenders, now: Duration) {
        self.is_bot_pending = self.controllers.poll(&self.recorder, bots, now).is_some();
    }

    pub(super) fn id(&self) -> u32 {
        self.id
    }

    pub(super) fn board(&self) -> &Board {
        self.recorder.game().board()
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.recorder.game().outcome()
    }

    /// When the next move is to be made.
    pub(super) fn due(&self) -> Option<Duration> {
        let is_early = self.is_quick() && !self.is_bot_pending;
        let early = self.moved_at + ((self.due - self.moved_at) / HURRY).max(SHORTEST_MOVE);
        self.outcome().is_none().then_some(if is_early { early } else { self.due })
    }

    /// Whether every person is out for good, so that nobody needs the usual pace.
    fn is_quick(&self) -> bool {
        let are_out = self.board().snakes()[..self.people].iter().all(|snake| !snake.is_alive());
        are_out && self.board().setup().format() != Format::Brawl
    }

    /// The tally for the next round, once this one is over and unless the match is.
    pub(super) fn next_tally(&self) -> Option<Tally> {
        let tally =
            self.tally.after(self.outcome().filter(|it| !matches!(it, Outcome::Crashed(_)))?);
        (self.board().snakes().len() > 1 && !tally.is_decided()).then_some(tally)
    }

    /// The name of whoever has won the match with this round.
    pub(super) fn match_winner(&self) -> Option<String> {
        let seat = self.tally.after(self.outcome()?).winner()?;
        Some(Roster::of(self.board().setup(), &self.recorder.notes).own_name(seat).to_owned())
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.recorder.notes.guests.iter().map(|(_, name)| name.clone()).collect()
    }

    pub(super) fn progress(&self, turns_done: u64) -> HostProgress {
        HostProgress { next_due: self.due.into(), turns_done, is_quick: self.is_quick() }
    }

    pub(super) fn facts(&self, your_seat: Option<u8>, turns_done: u64) -> RoundFacts {
        RoundFacts {
            id: self.id,
            names: self.names(),
            your_seat,
            wins: self.tally.0,
            progress: self.progress(turns_done),
        }
    }

    /// Makes the move that is due. `steer` gives a player's turn, or leaves it to a pilot.
    pub(super) fn step(
        &mut self,
        now: Duration,
        mut steer: impl FnMut(&Snake) -> Option<Direction>,
    ) -> (BoardChange, Option<u32>) {
        let (before, due) = (self.board().clone(), self.due().unwrap_or(now));
        for snake in &before.snakes()[..before.setup().players()] {
            let turn = steer(snake).or((!snake.is_alive()).then(|| snake.heading()));
            self.controllers.set_turn(snake.seat(), turn);
        }
        self.note_pilots(&before);
        self.controllers.step(&mut self.recorder, None);

        let interval = self.board().speed().interval();
        let is_stalled = !is_jitter(now.saturating_sub(due), interval);
        self.moved_at = if is_stalled { now } else { due };
        self.due = self.moved_at + interval;
        let board = self.board();
        let is_checked = board.tick().is_multiple_of(MOVES_A_CHECKSUM) || self.outcome().is_some();
        (BoardChange::between(&before, board), is_checked.then(|| WireBoard::of(board).checksum()))
    }

    /// Notes in the replay for which people a pilot makes the coming move, whatever the reason.
    fn note_pilots(&mut self, board: &Board) {
        let living = board.snakes()[..self.people].iter().filter(|snake| snake.is_alive());
        let notes = &mut self.recorder.notes;
        let mut has_steered = board.tick() > 0 && notes.pilot_share != PilotShare::All;
        for seat in living.map(Snake::seat) {
            match self.controllers.is_piloted(seat) {
                true => notes.note_piloted(seat),
                false => has_steered = true,
            }
        }
        if !notes.piloted.is_empty() {
            notes.pilot_share = if has_steered { PilotShare::Some } else { PilotShare::All };
        }
    }

    pub(super) fn replay(&self) -> Option<Replay> {
        self.recorder.replay()
    }

    /// The message that ends the round. Its replay gives the seed away, so play must not go on.
    pub(super) fn end(&self) -> RoundEnd {
        let replay = self.replay().filter(|it| RoundEnd::can_hold(it.setup(), it.result().ticks));
        let replay = replay.map(|replay| replay.to_string());
        let replay = replay.filter(|text| text.len() <= LONGEST_REPLAY);
        RoundEnd { outcome: self.outcome().map(Into::into), replay }
    }
}
