//! Bots on a fake clock, over a channel whose far end the test plays.

mod asking;
mod messages;
mod rounds;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::task::Waker;
use std::time::Duration;

use super::{Bot, Channel, Heard, Timeout};
use crate::game::Direction;

/// The bot's end of a channel.
#[derive(Default)]
struct Far {
    /// Each state that it was sent, after `start`, `move` or `end`.
    sent: Vec<(&'static str, String)>,
    said: VecDeque<(Heard, Duration)>,
    /// What it answers at once, by the number of questions before.
    habit: Option<fn(usize) -> Direction>,
    asked: usize,
    is_starting: bool,
    resets: u32,
}

#[derive(Clone, Default)]
struct Wire(Rc<RefCell<Far>>);

impl Wire {
    fn with_habit(habit: fn(usize) -> Direction) -> Self {
        Self(Rc::new(RefCell::new(Far { habit: Some(habit), ..Far::default() })))
    }

    fn bot(&self, name: &str, timeout: &str) -> Bot {
        Bot::linked(name, Box::new(self.clone()), timeout.parse::<Timeout>().unwrap())
    }

    fn say(&self, heard: Heard) {
        self.0.borrow_mut().said.push_back((heard, Duration::ZERO));
    }
}

fn reply(turn: Direction) -> Heard {
    Heard::Reply(format!(r#"{{"move": "{turn}"}}"#).into())
}

impl Channel for Wire {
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

    fn receive(&mut self) -> Option<(Heard, Duration)> {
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
