//! A bot in a seat.

use std::fmt;
use std::task::Waker;
use std::time::Duration;

use super::asking::Asking;
use super::{Channel, Conduct, Lineup, Timeout};
use crate::game::{Board, Difficulty, Direction, Seat};
use crate::pilot::{Pilot, Rival};
use crate::text::{NAME_LIMIT, label, printable};
use crate::{Answer, Contender};

/// A bot at the end of a [`Channel`], or one of our rivals in a bot's place.
pub struct Bot {
    name: String,
    mind: Mind,
    lineup: Lineup,
    hint: String,
    /// How many moves it missed in the game just ended, until the player has been told.
    summary: Option<String>,
}

enum Mind {
    Linked(Box<Asking>),
    BuiltIn { difficulty: Difficulty, rival: Box<Rival>, chosen: Option<(u64, Direction)> },
}

impl Bot {
    /// A bot that is asked over `channel`.
    pub fn linked(name: &str, channel: Box<dyn Channel>, timeout: Timeout) -> Self {
        Self::new(name, Mind::Linked(Box::new(Asking::new(channel, timeout))))
    }

    /// One of our rivals. It answers at once, and the same way whenever a game is played again.
    pub fn built_in(name: &str, difficulty: Difficulty) -> Self {
        let rival = Box::new(Rival::new(difficulty, 0));
        Self::new(name, Mind::BuiltIn { difficulty, rival, chosen: None })
    }

    fn new(name: &str, mind: Mind) -> Self {
        let name = label(name, NAME_LIMIT);
        Self { name, mind, lineup: Lineup::default(), hint: String::new(), summary: None }
    }

    /// With words to follow each warning of trouble, such as where its log is.
    pub fn with_hint(self, hint: &str) -> Self {
        Self { hint: format!(" ({})", printable(hint)), ..self }
    }

    /// Something that went wrong, once for each kind. It reads on from the bot's name.
    pub(super) fn take_trouble(&mut self) -> Option<String> {
        match &mut self.mind {
            Mind::Linked(asking) => asking.take_trouble(),
            Mind::BuiltIn { .. } => None,
        }
    }

    /// How it has answered in this game, if it is asked over a channel.
    pub(super) fn conduct(&self) -> Option<Conduct> {
        match &self.mind {
            Mind::Linked(asking) => Some(asking.conduct),
            Mind::BuiltIn { .. } => None,
        }
    }

    /// [`Contender::end`] without its summary, for a caller that does its own counting.
    pub(super) fn leave(&mut self, board: &Board, seat: Seat) {
        if let Mind::Linked(asking) = &mut self.mind {
            asking.end(&self.lineup, board, seat);
        }
    }
}

impl Contender for Bot {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn meet(&mut self, lineup: &Lineup) {
        self.lineup = lineup.clone();
    }

    fn timeout(&self) -> Option<Duration> {
        match &self.mind {
            Mind::Linked(asking) => Some(asking.timeout.duration()),
            Mind::BuiltIn { .. } => None,
        }
    }

    fn begin(&mut self, board: &Board, seat: Seat, waker: &Waker) {
        match &mut self.mind {
            Mind::Linked(asking) => asking.begin(&self.lineup, board, seat, waker),
            Mind::BuiltIn { difficulty, rival, chosen } => {
                let seed = u64::from(self.lineup.game) << 8 | seat.index() as u64;
                (**rival, *chosen) = (Rival::new(*difficulty, seed), None);
            }
        }
    }

    fn poll(&mut self, board: &Board, seat: Seat, now: Duration) -> Answer {
        match &mut self.mind {
            Mind::Linked(asking) => asking.poll(&self.lineup, board, seat, now),
            // Steering twice on one tick would make its play depend on how slow the others are.
            Mind::BuiltIn { chosen: Some((tick, turn)), .. } if *tick == board.tick() => {
                Answer::Turn(*turn)
            }
            Mind::BuiltIn { rival, chosen, .. } => {
                Answer::Turn(chosen.insert((board.tick(), rival.steer(board, seat))).1)
            }
        }
    }

    fn end(&mut self, board: &Board, seat: Seat) {
        self.leave(board, seat);
        if let Some(Conduct { missed: missed @ 1.., answered, breakdowns: 0, .. }) = self.conduct()
        {
            self.summary = Some(format!("missed {missed} of {} moves", missed + answered));
        }
    }

    fn take_warning(&mut self) -> Option<String> {
        let trouble = self.take_trouble().map(|trouble| trouble + &self.hint);
        let news = trouble.or_else(|| self.summary.take())?;
        Some(format!("{} {news}", self.name))
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bot").field("name", &self.name).finish_non_exhaustive()
    }
}
