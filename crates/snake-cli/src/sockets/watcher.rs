//! A thread that wakes the game when any of its sockets is ready.

use std::io::{self, ErrorKind, Read, Write};
use std::rc::Rc;
use std::sync::Arc;
use std::task::Waker;
use std::thread;

use mio::event::Source;
use mio::net::TcpStream;
use mio::{Events, Interest, Poll, Registry, Token};

/// The game looks at all its sockets when it is woken, so they need not be told apart.
const SOCKET: Token = Token(0);
const STOP: Token = Token(1);

/// The thread ends when this and all that it has adopted are dropped.
pub struct Watcher {
    registry: Registry,
    stop: Arc<mio::Waker>,
}

impl Drop for Watcher {
    fn drop(&mut self) {
        // If this fails, the thread sleeps until the process ends.
        let _ = self.stop.wake();
    }
}

impl Watcher {
    pub fn start(waker: Waker) -> io::Result<Rc<Self>> {
        let mut poll = Poll::new()?;
        let registry = poll.registry().try_clone()?;
        let stop = Arc::new(mio::Waker::new(&registry, STOP)?);
        let kept = Arc::clone(&stop);
        thread::Builder::new().name("sockets".to_owned()).spawn(move || {
            // Keep the waker alive, since dropping it would cancel a signal not yet received.
            let _kept = kept;
            let mut events = Events::with_capacity(64);
            while !events.iter().any(|event| event.token() == STOP) {
                match poll.poll(&mut events, None) {
                    Err(error) if error.kind() != ErrorKind::Interrupted => return,
                    _ => waker.wake_by_ref(),
                }
            }
        })?;
        Ok(Rc::new(Self { registry, stop }))
    }

    pub fn watch(&self, source: &mut impl Source) -> io::Result<()> {
        self.registry.register(source, SOCKET, Interest::READABLE | Interest::WRITABLE)
    }

    /// Watches a stream for as long as it lives.
    pub fn adopt(self: &Rc<Self>, mut stream: TcpStream) -> io::Result<impl Read + Write + use<>> {
        self.watch(&mut stream)?;
        Ok(Watched { stream, _watcher: Rc::clone(self) })
    }
}

struct Watched {
    stream: TcpStream,
    _watcher: Rc<Watcher>,
}

impl Read for Watched {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream.read(buffer)
    }
}

impl Write for Watched {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
