//! Bots on a fake clock, over a channel whose far end the test plays.

mod messages;
mod remote;
mod rounds;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::task::Waker;
use std::time::Duration;

use super::{Bot, Channel, Received, Timeout};
use crate::game::Direction;

/// The bot's end of a channel.
#[derive(Default)]
struct FarEnd {
    /// Each state that it was sent, after `start`, `move` or `end`.
    sent: Vec<(&'static str, String)>,
    said: VecDeque<(Received, Duration)>,
    /// If set, gives the bot's instant answer from the number of earlier questions.
    habit: Option<fn(usize) -> Direction>,
    asked: usize,
    is_starting: bool,
    has_unread: bool,
    server_info: Option<&'static str>,
    resets: u32,
}

#[derive(Clone, Default)]
struct FakeChannel(Rc<RefCell<FarEnd>>);

impl FakeChannel {
    fn with_habit(habit: fn(usize) -> Direction) -> Self {
        Self(Rc::new(RefCell::new(FarEnd { habit: Some(habit), ..FarEnd::default() })))
    }

    fn bot(&self, name: &str, timeout: &str) -> Bot {
        Bot::remote(name, Box::new(self.clone()), timeout.parse::<Timeout>().unwrap(), 0)
    }

    fn say(&self, heard: Received) {
        self.0.borrow_mut().said.push_back((heard, Duration::ZERO));
    }
}

fn reply(turn: Direction) -> Received {
    Received::Reply(format!(r#"{{"move": "{turn}"}}"#).into())
}

impl Channel for FakeChannel {
    fn begin(&mut self, state: String, _: &Waker) {
        self.0.borrow_mut().sent.push(("start", state));
    }

    fn ask(&mut self, state: String) {
        let far = &mut *self.0.borrow_mut();
        far.sent.push(("move", state));
        far.said.extend(far.habit.map(|habit| (reply(habit(far.asked)), Duration::ZERO)));
        far.asked += 1;
    }

    fn is_starting(&mut self) -> bool {
        self.0.borrow().is_starting
    }

    fn has_unread(&mut self) -> bool {
        self.0.borrow().has_unread
    }

    fn server_info(&self) -> Option<&[u8]> {
        self.0.borrow().server_info.map(str::as_bytes)
    }

    fn receive(&mut self) -> Option<(Received, Duration)> {
        self.0.borrow_mut().said.pop_front()
    }

    fn end(&mut self, state: String) {
        self.0.borrow_mut().sent.push(("end", state));
    }

    fn reset(&mut self) {
        let far = &mut *self.0.borrow_mut();
        far.said.clear();
        far.resets += 1;
    }
}
