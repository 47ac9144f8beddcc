//! Finding out how wide the terminal prints a block, without ever waiting for it to say.
//!
//! A terminal set up for East Asian text gives a block two columns, and one that does not read
//! UTF-8 gives it more. No variable tells of either.

use std::io::{self, Write};
use std::time::Duration;

use crossterm::event::{self, Event};
use rustix::event::{PollFd, PollFlags, poll};

use super::Message;
use crate::abilities::{Abilities, Repertoire};

/// A hidden block in the corner, and the question of where the cursor now is.
const QUESTION: &str = "\x1b[H\x1b[8m▄\x1b[m\x1b[6n";

/// A question that has been asked.
pub(super) struct Probe(());

impl Probe {
    pub(super) fn send(abilities: Abilities) -> io::Result<Option<Self>> {
        if abilities.repertoire != Repertoire::Unicode {
            return Ok(None);
        }
        let mut out = io::stdout();
        out.write_all(QUESTION.as_bytes())?;
        out.flush().map(|()| Some(Self(())))
    }

    /// Blocks until the first input, and gives what came of it.
    ///
    /// crossterm hands over the answer only through `position`, which holds up all keys for two
    /// seconds if there is none. So it is called only once the terminal has been heard: by input
    /// that makes no event, or by the report of its focus that some send first.
    pub(super) fn messages(self) -> impl Iterator<Item = Message> {
        let keyboard = io::stdin();
        let _ =
            rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(&keyboard, PollFlags::IN)], None));
        let has_event = event::poll(Duration::from_millis(2)).unwrap_or(true);
        let first = has_event.then(event::read).and_then(Result::ok);
        let was_heard = !has_event || first == Some(Event::FocusGained);
        let misprints =
            was_heard && crossterm::cursor::position().is_ok_and(|(column, _)| column > 1);
        first.and_then(Message::of).into_iter().chain(misprints.then_some(Message::Misprints))
    }
}
