//! The way to the host that served this page: the bytes of a TCP guest, in a WebSocket.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::task::Waker;

use snake_core::net::{Address, Arrivals, Link, Network};
use snake_core::say;

use crate::browser::{Browser, Socket};

const CONNECTING: u8 = 0;
const OPEN: u8 = 1;
/// The longest message that a host takes.
const MOST_BYTES: usize = 4096;

/// The script wakes the game itself at each of a socket's events, so no waker is kept.
impl Network for Browser {
    fn listen(&self, _: SocketAddr, _: &Waker) -> io::Result<(SocketAddr, Arrivals)> {
        Err(ErrorKind::Unsupported.into())
    }

    fn can_host(&self) -> bool {
        false
    }

    fn connect(&self, _: &Address, _: &Waker) -> io::Result<Arrivals> {
        let mut waiting = Some(Stream { socket: Socket::new(), unread: VecDeque::new() });
        Ok(Box::new(move || match waiting.take_if(|stream| stream.socket.state() != CONNECTING) {
            None => Err(ErrorKind::WouldBlock.into()),
            Some(stream) if stream.socket.state() == OPEN => {
                Ok(Link::new(stream, Ipv4Addr::UNSPECIFIED.into()))
            }
            Some(_) => Err(io::Error::other(say!("page-no-answer"))),
        }))
    }
}

struct Stream {
    socket: Socket,
    unread: VecDeque<u8>,
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.unread.is_empty() {
            match self.socket.take() {
                Some(message) => self.unread = message.into(),
                None if self.socket.state() == OPEN => return Err(ErrorKind::WouldBlock.into()),
                None => break,
            }
        }
        self.unread.read(buffer)
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.socket.state() != OPEN {
            return Err(ErrorKind::BrokenPipe.into());
        }
        let message = &bytes[..bytes.len().min(MOST_BYTES)];
        self.socket.send(message);
        Ok(message.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.socket.close();
    }
}
