//! Somebody who has come to play, whether or not they are connected now.

use std::net::IpAddr;
use std::time::Duration;

use super::client::Client;
use crate::game::Seat;
use crate::net::message::{CloseReason, Person, Presence, Profile, SeatKey};

/// How long a page that is away keeps its place outside a match. A phone locks itself while its
/// player waits, and over plain HTTP a page cannot prevent that.
pub(in crate::net) const PLACE_KEPT: Duration = Duration::from_mins(5);
/// How long the place is kept while somebody waits for a seat. The host cannot tell a closed tab
/// from a locked phone.
pub(in crate::net) const WANTED_PLACE_KEPT: Duration = Duration::from_mins(2);
/// How long a match that everybody has dropped out of waits for one of them.
pub(in crate::net) const MATCH_KEPT: Duration = Duration::from_secs(20);

pub(super) struct Member {
    /// Their name and colour, which differ from every other member's.
    pub(super) profile: Profile,
    pub(super) identity: Identity,
    /// Their snake on the present board.
    pub(super) seat: Option<Seat>,
    pub(super) is_host: bool,
    /// Whether they found the seats full, and watch until one is free.
    pub(super) is_queued: bool,
    whereabouts: Whereabouts,
}

/// What the host uses to tell a returning player from a newcomer.
#[derive(Debug, Clone)]
pub(super) struct Identity {
    /// The name that they asked for, in lower case.
    pub(super) name: String,
    pub(super) address: IpAddr,
    pub(super) key: SeatKey,
}

enum Whereabouts {
    Here(Box<Client>),
    /// Their connection is gone, and they may be back.
    Away {
        since: Duration,
        is_ready: bool,
    },
    /// They said that they were leaving.
    Left,
}

impl Member {
    pub(super) fn new(profile: Profile, identity: Identity, client: Client) -> Self {
        let whereabouts = Whereabouts::Here(Box::new(client));
        Self { profile, identity, seat: None, is_host: false, is_queued: false, whereabouts }
    }

    pub(super) fn client(&self) -> Option<&Client> {
        if let Whereabouts::Here(client) = &self.whereabouts { Some(client) } else { None }
    }

    pub(super) fn client_mut(&mut self) -> Option<&mut Client> {
        if let Whereabouts::Here(client) = &mut self.whereabouts { Some(client) } else { None }
    }

    pub(super) fn is_ready(&self) -> bool {
        match &self.whereabouts {
            Whereabouts::Here(client) => client.is_ready,
            Whereabouts::Away { is_ready, .. } => *is_ready,
            Whereabouts::Left => false,
        }
    }

    pub(super) fn set_ready(&mut self, now_ready: bool) {
        match &mut self.whereabouts {
            Whereabouts::Here(client) => client.is_ready = now_ready,
            Whereabouts::Away { is_ready, .. } => *is_ready = now_ready,
            Whereabouts::Left => {}
        }
    }

    /// Lets go of their connection, and returns what the others are told.
    pub(super) fn disconnect(&mut self, is_in_match: bool, now: Duration) -> Presence {
        if self.client().is_some_and(|client| client.has_left) {
            self.whereabouts = Whereabouts::Left;
            return Presence::Left;
        }
        self.whereabouts = Whereabouts::Away { since: now, is_ready: self.is_ready() };
        if is_in_match && self.seat.is_some() {
            Presence::Dropped
        } else if self.is_page_away() {
            Presence::Away
        } else {
            Presence::Left
        }
    }

    /// Takes their new connection, in place of any old one.
    pub(super) fn reconnect(&mut self, client: Client, comer: &Identity, now: Duration) {
        (self.identity.address, self.identity.key) = (comer.address, comer.key);
        let here = Whereabouts::Here(Box::new(client.returning(self.is_ready())));
        if let Whereabouts::Here(old) = std::mem::replace(&mut self.whereabouts, here) {
            old.close(CloseReason::Replaced, now);
        }
    }

    pub(super) fn close(self, reason: CloseReason, now: Duration) {
        if let Whereabouts::Here(client) = self.whereabouts {
            client.close(reason, now);
        }
    }

    /// Whether they play in a browser and are away. Only a browser's page reconnects by itself.
    pub(super) fn is_page_away(&self) -> bool {
        let is_page = matches!(self.identity.key, SeatKey::Page(_));
        is_page && matches!(self.whereabouts, Whereabouts::Away { .. })
    }

    /// Whether they still hold their place. Outside a match, a page that is away holds it for as
    /// long as `patience`.
    pub(super) fn keeps_place(&self, is_in_match: bool, patience: Duration, now: Duration) -> bool {
        match self.whereabouts {
            Whereabouts::Here(_) => true,
            _ if is_in_match && self.seat.is_some() => true,
            Whereabouts::Away { since, .. } => self.is_page_away() && now < since + patience,
            Whereabouts::Left => false,
        }
    }

    /// Whether a match is worth going on with for their sake.
    pub(super) fn is_awaited(&self, now: Duration) -> bool {
        match self.whereabouts {
            Whereabouts::Here(_) => true,
            Whereabouts::Away { since, .. } => now < since + MATCH_KEPT,
            Whereabouts::Left => false,
        }
    }

    pub(super) fn as_person(&self) -> Person {
        Person {
            profile: self.profile.clone(),
            is_host: self.is_host,
            seat: self.seat.map(|seat| seat.index() as u8),
            round_trip_ms: self.client().map_or(0, |client| client.round_trip_ms),
            is_ready: self.is_ready(),
            attention: self.client().map(|client| client.attention),
        }
    }
}
