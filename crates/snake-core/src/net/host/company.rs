//! Who is at the host's: the people with their seats, and the spectators.

use std::net::IpAddr;
use std::time::Duration;

use super::visitor::Visitor;
use crate::game::Seat;
use crate::net::connection::Connection;
use crate::net::message::{Event, Farewell, Hello, MOST_WATCHERS, Person, Role, ToGuest, ToHost};
use crate::text::{NAME_LIMIT, label};

/// Somebody who plays, or will in the next match.
struct Member {
    /// Unlike any other's.
    name: String,
    identity: Identity,
    seat: Option<Seat>,
    /// `None` while a pilot holds their seat.
    visitor: Option<Visitor>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Identity {
    name: String,
    address: IpAddr,
}

pub(super) struct Company {
    seats: usize,
    /// The host first.
    members: Vec<Member>,
    watchers: Vec<Visitor>,
    removed: Vec<Identity>,
}

impl Company {
    pub(super) fn new(seats: usize) -> Self {
        Self { seats, members: Vec::new(), watchers: Vec::new(), removed: Vec::new() }
    }

    /// Finds room for somebody who gave the right code, or tells them why there is none.
    pub(super) fn welcome(&mut self, connection: Connection<ToHost>, hello: &Hello, now: Duration) {
        let name = Some(label(&hello.name, NAME_LIMIT)).filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| "Guest".to_owned());
        let identity = Identity { name, address: connection.peer() };
        let visitor = Visitor::new(connection, hello.role, now);
        if self.removed.contains(&identity) {
            visitor.dismiss(Farewell::Removed, now);
        } else if hello.role == Role::Watcher {
            match self.watchers.len() < MOST_WATCHERS {
                true => self.watchers.push(visitor),
                false => visitor.dismiss(Farewell::FullOfWatchers, now),
            }
        } else if let Some(member) = self.former_self(&identity.name, now) {
            (member.visitor, member.identity) = (Some(visitor.returning()), identity);
            let name = member.name.clone();
            self.announce(Event::Returned, name);
        } else if self.members.len() < self.seats {
            let name = self.unlike_others(&identity.name);
            self.announce(Event::Joined, name.clone());
            self.members.push(Member { name, identity, seat: None, visitor: Some(visitor) });
        } else {
            visitor.dismiss(Farewell::Full, now);
        }
    }

    /// A broken connection can look alive for a while, so a quiet one counts as gone too.
    fn former_self(&mut self, name: &str, now: Duration) -> Option<&mut Member> {
        self.members.iter_mut().skip(1).find(|member| {
            member.identity.name.to_lowercase() == name.to_lowercase()
                && member.visitor.as_ref().is_none_or(|visitor| visitor.is_quiet(now))
        })
    }

    fn unlike_others(&self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        for number in 2.. {
            if self.members.iter().all(|member| member.name != name) {
                break;
            }
            name = format!("{} {number}", label(wanted, NAME_LIMIT - 2));
        }
        name
    }

    /// Hears everybody out, and lets go of those who are gone. In a match they keep their seats.
    pub(super) fn listen(&mut self, round: Option<u32>, is_in_match: bool, now: Duration) {
        self.watchers.retain_mut(|it| it.listen(None, now).is_ok() && !it.is_deaf(now));
        let mut news = Vec::new();
        for (index, member) in self.members.iter_mut().enumerate() {
            // The host's own seat falls behind only when the whole process is stopped.
            let is_gone =
                |it: &mut Visitor| it.listen(round, now).is_err() || (index > 0 && it.is_deaf(now));
            if member.visitor.take_if(is_gone).is_some() {
                let is_held = is_in_match && member.seat.is_some();
                news.push((
                    if is_held { Event::Dropped } else { Event::Left },
                    member.name.clone(),
                ));
            }
        }
        self.members.retain(|it| it.visitor.is_some() || (is_in_match && it.seat.is_some()));
        news.into_iter().for_each(|(event, name)| self.announce(event, name));
    }

    /// Sends a player away for good. A pilot plays their snake to the end of the match.
    pub(super) fn remove(&mut self, name: &str, now: Duration) {
        let Some(index @ 1..) = self.members.iter().position(|it| it.name == name) else { return };
        let Member { name, identity, visitor, .. } = self.members.remove(index);
        if let Some(visitor) = visitor {
            visitor.dismiss(Farewell::Removed, now);
        }
        self.removed.push(identity);
        self.announce(Event::Removed, name);
    }

    /// Gives everybody a seat in the order that they came, and returns their names.
    pub(super) fn take_seats(&mut self) -> Vec<String> {
        let seat = |(index, member): (usize, &mut Member)| {
            member.seat = Some(Seat::new(index));
            member.name.clone()
        };
        self.members.iter_mut().enumerate().map(seat).collect()
    }

    /// Each says again that they are ready. The host does so even on autopilot, or the result of
    /// a match between pilots would never be seen.
    pub(super) fn await_rematch(&mut self) {
        for (index, (visitor, _)) in self.visitors().enumerate() {
            visitor.is_ready = index > 0 && visitor.role == Role::Autopilot;
        }
    }

    pub(super) fn are_ready(&self, wanted: usize) -> bool {
        let is_ready = |member: &Member| member.visitor.as_ref().is_some_and(|it| it.is_ready);
        self.members.len() >= wanted && self.members.iter().all(is_ready)
    }

    pub(super) fn in_seat(&mut self, seat: Seat) -> Option<&mut Visitor> {
        self.members.iter_mut().find(|member| member.seat == Some(seat))?.visitor.as_mut()
    }

    /// Everybody who is connected, the host first, with their place among the people.
    pub(super) fn visitors(&mut self) -> impl Iterator<Item = (&mut Visitor, Option<Place>)> {
        let members = self.members.iter_mut().enumerate().filter_map(|(index, member)| {
            Some((member.visitor.as_mut()?, Some(Place { index, seat: member.seat })))
        });
        members.chain(self.watchers.iter_mut().map(|watcher| (watcher, None)))
    }

    pub(super) fn people(&self) -> Vec<Person> {
        let person = |Member { name, seat, visitor, .. }: &Member| Person {
            name: name.clone(),
            seat: seat.map(|seat| seat.index() as u8),
            round_trip_ms: visitor.as_ref().map_or(0, |it| it.round_trip_ms),
            is_ready: visitor.as_ref().is_some_and(|it| it.is_ready),
            attention: visitor.as_ref().map(|it| it.attention),
        };
        self.members.iter().map(person).collect()
    }

    pub(super) fn watchers(&self) -> usize {
        self.watchers.len()
    }

    /// Those who have the present board, and so can follow the round.
    pub(super) fn followers(&mut self) -> impl Iterator<Item = &mut Visitor> {
        self.visitors().map(|(visitor, _)| visitor).filter(|visitor| visitor.has_board())
    }

    fn announce(&mut self, event: Event, name: String) {
        let news = ToGuest::News(event, name);
        self.visitors().for_each(|(visitor, _)| visitor.send(&news));
    }

    pub(super) fn disband(self, now: Duration) {
        let members = self.members.into_iter().filter_map(|member| member.visitor);
        members.chain(self.watchers).for_each(|it| it.dismiss(Farewell::HostLeft, now));
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Place {
    pub(super) index: usize,
    pub(super) seat: Option<Seat>,
}
