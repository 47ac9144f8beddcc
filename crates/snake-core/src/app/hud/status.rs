//! The status line of a game that is being played.

use super::banner::{proceed_in_words, restart_in_words};
use super::{Button, PlayView, button};
use crate::app::command::Command;
use crate::app::pacer::Phase;
use crate::app::series::Round;
use crate::game::{Board, Outcome};
use crate::replay::{Series, Tally};
use crate::settings::Action;
use crate::view::{Figure, Status};

/// Seconds for which beating the best score is announced.
const CHEER: f64 = 2.0;

pub(super) fn of(view: &PlayView<'_>) -> Status {
    let (session, recorder) = (view.session, view.session.recorder());
    let (board, speed) = (session.board(), session.pacer().per_second());
    let best = view.standing.as_ref().and_then(|standing| standing.chase.best(recorder));
    let extra = Vec::from_iter(best.map(|best| Figure::new("Best", best)));
    let mut status = Status::new(board, session.roster(), speed, extra, state(view));
    let total = view.standing.as_ref().map(|standing| {
        let so_far = if session.phase().is_over() { 0 } else { board.snakes()[0].score() };
        standing.earned.campaign_total.unwrap_or(standing.campaign.total() + so_far)
    });
    add_series(&mut status, board, recorder.notes.series, session.round(), total);
    status.add_lead(board, session.roster(), recorder.ghost());
    let beaten_at = view.standing.as_ref().and_then(|standing| standing.chase.beaten_at());
    let is_fresh = |tick: u64| ((board.tick() - tick) as f64) < CHEER * speed;
    if session.phase().is_moving() && beaten_at.is_some_and(is_fresh) {
        status.cheer = Some("New best!".to_owned());
    }
    status.buttons = buttons(view).into_iter().map(|(item, _)| item).collect();
    status.hints = hints(view);
    status
}

/// Says what the game is part of, right after the scores.
pub(super) fn add_series(
    status: &mut Status,
    board: &Board,
    series: Series,
    round: Option<Round>,
    campaign_total: Option<u32>,
) {
    let seats = board.snakes().len();
    let mut figures = Vec::new();
    match series {
        Series::Casual => {}
        Series::Daily(date) => figures.push(Figure::new("Daily", date)),
        Series::Campaign(progress) => {
            let name = board.setup().level().map_or("", |level| level.name());
            let is_dead = board.snakes().iter().all(|snake| !snake.is_alive());
            figures.push(Figure::new("Level", format!("{} {name}", progress.level)));
            figures.push(Figure::new("Lives", progress.lives - u8::from(is_dead)));
            figures.extend(campaign_total.map(|total| Figure::new("Total", total)));
        }
        Series::Match(before) => {
            let Tally(wins) = round.map_or(before, |round| round.tally);
            if seats == 2 {
                figures.push(Figure::new("Rounds", format!("{}-{}", wins[0], wins[1])));
            } else {
                // A row of many numbers would not say whose they are.
                let scores = status.figures.iter_mut().zip(wins).filter(|&(_, wins)| wins > 0);
                scores.for_each(|(score, wins)| score.label += &format!(" ({wins})"));
            }
        }
    }
    status.figures.splice(seats..seats, figures);
}

fn state(view: &PlayView<'_>) -> &'static str {
    let session = view.session;
    let mut own = session.roster().local().iter().map(|&seat| session.board().snake(seat));
    let is_out = own.len() > 0 && own.all(|snake| !snake.is_alive());
    match (session.phase(), session.recorder().notes.series, session.game().outcome()) {
        (Phase::Ready, ..) => "Ready",
        (Phase::Countdown { .. }, ..) => "Get ready",
        (Phase::Paused, ..) => "Paused",
        (Phase::Over { .. }, Series::Campaign(it), Some(Outcome::Crashed(_))) if it.lives > 1 => {
            "Crashed"
        }
        _ if session.round().is_some_and(|round| round.tally.is_decided()) => "Match over",
        (Phase::Over { .. }, _, Some(outcome)) => Status::state_after(outcome, session.roster()),
        (Phase::Over { .. }, _, None) => "Round over",
        _ if is_out => "Crashed",
        _ if session.is_piloted() => "Autopilot",
        _ if session.has_player() => "Playing",
        _ => "Watching",
    }
}

pub(super) fn buttons(view: &PlayView<'_>) -> Vec<Button> {
    // The whole phrase would push the figures off a narrow screen.
    let (_, proceed) = proceed_in_words(view);
    let back = if view.standing.is_some() { "Menu" } else { "Editor" };
    vec![button(proceed, None, Command::Proceed), button(back, None, Command::Back)]
}

fn hints(view: &PlayView<'_>) -> Vec<String> {
    let (session, remarks) = (view.session, &view.remarks);
    let remark = remarks.notice.map(str::to_owned).or_else(|| remarks.warning.clone());
    if let Some(remark) = remark.filter(|_| session.phase().is_moving()) {
        return vec![remark];
    }
    let key = |action, does: &str| view.settings.keys.hint(&[action], does);
    let speed = view.settings.keys.hint(&[Action::Faster, Action::Slower], "speed");
    let is_under_way = !session.phase().is_over() && session.phase() != Phase::Ready;
    let mut hints = if !is_under_way {
        // The banner names the keys that start a game.
        let is_ready = session.phase() == Phase::Ready && session.has_player();
        vec![key(Action::Autopilot, "autopilot").filter(|_| is_ready)]
    } else if session.is_piloted() {
        vec![key(Action::Autopilot, "take over"), speed, key(Action::ShowPath, "path")]
    } else if session.has_player() {
        let is_alone = session.board().snakes().len() == 1;
        vec![
            key(Action::Pause, if session.phase() == Phase::Paused { "resume" } else { "pause" }),
            key(Action::Restart, &restart_in_words(view).to_lowercase()),
            key(Action::Autopilot, "autopilot"),
            key(Action::Dash, "dash").filter(|_| is_alone),
        ]
    } else {
        vec![key(Action::Pause, "pause"), speed]
    };
    hints.push(match view.standing {
        Some(_) => key(Action::Quit, "quit").or(Some("Esc menu".to_owned())),
        None => Some("Esc editor".to_owned()),
    });
    hints.into_iter().flatten().collect()
}
