//! How a game ended, for whoever played or watches it.

use std::cmp::Ordering;

use super::{Play, Round, Session};
use crate::app::context::Context;
use crate::game::{Game, Outcome};
use crate::replay::{Series, Standing};
use crate::store::Daily;
use crate::text::counted;
use crate::view::{Highlight, Layout, Line, Panel, Roster, Score, Tone, emptier_edge, words};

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

/// `best` is the best score before this game, and whether this game beat it.
pub(in crate::app) fn panel_of_result(
    game: &Game,
    (series, round): (Series, Option<Round>),
    roster: &Roster,
    ghost: Option<Standing>,
    best: Option<(u32, bool)>,
) -> Panel {
    let (board, is_record) = (game.board(), matches!(best, Some((_, true))));
    let (layout, cause) = (Layout::Banner(emptier_edge(board)), words::cause(board, roster));
    if let Some(Round { outcome, tally, conceded_by }) = round {
        let cause = conceded_by.map_or(cause, |seat| format!("{} conceded.", roster.name(seat)));
        let panel = words::standings(layout, board, roster, outcome, tally);
        return panel.with_lines([Line::new(Tone::Plain, cause)]);
    }
    let Some(outcome) = game.outcome() else {
        let line = Line::new(Tone::Plain, "The game was left unfinished here");
        return Panel::new(layout, "End of replay").with_lines([line]);
    };
    let is_won = outcome == Outcome::Won(roster.viewer());
    let title = match series {
        Series::Campaign(_) if is_won => "Level cleared!".to_owned(),
        Series::Casual if board.setup().players() > 1 => {
            words::round_title(outcome, Default::default(), roster)
        }
        _ if is_record => "New best!".to_owned(),
        _ if is_won => "You win!".to_owned(),
        _ => "Game over".to_owned(),
    };
    let (points, best) = (board.snake(roster.viewer()).score(), best.map(|(best, _)| best));
    let in_words = match best {
        Some(best) if is_record => format!("Score {points}, up from {best}"),
        Some(best) => format!("Score {points}, best {best}"),
        None => format!("Score {points}"),
    };
    let score = Highlight::Score(Score { points, best, is_record, stars: None });
    Panel::new(layout, title)
        .with_highlight(score, [Line::new(Tone::Strong, in_words)])
        .with_lines([Line::new(Tone::Plain, cause)])
        .with_lines(ghost.map(|ghost| Line::new(Tone::Strong, race_in_words(game, ghost))))
}

/// As in the tables, the higher score wins, and then the fewer moves.
fn race_in_words(game: &Game, ghost: Standing) -> String {
    let (score, ticks) = (game.board().snakes()[0].score(), game.board().tick());
    let margin = match score.abs_diff(ghost.score) {
        0 => counted(ticks.abs_diff(ghost.ticks), "move", "moves"),
        points => counted(points, "point", "points"),
    };
    match score.cmp(&ghost.score).then(ghost.ticks.cmp(&ticks)) {
        Ordering::Greater => format!("You beat the ghost by {margin}!"),
        Ordering::Less => format!("The ghost wins by {margin}"),
        Ordering::Equal => "A dead heat with the ghost".to_owned(),
    }
}
