//! A game over the network as a frame: its board, its names and its status line.

use super::pages::OnlinePage;
use super::session_screen::SessionScreen;
use crate::app::context::Context;
use crate::game::Seat;
use crate::net::{HostRole, Person, RoundPhase, RoundView, seat_among};
use crate::replay::Tally;
use crate::settings::Action;
use crate::view::{Control, Figure, Frame, Item, Status};

impl SessionScreen {
    /// `None` until the host has let us in.
    pub(super) fn frame(&self, cx: &Context<'_>) -> Option<Frame<'_>> {
        let view = self.session.guest.view()?;
        let (board, roster, lobby) = (view.board(), view.roster(), self.lobby());
        let status = self.status(view, cx);
        let mut frame = Frame::new(board, view.outcome(), roster, view.motion(), cx.now(), status);
        (frame.panel, frame.is_shared) = (self.panel(cx), true);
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
        if self.count.is_some() {
            let seats = board.snakes().iter().map(|snake| snake.seat());
            frame.tags = seats.map(|seat| (seat, roster.name(seat).to_owned())).collect();
        } else if let Some(seat) = self.held_seat(view) {
            frame.tags.push((seat, "You".to_owned()));
        }
        Some(frame)
    }

    /// The seat of a player who has just come back, while the pilot still steers it.
    fn held_seat(&self, view: &RoundView) -> Option<Seat> {
        let is_held = !self.has_begun && !self.is_autopilot && view.outcome().is_none();
        view.seat().filter(|&seat| is_held && view.board().snake(seat).is_alive())
    }

    fn status(&self, view: &RoundView, cx: &Context<'_>) -> Status {
        let (board, lobby, Tally(wins)) = (view.board(), self.lobby(), view.tally());
        let is_in_lobby = view.phase() == RoundPhase::Preview || self.page == OnlinePage::Lobby;
        let is_touched = cx.screen.is_touched;
        let state = match view.outcome() {
            _ if is_in_lobby => "Lobby",
            _ if view.tally().is_decided() => "Match over",
            Some(outcome) if view.seat().is_some() => Status::state_after(outcome, view.roster()),
            _ if matches!(view.phase(), RoundPhase::Over { .. }) => "Round over",
            // A touch screen shows no hints.
            _ if is_touched && self.session.guest.is_host_quiet(cx.now()) => "No signal",
            _ if is_touched && self.held_seat(view).is_some() => "Swipe to steer",
            _ if is_touched && view.seat().is_none() && lobby.you.is_some() => "You play next",
            _ if view.seat().is_none() => "Watching",
            _ if view.seat().is_some_and(|seat| !board.snake(seat).is_alive()) => "Crashed",
            _ if self.is_autopilot => "Autopilot",
            _ => "Online",
        };
        let ping = Figure::new("Ping", self.session.guest.round_trip().as_millis());
        let progress = board.progress().map(|(label, value)| Figure::new(label, value));
        let extra =
            progress.into_iter().chain(self.session.host.is_none().then_some(ping)).collect();
        let mut status =
            Status::new(board, view.roster(), board.speed().per_second(), extra, state);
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
            if lobby
                .people
                .iter()
                .any(|it| seat_of(it, view) == Some(seat) && it.attention.is_none())
            {
                figure.label += " away";
            }
        }
        if self.page != OnlinePage::Menu {
            status.buttons = vec![Item::new(Control::Button, "Menu", "")];
        }
        status.hints = self.hints(view, cx);
        status
    }

    fn hints(&self, view: &RoundView, cx: &Context<'_>) -> Vec<String> {
        let (lobby, notice) = (self.lobby(), self.notice.as_ref().map(|(text, _)| text.clone()));
        if self.session.host.as_ref().is_some_and(|host| host.plan().role == HostRole::Unattended) {
            return Vec::from_iter(notice);
        } else if self.held_seat(view).is_some() {
            return vec!["A pilot steers until your first turn".to_owned()];
        }
        // A panel may break the invitation over lines, and here it can be copied in one piece.
        let invitation = self.invitation.as_ref().map(|it| it.command.clone());
        if let Some(text) = if lobby.is_open { invitation } else { notice } {
            return vec![text];
        }
        let hint = |action, does| cx.settings.keys.hint(&[action], does);
        let first = match (lobby.you, view.seat()) {
            (None, _) => None,
            _ if lobby.is_open => Some(cx.settings.keys.steering_in_words()),
            (_, None) => Some("You play in the next match".to_owned()),
            _ => hint(Action::Autopilot, "take over").filter(|_| self.is_autopilot),
        };
        let escape = if self.page == OnlinePage::Round { "Esc menu" } else { "Esc back" };
        [first, Some(escape.to_owned()), hint(Action::Quit, "quit")].into_iter().flatten().collect()
    }
}

fn seat_of(person: &Person, view: &RoundView) -> Option<Seat> {
    seat_among(person.seat?, view.board().snakes().len())
}
