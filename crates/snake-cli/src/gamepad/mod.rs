//! Gamepads, as more events of whichever frontend is open.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Receiver, Sender};
use std::task::Waker;
use std::time::Duration;
use std::{io, thread};

#[cfg(target_os = "linux")]
use linux::listen;
#[cfg(not(target_os = "linux"))]
use portable::listen;
use snake_core::pad::{PadEvent, PadId};
use snake_core::{Event, Input};

/// Adds [`Event::Pad`] to an input that has a [`waker`](Input::waker).
pub fn with_pads(inner: Box<dyn Input>) -> Box<dyn Input> {
    Box::new(WithPads { inner, listen, events: None })
}

/// Reports pads until it fails or the game has ended.
type Listener = fn(&Reporter) -> anyhow::Result<()>;

/// The way from the pads' thread to the game's.
struct Reporter {
    events: Sender<Event>,
    waker: Waker,
}

impl Reporter {
    fn report(&self, pad: PadId, event: PadEvent) -> anyhow::Result<()> {
        self.events.send(Event::Pad(pad, event))?;
        self.waker.wake_by_ref();
        Ok(())
    }
}

struct WithPads {
    inner: Box<dyn Input>,
    listen: Listener,
    events: Option<Receiver<Event>>,
}

impl WithPads {
    fn next_pad_event(&mut self) -> Option<Event> {
        // Begun at the first wait, so that the first frame is already on the screen.
        let events = self.events.get_or_insert_with(|| {
            let ((events, receiver), listen) = (mpsc::channel(), self.listen);
            if let Some(waker) = self.inner.waker() {
                // If this fails there are no pads, and the keys still work.
                let _ = thread::Builder::new()
                    .name("pads".into())
                    .spawn(move || listen(&Reporter { events, waker }));
            }
            receiver
        });
        events.try_recv().ok()
    }
}

#[deny(clippy::missing_trait_methods, reason = "a default would hide the frontend's answer")]
impl Input for WithPads {
    fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        // `Wake` is passed on, since another thread may have asked for it too. The next call
        // returns the pad's event.
        self.next_pad_event().map_or_else(|| self.inner.wait(timeout), |event| Ok(Some(event)))
    }

    fn waker(&self) -> Option<Waker> {
        self.inner.waker()
    }

    fn take_paste(&mut self) -> Option<String> {
        self.inner.take_paste()
    }

    fn letter_at(&self, us: char) -> Option<char> {
        self.inner.letter_at(us)
    }
}
