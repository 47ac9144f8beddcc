//! The ways into a host's game, and what to try when nobody gets in.

use std::net::SocketAddr;
use std::time::Duration;

use super::session::SessionCommand;
use crate::app::effect::Effect;
use crate::app::menu::Deed;
use crate::app::page::{Row, Way, item};
use crate::net::{HostRole, Hosting, Network};
use crate::view::{Highlight, Line, Panel, QrCode, Tone};

/// How long nobody may connect before the lobby suspects that nobody can.
const PATIENCE: Duration = Duration::from_secs(30);

pub(super) struct Invitation {
    hosting: Hosting,
    listening: SocketAddr,
    /// Where friends may reach this machine, the likeliest first.
    addresses: Vec<SocketAddr>,
    /// The address that the host has chosen to show.
    chosen: Option<SocketAddr>,
    /// The link as a QR code, if the host serves the page.
    qr_code: Option<QrCode>,
    /// When the addresses last changed.
    since: Duration,
    trouble: Option<Trouble>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Trouble {
    NoNetwork,
    NoCalls,
}

impl Invitation {
    pub(super) fn new(
        hosting: &Hosting,
        listening: SocketAddr,
        network: &dyn Network,
        now: Duration,
    ) -> Self {
        let mut invitation = Self {
            hosting: hosting.clone(),
            listening,
            addresses: network.addresses(listening),
            chosen: None,
            qr_code: None,
            since: now,
            trouble: None,
        };
        invitation.draw_qr_code(network);
        invitation
    }

    pub(super) fn command(&self) -> String {
        self.hosting.invitation(self.address())
    }

    fn link(&self) -> String {
        self.hosting.link(self.address())
    }

    /// The index of the address that is shown.
    fn place(&self) -> usize {
        self.addresses.iter().position(|&address| Some(address) == self.chosen).unwrap_or(0)
    }

    fn address(&self) -> SocketAddr {
        self.addresses.get(self.place()).copied().unwrap_or(self.listening)
    }

    fn draw_qr_code(&mut self, network: &dyn Network) {
        self.qr_code = network.qr_code(&self.link()).filter(|_| !self.addresses.is_empty());
    }

    pub(super) fn turn_to_next_address(&mut self, network: &dyn Network) {
        if !self.addresses.is_empty() {
            self.chosen = Some(self.addresses[Way::Next.round(self.place(), self.addresses.len())]);
            self.draw_qr_code(network);
        }
    }

    /// Follows the machine from network to network. A host without a screen is told what a lobby
    /// would show.
    pub(super) fn advance(
        &mut self,
        network: &dyn Network,
        has_had_a_call: bool,
        now: Duration,
    ) -> Option<Effect> {
        let (address, addresses) = (self.address(), network.addresses(self.listening));
        let have_changed = addresses != self.addresses;
        if have_changed {
            (self.addresses, self.since) = (addresses, now);
            self.draw_qr_code(network);
        }
        let trouble = if self.addresses.is_empty() {
            Some(Trouble::NoNetwork)
        } else {
            (!has_had_a_call && now >= self.since + PATIENCE).then_some(Trouble::NoCalls)
        };
        if std::mem::replace(&mut self.trouble, trouble) == trouble && !have_changed {
            return None;
        }
        let moved = (self.address() != address).then(|| self.hosting.announcement(self.address()));
        let news = self.advice().or(moved).filter(|_| self.hosting.role == HostRole::Unattended);
        Some(news.map_or(Effect::Redraw, Effect::Announce))
    }

    fn advice(&self) -> Option<String> {
        let (ip, port) = (self.listening.ip(), self.listening.port());
        Some(match self.trouble? {
            Trouble::NoNetwork => {
                say!("online-no-network")
            }
            Trouble::NoCalls if ip.is_loopback() => say!("online-loopback", ip = ip.to_string()),
            Trouble::NoCalls if self.addresses.len() > 1 => {
                say!("online-firewall-or-address", port = port)
            }
            Trouble::NoCalls => say!("online-firewall", port = port),
        })
    }

    pub(super) fn add_to(&self, panel: Panel) -> Panel {
        let panel = panel
            .with_lines(self.advice().map(|advice| Line::new(Tone::Warning, advice)))
            .with_lines([Line::new(Tone::Literal, self.command())]);
        match &self.qr_code {
            Some(code) => panel
                .with_lines([Line::new(Tone::Literal, self.link())])
                .with_highlight(Highlight::Qr(code.clone()), []),
            None if self.addresses.is_empty() => panel,
            None => panel.with_lines([Line::new(Tone::Plain, say!("online-no-phones"))]),
        }
    }

    pub(super) fn rows(&self) -> Vec<Row<Deed>> {
        let copy = |label, key, text: String| {
            Row::button(label, Deed::new(move |_| vec![Effect::Copy(text.clone())])).letter(key)
        };
        let mut rows = vec![copy(say!("online-copy-invitation"), 'c', self.command())];
        rows.extend(
            self.qr_code.as_ref().map(|_| copy(say!("online-copy-link"), 'l', self.link())),
        );
        if self.addresses.len() > 1 {
            let place =
                say!("online-address-of", place = self.place() + 1, count = self.addresses.len());
            let next = item(say!("online-next-address"), place)
                .with_about(say!("online-next-address-about"));
            rows.push(Row::new(next, SessionCommand::NextAddress.into()).letter('n'));
        }
        rows
    }
}
