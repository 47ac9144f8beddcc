//! What a game hands to a friend: itself, or the line about the day's best.

use super::Play;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::input::Command;
use crate::app::pacer::Phase;
use crate::app::page::Row;
use crate::frontend::sharing::Shareable;
use crate::replay::Series;
use crate::seats::keys::Action;
use crate::store::Daily;

/// The day whose line is on offer: on the daily's card, and on its result.
fn day(play: &Play, cx: &Context<'_>) -> Option<Daily> {
    match (play.session.phase(), play.session.recorder().notes.series) {
        (Phase::Ready, Series::Daily(date)) => Some(cx.records.daily(date)),
        (Phase::Over { .. }, Series::Daily(_)) => cx.records.earned().daily.clone(),
        _ => None,
    }
}

pub(super) fn line(play: &Play, cx: &Context<'_>) -> Option<String> {
    day(play, cx)?.share()
}

/// The day's best, which the shared line is about. The card has no room for the whole line, and its
/// title says the rest.
pub(super) fn best_in_words(play: &Play, cx: &Context<'_>) -> Option<String> {
    let best = day(play, cx)?.best?;
    Some(say!("daily-best", score = best.score, moves = best.moves))
}

/// Share where there are links, and Copy where there is only the line.
pub(super) fn row(play: &Play, cx: &Context<'_>) -> Option<Row<Command>> {
    let has_links = cx.sharing.is_some();
    let row = Row::button(if has_links { say!("share") } else { say!("copy") }, Command::Share);
    if line(play, cx).is_none() {
        let can_be_sent = has_links && play.session.phase().is_over() && play.can_be_raced();
        return can_be_sent.then_some(row);
    }
    // Continue's key belongs to the saved game, if one is waiting.
    Some(if play.waiting_save(cx).is_some() { row } else { row.bound_to(Action::Continue) })
}

pub(super) fn effect(play: &Play, cx: &Context<'_>) -> Option<Effect> {
    let day = day(play, cx);
    let Some(line) = day.as_ref().and_then(Daily::share) else {
        let game = play.session.recorder().replay()?;
        return Some(Effect::share(move |it| it.share(Shareable::Game(&game))));
    };
    if cx.sharing.is_none() {
        return Some(Effect::Copy(line));
    }
    let game = cx.records.replay(day?.best?.replay()).ok();
    Some(Effect::share(move |it| it.share(Shareable::Daily { line: &line, game: game.as_ref() })))
}
