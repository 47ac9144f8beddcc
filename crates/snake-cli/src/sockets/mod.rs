//! TCP for network play.
//!
//! The game's own thread reads and writes, and never blocks. Other threads only wait: for a
//! socket to be ready, or for a name and a connection.

mod failure;
mod interfaces;
pub mod watcher;
#[cfg(any(feature = "web", test))]
pub mod web;

use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind};
use std::net::{SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::rc::Rc;
use std::sync::{Arc, Weak, mpsc};
use std::task::Waker;
use std::thread;
use std::time::Duration;

use failure::Failure;
pub use interfaces::for_friends;
use snake_core::net::{Address, Arrivals, Link, Network};
use watcher::Watcher;

/// For all of a name's addresses together. The core gives up a little later.
const CONNECT_TIME: Duration = Duration::from_millis(3500);

/// The machine's real network. It starts no thread until it is asked to listen or connect.
#[derive(Default)]
pub struct Sockets {
    bound: Cell<Option<TcpListener>>,
    /// The addresses for friends, which last for as long as the game listens.
    addresses: RefCell<Weak<interfaces::Addresses>>,
    #[cfg(any(feature = "web", test))]
    page: web::PageFiles,
}

impl Sockets {
    /// Binds `address` now, and keeps the socket for the first request to listen. Also returns the
    /// address, with the port that the system chose in place of 0.
    pub fn bound(address: SocketAddr) -> io::Result<(Self, SocketAddr)> {
        let listener = bind(address)?;
        let taken = listener.local_addr()?;
        let sockets = Self::default();
        sockets.bound.set(Some(listener));
        Ok((sockets, taken))
    }

    /// Serves `page` in place of the built-in one.
    #[cfg(test)]
    pub fn serving(self, page: web::PageFiles) -> Self {
        Self { page, ..self }
    }

    fn accept_from(&self, listener: TcpListener, waker: &Waker) -> io::Result<Arrivals> {
        listener.set_nonblocking(true)?;
        let mut listener = mio::net::TcpListener::from_std(listener);
        let watcher = Watcher::start(waker.clone())?;
        #[cfg(any(feature = "web", test))]
        if self.page.is_there() {
            return web::serve(listener, self.page, watcher, waker.clone());
        }
        watcher.watch(&mut listener)?;
        Ok(Box::new(move || link(listener.accept()?.0, &watcher)))
    }
}

impl Network for Sockets {
    fn listen(&self, address: SocketAddr, waker: &Waker) -> io::Result<(SocketAddr, Arrivals)> {
        let listener = self.bound.take().map_or_else(|| bind(address), Ok)?;
        let taken = listener.local_addr()?;
        let addresses = interfaces::follow(taken)?;
        self.addresses.replace(Arc::downgrade(&addresses));
        let mut arrivals = self.accept_from(listener, waker)?;
        let arrivals = move || {
            let _followed = &addresses;
            arrivals()
        };
        Ok((taken, Box::new(arrivals)))
    }

    fn addresses(&self, _listening: SocketAddr) -> Vec<SocketAddr> {
        let addresses = self.addresses.borrow().upgrade();
        addresses.and_then(|it| Some(it.lock().ok()?.clone())).unwrap_or_default()
    }

    fn connect(&self, address: &Address, waker: &Waker) -> io::Result<Arrivals> {
        let watcher = Watcher::start(waker.clone())?;
        let (address, waker) = (address.clone(), waker.clone());
        let (sender, dialled) = mpsc::channel();
        thread::Builder::new().name("dial".to_owned()).spawn(move || {
            if sender.send(dial(&address)).is_ok() {
                waker.wake();
            }
        })?;
        Ok(Box::new(move || {
            let stream = dialled.try_recv().map_err(|_| ErrorKind::WouldBlock)??;
            stream.set_nonblocking(true)?;
            link(mio::net::TcpStream::from_std(stream), &watcher)
        }))
    }

    #[cfg(any(feature = "web", test))]
    fn qr_code(&self, link: &str) -> Option<snake_core::view::QrCode> {
        self.page.is_there().then(|| web::qr_code(link))?
    }
}

fn link(stream: mio::net::TcpStream, watcher: &Rc<Watcher>) -> io::Result<Link> {
    // A turn is a few bytes, and must not wait for more to join it.
    stream.set_nodelay(true)?;
    let peer = stream.peer_addr()?.ip();
    Ok(Link::new(watcher.adopt(stream)?, peer))
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    TcpListener::bind(address)
        .map_err(|error| io::Error::new(error.kind(), Failure::Listen(address, error)))
}

fn dial(address: &Address) -> io::Result<TcpStream> {
    let unknown = || io::Error::other(Failure::UnknownName(address.machine().to_owned()));
    let found = (address.machine(), address.port()).to_socket_addrs().map_err(|_| unknown())?;
    let found: Vec<SocketAddr> = found.collect();
    let mut failure = unknown();
    for place in &found {
        match TcpStream::connect_timeout(place, CONNECT_TIME / found.len() as u32) {
            Ok(stream) => return Ok(stream),
            Err(error) => failure = io::Error::other(Failure::Connect(error)),
        }
    }
    Err(failure)
}
