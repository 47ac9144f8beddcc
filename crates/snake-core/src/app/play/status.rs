//! The status line of a game that is being played.

use super::Play;
use crate::app::context::Context;
use crate::app::hud::{Scoreboard, State, leaving_hint, menu_hints, steering_in_words};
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
        status.cheer = Some(say!("new-best"));
    }
    if session.phase().is_moving() && !play.is_trial() && play.uncounted_from.is_some_and(is_fresh)
    {
        status.cheer = Some(say!("not-counting"));
    }
    if play.is_bare && session.phase() == Phase::Ready && session.pace().is_slowed() {
        status.cheer = Some(say!("slowed-to", pace = session.pace().to_string()));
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
                say!("tap-to-start")
            } else {
                say!("enter-to-start")
            })
        }
        (Phase::Ready, _) if play.is_bare && cx.screen.is_touched => {
            State::Urgent(say!("swipe-to-start"))
        }
        (Phase::Ready, _) if play.is_bare => State::Urgent(say!("steer-to-start")),
        (Phase::Ready, _) => State::Plain(say!("state-ready")),
        (Phase::Countdown { .. }, _) => State::Plain(say!("state-get-ready")),
        (Phase::Paused, _) => State::Plain(say!("state-paused")),
        _ if session.round().is_some_and(|it| it.tally.is_decided()) => {
            State::Plain(say!("state-match-over"))
        }
        (Phase::Over { .. }, Some(_)) if session.round().is_none() && !session.is_cleared() => {
            State::Plain(say!("game-over"))
        }
        (Phase::Over { .. }, Some(outcome)) => State::after(outcome, session.roster()),
        (Phase::Over { .. }, None) => State::Plain(say!("state-round-over")),
        _ if session.is_everyone_out() => State::while_out(session.board()),
        _ if session.is_piloted() => State::Notable(say!("autopilot")),
        _ if was_piloted && play.uncounted_from.is_some() => {
            State::Plain(say!("state-not-counted"))
        }
        _ if session.has_player() && session.is_slowed() => State::Notable(say!("state-slowed")),
        _ if session.has_player() => State::Plain(say!("state-playing")),
        _ => State::Plain(say!("state-watching")),
    }
}

fn hints(play: &Play, cx: &Context<'_>) -> Vec<String> {
    let (session, keys, phase) = (&play.session, &cx.settings.keys, play.session.phase());
    let key = |action, does: String| keys.hint(&[action], &does);
    let speed = keys.hint(&[Action::Faster, Action::Slower], &say!("does-speed"));
    let pause = key(Action::Pause, say!("does-pause"));
    let mut hints = match phase {
        Phase::Ready if play.is_bare && session.roster().is_party() => {
            vec![Some(say!("roll-call"))]
        }
        Phase::Ready if play.is_bare => vec![Some(steering_in_words(cx))],
        // The banner names the keys that start a game.
        Phase::Ready => Vec::new(),
        Phase::Paused | Phase::Over { .. } => menu_hints().map(Some).into(),
        _ if session.roster().is_party() && phase.is_moving() => {
            return vec![pause.unwrap_or_else(|| say!("keys-pause"))];
        }
        _ if session.is_piloted() => {
            vec![
                key(Action::Autopilot, say!("does-take-over")),
                speed,
                key(Action::ShowPath, say!("does-path")),
            ]
        }
        _ if session.has_player() => vec![
            pause,
            match session.recorder().notes.series {
                Series::Match(_) => key(Action::Restart, say!("does-concede")),
                _ => key(Action::Restart, say!("does-restart")),
            },
            key(Action::Dash, say!("does-dash")).filter(|_| session.board().snakes().len() == 1),
            key(Action::Autopilot, say!("does-autopilot")),
        ],
        _ => vec![pause, speed],
    };
    hints.push(Some(if play.is_trial() {
        say!("keys-editor")
    } else if play.are_keys_being_tried() {
        say!("keys-back")
    } else {
        leaving_hint(cx)
    }));
    hints.into_iter().flatten().collect()
}
