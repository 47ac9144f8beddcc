//! One board as a guest knows it: the lobby's preview or a round, with its names and its result.

use std::time::Duration;

use super::clock_sync::ClockSync;
use super::prediction::Prediction;
use crate::game::mirror::Mirror;
use crate::game::{Board, Direction, Outcome, Seat};
use crate::net::message::{Move, ToHost, WholeBoard, seat_among};
use crate::net::micros::Micros;
use crate::net::schedule::TurnSchedule;
use crate::replay::{Series, Tally};
use crate::text::{NAME_LIMIT, label};
use crate::view::{Motion, Roster};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum RoundPhase {
    Preview,
    Playing { round: u32 },
    Over { outcome: Option<Outcome>, at: Duration },
}

pub(crate) struct RoundView {
    prediction: Prediction,
    phase: RoundPhase,
    seat: Option<Seat>,
    roster: Roster,
    tally: Tally,
    motion: Motion,
    /// Whether the host has said something that the board does not show yet.
    is_stale: bool,
}

impl RoundView {
    /// The view of a whole board, or `None` if no sound host could have sent it. Turns that still
    /// wait in the `last` view are kept if the round is the same.
    pub(super) fn new(whole: &WholeBoard, last: Option<Self>) -> Option<Self> {
        let setup = whole.setup.checked()?;
        let mirror = Mirror::new(&setup, &whole.picture)?;
        let last_phase = last.as_ref().map(|last| last.phase);
        let mut turns =
            last.map_or_else(TurnSchedule::default, |last| last.prediction.into_turns());
        let (mut phase, mut seat, mut next_due) = (RoundPhase::Preview, None, Micros::default());
        let (mut own, mut others) = (Vec::new(), Vec::new());
        let mut tally = Tally::default();
        if let Some(round) = &whole.round {
            (phase, next_due) = (RoundPhase::Playing { round: round.id }, round.progress.next_due);
            seat = round.your_seat.and_then(|index| seat_among(index, setup.players()));
            tally = Tally(round.wins);
            let is_sound = round.names.len() == setup.players()
                && seat.is_some() == round.your_seat.is_some()
                && round.wins.iter().all(|&wins| wins < Tally::TO_WIN);
            is_sound.then_some(())?;
            let names = round.names.iter().map(|name| label(name, NAME_LIMIT));
            (own, others) = (0..).map(Seat::new).zip(names).partition(|it| Some(it.0) == seat);
            turns.forget_until(round.progress.turns_done);
        }
        if last_phase != Some(phase) {
            turns.clear();
        }
        Some(Self {
            prediction: Prediction::new(mirror, seat, next_due, turns),
            phase,
            seat,
            roster: Roster::with_people(&setup, &others, &own),
            tally,
            motion: Motion::STILL,
            is_stale: false,
        })
    }

    pub(crate) fn board(&self) -> &Board {
        self.prediction.board()
    }

    pub(crate) fn phase(&self) -> RoundPhase {
        self.phase
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            RoundPhase::Over { outcome, .. } => outcome,
            RoundPhase::Preview | RoundPhase::Playing { .. } => None,
        }
    }

    /// This guest's seat, or `None` if it only watches.
    pub(crate) fn seat(&self) -> Option<Seat> {
        self.seat
    }

    pub(crate) fn roster(&self) -> &Roster {
        &self.roster
    }

    /// The match as it stood before this round.
    pub(crate) fn series(&self) -> Series {
        Series::Match(self.tally)
    }

    /// Rounds won, with this one once it is over.
    pub(crate) fn tally(&self) -> Tally {
        self.outcome().map_or(self.tally, |outcome| self.tally.after(outcome))
    }

    pub(crate) fn motion(&self) -> &Motion {
        &self.motion
    }

    pub(super) fn has_drifted(&self) -> bool {
        self.prediction.has_drifted()
    }

    /// When the next move is to be shown. Whoever steers is ahead of the host, so that a turn gets
    /// there in time. Everybody else is behind it, so that nothing has to be guessed.
    pub(super) fn due(&self, sync: &ClockSync, is_steering: bool) -> Option<Duration> {
        let RoundPhase::Playing { .. } = self.phase else { return None };
        let at = self.prediction.next_move()?;
        let is_alive = self.seat.is_some_and(|seat| self.board().snake(seat).is_alive());
        if is_steering && is_alive { sync.in_time_for(at) } else { sync.after_news_of(at) }
    }

    pub(super) fn steer(&mut self, direction: Direction) -> Option<ToHost> {
        let RoundPhase::Playing { round } = self.phase else { return None };
        let tick = self.prediction.steer(direction)?;
        Some(ToHost::Turn { round, tick, direction: direction.into() })
    }

    /// Takes in a move from the host. Returns `None` if no round is being played.
    pub(super) fn confirm(&mut self, made: Move) -> Option<()> {
        self.is_stale = true;
        matches!(self.phase, RoundPhase::Playing { .. }).then(|| self.prediction.confirm(made))
    }

    /// Ends the round. Returns `None` if no round is being played.
    pub(super) fn end(&mut self, outcome: Option<Outcome>, now: Duration) -> Option<()> {
        let RoundPhase::Playing { .. } = self.phase else { return None };
        self.phase = RoundPhase::Over { outcome, at: now };
        self.prediction.settle();
        self.prediction.refresh();
        self.note_move(now);
        Some(())
    }

    /// Shows the moves that are due, and returns whether the board may have changed.
    pub(super) fn advance(&mut self, sync: &ClockSync, is_steering: bool, now: Duration) -> bool {
        let mut moved_at = None;
        while let Some(due) = self.due(sync, is_steering).filter(|&due| due <= now) {
            self.prediction.step();
            moved_at = Some(due);
        }
        let is_changed = std::mem::take(&mut self.is_stale) || moved_at.is_some();
        if is_changed && self.prediction.refresh() {
            self.note_move(moved_at.unwrap_or(now));
        }
        is_changed
    }

    fn note_move(&mut self, at: Duration) {
        let board = self.prediction.board();
        self.motion.note(board, at, self.prediction.interval());
    }
}
