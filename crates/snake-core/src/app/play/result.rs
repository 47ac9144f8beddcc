//! What the records make of the game just played.

use super::{Play, Session, share};
use crate::app::context::Context;
use crate::app::hud::{Ending, evening_line, hint_line};
use crate::game::campaign::World;
use crate::replay::{Clear, Series};
use crate::store::{Daily, Unranked, unranked};
use crate::view::{Line, Measure, Panel, Tone, prizes, words};

/// The result of the game just played, with what the records say of it.
pub(super) fn of(play: &Play, cx: &Context<'_>) -> Panel {
    let (session, recorder) = (&play.session, play.session.recorder());
    let makers = play.guide.makers_clear(cx);
    let ending = Ending {
        game: session.game(),
        roster: session.roster(),
        notes: &recorder.notes,
        round: session.round(),
        // Leave out a ghost that is the maker's game, since the maker has a line of their own.
        ghost: recorder.ghost_end().filter(|ghost| makers.is_none() || ghost.clear != makers),
        best: play.best.before(recorder),
        is_record: is_record(play, cx),
    };
    let mut panel = ending.panel();
    if play.is_trial() {
        return panel;
    }
    if session.round().is_some_and(|round| round.tally.is_decided()) {
        panel.lines.extend(evening_line(cx.evening.best()));
    }
    if !session.is_cleared() {
        panel.lines.extend(hint_line(session.board().setup(), recorder.notes.series));
    }
    panel.lines.extend(against_the_maker(play, cx).map(|text| Line::new(Tone::Strong, text)));
    let earned = cx.records.earned();
    if earned.entry.as_ref().is_some_and(|(entry, _)| entry.is_stepped) {
        panel.lines.push(Line::new(Tone::Plain, say!("result-stepped")));
    }
    panel
        .lines
        .extend(campaign_news(session, cx).into_iter().map(|it| Line::new(Tone::Strong, it)));
    if let Some(Daily { date, attempts, streak, .. }) = &earned.daily {
        let text = if *date == cx.today().to_string() {
            say!("daily-attempt", streak = streak, attempts = attempts)
        } else {
            say!("daily-attempt-on", streak = streak, attempts = attempts, date = date)
        };
        panel.lines.push(Line::new(Tone::Strong, text));
    }
    panel.with_lines(share::line(play, cx).map(|line| Line::new(Tone::Plain, line)))
}

/// Whether the game just played beat an earlier best. A first result is no record.
pub(super) fn is_record(play: &Play, cx: &Context<'_>) -> bool {
    let (game, earned) = (play.session.recorder(), cx.records.earned());
    let is_top = matches!(earned.entry, Some((_, 1)));
    match (game.notes.series, play.best.before(game)) {
        (_, None) => false,
        (Series::Campaign(number), _) => {
            let before = earned.campaign_before.as_ref().and_then(|before| before.best(number));
            let bests = cx.records.campaign().best(number).zip(before);
            bests.is_some_and(|(now, before)| now.beats(before, &number.setup()))
        }
        (_, Some(Measure::Time(before))) => {
            is_top && Clear::of(game.game()).is_some_and(|clear| clear.time() < before)
        }
        (_, Some(Measure::Points(_))) => is_top && play.best.beaten_at().is_some(),
    }
}

/// How a win compares with the maker's.
fn against_the_maker(play: &Play, cx: &Context<'_>) -> Option<String> {
    let (game, setup) = (play.session.recorder(), play.session.board().setup());
    let (clear, makers) = (Clear::of(game.game())?, play.guide.makers_clear(cx)?);
    if matches!(unranked(game), Some(Unranked::Piloted | Unranked::Slowed)) {
        return None;
    }
    let result = Measure::of(makers, setup).in_words();
    Some(match clear.beats(makers, setup) {
        true => say!("maker-beaten", result = result),
        false => say!("maker-to-beat", result = result),
    })
}

/// What a clear has opened, or what stands in the way of the next level.
fn campaign_news(session: &Session, cx: &Context<'_>) -> Vec<String> {
    let Series::Campaign(number) = session.recorder().notes.series else { return Vec::new() };
    let (campaign, Some(before)) = (cx.records.campaign(), &cx.records.earned().campaign_before)
    else {
        return Vec::new();
    };
    let gained = before.total_stars() + 1..=campaign.total_stars();
    let worlds = World::ALL.iter().filter(|world| gained.contains(&world.stars_needed));
    let mut news: Vec<String> =
        worlds.map(|world| say!("world-open", world = world.title())).collect();
    let looks = prizes().filter(|prize| gained.contains(&prize.1));
    news.extend(looks.map(|(look, _)| say!("new-look", look = words::choice_name(look))));
    let shut = number.next().filter(|&next| !campaign.is_open(next)).and_then(|next| next.world());
    news.extend(
        shut.map(|world| say!("world-opens-at", world = world.title(), stars = world.stars_needed)),
    );
    news
}

pub(super) fn last_game_in_words(session: &Session) -> String {
    let (board, roster) = (session.board(), session.roster());
    let points = board.snake(roster.viewer()).score();
    say!("last-game", cause = words::cause(board, roster), score = points)
}
