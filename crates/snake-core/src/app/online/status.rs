//! A game over the network as a frame: its board, its names and its status line.

use super::lobby::queue_in_words;
use super::session::{Session, Stage};
use crate::app::context::Context;
use crate::app::hud::{Scoreboard, State, quit_hint};
use crate::game::Seat;
use crate::net::{HostRole, Person, RoundPhase, RoundView, seat_among};
use crate::seats::keys::Action;
use crate::view::words::shown_name;
use crate::view::{Figure, Frame, Status};

/// `None` until the host has let us in.
pub(super) fn frame<'a>(session: &'a Session, cx: &Context<'_>) -> Option<Frame<'a>> {
    let view = session.net.guest.view()?;
    let (board, roster, lobby) = (view.board(), view.roster(), session.lobby());
    let status = status(session, view, cx);
    let mut frame = Frame::new(board, view.outcome(), roster, view.motion(), cx.now(), status);
    frame.is_shared = true;
    // The lobby's board names no guest yet, and its seats are still not this screen's.
    frame.party.clear();
    for (index, person) in lobby.people.iter().enumerate() {
        let (Some(seat), name) = (seat_of(person, view), shown_name(&person.profile.name)) else {
            continue;
        };
        person.profile.colour().into_iter().for_each(|colour| frame.colour_snake(seat, colour));
        if view.phase() == RoundPhase::Preview && lobby.you == Some(index) {
            frame.viewer = seat;
            frame.tags.push((seat, say!("online-you", name = name)));
        } else if view.phase() == RoundPhase::Preview {
            frame.tags.push((seat, name));
        }
    }
    if session.count.is_some() {
        let seats = board.snakes().iter().map(|snake| snake.seat());
        frame.tags = seats.map(|seat| (seat, roster.name(seat))).collect();
    } else if let Some(seat) = held_seat(session, view) {
        frame.tags = vec![(seat, roster.name(seat))];
    }
    Some(frame)
}

/// The seat of a player who has just come back, while the pilot still steers it.
fn held_seat(session: &Session, view: &RoundView) -> Option<Seat> {
    let is_held = !session.has_begun && !session.is_autopilot() && view.outcome().is_none();
    view.seat().filter(|&seat| is_held && view.board().snake(seat).is_alive())
}

fn status(session: &Session, view: &RoundView, cx: &Context<'_>) -> Status {
    let lobby = session.lobby();
    let mut status = if view.phase() == RoundPhase::Preview || session.stage == Stage::Lobby {
        let players =
            Figure::new(say!("rule-players"), format!("{}/{}", lobby.people.len(), lobby.seats));
        let mut status =
            Status::of_state(signal(session).map_or_else(|| say!("online-lobby"), State::words));
        status.figures.push(players);
        status
    } else {
        in_round(session, view, cx)
    };
    status.hints = hints(session, view, cx);
    status
}

fn in_round(session: &Session, view: &RoundView, cx: &Context<'_>) -> Status {
    let mut scoreboard = Scoreboard::new(view.board(), view.roster(), state(session, view, cx));
    (scoreboard.series, scoreboard.tally) = (view.series(), Some(view.tally()));
    let mut status = scoreboard.status();
    let away = session.lobby().people.iter().filter(|person| person.attention.is_none());
    for seat in away.filter_map(|person| seat_of(person, view)) {
        let scores = status.figures.iter_mut().filter(|figure| figure.seat == Some(seat));
        scores.for_each(|score| score.label = say!("online-score-away", name = score.label));
    }
    if session.net.host.is_none() {
        status
            .figures
            .push(Figure::new(say!("online-ping"), session.net.guest.round_trip().as_millis()));
    }
    status
}

fn signal(session: &Session) -> Option<State> {
    session.is_host_quiet.then(|| State::Urgent(say!("online-no-signal")))
}

fn state(session: &Session, view: &RoundView, cx: &Context<'_>) -> State {
    if let Some(no_signal) = signal(session) {
        return no_signal;
    } else if view.tally().is_decided() {
        return State::Plain(say!("state-match-over"));
    }
    let is_over = matches!(view.phase(), RoundPhase::Over { .. });
    let Some(seat) = view.seat() else {
        return match (is_over, session.lobby().you) {
            (true, _) => State::Plain(say!("state-round-over")),
            (false, Some(_)) => State::Urgent(say!("online-play-next")),
            (false, None) if session.lobby().place_in_queue.is_some() => {
                State::Urgent(say!("online-no-seat"))
            }
            (false, None) => State::Plain(say!("state-watching")),
        };
    };
    if is_over {
        view.outcome()
            .map_or(State::Plain(say!("state-round-over")), |it| State::after(it, view.roster()))
    } else if cx.screen.is_touched && held_seat(session, view).is_some() {
        // A touch screen shows no hints.
        State::Urgent(say!("swipe-to-steer"))
    } else if !view.board().snake(seat).is_alive() {
        State::while_out(view.board())
    } else if session.is_autopilot() {
        State::Notable(say!("autopilot"))
    } else {
        State::Plain(say!("online"))
    }
}

fn hints(session: &Session, view: &RoundView, cx: &Context<'_>) -> Vec<String> {
    let (lobby, keys) = (session.lobby(), &cx.settings.keys);
    if session.net.host.as_ref().is_some_and(|host| host.plan().role == HostRole::Unattended) {
        return Vec::new();
    } else if held_seat(session, view).is_some() {
        return vec![say!("online-hint-held")];
    }
    // A panel may break the invitation over lines, and here it can be copied in one piece.
    if let Some(invitation) = session.invitation.as_ref().filter(|_| lobby.is_open) {
        return vec![invitation.command()];
    }
    let first = match (lobby.you, view.seat()) {
        (None, _) => queue_in_words(lobby).filter(|_| !lobby.is_open),
        _ if lobby.is_open => Some(say!("keys-move")),
        (_, None) => Some(say!("online-hint-next-match")),
        _ if session.is_autopilot_refused() => Some(say!("online-no-autopilot")),
        _ => keys
            .name(Action::Autopilot)
            .filter(|_| session.is_autopilot())
            .map(|key| say!("online-hint-take-over", key = key)),
    };
    let escape =
        if session.stage == Stage::Round { say!("online-hint-menu") } else { say!("keys-back") };
    [first, Some(escape), quit_hint(cx)].into_iter().flatten().collect()
}

fn seat_of(person: &Person, view: &RoundView) -> Option<Seat> {
    seat_among(person.seat?, view.board().snakes().len())
}
