//! A game over the network. [`Online`] keeps the connection whatever has the screen, the [`Room`]
//! shows it, and its menus are pages on the stack like any other.

mod ending;
mod form;
mod invitation;
mod lobby;
mod menus;
mod room;
mod session;
mod sounds;
mod status;

use std::time::Duration;

use ending::Ending;
pub(super) use form::Form;
use invitation::Invitation;
pub(super) use room::Room;
use session::{Session, SessionCommand};

use super::context::Context;
use super::effect::Effect;
use super::page::{Field, item};
use super::prompt::TextPrompt;
use crate::game::{Count, Size};
use crate::language::Language;
use crate::net::{
    Connecting, Disconnect, HostRole, Hosting, Identity, Joining, NetSession, Offer, Plan, Profile,
    Request, Wiring,
};
use crate::seats::{GameKind, NextGame};
use crate::store::settings::{Preference, Settings};
use crate::text::NAME_LIMIT;

/// How many times a web page tries to rejoin a lost host, about once a second.
const RETRIES: u32 = 60;
const RETRY_GAP: Duration = Duration::from_secs(1);
/// How long a window says that the host has left, before the run ends.
const FAREWELL_TIME: Duration = Duration::from_secs(8);

/// Where the game was opened, and so what trouble leads to.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Opener {
    Form,
    /// The run is for this game, and ends with it.
    Launch,
}

enum Connection {
    /// The connection is to be made at this time.
    Due(Duration),
    Connecting(Connecting),
    Seated(Box<Session>),
    Ended {
        ending: Ending,
        /// When the run ends if nobody answers.
        closes_at: Option<Duration>,
    },
    /// The room has been left.
    Closed,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum OnlineCommand {
    TryAgain,
    WaitForASeat,
    Close,
    InSession(SessionCommand),
}

pub(super) struct Online {
    request: Request,
    /// What a host offers at first.
    game: NextGame,
    opener: Opener,
    connection: Connection,
    /// How many attempts in a row have failed.
    failures: u32,
    /// The depth of the stack when the room is on top.
    depth: usize,
}

/// For a run that was started to host or to join, and for a page that joins again.
pub(super) fn launch(request: Request, game: NextGame, cx: &Context<'_>) -> Effect {
    after_asking_name(request, game, Opener::Launch, cx)
}

/// Goes online, but first asks a player who has no name for one, if anybody is there to answer.
fn after_asking_name(request: Request, game: NextGame, opener: Opener, cx: &Context<'_>) -> Effect {
    let is_big_screen = matches!(&request, Request::Host(it) if it.role != HostRole::Plays);
    let is_unattended = is_big_screen || cx.settings.prefers(Preference::Autopilot);
    if is_unattended || !cx.settings.own_name().is_empty() {
        return go_online(request, game, opener);
    }
    let button =
        if matches!(request, Request::Join(_)) { say!("online-join") } else { say!("online-open") };
    let on_answer = move |name: &str, cx: &Context<'_>| {
        vec![named(name, cx), Effect::Back, go_online(request.clone(), game.clone(), opener)]
    };
    Effect::open(TextPrompt {
        title: say!("online-who"),
        item: item(say!("name"), "").with_about(say!("online-name-about")),
        field: Field::adding(NAME_LIMIT),
        button,
        on_answer: Box::new(on_answer),
    })
}

fn go_online(request: Request, game: NextGame, opener: Opener) -> Effect {
    let connection = Connection::Due(Duration::ZERO);
    Effect::GoOnline(Box::new(Online { request, game, opener, connection, failures: 0, depth: 0 }))
}

/// Only an empty name is refused, and then the player goes by the one that they had.
fn named(name: &str, cx: &Context<'_>) -> Effect {
    let mut settings = cx.settings.clone();
    settings.set("name", name).map_or(Effect::Redraw, |()| settings.into())
}

impl Online {
    pub(super) fn at_depth(self, depth: usize) -> Self {
        Self { depth, ..self }
    }

    pub(super) fn is_closed(&self) -> bool {
        matches!(self.connection, Connection::Closed)
    }

    pub(super) fn is_connected(&self) -> bool {
        self.session().is_some()
    }

    /// `None` until the host has let us in.
    fn session(&self) -> Option<&Session> {
        let Connection::Seated(session) = &self.connection else { return None };
        session.net.guest.view().map(|_| &**session)
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        match &self.connection {
            Connection::Due(at) => Some(*at),
            Connection::Connecting(connecting) => Some(connecting.deadline()),
            Connection::Seated(session) => Some(session.deadline()),
            Connection::Ended { closes_at, .. } => *closes_at,
            Connection::Closed => None,
        }
    }

    /// `depth` is the stack's, which tells whether a menu stands over the room.
    pub(super) fn advance(&mut self, depth: usize, cx: &mut Context<'_>) -> Vec<Effect> {
        let mut effects = Vec::new();
        match self.step(depth > self.depth, &mut effects, cx) {
            Err(cause) => effects.extend(self.give_up(cause, cx)),
            Ok(()) if self.session().is_some() => self.failures = 0,
            Ok(()) => {}
        }
        effects
    }

    pub(super) fn obey(&mut self, command: OnlineCommand, cx: &Context<'_>) -> Vec<Effect> {
        match (command, &mut self.connection) {
            (OnlineCommand::InSession(command), Connection::Seated(session)) => {
                Vec::from_iter(session.obey(command, cx))
            }
            (OnlineCommand::InSession(_), _) => Vec::new(),
            (OnlineCommand::WaitForASeat, _) => {
                if let Request::Join(joining) = &mut self.request {
                    joining.waits = true;
                }
                self.obey(OnlineCommand::TryAgain, cx)
            }
            (OnlineCommand::TryAgain, _) => {
                self.failures = 0;
                self.hang_up(Connection::Due(cx.now()), cx)
            }
            (OnlineCommand::Close, Connection::Ended { ending, .. })
                if self.opener == Opener::Launch && cx.screen.can_quit =>
            {
                let quit = Effect::Quit(ending.last_words());
                self.connection = Connection::Closed;
                vec![quit]
            }
            (OnlineCommand::Close, connection) => {
                if let Connection::Seated(session) = connection {
                    session.net.guest.say_goodbye(cx.now());
                }
                self.hang_up(Connection::Closed, cx)
            }
        }
    }

    /// Takes the steps that can be taken now.
    fn step(
        &mut self,
        is_in_menu: bool,
        effects: &mut Vec<Effect>,
        cx: &mut Context<'_>,
    ) -> Result<(), Disconnect> {
        let now = cx.now();
        if matches!(self.connection, Connection::Due(at) if at <= now) {
            self.connection = match &self.request {
                // Trouble here ends the run, and is printed by the command.
                Request::Host(hosting) if self.opener == Opener::Launch => {
                    Language::ENGLISH.during(|| host(hosting, &self.game, effects, cx))?
                }
                Request::Host(hosting) => host(hosting, &self.game, effects, cx)?,
                Request::Join(joining) => join(joining, effects, cx)?,
            };
            return Ok(());
        }
        if let Connection::Connecting(connecting) = &mut self.connection
            && let Some(net) = connecting.advance(now)?
        {
            self.connection = Connection::Seated(Box::new(Session::new(net, None, cx)));
        }
        match &mut self.connection {
            Connection::Seated(session) => session.advance(is_in_menu, effects, cx)?,
            Connection::Ended { ending, closes_at: Some(at), .. } if *at <= now => {
                effects.push(Effect::Quit(ending.last_words()));
            }
            _ => {}
        }
        Ok(())
    }

    fn give_up(&mut self, cause: Disconnect, cx: &Context<'_>) -> Vec<Effect> {
        let is_page = matches!(&self.request, Request::Join(joining) if joining.is_from_link);
        let is_host = matches!(self.request, Request::Host(_));
        let ends_run =
            self.opener == Opener::Launch && !is_page && (is_host || !cx.screen.is_window);
        let may_pass = cause.may_pass();
        let attempt = self.session().is_none().then(|| self.request.clone());
        let ending = Ending { cause, attempt, ends_run };
        let closes_at = (ending.has_host_left() && !is_page).then(|| cx.now() + FAREWELL_TIME);
        let mut effects = self.hang_up(Connection::Ended { ending: ending.clone(), closes_at }, cx);
        effects.push(Effect::BackTo(self.depth));
        if self.opener == Opener::Form {
            effects.extend([Effect::Back, Effect::Tell(ending.on_screen())]);
        } else if ends_run {
            effects.push(Effect::Quit(ending.last_words()));
        } else if is_page && may_pass && self.failures < RETRIES {
            self.connection = Connection::Due(cx.now() + RETRY_GAP * self.failures.min(1));
            self.failures += 1;
        }
        effects
    }

    /// Tells the others, and keeps a round that is cut short if it is worth keeping.
    fn hang_up(&mut self, next: Connection, cx: &Context<'_>) -> Vec<Effect> {
        let replay = match std::mem::replace(&mut self.connection, next) {
            Connection::Seated(session) => session.net.leave(&mut cx.bots.borrow_mut(), cx.now()),
            _ => None,
        };
        vec![replay.map_or(Effect::Redraw, |replay| Effect::store(|it| it.keep_last(replay)))]
    }
}

fn host(
    hosting: &Hosting,
    game: &NextGame,
    effects: &mut Vec<Effect>,
    cx: &mut Context<'_>,
) -> Result<Connection, Disconnect> {
    let setup = game.setup.clone().with_count(Count::Players, hosting.seats.into());
    let game = NextGame { setup, bots: cx.bots.get_mut().count(), ..game.clone() };
    let mut settings = cx.settings.with_game(GameKind::Online, game);
    settings.allows_autopilot |=
        hosting.allows_autopilot || settings.prefers(Preference::Autopilot);
    let (plan, seed) = (plan(&settings, hosting.role, cx.screen.room), cx.secret_seed());
    let wiring = wiring(cx)?;
    let offer = Offer { plan, bots: &mut cx.bots.borrow_mut(), seed };
    let (net, address) = NetSession::hosting(hosting, identity(&settings), offer, wiring)?;
    effects.push(settings.into());
    let invitation = Invitation::new(hosting, address, wiring.network, wiring.now);
    Ok(Connection::Seated(Box::new(Session::new(net, Some(invitation), cx))))
}

fn join(
    joining: &Joining,
    effects: &mut Vec<Effect>,
    cx: &Context<'_>,
) -> Result<Connection, Disconnect> {
    let mut memory = cx.records.online();
    // The seat's key is a secret, so it does not come from the game's seeds.
    let key = *memory.seat_key.get_or_insert_with(rand::random);
    effects.push(Effect::store(|it| it.remember_online(memory)));
    Connecting::new(joining, identity(&cx.settings), key, wiring(cx)?).map(Connection::Connecting)
}

fn wiring<'a>(cx: &'a Context<'_>) -> Result<Wiring<'a>, Disconnect> {
    let missing = || std::io::Error::other("this program has no network");
    let network = cx.network.as_deref().ok_or_else(missing)?;
    Ok(Wiring { network, waker: &cx.waker, now: cx.now() })
}

fn identity(settings: &Settings) -> Identity {
    let profile = Profile::new(&settings.name, settings.snake_colour);
    Identity { profile, is_piloted: settings.prefers(Preference::Autopilot) }
}

fn plan(settings: &Settings, role: HostRole, room: Size) -> Plan {
    let game = settings.game(GameKind::Online);
    Plan { game, allows_autopilot: settings.allows_autopilot, role, room }
}
