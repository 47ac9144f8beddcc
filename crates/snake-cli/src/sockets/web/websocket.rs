//! A WebSocket as a stream of bytes: binary messages, cut anywhere.

use std::io::{self, ErrorKind, Read, Write};
use std::time::{Duration, Instant};

use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Bytes, Error, Message, WebSocket};

/// The most bytes of a message from a browser.
pub(super) const LONGEST_MESSAGE: usize = 4096;
/// The most that a browser may send. The game's own limits never see empty frames and pings.
const BYTES_A_SECOND: usize = 16 << 10;
/// A whole board is cut into messages of this size.
const LONGEST_SENT: usize = 32 << 10;

/// The host's end, once the handshake is over.
pub(super) fn accepted(stream: impl Read + Write) -> impl Read + Write {
    let config = WebSocketConfig::default()
        .read_buffer_size(LONGEST_MESSAGE)
        .write_buffer_size(0)
        .max_write_buffer_size(2 * LONGEST_SENT)
        .max_frame_size(Some(LONGEST_MESSAGE))
        .max_message_size(Some(LONGEST_MESSAGE));
    let metered = Metered { stream, since: Instant::now(), bytes: 0 };
    Frames::new(WebSocket::from_raw_socket(metered, Role::Server, Some(config)))
}

pub struct Frames<S> {
    socket: WebSocket<S>,
    unread: Bytes,
}

impl<S> Frames<S> {
    pub fn new(socket: WebSocket<S>) -> Self {
        Self { socket, unread: Bytes::new() }
    }
}

impl<S: Read + Write> Read for Frames<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // The end of the last message may still be waiting. If this fails, so will the reading.
        let _ = self.socket.flush();
        while self.unread.is_empty() {
            match self.socket.read().map_err(as_io)? {
                Message::Binary(bytes) => self.unread = bytes,
                Message::Ping(_) | Message::Pong(_) => {}
                _ => return Ok(0),
            }
        }
        let taken = self.unread.split_to(buffer.len().min(self.unread.len()));
        (&taken[..]).read(buffer)
    }
}

impl<S: Read + Write> Write for Frames<S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.flush()?;
        let taken = &bytes[..bytes.len().min(LONGEST_SENT)];
        match self.socket.send(Message::binary(taken.to_vec())).map_err(as_io) {
            // What the socket did not take is kept for the next flush.
            Err(error) if error.kind() != ErrorKind::WouldBlock => Err(error),
            _ => Ok(taken.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.socket.flush().map_err(as_io)
    }
}

fn as_io(error: Error) -> io::Error {
    match error {
        Error::Io(error) => error,
        other => io::Error::other(other),
    }
}

/// A stream that fails once it brings more than [`BYTES_A_SECOND`].
struct Metered<S> {
    stream: S,
    since: Instant,
    bytes: usize,
}

impl<S: Read> Read for Metered<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(buffer)?;
        if self.since.elapsed() >= Duration::from_secs(1) {
            (self.since, self.bytes) = (Instant::now(), 0);
        }
        self.bytes += count;
        if self.bytes > BYTES_A_SECOND { Err(ErrorKind::QuotaExceeded.into()) } else { Ok(count) }
    }
}

impl<S: Write> Write for Metered<S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
