//! The host's bots. They are asked as soon as a move is made, and never waited for.

use std::task::Waker;
use std::time::Duration;

use crate::bot::Lineup;
use crate::game::{Board, Direction, Seat};
use crate::replay::Recorder;
use crate::{Answer, Contender};

struct Bot {
    contender: Box<dyn Contender>,
    /// While it plays a round.
    seat: Option<Seat>,
    answer: Answer,
}

pub(super) struct Bots {
    bots: Vec<Bot>,
    waker: Waker,
}

const UNASKED: Answer = Answer::Pending(Duration::ZERO);

impl Bots {
    pub(super) fn new(contenders: Vec<Box<dyn Contender>>, waker: Waker) -> Self {
        let bot = |contender| Bot { contender, seat: None, answer: UNASKED };
        Self { bots: contenders.into_iter().map(bot).collect(), waker }
    }

    pub(super) fn names(&self) -> impl Iterator<Item = String> {
        self.bots.iter().map(|bot| bot.contender.name())
    }

    pub(super) fn timeout(&self) -> Option<Duration> {
        self.bots.iter().find_map(|bot| bot.contender.timeout())
    }

    /// They take the last of the players' seats.
    pub(super) fn begin(&mut self, game: &Recorder) {
        let (board, lineup) = (game.game().board(), Lineup::of(game));
        let first = board.setup().players() - self.bots.len();
        for (seat, bot) in (first..).map(Seat::new).zip(&mut self.bots) {
            (bot.seat, bot.answer) = (Some(seat), UNASKED);
            bot.contender.meet(&lineup);
            bot.contender.begin(board, seat, &self.waker);
        }
    }

    pub(super) fn poll(&mut self, board: &Board, now: Duration) {
        for bot in &mut self.bots {
            match (bot.seat, bot.answer) {
                (Some(seat), Answer::Pending(_)) if board.snake(seat).is_alive() => {
                    bot.answer = bot.contender.poll(board, seat, now);
                }
                _ => {}
            }
        }
    }

    /// The turn of the bot in this seat, if there is one. A bot that is late goes straight on.
    pub(super) fn steer(&mut self, seat: Seat, heading: Direction) -> Option<Direction> {
        let bot = self.bots.iter_mut().find(|bot| bot.seat == Some(seat))?;
        Some(match std::mem::replace(&mut bot.answer, UNASKED) {
            Answer::Turn(direction) => direction,
            Answer::Pending(_) | Answer::Gone => heading,
        })
    }

    pub(super) fn end(&mut self, board: &Board) {
        for bot in &mut self.bots {
            if let Some(seat) = bot.seat.take() {
                bot.contender.end(board, seat);
            }
        }
    }

    pub(super) fn take_warning(&mut self) -> Option<String> {
        self.bots.iter_mut().find_map(|bot| bot.contender.take_warning())
    }

    pub(super) fn into_contenders(self) -> Vec<Box<dyn Contender>> {
        self.bots.into_iter().map(|bot| bot.contender).collect()
    }
}
