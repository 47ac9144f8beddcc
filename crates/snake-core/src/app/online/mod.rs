//! A game over the network as a scene: connecting, being in it, and saying why it has ended.

mod form;
mod lobby;
mod pages;
mod session_screen;
mod sounds;
mod status;

use std::time::Duration;

pub(super) use form::Form;
use lobby::Invitation;
use session_screen::SessionScreen;

use super::context::Context;
use super::input::Command;
use super::scene::{Activity, Effect, ExitMessage, News, Scene};
use crate::app::ui::{List, Pick, RoutedInput};
use crate::game::{Count, Game, Setup};
use crate::net::{
    CloseReason, Connecting, Disconnect, HostRole, Hosting, Joining, NetSession, Network, Plan,
    Request,
};
use crate::seats::{GameKind, NextGame};
use crate::store::settings::Preference;
use crate::text::{capitalised, printable};
use crate::view::{Control, Frame, Item, Layout, Line, Panel, Tone};

/// A page that has lost its host tries this often, about once a second.
const RETRIES: u32 = 60;
const RETRY_GAP: Duration = Duration::from_secs(1);
/// How long a window says that the host has left, before the run ends.
const FAREWELL_TIME: Duration = Duration::from_secs(8);

/// Where the scene was opened, and so what trouble leads to.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Opener {
    Form,
    /// The run is for this game, and ends with it.
    Launch,
}

enum ConnectionState {
    /// To be made at this time.
    Due(Duration),
    Connecting(Connecting),
    Seated(Box<SessionScreen>),
    /// With what is said of it, and when the run ends if nobody answers.
    Ended(ExitMessage, Option<Duration>),
}

pub(super) struct OnlineScene {
    request: Request,
    /// What a host offers at first.
    game: NextGame,
    opener: Opener,
    connection: ConnectionState,
    /// How many attempts in a row have failed.
    failures: u32,
    list: List,
    /// Shown until there is a host's board.
    backdrop: Game,
}

impl OnlineScene {
    /// For a run that was started to host or to join.
    pub(super) fn launch(request: Request, game: NextGame, cx: &Context<'_>) -> Effect {
        Self::new(request, game, Opener::Launch).after_asking_name(cx)
    }

    /// Opens it, but first asks a player who has no name for one, if anybody is there to answer.
    fn after_asking_name(self, cx: &Context<'_>) -> Effect {
        let is_big_screen =
            matches!(&self.request, Request::Host(it) if it.role != HostRole::Plays);
        let is_unattended = is_big_screen || cx.settings.prefers(Preference::Autopilot);
        match cx.settings.own_name().is_empty() && !is_unattended {
            true => Effect::open(Form::for_name(self, cx)),
            false => Effect::open(self),
        }
    }

    fn new(request: Request, game: NextGame, opener: Opener) -> Self {
        let (connection, list) = (ConnectionState::Due(Duration::ZERO), List::default());
        Self { request, game, opener, connection, failures: 0, list, backdrop: backdrop() }
    }

    /// `None` until the host has let us in.
    fn seated(&self) -> Option<&SessionScreen> {
        match &self.connection {
            ConnectionState::Seated(seated) if seated.session.guest.view().is_some() => {
                Some(seated)
            }
            _ => None,
        }
    }

    /// Takes the steps that can be taken now.
    fn step(&mut self, effects: &mut Vec<Effect>, cx: &Context<'_>) -> Result<(), Disconnect> {
        let now = cx.now();
        if matches!(self.connection, ConnectionState::Due(at) if at <= now) {
            let missing = || Disconnect::Failed("this program has no network".to_owned());
            let network = cx.network.as_deref().ok_or_else(missing)?;
            self.connection = match &self.request {
                Request::Host(hosting) => host(hosting, &self.game, network, effects, cx)?,
                Request::Join(joining) => join(joining, network, effects, cx)?,
            };
            return Ok(());
        }
        if let ConnectionState::Connecting(connecting) = &mut self.connection
            && let Some(session) = connecting.advance(now)?
        {
            self.connection =
                ConnectionState::Seated(Box::new(SessionScreen::new(session, None, cx)));
        }
        match &mut self.connection {
            ConnectionState::Seated(seated) => seated.advance(effects, cx)?,
            ConnectionState::Ended(words, at) if at.is_some_and(|at| at <= now) => {
                effects.push(Effect::Quit(words.clone()));
            }
            _ => {}
        }
        Ok(())
    }

    fn give_up(&mut self, cause: &Disconnect, cx: &Context<'_>) -> Vec<Effect> {
        let has_left = *cause == Disconnect::Told(CloseReason::HostLeft);
        let message = printable(&match &self.request {
            _ if self.seated().is_some() => cause.to_string(),
            Request::Join(joining) => format!("cannot join {}: {cause}", joining.address),
            Request::Host(_) => format!("cannot host: {cause}"),
        });
        let words = match has_left {
            true => ExitMessage::Farewell(capitalised(message.clone())),
            false => ExitMessage::Failure(message.clone()),
        };
        let is_page = matches!(&self.request, Request::Join(joining) if joining.is_from_link);
        let closes_at = (has_left && !is_page).then(|| cx.now() + FAREWELL_TIME);
        let mut effects = self.hang_up(ConnectionState::Ended(words.clone(), closes_at), cx);
        if self.opener == Opener::Form {
            effects.extend([Effect::Back, Effect::Tell(capitalised(message))]);
        } else if is_page && cause.may_pass() && self.failures < RETRIES {
            self.connection = ConnectionState::Due(cx.now() + RETRY_GAP * self.failures.min(1));
            self.failures += 1;
        } else if !is_page && (!cx.screen.is_window || matches!(self.request, Request::Host(_))) {
            effects.push(Effect::Quit(words));
        }
        effects
    }

    /// Tells the others, and keeps a round that is cut short if it is worth keeping.
    fn hang_up(&mut self, next: ConnectionState, cx: &Context<'_>) -> Vec<Effect> {
        let replay = match std::mem::replace(&mut self.connection, next) {
            ConnectionState::Seated(seated) => {
                seated.session.leave(&mut cx.bots.borrow_mut(), cx.now())
            }
            _ => None,
        };
        vec![replay.map_or(Effect::Redraw, |replay| Effect::store(|it| it.keep_last(replay)))]
    }

    /// What is shown without a host's board. Its last item leaves.
    fn panel(&self, cx: &Context<'_>) -> Panel {
        let button = |label, key| Item::new(Control::Button, label, key);
        let leave = button(if cx.screen.can_quit { "Quit" } else { "Play alone" }, "Esc");
        let (title, line, items) = match (&self.connection, &self.request) {
            (ConnectionState::Ended(ExitMessage::Failure(why), _), _) => {
                let line = Line::new(Tone::Warning, capitalised(why.clone()));
                ("Not connected", line, vec![button("Try again", "Enter"), leave])
            }
            (ConnectionState::Ended(..), _) => {
                let line = Line::new(Tone::Plain, "The host has left.");
                ("The game is over", line, vec![button("Join again", "Enter"), leave])
            }
            (_, request) => {
                let address = match request {
                    Request::Host(hosting) => hosting.listen.to_string(),
                    Request::Join(joining) => joining.address.to_string(),
                };
                let title = if self.failures > 0 { "Reconnecting" } else { "Connecting" };
                (title, Line::new(Tone::Plain, address), vec![button("Cancel", "Esc")])
            }
        };
        let selected = Some(self.list.selected(items.len()));
        Panel::new(Layout::Banner, title).with_lines([line]).with_items(items, selected)
    }

    fn leave(&self, cx: &Context<'_>) -> Effect {
        match &self.connection {
            _ if self.opener == Opener::Form || !cx.screen.can_quit => Effect::Back,
            ConnectionState::Ended(words, _) => Effect::Quit(words.clone()),
            _ => Effect::quit(),
        }
    }
}

fn host(
    hosting: &Hosting,
    game: &NextGame,
    network: &dyn Network,
    effects: &mut Vec<Effect>,
    cx: &Context<'_>,
) -> Result<ConnectionState, Disconnect> {
    let setup = game.setup.clone().with_count(Count::Players, hosting.seats.into());
    let game = NextGame { setup, bots: cx.bots.borrow().count(), ..game.clone() };
    let mut settings = cx.settings.with_game(GameKind::Online, game);
    settings.allows_autopilot |=
        hosting.allows_autopilot || settings.prefers(Preference::Autopilot);
    let plan = Plan::of(&settings, hosting.role, cx.screen.room);
    let offer = (plan, &mut *cx.bots.borrow_mut(), cx.secret_seed());
    let (session, address) =
        NetSession::hosting((hosting, &settings), offer, (network, &cx.waker), cx.now())?;
    effects.push(settings.into());
    let invitation = Invitation::new(hosting, address, network);
    Ok(ConnectionState::Seated(Box::new(SessionScreen::new(session, Some(invitation), cx))))
}

fn join(
    joining: &Joining,
    network: &dyn Network,
    effects: &mut Vec<Effect>,
    cx: &Context<'_>,
) -> Result<ConnectionState, Disconnect> {
    let mut memory = cx.records.online();
    // It is a secret, so it does not come from the game's seeds.
    let key = *memory.seat_key.get_or_insert_with(rand::random);
    effects.push(Effect::store(|it| it.remember_online(memory)));
    Connecting::new(joining, (&cx.settings, key), (network, &cx.waker), cx.now())
        .map(ConnectionState::Connecting)
}

fn backdrop() -> Game {
    Game::new(&Setup::default(), 0).expect("the plain game starts")
}

fn still(backdrop: &Game, panel: Panel) -> Frame<'_> {
    let mut frame = Frame::still(backdrop.board(), "Online");
    frame.panel = Some(panel);
    frame
}

impl Scene for OnlineScene {
    fn handle(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> Vec<Effect> {
        if let ConnectionState::Seated(seated) = &mut self.connection
            && seated.session.guest.view().is_some()
        {
            return seated.handle(input, cx);
        }
        let (panel, keys) = (self.panel(cx), &cx.settings.keys);
        if matches!(input, RoutedInput::Key(key) if Command::in_play(key, keys, 1) == Some(Command::Quit))
        {
            return vec![self.leave(cx)];
        }
        match self.list.handle(input, &panel, keys) {
            None => Vec::new(),
            Some(Pick::Item(index, _)) if index + 1 < panel.items.len() => {
                self.failures = 0;
                self.hang_up(ConnectionState::Due(cx.now()), cx)
            }
            Some(_) => vec![self.leave(cx)],
        }
    }

    fn advance(&mut self, cx: &Context<'_>) -> Vec<Effect> {
        let mut effects = Vec::new();
        match self.step(&mut effects, cx) {
            Err(cause) => effects.extend(self.give_up(&cause, cx)),
            Ok(()) if self.seated().is_some() => self.failures = 0,
            Ok(()) => {}
        }
        effects
    }

    fn deadline(&self, _cx: &Context<'_>) -> Option<Duration> {
        match &self.connection {
            ConnectionState::Due(at) => Some(*at),
            ConnectionState::Connecting(connecting) => Some(connecting.deadline()),
            ConnectionState::Seated(seated) => Some(seated.deadline()),
            ConnectionState::Ended(_, at) => *at,
        }
    }

    fn frame(&self, cx: &Context<'_>) -> Frame<'_> {
        let seated = self.seated().and_then(|seated| status::frame(seated, cx));
        seated.unwrap_or_else(|| still(&self.backdrop, self.panel(cx)))
    }

    fn activity(&self, cx: &Context<'_>) -> Activity {
        self.seated().map_or(Activity::Still, |seated| seated.activity(cx))
    }

    fn expects_news(&self, _cx: &Context<'_>) -> bool {
        true
    }

    fn runs_beneath(&self) -> bool {
        true
    }

    fn notify(&mut self, news: News, cx: &Context<'_>) -> Vec<Effect> {
        match (news, &mut self.connection) {
            (News::Closed, ConnectionState::Ended(words, _))
                if self.opener == Opener::Launch && cx.screen.can_quit =>
            {
                vec![Effect::Quit(words.clone())]
            }
            (News::Closed, _) => {
                self.hang_up(ConnectionState::Ended(ExitMessage::Nothing, None), cx)
            }
            (News::Refresh, ConnectionState::Seated(seated)) => {
                seated.session.host.iter_mut().for_each(|host| host.set_held(false));
                Vec::new()
            }
            _ => Vec::new(),
        }
    }
}
