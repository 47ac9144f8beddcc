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
use snake_core::bot::{Channel, Received};

use super::mailbox::{self, MailSender, Mailbox};
use client::{Client, Fault};
use response::Response;
pub use url::Url;

/// How long a server has for `GET /`, which may have to wake it.
const GREETING: Duration = Duration::from_secs(3);
/// The least time that a server has for `/start` and `/end`, however short a move's timeout is.
const LEAST_NOTICE: Duration = Duration::from_millis(500);

const NOT_FOUND: &str = "has no /move there (HTTP status 404): check the path in its address";

pub struct Server {
    url: Url,
    addresses: Vec<SocketAddr>,
    /// Its answer to `GET /`.
    info: Vec<u8>,
    timeout: Duration,
    worker: Option<io::Result<Worker>>,
}

struct Worker {
    jobs: Sender<Job>,
    mailbox: Mailbox,
    /// Each notice that is still to be sent holds a clone, so the clones count those notices.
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
    /// Fails unless a server listens at `url`. It need not give a proper answer to `GET /`.
    pub fn call(url: &Url, timeout: Duration) -> Result<Self> {
        let failure = |cause| anyhow!("{}. Is its server running there?", unreachable(&cause));
        let mut client = Client::new(url.resolve().map_err(failure)?);
        let info = match client.exchange(&url.request("", None), Instant::now() + GREETING) {
            Err(Fault::Unreachable(cause)) => return Err(failure(cause)),
            response => response.map(|response| response.body).unwrap_or_default(),
        };
        let addresses = client.into_addresses();
        Ok(Self { url: url.clone(), addresses, info, timeout, worker: None })
    }

    fn spawn_worker(&self, waker: &Waker) -> io::Result<Worker> {
        let ((sender, mailbox), (jobs, queue)) = (mailbox::open(waker), channel());
        let (client, timeout) = (Client::new(self.addresses.clone()), self.timeout);
        thread::Builder::new().spawn(move || work(client, queue, &sender, timeout))?;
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
            self.worker = Some(self.spawn_worker(waker));
        }
        self.notify("start", &state);
    }

    fn server_info(&self) -> Option<&[u8]> {
        Some(&self.info)
    }

    fn ask(&mut self, state: String) {
        let request = self.url.request("move", Some(&state));
        self.give(|_| Job::Move { request, asked: Instant::now() });
    }

    fn is_starting(&mut self) -> bool {
        matches!(&self.worker, Some(Ok(worker)) if Arc::strong_count(&worker.notices) > 1)
    }

    fn receive(&mut self) -> Option<(Received, Duration)> {
        match self.worker.as_ref()? {
            Ok(worker) => worker.mailbox.take(),
            Err(cause) => Some((Received::Lost(unreachable(cause)), Duration::ZERO)),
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

fn work(mut client: Client, jobs: Receiver<Job>, sender: &MailSender, timeout: Duration) {
    let (mut ready, mut has_moved) = (Instant::now(), false);
    for job in jobs {
        match &job {
            Job::Notice { request, .. } => {
                let _ = client.exchange(request, Instant::now() + timeout.max(LEAST_NOTICE));
                ready = Instant::now();
            }
            Job::Move { request, asked } => {
                let result = client.exchange(request, ready.max(*asked) + timeout);
                match result.as_ref().map(|response| response.status) {
                    Ok(404) if !has_moved => {
                        sender.deliver(Received::Lost(NOT_FOUND.to_owned()));
                        continue;
                    }
                    Ok(status @ 201..300) => {
                        let text =
                            format!("answered with status {status}: Battlesnake takes only 200");
                        sender.deliver(Received::Warning(text));
                    }
                    _ => {}
                }
                has_moved |= result.is_ok();
                sender.deliver(heard(result));
            }
        }
    }
}

fn heard(result: Result<Response, Fault>) -> Received {
    match result {
        Ok(Response { status: 200..300, body, .. }) => Received::Reply(body),
        Ok(Response { status: status @ 300..400, .. }) => Received::Failure(format!(
            "answered with a redirect ({status}), which is not followed: give its final address"
        )),
        Ok(Response { status, .. }) => {
            Received::Failure(format!("answered with HTTP status {status}"))
        }
        Err(Fault::Late) => Received::Silence,
        Err(Fault::Unreachable(cause)) if client::is_late(&cause) => Received::Silence,
        Err(Fault::Unreachable(cause)) => Received::Lost(unreachable(&cause)),
        Err(Fault::Broken(cause)) => Received::Failure(cause),
    }
}

fn unreachable(cause: &io::Error) -> String {
    format!("cannot be reached: {cause}")
}
