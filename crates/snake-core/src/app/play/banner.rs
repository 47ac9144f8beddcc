//! The small panels over a game: waiting, paused and over.

use super::{Play, counting, result};
use crate::app::context::Context;
use crate::app::hud::{self, marks_line, steering_in_words, tag};
use crate::app::input::Command;
use crate::app::pacer::Phase;
use crate::app::page::{KeyUse, Page, Row};
use crate::game::daily::Challenge;
use crate::game::{Count, Format, Level, Seat};
use crate::replay::{Series, Tally, has_marks};
use crate::seats::keys::Action;
use crate::view::{Layout, Line, Panel, Tone};

pub(super) fn of(play: &Play, cx: &Context<'_>) -> Option<Page<Command>> {
    let phase = play.session.phase();
    let panel = match phase {
        Phase::Running { .. } | Phase::Awaiting { .. } => return None,
        Phase::Countdown { count, .. } => return Some(hud::countdown(count)),
        _ if let Some(page) = hud::too_small(cx) => {
            return Some(page.with_exit(back_in_words(play), Command::Back));
        }
        Phase::Ready if play.is_bare => return None,
        Phase::Ready => before_the_start(play, cx),
        Phase::Paused => Panel::new(Layout::Banner, "Paused"),
        Phase::Over { .. } => result::of(play, cx),
    };
    let mut page = Page::of(panel.with_lines(counting::line(play))).with_rows(rows(play, cx));
    if phase == Phase::Ready {
        page.keys = KeyUse::NoArrows;
    }
    Some(page.with_exit(back_in_words(play), Command::Back))
}

/// What the first button does now, in full and in one word.
pub(super) fn proceed_in_words(play: &Play, cx: &Context<'_>) -> (&'static str, &'static str) {
    let session = &play.session;
    let is_cleared = session.game().stars() > 0;
    match (session.phase(), session.recorder().notes.series) {
        (Phase::Ready, _) => ("Start", "Start"),
        (Phase::Paused, _) => ("Resume", "Resume"),
        _ if play.is_end_of_the_way(cx) => ("Go on", "Next"),
        (Phase::Over { .. }, Series::Campaign(_)) if is_cleared => ("Next level", "Next"),
        (Phase::Over { .. }, Series::Campaign(_)) => ("Try again", "Again"),
        _ if session.round().is_some_and(|round| !round.tally.is_decided()) => {
            ("Next round", "Next")
        }
        (Phase::Over { .. }, _) => ("Play again", "Again"),
        _ => ("Pause", "Pause"),
    }
}

pub(super) fn restart_in_words(play: &Play) -> &'static str {
    match play.session.recorder().notes.series {
        Series::Match(_) => "Concede",
        _ => "Restart",
    }
}

pub(super) fn back_in_words(play: &Play) -> &'static str {
    if play.is_trial() { "Editor" } else { "Menu" }
}

fn rows(play: &Play, cx: &Context<'_>) -> Vec<Row<Command>> {
    let session = &play.session;
    let keyed = |label, action, command| Row::button(label, command).bound_to(action);
    let mut rows = vec![keyed(proceed_in_words(play, cx).0, Action::Pause, Command::Proceed)];
    match session.phase() {
        Phase::Ready => {
            if play.waiting_save(cx).is_some() {
                rows.push(keyed("Continue", Action::Continue, Command::ContinueOrCopy));
            }
            if play.can_be_raced() && session.recorder().ghost().is_some() {
                rows.push(keyed("No ghost", Action::Race, Command::Race));
            }
        }
        Phase::Paused => {
            rows.push(keyed(restart_in_words(play), Action::Restart, Command::Restart));
            rows.push(Row::button("Options", Command::Options).letter('o'));
            if !session.roster().local().is_empty() {
                let label = if session.is_piloted() { "Take over" } else { "Autopilot" };
                rows.push(keyed(label, Action::Autopilot, Command::ToggleAutopilot));
            }
        }
        Phase::Over { .. } if !play.is_trial() => {
            let is_campaign = matches!(session.recorder().notes.series, Series::Campaign(_));
            if is_campaign && session.game().stars() > 0 {
                rows.push(keyed("Try again", Action::Restart, Command::Restart));
            }
            if result::line_to_share(cx).is_some() {
                rows.push(keyed("Copy", Action::Continue, Command::ContinueOrCopy));
            }
            if cx.sharing.is_some() && play.can_be_raced() {
                rows.push(Row::button("Share", Command::Share));
            }
            if result::is_record(play, cx) {
                rows.push(keyed("Name", Action::Rename, Command::Rename));
            }
            if play.can_be_raced() {
                rows.push(keyed("Race it", Action::Race, Command::Race));
            }
            rows.push(keyed("Replay", Action::Watch, Command::Watch));
        }
        _ => {}
    }
    rows
}

fn before_the_start(play: &Play, cx: &Context<'_>) -> Panel {
    let (recorder, setup) = (play.session.recorder(), play.session.board().setup());
    let (goal, level) = (setup.goal_in_words(), setup.level().map(Level::name));
    let format = (setup.format() != Format::Outlast).then(|| setup.format().help());
    let (title, aim) = match recorder.notes.series {
        Series::Casual => (level.unwrap_or("Snake").to_owned(), goal.or(format.map(str::to_owned))),
        Series::Daily(date) if *setup == Challenge::of(date).setup() => {
            let challenge = Challenge::of(date);
            (format!("Daily: {}", challenge.title()), Some(challenge.aim()))
        }
        Series::Daily(date) => (format!("Daily {date}"), goal),
        Series::Campaign(number) => {
            (format!("{}: {}", number.place(), level.unwrap_or_default()), goal)
        }
        Series::Match(tally) => {
            let way = match (format, setup.count(Count::Goal)) {
                (Some(format), _) => format.to_owned(),
                (_, 0) => goal.unwrap_or_else(|| "Outlast the others".to_owned()),
                (_, points) => format!("Outlast or score {points}"),
            };
            let aim = format!("{way}. First to {} rounds.", Tally::TO_WIN);
            (format!("Round {}", tally.round()), Some(aim))
        }
    };
    let is_campaign = matches!(recorder.notes.series, Series::Campaign(_));
    let ghost = recorder.ghost_result().filter(|_| !is_campaign);
    let ghost = ghost.map(|it| format!("Race a ghost that scored {}", it.score));
    let marks =
        has_marks(recorder.game(), recorder.notes.series).then(|| marks_line(play.session.board()));
    let news = aim.into_iter().chain(ghost).map(|text| Line::new(Tone::Strong, text));
    let roster = play.session.roster();
    let tag = |&seat: &Seat| tag(seat, roster, cx);
    let steering = match roster.local() {
        [] | [_] => steering_in_words(cx),
        several => several.iter().map(tag).collect::<Vec<_>>().join(", "),
    };
    // A level is there to be studied, so its banner is kept small.
    let is_known = is_campaign && cx.records.campaign().total_stars() > 0;
    let steering = (!is_known).then(|| Line::new(Tone::Plain, steering));
    Panel::new(Layout::Banner, title).with_lines(news.chain(marks)).with_lines(steering)
}
