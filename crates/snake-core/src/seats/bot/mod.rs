//! Bots that speak Battlesnake's protocol: what they are sent, and how they are asked.
//!
//! A [`Bot`] is a [`Contender`](crate::Contender), so it can take a seat in any game. It talks
//! through a [`Channel`], which the program around the core makes of a process or a socket. A
//! [`BotRound`] plays bots against each other without a screen.
//!
//! ```
//! use std::task::Waker;
//!
//! use snake_core::SystemClock;
//! use snake_core::bot::{Bot, Progress, BotRound, Verdict};
//! use snake_core::game::{Difficulty, Setup};
//!
//! let mut bots = [Bot::built_in("Ada", Difficulty::Easy), Bot::built_in("Bo", Difficulty::Hard)];
//! let mut round = BotRound::begin(&Setup::default(), 1, 0, &mut bots, Waker::noop())?;
//! let clock = SystemClock::default();
//! while round.advance(&clock) != Progress::Over {}
//! assert!(round.results().any(|result| result.verdict != Verdict::Won));
//! # Ok::<(), snake_core::text::BadValue>(())
//! ```

mod channel;
mod contender;
mod messages;
mod remote;
mod round;
mod stats;
#[cfg(test)]
mod tests;

pub use channel::{Channel, REPLY_LIMIT, Received};
pub use contender::{Bot, distinct_names};
pub use messages::state_at;
pub use round::{BotResult, BotRound, Progress, Verdict};
pub use stats::AnswerStats;

pub use super::lineup::Timeout;
