//! When the lobby is worth sending again.

use std::time::Duration;

use crate::net::message::{Lobby, Person};
use crate::net::rate_limit::RateLimit;

/// How often an open lobby is sent when only its round-trip times have changed.
const REFRESH: Duration = Duration::from_secs(1);

pub(super) struct LobbyUpdates {
    /// The lobby as last sent, without its round-trip times.
    last: Lobby,
    sent_at: Duration,
    /// Keeps a guest who changes things constantly from flooding the others' connections.
    rate: RateLimit,
}

impl Default for LobbyUpdates {
    fn default() -> Self {
        Self { last: Lobby::default(), sent_at: Duration::ZERO, rate: RateLimit::new(4, 8) }
    }
}

impl LobbyUpdates {
    /// Whether the lobby should be sent now. If so, the caller must send it.
    pub(super) fn is_due(&mut self, lobby: &Lobby, now: Duration) -> bool {
        let plain = |person: &Person| Person { round_trip_ms: 0, ..person.clone() };
        let gist = Lobby { people: lobby.people.iter().map(plain).collect(), ..lobby.clone() };
        let is_stale = lobby.is_open && now >= self.sent_at + REFRESH;
        let is_due = (gist != self.last || is_stale) && self.rate.spend(1, now);
        if is_due {
            (self.last, self.sent_at) = (gist, now);
        }
        is_due
    }
}
