//! Asking a bot for its moves: deadlines, late answers and giving up. The time is passed in.

use std::collections::VecDeque;
use std::task::Waker;
use std::time::Duration;

use super::{Channel, Conduct, Heard, Lineup, Timeout, messages};
use crate::Answer;
use crate::game::{Board, Direction, Ruleset, Seat};
use crate::text::printable;

/// The longest that a bot may take to start, before its first move is timed.
pub(super) const START_LIMIT: Duration = Duration::from_secs(5);
/// Nothing signals that a bot has started, so it is looked at this often.
const START_CHECK: Duration = Duration::from_millis(2);
/// A bot that is this many moves behind is given up, once they add up to either limit below.
const MOST_MOVES_BEHIND: u32 = 20;
const MOST_TIME_BEHIND: Duration = Duration::from_secs(10);
/// Unread questions take memory, and under a short timeout thousands fit into that time.
const MOST_BYTES_BEHIND: usize = 1 << 20;

const FLOODED: &str = "flooded its output with more lines than it was asked for: \
                       write one line a move, and anything else to stderr";
const NOT_READING: &str = "does not read its input";

/// The questions put to one bot over its channel, and what came of them.
pub(super) struct Asking {
    channel: Box<dyn Channel>,
    pub(super) timeout: Timeout,
    question: Option<Question>,
    /// Questions without a reply. Replies come in order, so only the last of them can be in time.
    owed: u32,
    has_replied: bool,
    is_lost: bool,
    /// In this game.
    pub(super) conduct: Conduct,
    troubles: VecDeque<String>,
    told: Vec<Trouble>,
}

#[derive(Debug, Clone, Copy)]
struct Question {
    tick: u64,
    stage: Stage,
}

#[derive(Debug, Clone, Copy)]
enum Stage {
    Starting { until: Duration },
    Thinking { since: Duration },
    Answered(Direction),
    Missed,
}

/// Each kind is told once, and a loss once for each cause in a row.
#[derive(Debug, Clone, PartialEq, Eq)]
enum Trouble {
    Late,
    Invalid,
    Lost(String),
}

impl Asking {
    pub(super) fn new(channel: Box<dyn Channel>, timeout: Timeout) -> Self {
        Self {
            channel,
            timeout,
            question: None,
            owed: 0,
            has_replied: false,
            is_lost: false,
            conduct: Conduct::default(),
            troubles: VecDeque::new(),
            told: Vec::new(),
        }
    }

    pub(super) fn begin(&mut self, lineup: &Lineup, board: &Board, seat: Seat, waker: &Waker) {
        let was_thinking = self.question.take().is_some_and(Question::is_open);
        self.listen(Duration::ZERO);
        // A bot that fell behind in one game should not lose the next for it. One that has never
        // replied may still be loading, and starting it again would not help.
        if self.has_replied && self.owed > was_thinking.into() {
            self.reset();
        }
        (self.is_lost, self.conduct) = (false, Conduct::default());
        self.channel.begin(messages::state(lineup, board, seat), waker);
    }

    pub(super) fn poll(
        &mut self,
        lineup: &Lineup,
        board: &Board,
        seat: Seat,
        now: Duration,
    ) -> Answer {
        let tick = board.tick();
        if self.question.is_none_or(|question| question.tick != tick) {
            let is_first = self.question.take().is_none();
            let stage = self.ask(messages::state(lineup, board, seat), is_first, now);
            self.question = Some(Question { tick, stage });
        }
        if let Stage::Starting { until } = self.stage()
            && (now >= until || (self.owed == 1 && !self.channel.is_starting()))
        {
            self.reach(Stage::Thinking { since: now });
        }
        self.listen(now);
        match self.stage() {
            Stage::Starting { .. } => return Answer::Pending(now + START_CHECK),
            Stage::Answered(turn) => return Answer::Turn(turn),
            Stage::Thinking { since } if now < since + self.timeout.duration() => {
                return Answer::Pending(since + self.timeout.duration());
            }
            Stage::Thinking { .. } => self.time_out(),
            Stage::Missed => {}
        }
        let turn = last_move(board, seat);
        let is_gone = self.is_lost && turn == board.snake(seat).heading();
        if is_gone { Answer::Gone } else { Answer::Turn(turn) }
    }

    pub(super) fn end(&mut self, lineup: &Lineup, board: &Board, seat: Seat) {
        if !self.is_lost {
            self.channel.end(messages::state(lineup, board, seat));
        }
    }

    pub(super) fn take_trouble(&mut self) -> Option<String> {
        self.troubles.pop_front()
    }

    fn stage(&self) -> Stage {
        self.question.map_or(Stage::Missed, |question| question.stage)
    }

    fn reach(&mut self, stage: Stage) {
        self.conduct.missed += u64::from(matches!(stage, Stage::Missed));
        self.question = self.question.map(|question| Question { stage, ..question });
    }

    fn ask(&mut self, state: String, is_first: bool, now: Duration) -> Stage {
        // Whatever came before the question is no answer to it.
        self.listen(now);
        let is_far_behind = self.timeout.duration() * self.owed >= MOST_TIME_BEHIND
            || state.len() * self.owed as usize >= MOST_BYTES_BEHIND;
        if self.owed >= MOST_MOVES_BEHIND && is_far_behind {
            let is_deaf = !self.has_replied && self.channel.has_unread();
            let lag = format!("fell {} moves behind", self.owed);
            self.lose(if is_deaf { NOT_READING } else { &lag });
        }
        if self.is_lost {
            self.conduct.missed += 1;
            return Stage::Missed;
        }
        self.channel.ask(state);
        self.owed += 1;
        // It may also be finishing the one question of a game that was left.
        if is_first && self.owed <= 2 {
            Stage::Starting { until: now + START_LIMIT }
        } else {
            Stage::Thinking { since: now }
        }
    }

    fn listen(&mut self, now: Duration) {
        while !self.is_lost
            && let Some((heard, age)) = self.channel.receive()
        {
            match heard {
                Heard::Lost(cause) => self.lose(&cause),
                _ if self.owed == 0 => self.lose(FLOODED),
                heard => {
                    let is_reply = matches!(heard, Heard::Reply(_));
                    self.has_replied |= is_reply;
                    self.conduct.replies += u64::from(is_reply);
                    self.owed -= 1;
                    if self.owed == 0 {
                        self.judge(heard, now.saturating_sub(age));
                    }
                }
            }
        }
    }

    /// Settles the latest question, if it is still open, by what came at the time `came`.
    fn judge(&mut self, heard: Heard, came: Duration) {
        let took = match self.stage() {
            Stage::Starting { .. } => Duration::ZERO,
            Stage::Thinking { since } => came.saturating_sub(since),
            Stage::Answered(_) | Stage::Missed => return,
        };
        let turn = match heard {
            Heard::Reply(reply) if took <= self.timeout.duration() => messages::read_move(&reply),
            Heard::Failure(cause) => Err(cause),
            _ => return self.time_out(),
        };
        match turn {
            Ok(turn) => {
                self.conduct.count_answer(took);
                self.reach(Stage::Answered(turn));
            }
            Err(cause) => {
                self.conduct.invalid += 1;
                self.reach(Stage::Missed);
                self.tell(Trouble::Invalid, &cause);
            }
        }
    }

    fn time_out(&mut self) {
        self.conduct.late += 1;
        self.reach(Stage::Missed);
        let late = format!("did not answer within {} ms", self.timeout);
        let cause =
            if self.channel.has_unread() && !self.has_replied { NOT_READING } else { &late };
        self.tell(Trouble::Late, cause);
    }

    fn lose(&mut self, cause: &str) {
        if self.question.is_some_and(Question::is_open) {
            self.reach(Stage::Missed);
        }
        self.reset();
        self.is_lost = true;
        self.conduct.breakdowns = 1;
        self.told.retain(|told| !matches!(told, Trouble::Lost(other) if other != cause));
        self.tell(Trouble::Lost(cause.to_owned()), cause);
    }

    fn reset(&mut self) {
        self.channel.reset();
        (self.owed, self.has_replied) = (0, false);
    }

    fn tell(&mut self, trouble: Trouble, cause: &str) {
        if !self.told.contains(&trouble) {
            self.told.push(trouble);
            self.troubles.push_back(printable(cause));
        }
    }
}

impl Question {
    fn is_open(self) -> bool {
        matches!(self.stage, Stage::Starting { .. } | Stage::Thinking { .. })
    }
}

/// What a snake does when its bot does not say.
fn last_move(board: &Board, seat: Seat) -> Direction {
    match board.setup().ruleset() {
        Ruleset::Battlesnake if board.tick() == 0 => Direction::Up,
        _ => board.snake(seat).heading(),
    }
}
