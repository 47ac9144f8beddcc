//! The seam between the core and real sockets.

use std::io::{self, Read, Write};
use std::net::{IpAddr, SocketAddr};
use std::task::Waker;

use super::Address;
use crate::view::QrCode;

/// Makes connections. Nothing here may block: `waker` is woken when a link arrives, and when one
/// can be read or written again. Errors are shown to the player, so they should name the way out.
/// They are displayed on the game's thread, where a `Display` that uses [`say!`] is translated.
pub trait Network {
    /// Starts to listen, and returns the address that it has taken and the links that come to it.
    ///
    /// # Errors
    /// If the address is taken, or is not this machine's.
    fn listen(&self, address: SocketAddr, waker: &Waker) -> io::Result<(SocketAddr, Arrivals)>;

    /// Where friends can reach the address that it listens on, the likeliest first. It is empty
    /// while the machine is on no network. It is asked several times a second.
    fn addresses(&self, listening: SocketAddr) -> Vec<SocketAddr> {
        vec![listening]
    }

    /// Starts to connect. One link arrives, or one error.
    ///
    /// # Errors
    /// If the attempt cannot even begin.
    fn connect(&self, address: &Address, waker: &Waker) -> io::Result<Arrivals>;

    /// Whether it can listen at all. A browser cannot.
    fn can_host(&self) -> bool {
        true
    }

    /// The picture of a link to its page, if it serves one to browsers where it listens.
    fn qr_code(&self, _link: &str) -> Option<QrCode> {
        None
    }
}

/// Gives the next new link, or [`WouldBlock`](io::ErrorKind::WouldBlock) while there is none.
/// Dropping it stops the listening or connecting.
pub type Arrivals = Box<dyn FnMut() -> io::Result<Link>>;

/// An ordered stream of bytes to another machine. Dropping it hangs up.
pub struct Link {
    pub(super) stream: Box<dyn Stream>,
    pub(super) peer: IpAddr,
}

impl Link {
    /// `stream` must fail with [`WouldBlock`](io::ErrorKind::WouldBlock) instead of waiting.
    pub fn new(stream: impl Read + Write + 'static, peer: IpAddr) -> Self {
        Self { stream: Box::new(stream), peer }
    }
}

pub(super) trait Stream: Read + Write {}

impl<T: Read + Write> Stream for T {}
