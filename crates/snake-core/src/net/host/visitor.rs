//! A guest who has been let in, as the host sees them.

use std::time::Duration;

use crate::game::Direction;
use crate::net::allowance::Allowance;
use crate::net::connection::{Connection, Fault, READING_PATIENCE};
use crate::net::message::{Attention, Farewell, Role, ToGuest, ToHost};
use crate::net::schedule::Schedule;

/// A whole board may be large, so it cannot be asked for often.
const BOARDS: Allowance = Allowance::new(1, 2);

pub(super) struct Visitor {
    connection: Connection<ToHost>,
    pub(super) role: Role,
    pub(super) is_ready: bool,
    pub(super) attention: Attention,
    pub(super) round_trip_ms: u16,
    /// They came back in mid-round, and need a moment to find their snake.
    is_finding_feet: bool,
    turns: Schedule,
    /// The host's time in the latest pong that they have read.
    has_read: Duration,
    needs_board: bool,
    boards: Allowance,
}

impl Visitor {
    pub(super) fn new(connection: Connection<ToHost>, role: Role, now: Duration) -> Self {
        let is_piloted = role == Role::Autopilot;
        Self {
            connection,
            role,
            is_ready: is_piloted,
            attention: if is_piloted { Attention::Autopilot } else { Attention::Steering },
            round_trip_ms: 0,
            is_finding_feet: false,
            turns: Schedule::default(),
            has_read: now,
            needs_board: true,
            boards: BOARDS,
        }
    }

    /// Leaves their snake to the pilot until their first turn, or the next round.
    pub(super) fn returning(self) -> Self {
        Self { is_finding_feet: true, ..self }
    }

    /// Takes in all that they have said. `round` is the one that turns may be made in.
    pub(super) fn listen(&mut self, round: Option<u32>, now: Duration) -> Result<(), Fault> {
        while let Some(message) = self.connection.receive(now)? {
            match message {
                ToHost::Ping { sent, heard, round_trip_ms } => {
                    self.round_trip_ms = round_trip_ms;
                    self.has_read = heard.map_or(self.has_read, |at| at.duration().min(now));
                    self.send(&ToGuest::Pong { sent, at: now.into() });
                }
                ToHost::Ready(is_ready) => self.is_ready = is_ready,
                ToHost::Attention(attention) => self.attention = attention,
                ToHost::Turn { round: meant, tick, direction } if !self.turns.is_full() => {
                    self.is_finding_feet = false;
                    self.turns.push(tick, direction.into());
                    if round != Some(meant) {
                        self.turns.clear();
                    }
                }
                ToHost::Drifted => self.needs_board = true,
                ToHost::Hello(_) | ToHost::Turn { .. } => return Err(Fault::Nonsense),
            }
        }
        Ok(())
    }

    pub(super) fn is_quiet(&self, now: Duration) -> bool {
        self.connection.is_quiet(now)
    }

    /// Whether they talk but have stopped reading, which the system's buffers would hide for hours.
    pub(super) fn is_deaf(&self, now: Duration) -> bool {
        now >= self.has_read + READING_PATIENCE
    }

    /// Their turn for the move that makes `tick`, or `None` if it is left to a pilot.
    pub(super) fn steer(
        &mut self,
        tick: u64,
        heading: Direction,
        now: Duration,
    ) -> Option<Direction> {
        let is_steering =
            self.attention == Attention::Steering && !self.is_quiet(now) && !self.is_finding_feet;
        self.turns.take(tick).or(is_steering.then_some(heading))
    }

    pub(super) fn turns_done(&self) -> u64 {
        self.turns.done()
    }

    pub(super) fn begin_round(&mut self) {
        self.turns.clear();
        self.is_finding_feet = false;
        self.needs_board = true;
        self.boards = BOARDS;
    }

    /// Whether moves mean anything to them.
    pub(super) fn has_board(&self) -> bool {
        !self.needs_board
    }

    /// Whether they need a whole board and may have one now. It is then taken to be sent.
    pub(super) fn takes_board(&mut self, now: Duration) -> bool {
        let takes = self.needs_board && !self.connection.has_backlog() && self.boards.spend(1, now);
        self.needs_board &= !takes;
        takes
    }

    pub(super) fn send(&mut self, message: &ToGuest) {
        self.connection.send(message);
    }

    pub(super) fn flush(&mut self, now: Duration) {
        self.connection.flush(now);
    }

    pub(super) fn dismiss(self, farewell: Farewell, now: Duration) {
        self.connection.close_with(&ToGuest::Farewell(farewell), now);
    }
}
