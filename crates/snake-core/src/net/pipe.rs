//! A link that never leaves the process, for the host's own seat.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::net::Ipv4Addr;
use std::rc::Rc;

use super::Link;

type Bytes = Rc<RefCell<VecDeque<u8>>>;

struct PipeEnd {
    incoming: Bytes,
    outgoing: Bytes,
}

/// Both ends of it.
pub(super) fn pipe() -> [Link; 2] {
    let (there, back) = (Bytes::default(), Bytes::default());
    let near = PipeEnd { incoming: Rc::clone(&back), outgoing: Rc::clone(&there) };
    [near, PipeEnd { incoming: there, outgoing: back }]
        .map(|end| Link::new(end, Ipv4Addr::UNSPECIFIED.into()))
}

impl Read for PipeEnd {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.incoming.borrow_mut().read(buffer)? {
            0 if Rc::strong_count(&self.incoming) > 1 => Err(ErrorKind::WouldBlock.into()),
            count => Ok(count),
        }
    }
}

impl Write for PipeEnd {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.outgoing.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
