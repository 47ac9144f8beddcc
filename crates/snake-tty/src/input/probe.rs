//! Hearing how wide the terminal prints a block, without ever waiting for it to say.
//!
//! A terminal set up for East Asian text gives a block two columns, and one that does not read
//! UTF-8 gives it more. No variable tells of either, so the first frame asks.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{SendError, Sender};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};
use rustix::event::{PollFd, PollFlags, poll};

use super::Message;
use crate::outbox::between_frames;

/// Input that comes later than this after the start is not taken for the answer.
const PATIENCE: Duration = Duration::from_secs(3);
const MOMENT: Duration = Duration::from_millis(2);

/// Passes input on until the answer has come, or none is to be expected.
///
/// crossterm hands over the answer only through `position`, which holds up all keys for two
/// seconds if there is none. So that is called only once the terminal has been heard: by input
/// that makes no event, or by the report of its focus that some send first.
pub(super) fn listen(
    was_asked: &AtomicBool,
    sender: &Sender<Message>,
) -> Result<(), SendError<Message>> {
    let (keyboard, began) = (io::stdin(), Instant::now());
    let next = || event::poll(MOMENT).ok()?.then(event::read)?.ok();
    for round in 0.. {
        let _ =
            rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(&keyboard, PollFlags::IN)], None));
        if began.elapsed() > PATIENCE {
            break;
        }
        let first = next();
        let was_heard = first.is_none() || (round == 0 && first == Some(Event::FocusGained));
        let events = first.into_iter().chain(std::iter::from_fn(next));
        events.filter_map(Message::of).try_for_each(|message| sender.send(message))?;
        if was_heard {
            let misprints = was_asked.load(Ordering::SeqCst) && matches!(column(), Some(2..));
            return if misprints { sender.send(Message::Misprints) } else { Ok(()) };
        }
    }
    Ok(())
}

/// The cursor's column, as the terminal answered. crossterm asks again while it hands that over,
/// and its question must not land inside a frame.
fn column() -> Option<u16> {
    let began = Instant::now();
    while began.elapsed() <= PATIENCE {
        match between_frames(crossterm::cursor::position) {
            Some(position) => return position.ok().map(|(column, _)| column),
            None => std::thread::sleep(MOMENT),
        }
    }
    None
}
