//! The panels of a game over the network, and what each of their items does.

use super::lobby;
use super::session_screen::SessionScreen;
use crate::app::context::Context;
use crate::net::RoundView;
use crate::view::{Control, Item, Layout, Line, Panel, Status, Tone, words};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum OnlinePage {
    Lobby,
    /// With its countdown before it, and its standings after it.
    Round,
    Podium,
    Menu,
    /// Asks a host whether to send everybody away.
    Stopping,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum OnlineCommand {
    ToggleReady,
    Start,
    ChangeGame,
    EndMatch,
    Remove(String),
    Name,
    Colour,
    Copy(String),
    ToggleAutopilot,
    Show(OnlinePage),
    Leave,
    Quit,
}

pub(super) type Offer = (Item, OnlineCommand);

pub(super) fn button(label: &str, detail: &str, command: OnlineCommand) -> Offer {
    (Item::new(Control::Button, label, detail), command)
}

pub(super) fn main_page(screen: &SessionScreen) -> OnlinePage {
    if screen.lobby().is_open { OnlinePage::Lobby } else { OnlinePage::Round }
}

/// What Esc does.
pub(super) fn way_back(screen: &SessionScreen) -> OnlineCommand {
    if screen.page == OnlinePage::Lobby {
        leaving(screen, "").1
    } else {
        OnlineCommand::Show(main_page(screen))
    }
}

fn leaving(screen: &SessionScreen, key: &str) -> Offer {
    let lobby = screen.lobby();
    let has_guests = lobby.watchers > 0 || lobby.people.iter().any(|person| !person.is_host);
    match screen.session.host {
        Some(_) if has_guests => {
            button("Stop hosting", key, OnlineCommand::Show(OnlinePage::Stopping))
        }
        Some(_) => button("Stop hosting", key, OnlineCommand::Leave),
        None => button("Leave", key, OnlineCommand::Leave),
    }
}

pub(super) fn offers(screen: &SessionScreen) -> Vec<Offer> {
    let back = |label| button(label, "Esc", way_back(screen));
    match screen.page {
        OnlinePage::Lobby => {
            let mut offers =
                lobby::offers(screen.lobby(), &screen.name, screen.invitation.as_ref());
            offers.push(leaving(screen, "Esc"));
            offers
        }
        OnlinePage::Round => Vec::new(),
        OnlinePage::Podium => {
            let lobby = screen.lobby();
            let is_asked = lobby.you.is_some_and(|you| !lobby.people[you].is_ready);
            let rematch = is_asked.then(|| button("Rematch", "Enter", OnlineCommand::ToggleReady));
            rematch.into_iter().chain([back("Lobby")]).collect()
        }
        OnlinePage::Menu => [back("Back")].into_iter().chain(menu_offers(screen)).collect(),
        OnlinePage::Stopping => {
            vec![button("Stop hosting", "Enter", OnlineCommand::Leave), back("Carry on")]
        }
    }
}

fn menu_offers(screen: &SessionScreen) -> Vec<Offer> {
    let (lobby, is_host) = (screen.lobby(), screen.session.host.is_some());
    let mut autopilot = Item::new(Control::Switch(screen.is_autopilot), "Autopilot", "");
    if !screen.may_hand_over() {
        autopilot = autopilot.disabled("The host has not allowed it");
    }
    let mut offers = Vec::from_iter(lobby.you.map(|_| (autopilot, OnlineCommand::ToggleAutopilot)));
    offers.extend(
        (is_host && !lobby.is_open).then(|| button("End the match", "", OnlineCommand::EndMatch)),
    );
    offers.push(leaving(screen, ""));
    // Last, so that no other row moves under the cursor when people come and go.
    for person in lobby.people.iter().filter(|person| is_host && !person.is_host) {
        let name = &person.profile.name;
        offers.push(button(&format!("Remove {name}"), "", OnlineCommand::Remove(name.clone())));
    }
    offers
}

pub(super) fn panel(screen: &SessionScreen, cx: &Context<'_>) -> Option<Panel> {
    let view = screen.session.guest.view()?;
    let plain = |text| Line::new(Tone::Plain, text);
    let mut panel = match screen.page {
        OnlinePage::Lobby => {
            lobby::panel(screen.lobby(), view, screen.notice(), screen.invitation.as_ref())
        }
        OnlinePage::Menu => {
            let text = match view.seat() {
                _ if screen.lobby().is_open => None,
                Some(_) if screen.may_hand_over() => {
                    Some("The game goes on, and a pilot steers for you.")
                }
                Some(_) => Some("The game goes on, and nobody steers your snake."),
                None => Some("The game goes on."),
            };
            Panel::new(Layout::Sheet, "Menu").with_lines(text.map(plain))
        }
        OnlinePage::Stopping => Panel::new(Layout::Banner, "Stop hosting?")
            .with_lines([plain("It ends the game for everybody.")]),
        _ if let Some(result) = result(view) => result,
        _ if cx.notices.too_small.is_some() => Panel::new(Layout::Banner, "Too small")
            .with_lines(view.seat().map(|_| plain("A pilot steers for you."))),
        OnlinePage::Round | OnlinePage::Podium => {
            Panel::new(Layout::Flash, screen.count?.to_string())
        }
    };
    panel.lines.splice(0..0, cx.notices.too_small.iter().map(|it| Line::new(Tone::Warning, it)));
    let items: Vec<Item> = offers(screen).into_iter().map(|(item, _)| item).collect();
    let selected = (!items.is_empty()).then(|| screen.list.selected(items.len()));
    Some(panel.with_items(items, selected))
}

/// The same standings and podium as a match at one screen has.
fn result(view: &RoundView) -> Option<Panel> {
    let (board, roster, outcome) = (view.board(), view.roster(), view.outcome()?);
    let layout = Layout::Result;
    let panel = match board.snakes().len() {
        1 => Panel::new(layout, Status::state_after(outcome, roster)),
        _ => words::standings(layout, board, roster, outcome, view.tally()),
    };
    let cause = Some(words::cause(board, roster)).filter(|cause| !cause.is_empty());
    Some(panel.with_lines(cause.map(|cause| Line::new(Tone::Plain, cause))))
}
