//! What the records make of the game just played.

use super::{Play, Session};
use crate::app::context::Context;
use crate::app::hud::Ending;
use crate::game::campaign::{LevelNumber, World};
use crate::replay::Series;
use crate::store::Daily;
use crate::text::counted;
use crate::view::{Line, Panel, Tone, prizes, words};

/// The result of the game just played, with what the records say of it.
pub(super) fn of(play: &Play, cx: &Context<'_>) -> Panel {
    let (session, recorder) = (&play.session, play.session.recorder());
    let ending = Ending {
        game: session.game(),
        roster: session.roster(),
        series: recorder.notes.series,
        round: session.round(),
        ghost: recorder.ghost_result(),
        best: best_clear(cx, session).or(play.best.before(recorder)),
        is_record: is_record(play, cx),
    };
    let mut panel = ending.panel();
    if play.is_trial() {
        return panel;
    }
    let earned = cx.records.earned();
    if earned.entry.as_ref().is_some_and(|(entry, _)| entry.is_stepped) {
        panel.lines.push(Line::new(Tone::Plain, "Marked as stepped, for its many pauses"));
    }
    panel
        .lines
        .extend(campaign_news(session, cx).into_iter().map(|it| Line::new(Tone::Strong, it)));
    if let Some(Daily { date, attempts, streak, .. }) = &earned.daily {
        let day =
            if *date == cx.today().to_string() { "today".to_owned() } else { format!("on {date}") };
        let text =
            format!("Attempt {attempts} {day}. Streak: {}.", counted(*streak, "day", "days"));
        panel.lines.push(Line::new(Tone::Strong, text));
    }
    panel.with_lines(line_to_share(cx).map(|line| Line::new(Tone::Plain, line)))
}

/// Whether the game just played beat an earlier best. A first score is no record.
pub(super) fn is_record(play: &Play, cx: &Context<'_>) -> bool {
    if let Some(before) = best_clear(cx, &play.session) {
        return level_of(&play.session).and_then(|it| cx.records.campaign().best(it))
            > Some(before);
    }
    play.best.beaten_at().is_some() && matches!(cx.records.earned().entry, Some((_, 1)))
}

fn level_of(session: &Session) -> Option<LevelNumber> {
    if let Series::Campaign(number) = session.recorder().notes.series { Some(number) } else { None }
}

/// The best of the level that was just cleared, as it stood before.
fn best_clear(cx: &Context<'_>, session: &Session) -> Option<u32> {
    cx.records.earned().campaign_before.as_ref()?.best(level_of(session)?)
}

/// What a clear has opened, or what stands in the way of the next level.
fn campaign_news(session: &Session, cx: &Context<'_>) -> Vec<String> {
    let Some(number) = level_of(session).filter(|_| session.game().stars() > 0) else {
        return Vec::new();
    };
    let (campaign, Some(before)) = (cx.records.campaign(), &cx.records.earned().campaign_before)
    else {
        return Vec::new();
    };
    let gained = before.total_stars() + 1..=campaign.total_stars();
    let worlds = World::ALL.iter().filter(|world| gained.contains(&world.stars_needed));
    let mut news: Vec<String> = worlds.map(|world| format!("{} is open!", world.name)).collect();
    let looks = prizes().filter(|prize| gained.contains(&prize.1));
    news.extend(looks.map(|(look, _)| format!("A new look in Options: {look}!")));
    news.extend(match number.next() {
        Some(next) if campaign.is_open(next) => None,
        Some(next) => {
            Some(format!("{} opens at {} stars", next.world().name, next.world().stars_needed))
        }
        None => Some(format!("The end of the map, with {} stars!", campaign.total_stars())),
    });
    news
}

pub(super) fn line_to_share(cx: &Context<'_>) -> Option<String> {
    cx.records.earned().daily.as_ref()?.share()
}

pub(super) fn last_game_in_words(session: &Session) -> String {
    let (board, roster) = (session.board(), session.roster());
    let points = board.snake(roster.viewer()).score();
    format!("Last game: {} Score {points}.", words::cause(board, roster))
}
