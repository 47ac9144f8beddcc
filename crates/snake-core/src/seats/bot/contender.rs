//! A bot in a seat.

use std::fmt;
use std::task::Waker;
use std::time::Duration;

use super::remote::RemoteBot;
use super::{AnswerStats, Channel, Timeout};
use crate::game::{Board, Difficulty, Direction, Seat};
use crate::pilot::{Budget, Pilot, Rival};
use crate::seats::{Answer, Contender, Lineup};
use crate::text::{NAME_LIMIT, label, printable};

/// A bot at the end of a [`Channel`], or one of our rivals in a bot's place.
pub struct Bot {
    name: String,
    steering: Steering,
    hint: String,
    /// How many moves it missed in the game just ended, until the player has been told.
    summary: Option<String>,
}

enum Steering {
    Remote(Box<RemoteBot>),
    BuiltIn { rival: Box<Rival>, seed: u32, chosen: Option<(u64, Direction)> },
}

impl Bot {
    /// A bot that is asked over `channel`. Its games get ids that count on from `first_id`, which
    /// should be random.
    pub fn remote(name: &str, channel: Box<dyn Channel>, timeout: Timeout, first_id: u64) -> Self {
        Self::new(name, Steering::Remote(Box::new(RemoteBot::new(channel, timeout, first_id))))
    }

    /// One of our rivals. It answers at once, and the same way whenever a game is played again.
    pub fn built_in(name: &str, difficulty: Difficulty) -> Self {
        let mut rival = Box::new(Rival::new(difficulty, 0));
        rival.set_budget(Budget::Live);
        Self::new(name, Steering::BuiltIn { rival, seed: 0, chosen: None })
    }

    fn new(name: &str, steering: Steering) -> Self {
        let name = label(name, NAME_LIMIT);
        Self { name, steering, hint: String::new(), summary: None }
    }

    /// With a hint to follow each warning of a problem, such as where the bot's log is.
    pub fn with_hint(self, hint: &str) -> Self {
        Self { hint: format!(" ({})", printable(hint)), ..self }
    }

    /// Lets an expert think for as long as it may where nobody is watching.
    pub(super) fn enter_arena(&mut self) {
        if let Steering::BuiltIn { rival, .. } = &mut self.steering {
            rival.set_budget(Budget::ARENA);
        }
    }

    /// Something that went wrong, told once for each kind. It is worded to follow the bot's name.
    pub(super) fn take_problem(&mut self) -> Option<String> {
        match &mut self.steering {
            Steering::Remote(remote) => remote.take_problem(),
            Steering::BuiltIn { .. } => None,
        }
    }

    /// How it has answered in this game, if it is asked over a channel.
    pub(super) fn stats(&self) -> Option<AnswerStats> {
        match &self.steering {
            Steering::Remote(remote) => Some(remote.stats),
            Steering::BuiltIn { .. } => None,
        }
    }

    /// [`Contender::end`] without its summary, for a caller that does its own counting.
    pub(super) fn leave(&mut self, board: &Board, seat: Seat) {
        if let Steering::Remote(remote) = &mut self.steering {
            remote.end(board, seat);
        }
    }
}

impl Contender for Bot {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn meet(&mut self, lineup: &Lineup) {
        match &mut self.steering {
            Steering::Remote(remote) => remote.meet(lineup),
            Steering::BuiltIn { seed, .. } => *seed = lineup.seed_checksum(),
        }
    }

    fn timeout(&self) -> Option<Duration> {
        match &self.steering {
            Steering::Remote(remote) => Some(remote.timeout.duration()),
            Steering::BuiltIn { .. } => None,
        }
    }

    fn begin(&mut self, board: &Board, seat: Seat, waker: &Waker) {
        match &mut self.steering {
            Steering::Remote(remote) => remote.begin(board, seat, waker),
            Steering::BuiltIn { rival, seed, chosen } => {
                rival.reseed(u64::from(*seed) << 8 | seat.index() as u64);
                *chosen = None;
            }
        }
    }

    fn poll(&mut self, board: &Board, seat: Seat, now: Duration) -> Answer {
        match &mut self.steering {
            Steering::Remote(remote) => remote.poll(board, seat, now),
            // A rival is asked once a tick, or its play would depend on how slow the
            // other bots are.
            Steering::BuiltIn { chosen: Some((tick, turn)), .. } if *tick == board.tick() => {
                Answer::Turn(*turn)
            }
            Steering::BuiltIn { rival, chosen, .. } => {
                Answer::Turn(chosen.insert((board.tick(), rival.steer(board, seat))).1)
            }
        }
    }

    fn end(&mut self, board: &Board, seat: Seat) {
        self.leave(board, seat);
        if let Some(AnswerStats { missed: missed @ 1.., answered, breakdowns: 0, .. }) =
            self.stats()
        {
            self.summary = Some(format!("missed {missed} of {} moves", missed + answered));
        }
    }

    fn take_warning(&mut self) -> Option<String> {
        let problem = self.take_problem().map(|problem| problem + &self.hint);
        let news = problem.or_else(|| self.summary.take())?;
        Some(format!("{} {news}", self.name))
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bot").field("name", &self.name).finish_non_exhaustive()
    }
}

/// These names as a game can show and record them: printable, short, and no two alike.
pub fn distinct_names(wishes: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut names = Vec::new();
    for wish in wishes {
        let numbered = |number: usize| {
            let mark = format!(" #{number}");
            label(&(label(&wish, NAME_LIMIT - mark.len()) + &mark), NAME_LIMIT)
        };
        let mut candidates = [label(&wish, NAME_LIMIT)].into_iter().chain((2..).map(numbered));
        names.extend(candidates.find(|name| !name.is_empty() && !names.contains(name)));
    }
    names
}
