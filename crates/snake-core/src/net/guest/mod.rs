//! A guest: it sends turns, and keeps a board to look at. It trusts nothing that the host says.

mod forecast;
mod parting;
mod sync;
mod table;

use std::time::Duration;

pub(super) use parting::Parting;
use sync::Sync;
pub(super) use table::{Phase, Table};

use super::allowance::Allowance;
use super::connection::{Connection, Fault, PATIENCE};
use super::message::{Attention, End, Event, Hello, Lobby, Role, ToGuest, ToHost};
use super::{Hosting, Link};
use crate::game::Direction;
use crate::replay::Replay;
use crate::text::{NAME_LIMIT, label};

/// What a guest has learnt.
#[derive(Debug, PartialEq)]
pub(super) enum Tidings {
    /// The lobby or the board has changed.
    Change,
    Replay(Box<Replay>),
    /// What happened to somebody, by name.
    News(Event, String),
    Parting(Parting),
}

pub(super) struct Guest {
    connection: Connection<ToGuest>,
    sync: Sync,
    lobby: Lobby,
    /// `None` until the host has let us in.
    table: Option<Table>,
    attention: Attention,
    /// What has changed since the host was told. A flood of keys must not become one of messages.
    unsaid_ready: Option<bool>,
    unsaid_attention: Option<Attention>,
    changes: Allowance,
    has_asked_for_board: bool,
    /// A whole board takes time to check, so a host may not send them without end.
    boards: Allowance,
}

impl Guest {
    /// `since` is when the attempt to connect began.
    pub(super) fn new(link: Link, hello: Hello, since: Duration) -> Self {
        let is_piloted = hello.role == Role::Autopilot;
        let mut connection = Connection::<ToGuest>::new(link, since);
        connection.send(&ToHost::Hello(hello));
        Self {
            connection,
            sync: Sync::default(),
            lobby: Lobby::default(),
            table: None,
            attention: if is_piloted { Attention::Autopilot } else { Attention::Steering },
            unsaid_ready: None,
            unsaid_attention: None,
            changes: Allowance::new(10, 20),
            has_asked_for_board: false,
            boards: Allowance::new(2, 20),
        }
    }

    pub(super) fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    pub(super) fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    pub(super) fn round_trip(&self) -> Duration {
        self.sync.round_trip()
    }

    pub(super) fn next_move(&self) -> Option<Duration> {
        self.table.as_ref()?.due(&self.sync, self.attention == Attention::Steering)
    }

    pub(super) fn deadline(&self) -> Duration {
        let ping = self.table.is_some().then(|| self.sync.next_ping());
        ping.into_iter()
            .chain(self.next_move())
            .fold(self.connection.heard_at() + PATIENCE, Duration::min)
    }

    pub(super) fn is_host_quiet(&self, now: Duration) -> bool {
        self.connection.is_quiet(now)
    }

    /// Returns whether that was a turn.
    pub(super) fn steer(&mut self, direction: Direction) -> bool {
        let Some(turn) = self.table.as_mut().and_then(|it| it.steer(direction)) else {
            return false;
        };
        self.tell_changes();
        self.connection.send(&turn);
        true
    }

    pub(super) fn set_ready(&mut self, is_ready: bool) {
        // Shown at once, so that a second press undoes the first however slow the line is.
        if let Some(you) = self.lobby.you {
            self.lobby.people[you].is_ready = is_ready;
            self.unsaid_ready = Some(is_ready);
        }
    }

    pub(super) fn set_attention(&mut self, attention: Attention) {
        if self.table.is_some() && std::mem::replace(&mut self.attention, attention) != attention {
            self.unsaid_attention = Some(attention);
        }
    }

    fn tell_changes(&mut self) {
        let ready = self.unsaid_ready.take().map(ToHost::Ready);
        let attention = self.unsaid_attention.take().map(ToHost::Attention);
        ready.into_iter().chain(attention).for_each(|change| self.connection.send(&change));
    }

    /// Sends what there is to say.
    pub(super) fn speak(&mut self, now: Duration) {
        let has_changes = self.unsaid_ready.is_some() || self.unsaid_attention.is_some();
        if has_changes && self.changes.spend(1, now) {
            self.tell_changes();
        }
        if let Some(table) = &self.table {
            if let Some(ping) = self.sync.ping(now) {
                self.connection.send(&ping);
            }
            if table.has_drifted() && !std::mem::replace(&mut self.has_asked_for_board, true) {
                self.connection.send(&ToHost::Drifted);
            }
        }
        self.connection.flush(now);
    }

    /// Takes in what the host has said, and makes the moves that are due. After a parting the
    /// guest is of no more use.
    pub(super) fn advance(&mut self, now: Duration) -> Vec<Tidings> {
        let mut tidings = Vec::new();
        if let Err(parting) = self.listen(&mut tidings, now) {
            tidings.push(Tidings::Parting(parting));
        }
        let is_steering = self.attention == Attention::Steering;
        if self.table.as_mut().is_some_and(|table| table.advance(&self.sync, is_steering, now)) {
            tidings.push(Tidings::Change);
        }
        tidings
    }

    fn listen(&mut self, tidings: &mut Vec<Tidings>, now: Duration) -> Result<(), Parting> {
        loop {
            let heard = self.connection.receive(now);
            let part = |fault: Fault| Parting::after(fault, self.table.is_some());
            match heard.map_err(part)? {
                None => return Ok(()),
                Some(ToGuest::Farewell(farewell)) => return Err(Parting::Told(farewell)),
                Some(message) => self.take_in(message, tidings, now).ok_or(Parting::Nonsense)?,
            }
        }
    }

    /// `None` for what no host would say.
    fn take_in(
        &mut self,
        message: ToGuest,
        tidings: &mut Vec<Tidings>,
        now: Duration,
    ) -> Option<()> {
        match message {
            ToGuest::Pong { sent, at } => self.sync.note_pong(sent, at, now),
            ToGuest::Move(made) => self.table.as_mut()?.confirm(made)?,
            ToGuest::Lobby(lobby) => {
                self.lobby = checked(lobby)?;
                tidings.push(Tidings::Change);
            }
            ToGuest::Board(whole) => {
                self.boards.spend(1, now).then_some(())?;
                self.table = Some(Table::new(&whole, self.table.take())?);
                self.has_asked_for_board = false;
                tidings.push(Tidings::Change);
            }
            ToGuest::End(End { outcome, replay }) => {
                let table = self.table.as_mut()?;
                let checked = outcome.and_then(|it| it.checked(table.board().setup()));
                (checked.is_some() == outcome.is_some()).then(|| table.end(checked, now))??;
                if let Some(text) = replay {
                    let (claim, setup) = (Replay::peek(&text).ok()?, table.board().setup());
                    (claim.setup() == setup && End::can_hold(setup, claim.result().ticks))
                        .then_some(())?;
                    let replay = Replay::parse(&text).ok()?;
                    tidings.push(Tidings::Replay(Box::new(replay)));
                }
                tidings.push(Tidings::Change);
            }
            ToGuest::News(event, name) => {
                tidings.push(Tidings::News(event, label(&name, NAME_LIMIT)))
            }
            ToGuest::Farewell(_) => {}
        }
        Some(())
    }
}

fn checked(mut lobby: Lobby) -> Option<Lobby> {
    let is_sound = lobby.people.len() <= usize::from(*Hosting::SEATS.end())
        && lobby.you.is_none_or(|you| you < lobby.people.len());
    lobby.people.iter_mut().for_each(|person| person.name = label(&person.name, NAME_LIMIT));
    is_sound.then_some(lobby)
}
