//! A real server on the loopback address, with a page of two files.
#![allow(dead_code, unused_imports, reason = "the benchmark takes this module without its tests")]

use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::task::Waker;
use std::time::Duration;

use snake_core::net::{Arrivals, Network};
use tungstenite::protocol::{Role, WebSocket};
use tungstenite::{Bytes, Message};

use super::server::{MOST_CLIENTS, TIME_TO_ASK};
use super::websocket::{self, LONGEST_MESSAGE};
use super::{PageFile, PageFiles};
use crate::sockets::Sockets;

const PATIENCE: Duration = Duration::from_secs(30);
const PAGE: PageFiles = PageFiles(&[
    PageFile { name: "index.html", checksum: 7, plain: b"<p>plain", zipped: b"zipped" },
    PageFile { name: "pkg/snake.wasm", checksum: 8, plain: &[b'w'; 1 << 20], zipped: b"" },
]);

fn serving() -> (SocketAddr, Arrivals) {
    let anywhere = (Ipv4Addr::LOCALHOST, 0).into();
    Sockets::default().serving(PAGE).listen(anywhere, Waker::noop()).unwrap()
}

fn saying(address: SocketAddr, bytes: &[u8]) -> TcpStream {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(bytes).unwrap();
    stream
}

fn answer(address: SocketAddr, request: &str) -> String {
    let mut answer = String::new();
    saying(address, request.as_bytes()).read_to_string(&mut answer).unwrap();
    answer
}

fn get(address: SocketAddr, path: &str, header: &str) -> String {
    answer(address, &format!("GET {path} HTTP/1.1\r\nHost: snake\r\n{header}\r\n"))
}

fn has_arrival(arrivals: &mut Arrivals) -> bool {
    (0..PATIENCE.as_millis()).any(|_| {
        std::thread::sleep(Duration::from_millis(1));
        arrivals().is_ok()
    })
}

#[test]
fn files_come_whole_zipped_or_not_at_all_as_the_browser_asks() {
    let (address, _arrivals) = serving();
    let page = get(address, "/?seed=7", "");
    assert!(page.starts_with("HTTP/1.1 200"), "{page}");
    assert!(page.ends_with("\r\n\r\n<p>plain"), "{page}");
    let zipped = get(address, "/index.html", "Accept-Encoding: gzip, br\r\n");
    assert!(zipped.contains("content-encoding: gzip"), "{zipped}");
    assert!(zipped.ends_with("\nzipped"), "{zipped}");
    let cached = get(address, "/", "If-None-Match: W/\"00000007\"\r\n");
    assert!(cached.starts_with("HTTP/1.1 304"), "{cached}");
    assert!(cached.ends_with("\r\n\r\n"), "{cached}");
    assert!(answer(address, "HEAD / HTTP/1.0\r\n\r\n").ends_with("content-length: 8\r\n\r\n"));
    let module = get(address, "/pkg/snake.wasm", "");
    let (head, body) = module.split_once("\r\n\r\n").unwrap();
    assert!(head.contains("application/wasm"), "{head}");
    assert!(body.len() == 1 << 20, "{head}");
}

#[test]
fn any_other_request_is_refused_with_its_cause() {
    let (address, _arrivals) = serving();
    for path in ["/Cargo.toml", "/../Cargo.toml", "/pkg/../index.html", "/%2e%2e/", "/pkg"] {
        assert!(get(address, path, "").starts_with("HTTP/1.1 404"), "{path}");
    }
    let long = format!("GET /{} HTTP/1.1\r\n\r\n", "a".repeat(9000));
    for (request, status) in [
        ("POST / HTTP/1.1\r\nContent-Length: 9999999999\r\n\r\n", "405"),
        ("GET /play HTTP/1.1\r\n\r\n", "400"),
        ("\x16\x03\x01 a browser that tries https", "400"),
        (&long, "431"),
    ] {
        assert!(answer(address, request).starts_with(&format!("HTTP/1.1 {status}")), "{status}");
    }
}

#[test]
fn slow_clients_are_dropped_and_keep_nobody_out() {
    let (address, mut arrivals) = serving();
    let slow: Vec<TcpStream> =
        (0..MOST_CLIENTS + 9).map(|_| saying(address, b"GET / HT")).collect();
    assert!(get(address, "/", "").starts_with("HTTP/1.1 200"));
    let _guest = saying(address, b"SNAKE");
    assert!(has_arrival(&mut arrivals));
    assert!(TIME_TO_ASK < PATIENCE);
    for mut stream in slow {
        let read = stream.read(&mut [0]).map_err(|error| error.kind());
        assert!(matches!(read, Ok(0) | Err(ErrorKind::ConnectionReset)), "{read:?}");
    }
}

#[test]
fn a_browser_and_a_terminal_arrive_on_one_port_which_is_free_again_afterwards() {
    let (address, mut arrivals) = serving();
    let _browser =
        tungstenite::client(format!("ws://{address}/play"), saying(address, b"")).unwrap();
    assert!(has_arrival(&mut arrivals));
    let _terminal = saying(address, b"SNAKE");
    assert!(has_arrival(&mut arrivals));
    drop(arrivals);
    assert!(Sockets::bound(address).is_ok());
}

/// What the host reads of these messages, and how the reading ends.
fn heard(messages: impl IntoIterator<Item = Message>) -> (Vec<u8>, bool) {
    let wire = std::collections::VecDeque::new();
    let mut browser = WebSocket::from_raw_socket(wire, Role::Client, None);
    messages.into_iter().chain([Message::Close(None)]).for_each(|it| browser.send(it).unwrap());
    let mut bytes = Vec::new();
    let is_sound = websocket::accepted(browser.into_inner()).read_to_end(&mut bytes).is_ok();
    (bytes, is_sound)
}

#[test]
fn a_websocket_is_one_stream_within_its_limits() {
    let binary = |bytes: &[u8]| Message::binary(bytes.to_vec());
    assert_eq!(heard([binary(b"SNA"), binary(b""), binary(b"KE")]), (b"SNAKE".into(), true));
    assert_eq!(heard([Message::text("SNAKE"), binary(b"more")]).0, b"");
    assert_eq!(heard([binary(&[0; LONGEST_MESSAGE + 1])]), (Vec::new(), false));
    assert_eq!(heard(vec![Message::Pong(Bytes::new()); 9000]), (Vec::new(), false));
}
