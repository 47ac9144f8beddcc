//! A guest: it sends turns, and keeps a board to look at. It trusts nothing that the host says.

mod clock_sync;
mod prediction;
mod round_view;

use std::mem::discriminant;
use std::time::Duration;

use clock_sync::ClockSync;
pub(crate) use round_view::{RoundPhase, RoundView};

use super::connection::{Connection, SILENCE_LIMIT};
use super::message::{
    Attention, Hello, Lobby, MOST_WATCHERS, Presence, Profile, Role, RoundEnd, ToGuest, ToHost,
};
use super::rate_limit::RateLimit;
use super::{Disconnect, Hosting, Link};
use crate::game::Direction;
use crate::replay::Replay;
use crate::seats::Evening;
use crate::text::{NAME_LIMIT, label};

/// What a guest has learnt.
#[derive(Debug)]
pub(crate) enum GuestEvent {
    /// The lobby or the board has changed.
    Change,
    Replay(Box<Replay>),
    /// What happened to somebody, by name.
    News(Presence, String),
    /// A warning about a bot or the round. Only the host's own guest gets these.
    Warning(String),
    Disconnect(Disconnect),
}

pub(crate) struct Guest {
    connection: Connection<ToGuest>,
    sync: ClockSync,
    lobby: Lobby,
    /// `None` until the host has let us in.
    view: Option<RoundView>,
    attention: Attention,
    /// Changes that the host has not been told yet. They wait here so that a flood of key presses
    /// does not become a flood of messages.
    unsaid: Vec<ToHost>,
    changes: RateLimit,
    has_asked_for_board: bool,
    /// A whole board takes time to check, so a host may not send them without end.
    boards: RateLimit,
}

impl Guest {
    /// `since` is when the attempt to connect began.
    pub(super) fn new(link: Link, hello: Hello, since: Duration) -> Self {
        let is_piloted = hello.role == Role::Autopilot;
        let mut connection = Connection::<ToGuest>::new(link, since);
        connection.send(&ToHost::Hello(hello));
        Self {
            connection,
            sync: ClockSync::default(),
            lobby: Lobby::default(),
            view: None,
            attention: if is_piloted { Attention::Autopilot } else { Attention::Steering },
            unsaid: Vec::new(),
            changes: RateLimit::new(10, 20),
            has_asked_for_board: false,
            boards: RateLimit::new(6, 30),
        }
    }

    pub(crate) fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    pub(crate) fn view(&self) -> Option<&RoundView> {
        self.view.as_ref()
    }

    pub(crate) fn round_trip(&self) -> Duration {
        self.sync.round_trip()
    }

    pub(crate) fn next_move(&self) -> Option<Duration> {
        self.view.as_ref()?.due(&self.sync, self.attention == Attention::Steering)
    }

    pub(super) fn deadline(&self) -> Duration {
        let ping = self.view.is_some().then(|| self.sync.next_ping());
        ping.into_iter()
            .chain(self.next_move())
            .fold(self.connection.heard_at() + SILENCE_LIMIT, Duration::min)
    }

    pub(crate) fn is_host_quiet(&self, now: Duration) -> bool {
        self.connection.is_quiet(now)
    }

    /// Sends a turn to the host, and returns whether `direction` counted as a turn.
    pub(crate) fn steer(&mut self, direction: Direction) -> bool {
        let Some(turn) = self.view.as_mut().and_then(|it| it.steer(direction)) else {
            return false;
        };
        self.tell_changes();
        self.connection.send(&turn);
        true
    }

    pub(crate) fn set_ready(&mut self, is_ready: bool) {
        // Shown at once, so that a second press undoes the first however slow the line is.
        if let Some(you) = self.lobby.you {
            self.lobby.people[you].is_ready = is_ready;
            self.note_change(ToHost::Ready(is_ready));
        }
    }

    pub(crate) fn set_attention(&mut self, attention: Attention) {
        if self.view.is_some() && std::mem::replace(&mut self.attention, attention) != attention {
            self.note_change(ToHost::Attention(attention));
        }
    }

    pub(crate) fn set_profile(&mut self, profile: Profile) {
        self.note_change(ToHost::Profile(profile));
    }

    /// Tells the host that this guest goes on purpose, so that no place need be kept.
    pub(crate) fn say_goodbye(&mut self, now: Duration) {
        self.connection.send_last(&ToHost::Leave, now);
    }

    /// Queues a change for the host, in place of any unsent change of the same kind.
    fn note_change(&mut self, change: ToHost) {
        self.unsaid.retain(|older| discriminant(older) != discriminant(&change));
        self.unsaid.push(change);
    }

    fn tell_changes(&mut self) {
        self.unsaid.drain(..).for_each(|change| self.connection.send(&change));
    }

    /// Sends what there is to say.
    pub(super) fn send(&mut self, now: Duration) {
        if !self.unsaid.is_empty() && self.changes.spend(1, now) {
            self.tell_changes();
        }
        if let Some(view) = &self.view {
            if let Some(ping) = self.sync.ping(now) {
                self.connection.send(&ping);
            }
            if view.has_drifted() && !std::mem::replace(&mut self.has_asked_for_board, true) {
                self.connection.send(&ToHost::Drifted);
            }
        }
        self.connection.flush(now);
    }

    /// Takes in what the host has said, and makes the moves that are due. After a disconnect the
    /// guest is of no more use.
    pub(super) fn advance(&mut self, now: Duration) -> Vec<GuestEvent> {
        let mut events = Vec::new();
        if let Err(disconnect) = self.listen(&mut events, now) {
            events.push(GuestEvent::Disconnect(disconnect));
        }
        let is_steering = self.attention == Attention::Steering;
        if self.view.as_mut().is_some_and(|view| view.advance(&self.sync, is_steering, now)) {
            events.push(GuestEvent::Change);
        }
        events
    }

    fn listen(&mut self, events: &mut Vec<GuestEvent>, now: Duration) -> Result<(), Disconnect> {
        loop {
            let heard = self.connection.receive(now).map_err(|cause| match cause {
                Disconnect::HungUp | Disconnect::NoAnswer if self.view.is_some() => {
                    Disconnect::Lost
                }
                cause => cause,
            });
            match heard? {
                None => return Ok(()),
                Some(ToGuest::Close(reason)) => return Err(Disconnect::Told(reason)),
                Some(message) => self.take_in(message, events, now).ok_or(Disconnect::Malformed)?,
            }
        }
    }

    /// Handles one message. Returns `None` for a message that no sound host would send.
    fn take_in(
        &mut self,
        message: ToGuest,
        events: &mut Vec<GuestEvent>,
        now: Duration,
    ) -> Option<()> {
        match message {
            ToGuest::Pong { sent, at } => self.sync.note_pong(sent, at, now),
            ToGuest::Move(made) => self.view.as_mut()?.confirm(made)?,
            ToGuest::Lobby(lobby) => {
                self.lobby = checked(lobby)?;
                events.push(GuestEvent::Change);
            }
            ToGuest::Board(whole) => {
                self.boards.spend(1, now).then_some(())?;
                self.view = Some(RoundView::new(&whole, self.view.take())?);
                self.has_asked_for_board = false;
                events.push(GuestEvent::Change);
            }
            ToGuest::End(RoundEnd { outcome, replay }) => {
                let view = self.view.as_mut()?;
                let checked = outcome.and_then(|it| it.checked(view.board().setup()));
                (checked.is_some() == outcome.is_some()).then(|| view.end(checked, now))??;
                if let Some(text) = replay {
                    let (claim, setup) = (Replay::peek(&text).ok()?, view.board().setup());
                    (claim.setup() == setup && RoundEnd::can_hold(setup, claim.result().ticks))
                        .then_some(())?;
                    let replay = Replay::parse(&text).ok()?;
                    events.push(GuestEvent::Replay(Box::new(replay)));
                }
                events.push(GuestEvent::Change);
            }
            ToGuest::News(event, name) => {
                events.push(GuestEvent::News(event, label(&name, NAME_LIMIT)))
            }
            ToGuest::Close(_) => {}
        }
        Some(())
    }
}

fn checked(mut lobby: Lobby) -> Option<Lobby> {
    let is_sound = lobby.people.len() <= usize::from(*Hosting::SEATS.end())
        && lobby.you.is_none_or(|you| you < lobby.people.len())
        && lobby.queue.len() <= MOST_WATCHERS
        && lobby.winners.len() <= Evening::MOST_SHOWN
        && lobby.place_in_queue.is_none_or(|place| place < lobby.queue.len());
    let winners = lobby.winners.iter_mut().map(|winner| &mut winner.name);
    winners.chain(&mut lobby.queue).for_each(|name| *name = label(name, NAME_LIMIT));
    lobby.people.iter_mut().for_each(|person| person.profile = person.profile.checked());
    is_sound.then_some(lobby)
}
