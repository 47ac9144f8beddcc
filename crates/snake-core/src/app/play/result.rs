//! What the records make of the game just played.

use super::{Play, Session};
use crate::app::context::Context;
use crate::app::hud::panel_of_result;
use crate::store::Daily;
use crate::text::counted;
use crate::view::{Line, Panel, Tone, words};

/// The result of the game just played, with what the records say of it.
pub(super) fn of(play: &Play, cx: &Context<'_>) -> Panel {
    let (session, recorder) = (&play.session, play.session.recorder());
    let is_record = is_record(play, cx);
    let mut panel = panel_of_result(
        session.game(),
        (recorder.notes.series, session.round()),
        session.roster(),
        recorder.ghost_result(),
        play.best.before(recorder).map(|best| (best, is_record)),
    );
    if play.is_trial() {
        return panel;
    }
    let earned = cx.records.earned();
    if earned.entry.as_ref().is_some_and(|(entry, _)| entry.is_stepped) {
        panel.lines.push(Line::new(Tone::Plain, "Marked as stepped, for its many pauses"));
    }
    if let Some(Daily { attempts, streak, .. }) = &earned.daily {
        let days = counted(*streak, "day", "days");
        panel
            .lines
            .push(Line::new(Tone::Strong, format!("Attempt {attempts} today. Streak: {days}.")));
    }
    panel.with_lines(line_to_share(cx).map(|line| Line::new(Tone::Plain, line)))
}

/// Whether the game just played beat an earlier best. A first score is no record.
pub(super) fn is_record(play: &Play, cx: &Context<'_>) -> bool {
    play.best.beaten_at().is_some() && matches!(cx.records.earned().entry, Some((_, 1)))
}

pub(super) fn line_to_share(cx: &Context<'_>) -> Option<String> {
    cx.records.earned().daily.as_ref()?.share()
}

pub(super) fn last_game_in_words(session: &Session) -> String {
    let (board, roster) = (session.board(), session.roster());
    let points = board.snake(roster.viewer()).score();
    format!("Last game: {} Score {points}.", words::cause(board, roster))
}
