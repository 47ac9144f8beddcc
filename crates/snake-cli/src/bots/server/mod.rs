//! A bot that is a Battlesnake server. A thread makes its requests, one after another.

mod client;
mod response;
mod url;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::task::Waker;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use snake_core::bot::{Channel, Heard};

use super::mailbox::{self, Mailbox, Postman};
use client::{Client, Fault};
use response::Response;
pub use url::Url;

/// How long a server has for `GET /`, which may have to wake it.
const GREETING: Duration = Duration::from_secs(3);
/// How long it has for `/start` and `/end`, however little it has for a move.
const LEAST_NOTICE: Duration = Duration::from_millis(500);

pub struct Server {
    url: Url,
    addresses: Vec<SocketAddr>,
    timeout: Duration,
    worker: Option<io::Result<Worker>>,
}

struct Worker {
    jobs: Sender<Job>,
    mailbox: Mailbox,
    /// Each notice that is still to be made holds a copy.
    notices: Arc<()>,
}

enum Job {
    /// `/start` or `/end`, whose response does not matter.
    Notice {
        request: String,
        _pending: Arc<()>,
    },
    Move {
        request: String,
        asked: Instant,
    },
}

impl Server {
    /// Fails unless something listens there. What it says of itself is not needed.
    pub fn call(url: &Url, timeout: Duration) -> Result<Self> {
        let failure = |cause| anyhow!("{}. Is its server running there?", unreachable(&cause));
        let mut client = Client::new(url.resolve().map_err(failure)?);
        if let Err(Fault::Unreachable(cause)) =
            client.exchange(&url.request("", None), Instant::now() + GREETING)
        {
            return Err(failure(cause));
        }
        Ok(Self { url: url.clone(), addresses: client.into_addresses(), timeout, worker: None })
    }

    fn hire(&self, waker: &Waker) -> io::Result<Worker> {
        let ((postman, mailbox), (jobs, queue)) = (mailbox::open(waker), channel());
        let (client, timeout) = (Client::new(self.addresses.clone()), self.timeout);
        thread::Builder::new().spawn(move || work(client, queue, &postman, timeout))?;
        Ok(Worker { jobs, mailbox, notices: Arc::default() })
    }

    fn give(&self, job: impl FnOnce(&Worker) -> Job) {
        if let Some(Ok(worker)) = &self.worker {
            let _ = worker.jobs.send(job(worker));
        }
    }

    fn notify(&self, endpoint: &str, state: &str) {
        let request = self.url.request(endpoint, Some(state));
        self.give(|worker| Job::Notice { request, _pending: Arc::clone(&worker.notices) });
    }
}

impl Channel for Server {
    fn begin(&mut self, state: String, waker: &Waker) {
        if self.worker.is_none() {
            self.worker = Some(self.hire(waker));
        }
        self.notify("start", &state);
    }

    fn ask(&mut self, state: String) {
        let request = self.url.request("move", Some(&state));
        self.give(|_| Job::Move { request, asked: Instant::now() });
    }

    fn is_starting(&mut self) -> bool {
        matches!(&self.worker, Some(Ok(worker)) if Arc::strong_count(&worker.notices) > 1)
    }

    fn receive(&mut self) -> Option<(Heard, Duration)> {
        match self.worker.as_ref()? {
            Ok(worker) => worker.mailbox.take(),
            Err(cause) => Some((Heard::Lost(unreachable(cause)), Duration::ZERO)),
        }
    }

    fn end(&mut self, state: String) {
        self.notify("end", &state);
    }

    fn reset(&mut self) {
        self.worker = None;
    }
}

impl Drop for Server {
    /// Gives the last `/end` the time to go out.
    fn drop(&mut self) {
        if let Some(Ok(Worker { jobs, mailbox, .. })) = self.worker.take() {
            drop(jobs);
            mailbox.wait_for_loss(2 * LEAST_NOTICE);
        }
    }
}

fn work(mut client: Client, jobs: Receiver<Job>, postman: &Postman, timeout: Duration) {
    let mut ready = Instant::now();
    for job in jobs {
        match &job {
            Job::Notice { request, .. } => {
                let _ = client.exchange(request, Instant::now() + timeout.max(LEAST_NOTICE));
                ready = Instant::now();
            }
            Job::Move { request, asked } => {
                postman.deliver(heard(client.exchange(request, ready.max(*asked) + timeout)));
            }
        }
    }
}

fn heard(result: Result<Response, Fault>) -> Heard {
    match result {
        Ok(Response { status: 200..300, body, .. }) => Heard::Reply(body),
        Ok(Response { status: status @ 300..400, .. }) => Heard::Failure(format!(
            "answered with a redirect ({status}), which is not followed: give its final address"
        )),
        Ok(Response { status, .. }) => {
            Heard::Failure(format!("answered with HTTP status {status}"))
        }
        Err(Fault::Late) => Heard::Silence,
        Err(Fault::Unreachable(cause)) if client::is_late(&cause) => Heard::Silence,
        Err(Fault::Unreachable(cause)) => Heard::Lost(unreachable(&cause)),
        Err(Fault::Broken(cause)) => Heard::Failure(cause),
    }
}

fn unreachable(cause: &io::Error) -> String {
    format!("cannot be reached: {cause}")
}
