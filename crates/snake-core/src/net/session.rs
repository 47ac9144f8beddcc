//! One end's part in a game: a guest, and beside it the host, if this end is the host's.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::task::Waker;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::connection::SILENCE_LIMIT;
use super::guest::{Guest, GuestEvent};
use super::host::{Handshakes, Host, Plan};
use super::message::{Hello, Profile, Role, SeatKey};
use super::pipe::pipe;
use super::{Arrivals, Code, Disconnect, HostRole, Hosting, Joining, Network};
use crate::replay::Replay;
use crate::seats::Contenders;

/// A browser cannot listen. Saying so here keeps the host's code out of the page's download.
const CAN_HOST: bool = cfg!(not(target_family = "wasm"));

/// Who is at this end.
pub(crate) struct Identity {
    pub(crate) profile: Profile,
    pub(crate) is_piloted: bool,
}

/// What it takes to open a connection now.
#[derive(Clone, Copy)]
pub(crate) struct Wiring<'a> {
    pub(crate) network: &'a dyn Network,
    pub(crate) waker: &'a Waker,
    pub(crate) now: Duration,
}

/// What a host brings to a game.
pub(crate) struct Offer<'a> {
    pub(crate) plan: Plan,
    /// The bots stay with the session until it [leaves](NetSession::leave).
    pub(crate) bots: &'a mut Contenders,
    /// Every round's seed follows from it.
    pub(crate) seed: u64,
}

/// A connection that is being made.
pub(crate) struct Connecting {
    arrivals: Arrivals,
    hello: Hello,
    since: Duration,
}

impl Connecting {
    /// `key` is the number by which the host will know this guest again.
    pub(crate) fn new(
        joining: &Joining,
        identity: Identity,
        key: u64,
        Wiring { network, waker, now }: Wiring<'_>,
    ) -> Result<Self, Disconnect> {
        let key = if joining.is_from_link { SeatKey::Page(key) } else { SeatKey::Program(key) };
        let hello =
            Hello { waits: joining.waits, ..hello(&joining.code, identity, joining.watches, key) };
        Ok(Self { arrivals: network.connect(&joining.address, waker)?, hello, since: now })
    }

    pub(crate) fn deadline(&self) -> Duration {
        self.since + SILENCE_LIMIT
    }

    /// The session once there is a link, or the reason that there will be none.
    pub(crate) fn advance(&mut self, now: Duration) -> Result<Option<NetSession>, Disconnect> {
        match (self.arrivals)() {
            Ok(link) => Ok(Some(NetSession {
                guest: Guest::new(link, self.hello.clone(), self.since),
                host: None,
            })),
            Err(cause) if cause.kind() != ErrorKind::WouldBlock => Err(cause.into()),
            Err(_) if now >= self.deadline() => Err(Disconnect::NoAnswer),
            Err(_) => Ok(None),
        }
    }
}

pub(crate) struct NetSession {
    pub(crate) guest: Guest,
    pub(crate) host: Option<Host>,
}

impl NetSession {
    /// Starts to host, and returns the session and the address that it listens on.
    pub(crate) fn hosting(
        hosting: &Hosting,
        identity: Identity,
        Offer { plan, bots, seed }: Offer<'_>,
        Wiring { network, waker, now }: Wiring<'_>,
    ) -> Result<(Self, SocketAddr), Disconnect> {
        if !CAN_HOST {
            return Err(io::Error::other("a page cannot host").into());
        }
        let preview = plan.preview().map_err(io::Error::other)?;
        let (address, arrivals) = network.listen(hosting.listen, waker)?;
        let [near, far] = pipe();
        let watches = hosting.role != HostRole::Plays;
        let guest =
            Guest::new(near, hello(&hosting.code, identity, watches, SeatKey::Program(0)), now);
        let bots = std::mem::replace(bots, Contenders::new(Vec::new(), waker.clone()));
        let mut handshakes = Handshakes::new(arrivals, hosting.code.clone());
        // The host's own guest will have sent its hello on this link by the first `advance`.
        handshakes.begin(far, now);
        let host = Some(Host::new(plan, preview, handshakes, bots, StdRng::seed_from_u64(seed)));
        Ok((Self { guest, host }, address))
    }

    pub(crate) fn deadline(&self) -> Duration {
        // No socket wakes a host for the hello of its own guest.
        if self.host.is_some() && self.guest.view().is_none() {
            return Duration::ZERO;
        }
        self.host.iter().filter_map(Host::deadline).fold(self.guest.deadline(), Duration::min)
    }

    /// The guest sends, the host acts and the guest reads, all at the same `now`. So the host's own
    /// guest never has to predict a move.
    pub(crate) fn advance(&mut self, now: Duration) -> Vec<GuestEvent> {
        self.guest.send(now);
        let warning = self.host.as_mut().filter(|_| CAN_HOST).and_then(|host| {
            host.advance(now);
            host.take_warning()
        });
        warning.map(GuestEvent::Warning).into_iter().chain(self.guest.advance(now)).collect()
    }

    /// Gives the bots back, and returns a round that is worth keeping though it was not finished.
    pub(crate) fn leave(self, bots: &mut Contenders, now: Duration) -> Option<Replay> {
        let replay;
        (replay, *bots) = self.host.filter(|_| CAN_HOST)?.leave(now);
        replay
    }
}

fn hello(code: &Code, identity: Identity, watches: bool, key: SeatKey) -> Hello {
    let role = match identity.is_piloted {
        _ if watches => Role::Watcher,
        true => Role::Autopilot,
        false => Role::Player,
    };
    Hello { code: code.to_string(), profile: identity.profile, role, key, waits: false }
}
