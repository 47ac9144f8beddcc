//! What a host and a guest must agree on before they meet: an address and a code.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::ops::RangeInclusive;
use std::str::FromStr;

use percent_encoding::{CONTROLS, percent_decode_str, utf8_percent_encode};
use rand::seq::IndexedRandom;

use crate::text::{BadValue, number_in};

/// The default port, which spells SNAK on a telephone's keys.
const PORT: u16 = 7625;

/// A machine's name or IP address, and a port. Reads `ada.local`, `192.168.1.20:7625`,
/// `[::1]:7625` or `::1`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Address {
    machine: String,
    port: u16,
}

impl Address {
    /// The name or IP address, without brackets.
    pub fn machine(&self) -> &str {
        &self.machine
    }

    /// The port, which is 7625 unless one was given.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// This address as one to listen on. Names are never looked up.
    fn to_listen_on(&self) -> Result<SocketAddr, BadValue> {
        let ip = match self.machine.as_str() {
            "localhost" => Ok(Ipv4Addr::LOCALHOST.into()),
            machine => machine.parse::<IpAddr>(),
        };
        ip.map(|ip| SocketAddr::new(ip, self.port))
            .map_err(|_| BadValue::new(say!("online-bad-listen", port = PORT)))
    }
}

impl FromStr for Address {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        const LONGEST_NAME: usize = 253;
        let text = text.trim().to_lowercase();
        let (machine, port) = match text.rsplit_once(':') {
            Some((machine, port)) if machine.ends_with(']') || !machine.contains(':') => {
                let port = number_in(port, 0..=u16::MAX)
                    .map_err(|_| BadValue::new(say!("online-bad-port")))?;
                (machine, port)
            }
            _ => (text.as_str(), PORT),
        };
        let machine = machine.trim_start_matches('[').trim_end_matches(']');
        let is_name = (1..=LONGEST_NAME).contains(&machine.len())
            && machine.chars().all(|it| it.is_ascii_alphanumeric() || "-._".contains(it));
        if is_name || machine.parse::<IpAddr>().is_ok() {
            return Ok(Self { machine: machine.to_owned(), port });
        }
        Err(BadValue::new(say!("online-bad-address", port = PORT)))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { machine, port } = self;
        if machine.contains(':') {
            write!(f, "[{machine}]:{port}")
        } else {
            write!(f, "{machine}:{port}")
        }
    }
}

/// The word that lets a guest in, in any letter case. It is safe to paste into a shell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    const LONGEST: usize = 32;

    /// A random code, one of 470 million, in syllables that can be said aloud.
    fn random() -> Self {
        const SOUNDS: [&[u8]; 2] = [b"bdfghjkmnprstvz", b"aeiou"];
        let letter = |place: usize| SOUNDS[place % 2].choose(&mut rand::rng()).copied();
        Self((0..9).filter_map(letter).map(char::from).collect())
    }
}

impl FromStr for Code {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let word = text.trim().to_lowercase();
        let is_word = word.starts_with(char::is_alphanumeric)
            && word.chars().all(|it| it.is_alphanumeric() || "-._".contains(it))
            && word.chars().count() <= Self::LONGEST;
        is_word
            .then_some(Self(word))
            .ok_or_else(|| BadValue::new(say!("online-bad-code", most = Self::LONGEST)))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// How to host. By default: on every IPv4 address, with a random code and two seats.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hosting {
    pub(crate) listen: SocketAddr,
    pub(crate) code: Code,
    pub(crate) seats: u8,
    pub(crate) role: HostRole,
    pub(crate) allows_autopilot: bool,
}

/// What whoever hosts does in a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum HostRole {
    Plays,
    Watches,
    /// Nobody is at its screen, so it goes from match to match by itself.
    Unattended,
}

impl Default for Hosting {
    fn default() -> Self {
        let listen = SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), PORT);
        Self {
            listen,
            code: Code::random(),
            seats: 2,
            role: HostRole::Plays,
            allows_autopilot: false,
        }
    }
}

impl Hosting {
    pub(crate) const SEATS: RangeInclusive<u8> = 1..=6;

    /// Listening on this address. Port 0 takes any port that is free.
    ///
    /// # Errors
    /// If it is a name other than `localhost`.
    pub fn with_listen(self, address: &Address) -> Result<Self, BadValue> {
        Ok(Self { listen: address.to_listen_on()?, ..self })
    }

    /// With this code.
    pub fn with_code(self, code: Code) -> Self {
        Self { code, ..self }
    }

    /// For this many people, among them a host who plays.
    ///
    /// # Errors
    /// Unless `seats` is a number from 1 to 6.
    pub fn with_seats(self, seats: &str) -> Result<Self, BadValue> {
        Ok(Self { seats: number_in(seats, Self::SEATS)?, ..self })
    }

    /// Without a snake for whoever hosts, as on the big screen in a room.
    pub fn watching(self) -> Self {
        Self { role: HostRole::Watches, ..self }
    }

    /// The same with nobody at the screen: match follows match until the run is closed.
    pub fn unattended(self) -> Self {
        Self { role: HostRole::Unattended, ..self }
    }

    /// Letting people hand their snakes to the autopilot in a match against each other.
    pub fn allowing_autopilot(self) -> Self {
        Self { allows_autopilot: true, ..self }
    }

    /// Where it listens.
    pub fn listen(&self) -> SocketAddr {
        self.listen
    }

    /// The command that joins this game, for friends who reach it at `address`. An unspecified
    /// address, such as `0.0.0.0`, gives a command that works on this machine alone.
    pub fn invitation(&self, mut address: SocketAddr) -> String {
        match address.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
            _ => {}
        }
        format!("snake join {address} --code {}", self.code)
    }

    /// The [invitation](Self::invitation) as a line of a command's output, in English.
    pub fn announcement(&self, address: SocketAddr) -> String {
        format!("Friends join with: {}", self.invitation(address))
    }

    /// The invitation as a link, for a host that serves the page. A browser sends no fragment, so the
    /// code is in no request.
    pub fn link(&self, address: SocketAddr) -> String {
        format!("http://{address}/#join={}", utf8_percent_encode(&self.code.0, CONTROLS))
    }
}

/// Which game to join.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Joining {
    pub(crate) address: Address,
    pub(crate) code: Code,
    pub(crate) watches: bool,
    pub(crate) waits: bool,
    pub(crate) is_from_link: bool,
}

impl Joining {
    /// The address and the code in a host's `snake join` line or link, with any words around it.
    pub(crate) fn in_text(text: &str) -> Option<(&str, String)> {
        let words: Vec<&str> =
            text.split_whitespace().map(|it| it.trim_matches(['\'', '"', '`'])).collect();
        let link =
            words.iter().find_map(|word| word.strip_prefix("http://")?.split_once("/#join="));
        if let Some((address, code)) = link {
            return Some((address, percent_decode_str(code).decode_utf8_lossy().into_owned()));
        }
        let words = &words[words.iter().rposition(|word| word.eq_ignore_ascii_case("join"))? + 1..];
        let after = |flag: &str| words.windows(2).find(|it| it[0] == flag).map(|it| it[1]);
        let code =
            after("--code").or_else(|| words.iter().find_map(|it| it.strip_prefix("--code=")))?;
        let is_address = |word: &&&str| {
            !word.starts_with('-') && ![after("--code"), after("--name")].contains(&Some(word))
        };
        Some((words.iter().find(is_address)?, code.to_owned()))
    }

    /// As a player.
    pub fn new(address: Address, code: Code) -> Self {
        Self { address, code, watches: false, waits: false, is_from_link: false }
    }

    /// As a spectator instead.
    pub fn watching(self) -> Self {
        Self { watches: true, ..self }
    }

    /// Watching until a seat is free, instead of being turned away from a full game.
    pub fn waiting(self) -> Self {
        Self { waits: true, ..self }
    }

    /// As a page that was opened from the host's link. It waits for a seat, takes it back by itself
    /// after a break, and never ends the run.
    pub fn from_link(self) -> Self {
        Self { is_from_link: true, ..self.waiting() }
    }
}

/// A request to host or join a game over the network.
#[derive(Debug, Clone)]
pub(crate) enum Request {
    Host(Hosting),
    Join(Joining),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_type_them() {
        for (typed, meant) in [
            (" Ada.Local ", "ada.local:7625"),
            ("10.0.0.1:80", "10.0.0.1:80"),
            ("::1", "[::1]:7625"),
            ("[::1]", "[::1]:7625"),
            ("[FE80::1]:9", "[fe80::1]:9"),
        ] {
            assert_eq!(typed.parse::<Address>().unwrap().to_string(), meant);
        }
        for typed in ["", ":80", "a:", "a:65536", "a b", "http://a", "a\x1b[2J", "1::2::3"] {
            assert!(typed.parse::<Address>().is_err(), "{typed}");
        }
    }

    #[test]
    fn an_invitation_is_found_in_what_friends_paste() {
        let hosting = Hosting::default().with_code("Żmija".parse().unwrap());
        let address = "[::1]:9".parse().unwrap();
        assert_eq!(hosting.link(address), "http://[::1]:9/#join=%C5%BCmija");
        for text in [
            &hosting.link(address),
            &format!("{}\r\n", hosting.announcement(address)),
            "$ ./snake join --name Bo --code=żmija '[::1]:9' --watch",
        ] {
            assert_eq!(Joining::in_text(text), Some(("[::1]:9", "żmija".to_owned())), "{text}");
        }
        assert_eq!(Joining::in_text("snake join --code żmija"), None);
    }

    #[test]
    fn a_code_has_no_letter_case_and_nothing_that_a_shell_would_act_on() {
        assert_eq!(" Tiger-7\r\n".parse::<Code>(), "tiger-7".parse());
        for typed in ["", "-x", "a b", "a;b", "$(a)", &"a".repeat(33)] {
            assert!(typed.parse::<Code>().is_err(), "{typed}");
        }
        let code = Code::random();
        assert_eq!(code.to_string().parse(), Ok(code));
    }
}
