//! A simulated network, with seeded delays.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::rc::{Rc, Weak};
use std::task::Waker;
use std::time::Duration;

use crate::game::Random;
use crate::net::{Address, Arrivals, Link, Network};

/// One direction of a connection. Like TCP, it keeps the order.
#[derive(Default)]
pub(super) struct Lane {
    on_the_way: VecDeque<(Duration, Vec<u8>)>,
    /// Everything that was ever written.
    pub(super) carried: Vec<u8>,
    /// Nothing that is written before this time arrives before it.
    pub(super) stalled_until: Duration,
    pub(super) is_closed: bool,
    /// Whether it takes no more, as when the reader's buffers are full.
    pub(super) is_full: bool,
}

impl Wire {
    pub(super) fn cut(&self) {
        [&self.up, &self.down].iter().for_each(|lane| lane.borrow_mut().is_closed = true);
    }
}

impl Lane {
    /// Changes what has been written and not yet read.
    pub(super) fn tamper(&mut self, change: impl FnMut(&mut Vec<u8>)) {
        self.on_the_way.iter_mut().map(|(_, bytes)| bytes).for_each(change);
    }
}

pub(super) type SharedLane = Rc<RefCell<Lane>>;

#[derive(Clone, Default)]
pub(super) struct Wire {
    pub(super) up: SharedLane,
    pub(super) down: SharedLane,
}

pub(super) struct World {
    pub(super) now: Cell<Duration>,
    /// The least and the most milliseconds, one way.
    pub(super) delay: Cell<(usize, usize)>,
    random: RefCell<Random>,
    /// Whether calls fail at once.
    pub(super) is_down: Cell<bool>,
    /// The host's addresses, if they are to replace the one that it listens on.
    pub(super) addresses: RefCell<Option<Vec<SocketAddr>>>,
    listener: RefCell<Weak<Line>>,
    backlog: RefCell<VecDeque<Link>>,
    wires: RefCell<Vec<Wire>>,
}

#[derive(Clone)]
pub(super) struct Line(pub(super) Rc<World>);

impl Line {
    pub(super) fn new(seed: u64) -> Self {
        Self(Rc::new(World {
            now: Cell::new(Duration::from_secs(1)),
            delay: Cell::new((1, 1)),
            random: RefCell::new(Random::new(seed)),
            is_down: Cell::new(false),
            addresses: RefCell::default(),
            listener: RefCell::default(),
            backlog: RefCell::default(),
            wires: RefCell::default(),
        }))
    }

    /// The connection that was made last.
    pub(super) fn last_wire(&self) -> Wire {
        self.0.wires.borrow().last().unwrap().clone()
    }

    pub(super) fn next_arrival(&self) -> Option<Duration> {
        let coming = |lane: &SharedLane| {
            lane.borrow().on_the_way.iter().map(|&(at, _)| at).find(|&at| at > self.0.now.get())
        };
        self.0
            .wires
            .borrow()
            .iter()
            .flat_map(|wire| [&wire.up, &wire.down])
            .filter_map(coming)
            .min()
    }

    pub(super) fn dial(&self) -> Link {
        let wire = Wire::default();
        let end = |incoming: &SharedLane, outgoing: &SharedLane| {
            let end = End {
                world: self.0.clone(),
                incoming: incoming.clone(),
                outgoing: outgoing.clone(),
            };
            Link::new(end, Ipv4Addr::LOCALHOST.into())
        };
        let (near, far) = (end(&wire.down, &wire.up), end(&wire.up, &wire.down));
        self.0.backlog.borrow_mut().push_back(far);
        self.0.wires.borrow_mut().push(wire);
        near
    }

    /// The far end of the oldest call.
    pub(super) fn answer(&self) -> io::Result<Link> {
        let waiting = self.0.backlog.borrow_mut().pop_front();
        waiting.ok_or(ErrorKind::WouldBlock.into())
    }
}

impl Network for Line {
    fn listen(&self, address: SocketAddr, _: &Waker) -> io::Result<(SocketAddr, Arrivals)> {
        if self.0.listener.borrow().strong_count() > 0 {
            return Err(io::Error::other("the port is in use."));
        }
        let line = Rc::new(self.clone());
        self.0.listener.replace(Rc::downgrade(&line));
        Ok((address, Box::new(move || line.answer())))
    }

    fn addresses(&self, listening: SocketAddr) -> Vec<SocketAddr> {
        self.0.addresses.borrow().clone().unwrap_or(vec![listening])
    }

    fn connect(&self, _: &Address, _: &Waker) -> io::Result<Arrivals> {
        if self.0.is_down.get() {
            return Err(io::Error::other("there is no signal."));
        }
        let mut link = Some(self.dial());
        Ok(Box::new(move || link.take().ok_or(ErrorKind::WouldBlock.into())))
    }
}

/// The line as a page has it, which can join but cannot host.
pub(super) struct GuestsOnly(pub(super) Line);

impl Network for GuestsOnly {
    fn listen(&self, _: SocketAddr, _: &Waker) -> io::Result<(SocketAddr, Arrivals)> {
        Err(ErrorKind::Unsupported.into())
    }

    fn connect(&self, address: &Address, waker: &Waker) -> io::Result<Arrivals> {
        self.0.connect(address, waker)
    }

    fn can_host(&self) -> bool {
        false
    }
}

struct End {
    world: Rc<World>,
    incoming: SharedLane,
    outgoing: SharedLane,
}

impl Read for End {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let lane = &mut *self.incoming.borrow_mut();
        match lane.on_the_way.front_mut() {
            None if lane.is_closed => Ok(0),
            Some((at, bytes)) if *at <= self.world.now.get() => {
                let count = bytes.as_slice().read(buffer)?;
                bytes.drain(..count);
                lane.on_the_way.pop_front_if(|(_, bytes)| bytes.is_empty());
                Ok(count)
            }
            _ => Err(ErrorKind::WouldBlock.into()),
        }
    }
}

impl Write for End {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut lane = self.outgoing.borrow_mut();
        if lane.is_closed || lane.is_full {
            return Err(
                if lane.is_full { ErrorKind::WouldBlock } else { ErrorKind::BrokenPipe }.into()
            );
        }
        let (least, most) = self.world.delay.get();
        let delay = least + self.world.random.borrow_mut().below(most - least + 1);
        let after =
            lane.on_the_way.back().map_or(Duration::ZERO, |&(at, _)| at).max(lane.stalled_until);
        let at = after.max(self.world.now.get() + Duration::from_millis(delay as u64));
        lane.on_the_way.push_back((at, bytes.to_vec()));
        lane.carried.extend(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for End {
    fn drop(&mut self) {
        self.outgoing.borrow_mut().is_closed = true;
    }
}
