//! Who has been let in: the people with their seats, and the spectators.

use std::net::IpAddr;
use std::time::Duration;

use super::client::Client;
use crate::game::Seat;
use crate::net::connection::Connection;
use crate::net::invitation::HostRole;
use crate::net::message::{
    CloseReason, Hello, MOST_WATCHERS, Person, Presence, Profile, Role, SeatKey, ToGuest, ToHost,
};
use crate::text::{NAME_LIMIT, label};

/// Somebody who plays, or will in the next match.
struct Member {
    /// Its name and its colour are unlike any other's.
    profile: Profile,
    identity: Identity,
    seat: Option<Seat>,
    is_host: bool,
    /// `None` while a pilot holds their seat.
    client: Option<Client>,
}

/// What tells somebody who comes back from a newcomer.
#[derive(Debug, Clone)]
struct Identity {
    /// The one that they asked for, in lower case.
    name: String,
    address: IpAddr,
    key: SeatKey,
}

#[derive(Default)]
pub(super) struct Participants {
    /// In the order that they came.
    members: Vec<Member>,
    /// The host first, if the host watches.
    watchers: Vec<Client>,
    /// Who came first: the host's own guest.
    host_role: Option<Role>,
    removed: Vec<Identity>,
}

impl Participants {
    /// Finds room for somebody who gave the right code, or tells them why there is none.
    pub(super) fn admit(
        &mut self,
        connection: Connection<ToHost>,
        Hello { profile, role, key, .. }: Hello,
        seats: usize,
        now: Duration,
    ) {
        let profile = profile.checked();
        let identity =
            Identity { name: profile.name.to_lowercase(), address: connection.peer(), key };
        let client = Client::new(connection, role, now);
        let is_host = self.host_role.is_none();
        self.host_role.get_or_insert(role);
        let was_removed = |it: &Identity| {
            (it.name == identity.name && it.address == identity.address) || it.key.is_same_page(key)
        };
        if self.removed.iter().any(was_removed) {
            return client.close(CloseReason::Removed, now);
        } else if role == Role::Watcher {
            return match self.watchers() < MOST_WATCHERS {
                true => self.watchers.push(client),
                false => client.close(CloseReason::FullOfWatchers, now),
            };
        }
        match self.seats_of(&identity, now)[..] {
            [index] => {
                let member = &mut self.members[index];
                (member.identity.address, member.identity.key) = (identity.address, key);
                if let Some(old) = member.client.replace(client.returning()) {
                    old.close(CloseReason::Replaced, now);
                }
                self.announce(Presence::Returned, self.members[index].profile.name.clone());
            }
            [] if self.members.len() < seats => {
                let profile = self.unlike_others(profile, None);
                self.announce(Presence::Joined, profile.name.clone());
                let client = Some(client);
                self.members.push(Member { profile, identity, seat: None, is_host, client });
            }
            [] => client.close(CloseReason::Full, now),
            _ => client.close(CloseReason::WhichSeat, now),
        }
    }

    /// The members that this could be, come back. Only one is ever given away.
    fn seats_of(&self, comer: &Identity, now: Duration) -> Vec<usize> {
        let guests = || self.members.iter().enumerate().filter(|(_, member)| !member.is_host);
        if let Some((index, _)) = guests().find(|(_, it)| it.identity.key.is_same_page(comer.key)) {
            return vec![index];
        }
        // The first of two called Sam can say so as `Sam 1`.
        let is_named = |Member { identity, profile, .. }: &Member| {
            let shown = profile.name.to_lowercase();
            [&identity.name, &format!("{shown} 1"), &shown].contains(&&comer.name)
        };
        let is_key_known = guests().any(|(_, it)| is_named(it) && it.identity.key == comer.key);
        let is_theirs = |it: &Member| match is_key_known {
            true => it.identity.key == comer.key,
            false => it.identity.address == comer.address,
        };
        // A broken connection can look alive for a while, so a quiet one counts as gone too.
        let is_gone = |it: &Member| it.client.as_ref().is_none_or(|client| client.is_quiet(now));
        let found = guests().filter(|(_, it)| is_named(it) && is_theirs(it) && is_gone(it));
        found.map(|(index, _)| index).collect()
    }

    /// With a number after a name that is taken, and without a colour that is too like another's.
    fn unlike_others(&self, wanted: Profile, own_place: Option<usize>) -> Profile {
        let others = self.members.iter().enumerate().filter(|&(index, _)| Some(index) != own_place);
        let others: Vec<&Profile> = others.map(|(_, member)| &member.profile).collect();
        let numbered = |number| format!("{} {number}", label(&wanted.name, NAME_LIMIT - 2));
        let is_free =
            |name: &String| others.iter().all(|it| it.name.to_lowercase() != name.to_lowercase());
        let name = [wanted.name.clone()].into_iter().chain((2..).map(numbered)).find(is_free);
        let mut taken = others.iter().filter_map(|other| other.colour());
        let colour = wanted.colour().filter(|&colour| !taken.any(|it| it.clashes(colour)));
        Profile::new(&name.unwrap_or_default(), colour)
    }

    /// Takes in what everybody has said, and lets go of those who are gone. In a match they keep
    /// their seats.
    pub(super) fn listen(&mut self, round: Option<u32>, is_in_match: bool, now: Duration) {
        // The host's own guest falls behind only when the whole process is stopped.
        let is_gone = |client: &mut Client, is_host: bool, round| {
            client.listen(round, now).is_err() || (!is_host && client.has_stopped_reading(now))
        };
        let mut is_host = self.host_role == Some(Role::Watcher);
        self.watchers.retain_mut(|client| !is_gone(client, std::mem::take(&mut is_host), None));
        for index in 0..self.members.len() {
            let Member { client, is_host, seat, profile, .. } = &mut self.members[index];
            if client.take_if(|client| is_gone(client, *is_host, round)).is_some() {
                let news =
                    if is_in_match && seat.is_some() { Presence::Dropped } else { Presence::Left };
                let name = profile.name.clone();
                self.announce(news, name);
            } else if let Some(wanted) = client.as_mut().and_then(|it| it.new_profile.take()) {
                self.members[index].identity.name = wanted.name.to_lowercase();
                self.members[index].profile = self.unlike_others(wanted, Some(index));
            }
        }
        self.members.retain(|it| it.client.is_some() || (is_in_match && it.seat.is_some()));
    }

    /// Sends a player away for good. A pilot plays their snake to the end of the match.
    pub(super) fn remove(&mut self, name: &str, now: Duration) {
        let found = self.members.iter().position(|it| it.profile.name == name && !it.is_host);
        let Some(Member { profile, identity, client, .. }) =
            found.map(|at| self.members.remove(at))
        else {
            return;
        };
        if let Some(client) = client {
            client.close(CloseReason::Removed, now);
        }
        self.removed.push(identity);
        self.announce(Presence::Removed, profile.name);
    }

    /// Gives everybody a seat in the order that they came, and returns their names.
    pub(super) fn take_seats(&mut self) -> Vec<String> {
        let seat = |(index, member): (usize, &mut Member)| {
            member.seat = Some(Seat::new(index));
            member.profile.name.clone()
        };
        self.members.iter_mut().enumerate().map(seat).collect()
    }

    /// Each says again that they are ready, unless matches follow each other by themselves. A host
    /// does so even on autopilot, or the result of a match between pilots would never be seen.
    pub(super) fn await_rematch(&mut self, host: HostRole) {
        for Member { client, is_host, .. } in &mut self.members {
            let Some(client) = client else { continue };
            client.is_ready =
                host == HostRole::Unattended || (!*is_host && client.role == Role::Autopilot);
        }
    }

    pub(super) fn are_all_gone(&self) -> bool {
        self.members.iter().all(|member| member.client.is_none())
    }

    pub(super) fn in_seat(&mut self, seat: Seat) -> Option<&mut Client> {
        self.members.iter_mut().find(|member| member.seat == Some(seat))?.client.as_mut()
    }

    /// Everybody who is connected, with their place among the [`people`](Self::people).
    pub(super) fn clients(&mut self) -> impl Iterator<Item = (&mut Client, Option<usize>)> {
        let members = self.members.iter_mut().enumerate();
        let members = members.filter_map(|(index, it)| Some((it.client.as_mut()?, Some(index))));
        members.chain(self.watchers.iter_mut().map(|watcher| (watcher, None)))
    }

    pub(super) fn people(&self) -> Vec<Person> {
        let person = |Member { profile, seat, is_host, client, .. }: &Member| Person {
            profile: profile.clone(),
            is_host: *is_host,
            seat: seat.map(|seat| seat.index() as u8),
            round_trip_ms: client.as_ref().map_or(0, |it| it.round_trip_ms),
            is_ready: client.as_ref().is_some_and(|it| it.is_ready),
            attention: client.as_ref().map(|it| it.attention),
        };
        self.members.iter().map(person).collect()
    }

    /// Without the host.
    pub(super) fn watchers(&self) -> usize {
        self.watchers.len().saturating_sub((self.host_role == Some(Role::Watcher)).into())
    }

    /// Those who have the present board, and so can follow the round.
    pub(super) fn followers(&mut self) -> impl Iterator<Item = &mut Client> {
        self.clients().map(|(client, _)| client).filter(|client| client.has_board())
    }

    fn announce(&mut self, news: Presence, name: String) {
        let news = ToGuest::News(news, name);
        self.clients().for_each(|(client, _)| client.send(&news));
    }

    pub(super) fn close(self, now: Duration) {
        let members = self.members.into_iter().filter_map(|member| member.client);
        members.chain(self.watchers).for_each(|it| it.close(CloseReason::HostLeft, now));
    }
}
