//! Messages over a link: the greeting, the framing, and the limits on size and rate.

use std::io::ErrorKind;
use std::marker::PhantomData;
use std::net::IpAddr;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::message::{ToGuest, ToHost, VERSION};
use super::rate_limit::RateLimit;
use super::{Disconnect, Link};

/// Each end first sends this and its protocol version. No version may change that.
pub(super) const MAGIC: &[u8] = b"SNAKE";
/// How long the other end may say nothing.
pub(super) const SILENCE_LIMIT: Duration = Duration::from_secs(4);
/// How long the other end may fall behind with reading.
pub(super) const UNREAD_LIMIT: Duration = Duration::from_secs(8);

/// The messages of one direction, and the receiver's limits on their size and rate.
pub(super) trait Message: Serialize + DeserializeOwned {
    type Answer: Message;
    const MOST_BYTES: usize;
    /// The limit on the rate. A message counts once, and once more for each KiB.
    const RATE: RateLimit;
}

impl Message for ToHost {
    type Answer = ToGuest;
    const MOST_BYTES: usize = 512;
    const RATE: RateLimit = RateLimit::new(100, 200);
}

impl Message for ToGuest {
    type Answer = ToHost;
    const MOST_BYTES: usize = 4 << 20;
    const RATE: RateLimit = RateLimit::new(4000, 16_000);
}

/// Receives `In`, and sends its answers.
pub(super) struct Connection<In> {
    link: Link,
    is_greeted: bool,
    unread: Vec<u8>,
    unsent: Vec<u8>,
    rate: RateLimit,
    heard_at: Duration,
    /// Since when unsent bytes have been waiting, or `None` if all are sent.
    drained_at: Option<Duration>,
    receives: PhantomData<In>,
}

impl<In: Message> Connection<In> {
    pub(super) fn new(link: Link, now: Duration) -> Self {
        Self {
            link,
            is_greeted: false,
            unread: Vec::new(),
            unsent: [MAGIC, &[VERSION]].concat(),
            rate: In::RATE,
            heard_at: now,
            drained_at: None,
            receives: PhantomData,
        }
    }

    pub(super) fn peer(&self) -> IpAddr {
        self.link.peer
    }

    /// Whether the other end has missed several pings, though the connection is not given up yet.
    pub(super) fn is_quiet(&self, now: Duration) -> bool {
        now >= self.heard_at() + Duration::from_secs(1)
    }

    /// When the last whole message came.
    pub(super) fn heard_at(&self) -> Duration {
        self.heard_at
    }

    pub(super) fn has_backlog(&self) -> bool {
        self.drained_at.is_some()
    }

    /// Queues a message for the next [`flush`](Self::flush).
    pub(super) fn send(&mut self, message: &In::Answer) {
        self.unsent.extend(framed(message));
    }

    /// Writes what the link will take. A broken link is left for `receive` to report, since the
    /// other end's last messages may still be waiting to be read.
    pub(super) fn flush(&mut self, now: Duration) {
        while !self.unsent.is_empty()
            && let Ok(written @ 1..) = self.link.stream.write(&self.unsent)
        {
            self.unsent.drain(..written);
        }
        self.drained_at = (!self.unsent.is_empty()).then(|| self.drained_at.unwrap_or(now));
    }

    /// Sends a last message, as far as that can be done at once.
    pub(super) fn send_last(&mut self, message: &In::Answer, now: Duration) {
        // Hanging up on unread bytes resets the connection, which may lose what was just sent.
        while let Ok(Some(_)) = self.receive(now) {}
        self.send(message);
        self.flush(now);
    }

    /// The next message, if all of it has come.
    pub(super) fn receive(&mut self, now: Duration) -> Result<Option<In>, Disconnect> {
        let mut chunk = [0; 4096];
        loop {
            if let Some(message) = self.take_message(now)? {
                self.heard_at = now;
                return Ok(Some(message));
            }
            match self.link.stream.read(&mut chunk) {
                Ok(count @ 1..) => self.unread.extend(&chunk[..count]),
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                Ok(0) | Err(_) => return Err(Disconnect::HungUp),
            }
        }
        let has_stopped_reading = self.drained_at.is_some_and(|at| now >= at + UNREAD_LIMIT);
        if has_stopped_reading || now >= self.heard_at + SILENCE_LIMIT {
            Err(Disconnect::NoAnswer)
        } else {
            Ok(None)
        }
    }

    fn take_message(&mut self, now: Duration) -> Result<Option<In>, Disconnect> {
        if !self.is_greeted && !self.take_greeting()? {
            return Ok(None);
        }
        let Some((&length, rest)) = self.unread.split_first_chunk() else { return Ok(None) };
        let length = u32::from_le_bytes(length);
        if length as usize > In::MOST_BYTES {
            return Err(Disconnect::Malformed);
        }
        let Some(body) = rest.get(..length as usize) else { return Ok(None) };
        match postcard::take_from_bytes(body) {
            Ok((message, [])) if self.rate.spend(1 + length / 1024, now) => {
                self.unread.drain(..size_of::<u32>() + body.len());
                Ok(Some(message))
            }
            _ => Err(Disconnect::Malformed),
        }
    }

    fn take_greeting(&mut self) -> Result<bool, Disconnect> {
        if self.unread.iter().zip(MAGIC).any(|(got, wanted)| got != wanted) {
            return Err(Disconnect::OtherProgram);
        }
        match self.unread.get(MAGIC.len()) {
            None => {}
            Some(&VERSION) => {
                self.unread.drain(..=MAGIC.len());
                self.is_greeted = true;
            }
            Some(&other) => return Err(Disconnect::Version(other)),
        }
        Ok(self.is_greeted)
    }
}

/// A message's bytes, preceded by their length.
pub(super) fn framed(message: &impl Serialize) -> Vec<u8> {
    let body = postcard::to_stdvec(message).expect("every list in a message knows its length");
    [&(body.len() as u32).to_le_bytes(), &body[..]].concat()
}
