//! The scene of a game over the network: connecting, the lobby, a round and its result.

use super::session::{Session, SessionCommand, Stage};
use super::{Connection, Online, OnlineCommand, Opener, lobby, menus, status};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::hud::{self, RoundResult, State, evening_line, panel_of_round};
use crate::app::input::{KeyDebounce, RoutedInput};
use crate::app::menu::{Deed, MenuPage};
use crate::app::pacer::Phase;
use crate::app::page::{Page, Row};
use crate::app::scene::{News, Offers, Scene, is_quit};
use crate::frontend::Key;
use crate::frontend::pad::Button;
use crate::net::{Request, RoundPhase, RoundView};
use crate::seats::keys::Action;
use crate::view::{Frame, Layout, Line, Panel, Tone, words};

#[derive(Default)]
pub(in crate::app) struct Room {
    debounce: KeyDebounce,
}

pub(super) fn session<'a>(cx: &'a Context<'_>) -> Option<&'a Session> {
    cx.online.as_ref()?.session()
}

impl Scene for Room {
    fn frame<'a>(&'a self, cx: &'a Context<'_>) -> Option<Frame<'a>> {
        status::frame(session(cx)?, cx)
    }

    /// Page 0 is shown until the host has let us in.
    fn page_number(&self, cx: &Context<'_>) -> usize {
        session(cx).map_or(0, |session| session.stage as usize + 1)
    }

    fn is_moving(&self, cx: &Context<'_>) -> bool {
        let view = session(cx).and_then(|session| session.net.guest.view());
        view.is_some_and(|view| !view.motion().is_at_rest(cx.now()))
    }

    fn notify(&mut self, news: News, _cx: &Context<'_>) -> Vec<Effect> {
        Vec::from_iter((news == News::Closed).then_some(Effect::Online(OnlineCommand::Close)))
    }
}

impl Offers for Room {
    type Command = Deed;

    fn page(&self, cx: &Context<'_>) -> Option<MenuPage> {
        let Some(session) = session(cx) else { return Some(without_host(cx.online.as_ref()?, cx)) };
        let view = session.net.guest.view()?;
        let mut page = match (session.stage, result(view)) {
            (Stage::Lobby, _) => lobby::page(session, view, cx),
            (Stage::Podium, Some(result)) => podium(session, result),
            (_, Some(result)) => Page::of(result),
            (_, None) => {
                let Some(mut page) = hud::too_small(cx) else {
                    return session.count.map(hud::countdown);
                };
                if view.seat().is_some() {
                    page.say(match session.may_hand_over() {
                        true => say!("online-piloted"),
                        false => say!("online-unsteered"),
                    });
                }
                return Some(page);
            }
        };
        let lack = cx.notices.too_small.iter().map(|lack| Line::new(Tone::Warning, lack));
        page.panel.lines.splice(0..0, lack);
        Some(page)
    }

    fn buttons(&self, cx: &Context<'_>) -> Vec<Row<Deed>> {
        let menu = Row::button(say!("menu"), Deed::new(|_| vec![menus::open()]));
        Vec::from_iter(session(cx).map(|_| menu))
    }

    fn obey(&mut self, deed: Deed, cx: &Context<'_>) -> Vec<Effect> {
        deed.run(cx)
    }

    fn intercept(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> bool {
        let seated = session(cx).filter(|session| session.stage != Stage::Lobby);
        let phase = match seated.and_then(|session| session.net.guest.view()).map(RoundView::phase)
        {
            Some(RoundPhase::Over { at, .. }) => Phase::Over { at },
            _ => Phase::Ready,
        };
        self.debounce.is_left_over(input, phase, cx) && !is_quit(input, cx)
    }

    fn handle(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> Vec<Effect> {
        let Some(session) = session(cx) else {
            let online = cx.online.as_ref().filter(|_| is_quit(input, cx));
            return Vec::from_iter(online.map(|online| leave(online, cx)));
        };
        let action = match input {
            RoutedInput::Key(key) => cx.settings.keys.action(key),
            _ => None,
        };
        let effect = match (input, action) {
            // Q lies beside W and A, and one slip must not end everybody's evening.
            (_, Some(Action::Quit)) if session.has_guests() && session.is_steering() => {
                menus::ask_to_stop()
            }
            (_, Some(Action::Quit)) => Effect::quit(),
            (_, Some(Action::Autopilot)) if session.lobby().you.is_some() => {
                SessionCommand::ToggleAutopilot.into()
            }
            _ if session.stage != Stage::Round => return Vec::new(),
            (
                RoutedInput::Key(Key::Escape) | RoutedInput::Pad(_, Button::Start | Button::Select),
                _,
            ) => menus::open(),
            // With one snake to steer, every set of keys steers it.
            (_, Some(Action::Steer(_, turn)))
            | (RoutedInput::Swipe(turn) | RoutedInput::Pad(_, Button::Dpad(turn)), _) => {
                SessionCommand::Steer(turn).into()
            }
            _ => return Vec::new(),
        };
        vec![effect]
    }
}

fn result(view: &RoundView) -> Option<Panel> {
    let (board, roster, outcome) = (view.board(), view.roster(), view.outcome()?);
    if board.snakes().len() > 1 {
        let round = RoundResult { outcome, tally: view.tally(), conceded_by: None };
        return Some(panel_of_round(board, roster, round));
    }
    let cause = Line::new(Tone::Plain, words::cause(board, roster));
    Some(Panel::new(Layout::Result, State::after(outcome, roster).words()).with_lines([cause]))
}

fn podium(session: &Session, result: Panel) -> MenuPage {
    let lobby = session.lobby();
    let is_asked = lobby.you.is_some_and(|you| !lobby.people[you].is_ready);
    let rematch =
        is_asked.then(|| Row::button(say!("online-rematch"), SessionCommand::ToggleReady.into()));
    let page = Page::of(result.with_lines(evening_line(&lobby.winners)));
    page.with_rows(rematch).with_exit(say!("online-lobby"), SessionCommand::ShowLobby.into())
}

fn without_host(online: &Online, cx: &Context<'_>) -> MenuPage {
    let row = |label, command: OnlineCommand| {
        Row::button(label, Deed::new(move |_| vec![Effect::Online(command.clone())]))
    };
    let leave = Deed::new(|cx| Vec::from_iter(cx.online.as_ref().map(|online| leave(online, cx))));
    let Connection::Ended { ending, .. } = &online.connection else {
        let title = if online.failures > 0 {
            say!("online-reconnecting")
        } else {
            say!("online-connecting")
        };
        let mut page = Page::new(Layout::Banner, title);
        page.say(match &online.request {
            Request::Host(hosting) => hosting.listen.to_string(),
            Request::Join(joining) => joining.address.to_string(),
        });
        return page.with_exit(say!("cancel"), leave);
    };
    let (title, line, again) = match ending.has_host_left() {
        false => (
            say!("online-not-connected"),
            Line::new(Tone::Warning, ending.on_screen()),
            say!("try-again"),
        ),
        true => (
            say!("online-over"),
            Line::new(Tone::Plain, say!("online-host-left")),
            say!("home-join-again"),
        ),
    };
    Page::of(Panel::new(Layout::Banner, title).with_lines([line]))
        .with_rows([row(again, OnlineCommand::TryAgain)])
        .with_rows(ending.is_full().then(|| row(say!("online-wait"), OnlineCommand::WaitForASeat)))
        .with_exit(if cx.screen.can_quit { say!("quit") } else { say!("online-play-alone") }, leave)
}

/// Gives up on a host that has not let us in.
fn leave(online: &Online, cx: &Context<'_>) -> Effect {
    match &online.connection {
        _ if online.opener == Opener::Form || !cx.screen.can_quit => Effect::Back,
        Connection::Ended { ending, .. } => Effect::Quit(ending.last_words()),
        _ => Effect::quit(),
    }
}
