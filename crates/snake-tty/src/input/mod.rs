//! Keys, clicks and signals, as one stream of events.

mod joiner;
#[cfg(unix)]
mod signals;

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::{
    self as device, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use joiner::Joiner;
use snake_core::{Event, Input, Key, Point};

use crate::terminal::Terminal;

/// What the listening threads report.
#[derive(Debug)]
enum Message {
    Device(device::Event),
    End,
    #[cfg(unix)]
    Stop,
    #[cfg(unix)]
    Continued,
}

/// The channel that every listener writes to, so that one blocking wait serves them all.
#[derive(Debug)]
pub(crate) struct Sources {
    sender: Sender<Message>,
    receiver: Receiver<Message>,
}

impl Sources {
    pub(crate) fn catch_signals() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        signals::listen(&sender)?;
        Ok(Self { sender, receiver })
    }
}

/// The terminal's [`Input`]. While nothing happens it never wakes.
#[derive(Debug)]
pub struct TtyInput {
    terminal: Rc<Terminal>,
    sources: Sources,
    joiner: Joiner,
    ready: VecDeque<Event>,
    /// Set once the game has been told of a stop, so that it can save before it happens.
    #[cfg(unix)]
    must_stop: bool,
}

impl TtyInput {
    pub(crate) fn new(terminal: Rc<Terminal>, sources: Sources) -> io::Result<Self> {
        // On a thread of its own, because crossterm blocks past any timeout on half an escape sequence.
        let sender = sources.sender.clone();
        thread::Builder::new().spawn(move || {
            while device::read().is_ok_and(|event| sender.send(Message::Device(event)).is_ok()) {}
            sender.send(Message::End)
        })?;
        Ok(Self {
            terminal,
            sources,
            joiner: Joiner::default(),
            ready: VecDeque::new(),
            #[cfg(unix)]
            must_stop: false,
        })
    }

    fn take_in(&mut self, message: Message) -> io::Result<()> {
        match message {
            Message::Device(device::Event::Key(key)) => self.take_in_key(key)?,
            Message::Device(device::Event::Mouse(mouse)) => self.ready.extend(match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Event::Click(Point { x: mouse.column.into(), y: mouse.row.into() }))
                }
                MouseEventKind::ScrollUp => Some(Event::ScrollUp),
                MouseEventKind::ScrollDown => Some(Event::ScrollDown),
                _ => None,
            }),
            Message::Device(device::Event::Resize(..)) => self.redraw(),
            Message::Device(device::Event::FocusLost) => self.ready.push_back(Event::FocusLost),
            Message::Device(_) => {}
            Message::End => self.ready.push_back(Event::Close),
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
        }
        Ok(())
    }

    fn take_in_key(&mut self, key: device::KeyEvent) -> io::Result<()> {
        let has = |modifier| key.modifiers.contains(modifier);
        // Windows reports AltGr as Ctrl and Alt together.
        let (control, alt) = (
            has(KeyModifiers::CONTROL) && !has(KeyModifiers::ALT),
            has(KeyModifiers::ALT) && !has(KeyModifiers::CONTROL),
        );
        let typed = match key.code {
            _ if key.kind == KeyEventKind::Release => return Ok(()),
            KeyCode::Char('c') if control => return self.take_in(Message::End),
            #[cfg(unix)]
            KeyCode::Char('z') if control => return signals::stop_job(&self.sources.sender),
            KeyCode::Char('l') if control => {
                self.redraw();
                return Ok(());
            }
            KeyCode::Char('h') if control => Key::Backspace,
            KeyCode::Char('j') if control => Key::Enter,
            KeyCode::Char(_) if control => return Ok(()),
            KeyCode::Char(letter) => Key::Char(letter),
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Enter => Key::Enter,
            KeyCode::Esc => Key::Escape,
            KeyCode::Tab => Key::Tab,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            _ => return Ok(()),
        };
        // Esc and another key in one read look the same as Alt with that key.
        if alt && matches!(typed, Key::Char(_) | Key::Enter) {
            self.ready.push_back(Event::Key(Key::Escape));
        }
        self.joiner.push(typed, Instant::now(), &mut self.ready);
        Ok(())
    }

    fn redraw(&mut self) {
        self.terminal.disturb();
        self.ready.push_back(Event::Resize);
    }
}

impl Input for TtyInput {
    fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        let deadline = timeout.map(|timeout| Instant::now() + timeout);
        loop {
            self.joiner.expire(Instant::now(), &mut self.ready);
            if let Some(event) = self.ready.pop_front() {
                return Ok(Some(event));
            }
            #[cfg(unix)]
            if std::mem::take(&mut self.must_stop) {
                self.terminal.suspend()?;
            }
            let message = match deadline.into_iter().chain(self.joiner.deadline()).min() {
                Some(wake) => self
                    .sources
                    .receiver
                    .recv_timeout(wake.saturating_duration_since(Instant::now()))
                    .ok(),
                None => self.sources.receiver.recv().ok(),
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
}
