//! One round between bots, as fast as they answer.

use std::task::Waker;
use std::time::Duration;

use super::{AnswerStats, Bot};
use crate::frontend::Clock;
use crate::game::{Board, Count, Death, Format, Game, Outcome, Seat, Setup, Snake};
use crate::order::Order;
use crate::replay::{Recorder, Replay};
use crate::seats::{Answer, Contender, Controllers, Lineup};
use crate::text::BadValue;

/// A round is called off when no snake has outgrown its best length for this many moves a cell.
/// A snake that tours the whole board needs one.
const PATIENCE: u64 = 2;
/// However small the board, a snake has the time to starve.
const LEAST_PATIENCE: u64 = 200;

/// A game in which every player is a [`Bot`]. Dropping it tells the bots of the end.
pub struct BotRound<'a> {
    recorder: Recorder,
    controllers: Controllers,
    seated_bots: Vec<SeatedBot<'a>>,
    /// When a snake last outgrew its best length.
    last_growth: u64,
}

#[derive(Debug)]
struct SeatedBot<'a> {
    bot: &'a mut Bot,
    seat: Seat,
    best_length: usize,
    /// The answer times of a built-in bot, which has no clock to time itself by.
    timed: AnswerStats,
}

/// Where a [`BotRound`] stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// The snakes have moved.
    Moved,
    /// A bot is thinking. Carry on when woken, or at this time.
    Waiting(Duration),
    /// It has ended, or was called off because no snake grows any more.
    Over,
}

/// What a round was for one bot.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It won.
    Won,
    /// Nobody won, and it lasted as long as any.
    Drew,
    /// Another won or outlasted it, or it died alone.
    Lost,
}

/// How one bot did in a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct BotResult {
    /// Where it sat.
    pub seat: Seat,
    /// Whether it won.
    pub verdict: Verdict,
    /// What it died of, if it did.
    pub death: Option<Death>,
    /// The last tick on which it was asked for a move.
    pub last_asked: u64,
    /// Its length at the end.
    pub length: usize,
    /// How it answered.
    pub stats: AnswerStats,
}

impl<'a> BotRound<'a> {
    /// Seats `bots` as the only snakes of `setup`. The first has the seat `rotation`, and the
    /// others follow it round. `waker` is woken when one of them answers.
    ///
    /// # Errors
    /// If there are too many bots, or none, or the setup does not fit its board.
    pub fn begin(
        setup: &Setup,
        seed: u64,
        rotation: u64,
        bots: &'a mut [Bot],
        waker: &Waker,
    ) -> Result<Self, BadValue> {
        let count = bots.len() as u64;
        let setup = setup.clone().with_count(Count::Players, count as u32);
        let mut recorder = Recorder::new(&setup.with_count(Count::Rivals, 0), seed)?;
        recorder.notes.bot_timeout = bots.iter().find_map(Contender::timeout);
        let seated = |(index, bot): (u64, _)| SeatedBot {
            bot,
            seat: Seat::new(((index + rotation % count) % count) as usize),
            best_length: 0,
            timed: AnswerStats::default(),
        };
        let mut seated_bots: Vec<SeatedBot> = (0..).zip(bots).map(seated).collect();
        recorder.notes.guests = seated_bots.iter().map(|it| (it.seat, it.bot.name())).collect();
        recorder.notes.guests.order_by(|(seat, _)| seat.index());
        let lineup = Lineup::of(&recorder);
        seated_bots.iter_mut().for_each(|it| it.bot.meet(&lineup.for_seat(it.seat)));
        for SeatedBot { bot, seat, .. } in &mut seated_bots {
            bot.enter_arena();
            bot.begin(recorder.game().board(), *seat, waker);
        }
        let seats = seated_bots.iter().map(|seated| seated.seat);
        let controllers = Controllers::with_contenders(recorder.game(), seats);
        Ok(Self { recorder, controllers, seated_bots, last_growth: 0 })
    }

    /// Asks the bots that have yet to answer, and makes one move if none is left thinking.
    pub fn advance(&mut self, clock: &impl Clock) -> Progress {
        if self.game().outcome().is_some() || self.has_stalled() {
            return Progress::Over;
        }
        // Those that think elsewhere are asked first, so that all think at once.
        let Self { recorder, controllers, seated_bots, .. } = self;
        let board = recorder.game().board();
        let mut poll = |all: bool| {
            controllers.poll_with(board, |index, _| match &mut seated_bots[index] {
                seated if all || seated.bot.stats().is_some() => seated.poll(board, clock),
                _ => Answer::Pending(Duration::ZERO),
            })
        };
        if let Some(until) = poll(false).and_then(|_| poll(true)) {
            return Progress::Waiting(until);
        }
        controllers.step(recorder, None);
        self.note_move();
        Progress::Moved
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    /// As [`Recorder::replay`]. It carries the bots' names.
    pub fn replay(&self) -> Option<Replay> {
        self.recorder.replay()
    }

    /// How each bot has done, in the order in which they were given.
    pub fn results(&self) -> impl Iterator<Item = BotResult> {
        let board = self.game().board();
        self.seated_bots.iter().map(move |seated| {
            let snake = board.snake(seated.seat);
            BotResult {
                seat: seated.seat,
                verdict: self.verdict(snake),
                death: snake.death(),
                last_asked: snake.crash().map_or(board.tick(), |it| it.tick).saturating_sub(1),
                length: snake.length(),
                stats: seated.bot.stats().unwrap_or(seated.timed),
            }
        })
    }

    /// A bot's index among those given, and something that went wrong with it, told once for each
    /// kind. The text is worded to follow the bot's name.
    pub fn take_problem(&mut self) -> Option<(usize, String)> {
        let mut seated_bots = self.seated_bots.iter_mut().enumerate();
        seated_bots.find_map(|(index, seated)| Some((index, seated.bot.take_problem()?)))
    }

    fn verdict(&self, snake: &Snake) -> Verdict {
        let board = self.game().board();
        let is_behind = match snake.crash() {
            _ if board.setup().format() == Format::Brawl => {
                board.snakes().iter().any(|other| other.score() > snake.score())
            }
            Some(crash) => crash.tick < board.tick() || board.snakes().iter().any(Snake::is_alive),
            None => false,
        };
        match self.game().outcome() {
            Some(Outcome::Won(seat)) if seat == snake.seat() => Verdict::Won,
            Some(Outcome::Draw) | None if !is_behind => Verdict::Drew,
            _ => Verdict::Lost,
        }
    }

    fn note_move(&mut self) {
        let board = self.recorder.game().board();
        for seated in &mut self.seated_bots {
            let length = board.snake(seated.seat).length().min(board.ground());
            if length > seated.best_length {
                (seated.best_length, self.last_growth) = (length, board.tick());
            }
        }
    }

    fn has_stalled(&self) -> bool {
        let board = self.game().board();
        let patience = (PATIENCE * board.size().area() as u64).max(LEAST_PATIENCE);
        board.tick() - self.last_growth >= patience && board.time_left().is_none()
    }
}

impl Drop for BotRound<'_> {
    fn drop(&mut self) {
        for seated in &mut self.seated_bots {
            seated.bot.leave(self.recorder.game().board(), seated.seat);
        }
    }
}

impl SeatedBot<'_> {
    fn poll(&mut self, board: &Board, clock: &impl Clock) -> Answer {
        let asked = clock.now();
        let answer = self.bot.poll(board, self.seat, asked);
        self.timed.count_answer(clock.now().saturating_sub(asked));
        answer
    }
}
