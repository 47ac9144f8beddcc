//! The status line of a game that is being played.

use super::Play;
use super::banner::{back_in_words, proceed_in_words, restart_in_words};
use crate::app::context::Context;
use crate::app::hud::{Button, add_series, button, items, leaving_hint, mark_figures};
use crate::app::input::Command;
use crate::app::pacer::Phase;
use crate::game::{Rule, Speed};
use crate::replay::{PilotShare, Series, has_marks};
use crate::seats::keys::Action;
use crate::view::{Figure, Status};

/// Seconds for which a new best, or a game that no longer counts, is announced.
const CHEER: f64 = 2.0;

pub(super) fn of(play: &Play, cx: &Context<'_>) -> Status {
    let (session, recorder) = (&play.session, play.session.recorder());
    let (board, speed) = (session.board(), session.pacer().per_second());
    let mut status = Status::new(board, session.roster(), speed, Vec::new(), state(play));
    // The length matters only on the way to a full board, and the speed only when it is news.
    let is_plain = recorder.notes.series == Series::Casual && board.setup().goal().is_none();
    let is_usual_speed =
        speed == Speed::default().per_second() && !board.setup().has(Rule::Accelerate);
    let shows_speed = !session.has_player() || (is_plain && !is_usual_speed);
    status.figures.retain(|figure| match figure.label.as_str() {
        _ if figure.seat.is_some() => true,
        "Length" => is_plain,
        "Speed" => shows_speed,
        _ => true,
    });
    let scores = board.snakes().len();
    let best = play.best.so_far(recorder).map(|best| Figure::new("Best", best));
    status.figures.splice(scores..scores, best);
    add_series(&mut status, board, recorder.notes.series, session.round());
    let progress = board.progress().map(|(label, value)| Figure::new(label, value));
    let marks = has_marks(session.game(), recorder.notes.series).then(|| mark_figures(board));
    status.figures.splice(scores..scores, progress.into_iter().chain(marks.into_iter().flatten()));
    // In the campaign the ghost is there to be seen, and the marks need the room.
    let is_race = !matches!(recorder.notes.series, Series::Campaign(_));
    status.add_lead(board, session.roster(), recorder.ghost().filter(|_| is_race));
    let is_fresh = |tick: u64| ((board.tick() - tick) as f64) < CHEER * speed;
    if session.phase().is_moving() && play.best.beaten_at().is_some_and(is_fresh) {
        status.cheer = Some("New best!".to_owned());
    }
    if session.phase().is_moving() && !play.is_trial() && play.uncounted_from.is_some_and(is_fresh)
    {
        status.cheer = Some("Does not count".to_owned());
    }
    status.buttons = items(buttons(play, cx));
    status.hints = hints(play, cx);
    status
}

fn state(play: &Play) -> &'static str {
    let session = &play.session;
    match (session.phase(), session.game().outcome()) {
        (Phase::Ready, _) => "Ready",
        (Phase::Countdown { .. }, _) => "Get ready",
        (Phase::Paused, _) => "Paused",
        _ if session.round().is_some_and(|round| round.tally.is_decided()) => "Match over",
        (Phase::Over { .. }, Some(outcome)) => Status::state_after(outcome, session.roster()),
        (Phase::Over { .. }, None) => "Round over",
        _ if session.is_everyone_out() => Status::state_while_out(session.board()),
        _ if session.is_piloted() => "Autopilot",
        _ if session.recorder().notes.pilot_share != PilotShare::None
            && play.uncounted_from.is_some() =>
        {
            "Not counted"
        }
        _ if session.has_player() => "Playing",
        _ => "Watching",
    }
}

pub(super) fn buttons(play: &Play, cx: &Context<'_>) -> Vec<Button> {
    // The whole phrase would push the figures off a narrow screen.
    let (_, proceed) = proceed_in_words(play, cx);
    vec![button(proceed, "", Command::Proceed), button(back_in_words(play), "", Command::Leave)]
}

fn hints(play: &Play, cx: &Context<'_>) -> Vec<String> {
    let (session, keys, phase) = (&play.session, &cx.settings.keys, play.session.phase());
    let key = |action, does: &str| keys.hint(&[action], does);
    let speed = keys.hint(&[Action::Faster, Action::Slower], "speed");
    let pause = key(Action::Pause, "pause");
    let mut hints = match phase {
        // The banner names the keys that start a game.
        Phase::Ready | Phase::Over { .. } => Vec::new(),
        _ if session.roster().local().len() > 1 && phase.is_moving() => {
            return vec![pause.unwrap_or_else(|| "Esc pause".to_owned())];
        }
        _ if session.is_piloted() => {
            vec![key(Action::Autopilot, "take over"), speed, key(Action::ShowPath, "path")]
        }
        Phase::Paused => vec![key(Action::Autopilot, "autopilot").filter(|_| session.has_player())],
        _ if session.has_player() => vec![
            pause,
            key(Action::Restart, &restart_in_words(play).to_lowercase()),
            key(Action::Dash, "dash").filter(|_| session.board().snakes().len() == 1),
        ],
        _ => vec![pause, speed],
    };
    hints.push(Some(if play.is_trial() { "Esc editor".to_owned() } else { leaving_hint(cx) }));
    hints.into_iter().flatten().collect()
}
