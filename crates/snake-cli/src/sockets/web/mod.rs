//! The page for phones and its WebSocket, on the port that `snake join` uses too.
//!
//! A thread of its own answers all HTTP, so that no request can hold up a move. The game is
//! handed only the connections of guests.

mod http;
mod page;
mod server;
#[cfg(test)]
mod tests;
pub mod websocket;

use std::io::{self, ErrorKind};
use std::rc::Rc;
use std::sync::mpsc;
use std::task::Waker;

use mio::net::TcpListener;
#[cfg(test)]
pub use page::PageFile;
pub use page::PageFiles;
use qrcodegen::QrCodeEcc;
use server::Framing;
use snake_core::net::{Arrivals, Link};
use snake_core::view::QrCode;

use super::watcher::Watcher;

/// The most guests that may wait for the game to take them. Any more are disconnected.
const MOST_WAITING: usize = 64;

/// The smallest QR code for a link, since it must fit a terminal. A screen is never smudged, so the
/// least error correction will do.
pub(super) fn qr_code(link: &str) -> Option<QrCode> {
    let code = qrcodegen::QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    Some(QrCode::from_fn(code.size() as usize, |x, y| code.get_module(x as i32, y as i32)))
}

/// Serves `page` until the result is dropped.
pub(super) fn serve(
    listener: TcpListener,
    page: PageFiles,
    watcher: Rc<Watcher>,
    waker: Waker,
) -> io::Result<Arrivals> {
    let (sender, guests) = mpsc::sync_channel(MOST_WAITING);
    let server = server::start(listener, page, move |guest| {
        if sender.try_send(guest).is_ok() {
            waker.wake_by_ref();
        }
    })?;
    Ok(Box::new(move || {
        let _runs = &server;
        let (stream, framing) = guests.try_recv().map_err(|_| ErrorKind::WouldBlock)?;
        match framing {
            Framing::Plain => super::link(stream, &watcher),
            Framing::WebSocket => {
                let peer = stream.peer_addr()?.ip();
                Ok(Link::new(websocket::accepted(watcher.adopt(stream)?), peer))
            }
        }
    }))
}
