//! What a phone's browser does to a host: it fetches the page, and plays over a WebSocket.

use std::io::{self, ErrorKind, Write};
use std::net::{SocketAddr, TcpStream};
use std::task::Waker;

use snake_core::net::{Address, Arrivals, Link, Network};
use tungstenite::protocol::{Role, WebSocket};

use crate::sockets::watcher::Watcher;
use crate::sockets::web::websocket::Frames;
use crate::sockets::web::{PageFile, PageFiles};

/// The real page with the feature `web`, and else one file of more than its size.
pub fn page() -> PageFiles {
    const BYTES: &[u8] = &[0; 2 << 20];
    const FILE: PageFile =
        PageFile { name: "index.html", checksum: 0, plain: BYTES, zipped: BYTES };
    Some(PageFiles::default()).filter(|page| page.is_there()).unwrap_or(PageFiles(&[FILE]))
}

/// Fetches every file, not zipped, and returns how many bytes came.
pub fn fetch_page(host: SocketAddr) -> io::Result<u64> {
    let fetch = |file: &PageFile| {
        let mut stream = TcpStream::connect(host)?;
        stream.write_all(format!("GET /{} HTTP/1.1\r\n\r\n", file.name).as_bytes())?;
        let bytes = io::copy(&mut stream, &mut io::sink())?;
        assert!(bytes > file.plain.len() as u64, "{} was not served", file.name);
        Ok(bytes)
    };
    page().0.iter().map(fetch).sum()
}

pub struct Browser;

impl Network for Browser {
    fn listen(&self, _: SocketAddr, _: &Waker) -> io::Result<(SocketAddr, Arrivals)> {
        Err(ErrorKind::Unsupported.into())
    }

    fn connect(&self, address: &Address, waker: &Waker) -> io::Result<Arrivals> {
        let stream = TcpStream::connect((address.machine(), address.port()))?;
        stream.set_nodelay(true)?;
        let peer = stream.peer_addr()?.ip();
        tungstenite::client(format!("ws://{address}/play"), &stream)
            .map_err(|cause| io::Error::other(cause.to_string()))?;
        stream.set_nonblocking(true)?;
        let stream = Watcher::start(waker.clone())?.adopt(mio::net::TcpStream::from_std(stream))?;
        let frames = Frames::new(WebSocket::from_raw_socket(stream, Role::Client, None));
        let mut link = Some(Link::new(frames, peer));
        Ok(Box::new(move || link.take().ok_or(ErrorKind::WouldBlock.into())))
    }
}
