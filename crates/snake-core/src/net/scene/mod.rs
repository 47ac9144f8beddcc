//! The scene of a network game: its pages, its lobby and its rounds.

mod controls;
mod form;
mod hearing;
mod hud;
mod list;
mod seated;
mod session;

use std::rc::Rc;
use std::task::Waker;
use std::time::Duration;

use form::{Form, Reply, Request};
use list::Gesture;
use seated::Seated;
use session::{Call, Session};

use super::guest::Parting;
use super::message::Farewell;
use super::{Hosting, Joining, Network};
use crate::game::{Direction, Game, Setup, Size};
use crate::replay::Replay;
use crate::settings;
use crate::sound::Cue;
use crate::text::capitalised;
use crate::view::{Control, Edge, Frame, Item, Layout, Line, Motion, Panel, Roster, Status, Tone};
use crate::{Contender, Event, Key, Renderer, Settings};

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

enum Stage {
    /// On the form, or done.
    Idle,
    /// Until the next advance.
    Starting,
    Calling(Call),
    Seated(Box<Seated>),
}

pub(crate) struct Online {
    outside: Outside,
    /// As they were when the scene began.
    settings: Settings,
    room: Size,
    /// What trouble leads back to. Without a form it ends the run.
    form: Option<Form>,
    request: Option<Request>,
    stage: Stage,
    /// Shown until there is a host's board.
    backdrop: Game,
    lack: Option<String>,
}

impl Online {
    /// Nothing happens until the first [`advance`](Self::advance).
    pub(crate) fn new(
        entrance: Entrance,
        outside: Outside,
        settings: &Settings,
        room: Size,
    ) -> Self {
        let (form, request) = match entrance {
            Entrance::Host(hosting) => (None, Some(Request::Host(hosting))),
            Entrance::Join(joining) => (None, Some(Request::Join(joining))),
            Entrance::HostPage => (Some(Form::for_hosting()), None),
            Entrance::JoinPage => (Some(Form::for_joining()), None),
        };
        Self {
            outside,
            settings: settings.clone(),
            room,
            stage: if request.is_some() { Stage::Starting } else { Stage::Idle },
            form,
            request,
            backdrop: Game::new(&Setup::default(), 0).expect("the plain game starts"),
            lack: None,
        }
    }

    pub(crate) fn handle(
        &mut self,
        event: Event,
        renderer: &dyn Renderer,
        settings: &Settings,
        now: Duration,
    ) -> Option<Action> {
        self.room = renderer.room();
        match (&mut self.stage, &mut self.form, event) {
            (.., Event::Close) => Some(Action::Quit),
            (Stage::Seated(seated), ..) if seated.session.guest.table().is_some() => {
                seated.handle(event, renderer, settings, now)
            }
            (Stage::Idle, Some(form), _) => {
                if matches!(event, Event::Key(key) | Event::Repeat(key) if form.type_in(key)) {
                    return None;
                }
                match form.obey(Gesture::of(event, renderer, settings)?)? {
                    Reply::Back => return Some(Action::Back),
                    Reply::Submit(request) => {
                        (self.request, self.stage) = (Some(request), Stage::Starting)
                    }
                }
                Some(Action::Sound(Cue::Menu))
            }
            (.., Event::Key(key)) if settings.keys.action(key) == Some(settings::Action::Quit) => {
                Some(Action::Quit)
            }
            _ => match Gesture::of(event, renderer, settings)? {
                Gesture::Cancel | Gesture::Click(_) => {
                    self.hang_up(now);
                    self.form.is_none().then_some(Action::Quit)
                }
                _ => None,
            },
        }
    }

    pub(crate) fn advance(&mut self, now: Duration) -> Vec<Action> {
        let mut actions = Vec::new();
        if let Err(cause) = self.connect(now) {
            actions.push(self.give_up(&cause, now));
        }
        if let Stage::Seated(seated) = &mut self.stage
            && let Err(parting) = seated.advance(self.lack.is_some(), now, &mut actions)
        {
            actions.push(match parting {
                Parting::Told(Farewell::HostLeft) => {
                    self.end("The host has left.".to_owned(), Action::QuitSaying, now)
                }
                _ => self.give_up(&parting.to_string(), now),
            });
        }
        actions
    }

    /// Whether letters are text now.
    pub(crate) fn is_typing(&self) -> bool {
        matches!(self.stage, Stage::Idle)
    }

    pub(crate) fn deadline(&self) -> Option<Duration> {
        match &self.stage {
            Stage::Idle => None,
            Stage::Starting => Some(Duration::ZERO),
            Stage::Calling(call) => Some(call.deadline()),
            Stage::Seated(seated) => Some(seated.deadline()),
        }
    }

    pub(crate) fn is_in_motion(&self, now: Duration) -> bool {
        self.hud().is_some_and(|hud| !hud.table.motion().is_at_rest(now))
    }

    /// What the screen needs to show the whole board, while it does not.
    pub(crate) fn set_lack(&mut self, lack: Option<String>) {
        self.lack = lack;
    }

    pub(crate) fn frame(&self, settings: &Settings, now: Duration) -> Frame<'_> {
        if let Some(hud) = self.hud() {
            return hud.frame(settings, now);
        }
        let board = self.backdrop.board();
        let roster = Roster::new(board.setup(), &[]);
        let mut status = Status::new(board, &roster, 0.0, Vec::new(), "");
        status.hints = ["Arrows move", "Ctrl-U clear", "Esc back"].map(str::to_owned).into();
        status.figures.clear();
        let mut frame = Frame::new(board, None, &roster, const { &Motion::STILL }, now, status);
        frame.panel = match (&self.stage, &self.request) {
            (Stage::Idle, _) | (_, None | Some(Request::Host(_))) => {
                self.form.as_ref().map(Form::panel)
            }
            (_, Some(Request::Join(joining))) => Some(
                Panel::new(Layout::Banner(Edge::Bottom), "Joining")
                    .with_lines([Line::new(Tone::Plain, joining.address.to_string())])
                    .with_items(vec![Item::new(Control::Button, "Cancel", "Esc")], Some(0)),
            ),
        };
        frame
    }

    /// Tells the others. Returns a round to keep, if one is cut short that is worth keeping.
    pub(crate) fn leave(mut self, now: Duration) -> (Option<Replay>, Outside) {
        (self.hang_up(now), self.outside)
    }

    fn hud(&self) -> Option<hud::Hud<'_>> {
        let Stage::Seated(seated) = &self.stage else { return None };
        seated.hud(self.lack.as_deref())
    }

    /// Takes the steps from a request to a session that can be taken now.
    fn connect(&mut self, now: Duration) -> Result<(), String> {
        let Self { outside, settings, stage, .. } = self;
        let seated = |session| Stage::Seated(Box::new(Seated::new(session, settings)));
        match (&stage, &self.request) {
            (Stage::Starting, Some(Request::Host(hosting))) => {
                *stage = seated(Session::hosting(hosting, outside, (settings, self.room), now)?);
            }
            (Stage::Starting, Some(Request::Join(joining))) => {
                *stage = Stage::Calling(Call::new(joining, outside, settings, now)?);
            }
            _ => {}
        }
        if let Stage::Calling(call) = stage
            && let Some(session) = call.advance(now)?
        {
            *stage = seated(session);
        }
        Ok(())
    }

    fn give_up(&mut self, cause: &str, now: Duration) -> Action {
        let message = match &self.request {
            _ if self.hud().is_some() => cause.to_owned(),
            Some(Request::Join(joining)) => format!("cannot join {}: {cause}", joining.address),
            _ => format!("cannot host: {cause}"),
        };
        self.end(message, Action::Fail, now)
    }

    /// Goes back to the form with a message, or else ends the run with it.
    fn end(&mut self, message: String, ending: fn(String) -> Action, now: Duration) -> Action {
        self.hang_up(now);
        let Some(form) = &mut self.form else { return ending(message) };
        form.complain(capitalised(message));
        Action::Redraw
    }

    fn hang_up(&mut self, now: Duration) -> Option<Replay> {
        match std::mem::replace(&mut self.stage, Stage::Idle) {
            Stage::Seated(seated) => seated.session.leave(&mut self.outside, now),
            _ => None,
        }
    }

    #[cfg(test)]
    pub(super) fn true_board(&self) -> Option<&crate::game::Board> {
        let Stage::Seated(seated) = &self.stage else { return None };
        seated.session.host.as_ref()?.board()
    }
}

/// With one snake to steer, every set of keys steers it.
fn steering(key: Key, settings: &Settings) -> Option<Direction> {
    match settings.keys.action(key)? {
        settings::Action::Steer(_, direction) => Some(direction),
        _ => None,
    }
}
