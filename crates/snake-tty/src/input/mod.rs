//! Keys, clicks and signals, as one stream of events.

#[cfg(windows)]
mod console;
mod joiner;
mod keys;
#[cfg(unix)]
mod probe;
#[cfg(unix)]
mod signals;

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::task::{Wake, Waker};
use std::time::{Duration, Instant};
use std::{io, thread};

use joiner::Joiner;
use snake_core::{Event, Input, Key};

use crate::terminal::Terminal;

/// A player who has seen nothing new for this long is steering blind.
const LONGEST_STALL: Duration = Duration::from_millis(400);

/// What the listening threads report.
#[derive(Debug)]
enum Message {
    Event(Event),
    Paste(String),
    End,
    #[cfg(unix)]
    Stop,
    #[cfg(unix)]
    Continued,
    /// The terminal does not show a block as one column.
    #[cfg(unix)]
    Misprints,
}

impl Message {
    fn of(reported: crossterm::event::Event) -> Option<Self> {
        if let crossterm::event::Event::Paste(text) = reported {
            return Some(Self::Paste(text));
        }
        // On Unix a resize has come sooner, as a signal.
        keys::event(reported)
            .filter(|&event| !cfg!(unix) || event != Event::Resize)
            .map(Self::Event)
    }
}

/// Other threads' way into the channel. Any number of calls before the next wait are one event.
#[derive(Debug)]
struct Wakeup {
    sender: Sender<Message>,
    is_pending: AtomicBool,
}

impl Wake for Wakeup {
    fn wake(self: Arc<Self>) {
        if !self.is_pending.swap(true, Ordering::SeqCst) {
            // Once the input is dropped there is nobody to wake.
            let _ = self.sender.send(Message::Event(Event::Wake));
        }
    }
}

/// The terminal's [`Input`]. While nothing happens it never wakes.
#[derive(Debug)]
pub struct TtyInput {
    pub(crate) terminal: Rc<Terminal>,
    /// The channel that every listener writes to, so that one blocking wait serves them all.
    receiver: Receiver<Message>,
    wakeup: Arc<Wakeup>,
    joiner: Joiner,
    ready: VecDeque<Event>,
    /// The text of the latest paste. The channel is read only once `ready` is empty.
    pasted: Option<String>,
    has_heard_keys: bool,
    /// The keys that are down, once the terminal has shown that it reports releases.
    held: Option<Vec<Key>>,
    has_reported_stall: bool,
    /// Set once the game has been told of a stop, so that it can save before it happens.
    #[cfg(unix)]
    must_stop: bool,
}

impl TtyInput {
    /// Takes over the terminal, and listens to it.
    pub(crate) fn open() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        // Signals are caught first, so that none can leave the terminal raw.
        #[cfg(unix)]
        signals::listen(&sender)?;
        #[cfg(windows)]
        console::listen(&sender)?;
        let terminal = Rc::new(Terminal::take_over()?);
        let wakeup = Wakeup { sender: sender.clone(), is_pending: AtomicBool::new(false) };
        #[cfg(unix)]
        let was_asked = terminal.was_asked_width();
        // On a thread of its own, because crossterm blocks past any timeout on half an escape sequence.
        thread::Builder::new().spawn(move || {
            #[cfg(unix)]
            probe::listen(&was_asked, &sender)?;
            while let Ok(reported) = crossterm::event::read() {
                Message::of(reported).map_or(Ok(()), |message| sender.send(message))?;
            }
            sender.send(Message::End)
        })?;
        Ok(Self {
            terminal,
            wakeup: Arc::new(wakeup),
            receiver,
            joiner: Joiner::default(),
            ready: VecDeque::new(),
            pasted: None,
            has_heard_keys: false,
            held: None,
            has_reported_stall: false,
            #[cfg(unix)]
            must_stop: false,
        })
    }

    fn take_in(&mut self, message: Message) -> io::Result<()> {
        match message {
            Message::Event(Event::Key(key) | Event::Repeat(key)) => {
                self.has_heard_keys = true;
                self.held.iter_mut().filter(|it| !it.contains(&key)).for_each(|it| it.push(key));
            }
            Message::Event(Event::Release(key)) => {
                self.held.get_or_insert_default().retain(|&held| held != key);
            }
            _ => {}
        }
        match message {
            Message::End | Message::Event(Event::Key(Key::Ctrl('c'))) => {
                self.ready.push_back(Event::Close);
            }
            #[cfg(unix)]
            Message::Event(Event::Key(Key::Ctrl('z'))) => signals::stop_job(&self.wakeup.sender)?,
            Message::Event(Event::Resize | Event::Key(Key::Ctrl('l'))) => {
                self.terminal.disturb();
                self.ready.push_back(Event::Resize);
            }
            Message::Event(Event::Key(key)) => {
                self.joiner.push(key, Instant::now(), &mut self.ready);
            }
            Message::Event(Event::Wake) => {
                self.wakeup.is_pending.store(false, Ordering::SeqCst);
                self.ready.push_back(Event::Wake);
            }
            Message::Event(event) => self.ready.push_back(event),
            Message::Paste(text) => {
                self.pasted = Some(text);
                self.ready.push_back(Event::Paste);
            }
            #[cfg(unix)]
            Message::Stop => {
                self.ready.push_back(Event::Suspend);
                self.must_stop = true;
            }
            #[cfg(unix)]
            Message::Continued => {
                self.terminal.take_again()?;
                self.ready.extend([Event::Suspend, Event::Resize]);
            }
            #[cfg(unix)]
            Message::Misprints => {
                self.terminal.limit_to_ascii();
                self.take_in(Message::Event(Event::Resize))?;
            }
        }
        Ok(())
    }

    /// Events that no listener reports.
    fn infer_events(&mut self) {
        self.joiner.expire(Instant::now(), &mut self.ready);
        if self.terminal.withholds_releases() {
            let held = self.held.iter_mut().flat_map(std::mem::take);
            self.ready.extend(held.map(Event::Release));
        }
        let is_stalled = self.terminal.outbox().stalled_for() > LONGEST_STALL;
        if !std::mem::replace(&mut self.has_reported_stall, is_stalled) && is_stalled {
            // A resize pauses the player's game, unless others depend on that game.
            self.ready.push_back(Event::Resize);
        }
    }
}

impl Drop for TtyInput {
    fn drop(&mut self) {
        // Once a key has come no answer is outstanding, since a terminal is quicker than a person.
        if !self.has_heard_keys {
            self.terminal.wait_for_answers();
        }
    }
}

impl Input for TtyInput {
    fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        let deadline = timeout.map(|timeout| Instant::now() + timeout);
        loop {
            self.infer_events();
            if let Some(event) = self.ready.pop_front() {
                return Ok(Some(event));
            }
            #[cfg(unix)]
            if std::mem::take(&mut self.must_stop) {
                self.terminal.suspend()?;
            }
            let message = match deadline.into_iter().chain(self.joiner.deadline()).min() {
                Some(wake) => {
                    self.receiver.recv_timeout(wake.saturating_duration_since(Instant::now())).ok()
                }
                None => self.receiver.recv().ok(),
            };
            match message {
                Some(message) => self.take_in(message)?,
                None if deadline.is_some_and(|deadline| deadline <= Instant::now()) => {
                    return Ok(None);
                }
                None => {}
            }
        }
    }

    fn take_paste(&mut self) -> Option<String> {
        self.pasted.take()
    }

    fn waker(&self) -> Option<Waker> {
        Some(Arc::clone(&self.wakeup).into())
    }
}
