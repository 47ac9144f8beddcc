//! A bot that is a child process: a line of JSON in, a line of JSON out.

mod input;
mod log;
mod output;
mod processes;
mod stderr;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::fmt;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::task::Waker;
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
use snake_core::bot::{Channel, Received};

use super::mailbox::{self, Mailbox};
use input::BotStdin;
pub use log::Log;
use processes::Processes;
use stderr::BotStderr;

/// The time that a bot has to finish writing, once its input has closed at the very end.
const EXIT_GRACE: Duration = Duration::from_millis(200);

pub struct Program {
    words: Vec<String>,
    log: Arc<Log>,
    state: ProgramState,
}

enum ProgramState {
    /// Running, but no thread attends to it yet.
    Started(Processes),
    Playing(Running),
    /// It could not be started again, for this cause.
    Failed(String),
    Stopped,
}

struct Running {
    processes: Arc<Processes>,
    input: BotStdin,
    stderr: Arc<BotStderr>,
    mailbox: Mailbox,
    has_spoken: bool,
}

impl Program {
    pub fn start(words: &[String], log: Arc<Log>) -> Result<Self> {
        let processes = Processes::start(words).map_err(|cause| anyhow!(refusal(&cause)))?;
        Ok(Self { words: words.to_vec(), log, state: ProgramState::Started(processes) })
    }

    fn connect(&self, processes: Processes, waker: &Waker) -> io::Result<ProgramState> {
        let (stdin, stdout, stderr) = processes.take_pipes().ok_or(ErrorKind::BrokenPipe)?;
        let (sender, mailbox) = mailbox::open(waker);
        let processes = Arc::new(processes);
        let stderr = Arc::new(BotStderr::new(stderr, Arc::clone(&self.log))?);
        let copied = Arc::clone(&stderr);
        let log_thread = thread::Builder::new().spawn(move || copied.copy_to_end())?;
        let watched = Arc::downgrade(&processes);
        thread::Builder::new()
            .spawn(move || output::relay(stdout, &sender, &watched, log_thread))?;
        let input = BotStdin::open(stdin)?;
        Ok(ProgramState::Playing(Running { processes, input, stderr, mailbox, has_spoken: false }))
    }

    fn running(&mut self) -> Option<&mut Running> {
        match &mut self.state {
            ProgramState::Playing(running) => Some(running),
            _ => None,
        }
    }
}

impl Running {
    fn has_unread(&self) -> Option<bool> {
        // A bot's exit shows as the end of its output, which a process that it left may hold open.
        self.processes.status();
        self.input.has_unread()
    }
}

impl Channel for Program {
    fn begin(&mut self, _: String, waker: &Waker) {
        let state = match std::mem::replace(&mut self.state, ProgramState::Stopped) {
            playing @ ProgramState::Playing(_) => Ok(playing),
            ProgramState::Started(processes) => self.connect(processes, waker),
            ProgramState::Failed(_) | ProgramState::Stopped => {
                Processes::start(&self.words).and_then(|processes| self.connect(processes, waker))
            }
        };
        self.state = state.unwrap_or_else(|cause| ProgramState::Failed(refusal(&cause)));
    }

    fn mark(&mut self, place: fmt::Arguments<'_>) {
        if let Some(running) = self.running() {
            running.stderr.mark(place);
        }
    }

    fn ask(&mut self, state: String) {
        if let Some(running) = self.running() {
            running.input.send(state + "\n");
        }
    }

    fn is_starting(&mut self) -> bool {
        // Where the system cannot say what has been read, a bot has started once it speaks.
        self.running().is_some_and(|it| !it.has_spoken && it.has_unread().unwrap_or(true))
    }

    fn has_unread(&mut self) -> bool {
        self.running().and_then(|running| running.has_unread()).unwrap_or(false)
    }

    fn receive(&mut self) -> Option<(Received, Duration)> {
        match &mut self.state {
            ProgramState::Playing(running) => {
                running.mailbox.take().inspect(|_| running.has_spoken = true)
            }
            ProgramState::Failed(cause) => Some((Received::Lost(cause.clone()), Duration::ZERO)),
            ProgramState::Started(..) | ProgramState::Stopped => None,
        }
    }

    fn end(&mut self, _: String) {}

    fn reset(&mut self) {
        if let ProgramState::Playing(running) =
            std::mem::replace(&mut self.state, ProgramState::Stopped)
        {
            running.processes.kill();
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if let ProgramState::Playing(playing) =
            std::mem::replace(&mut self.state, ProgramState::Stopped)
        {
            drop(playing.input);
            playing.mailbox.wait_for_loss(EXIT_GRACE);
            playing.processes.kill();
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
