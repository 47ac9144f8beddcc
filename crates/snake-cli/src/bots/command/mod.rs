//! A bot that is a child process: a line of JSON in, a line of JSON out.

mod family;
mod input;
mod log;
mod output;

use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::task::Waker;
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
use snake_core::bot::{Channel, Heard};

use super::mailbox::{self, Mailbox};
use family::{Family, Pipes};
use input::Input;
pub use log::Log;

/// What a bot gets at the very end, after its input has closed, to finish what it is writing.
const LAST_WORDS: Duration = Duration::from_millis(200);

pub struct Program {
    words: Vec<String>,
    log: Log,
    life: Life,
}

enum Life {
    /// Running, but no thread attends to it yet.
    Started(Family, Pipes),
    Playing(Attended),
    /// It could not be started again, for this cause.
    Failed(String),
    Stopped,
}

struct Attended {
    family: Arc<Family>,
    input: Input,
    mailbox: Mailbox,
    has_spoken: bool,
}

impl Program {
    pub fn start(words: &[String], log: Log) -> Result<Self> {
        let (family, pipes) = Family::start(words).map_err(|cause| anyhow!(refusal(&cause)))?;
        Ok(Self { words: words.to_vec(), log, life: Life::Started(family, pipes) })
    }

    fn attend(&self, family: Family, pipes: Pipes, waker: &Waker) -> io::Result<Life> {
        let (postman, mailbox) = mailbox::open(waker);
        let (family, log) = (Arc::new(family), self.log.clone());
        let scribe = thread::Builder::new().spawn(move || log.copy(pipes.stderr))?;
        let watched = Arc::downgrade(&family);
        thread::Builder::new()
            .spawn(move || output::relay(pipes.stdout, &postman, &watched, scribe))?;
        let input = Input::open(pipes.stdin)?;
        Ok(Life::Playing(Attended { family, input, mailbox, has_spoken: false }))
    }

    fn attended(&mut self) -> Option<&mut Attended> {
        match &mut self.life {
            Life::Playing(attended) => Some(attended),
            _ => None,
        }
    }
}

impl Attended {
    fn has_unread(&self) -> Option<bool> {
        // A bot's exit shows as the end of its output, which a process that it left may hold open.
        if self.family.status().is_some() {
            self.family.kill();
        }
        self.input.has_unread()
    }
}

impl Channel for Program {
    fn begin(&mut self, _: String, waker: &Waker) {
        let life = match std::mem::replace(&mut self.life, Life::Stopped) {
            playing @ Life::Playing(_) => Ok(playing),
            Life::Started(family, pipes) => self.attend(family, pipes, waker),
            Life::Failed(_) | Life::Stopped => Family::start(&self.words)
                .and_then(|(family, pipes)| self.attend(family, pipes, waker)),
        };
        self.life = life.unwrap_or_else(|cause| Life::Failed(refusal(&cause)));
    }

    fn ask(&mut self, state: String) {
        if let Some(attended) = self.attended() {
            attended.input.send(state + "\n");
        }
    }

    fn is_starting(&mut self) -> bool {
        // Where the system cannot say what has been read, a bot has started once it speaks.
        self.attended().is_some_and(|it| !it.has_spoken && it.has_unread().unwrap_or(true))
    }

    fn has_unread(&mut self) -> bool {
        self.attended().and_then(|attended| attended.has_unread()).unwrap_or(false)
    }

    fn receive(&mut self) -> Option<(Heard, Duration)> {
        match &mut self.life {
            Life::Playing(attended) => {
                attended.mailbox.take().inspect(|_| attended.has_spoken = true)
            }
            Life::Failed(cause) => Some((Heard::Lost(cause.clone()), Duration::ZERO)),
            Life::Started(..) | Life::Stopped => None,
        }
    }

    fn end(&mut self, _: String) {}

    fn reset(&mut self) {
        if let Life::Playing(attended) = std::mem::replace(&mut self.life, Life::Stopped) {
            attended.family.kill();
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if let Life::Playing(playing) = std::mem::replace(&mut self.life, Life::Stopped) {
            drop(playing.input);
            playing.mailbox.wait_for_loss(LAST_WORDS);
            playing.family.kill();
        }
    }
}

fn refusal(cause: &io::Error) -> String {
    let way_out = "Name its interpreter, as in \"python3 bot.py\", or its path, as in ./bot";
    match cause.kind() {
        ErrorKind::NotFound => format!("cannot start: there is no such program. {way_out}"),
        ErrorKind::PermissionDenied => {
            "cannot start: it is not executable. Name its interpreter, as in \"python3 bot.py\""
                .to_owned()
        }
        _ => format!("cannot start: {cause}"),
    }
}
