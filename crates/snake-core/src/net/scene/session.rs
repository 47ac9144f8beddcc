//! One end's part in a game: a guest, and beside it the host, if this end is the host's.

use std::time::Duration;

use super::Outside;
use crate::Settings;
use crate::game::Size;
use crate::net::connection::PATIENCE;
use crate::net::guest::{Guest, Parting, Tidings};
use crate::net::host::{Host, Plan};
use crate::net::message::{Hello, Role};
use crate::net::pipe::pipe;
use crate::net::{Arrivals, Code, Hosting, Joining};
use crate::replay::Replay;
use crate::settings::Preference;

/// A connection that is being made.
pub(super) struct Call {
    arrivals: Arrivals,
    hello: Hello,
    since: Duration,
}

impl Call {
    pub(super) fn new(
        joining: &Joining,
        outside: &Outside,
        settings: &Settings,
        now: Duration,
    ) -> Result<Self, String> {
        let arrivals = outside.network.connect(&joining.address, &outside.waker);
        let mut hello = hello(&joining.code, settings);
        if joining.watches {
            hello.role = Role::Watcher;
        }
        Ok(Self { arrivals: arrivals.map_err(|cause| cause.to_string())?, hello, since: now })
    }

    pub(super) fn deadline(&self) -> Duration {
        self.since + PATIENCE
    }

    /// The session once there is a link, or the reason that there will be none.
    pub(super) fn advance(&mut self, now: Duration) -> Result<Option<Session>, String> {
        match (self.arrivals)() {
            Ok(link) => {
                let guest = Guest::new(link, self.hello.clone(), self.since);
                Ok(Some(Session { guest, host: None, invitation: None }))
            }
            Err(cause) if cause.kind() != std::io::ErrorKind::WouldBlock => Err(cause.to_string()),
            Err(_) if now >= self.deadline() => Err(Parting::NoAnswer.to_string()),
            Err(_) => Ok(None),
        }
    }
}

pub(super) struct Session {
    pub(super) guest: Guest,
    pub(super) host: Option<Host>,
    /// The command that joins it, at the host's end.
    pub(super) invitation: Option<String>,
}

impl Session {
    /// The bots stay with the session until it [leaves](Self::leave).
    pub(super) fn hosting(
        hosting: &Hosting,
        outside: &mut Outside,
        (settings, room): (&Settings, Size),
        now: Duration,
    ) -> Result<Self, String> {
        let plan = Plan::new(hosting, settings, outside.bots.len(), room);
        let plan = plan.map_err(|cause| cause.to_string())?;
        let listening = outside.network.listen(hosting.listen, &outside.waker);
        let (address, arrivals) = listening.map_err(|cause| cause.to_string())?;
        let [near, far] = pipe();
        let bots = (std::mem::take(&mut outside.bots), outside.waker.clone());
        Ok(Self {
            guest: Guest::new(near, hello(&hosting.code, settings), now),
            host: Some(Host::new(plan, (arrivals, hosting.code.clone()), far, bots, now)),
            invitation: Some(hosting.invitation(address)),
        })
    }

    pub(super) fn deadline(&self) -> Duration {
        self.host.iter().filter_map(Host::deadline).fold(self.guest.deadline(), Duration::min)
    }

    /// In this order no time passes between the host and its own guest, who so never has to guess.
    pub(super) fn advance(&mut self, now: Duration) -> Vec<Tidings> {
        self.guest.speak(now);
        if let Some(host) = &mut self.host {
            host.advance(now);
        }
        self.guest.advance(now)
    }

    /// Returns a round that is worth keeping though it was not finished.
    pub(super) fn leave(self, outside: &mut Outside, now: Duration) -> Option<Replay> {
        let (replay, bots) = self.host?.leave(now);
        outside.bots = bots;
        replay
    }
}

fn hello(code: &Code, settings: &Settings) -> Hello {
    let role = if settings.prefers(Preference::Autopilot) { Role::Autopilot } else { Role::Player };
    Hello { code: code.to_string(), name: settings.name.clone(), role }
}
