//! The lobby: the game on offer, who is here, and how friends get in.

use super::invitation::Invitation;
use super::room::session;
use super::session::{Session, SessionCommand};
use super::{menus, named};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::menu::{Deed, MenuPage, online_game};
use crate::app::page::{Field, Page, Row, Way, item};
use crate::frontend::Key;
use crate::game::{Count, Format, Level, Rule, Ruleset, SetupKey};
use crate::language::listed;
use crate::net::{Attention, Lobby, Person, RoundView, seat_among};
use crate::text::NAME_LIMIT;
use crate::view::words::{choice_name, colour_name, shown_name, speed_name};
use crate::view::{Control, Item, Layout, Line, Panel, SnakeColour, Tone};

pub(super) fn page(session: &Session, view: &RoundView, cx: &Context<'_>) -> MenuPage {
    let (lobby, invitation) = (session.lobby(), session.invitation.as_ref());
    let you = lobby.you.map(|you| &lobby.people[you]);
    let mut page = Page::of(panel(lobby, view, invitation));
    if session.is_autopilot_refused() {
        page.panel.lines.push(Line::new(Tone::Warning, say!("online-no-autopilot")));
    }
    if let Some(you) = you {
        let ready = Item::new(Control::Switch(you.is_ready), say!("online-ready"), "");
        page.add(Row::new(ready, SessionCommand::ToggleReady.into()));
    }
    if invitation.is_some() {
        let start = item(say!("online-start"), "");
        let start =
            if lobby.people.is_empty() { start.disabled(say!("online-nobody")) } else { start };
        // G steers nobody, so it cannot still be held down from the last round.
        page.add(Row::new(start, SessionCommand::Start.into()).letter('g'));
        let change = Item::new(Control::Link, say!("online-change"), "");
        page.button(change, |_| vec![Effect::open(online_game())]);
    }
    if let Some(you) = you {
        let rename = |name: String| Deed::new(move |cx| vec![named(&name, cx)]);
        page.add(Row::field(
            item(say!("name"), shown_name(&cx.settings.name)),
            Field::replacing(NAME_LIMIT),
            rename,
        ));
        let colour = colour_name(you.profile.colour());
        let colour = Item::new(Control::Choice, say!("online-colour"), colour);
        page.choice(colour, |way, cx| Vec::from_iter(next_colour(way, cx)));
    }
    page = page.with_rows(invitation.into_iter().flat_map(Invitation::rows));
    if invitation.is_some() && lobby.guests().next().is_some() {
        page.button(item(say!("online-remove-somebody"), ""), |_| vec![menus::open()]);
    }
    page.with_rows([menus::leaving(session).key(Key::Escape)])
}

/// The next colour that is unlike everybody else's. Before the first comes the seat's own.
fn next_colour(way: Way, cx: &Context<'_>) -> Option<Effect> {
    let (lobby, mut settings) = (session(cx)?.lobby(), cx.settings.clone());
    let others = lobby.people.iter().enumerate().filter(|&(index, _)| Some(index) != lobby.you);
    let taken: Vec<SnakeColour> =
        others.filter_map(|(_, person)| person.profile.colour()).collect();
    settings.snake_colour = way.among(&SnakeColour::choices_beside(&taken), settings.snake_colour);
    Some(settings.into())
}

fn panel(lobby: &Lobby, view: &RoundView, invitation: Option<&Invitation>) -> Panel {
    let line = |person: &Person| {
        let distance = match (person.is_host, person.attention) {
            (true, _) => say!("online-is-host"),
            (false, Some(_)) => say!("online-ms", ms = person.round_trip_ms),
            (false, None) => say!("online-is-away"),
        };
        let (tone, ready) = if person.is_ready {
            (Tone::Strong, say!("online-is-ready"))
        } else {
            (Tone::Plain, say!("online-is-not-ready"))
        };
        let remark = match person.attention {
            Some(Attention::Autopilot) => Some(say!("online-is-piloted")),
            Some(Attention::ScreenTooSmall) => Some(say!("online-is-cramped")),
            _ => None,
        };
        let labels = listed([distance, ready].into_iter().chain(remark));
        let seat = person.seat.and_then(|seat| seat_among(seat, view.board().snakes().len()));
        Line {
            seat,
            ..Line::new(
                tone,
                say!("online-person", name = shown_name(&person.profile.name), labels = labels),
            )
        }
    };
    let missing = usize::from(lobby.wanted).saturating_sub(lobby.people.len());
    let away = lobby.people.iter().filter(|person| person.attention.is_none());
    let away = listed(away.map(|person| shown_name(&person.profile.name)));
    let queue = listed(lobby.queue.iter().map(|name| shown_name(name)));
    let remarks = [
        (lobby.watchers > 0).then(|| say!("online-watchers", count = lobby.watchers)),
        (!queue.is_empty()).then(|| say!("online-queue", names = queue)),
        (!away.is_empty()).then(|| say!("online-waiting-for", names = away)),
        (missing > 0).then(|| say!("online-waiting-more", count = missing)),
        lobby.seconds_left.map(|seconds| say!("online-starting", seconds = seconds)),
    ];
    let remarks: Vec<String> = remarks.into_iter().flatten().collect();
    let panel = Panel::new(Layout::Sheet, say!("online-lobby"))
        .with_lines([Line::new(Tone::Plain, game_in_words(lobby, view))])
        .with_lines(lobby.people.iter().map(line))
        .with_lines(queue_in_words(lobby).map(|words| Line::new(Tone::Strong, words)))
        .with_lines((!remarks.is_empty()).then(|| Line::new(Tone::Plain, remarks.join(" "))));
    invitation.into_iter().fold(panel, |panel, invitation| invitation.add_to(panel))
}

/// The place in the queue of a player who waits for a seat.
pub(super) fn queue_in_words(lobby: &Lobby) -> Option<String> {
    Some(match lobby.place_in_queue? {
        0 => say!("online-next-seat"),
        place => say!("online-place", place = place + 1),
    })
}

fn game_in_words(lobby: &Lobby, view: &RoundView) -> String {
    let setup = view.board().setup();
    let board = match setup.level().map(Level::title) {
        _ if lobby.changes_level => say!("tour-levels-help"),
        Some(title) => title,
        None => setup.size().to_string(),
    };
    let rivals = setup.count(Count::Rivals);
    let choices = [
        (setup.format() != Format::Outlast).then(|| choice_name(setup.format().name())),
        (setup.ruleset() != Ruleset::Classic).then(|| choice_name(setup.ruleset())),
        Some(board),
        Some(speed_name(setup.speed())),
        (rivals > 0).then(|| {
            say!("online-rivals", count = rivals, difficulty = choice_name(setup.difficulty()))
        }),
    ];
    let rules = Rule::ALL.into_iter().filter(|&rule| setup.chose(rule)).map(SetupKey::Rule);
    let obstacles =
        (setup.count(Count::Obstacles) > 0).then_some(SetupKey::Count(Count::Obstacles));
    listed(choices.into_iter().flatten().chain(rules.chain(obstacles).map(SetupKey::label)))
}
