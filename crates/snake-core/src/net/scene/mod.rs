//! The scene of a network game: its pages, its lobby and its rounds.

use std::rc::Rc;
use std::task::Waker;
use std::time::Duration;

use super::{Hosting, Joining, Network};
use crate::game::{Game, Setup, Size};
use crate::replay::Replay;
use crate::sound::Cue;
use crate::view::{Frame, Motion, Roster, Status};
use crate::{Contender, Event, Renderer, Settings};

/// How the scene is entered.
#[derive(Debug, Clone)]
pub(crate) enum Entrance {
    /// From the command line, so that the run ends with the scene.
    Host(Hosting),
    Join(Joining),
    /// From the menu, on a page that asks for the details.
    HostPage,
    JoinPage,
}

/// What the scene borrows from beyond the core.
pub(crate) struct Outside {
    pub(crate) network: Rc<dyn Network>,
    pub(crate) waker: Waker,
    /// They get seats after the people's, when this end hosts.
    pub(crate) bots: Vec<Box<dyn Contender>>,
}

/// What the scene asks of the app.
#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    /// The frame has changed.
    Redraw,
    /// Keep this round as the last game.
    Keep(Box<Replay>),
    Sound(Cue),
    /// Go back to the app's menu.
    Back,
    Quit,
    /// End the run, and say this once the screen is gone.
    QuitSaying(String),
    /// The same, as a failure.
    Fail(String),
}

pub(crate) struct Online {
    outside: Outside,
    backdrop: Game,
    lack: Option<String>,
}

impl Online {
    /// Nothing happens until the first [`advance`](Self::advance).
    pub(crate) fn new(_: Entrance, outside: Outside, _: &Settings, _room: Size) -> Self {
        let backdrop = Game::new(&Setup::default(), 0).expect("the plain game starts");
        Self { outside, backdrop, lack: None }
    }

    pub(crate) fn handle(&mut self, _: Event, _: &dyn Renderer, _: &Settings, _now: Duration) -> Option<Action> {
        Some(Action::Back)
    }

    pub(crate) fn advance(&mut self, _now: Duration) -> Vec<Action> {
        Vec::new()
    }

    pub(crate) fn deadline(&self) -> Option<Duration> {
        None
    }

    pub(crate) fn is_in_motion(&self, _now: Duration) -> bool {
        false
    }

    pub(crate) fn set_lack(&mut self, lack: Option<String>) {
        self.lack = lack;
    }

    pub(crate) fn frame(&self, _: &Settings, now: Duration) -> Frame<'_> {
        let board = self.backdrop.board();
        let roster = Roster::new(board.setup(), &[]);
        let status = Status::new(board, &roster, 0.0, Vec::new(), "Lobby");
        Frame::new(board, None, &roster, const { &Motion::STILL }, now, status)
    }

    pub(crate) fn leave(self, _now: Duration) -> (Option<Replay>, Outside) {
        (None, self.outside)
    }
}
