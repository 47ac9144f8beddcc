//! TCP for network play.

use std::io;
use std::net::SocketAddr;
use std::task::Waker;

use snake_core::net::{Address, Arrivals, Network};

/// The machine's real network. It starts no thread until it is asked to listen or connect.
#[derive(Debug, Default)]
pub struct Sockets {}

impl Network for Sockets {
    fn listen(&self, _: SocketAddr, _: &Waker) -> io::Result<(SocketAddr, Arrivals)> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn connect(&self, _: &Address, _: &Waker) -> io::Result<Arrivals> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
