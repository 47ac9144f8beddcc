//! Events from other threads.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Wake, Waker};

use snake_core::Event;

pub(super) struct Inbox {
    events: Mutex<VecDeque<Event>>,
    waker: Waker,
}

impl Inbox {
    pub(super) fn new(waker: Waker) -> Self {
        Self { events: Mutex::default(), waker }
    }

    /// An event that is already waiting is not queued again.
    pub(super) fn post(&self, event: Event) {
        let mut events = self.events();
        if !events.contains(&event) {
            events.push_back(event);
            self.waker.wake_by_ref();
        }
    }

    pub(super) fn take(&self) -> Option<Event> {
        self.events().pop_front()
    }

    fn events(&self) -> MutexGuard<'_, VecDeque<Event>> {
        self.events.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Wake for Inbox {
    fn wake(self: Arc<Self>) {
        self.post(Event::Wake);
    }
}
