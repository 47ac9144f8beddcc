//! The contenders of a run, which play game after game.

use std::task::Waker;
use std::time::Duration;

use super::{Answer, Contender, Lineup};
use crate::game::{Board, Seat};
use crate::order::Order;
use crate::replay::Recorder;
use crate::text::{NAME_LIMIT, label};

pub(crate) struct Contenders {
    all: Vec<Box<dyn Contender>>,
    waker: Waker,
    /// Those that are in a game now, by their place in `all`.
    seated: Vec<(usize, Seat)>,
}

impl Contenders {
    pub(crate) fn new(all: Vec<Box<dyn Contender>>, waker: Waker) -> Self {
        Self { all, waker, seated: Vec::new() }
    }

    pub(crate) fn count(&self) -> usize {
        self.all.len()
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = String> {
        self.all.iter().map(|contender| contender.name())
    }

    pub(crate) fn timeout(&self) -> Option<Duration> {
        self.all.iter().find_map(|contender| contender.timeout())
    }

    /// Records the contenders' names in the last `seats` of a game's players' seats, as far as
    /// there are enough contenders.
    pub(crate) fn enter(&self, recorder: &mut Recorder, seats: usize) {
        let players = recorder.game().board().setup().players();
        let named = (players.saturating_sub(seats)..players).map(Seat::new).zip(&self.all);
        for (seat, contender) in named {
            recorder.notes.guests.retain(|(taken, _)| *taken != seat);
            recorder.notes.guests.push((seat, label(&contender.name(), NAME_LIMIT)));
            recorder.notes.bot_timeout = contender.timeout().or(recorder.notes.bot_timeout);
        }
        recorder.notes.guests.order_by(|(seat, _)| seat.index());
    }

    /// Tells them of a game, and of their seats in it.
    pub(super) fn begin(
        &mut self,
        recorder: &Recorder,
        seats: impl Iterator<Item = (usize, Seat)>,
    ) {
        self.seated = seats.filter(|&(index, _)| index < self.all.len()).collect();
        if self.seated.is_empty() {
            return;
        }
        let lineup = Lineup::of(recorder);
        self.seated.iter().for_each(|&(index, seat)| self.all[index].meet(&lineup.for_seat(seat)));
        for &(index, seat) in &self.seated {
            self.all[index].begin(recorder.game().board(), seat, &self.waker);
        }
    }

    pub(super) fn poll(
        &mut self,
        index: usize,
        board: &Board,
        seat: Seat,
        now: Duration,
    ) -> Answer {
        self.all.get_mut(index).map_or(Answer::Gone, |contender| contender.poll(board, seat, now))
    }

    /// Tells those in a game that it is over, or has been left.
    pub(crate) fn dismiss(&mut self, board: &Board) {
        for (index, seat) in self.seated.drain(..) {
            self.all[index].end(board, seat);
        }
    }

    pub(crate) fn are_playing(&self) -> bool {
        !self.seated.is_empty()
    }

    pub(crate) fn take_warning(&mut self) -> Option<String> {
        self.all.iter_mut().find_map(|contender| contender.take_warning())
    }
}
