//! The small panels over a game: waiting, paused and over.

use super::{Play, counting, introduction, result, share, successor};
use crate::app::context::Context;
use crate::app::hud;
use crate::app::input::Command;
use crate::app::pacer::Phase;
use crate::app::page::{KeyUse, Page, Row};
use crate::replay::Series;
use crate::seats::keys::Action;
use crate::view::{Layout, Panel};

pub(super) fn of(play: &Play, cx: &Context<'_>) -> Option<Page<Command>> {
    let phase = play.session.phase();
    let panel = match phase {
        Phase::Running { .. } | Phase::Awaiting { .. } => return None,
        Phase::Countdown { count, .. } => return Some(hud::countdown(count)),
        _ if let Some(page) = hud::too_small(cx) => {
            return Some(page.with_exit(back_in_words(play), Command::Back));
        }
        _ if let Some(lesson) = play.guide.lesson() => {
            let understood = Row::button(proceed_in_words(play, cx).0, Command::Proceed);
            let page = Page::of(lesson.panel()).with_rows([understood.bound_to(Action::Pause)]);
            return Some(page.with_exit(back_in_words(play), Command::Back));
        }
        Phase::Ready if play.is_bare => return None,
        Phase::Ready => introduction::panel(play, cx),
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
    let is_cleared = session.is_cleared();
    match (session.phase(), session.recorder().notes.series) {
        _ if play.guide.lesson().is_some() => ("Got it", "OK"),
        (Phase::Ready, _) => ("Start", "Start"),
        (Phase::Paused, _) => ("Resume", "Resume"),
        _ if successor::leads_to_finale(session, cx) => ("The ending", "Next"),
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
            } else if play.maker_to_race().is_some() {
                rows.push(keyed("Race the maker", Action::Race, Command::Race));
            }
            rows.extend(helps(play, cx));
            rows.extend(share::row(play, cx));
            if play.guide.has_lessons() {
                rows.push(Row::button("Help", Command::Help).letter('?'));
            }
        }
        Phase::Paused => {
            rows.push(keyed(restart_in_words(play), Action::Restart, Command::Restart));
            rows.extend(helps(play, cx));
            rows.push(Row::button("Options", Command::Options).letter('o'));
            if !session.roster().local().is_empty() {
                let label = if session.is_piloted() { "Take over" } else { "Autopilot" };
                rows.push(keyed(label, Action::Autopilot, Command::ToggleAutopilot));
            }
        }
        Phase::Over { .. } if !play.is_trial() => {
            let is_campaign = matches!(session.recorder().notes.series, Series::Campaign(_));
            if is_campaign && session.is_cleared() {
                rows.push(keyed("Try again", Action::Restart, Command::Restart));
            }
            rows.extend(helps(play, cx));
            rows.extend(share::row(play, cx));
            if result::is_record(play, cx) && cx.records.earned().entry.is_some() {
                rows.push(keyed("Name", Action::Rename, Command::Rename));
            }
            if play.maker_to_race().is_some() {
                rows.push(keyed("Race the maker", Action::Race, Command::Race));
            } else if play.can_be_raced() {
                rows.push(keyed("Race it", Action::Race, Command::Race));
            }
            rows.push(keyed("Replay", Action::Watch, Command::Watch));
        }
        _ => {}
    }
    rows
}

/// What makes a level easier, or takes that back.
fn helps(play: &Play, cx: &Context<'_>) -> Vec<Row<Command>> {
    let (session, mut rows) = (&play.session, Vec::new());
    let (pace, is_open) = (session.pace(), !session.is_cleared());
    let has_begun = session.phase() != Phase::Ready;
    if play.can_be_slowed() && is_open && has_begun && pace.slower().is_some() {
        rows.push(Row::button("Slower", Command::Slower).bound_to(Action::Slower));
    }
    if play.can_be_slowed() && pace.is_slowed() {
        rows.push(Row::button("Full speed", Command::Faster).bound_to(Action::Faster));
    }
    if is_open && play.guide.game_to_show(cx).is_some() {
        rows.push(Row::button("Show me", Command::ShowMe).spare_letter('y', &cx.settings.keys));
    }
    rows
}
