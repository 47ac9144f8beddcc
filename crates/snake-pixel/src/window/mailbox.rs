//! Events from other threads.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Wake, Waker};

use snake_core::Event;

pub(super) struct Mailbox {
    events: Mutex<VecDeque<Event>>,
    sleeper: Waker,
}

impl Mailbox {
    pub(super) fn new(sleeper: Waker) -> Self {
        Self { events: Mutex::default(), sleeper }
    }

    /// An event that is already waiting is not queued again.
    pub(super) fn post(&self, event: Event) {
        let mut events = self.events();
        if !events.contains(&event) {
            events.push_back(event);
            self.sleeper.wake_by_ref();
        }
    }

    pub(super) fn take(&self) -> Option<Event> {
        self.events().pop_front()
    }

    fn events(&self) -> MutexGuard<'_, VecDeque<Event>> {
        self.events.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Wake for Mailbox {
    fn wake(self: Arc<Self>) {
        self.post(Event::Wake);
    }
}
