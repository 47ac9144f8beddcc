//! Who has been let in: the people with their seats, those who wait for one, and the spectators.

use std::time::Duration;

use super::client::Client;
use super::member::{Identity, Member, PLACE_KEPT, WANTED_PLACE_KEPT};
use crate::game::Seat;
use crate::net::connection::Connection;
use crate::net::invitation::HostRole;
use crate::net::message::{
    CloseReason, Hello, MOST_WATCHERS, Person, Presence, Profile, Role, ToGuest, ToHost,
};
use crate::text::unlike;
use crate::view::Roster;

#[derive(Default)]
pub(super) struct Participants {
    /// In the order that they came, so those in the queue are the last.
    members: Vec<Member>,
    /// The host first, if the host watches.
    watchers: Vec<Client>,
    /// The role of the host's own guest, which is always the first to be admitted.
    host_role: Option<Role>,
    removed: Vec<Identity>,
}

/// Somebody who has given the right code.
pub(super) struct Comer {
    profile: Profile,
    identity: Identity,
    client: Client,
    waits: bool,
}

impl Comer {
    pub(super) fn new(connection: Connection<ToHost>, hello: Hello, now: Duration) -> Self {
        let Hello { profile, role, key, waits, .. } = hello;
        let profile = profile.checked();
        let identity =
            Identity { name: profile.name.to_lowercase(), address: connection.peer(), key };
        Self { profile, identity, client: Client::new(connection, role, now), waits }
    }
}

/// Where somebody stands in the lobby.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Place {
    pub(super) among_people: Option<usize>,
    pub(super) in_queue: Option<usize>,
}

impl Participants {
    /// Finds room for somebody, or tells them why there is none.
    pub(super) fn admit(&mut self, comer: Comer, seats: usize, now: Duration) {
        let Comer { profile, identity, client, waits } = comer;
        let is_host = self.host_role.is_none();
        self.host_role.get_or_insert(client.role);
        let has_room_to_watch = self.watchers() + self.queue().len() < MOST_WATCHERS;
        if self.was_removed(&identity) {
            return client.close(CloseReason::Removed, now);
        } else if client.role == Role::Watcher {
            return match has_room_to_watch {
                true => self.watchers.push(client),
                false => client.close(CloseReason::FullOfWatchers, now),
            };
        }
        let is_queued = self.is_full(seats);
        match self.seats_of(&identity, now)[..] {
            [index] => {
                self.members[index].reconnect(client, &identity, now);
                self.announce(Presence::Returned, self.members[index].profile.name.clone());
            }
            [] if is_queued && !waits => client.close(CloseReason::Full, now),
            [] if is_queued && !has_room_to_watch => client.close(CloseReason::FullOfWatchers, now),
            [] => {
                let mut member = Member::new(self.unlike_others(profile, None), identity, client);
                (member.is_host, member.is_queued) = (is_host, is_queued);
                let news = if is_queued { Presence::Queued } else { Presence::Joined };
                self.announce(news, member.profile.name.clone());
                self.members.push(member);
            }
            _ => client.close(CloseReason::WhichSeat, now),
        }
    }

    fn is_full(&self, seats: usize) -> bool {
        self.members.len() >= seats
    }

    fn was_removed(&self, comer: &Identity) -> bool {
        let is_same = |it: &Identity| {
            (it.name == comer.name && it.address == comer.address) || it.key.is_same_page(comer.key)
        };
        self.removed.iter().any(is_same)
    }

    /// Whether this newcomer is kept from playing only by a match whose players are
    /// all disconnected.
    pub(super) fn is_locked_out(&self, comer: &Comer, seats: usize, now: Duration) -> bool {
        self.is_full(seats)
            && self.seated().all(|member| member.client().is_none())
            && comer.client.role != Role::Watcher
            && !self.was_removed(&comer.identity)
            && self.seats_of(&comer.identity, now).is_empty()
    }

    /// The indexes of the members who this comer could be, returning. The comer gets a place back
    /// only if there is exactly one.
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
        let is_gone = |it: &Member| it.client().is_none_or(|client| client.is_quiet(now));
        let found = guests().filter(|(_, it)| is_named(it) && is_theirs(it) && is_gone(it));
        found.map(|(index, _)| index).collect()
    }

    /// The wanted profile, with a number after the name if that is taken, and without the colour if
    /// that is too like another member's.
    fn unlike_others(&self, wanted: Profile, own_place: Option<usize>) -> Profile {
        let others = self.members.iter().enumerate().filter(|&(index, _)| Some(index) != own_place);
        let others: Vec<&Profile> = others.map(|(_, member)| &member.profile).collect();
        let names: Vec<&str> = others.iter().map(|it| &*it.name).chain([Roster::YOU]).collect();
        let mut taken = others.iter().filter_map(|other| other.colour());
        let colour = wanted.colour().filter(|&colour| !taken.any(|it| it.clashes(colour)));
        Profile::new(&unlike(&wanted.name, &names), colour)
    }

    /// Takes in what everybody has said, and lets go of the connections that are gone.
    pub(super) fn listen(&mut self, round: Option<u32>, is_in_match: bool, now: Duration) {
        // The host's own guest falls behind only when the whole process is stopped.
        let is_gone = |client: &mut Client, is_host: bool, round| {
            client.listen(round, now).is_err() || (!is_host && client.has_stopped_reading(now))
        };
        let mut is_host = self.host_role == Some(Role::Watcher);
        self.watchers.retain_mut(|client| !is_gone(client, std::mem::take(&mut is_host), None));
        for index in 0..self.members.len() {
            let member = &mut self.members[index];
            let is_host = member.is_host;
            let Some(client) = member.client_mut() else { continue };
            if is_gone(client, is_host, round) {
                let (news, name) =
                    (member.disconnect(is_in_match, now), member.profile.name.clone());
                self.announce(news, name);
            } else if let Some(wanted) = client.new_profile.take() {
                member.identity.name = wanted.name.to_lowercase();
                self.members[index].profile = self.unlike_others(wanted, Some(index));
            }
        }
    }

    /// Frees the places that are kept no longer, and gives free seats to those in the queue.
    pub(super) fn move_up(&mut self, seats: usize, is_in_match: bool, now: Duration) {
        let is_wanted = self.members.iter().any(|it| it.is_queued && it.client().is_some());
        let patience = if is_wanted { WANTED_PLACE_KEPT } else { PLACE_KEPT };
        let gone = self.members.extract_if(.., |it| !it.keeps_place(is_in_match, patience, now));
        // Only a page's expiry is news. Any other departure was announced when it happened.
        let expired = gone.filter(Member::is_page_away);
        let mut news: Vec<_> = expired.map(|it| (Presence::Left, it.profile.name)).collect();
        for member in self.members.iter_mut().take(seats).filter(|member| member.is_queued) {
            member.is_queued = false;
            news.push((Presence::Seated, member.profile.name.clone()));
        }
        news.into_iter().for_each(|(news, name)| self.announce(news, name));
    }

    /// Sends a player away for good. A pilot plays their snake to the end of the match.
    pub(super) fn remove(&mut self, name: &str, now: Duration) {
        let found = self.members.iter().position(|it| it.profile.name == name && !it.is_host);
        let Some(member) = found.map(|at| self.members.remove(at)) else { return };
        self.removed.push(member.identity.clone());
        member.close(CloseReason::Removed, now);
        self.announce(Presence::Removed, name.to_owned());
    }

    /// Gives all the people a snake on the lobby's board.
    pub(super) fn seat_everybody(&mut self) {
        self.seat_those(|_| true);
    }

    /// Gives a snake to those who are here or were ready, and returns their names.
    pub(super) fn seat_for_a_match(&mut self) -> Vec<String> {
        self.seat_those(|member| member.client().is_some() || member.is_ready());
        self.seated().map(|member| member.profile.name.clone()).collect()
    }

    fn seat_those(&mut self, plays: impl Fn(&Member) -> bool) {
        let mut seats = (0..).map(Seat::new);
        for member in &mut self.members {
            member.seat = if !member.is_queued && plays(member) { seats.next() } else { None };
        }
    }

    /// Whether one of the people has no snake on the present board.
    pub(super) fn has_newcomer(&self) -> bool {
        self.members.iter().any(|member| !member.is_queued && member.seat.is_none())
    }

    fn seated(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.seat.is_some())
    }

    /// Makes the members say again that they are ready, unless the host is unattended or they are
    /// guests on autopilot. A host on autopilot must say so too, or the result of a match between
    /// pilots would never be seen.
    pub(super) fn await_rematch(&mut self, host: HostRole) {
        for member in &mut self.members {
            let stays_ready = member.client().is_some_and(|client| {
                host == HostRole::Unattended || (!member.is_host && client.role == Role::Autopilot)
            });
            member.set_ready(stays_ready);
        }
    }

    /// Whether every person in the match has left, or has been gone for too long.
    pub(super) fn have_all_left(&self, now: Duration) -> bool {
        !self.seated().any(|member| member.is_awaited(now))
    }

    /// Frees the places of all who were in the match.
    pub(super) fn forget_seated(&mut self) {
        self.members.retain(|member| member.seat.is_none());
    }

    pub(super) fn in_seat(&mut self, seat: Seat) -> Option<&mut Client> {
        self.members.iter_mut().find(|member| member.seat == Some(seat))?.client_mut()
    }

    /// Everybody who is connected.
    pub(super) fn clients(&mut self) -> impl Iterator<Item = (&mut Client, Place)> {
        let people = self.members.iter().filter(|member| !member.is_queued).count();
        let place = move |index: usize| Place {
            among_people: (index < people).then_some(index),
            in_queue: index.checked_sub(people),
        };
        let members = self.members.iter_mut().enumerate();
        let members = members.filter_map(move |(index, it)| Some((it.client_mut()?, place(index))));
        members.chain(self.watchers.iter_mut().map(|watcher| (watcher, Place::default())))
    }

    /// Those who play, or will in the next match.
    pub(super) fn people(&self) -> Vec<Person> {
        self.members.iter().filter(|member| !member.is_queued).map(Member::as_person).collect()
    }

    pub(super) fn queue(&self) -> Vec<String> {
        let queued = self.members.iter().filter(|member| member.is_queued);
        queued.map(|member| member.profile.name.clone()).collect()
    }

    /// How many spectators there are, not counting the host.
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
        self.members.into_iter().for_each(|member| member.close(CloseReason::HostLeft, now));
        self.watchers.into_iter().for_each(|client| client.close(CloseReason::HostLeft, now));
    }
}
