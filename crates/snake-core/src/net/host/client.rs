//! A guest who has been let in, as the host sees them.

use std::time::Duration;

use crate::game::Direction;
use crate::net::Disconnect;
use crate::net::connection::{Connection, UNREAD_LIMIT};
use crate::net::message::{Attention, CloseReason, Profile, Role, ToGuest, ToHost};
use crate::net::rate_limit::RateLimit;
use crate::net::schedule::TurnSchedule;

/// A whole board may be large, so a guest who has drifted cannot ask for one often.
const DRIFTS: RateLimit = RateLimit::new(1, 2);
/// Limits all whole boards, so that a host who browses the levels does not send every one.
const BOARDS: RateLimit = RateLimit::new(4, 4);

pub(super) struct Client {
    connection: Connection<ToHost>,
    pub(super) role: Role,
    pub(super) is_ready: bool,
    pub(super) attention: Attention,
    pub(super) round_trip_ms: u16,
    /// The name and colour that they have asked for, until the host applies them.
    pub(super) new_profile: Option<Profile>,
    /// They came back in mid-round, and need a moment to find their snake.
    has_just_returned: bool,
    /// Whether they have said that they are leaving.
    pub(super) has_left: bool,
    turns: TurnSchedule,
    /// The host's time in the latest pong that they have read.
    has_read: Duration,
    needs_board: bool,
    has_drifted: bool,
    drifts: RateLimit,
    boards: RateLimit,
}

impl Client {
    pub(super) fn new(connection: Connection<ToHost>, role: Role, now: Duration) -> Self {
        let is_piloted = role == Role::Autopilot;
        Self {
            connection,
            role,
            is_ready: is_piloted,
            attention: if is_piloted { Attention::Autopilot } else { Attention::Steering },
            round_trip_ms: 0,
            has_just_returned: false,
            has_left: false,
            turns: TurnSchedule::default(),
            has_read: now,
            needs_board: true,
            has_drifted: false,
            drifts: DRIFTS,
            new_profile: None,
            boards: BOARDS,
        }
    }

    /// Leaves their snake to the pilot until their first turn, or the next round.
    pub(super) fn returning(self, was_ready: bool) -> Self {
        Self { has_just_returned: true, is_ready: self.is_ready || was_ready, ..self }
    }

    /// Takes in all that they have said. `round` is the one that turns may be made in.
    pub(super) fn listen(&mut self, round: Option<u32>, now: Duration) -> Result<(), Disconnect> {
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
                    self.has_just_returned = false;
                    self.turns.push(tick, direction.into());
                    if round != Some(meant) {
                        self.turns.clear();
                    }
                }
                ToHost::Profile(profile) => self.new_profile = Some(profile.checked()),
                ToHost::Drifted => self.has_drifted = true,
                ToHost::Leave => {
                    self.has_left = true;
                    return Err(Disconnect::HungUp);
                }
                ToHost::Hello(_) | ToHost::Turn { .. } => return Err(Disconnect::Malformed),
            }
        }
        Ok(())
    }

    pub(super) fn is_quiet(&self, now: Duration) -> bool {
        self.connection.is_quiet(now)
    }

    /// Whether they still send but have stopped reading. The system's buffers would hide
    /// that for hours.
    pub(super) fn has_stopped_reading(&self, now: Duration) -> bool {
        now >= self.has_read + UNREAD_LIMIT
    }

    /// Whether a pilot makes the moves for which they send no turn. Asking for the autopilot,
    /// opening a menu or having too small a screen hands the snake over only if that `is_allowed`.
    pub(super) fn is_piloted(&self, is_allowed: bool, now: Duration) -> bool {
        let has_handed_over = is_allowed && self.attention != Attention::Steering;
        has_handed_over || self.has_just_returned || self.is_quiet(now)
    }

    /// Their turn for the move that makes `tick`.
    pub(super) fn take_turn(&mut self, tick: u64) -> Option<Direction> {
        self.turns.take(tick)
    }

    pub(super) fn turns_done(&self) -> u64 {
        self.turns.done()
    }

    pub(super) fn begin_round(&mut self) {
        self.turns.clear();
        self.has_just_returned = false;
        self.forget_board();
        self.boards = BOARDS;
    }

    pub(super) fn forget_board(&mut self) {
        self.needs_board = true;
    }

    /// Whether they have the present board, without which they cannot follow its moves.
    pub(super) fn has_board(&self) -> bool {
        !self.needs_board
    }

    /// Whether they need a whole board and may have one now. If so, the caller must send it.
    pub(super) fn takes_board(&mut self, now: Duration) -> bool {
        self.needs_board |= self.has_drifted && self.drifts.spend(1, now);
        self.has_drifted &= !self.needs_board;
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

    pub(super) fn close(mut self, reason: CloseReason, now: Duration) {
        self.connection.send_last(&ToGuest::Close(reason), now);
    }
}
