//! Requests to one server, over one connection for as long as the server keeps it.
//!
//! It connects only to the address that was given: it follows no redirect and uses no proxy.
//!
//! It has a socket of its own in order to acknowledge at once. Through `ureq`, a move of Python's
//! `http.server` takes over 40 ms on a kept connection.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use super::response::{self, Response};

pub struct Client {
    /// The address that last worked comes first.
    addresses: Vec<SocketAddr>,
    kept: Option<BufReader<Timed>>,
}

#[derive(Debug)]
pub enum Fault {
    Late,
    Unreachable(io::Error),
    /// The server was reached, but gave no response. The text is worded to follow the bot's name.
    Broken(String),
}

/// A connection on which everything, however slowly it trickles, ends by a deadline.
struct Timed {
    stream: TcpStream,
    deadline: Instant,
}

impl Client {
    pub fn new(addresses: Vec<SocketAddr>) -> Self {
        Self { addresses, kept: None }
    }

    pub fn into_addresses(self) -> Vec<SocketAddr> {
        self.addresses
    }

    /// After any fault the connection is closed, so a late response is never read as the next.
    pub fn exchange(&mut self, request: &str, deadline: Instant) -> Result<Response, Fault> {
        let mut connection = match self.kept.take().map(|kept| send(kept, request, deadline)) {
            Some(Ok(connection)) => connection,
            Some(Err(cause)) if is_late(&cause) => return Err(Fault::Late),
            // A server may close a connection that it has kept at any time.
            Some(Err(_)) | None => send(self.connect(deadline)?, request, deadline)?,
        };
        let response = response::read(&mut connection)?;
        if response.is_kept_alive && connection.buffer().is_empty() {
            self.kept = Some(connection);
        }
        Ok(response)
    }

    fn connect(&mut self, deadline: Instant) -> Result<BufReader<Timed>, Fault> {
        let mut cause = io::Error::other("its name has no address");
        for untried in (1..=self.addresses.len() as u32).rev() {
            match TcpStream::connect_timeout(&self.addresses[0], time_left(deadline)? / untried) {
                Ok(stream) => {
                    stream.set_nodelay(true)?;
                    return Ok(BufReader::new(Timed { stream, deadline }));
                }
                Err(error) => cause = error,
            }
            self.addresses.rotate_left(1);
        }
        Err(Fault::Unreachable(cause))
    }
}

/// Sends the request, and waits for the response to begin.
fn send(
    mut connection: BufReader<Timed>,
    request: &str,
    deadline: Instant,
) -> io::Result<BufReader<Timed>> {
    connection.get_mut().deadline = deadline;
    connection.get_mut().write_all(request.as_bytes())?;
    if connection.fill_buf()?.is_empty() {
        return Err(ErrorKind::UnexpectedEof.into());
    }
    Ok(connection)
}

impl Read for Timed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // Many servers write the headers and the body apart, and hold the body back until the
        // headers are acknowledged. Left to itself, Linux does that after 40 ms.
        #[cfg(target_os = "linux")]
        std::os::linux::net::TcpStreamExt::set_quickack(&self.stream, true)?;
        loop {
            self.stream.set_read_timeout(Some(time_left(self.deadline)?))?;
            match self.stream.read(buffer) {
                Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }
}

impl Write for Timed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.set_write_timeout(Some(time_left(self.deadline)?))?;
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

impl From<io::Error> for Fault {
    fn from(cause: io::Error) -> Self {
        match cause.kind() {
            _ if is_late(&cause) => Self::Late,
            ErrorKind::InvalidData => Self::Broken(cause.to_string()),
            _ => Self::Broken("closed the connection before it had replied".to_owned()),
        }
    }
}

fn time_left(deadline: Instant) -> io::Result<Duration> {
    let left = deadline.saturating_duration_since(Instant::now());
    if left < Duration::from_micros(10) { Err(ErrorKind::TimedOut.into()) } else { Ok(left) }
}

pub fn is_late(cause: &io::Error) -> bool {
    matches!(cause.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock)
}
