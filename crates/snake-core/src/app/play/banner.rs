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
        Phase::Paused => Panel::new(Layout::Banner, say!("state-paused")),
        Phase::Over { .. } => result::of(play, cx),
    };
    let mut page = Page::of(panel.with_lines(counting::line(play))).with_rows(rows(play, cx));
    if phase == Phase::Ready {
        page.keys = KeyUse::NoArrows;
    }
    Some(page.with_exit(back_in_words(play), Command::Back))
}

/// What the first button does now, in full and in one word.
pub(super) fn proceed_in_words(play: &Play, cx: &Context<'_>) -> (String, String) {
    let session = &play.session;
    let is_cleared = session.is_cleared();
    match (session.phase(), session.recorder().notes.series) {
        _ if play.guide.lesson().is_some() => (say!("got-it"), say!("ok")),
        (Phase::Ready, _) => (say!("start"), say!("start")),
        (Phase::Paused, _) => (say!("resume"), say!("resume")),
        _ if successor::leads_to_finale(session, cx) => (say!("ending"), say!("next")),
        _ if play.is_end_of_the_way(cx) => (say!("go-on"), say!("next")),
        (Phase::Over { .. }, Series::Campaign(_)) if is_cleared => {
            (say!("next-level"), say!("next"))
        }
        (Phase::Over { .. }, Series::Campaign(_)) => (say!("try-again"), say!("again")),
        _ if session.round().is_some_and(|round| !round.tally.is_decided()) => {
            (say!("next-round"), say!("next"))
        }
        (Phase::Over { .. }, _) => (say!("play-again"), say!("again")),
        _ => (say!("pause"), say!("pause")),
    }
}

fn restart_in_words(play: &Play) -> String {
    match play.session.recorder().notes.series {
        Series::Match(_) => say!("concede"),
        _ => say!("restart"),
    }
}

pub(super) fn back_in_words(play: &Play) -> String {
    if play.is_trial() { say!("to-editor") } else { say!("menu") }
}

fn rows(play: &Play, cx: &Context<'_>) -> Vec<Row<Command>> {
    let session = &play.session;
    let keyed = |label: String, action, command| Row::button(label, command).bound_to(action);
    let mut rows = vec![keyed(proceed_in_words(play, cx).0, Action::Pause, Command::Proceed)];
    match session.phase() {
        Phase::Ready => {
            if play.waiting_save(cx).is_some() {
                rows.push(keyed(say!("continue"), Action::Continue, Command::ContinueOrCopy));
            }
            if play.can_be_raced() && session.recorder().ghost().is_some() {
                rows.push(keyed(say!("no-ghost"), Action::Race, Command::Race));
            } else if play.maker_to_race().is_some() {
                rows.push(keyed(say!("race-maker"), Action::Race, Command::Race));
            }
            rows.extend(helps(play, cx));
            rows.extend(share::row(play, cx));
            if play.guide.has_lessons() {
                rows.push(Row::button(say!("help"), Command::Help).letter('?'));
            }
        }
        Phase::Paused => {
            rows.push(keyed(restart_in_words(play), Action::Restart, Command::Restart));
            rows.extend(helps(play, cx));
            rows.push(Row::button(say!("options"), Command::Options).letter('o'));
            if !session.roster().local().is_empty() {
                let label =
                    if session.is_piloted() { say!("take-over") } else { say!("autopilot") };
                rows.push(keyed(label, Action::Autopilot, Command::ToggleAutopilot));
            }
        }
        Phase::Over { .. } if !play.is_trial() => {
            let is_campaign = matches!(session.recorder().notes.series, Series::Campaign(_));
            if is_campaign && session.is_cleared() {
                rows.push(keyed(say!("try-again"), Action::Restart, Command::Restart));
            }
            rows.extend(helps(play, cx));
            rows.extend(share::row(play, cx));
            if result::is_record(play, cx) && cx.records.earned().entry.is_some() {
                rows.push(keyed(say!("name"), Action::Rename, Command::Rename));
            }
            if play.maker_to_race().is_some() {
                rows.push(keyed(say!("race-maker"), Action::Race, Command::Race));
            } else if play.can_be_raced() {
                rows.push(keyed(say!("race-it"), Action::Race, Command::Race));
            }
            rows.push(keyed(say!("watch-replay"), Action::Watch, Command::Watch));
        }
        _ => {}
    }
    rows
}

/// The rows that make a level easier, and the one that goes back to full speed.
fn helps(play: &Play, cx: &Context<'_>) -> Vec<Row<Command>> {
    let (session, mut rows) = (&play.session, Vec::new());
    let (pace, is_open) = (session.pace(), !session.is_cleared());
    let has_begun = session.phase() != Phase::Ready;
    if play.can_be_slowed() && is_open && has_begun && pace.slower().is_some() {
        rows.push(Row::button(say!("slower"), Command::Slower).bound_to(Action::Slower));
    }
    if play.can_be_slowed() && pace.is_slowed() {
        rows.push(Row::button(say!("full-speed"), Command::Faster).bound_to(Action::Faster));
    }
    if is_open && play.guide.game_to_show(cx).is_some() {
        rows.push(
            Row::button(say!("show-me"), Command::ShowMe).spare_letter('y', &cx.settings.keys),
        );
    }
    rows
}
