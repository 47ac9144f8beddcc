//! A frontend without a screen or keys, for a host that nobody watches. It prints who comes and
//! goes and how each round ends, until it is told to stop.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::task::{Wake, Waker};
use std::time::Duration;

use snake_core::view::{Frame, Layout};
use snake_core::{Event, Input, Renderer};

use crate::report;

pub fn open() -> io::Result<(Announcer, Signals)> {
    let (sender, events) = mpsc::channel();
    let closer = sender.clone();
    on_stop(move || _ = closer.send(Event::Close))?;
    Ok((Announcer::default(), Signals { events, waker: Arc::new(Waking(sender)).into() }))
}

#[cfg(unix)]
fn on_stop(stop: impl Fn() + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| stop())).map(drop)
}

#[cfg(not(unix))]
fn on_stop(stop: impl Fn() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(stop).map_err(io::Error::other)
}

/// The notice and the result that were last shown.
#[derive(Default)]
pub struct Announcer([String; 2]);

impl Renderer for Announcer {
    fn draw(&mut self, frame: &Frame<'_>) -> io::Result<()> {
        let result = frame
            .panel
            .as_ref()
            .filter(|it| frame.outcome.is_some() && it.layout == Layout::Result);
        // A notice is a line of the panel or, without one, takes the place of the hints.
        let notice = match frame.panel.as_ref().filter(|panel| panel.layout != Layout::Flash) {
            Some(panel) => panel.lines.iter().find(|it| it.is_answer).map(|it| it.text.clone()),
            None => Some(frame.status.hint(". ", |_| true)),
        };
        let shown =
            [notice.unwrap_or_default(), result.map(|it| it.title.clone()).unwrap_or_default()];
        for (last, text) in self.0.iter_mut().zip(shown) {
            if text != *last && !text.is_empty() {
                report::say(&text);
            }
            *last = text;
        }
        Ok(())
    }
}

struct Waking(Sender<Event>);

impl Wake for Waking {
    fn wake(self: Arc<Self>) {
        // This fails only once the run is over and the receiver has gone.
        let _ = self.0.send(Event::Wake);
    }
}

pub struct Signals {
    events: Receiver<Event>,
    waker: Waker,
}

impl Input for Signals {
    fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        Ok(self.events.recv_timeout(timeout.unwrap_or(Duration::MAX)).ok())
    }

    fn waker(&self) -> Option<Waker> {
        Some(self.waker.clone())
    }
}
