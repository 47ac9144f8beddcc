//! The board that a guest sees: the host's latest, moved on to the tick that the guest has reached.

use std::collections::VecDeque;
use std::time::Duration;

use crate::frontend::HURRY;
use crate::game::mirror::{Mirror, WireBoard};
use crate::game::{Board, Direction, Seat};
use crate::net::message::Move;
use crate::net::micros::Micros;
use crate::net::schedule::TurnSchedule;
use crate::seats::TurnQueue;

/// With no word from the host, the game is guessed at for this long and then stands still.
const LONGEST_GUESS: Duration = Duration::from_secs(1);
/// The most moves that may wait to be shown. Any beyond that are shown at once.
const MOST_UNSHOWN: usize = 512;

pub(super) struct Prediction {
    /// The host's board, up to the tick shown. `None` once it has drifted.
    confirmed: Option<Mirror>,
    /// Moves that have come before their time to be shown.
    unshown: VecDeque<Move>,
    /// The last tick that the host is known to have made, and when it makes the next.
    latest: (u64, Micros),
    /// Whether moves come sooner than they are due, and so are shown as they come.
    is_quick: bool,
    seat: Option<Seat>,
    /// Our turns that `confirmed` does not hold yet.
    turns: TurnSchedule,
    /// Those of them that `board` does not hold either.
    coming_turns: TurnSchedule,
    board: Board,
    /// The tick that `board` should be at.
    tick: u64,
}

impl Prediction {
    pub(super) fn new(
        mirror: Mirror,
        seat: Option<Seat>,
        next_due: Micros,
        turns: TurnSchedule,
    ) -> Self {
        let board = mirror.board().clone();
        Self {
            confirmed: Some(mirror),
            unshown: VecDeque::new(),
            latest: (board.tick(), next_due),
            is_quick: false,
            seat,
            coming_turns: turns.clone(),
            turns,
            tick: board.tick(),
            board,
        }
    }

    /// The predicted board. A snake on it is dead only if the host has confirmed the death.
    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    pub(super) fn has_drifted(&self) -> bool {
        self.confirmed.is_none()
    }

    pub(super) fn into_turns(self) -> TurnSchedule {
        self.turns
    }

    /// When the host makes the move after the one shown, unless that is too far to guess.
    pub(super) fn next_move(&self) -> Option<Micros> {
        let (interval, (latest, due)) = (self.board.speed().interval(), self.latest);
        let lead = Micros::from(interval).times(self.tick as i64 - latest as i64);
        let is_near = lead.duration() < LONGEST_GUESS.max(2 * interval);
        (is_near && !self.has_drifted() && !self.is_quick).then(|| due.plus(lead))
    }

    /// Queues a turn as a local game would, and returns its tick if it is a turn at all.
    pub(super) fn steer(&mut self, direction: Direction) -> Option<u64> {
        let seat = self.seat.filter(|&seat| self.board.snake(seat).is_alive())?;
        let mut queue = TurnQueue::default();
        for turn in self.coming_turns.waiting() {
            queue.push(turn, &self.board, seat);
        }
        let waiting = queue.len();
        queue.push(direction, &self.board, seat);
        (queue.len() > waiting && !self.turns.is_full()).then(|| {
            let tick = self.tick + queue.len() as u64;
            self.turns.push(tick, direction);
            self.coming_turns.push(tick, direction);
            tick
        })
    }

    /// Takes in a move from the host. As with `step` and `settle`, the board changes only on the
    /// next [`refresh`](Self::refresh).
    pub(super) fn confirm(&mut self, made: Move) {
        self.latest = (self.latest.0 + 1, made.progress.next_due);
        self.is_quick = made.progress.is_quick;
        self.unshown.push_back(made);
        self.tick = self.tick.max(self.latest.0.saturating_sub(MOST_UNSHOWN as u64));
        if self.is_quick {
            self.settle();
        }
    }

    /// How long the move that is shown takes.
    pub(super) fn interval(&self) -> Duration {
        self.board.speed().interval() / if self.is_quick { HURRY } else { 1 }
    }

    pub(super) fn step(&mut self) {
        self.tick += 1;
    }

    /// Sets the tick to that of the host's last move, whether that lies behind or ahead.
    pub(super) fn settle(&mut self) {
        self.tick = self.latest.0;
    }

    /// Brings the board up to date, and returns whether it is now at another tick.
    pub(super) fn refresh(&mut self) -> bool {
        while let Some(mirror) = &self.confirmed
            && mirror.board().tick() < self.tick
            && let Some(Move { change, progress, checksum }) = self.unshown.pop_front()
        {
            let agrees = |it: &Mirror| {
                checksum.is_none_or(|sum| sum == WireBoard::of(it.board()).checksum())
            };
            self.confirmed = self.confirmed.take().and_then(|it| it.after(&change)).filter(agrees);
            self.turns.forget_until(progress.turns_done);
        }
        let Some(mirror) = &self.confirmed else {
            self.unshown.clear();
            return false;
        };
        self.coming_turns = self.turns.clone();
        let board = mirror.guess(self.tick - mirror.board().tick(), |snake, tick| {
            (Some(snake.seat()) == self.seat).then(|| self.coming_turns.take(tick))?
        });
        std::mem::replace(&mut self.board, board).tick() != self.board.tick()
    }
}
