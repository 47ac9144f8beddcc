//! The seam between asking a bot, which is here, and reaching it, which needs a process or a socket.

use std::fmt;
use std::task::Waker;
use std::time::Duration;

/// The most bytes in one reply. A [`Channel`] reads no further.
pub const REPLY_LIMIT: usize = 64 << 10;

/// A way to reach one bot. Each question gets one [`Received`], in the order of asking, until the
/// channel is lost. No method may block.
pub trait Channel {
    /// A game begins in this state. `waker` is to be woken whenever something is heard.
    fn begin(&mut self, state: String, waker: &Waker);

    /// What a Battlesnake server said of itself, perhaps nothing. `None` for any other bot.
    fn server_info(&self) -> Option<&[u8]> {
        None
    }

    /// Says which game and turn come next, for the bot's log.
    fn mark(&mut self, _place: fmt::Arguments<'_>) {}

    /// Asks for a move.
    fn ask(&mut self, state: String);

    /// Whether the bot has yet to reach its first question. Its time does not run until then.
    fn is_starting(&mut self) -> bool;

    /// Whether a question is known to lie unread.
    fn has_unread(&mut self) -> bool {
        false
    }

    /// The next thing heard, and how long ago it came.
    fn receive(&mut self) -> Option<(Received, Duration)>;

    /// The game ended in this state.
    fn end(&mut self, state: String);

    /// Lets go of the bot and of all that it has yet to say. The next game starts it afresh.
    fn reset(&mut self);
}

/// What comes back over a [`Channel`]. A cause, such as `exited`, is worded to follow
/// the bot's name.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Received {
    /// The bot's reply.
    Reply(Vec<u8>),
    /// A warning about the reply that follows. It does not count as an answer.
    Warning(String),
    /// The channel stopped waiting for the reply.
    Silence,
    /// There is no reply to this question, for this cause.
    Failure(String),
    /// There will be no more replies, for this cause.
    Lost(String),
}
