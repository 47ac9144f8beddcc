//! Why a socket could not be had, and the way out.

use std::fmt;
use std::io::{self, ErrorKind};
use std::net::SocketAddr;

use snake_core::say;

/// It is worded when it is shown, since the thread that dials does not speak the player's language.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    Listen(SocketAddr, io::Error),
    UnknownName(String),
    Connect(io::Error),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Listen(address, error) => match error.kind() {
                ErrorKind::AddrInUse => say!("online-port-taken", port = address.port()),
                ErrorKind::AddrNotAvailable => {
                    say!("online-foreign-ip", ip = address.ip().to_string())
                }
                ErrorKind::PermissionDenied => say!("online-port-forbidden", port = address.port()),
                _ => say!(
                    "online-cannot-listen",
                    address = address.to_string(),
                    error = error.to_string()
                ),
            },
            Self::UnknownName(name) => say!("online-unknown-name", name = name),
            Self::Connect(error) => match error.kind() {
                ErrorKind::ConnectionRefused => say!("online-refused"),
                ErrorKind::TimedOut => say!("online-no-answer"),
                _ => say!("online-unreachable", error = error.to_string()),
            },
        })
    }
}
