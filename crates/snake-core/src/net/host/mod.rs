//! The host: the authority on every game, which never waits for anybody.
//!
//! It has no screen. Whoever hosts plays as a [`Guest`](super::guest::Guest) like the others.

mod bulletin;
mod company;
mod door;
mod plan;
mod round;
mod visitor;

use std::task::Waker;
use std::time::Duration;

use bulletin::Bulletin;
use company::Company;
use door::Door;
#[cfg(test)]
pub(super) use door::MOST_CALLERS;
pub(super) use plan::Plan;
use round::Round;

use super::message::{Lobby, Move, ToGuest, WholeBoard};
use super::{Arrivals, Code, Link};
use crate::Contender;
use crate::control::Contenders;
use crate::game::mirror::Picture;
use crate::replay::{Replay, Tally};

/// Time to see how a round ended, before the next one counts down.
const BREAK: Duration = Duration::from_millis(2500);

#[derive(Debug, Clone, Copy, PartialEq)]
enum Stage {
    Lobby,
    Playing,
    Break { until: Duration, tally: Tally },
}

pub(super) struct Host {
    plan: Plan,
    door: Door,
    company: Company,
    bots: Contenders,
    stage: Stage,
    /// The present round, or the last one.
    round: Option<Round>,
    /// How many people a match waits for: the seats at first, then as many as played.
    wanted: usize,
    bulletin: Bulletin,
}

impl Host {
    /// `own` leads to the guest who hosts, whose hello must be on it by the first `advance`.
    pub(super) fn new(
        plan: Plan,
        (arrivals, code): (Arrivals, Code),
        own: Link,
        (bots, waker): (Vec<Box<dyn Contender>>, Waker),
        now: Duration,
    ) -> Self {
        let mut door = Door::new(arrivals, code);
        door.knock(own, now);
        Self {
            door,
            company: Company::new(plan.seats()),
            bots: Contenders::new(bots, waker),
            stage: Stage::Lobby,
            round: None,
            wanted: plan.seats(),
            plan,
            bulletin: Bulletin::default(),
        }
    }

    /// When a move or a round is due. All else waits for a ping, of which its own guest sends enough.
    pub(super) fn deadline(&self) -> Option<Duration> {
        match self.stage {
            Stage::Lobby => None,
            Stage::Playing => self.round.as_ref()?.due(),
            Stage::Break { until, .. } => Some(until),
        }
    }

    pub(super) fn advance(&mut self, now: Duration) {
        let playing = self.round.as_ref().filter(|_| self.stage == Stage::Playing);
        self.company.listen(playing.map(Round::id), self.stage != Stage::Lobby, now);
        for (connection, hello) in self.door.admit(now) {
            self.company.welcome(connection, &hello, now);
        }
        if self.round.is_none() {
            self.company.take_seats();
        }
        match self.stage {
            Stage::Lobby if self.company.are_ready(self.wanted) => self.start(now),
            Stage::Break { until, tally } if now >= until => {
                let names = self.round.as_ref().map(Round::names).unwrap_or_default();
                self.deal(&names, tally, now);
            }
            _ => self.play(now),
        }
        self.send_boards(now);
        let lobby = self.lobby();
        if self.bulletin.is_due(&lobby, now) {
            for (visitor, place) in self.company.visitors() {
                let you = place.map(|place| place.index);
                visitor.send(&ToGuest::Lobby(Lobby { you, ..lobby.clone() }));
            }
        }
        self.company.visitors().for_each(|(visitor, _)| visitor.flush(now));
    }

    /// Starts a match with whoever is here, ready or not.
    pub(super) fn start(&mut self, now: Duration) {
        if self.stage == Stage::Lobby
            && let mut names = self.company.take_seats()
            && !names.is_empty()
        {
            self.wanted = names.len();
            names.extend(self.bots.names());
            self.deal(&names, Tally::default(), now);
        }
    }

    pub(super) fn remove(&mut self, name: &str, now: Duration) {
        self.company.remove(name, now);
    }

    pub(super) fn take_warning(&mut self) -> Option<String> {
        self.bots.take_warning()
    }

    /// Tells everybody. If no round was ever finished, they get what there is of the first, and
    /// so does the caller.
    pub(super) fn leave(mut self, now: Duration) -> (Option<Replay>, Vec<Box<dyn Contender>>) {
        let mut replay = None;
        if let Some(round) = self.round.filter(|round| round.outcome().is_none()) {
            self.bots.dismiss(round.board());
            if round.id() == 0 && round.board().tick() > 0 {
                let end = ToGuest::End(round.end());
                self.company.followers().for_each(|visitor| visitor.send(&end));
                replay = round.replay();
            }
        }
        self.company.disband(now);
        (replay, self.bots.exchange(Vec::new()))
    }

    fn deal(&mut self, names: &[String], tally: Tally, now: Duration) {
        let id = self.round.as_ref().map_or(0, |last| last.id() + 1);
        let game = (self.plan.setup(self.wanted), self.plan.seed(id));
        let round = self.round.insert(Round::new(id, game, (names, &self.bots), tally, now));
        round.poll(&mut self.bots, now);
        self.stage = Stage::Playing;
        self.company.visitors().for_each(|(visitor, _)| visitor.begin_round());
    }

    /// Makes the moves that are due.
    fn play(&mut self, now: Duration) {
        let Self { round: Some(round), stage: stage @ Stage::Playing, company, bots, .. } = self
        else {
            return;
        };
        while round.outcome().is_none() {
            round.poll(bots, now);
            if round.due().is_some_and(|due| now < due) {
                return;
            }
            let tick = round.board().tick() + 1;
            let (change, checksum) = round.step(now, |snake| {
                company.in_seat(snake.seat())?.steer(tick, snake.heading(), now)
            });
            for visitor in company.followers() {
                let progress = round.progress(visitor.turns_done());
                visitor.send(&ToGuest::Move(Move { change: change.clone(), progress, checksum }));
            }
        }
        bots.dismiss(round.board());
        let end = ToGuest::End(round.end());
        company.followers().for_each(|visitor| visitor.send(&end));
        *stage = match round.sequel() {
            Some(tally) => Stage::Break { until: now + BREAK, tally },
            None => {
                company.await_rematch();
                Stage::Lobby
            }
        };
    }

    /// To those who have just come or have drifted, and to all when a round is dealt.
    fn send_boards(&mut self, now: Duration) {
        let lobby = self.lobby();
        let round = self.round.as_ref();
        let board = round.map_or(self.plan.preview(), Round::board);
        for (visitor, place) in self.company.visitors() {
            if !visitor.takes_board(now) {
                continue;
            }
            let (you, seat) = (place.map(|it| it.index), place.and_then(|it| it.seat));
            visitor.send(&ToGuest::Board(Box::new(WholeBoard {
                setup: board.setup().into(),
                picture: Picture::of(board),
                round: round.map(|round| round.facts(seat, visitor.turns_done())),
            })));
            visitor.send(&ToGuest::Lobby(Lobby { you, ..lobby.clone() }));
            if let Some(round) = round.filter(|round| round.outcome().is_some()) {
                visitor.send(&ToGuest::End(round.end()));
            }
        }
    }

    fn lobby(&self) -> Lobby {
        Lobby {
            people: self.company.people(),
            you: None,
            wanted: self.wanted as u8,
            watchers: self.company.watchers() as u8,
            is_open: self.stage == Stage::Lobby,
        }
    }

    #[cfg(test)]
    pub(super) fn board(&self) -> Option<&crate::game::Board> {
        self.round.as_ref().map(Round::board)
    }
}
