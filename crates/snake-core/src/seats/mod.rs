//! Where a seat's turns come from: keys, a pilot, or a contender outside the core.

pub mod bot;
mod contenders;
mod controller;
mod evening;
pub(crate) mod keys;
mod lineup;
mod next_game;
mod queue;
mod solo;

use std::task::Waker;
use std::time::Duration;

pub(crate) use contenders::Contenders;
pub use controller::Controllers;
pub(crate) use evening::{Evening, Winner};
pub use lineup::Lineup;
pub(crate) use next_game::{GameKind, Ghost, Mode, NextGame, Sizing, next_level};
pub(crate) use queue::TurnQueue;
pub use solo::SoloPilot;

use crate::game::{Board, Direction, Seat};

/// Something outside the core that steers a snake and may take its time, such as a bot in another
/// process. No method may block. One contender plays game after game.
pub trait Contender {
    /// What its snake is called.
    fn name(&self) -> String;

    /// How long it may think about a move, if it is told so. A replay notes it.
    fn timeout(&self) -> Option<Duration> {
        None
    }

    /// Who plays in the game that is about to [`begin`](Self::begin). Every contender of a game
    /// is told this before any of them begins.
    fn meet(&mut self, _lineup: &Lineup) {}

    /// It is given `seat` on this board, which may be in mid-game. `waker` ends the loop's wait
    /// when an answer arrives.
    fn begin(&mut self, board: &Board, seat: Seat, waker: &Waker);

    /// Its turn for the move after `board.tick()`. The first call on a tick puts the question, and
    /// later ones look for the answer. `now` is [`Clock::now`](crate::Clock::now).
    fn poll(&mut self, board: &Board, seat: Seat, now: Duration) -> Answer;

    /// The game is over, or was left, on this board.
    fn end(&mut self, board: &Board, seat: Seat);

    /// Something that the player should be told of it, once.
    fn take_warning(&mut self) -> Option<String> {
        None
    }
}

/// What a [`Contender`] has to say for now.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// The way to go.
    Turn(Direction),
    /// Not yet: ask again by this time.
    Pending(Duration),
    /// It will not answer again in this game, and its snake goes straight on.
    Gone,
}
