//! Asking a bot for its moves: deadlines, late answers and giving up. The time is passed in.

use std::collections::VecDeque;
use std::task::Waker;
use std::time::Duration;

use super::{AnswerStats, Channel, Received, Timeout, messages};
use crate::game::{Board, Direction, Ruleset, Seat};
use crate::seats::Answer;
use crate::seats::lineup::{Customizations, LastAnswer, Lineup};
use crate::text::{excerpt, printable};

/// The longest that a bot may take to start, before its first move is timed.
pub(super) const START_LIMIT: Duration = Duration::from_secs(5);
/// Nothing signals that a bot has started, so it is looked at this often.
const START_CHECK: Duration = Duration::from_millis(2);
/// A bot is given up once it owes this many answers and has also reached either limit below.
const MOST_MOVES_BEHIND: u32 = 20;
const MOST_TIME_BEHIND: Duration = Duration::from_secs(10);
/// Unread questions take memory, and with a short timeout thousands fit into `MOST_TIME_BEHIND`.
const MOST_BYTES_BEHIND: usize = 1 << 20;

/// Between two games, answers that are still owed get this long to come.
pub(super) const LAST_CALL: Duration = Duration::from_secs(1);

const NOT_STANDARD: &str = "is sent a classic game under one of Battlesnake's names, such as \
                            `standard`, and will misjudge it: add --rules battlesnake";
const FLOODED: &str = "flooded its output with more lines than it was asked for: \
                       write one line a move, and anything else to stderr";
const NOT_READING: &str = "does not read its input";

/// The questions put to one bot over its channel, and what came of them.
pub(super) struct RemoteBot {
    channel: Box<dyn Channel>,
    pub(super) timeout: Timeout,
    lineup: Lineup,
    waker: Waker,
    /// The id that this bot offered for its last game. The first bot to hear of a game sets its id.
    game_id: u64,
    /// The tick of the latest question in this game.
    asked_tick: Option<u64>,
    /// The state of the latest question, or `Missed` if none has been asked.
    question: Question,
    /// When each question without a reply was put. Replies come in order, so only the last of
    /// them can be in time.
    owed: VecDeque<Duration>,
    recovery: Option<Recovery>,
    has_replied: bool,
    is_lost: bool,
    /// How the bot has answered in this game.
    pub(super) stats: AnswerStats,
    problems: VecDeque<String>,
    told: Vec<Problem>,
}

#[derive(Debug, Clone, Copy)]
enum Question {
    Starting { until: Duration },
    Thinking { since: Duration },
    Answered(Direction),
    Missed,
}

/// How a bot that still owed answers at the end of a game is brought back into step. It may have
/// skipped a question, and a simple restart would only make it skip that question again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Recovery {
    Due,
    Waiting {
        until: Duration,
    },
    /// The answers are written off. If it does not answer the next question, it is stuck.
    Testing,
}

/// What can go wrong with a bot. Each kind is reported once, and a loss again if its cause changes.
#[derive(Debug, Clone, PartialEq, Eq)]
enum Problem {
    Late,
    Invalid,
    Misspelt,
    OfChannel,
    NotStandard,
    Lost(String),
}

impl RemoteBot {
    pub(super) fn new(channel: Box<dyn Channel>, timeout: Timeout, game_id: u64) -> Self {
        Self {
            channel,
            timeout,
            asked_tick: None,
            question: Question::Missed,
            lineup: Lineup::default(),
            waker: Waker::noop().clone(),
            game_id,
            owed: VecDeque::new(),
            recovery: None,
            has_replied: false,
            is_lost: false,
            stats: AnswerStats::default(),
            problems: VecDeque::new(),
            told: Vec::new(),
        }
    }

    pub(super) fn meet(&mut self, lineup: &Lineup) {
        self.game_id = self.game_id.wrapping_add(1);
        let mut reports = lineup.reports_mut();
        reports.game_id.get_or_insert(self.game_id);
        if let Some((seat, info)) = lineup.you.zip(self.channel.server_info()) {
            reports.customizations[seat.index()] = Customizations::read(info);
        }
        self.lineup = lineup.clone();
    }

    pub(super) fn begin(&mut self, board: &Board, seat: Seat, waker: &Waker) {
        let was_thinking = self.question.is_open();
        self.forget_question();
        self.listen(Duration::ZERO);
        // A bot that fell behind in one game should not lose the next for it. One that has never
        // replied may still be loading, and starting it again would not help.
        let is_behind = self.has_replied && self.owed.len() > was_thinking.into();
        self.recovery = is_behind.then_some(Recovery::Due);
        if is_behind && self.channel.has_unread() {
            self.reset();
        }
        (self.is_lost, self.stats, self.waker) = (false, AnswerStats::default(), waker.clone());
        if self.channel.server_info().is_some() && board.setup().ruleset() == Ruleset::Classic {
            self.tell(Problem::NotStandard, NOT_STANDARD);
        }
        self.send_start(board, seat);
    }

    pub(super) fn poll(&mut self, board: &Board, seat: Seat, now: Duration) -> Answer {
        if let Some(until) = self.recover(now) {
            return Answer::Pending(until);
        }
        let tick = board.tick();
        if self.asked_tick != Some(tick) {
            let is_first = self.asked_tick.is_none();
            self.forget_question();
            let (seed, number) = (self.lineup.seed, seat.index() + 1);
            self.channel.mark(format_args!("game with seed {seed}, seat {number}, turn {tick}"));
            self.question = self.ask(messages::state(&self.lineup, board, seat), is_first, now);
            self.asked_tick = Some(tick);
        }
        if let Question::Starting { until } = self.question
            && (now >= until || (self.owed.len() == 1 && !self.channel.is_starting()))
        {
            self.owed.iter_mut().for_each(|asked| *asked = now);
            self.set_question(Question::Thinking { since: now });
        }
        self.listen(now);
        match self.question {
            Question::Starting { .. } => return Answer::Pending(now + START_CHECK),
            Question::Answered(turn) => return Answer::Turn(turn),
            Question::Thinking { since } if now < since + self.timeout.duration() => {
                return Answer::Pending(since + self.timeout.duration());
            }
            Question::Thinking { .. } if self.recovery == Some(Recovery::Testing) => {
                self.reset();
                self.forget_question();
                self.send_start(board, seat);
                return self.poll(board, seat, now);
            }
            Question::Thinking { .. } => self.time_out(),
            Question::Missed => {}
        }
        let turn = last_move(board, seat);
        let is_gone = self.is_lost && turn == board.snake(seat).heading();
        if is_gone { Answer::Gone } else { Answer::Turn(turn) }
    }

    pub(super) fn end(&mut self, board: &Board, seat: Seat) {
        if !self.is_lost {
            self.channel.end(messages::state(&self.lineup, board, seat));
        }
    }

    pub(super) fn take_problem(&mut self) -> Option<String> {
        self.problems.pop_front()
    }

    fn send_start(&mut self, board: &Board, seat: Seat) {
        let first = self.lineup.first_board.as_deref().unwrap_or(board);
        self.channel.begin(messages::state(&self.lineup, first, seat), &self.waker);
    }

    /// When to look again, while the answers of the last game may still come.
    fn recover(&mut self, now: Duration) -> Option<Duration> {
        let until = match self.recovery? {
            Recovery::Due => now + LAST_CALL,
            Recovery::Waiting { until } => until,
            Recovery::Testing => return None,
        };
        self.listen(now);
        if !self.owed.is_empty() && now < until {
            self.recovery = Some(Recovery::Waiting { until });
            return Some(until);
        }
        self.recovery = (!self.owed.is_empty()).then_some(Recovery::Testing);
        self.owed.clear();
        None
    }

    fn forget_question(&mut self) {
        (self.asked_tick, self.question) = (None, Question::Missed);
    }

    fn set_question(&mut self, question: Question) {
        self.stats.missed += u64::from(matches!(question, Question::Missed));
        self.question = question;
    }

    fn ask(&mut self, state: String, is_first: bool, now: Duration) -> Question {
        // Whatever came before the question is no answer to it.
        self.listen(now);
        let owed = self.owed.len() as u32;
        let is_far_behind = self.timeout.duration() * owed >= MOST_TIME_BEHIND
            || state.len() * self.owed.len() >= MOST_BYTES_BEHIND;
        if owed >= MOST_MOVES_BEHIND && is_far_behind {
            let is_deaf = !self.has_replied && self.channel.has_unread();
            let lag = format!("fell {owed} moves behind");
            self.lose(if is_deaf { NOT_READING } else { &lag });
        }
        if self.is_lost {
            self.stats.missed += 1;
            return Question::Missed;
        }
        self.channel.ask(state);
        self.owed.push_back(now);
        // A bot that owes one answer may still be busy with the last question of an abandoned game.
        if is_first && owed <= 1 && self.recovery.is_none() {
            Question::Starting { until: now + START_LIMIT }
        } else {
            Question::Thinking { since: now }
        }
    }

    fn listen(&mut self, now: Duration) {
        while !self.is_lost
            && let Some((heard, age)) = self.channel.receive()
        {
            match heard {
                Received::Lost(cause) => self.lose(&cause),
                Received::Warning(text) => self.tell(Problem::OfChannel, &text),
                _ if self.owed.is_empty() => self.lose(FLOODED),
                heard => {
                    let is_reply = matches!(heard, Received::Reply(_));
                    self.has_replied |= is_reply;
                    self.stats.replies += u64::from(is_reply);
                    let (asked, came) = (self.owed.pop_front(), now.saturating_sub(age));
                    // The wait for a bot to start is not its thinking.
                    if is_reply && !matches!(self.question, Question::Starting { .. }) {
                        let took = came.saturating_sub(asked.unwrap_or(came));
                        self.stats.slowest = self.stats.slowest.max(took);
                    }
                    if self.owed.is_empty() {
                        self.judge(heard, came);
                    }
                }
            }
        }
    }

    /// Settles the latest question, if it is still open, by what came at the time `came`.
    fn judge(&mut self, heard: Received, came: Duration) {
        let took = match self.question {
            Question::Starting { .. } => Duration::ZERO,
            Question::Thinking { since } => came.saturating_sub(since),
            Question::Answered(_) | Question::Missed => return,
        };
        self.recovery = None;
        let reply = match heard {
            Received::Reply(reply) if took <= self.timeout.duration() => {
                messages::read_reply(&reply)
            }
            Received::Failure(cause) => Err(cause),
            _ => return self.time_out(),
        };
        match reply {
            Ok(reply) => {
                self.stats.count_answer(took);
                self.note_answer(took, reply.shout);
                self.set_question(Question::Answered(reply.turn));
                if let Some(word) = reply.misspelling {
                    let (word, turn) = (excerpt(&word), reply.turn);
                    let text =
                        format!("answered `{word}`, which Battlesnake refuses: use `{turn}`");
                    self.tell(Problem::Misspelt, &text);
                }
            }
            Err(cause) => {
                self.stats.invalid += 1;
                self.note_answer(took, String::new());
                self.set_question(Question::Missed);
                self.tell(Problem::Invalid, &cause);
            }
        }
    }

    fn note_answer(&self, took: Duration, shout: String) {
        if let Some((seat, tick)) = self.lineup.you.zip(self.asked_tick) {
            self.lineup.reports_mut().note(seat, LastAnswer { tick, took, shout });
        }
    }

    fn time_out(&mut self) {
        self.stats.late += 1;
        self.stats.slowest = self.stats.slowest.max(self.timeout.duration());
        self.note_answer(self.timeout.duration(), String::new());
        self.set_question(Question::Missed);
        let late = format!("did not answer within {} ms", self.timeout);
        let cause =
            if self.channel.has_unread() && !self.has_replied { NOT_READING } else { &late };
        self.tell(Problem::Late, cause);
    }

    fn lose(&mut self, cause: &str) {
        if self.question.is_open() {
            self.set_question(Question::Missed);
        }
        self.reset();
        self.is_lost = true;
        self.stats.breakdowns = 1;
        self.told.retain(|told| !matches!(told, Problem::Lost(other) if other != cause));
        self.tell(Problem::Lost(cause.to_owned()), cause);
    }

    fn reset(&mut self) {
        self.channel.reset();
        self.owed.clear();
        (self.has_replied, self.recovery) = (false, None);
    }

    fn tell(&mut self, problem: Problem, cause: &str) {
        if !self.told.contains(&problem) {
            self.told.push(problem);
            self.problems.push_back(printable(cause));
        }
    }
}

impl Question {
    fn is_open(self) -> bool {
        matches!(self, Self::Starting { .. } | Self::Thinking { .. })
    }
}

/// What a snake does when its bot does not say.
fn last_move(board: &Board, seat: Seat) -> Direction {
    match board.setup().ruleset() {
        Ruleset::Battlesnake if board.tick() == 0 => Direction::Up,
        _ => board.snake(seat).heading(),
    }
}
