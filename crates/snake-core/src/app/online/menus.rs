//! The pages that stand over a game on the network, which goes on beneath them.

use super::room::session;
use super::session::{Session, SessionCommand};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::menu::{Deed, Menu, MenuPage, language_row};
use crate::app::page::{Page, Row, item};
use crate::view::words::shown_name;
use crate::view::{Control, Item, Layout};

pub(super) fn open() -> Effect {
    Effect::open(Menu::new(menu))
}

fn menu(cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Sheet, say!("menu")).with_back();
    let Some(session) = session(cx) else { return page };
    let (lobby, is_host) = (session.lobby(), session.net.host.is_some());
    let is_seated = session.net.guest.view().is_some_and(|view| view.seat().is_some());
    if !lobby.is_open {
        page.say(match (is_seated, session.may_hand_over()) {
            (true, true) => say!("online-goes-on-piloted"),
            (true, false) => say!("online-goes-on-unsteered"),
            (false, _) => say!("online-goes-on"),
        });
    }
    if lobby.you.is_some() {
        let mut autopilot =
            Item::new(Control::Switch(session.is_autopilot()), say!("autopilot"), "");
        if !session.may_hand_over() {
            autopilot = autopilot.disabled(say!("online-not-allowed"));
        }
        page.add(Row::new(autopilot, SessionCommand::ToggleAutopilot.into()));
    }
    if is_host && !lobby.is_open {
        page.button(item(say!("online-end-match"), ""), |_| {
            vec![SessionCommand::EndMatch.into(), Effect::Back]
        });
    }
    page.add(leaving(session));
    page.add(language_row(cx));
    // People come last, so that no other row moves under the highlight when they come and go.
    for name in lobby.guests().filter(|_| is_host) {
        let remove = SessionCommand::Remove(name.clone());
        page.button(item(say!("online-remove", name = shown_name(name)), ""), move |_| {
            vec![remove.clone().into(), Effect::Back]
        });
    }
    page
}

/// A host who would send others away is asked first.
pub(super) fn leaving(session: &Session) -> Row<Deed> {
    match session.net.host {
        Some(_) if session.has_guests() => {
            Row::button(say!("online-stop"), Deed::new(|_| vec![ask_to_stop()]))
        }
        Some(_) => Row::button(say!("online-stop"), Deed::new(leave)),
        None => Row::button(say!("online-leave"), Deed::new(leave)),
    }
}

pub(super) fn ask_to_stop() -> Effect {
    Effect::open(Menu::new(stopping))
}

fn stopping(_cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Banner, say!("online-stop-title"));
    page.say(say!("online-stop-about"));
    page.with_exit(say!("online-carry-on"), Deed::back())
        .with_rows([Row::button(say!("online-stop"), Deed::new(leave))])
}

/// Closes the room, and whatever stands over it.
fn leave(cx: &Context<'_>) -> Vec<Effect> {
    Vec::from_iter(cx.online.as_ref().map(|online| Effect::BackTo(online.depth - 1)))
}
