//! A game over the network as a frame: its board, its names and its status line.

use super::pages::{self, OnlinePage};
use super::session_screen::SessionScreen;
use crate::app::context::Context;
use crate::game::Seat;
use crate::net::{HostRole, Person, RoundPhase, RoundView, seat_among};
use crate::replay::Tally;
use crate::seats::keys::Action;
use crate::view::{Control, Figure, Frame, Item, Status};

/// `None` until the host has let us in.
pub(super) fn frame<'a>(screen: &'a SessionScreen, cx: &Context<'_>) -> Option<Frame<'a>> {
    let view = screen.session.guest.view()?;
    let (board, roster, lobby) = (view.board(), view.roster(), screen.lobby());
    let status = status(screen, view, cx);
    let mut frame = Frame::new(board, view.outcome(), roster, view.motion(), cx.now(), status);
    (frame.panel, frame.is_shared) = (pages::panel(screen, cx), true);
    for (index, person) in lobby.people.iter().enumerate() {
        let (Some(seat), name) = (seat_of(person, view), &person.profile.name) else {
            continue;
        };
        person.profile.colour().into_iter().for_each(|colour| frame.colour_snake(seat, colour));
        if view.phase() == RoundPhase::Preview && lobby.you == Some(index) {
            frame.viewer = seat;
            frame.tags.push((seat, format!("{name} (you)")));
        } else if view.phase() == RoundPhase::Preview {
            frame.tags.push((seat, name.clone()));
        }
    }
    if screen.count.is_some() {
        let seats = board.snakes().iter().map(|snake| snake.seat());
        frame.tags = seats.map(|seat| (seat, roster.name(seat).to_owned())).collect();
    } else if let Some(seat) = held_seat(screen, view) {
        frame.tags = vec![(seat, "You".to_owned())];
    }
    Some(frame)
}

/// The seat of a player who has just come back, while the pilot still steers it.
fn held_seat(screen: &SessionScreen, view: &RoundView) -> Option<Seat> {
    let is_held = !screen.has_begun && !screen.is_autopilot && view.outcome().is_none();
    view.seat().filter(|&seat| is_held && view.board().snake(seat).is_alive())
}

fn status(screen: &SessionScreen, view: &RoundView, cx: &Context<'_>) -> Status {
    let (board, lobby, Tally(wins)) = (view.board(), screen.lobby(), view.tally());
    let is_in_lobby = view.phase() == RoundPhase::Preview || screen.page == OnlinePage::Lobby;
    let is_touched = cx.screen.is_touched;
    let state = match view.outcome() {
        _ if is_in_lobby => "Lobby",
        _ if view.tally().is_decided() => "Match over",
        Some(outcome) if view.seat().is_some() => Status::state_after(outcome, view.roster()),
        _ if matches!(view.phase(), RoundPhase::Over { .. }) => "Round over",
        // A touch screen shows no hints.
        _ if is_touched && screen.session.guest.is_host_quiet(cx.now()) => "No signal",
        _ if is_touched && held_seat(screen, view).is_some() => "Swipe to steer",
        _ if is_touched && view.seat().is_none() && lobby.you.is_some() => "You play next",
        _ if view.seat().is_none() => "Watching",
        _ if view.seat().is_some_and(|seat| !board.snake(seat).is_alive()) => {
            Status::state_while_out(board)
        }
        _ if screen.is_autopilot => "Autopilot",
        _ => "Online",
    };
    let ping = Figure::new("Ping", screen.session.guest.round_trip().as_millis());
    let progress = board.progress().map(|(label, value)| Figure::new(label, value));
    let extra = progress.into_iter().chain(screen.session.host.is_none().then_some(ping)).collect();
    let mut status = Status::new(board, view.roster(), board.speed().per_second(), extra, state);
    status.figures.retain(|it| it.seat.is_some() || !["Length", "Speed"].contains(&&*it.label));
    if is_in_lobby {
        status.figures =
            vec![Figure::new("Players", format!("{}/{}", lobby.people.len(), lobby.wanted))];
    }
    for figure in &mut status.figures {
        let Some(seat) = figure.seat else { continue };
        if wins[seat.index()] > 0 && board.snakes().len() > 1 {
            figure.label += &format!(" ({})", wins[seat.index()]);
        }
        if lobby.people.iter().any(|it| seat_of(it, view) == Some(seat) && it.attention.is_none()) {
            figure.label += " away";
        }
    }
    if screen.page != OnlinePage::Menu {
        status.buttons = vec![Item::new(Control::Button, "Menu", "")];
    }
    status.hints = hints(screen, view, cx);
    status
}

fn hints(screen: &SessionScreen, view: &RoundView, cx: &Context<'_>) -> Vec<String> {
    let (lobby, notice) = (screen.lobby(), screen.notice().map(str::to_owned));
    if screen.session.host.as_ref().is_some_and(|host| host.plan().role == HostRole::Unattended) {
        return Vec::from_iter(notice);
    } else if held_seat(screen, view).is_some() {
        return vec!["A pilot steers until your first turn".to_owned()];
    }
    // A panel may break the invitation over lines, and here it can be copied in one piece.
    let invitation = screen.invitation.as_ref().map(|it| it.command.clone());
    if let Some(text) = if lobby.is_open { invitation } else { notice } {
        return vec![text];
    }
    let hint = |action, does| cx.settings.keys.hint(&[action], does);
    let first = match (lobby.you, view.seat()) {
        (None, _) => None,
        _ if lobby.is_open => Some(cx.settings.keys.steering_in_words()),
        (_, None) => Some("You play in the next match".to_owned()),
        _ => hint(Action::Autopilot, "take over").filter(|_| screen.is_autopilot),
    };
    let escape = if screen.page == OnlinePage::Round { "Esc menu" } else { "Esc back" };
    [first, Some(escape.to_owned()), hint(Action::Quit, "quit")].into_iter().flatten().collect()
}

fn seat_of(person: &Person, view: &RoundView) -> Option<Seat> {
    seat_among(person.seat?, view.board().snakes().len())
}
