//! The small panels over a game: waiting, paused and over.

use super::{Button, PlayView, button, escape, panel, result, saved_game_in_words};
use crate::app::command::Command;
use crate::app::pacer::Phase;
use crate::app::series::Stake;
use crate::game::{Count, Level, Outcome};
use crate::replay::{Header, Progress, Series, Tally};
use crate::settings::Action;
use crate::store::{Daily, Earned};
use crate::text::counted;
use crate::view::{Layout, Line, Panel, Tone, emptier_edge};

pub(super) fn of(view: &PlayView<'_>) -> Option<Panel> {
    let edge = emptier_edge(view.session.board());
    let words = match view.session.phase() {
        Phase::Countdown { count, .. } => {
            return Some(Panel::new(Layout::Flash(edge), count.to_string()));
        }
        Phase::Running { .. } | Phase::Awaiting { .. } => return None,
        Phase::Paused => ("Paused".to_owned(), Vec::new()),
        Phase::Ready => invitation(view),
        Phase::Over { .. } => verdict(view),
    };
    Some(panel(edge, words, buttons(view), &view.remarks))
}

/// The saved game, if taking it up would cost nothing.
fn offered<'a>(view: &PlayView<'a>) -> Option<&'a Header> {
    view.standing.as_ref()?.saved_game.filter(|_| view.session.stake() == Stake::Nothing)
}

/// What Space and Enter do now, in full and in one word.
pub(super) fn proceed_in_words(view: &PlayView<'_>) -> (&'static str, &'static str) {
    let session = view.session;
    let is_cleared = matches!(session.game().outcome(), Some(Outcome::Won(_)));
    match (session.phase(), session.recorder().notes.series) {
        (Phase::Ready, _) if view.standing.as_ref().is_some_and(|it| it.prefers_saved) => {
            ("Continue", "Continue")
        }
        (Phase::Ready, _) => ("Start", "Start"),
        (Phase::Paused, _) => ("Resume", "Resume"),
        (Phase::Over { .. }, Series::Campaign(it)) if is_cleared && !it.is_last_level() => {
            ("Next level", "Next")
        }
        (Phase::Over { .. }, Series::Campaign(_)) if !is_cleared => ("Try again", "Again"),
        _ if session.round().is_some_and(|round| !round.tally.is_decided()) => {
            ("Next round", "Next")
        }
        (Phase::Over { .. }, _) => ("Play again", "Again"),
        _ => ("Pause", "Pause"),
    }
}

/// What R does now. Its price is named before it is paid.
pub(super) fn restart_in_words(view: &PlayView<'_>) -> &'static str {
    match view.session.recorder().notes.series {
        Series::Campaign(_) if view.session.stake() != Stake::Life => "Restart",
        Series::Campaign(Progress { lives: 1, .. }) => "Restart, costs the last life",
        Series::Campaign(_) => "Restart, costs a life",
        Series::Match(_) => "Concede",
        _ => "Restart",
    }
}

pub(super) fn buttons(view: &PlayView<'_>) -> Vec<Button> {
    let keyed = |label, action, command| button(label, view.settings.keys.name(action), command);
    let back = escape(if view.standing.is_some() { "Menu" } else { "Editor" });
    if view.remarks.too_small.is_some() {
        return vec![back, keyed("Quit", Action::Quit, Command::Quit)];
    }
    let session = view.session;
    let mut buttons = vec![keyed(proceed_in_words(view).0, Action::Pause, Command::Proceed)];
    match (session.phase(), &view.standing) {
        (Phase::Ready, Some(standing)) if standing.is_level_saved => {}
        (Phase::Ready, Some(standing)) if standing.prefers_saved => {
            buttons.push(keyed("New game", Action::Restart, Command::Start));
        }
        (Phase::Ready, Some(_)) => {
            buttons.extend(
                offered(view).map(|_| keyed("Continue", Action::Continue, Command::ContinueSaved)),
            );
            let ghost = session.recorder().ghost_result();
            buttons.extend(ghost.map(|_| keyed("No ghost", Action::Race, Command::Race)));
        }
        (Phase::Paused, _) => {
            buttons.push(keyed(restart_in_words(view), Action::Restart, Command::Restart))
        }
        (Phase::Over { .. }, Some(standing)) => {
            buttons.push(keyed("Replay", Action::Watch, Command::WatchLast));
            buttons.extend(
                session.can_be_raced().then(|| keyed("Race it", Action::Race, Command::Race)),
            );
            let entry = standing.earned.entry.as_ref();
            buttons.extend(entry.map(|_| keyed("Name", Action::Rename, Command::Rename)));
        }
        (phase, _) if phase.is_moving() => return Vec::new(),
        _ => {}
    }
    buttons.push(back);
    buttons
}

fn invitation(view: &PlayView<'_>) -> (String, Vec<Line>) {
    let (session, setup) = (view.session, view.session.board().setup());
    let (goal, level) = (setup.count(Count::Goal), setup.level().map(Level::name));
    let (title, aim) = match session.recorder().notes.series {
        Series::Casual => (level.unwrap_or("Snake").to_owned(), None),
        Series::Daily(date) => {
            (format!("Daily {date}"), Some("Everyone gets this same fruit today".to_owned()))
        }
        Series::Campaign(progress) => {
            let (levels, level) = (Level::CAMPAIGN_LENGTH, level.unwrap_or_default());
            let aim = format!("Score {goal} to clear it. Fewer moves earn more.");
            (format!("Level {} of {levels}: {level}", progress.level), Some(aim))
        }
        Series::Match(tally) => {
            let way = if goal > 0 {
                format!("Outlast or score {goal}")
            } else {
                "Outlast the others".to_owned()
            };
            (
                format!("Round {}", tally.round()),
                Some(format!("{way}. First to {} rounds.", Tally::TO_WIN)),
            )
        }
    };
    let ghost = session
        .recorder()
        .ghost_result()
        .map(|it| format!("Race a ghost that scored {}", it.score));
    let saved =
        offered(view).map(|saved| format!("A saved game waits: {}", saved_game_in_words(saved)));
    let mut lines: Vec<Line> = [aim, ghost, saved]
        .into_iter()
        .flatten()
        .map(|text| Line::new(Tone::Strong, text))
        .collect();
    lines.push(Line::new(Tone::Plain, steering_in_words(view)));
    let is_at_risk = view.standing.as_ref().is_some_and(|it| !it.is_level_saved);
    let risk = offered(view).filter(|_| is_at_risk).map(|_| "A new save replaces the old one");
    lines.extend(risk.map(|text| Line::new(Tone::Plain, text)));
    (title, lines)
}

fn steering_in_words(view: &PlayView<'_>) -> String {
    let roster = view.session.roster();
    if roster.local().len() < 2 {
        return view.settings.keys.steering_in_words();
    }
    if roster.local().len() > 2 {
        return roster.local().iter().map(|&seat| view.tag(seat)).collect::<Vec<_>>().join(", ");
    }
    let told = |(player, &seat)| {
        let verb = if player == 0 { " steers" } else { "" };
        format!("{}{verb} with {}", roster.name(seat), view.controls_of(player))
    };
    roster.local().iter().enumerate().map(told).collect::<Vec<_>>().join(", ")
}

fn verdict(view: &PlayView<'_>) -> (String, Vec<Line>) {
    let (session, recorder) = (view.session, view.session.recorder());
    let (title, mut lines) = result::verdict(
        session.game(),
        recorder.notes.series,
        session.round(),
        session.roster(),
        recorder.ghost_result(),
    );
    let earned = view.standing.iter().flat_map(|standing| earned_in_words(standing.earned));
    lines.extend(earned.map(|text| Line::new(Tone::Strong, text)));
    (title, lines)
}

fn earned_in_words(earned: &Earned) -> Vec<String> {
    let mut lines = Vec::from_iter(earned.campaign_total.map(|total| format!("Total {total}")));
    lines.extend(earned.entry.as_ref().map(|(entry, place)| {
        let mark = if entry.is_stepped { ", marked as stepped" } else { "" };
        match place {
            1 => format!("New best score for {}{mark}!", entry.name),
            place => format!("Number {place} in the table for {}{mark}", entry.name),
        }
    }));
    if let Some(daily @ Daily { attempts, streak, .. }) = &earned.daily {
        lines.push(format!(
            "Attempt {attempts} today. Streak: {}.",
            counted(*streak, "day", "days")
        ));
        lines.extend(daily.share());
    }
    lines
}
