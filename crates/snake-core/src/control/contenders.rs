//! The contenders of a run, which play game after game.

use std::task::Waker;
use std::time::Duration;

use super::{Answer, Contender};
use crate::bot::Lineup;
use crate::game::{Board, Seat};
use crate::replay::Recorder;
use crate::text::{NAME_LIMIT, label};

pub(crate) struct Contenders {
    all: Vec<Box<dyn Contender>>,
    waker: Waker,
    /// The seats of those that are in a game now.
    seated: Vec<Seat>,
}

impl Contenders {
    pub(crate) fn new(all: Vec<Box<dyn Contender>>, waker: Waker) -> Self {
        Self { all, waker, seated: Vec::new() }
    }

    pub(crate) fn count(&self) -> usize {
        self.all.len()
    }

    /// Notes them in a game's last `seats` players' seats, as far as there are enough of them.
    pub(crate) fn enter(&self, recorder: &mut Recorder, seats: usize) {
        let players = recorder.game().board().setup().players();
        let named = (players.saturating_sub(seats)..players).map(Seat::new).zip(&self.all);
        for (seat, contender) in named {
            recorder.notes.guests.retain(|(taken, _)| *taken != seat);
            recorder.notes.guests.push((seat, label(&contender.name(), NAME_LIMIT)));
            recorder.notes.bot_timeout = contender.timeout().or(recorder.notes.bot_timeout);
        }
        recorder.notes.guests.sort_by_key(|(seat, _)| seat.index());
    }

    /// Asks the one at `index`. They are all told of a game when the first is asked about it.
    pub(super) fn poll(&mut self, index: usize, recorder: &Recorder, now: Duration) -> Answer {
        let board = recorder.game().board();
        if self.seated.is_empty() {
            let lineup = Lineup::of(recorder);
            for (contender, &(seat, _)) in self.all.iter_mut().zip(&recorder.notes.guests) {
                contender.meet(&lineup);
                contender.begin(board, seat, &self.waker);
                self.seated.push(seat);
            }
        }
        let asked = self.all.get_mut(index).zip(self.seated.get(index));
        asked.map_or(Answer::Gone, |(contender, &seat)| contender.poll(board, seat, now))
    }

    /// Tells those in a game that it is over, or has been left.
    pub(crate) fn dismiss(&mut self, board: &Board) {
        for (contender, seat) in self.all.iter_mut().zip(self.seated.drain(..)) {
            contender.end(board, seat);
        }
    }

    pub(crate) fn are_playing(&self) -> bool {
        !self.seated.is_empty()
    }

    pub(crate) fn take_warning(&mut self) -> Option<String> {
        self.all.iter_mut().find_map(|contender| contender.take_warning())
    }

    /// Lends them to another scene, or takes them back.
    pub(crate) fn exchange(&mut self, others: Vec<Box<dyn Contender>>) -> Vec<Box<dyn Contender>> {
        std::mem::replace(&mut self.all, others)
    }
}
