//! How a game stands or ended, for whoever plays or watches it.

use std::cmp::Ordering;

use super::Round;
use super::marks::marks_result;
use crate::game::{Board, Game, Outcome};
use crate::replay::{RecordedResult, Series, Tally, has_marks, stars_of};
use crate::store::Clear;
use crate::text::counted;
use crate::view::{
    Figure, Highlight, Layout, Line, Panel, Roster, ScoreCard, Stars, Status, Tone, words,
};

/// Says what the game is part of, right after the scores.
pub(in crate::app) fn add_series(
    status: &mut Status,
    board: &Board,
    series: Series,
    round: Option<Round>,
) {
    let figure = match series {
        Series::Casual => return,
        Series::Daily(date) => Figure::new("Daily", date),
        Series::Campaign(number) => {
            // The goal and the marks matter more.
            return status.figures.push(Figure::new(&number.place(), number.level().name()));
        }
        Series::Match(before) if board.snakes().len() == 2 => {
            let Tally(wins) = round.map_or(before, |round| round.tally);
            Figure::new("Rounds", format!("{}-{}", wins[0], wins[1]))
        }
        Series::Match(before) => {
            // A row of many numbers would not say whose they are, and a crowd has no room for them.
            let Tally(wins) = round.map_or(before, |round| round.tally);
            let scores = status
                .figures
                .iter_mut()
                .zip(wins)
                .filter(|&(_, wins)| wins > 0 && board.snakes().len() <= 4);
            scores.for_each(|(score, wins)| score.label += &format!(" ({wins})"));
            Figure::new("Round", before.round())
        }
    };
    let scores = status.figures.iter().take_while(|figure| figure.seat.is_some()).count();
    status.figures.insert(scores, figure);
}

/// `best` is the best score before this game, and whether this game beat it.
pub(in crate::app) fn panel_of_result(
    game: &Game,
    (series, round): (Series, Option<Round>),
    roster: &Roster,
    ghost: Option<RecordedResult>,
    best: Option<(u32, bool)>,
) -> Panel {
    let (board, is_record) = (game.board(), matches!(best, Some((_, true))));
    let (layout, cause) = (Layout::Result, words::cause(board, roster));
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
    let is_clear = is_won && matches!(series, Series::Campaign(_));
    let score = board.snake(roster.viewer()).score();
    let points = if is_clear { Clear::of(board).points } else { score };
    let (best, stars) = (best.map(|(best, _)| best), stars_of(game, series).filter(|_| is_won));
    let cause = if is_won && has_marks(game, series) { marks_result(board) } else { cause };
    let bonus = (points > score).then(|| format!("{} more for being quick", points - score));
    let ghost = ghost.filter(|_| is_won || !matches!(series, Series::Campaign(_)));
    let in_words = match best {
        Some(best) if is_record => format!("Score {points}, up from {best}"),
        Some(best) => format!("Score {points}, best {best}"),
        None => format!("Score {points}"),
    };
    let score = Highlight::Score(ScoreCard { points, best, is_record, stars });
    let stars = stars.map(|it| format!("{} of {} stars", it.earned(), Stars::MOST));
    let in_words = [in_words].into_iter().chain(stars).map(|text| Line::new(Tone::Strong, text));
    Panel::new(layout, title)
        .with_highlight(score, in_words)
        .with_lines([Line::new(Tone::Plain, cause)])
        .with_lines(bonus.map(|bonus| Line::new(Tone::Plain, bonus)))
        .with_lines(ghost.map(|ghost| Line::new(Tone::Strong, race_in_words(game, ghost))))
}

/// As in the tables, the higher score wins, and then the fewer moves.
fn race_in_words(game: &Game, ghost: RecordedResult) -> String {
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
