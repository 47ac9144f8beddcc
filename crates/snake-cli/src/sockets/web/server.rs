//! The thread that takes every new connection, and keeps those that are not a guest's.

use std::collections::HashMap;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Shutdown};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use mio::net::{TcpListener, TcpStream};
use mio::{Events, Interest, Poll, Token};
use tungstenite::http::StatusCode;

use super::PageFiles;
use super::http::{HttpAnswer, LONGEST_REQUEST};

/// The most open connections. One more closes the oldest from the busiest address.
pub(super) const MOST_CLIENTS: usize = 64;
pub(super) const REQUESTS_A_SECOND: u32 = 200;
pub(super) const TIME_TO_ASK: Duration = Duration::from_secs(3);
const TIME_TO_READ: Duration = Duration::from_secs(30);
const TIME_TO_HANG_UP: Duration = Duration::from_secs(1);
/// The least time between two looks at the sockets, so that a flood cannot take a whole core.
const REST: Duration = Duration::from_millis(1);
/// The first byte of a guest's greeting. No HTTP request that is answered begins with it.
const GREETING: u8 = b'S';

const SOCKET: Token = Token(0);
const STOP: Token = Token(1);

/// How a guest's bytes travel.
pub(super) enum Framing {
    Plain,
    WebSocket,
}

/// The port is free again once this is dropped.
pub(super) struct ServerThread {
    stop: mio::Waker,
    thread: Option<JoinHandle<()>>,
}

impl Drop for ServerThread {
    fn drop(&mut self) {
        if let (Ok(()), Some(thread)) = (self.stop.wake(), self.thread.take()) {
            let _ = thread.join();
        }
    }
}

pub(super) fn start(
    mut listener: TcpListener,
    page: PageFiles,
    hand_over: impl Fn((TcpStream, Framing)) + Send + 'static,
) -> io::Result<ServerThread> {
    let poll = Poll::new()?;
    poll.registry().register(&mut listener, SOCKET, Interest::READABLE)?;
    let stop = mio::Waker::new(poll.registry(), STOP)?;
    let server = PageServer {
        poll,
        listener,
        page,
        clients: Vec::new(),
        second_began: Instant::now(),
        connections: HashMap::new(),
    };
    let thread = thread::Builder::new().name("page".to_owned()).spawn(|| server.run(hand_over))?;
    Ok(ServerThread { stop, thread: Some(thread) })
}

struct PageServer {
    poll: Poll,
    listener: TcpListener,
    page: PageFiles,
    /// The oldest first.
    clients: Vec<HttpClient>,
    second_began: Instant,
    /// How many connections each address has made in the present second.
    connections: HashMap<IpAddr, u32>,
}

impl PageServer {
    fn run(mut self, hand_over: impl Fn((TcpStream, Framing))) {
        let mut events = Events::with_capacity(MOST_CLIENTS);
        while !events.iter().any(|event| event.token() == STOP) {
            let now = Instant::now();
            let are_more_waiting = self.accept(now);
            for mut client in std::mem::take(&mut self.clients) {
                match client.advance(self.page, now) {
                    Ok(framing) if self.poll.registry().deregister(&mut client.stream).is_ok() => {
                        hand_over((client.stream, framing));
                    }
                    Err(error) if error.kind() == ErrorKind::WouldBlock && now < client.until => {
                        self.clients.push(client);
                    }
                    _ => {}
                }
            }
            thread::sleep(REST);
            let waits = self.clients.iter().map(|it| it.until.saturating_duration_since(now));
            let wait = waits.chain(are_more_waiting.then_some(Duration::ZERO)).min();
            let polled = self.poll.poll(&mut events, wait);
            if polled.is_err_and(|error| error.kind() != ErrorKind::Interrupted) {
                return;
            }
        }
    }

    /// Accepts only a few connections at once, so that each is read before newer ones push it out.
    fn accept(&mut self, now: Instant) -> bool {
        for _ in 0..MOST_CLIENTS / 4 {
            let (mut stream, peer) = match self.listener.accept() {
                Ok((stream, peer)) => (stream, peer.ip()),
                Err(error) => return error.kind() != ErrorKind::WouldBlock,
            };
            let both_ways = Interest::READABLE | Interest::WRITABLE;
            if self.poll.registry().register(&mut stream, SOCKET, both_ways).is_ok()
                && stream.set_nodelay(true).is_ok()
            {
                self.make_room();
                let step =
                    HttpStep::Sorting { is_too_often: self.count(peer, now) > REQUESTS_A_SECOND };
                self.clients.push(HttpClient { stream, peer, step, until: now + TIME_TO_ASK });
            }
        }
        true
    }

    fn count(&mut self, peer: IpAddr, now: Instant) -> u32 {
        if now >= self.second_began + Duration::from_secs(1) {
            self.second_began = now;
            self.connections = HashMap::new();
        }
        *self.connections.entry(peer).and_modify(|count| *count += 1).or_insert(1)
    }

    fn make_room(&mut self) {
        let clients = &self.clients;
        let crowd =
            |&index: &usize| clients.iter().filter(|it| it.peer == clients[index].peer).count();
        if clients.len() >= MOST_CLIENTS
            && let Some(oldest) = (0..clients.len()).rev().max_by_key(crowd)
        {
            self.clients.remove(oldest);
        }
    }
}

struct HttpClient {
    stream: TcpStream,
    peer: IpAddr,
    step: HttpStep,
    /// When the present step must be over.
    until: Instant,
}

enum HttpStep {
    /// Waiting for the first byte, which tells a guest from a browser.
    Sorting {
        is_too_often: bool,
    },
    Asking(Vec<u8>),
    Answering(HttpAnswer),
    /// Hanging up on unread bytes would reset the connection, and could lose the answer.
    Closing,
}

impl HttpClient {
    /// Goes on until it would block, is done with, or proves to be a guest.
    fn advance(&mut self, page: PageFiles, now: Instant) -> io::Result<Framing> {
        let Self { stream, step, until, .. } = self;
        let mut chunk = [0; LONGEST_REQUEST];
        loop {
            match step {
                HttpStep::Sorting { is_too_often } => {
                    some(stream.peek(&mut chunk[..1])?)?;
                    *step = match chunk[0] {
                        GREETING => return Ok(Framing::Plain),
                        _ if *is_too_often => {
                            HttpStep::Answering(HttpAnswer::refusal(StatusCode::TOO_MANY_REQUESTS))
                        }
                        _ => HttpStep::Asking(Vec::new()),
                    };
                }
                HttpStep::Asking(request) => {
                    let count = some(stream.read(&mut chunk[request.len()..])?)?;
                    request.extend_from_slice(&chunk[request.len()..][..count]);
                    if let Some(answer) = HttpAnswer::to(request, page) {
                        (*step, *until) = (HttpStep::Answering(answer), now + TIME_TO_READ);
                    }
                }
                HttpStep::Answering(HttpAnswer { head, .. }) if !head.is_empty() => {
                    head.drain(..some(stream.write(head)?)?);
                }
                HttpStep::Answering(HttpAnswer { body, .. }) if !body.is_empty() => {
                    *body = &body[some(stream.write(body)?)?..];
                }
                HttpStep::Answering(HttpAnswer { is_upgrade: true, .. }) => {
                    return Ok(Framing::WebSocket);
                }
                HttpStep::Answering(_) => {
                    stream.shutdown(Shutdown::Write)?;
                    (*step, *until) = (HttpStep::Closing, now + TIME_TO_HANG_UP);
                }
                HttpStep::Closing => {
                    some(stream.read(&mut chunk)?)?;
                    return Err(ErrorKind::WouldBlock.into());
                }
            }
        }
    }
}

/// Passes on a count of bytes, but fails on 0, which means that the other end has gone.
fn some(count: usize) -> io::Result<usize> {
    if count > 0 { Ok(count) } else { Err(ErrorKind::UnexpectedEof.into()) }
}
