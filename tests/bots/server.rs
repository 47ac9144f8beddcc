//! A Battlesnake server that answers as a test tells it to.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::Value;

pub struct Server {
    pub url: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

#[derive(Debug, Clone)]
pub struct Request {
    /// Such as `POST /move`.
    pub line: String,
    pub state: Value,
}

impl Server {
    /// `respond` gives the whole response to a move, after which the connection is closed.
    pub fn start(respond: impl Fn(&Value) -> String + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (requests, respond) = (Arc::<Mutex<Vec<Request>>>::default(), Arc::new(respond));
        let log = Arc::clone(&requests);
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let Some(request) = read(&stream) else { continue };
                log.lock().unwrap().push(request.clone());
                let respond = Arc::clone(&respond);
                thread::spawn(move || {
                    let is_move = request.line.ends_with("/move");
                    let response = if is_move { respond(&request.state) } else { ok("{}") };
                    // The game may have stopped listening, which is what some tests are about.
                    let _ = stream.write_all(response.as_bytes());
                });
            }
        });
        Self { url, requests }
    }

    pub fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }
}

pub fn ok(body: &str) -> String {
    format!("HTTP/1.0 200 OK\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

pub fn going(way: &str) -> String {
    ok(&format!(r#"{{"move": "{way}", "shout": "hi"}}"#))
}

fn read(stream: &TcpStream) -> Option<Request> {
    let mut stream = BufReader::new(stream);
    let lines = (&mut stream).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let length = head.iter().find_map(|line| line.strip_prefix("Content-Length: ")?.parse().ok());
    let state = serde_json::from_reader(stream.take(length.unwrap_or(0))).unwrap_or_default();
    Some(Request { line: head.first()?.strip_suffix(" HTTP/1.1")?.to_owned(), state })
}
