//! The status line of a game that is being played.

use super::banner::restart_in_words;
use super::{Play, introduction};
use crate::app::context::Context;
use crate::app::hud::{Scoreboard, State, leaving_hint, steering_in_words};
use crate::app::pacer::Phase;
use crate::game::{Goal, Rule, Speed};
use crate::replay::{PilotShare, Series, has_marks};
use crate::seats::keys::Action;
use crate::view::Status;

/// Seconds for which a new best, or a game that no longer counts, is announced.
const CHEER: f64 = 2.0;

pub(super) fn of(play: &Play, cx: &Context<'_>) -> Status {
    let (session, recorder) = (&play.session, play.session.recorder());
    let (board, speed) = (session.board(), session.pacer().per_second());
    let series = recorder.notes.series;
    // The length matters only on the way to a full board, and the speed only when it is news.
    let is_plain = series == Series::Casual && board.setup().goal().is_none();
    let is_usual_speed =
        speed == Speed::default().per_second() && !board.setup().has(Rule::Accelerate);
    let shows_speed = !session.has_player() || (is_plain && !is_usual_speed);
    // In the campaign the ghost is there to be seen, and the marks need the room.
    // On the way to an exit the points do not say who is ahead.
    let is_race = !matches!(series, Series::Campaign(_))
        && !matches!(board.setup().goal(), Some(Goal::Exit { .. }));
    let scoreboard = Scoreboard {
        series,
        tally: session.round().map(|round| round.tally),
        with_marks: Some(session.game()).filter(|game| has_marks(game, series)),
        is_slowed: session.is_slowed(),
        is_over: session.phase().is_over(),
        ghost: recorder.ghost().filter(|_| is_race),
        best: play.best.points_so_far(recorder),
        shows_length: is_plain,
        speed: shows_speed.then_some(speed),
        ..Scoreboard::new(board, session.roster(), state(play, cx))
    };
    let mut status = scoreboard.status();
    let is_fresh = |tick: u64| ((board.tick() - tick) as f64) < CHEER * speed;
    if session.phase().is_moving() && play.best.beaten_at().is_some_and(is_fresh) {
        status.cheer = Some("New best!".to_owned());
    }
    if session.phase().is_moving() && !play.is_trial() && play.uncounted_from.is_some_and(is_fresh)
    {
        status.cheer = Some("Does not count".to_owned());
    }
    if play.is_bare && session.phase() == Phase::Ready && session.pace().is_slowed() {
        status.cheer = Some(format!("Slowed to {}", session.pace()));
    }
    status.hints = hints(play, cx);
    status
}

fn state(play: &Play, cx: &Context<'_>) -> State {
    let session = &play.session;
    let was_piloted = session.recorder().notes.pilot_share != PilotShare::None;
    match (session.phase(), session.game().outcome()) {
        (Phase::Ready, _) if play.is_bare && session.roster().is_party() => {
            State::Urgent(if cx.screen.is_touched {
                "Tap to start".into()
            } else {
                "Enter to start".into()
            })
        }
        (Phase::Ready, _) if play.is_bare && cx.screen.is_touched => {
            State::Urgent("Swipe to start".into())
        }
        (Phase::Ready, _) if play.is_bare => State::Urgent("Steer to start".into()),
        (Phase::Ready, _) => State::Plain("Ready".into()),
        (Phase::Countdown { .. }, _) => State::Plain("Get ready".into()),
        (Phase::Paused, _) => State::Plain("Paused".into()),
        _ if session.round().is_some_and(|it| it.tally.is_decided()) => {
            State::Plain("Match over".into())
        }
        (Phase::Over { .. }, Some(_)) if session.round().is_none() && !session.is_cleared() => {
            State::Plain("Game over".into())
        }
        (Phase::Over { .. }, Some(outcome)) => State::after(outcome, session.roster()),
        (Phase::Over { .. }, None) => State::Plain("Round over".into()),
        _ if session.is_everyone_out() => State::while_out(session.board()),
        _ if session.is_piloted() => State::Notable("Autopilot".into()),
        _ if was_piloted && play.uncounted_from.is_some() => State::Plain("Not counted".into()),
        _ if session.has_player() && session.is_slowed() => State::Notable("Slowed".into()),
        _ if session.has_player() => State::Plain("Playing".into()),
        _ => State::Plain("Watching".into()),
    }
}

fn hints(play: &Play, cx: &Context<'_>) -> Vec<String> {
    let (session, keys, phase) = (&play.session, &cx.settings.keys, play.session.phase());
    let key = |action, does: &str| keys.hint(&[action], does);
    let speed = keys.hint(&[Action::Faster, Action::Slower], "speed");
    let pause = key(Action::Pause, "pause");
    let mut hints = match phase {
        Phase::Ready if play.is_bare && session.roster().is_party() => {
            vec![Some(introduction::ROLL_CALL.to_owned())]
        }
        Phase::Ready if play.is_bare => vec![Some(format!("{} to start", steering_in_words(cx)))],
        // The banner names the keys that start a game.
        Phase::Ready => Vec::new(),
        Phase::Paused | Phase::Over { .. } => {
            vec![Some("Arrows move".to_owned()), Some("Enter choose".to_owned())]
        }
        _ if session.roster().is_party() && phase.is_moving() => {
            return vec![pause.unwrap_or_else(|| "Esc pause".to_owned())];
        }
        _ if session.is_piloted() => {
            vec![key(Action::Autopilot, "take over"), speed, key(Action::ShowPath, "path")]
        }
        _ if session.has_player() => vec![
            pause,
            key(Action::Restart, &restart_in_words(play).to_lowercase()),
            key(Action::Dash, "dash").filter(|_| session.board().snakes().len() == 1),
            key(Action::Autopilot, "autopilot"),
        ],
        _ => vec![pause, speed],
    };
    hints.push(Some(if play.is_trial() {
        "Esc editor".to_owned()
    } else if play.are_keys_being_tried() {
        "Esc back".to_owned()
    } else {
        leaving_hint(cx)
    }));
    hints.into_iter().flatten().collect()
}
