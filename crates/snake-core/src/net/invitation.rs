//! What a host and a guest must agree on before they meet: an address and a code.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::seq::IndexedRandom;

use crate::text::{BadValue, number_in};

/// SNAK on a telephone's keys.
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

    /// As an address of this machine to listen on. Nobody is asked what a name means.
    fn to_listen_on(&self) -> Result<SocketAddr, BadValue> {
        let ip = match self.machine.as_str() {
            "localhost" => Ok(Ipv4Addr::LOCALHOST.into()),
            machine => machine.parse::<IpAddr>(),
        };
        ip.map(|ip| SocketAddr::new(ip, self.port)).map_err(|_| {
            BadValue::new(format!("use an IP address and a port, such as 0.0.0.0:{PORT}"))
        })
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
                    .map_err(|range| BadValue::new(format!("for the port, {range}")))?;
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
        Err(BadValue::new(format!(
            "use a name or an IP address, and a port, such as 192.168.1.20:{PORT} or [::1]:{PORT}"
        )))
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

    /// One of 470 million, in syllables that can be said aloud.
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
        is_word.then_some(Self(word)).ok_or_else(|| {
            BadValue::new(format!("use one word of up to {} letters and digits", Self::LONGEST))
        })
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
    pub(super) listen: SocketAddr,
    pub(super) code: Code,
    pub(super) seats: u8,
}

impl Default for Hosting {
    fn default() -> Self {
        let listen = SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), PORT);
        Self { listen, code: Code::random(), seats: 2 }
    }
}

impl Hosting {
    pub(super) const SEATS: RangeInclusive<u8> = 1..=6;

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

    /// For this many people, the host among them.
    ///
    /// # Errors
    /// Unless `seats` is a number from 1 to 6.
    pub fn with_seats(self, seats: &str) -> Result<Self, BadValue> {
        Ok(Self { seats: number_in(seats, Self::SEATS)?, ..self })
    }

    /// Where it listens.
    pub fn listen(&self) -> SocketAddr {
        self.listen
    }

    /// The command that joins this game, for friends who reach it at `address`.
    pub fn invitation(&self, address: SocketAddr) -> String {
        format!("snake join {address} --code {}", self.code)
    }
}

/// Which game to join.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Joining {
    pub(super) address: Address,
    pub(super) code: Code,
    pub(super) watches: bool,
}

impl Joining {
    /// As a player.
    pub fn new(address: Address, code: Code) -> Self {
        Self { address, code, watches: false }
    }

    /// As a spectator instead.
    pub fn watching(self) -> Self {
        Self { watches: true, ..self }
    }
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
    fn a_code_has_no_letter_case_and_nothing_that_a_shell_would_act_on() {
        assert_eq!(" Tiger-7\r\n".parse::<Code>(), "tiger-7".parse());
        for typed in ["", "-x", "a b", "a;b", "$(a)", &"a".repeat(33)] {
            assert!(typed.parse::<Code>().is_err(), "{typed}");
        }
        let code = Code::random();
        assert_eq!(code.to_string().parse(), Ok(code));
    }
}
