//! The host: the authority on every game, which never waits for anybody.
//!
//! It has no screen. Whoever hosts plays or watches as a [`Guest`](super::guest::Guest) like the
//! others.

mod client;
mod handshakes;
mod lobby_updates;
mod member;
mod participants;
mod plan;
mod round;

use std::time::Duration;

pub(super) use handshakes::Handshakes;
#[cfg(test)]
pub(super) use handshakes::MOST_HANDSHAKES;
use lobby_updates::LobbyUpdates;
#[cfg(test)]
pub(super) use member::{MATCH_KEPT, PLACE_KEPT, WANTED_PLACE_KEPT};
use participants::{Comer, Participants, Place};
pub(crate) use plan::Plan;
use rand::RngExt;
use rand::rngs::StdRng;
use round::HostedRound;

use super::invitation::HostRole;
use super::message::{Lobby, Move, ToGuest, WholeBoard};
use crate::game::mirror::{self, WireBoard};
use crate::game::{Game, Setup};
use crate::replay::{Recorder, Replay, Tally};
use crate::seats::{Contenders, Evening};
use crate::text::BadValue;

/// Time to see how a round ended, before the next one counts down.
const BREAK: Duration = Duration::from_millis(2500);
/// Time to see the podium, where the host does not play and so cannot ask for the rematch.
pub(crate) const PODIUM_TIME: Duration = Duration::from_secs(6);
/// How long such a host waits for the others, once enough people are ready for a match.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

#[derive(Debug, Clone, Copy, PartialEq)]
enum MatchState {
    Lobby { not_before: Duration, at_latest: Option<Duration> },
    Playing,
    Break { until: Duration, tally: Tally },
}

impl MatchState {
    const OPEN: Self = Self::Lobby { not_before: Duration::ZERO, at_latest: None };
}

pub(crate) struct Host {
    plan: Plan,
    /// The plan's board with every seat taken. Its seed is fixed, so it gives away no
    /// round's fruit.
    preview: Game,
    handshakes: Handshakes,
    participants: Participants,
    bots: Contenders,
    seeds: StdRng,
    state: MatchState,
    /// The present round, or the last one until the plan changes.
    round: Option<HostedRound>,
    rounds_dealt: u32,
    /// How many people a match waits for: the seats at first, then as many as played.
    wanted: usize,
    /// Whether the plan is being changed, so that no match may start by itself.
    is_held: bool,
    lobby_updates: LobbyUpdates,
    evening: Evening,
    /// The last match's board stays up until this time, even if a newcomer arrives.
    podium_until: Duration,
    warning: Option<String>,
}

impl Host {
    pub(super) fn new(
        plan: Plan,
        preview: Game,
        handshakes: Handshakes,
        bots: Contenders,
        seeds: StdRng,
    ) -> Self {
        Self {
            preview,
            handshakes,
            participants: Participants::default(),
            bots,
            seeds,
            state: MatchState::OPEN,
            round: None,
            rounds_dealt: 0,
            wanted: plan.seats(),
            is_held: false,
            plan,
            lobby_updates: LobbyUpdates::default(),
            evening: Evening::default(),
            podium_until: Duration::ZERO,
            warning: None,
        }
    }

    pub(crate) fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Offers another game, between matches. Everybody stays, and sees its board.
    pub(crate) fn change_plan(&mut self, plan: Plan) -> Result<(), BadValue> {
        let people = self.participants.people().len();
        if plan.seats() < people {
            return Err(BadValue::new(say!("online-too-many", count = people)));
        }
        self.preview = plan.preview()?;
        if plan.seats() != self.plan.seats() {
            self.wanted = plan.seats();
        }
        self.plan = plan;
        self.end_match();
        Ok(())
    }

    /// Whether anybody has ever got through the network, with any code.
    pub(crate) fn has_had_a_call(&self) -> bool {
        self.handshakes.has_had_a_call
    }

    pub(crate) fn set_held(&mut self, is_held: bool) {
        self.is_held = is_held;
    }

    /// Goes back to the lobby, with everybody.
    pub(crate) fn end_match(&mut self) {
        if let Some(round) = self.round.take() {
            self.bots.dismiss(round.board());
        }
        if !self.is_open() {
            self.participants.await_rematch(self.plan.role);
        }
        self.state = MatchState::OPEN;
        self.participants.clients().for_each(|(client, _)| client.forget_board());
    }

    /// When the next move or round is due. Other work needs no deadline, because the host's own
    /// guest pings often enough to wake it.
    pub(super) fn deadline(&self) -> Option<Duration> {
        match self.state {
            MatchState::Lobby { .. } => None,
            MatchState::Playing => self.round.as_ref()?.due(),
            MatchState::Break { until, .. } => Some(until),
        }
    }

    pub(super) fn advance(&mut self, now: Duration) {
        let playing = self.round.as_ref().filter(|_| self.state == MatchState::Playing);
        self.participants.listen(playing.map(HostedRound::id), !self.is_open(), now);
        if !self.is_open() && self.participants.have_all_left(now) {
            self.abandon_match();
        }
        self.participants.move_up(self.plan.seats(), !self.is_open(), now);
        for (connection, hello) in self.handshakes.admit(now) {
            self.admit(Comer::new(connection, hello, now), now);
        }
        // The last match's board has no snake for a newcomer, so the lobby's own takes its place.
        let is_after_podium = self.is_open() && self.round.is_some() && now >= self.podium_until;
        if is_after_podium && self.participants.has_newcomer() {
            self.end_match();
        }
        if self.round.is_none() {
            self.participants.seat_everybody();
        }
        match self.state {
            MatchState::Lobby { not_before, at_latest } => self.wait(not_before, at_latest, now),
            MatchState::Break { until, tally } if now >= until => {
                if let Some(last) = &self.round {
                    let setup = self.plan.setup_after(last.board().setup());
                    self.begin_round(&setup, &last.names(), tally, now);
                }
            }
            MatchState::Break { .. } | MatchState::Playing => self.play(now),
        }
        let lobby = self.lobby(now);
        self.send_boards(&lobby, now);
        if self.lobby_updates.is_due(&lobby, now) {
            for (client, place) in self.participants.clients() {
                client.send(&as_seen_from(place, &lobby));
            }
        }
        self.participants.clients().for_each(|(client, _)| client.flush(now));
    }

    fn admit(&mut self, comer: Comer, now: Duration) {
        let seats = self.plan.seats();
        if !self.is_open() && self.participants.is_locked_out(&comer, seats, now) {
            self.abandon_match();
            self.participants.move_up(seats, false, now);
        }
        self.participants.admit(comer, seats, now);
    }

    /// Ends a match that no person is left in, and waits for a full game again.
    fn abandon_match(&mut self) {
        self.participants.forget_seated();
        self.end_match();
        self.wanted = self.plan.seats();
    }

    /// Starts a match with whoever is here, ready or not, and with those who were ready when they
    /// went away.
    pub(crate) fn start(&mut self, now: Duration) {
        if self.is_open()
            && let mut names = self.participants.seat_for_a_match()
            && !names.is_empty()
        {
            self.wanted = names.len();
            names.extend(self.bots.names());
            self.begin_round(&self.plan.first_setup(self.wanted), &names, Tally::default(), now);
        }
    }

    pub(crate) fn remove(&mut self, name: &str, now: Duration) {
        self.participants.remove(name, now);
    }

    pub(super) fn take_warning(&mut self) -> Option<String> {
        self.warning.take().or_else(|| self.bots.take_warning())
    }

    /// Closes every connection, and gives back the bots. If the first round is still being played,
    /// the guests and the caller get its replay so far.
    pub(super) fn leave(mut self, now: Duration) -> (Option<Replay>, Contenders) {
        let mut replay = None;
        if let Some(round) = self.round.filter(|round| round.outcome().is_none()) {
            self.bots.dismiss(round.board());
            if round.id() == 0 && round.board().tick() > 0 {
                let end = ToGuest::End(round.end());
                self.participants.followers().for_each(|client| client.send(&end));
                replay = round.replay();
            }
        }
        self.participants.close(now);
        (replay, self.bots)
    }

    fn is_open(&self) -> bool {
        matches!(self.state, MatchState::Lobby { .. })
    }

    /// Starts a match once everybody is here and ready. A host who does not play waits only so long.
    fn wait(&mut self, not_before: Duration, at_latest: Option<Duration>, now: Duration) {
        let people = self.participants.people();
        let ready = people.iter().filter(|person| person.is_ready);
        let ready_here = ready.clone().filter(|person| person.attention.is_some()).count();
        let computers = self.preview.board().snakes().len() - self.plan.seats();
        let is_enough = ready_here > 0 && ready.count() + computers > 1;
        let is_counting = self.plan.role != HostRole::Plays && is_enough;
        let at_latest = is_counting.then(|| at_latest.unwrap_or(now + LONGEST_WAIT));
        self.state =
            MatchState::Lobby { not_before, at_latest: at_latest.filter(|_| !self.is_held) };
        let are_all_ready = ready_here >= self.wanted.max(people.len());
        if !self.is_held
            && now >= not_before
            && (are_all_ready || at_latest.is_some_and(|at| now >= at))
        {
            self.start(now);
        }
    }

    fn begin_round(&mut self, setup: &Setup, names: &[String], tally: Tally, now: Duration) {
        let id = self.rounds_dealt;
        self.rounds_dealt += 1;
        // All 64 bits are random, since a short seed could be worked out from the first fruits.
        let chosen = self.plan.game.seed.map(|seed| seed.wrapping_add(id.into()));
        let seed = chosen.unwrap_or_else(|| self.seeds.random());
        let game = Recorder::new(setup, seed).expect("a plan's setups start with any seed");
        let round = self.round.insert(HostedRound::new(id, game, names, &self.bots, tally, now));
        round.poll(&mut self.bots, now);
        self.state = MatchState::Playing;
        self.participants.clients().for_each(|(client, _)| client.begin_round());
    }

    /// Makes the moves that are due.
    fn play(&mut self, now: Duration) {
        let allows_autopilot = self.allows_autopilot();
        let Self {
            round: Some(round), state: state @ MatchState::Playing, participants, bots, ..
        } = self
        else {
            return;
        };
        while round.outcome().is_none() {
            round.poll(bots, now);
            if round.due().is_some_and(|due| now < due) {
                return;
            }
            if !mirror::has_room(round.board()) {
                self.warning = Some(say!("online-grew-too-long"));
                return self.end_match();
            }
            let tick = round.board().tick() + 1;
            let (change, checksum) = round.step(now, |snake| {
                let client = participants.in_seat(snake.seat())?;
                let is_piloted = client.is_piloted(allows_autopilot, now);
                client.take_turn(tick).or((!is_piloted).then(|| snake.heading()))
            });
            for client in participants.followers() {
                let progress = round.progress(client.turns_done());
                client.send(&ToGuest::Move(Move { change: change.clone(), progress, checksum }));
            }
        }
        bots.dismiss(round.board());
        let end = ToGuest::End(round.end());
        participants.followers().for_each(|client| client.send(&end));
        if let Some(winner) = round.match_winner() {
            self.evening.note_win(&winner, now);
        }
        *state = match round.next_tally() {
            Some(tally) => MatchState::Break { until: now + BREAK, tally },
            None => {
                participants.await_rematch(self.plan.role);
                self.podium_until = now + PODIUM_TIME;
                let pause =
                    if self.plan.role == HostRole::Plays { Duration::ZERO } else { PODIUM_TIME };
                MatchState::Lobby { not_before: now + pause, at_latest: None }
            }
        };
    }

    /// With only one person in the match, the autopilot is always allowed.
    fn allows_autopilot(&self) -> bool {
        self.plan.allows_autopilot
            || (!self.is_open() && self.wanted == 1)
            || self.plan.seats() == 1
    }

    /// Sends the whole board to guests who have just come or have drifted, and to all
    /// when it is new.
    fn send_boards(&mut self, lobby: &Lobby, now: Duration) {
        let round = self.round.as_ref();
        let board = round.map_or(self.preview.board(), HostedRound::board);
        for (client, place) in self.participants.clients() {
            if !client.takes_board(now) {
                continue;
            }
            let seat = place.among_people.and_then(|you| lobby.people[you].seat);
            client.send(&ToGuest::Board(Box::new(WholeBoard {
                setup: board.setup().into(),
                picture: WireBoard::of(board),
                round: round.map(|round| round.facts(seat, client.turns_done())),
            })));
            client.send(&as_seen_from(place, lobby));
            if let Some(round) = round.filter(|round| round.outcome().is_some()) {
                client.send(&ToGuest::End(round.end()));
            }
        }
    }

    fn lobby(&self, now: Duration) -> Lobby {
        let starts_at = match self.state {
            MatchState::Lobby { at_latest, .. } => at_latest,
            MatchState::Playing | MatchState::Break { .. } => None,
        };
        Lobby {
            people: self.participants.people(),
            you: None,
            queue: self.participants.queue(),
            place_in_queue: None,
            seats: self.plan.seats() as u8,
            wanted: self.wanted as u8,
            watchers: self.participants.watchers() as u8,
            is_open: self.is_open(),
            allows_autopilot: self.allows_autopilot(),
            changes_level: self.plan.game.rotates_levels,
            seconds_left: starts_at.map(|at| at.saturating_sub(now).as_secs() as u8 + 1),
            winners: self.evening.best().to_vec(),
        }
    }
}

fn as_seen_from(place: Place, lobby: &Lobby) -> ToGuest {
    ToGuest::Lobby(Lobby {
        you: place.among_people,
        place_in_queue: place.in_queue,
        ..lobby.clone()
    })
}
