//! One round between bots, as fast as they answer.

use std::task::Waker;
use std::time::Duration;

use super::{Bot, Conduct, Lineup};
use crate::control::Controllers;
use crate::game::{Board, Cause, Count, Game, Outcome, Seat, Setup, Snake};
use crate::replay::{Recorder, Replay};
use crate::text::BadValue;
use crate::{Answer, Clock, Contender};

/// A round is called off when no snake has outgrown its best length for this many moves a cell.
/// A snake that tours the whole board needs one.
const PATIENCE: u64 = 2;
/// However small the board, a snake has the time to starve.
const LEAST_PATIENCE: u64 = 200;

/// A game in which every player is a [`Bot`]. The seats go round with the seed, so that over
/// consecutive seeds each bot has each seat equally often. Dropping it tells the bots of the end.
pub struct Round<'a> {
    recorder: Recorder,
    controllers: Controllers,
    entrants: Vec<Entrant<'a>>,
    /// When a snake last outgrew its best length.
    last_growth: u64,
}

#[derive(Debug)]
struct Entrant<'a> {
    bot: &'a mut Bot,
    seat: Seat,
    best_length: usize,
    /// That of a built-in bot, which has no clock to time itself by.
    timed: Conduct,
}

/// Where a [`Round`] stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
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
pub enum Fate {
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
pub struct Placing {
    /// Where it sat.
    pub seat: Seat,
    /// Whether it won.
    pub fate: Fate,
    /// What it died of, if it did.
    pub death: Option<Cause>,
    /// The last tick on which it was asked for a move.
    pub last_asked: u64,
    /// Its length at the end.
    pub length: usize,
    /// How it answered.
    pub conduct: Conduct,
}

impl<'a> Round<'a> {
    /// Seats `bots` as the only snakes of `setup`. `waker` is woken when one of them answers.
    ///
    /// # Errors
    /// If there are too many bots, or none, or the setup does not fit its board.
    pub fn begin(
        setup: &Setup,
        seed: u64,
        bots: &'a mut [Bot],
        waker: &Waker,
    ) -> Result<Self, BadValue> {
        let count = bots.len() as u64;
        let setup = setup.clone().with_count(Count::Players, count as u32);
        let mut recorder = Recorder::new(&setup.with_count(Count::Rivals, 0), seed)?;
        recorder.notes.bot_timeout = bots.iter().find_map(Contender::timeout);
        let seated = |(index, bot): (u64, _)| Entrant {
            bot,
            seat: Seat::new(((index + seed.wrapping_sub(1) % count) % count) as usize),
            best_length: 0,
            timed: Conduct::default(),
        };
        let mut entrants: Vec<Entrant> = (0..).zip(bots).map(seated).collect();
        recorder.notes.guests = entrants.iter().map(|it| (it.seat, it.bot.name())).collect();
        recorder.notes.guests.sort_by_key(|(seat, _)| seat.index());
        let lineup = Lineup::of(&recorder);
        for Entrant { bot, seat, .. } in &mut entrants {
            bot.meet(&lineup);
            bot.begin(recorder.game().board(), *seat, waker);
        }
        let seats = entrants.iter().map(|entrant| entrant.seat);
        let controllers = Controllers::with_contenders(recorder.game(), seats);
        Ok(Self { recorder, controllers, entrants, last_growth: 0 })
    }

    /// Asks the bots that have yet to answer, and makes one move if none is left thinking.
    pub fn advance(&mut self, clock: &impl Clock) -> Stage {
        if self.game().outcome().is_some() || self.has_stalled() {
            return Stage::Over;
        }
        // Those that think elsewhere are asked first, so that all think at once.
        let Self { recorder, controllers, entrants, .. } = self;
        let board = recorder.game().board();
        let mut poll = |all: bool| {
            controllers.poll_with(board, |index, _| match &mut entrants[index] {
                entrant if all || entrant.bot.conduct().is_some() => entrant.poll(board, clock),
                _ => Answer::Pending(Duration::ZERO),
            })
        };
        if let Some(until) = poll(false).and_then(|_| poll(true)) {
            return Stage::Waiting(until);
        }
        controllers.step(recorder, None);
        self.note_growth();
        Stage::Moved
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
    pub fn results(&self) -> impl Iterator<Item = Placing> {
        let board = self.game().board();
        self.entrants.iter().map(move |entrant| {
            let snake = board.snake(entrant.seat);
            Placing {
                seat: entrant.seat,
                fate: self.fate(snake),
                death: snake.crash().map(|crash| crash.cause),
                last_asked: snake.crash().map_or(board.tick(), |it| it.tick).saturating_sub(1),
                length: snake.length(),
                conduct: entrant.bot.conduct().unwrap_or(entrant.timed),
            }
        })
    }

    /// Something that went wrong, once for each kind, and the bot's place among those given. It
    /// reads on from the bot's name.
    pub fn take_trouble(&mut self) -> Option<(usize, String)> {
        let mut entrants = self.entrants.iter_mut().enumerate();
        entrants.find_map(|(index, entrant)| Some((index, entrant.bot.take_trouble()?)))
    }

    fn fate(&self, snake: &Snake) -> Fate {
        let board = self.game().board();
        let is_outlasted = snake.crash().is_some_and(|crash| {
            crash.tick < board.tick() || board.snakes().iter().any(Snake::is_alive)
        });
        match self.game().outcome() {
            Some(Outcome::Won(seat)) if seat == snake.seat() => Fate::Won,
            Some(Outcome::Draw) | None if !is_outlasted => Fate::Drew,
            _ => Fate::Lost,
        }
    }

    fn note_growth(&mut self) {
        let board = self.recorder.game().board();
        for entrant in &mut self.entrants {
            let length = board.snake(entrant.seat).length().min(board.ground());
            if length > entrant.best_length {
                (entrant.best_length, self.last_growth) = (length, board.tick());
            }
        }
    }

    fn has_stalled(&self) -> bool {
        let board = self.game().board();
        let patience = (PATIENCE * board.size().area() as u64).max(LEAST_PATIENCE);
        board.tick() - self.last_growth >= patience
    }
}

impl Drop for Round<'_> {
    fn drop(&mut self) {
        for entrant in &mut self.entrants {
            entrant.bot.leave(self.recorder.game().board(), entrant.seat);
        }
    }
}

impl Entrant<'_> {
    fn poll(&mut self, board: &Board, clock: &impl Clock) -> Answer {
        let asked = clock.now();
        let answer = self.bot.poll(board, self.seat, asked);
        self.timed.count_answer(clock.now().saturating_sub(asked));
        answer
    }
}
