//! Connections that have not yet given the right code.

use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::time::Duration;

use crate::net::connection::Connection;
use crate::net::message::{CloseReason, Hello, ToGuest, ToHost};
use crate::net::{Arrivals, Code, Disconnect, Link};

/// The most connections that may wait. Beyond that the oldest is dropped, so that silent ones
/// cannot keep a friend out.
pub(in crate::net) const MOST_HANDSHAKES: usize = 64;
/// How long a handshake may take. A guest waits longer, so it hears why it was turned away.
const LONGEST_WAIT: Duration = Duration::from_secs(3);
/// After a wrong code, no code from that address is looked at for this long.
const PENALTY: Duration = Duration::from_secs(1);

struct Handshake {
    connection: Connection<ToHost>,
    hello: Option<Hello>,
    until: Duration,
}

pub(in crate::net) struct Handshakes {
    arrivals: Arrivals,
    code: Code,
    waiting: VecDeque<Handshake>,
    penalties: HashMap<IpAddr, Duration>,
    /// Whether anybody has ever connected over the network, with any code.
    pub(super) has_had_a_call: bool,
}

impl Handshakes {
    pub(in crate::net) fn new(arrivals: Arrivals, code: Code) -> Self {
        let (waiting, penalties) = Default::default();
        Self { arrivals, code, waiting, penalties, has_had_a_call: false }
    }

    pub(in crate::net) fn begin(&mut self, link: Link, now: Duration) {
        if self.waiting.len() == MOST_HANDSHAKES {
            self.waiting.pop_front();
        }
        let connection = Connection::new(link, now);
        self.waiting.push_back(Handshake { connection, hello: None, until: now + LONGEST_WAIT });
    }

    /// Those who have now given the right code.
    pub(super) fn admit(&mut self, now: Duration) -> Vec<(Connection<ToHost>, Hello)> {
        // Only so many at one go, so that a flood of calls cannot hold up the game.
        for _ in 0..MOST_HANDSHAKES / 2 {
            let Ok(link) = (self.arrivals)() else { break };
            self.has_had_a_call = true;
            self.begin(link, now);
        }
        self.penalties.retain(|_, until| now < *until);
        let mut admitted = Vec::new();
        for Handshake { mut connection, hello, until } in std::mem::take(&mut self.waiting) {
            let Ok(hello) = hello.map_or_else(|| hear(&mut connection, now), |it| Ok(Some(it)))
            else {
                continue;
            };
            // A right code waits as long as a wrong one, or the wait would give it away.
            let must_wait = self.penalties.contains_key(&connection.peer())
                || self.penalties.len() >= MOST_HANDSHAKES;
            match hello {
                Some(hello) if !must_wait && hello.code == self.code.to_string() => {
                    admitted.push((connection, hello));
                }
                Some(_) if !must_wait => {
                    self.penalties.insert(connection.peer(), now + PENALTY);
                    connection.send_last(&ToGuest::Close(CloseReason::WrongCode), now);
                }
                hello if now < until => {
                    self.waiting.push_back(Handshake { connection, hello, until })
                }
                Some(_) => connection.send_last(&ToGuest::Close(CloseReason::TooManyGuesses), now),
                None => {}
            }
        }
        admitted
    }
}

fn hear(connection: &mut Connection<ToHost>, now: Duration) -> Result<Option<Hello>, Disconnect> {
    match connection.receive(now) {
        Ok(Some(ToHost::Hello(hello))) => Ok(Some(hello)),
        Ok(Some(_)) => Err(Disconnect::Malformed),
        Ok(None) => Ok(None),
        Err(cause) => {
            if let Disconnect::Version(_) = cause {
                // Our own greeting tells them which version this is.
                connection.flush(now);
            }
            Err(cause)
        }
    }
}
