//! Passing what a bot said from the thread that waits for it to the game, which never waits.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::task::Waker;
use std::time::{Duration, Instant};

use snake_core::bot::Received;

/// With this many replies unread the bot has to wait, so that a flood cannot fill the memory.
const CAPACITY: usize = 16;

pub struct Mailbox(Receiver<(Received, Instant)>);

pub struct MailSender {
    sender: SyncSender<(Received, Instant)>,
    waker: Waker,
}

pub fn open(waker: &Waker) -> (MailSender, Mailbox) {
    let (sender, receiver) = sync_channel(CAPACITY);
    (MailSender { sender, waker: waker.clone() }, Mailbox(receiver))
}

impl Mailbox {
    /// The next thing heard, and how long ago it came.
    pub fn take(&self) -> Option<(Received, Duration)> {
        self.0.try_recv().ok().map(|(heard, came)| (heard, came.elapsed()))
    }

    /// Throws mail away until the bot is lost or its thread has ended, but no longer than `limit`.
    pub fn wait_for_loss(&self, limit: Duration) {
        let deadline = Instant::now() + limit;
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && self.0.recv_timeout(left).is_ok_and(|(heard, _)| !matches!(heard, Received::Lost(_)))
        {
        }
    }
}

impl MailSender {
    /// Returns whether the mailbox is still there.
    pub fn deliver(&self, heard: Received) -> bool {
        let is_there = self.sender.send((heard, Instant::now())).is_ok();
        self.waker.wake_by_ref();
        is_there
    }
}
