//! The small panels over a game: waiting, paused and over.

use super::{Play, counting, result};
use crate::app::context::Context;
use crate::app::hud::{Button, button, finished, keyed, marks_line, steering_in_words, tag};
use crate::app::input::Command;
use crate::app::pacer::Phase;
use crate::game::daily::Challenge;
use crate::game::{Count, Format, Level, Seat};
use crate::replay::{Series, Tally, has_marks};
use crate::seats::keys::Action;
use crate::view::{Layout, Line, Panel, Tone};

pub(super) fn of(play: &Play, cx: &Context<'_>) -> Option<Panel> {
    let panel = match play.session.phase() {
        Phase::Running { .. } | Phase::Awaiting { .. } => return None,
        Phase::Countdown { count, .. } => {
            return Some(Panel::new(Layout::Flash, count.to_string()));
        }
        Phase::Paused => Panel::new(Layout::Banner, "Paused"),
        Phase::Ready => before_the_start(play, Layout::Banner, cx),
        Phase::Over { .. } => result::of(play, cx),
    };
    let panel = panel.with_lines(counting::line(play));
    Some(finished(panel, buttons(play, cx), play.hovered, cx))
}

/// What Space and Enter do now, in full and in one word.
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

pub(super) fn buttons(play: &Play, cx: &Context<'_>) -> Vec<Button> {
    let keyed = |label, action, command| keyed(label, action, command, cx);
    let back = button(back_in_words(play), "Esc", Command::Back);
    let mut buttons = vec![keyed(proceed_in_words(play, cx).0, Action::Pause, Command::Proceed)];
    match play.session.phase() {
        _ if cx.notices.too_small.is_some() => buttons.clear(),
        Phase::Ready => {
            let saved = play.waiting_save(cx);
            buttons.extend(
                saved.map(|_| keyed("Continue", Action::Continue, Command::ContinueOrCopy)),
            );
            let has_ghost = play.can_be_raced() && play.session.recorder().ghost().is_some();
            buttons.extend(has_ghost.then(|| keyed("No ghost", Action::Race, Command::Race)));
        }
        Phase::Paused => {
            buttons.push(keyed(restart_in_words(play), Action::Restart, Command::Restart));
            buttons.push(button("Options", "O", Command::Options));
        }
        Phase::Over { .. } if !play.is_trial() => {
            let is_clear = matches!(play.session.recorder().notes.series, Series::Campaign(_))
                && play.session.game().stars() > 0;
            buttons.extend(is_clear.then(|| keyed("Try again", Action::Restart, Command::Restart)));
            let can_share = cx.sharing.is_some() && play.can_be_raced();
            let line = result::line_to_share(cx);
            buttons.extend(line.map(|_| keyed("Copy", Action::Continue, Command::ContinueOrCopy)));
            buttons.extend(can_share.then(|| button("Share", "", Command::Share)));
            let is_record = result::is_record(play, cx);
            buttons.extend(is_record.then(|| keyed("Name", Action::Rename, Command::Rename)));
            buttons
                .extend(play.can_be_raced().then(|| keyed("Race it", Action::Race, Command::Race)));
            buttons.push(keyed("Replay", Action::Watch, Command::Watch));
        }
        phase if phase.is_moving() => return Vec::new(),
        _ => {}
    }
    buttons.push(back);
    buttons
}

fn before_the_start(play: &Play, layout: Layout, cx: &Context<'_>) -> Panel {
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
    Panel::new(layout, title).with_lines(news.chain(marks)).with_lines(steering)
}
