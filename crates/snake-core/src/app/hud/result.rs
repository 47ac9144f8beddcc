//! How a game stands or ended, for whoever plays or watches it.

use std::cmp::Ordering;

use super::RoundResult;
use super::marks::marks_result;
use crate::game::{Board, Game, Outcome};
use crate::replay::{RecordedResult, Series, has_marks, stars_of};
use crate::store::Clear;
use crate::text::counted;
use crate::view::{Highlight, Layout, Line, Measure, Panel, Roster, ScoreCard, Stars, Tone, words};

/// A game that is over, and what it is compared with.
pub(in crate::app) struct Ending<'a> {
    pub(in crate::app) game: &'a Game,
    pub(in crate::app) roster: &'a Roster,
    pub(in crate::app) series: Series,
    pub(in crate::app) round: Option<RoundResult>,
    pub(in crate::app) ghost: Option<RecordedResult>,
    /// The best score before this game.
    pub(in crate::app) best: Option<u32>,
    pub(in crate::app) is_record: bool,
}

impl Ending<'_> {
    pub(in crate::app) fn panel(self) -> Panel {
        match self.round {
            Some(round) => panel_of_round(self.game.board(), self.roster, round),
            None => panel_of_game(self),
        }
    }
}

/// The standings, or the podium, of a match at one screen or over the network.
pub(in crate::app) fn panel_of_round(board: &Board, roster: &Roster, round: RoundResult) -> Panel {
    let cause = match round.conceded_by {
        Some(seat) => format!("{} conceded.", roster.name(seat)),
        None => words::cause(board, roster),
    };
    let panel = words::standings(Layout::Result, board, roster, round.outcome, round.tally);
    panel.with_lines((!cause.is_empty()).then(|| Line::new(Tone::Plain, cause)))
}

fn panel_of_game(Ending { game, roster, series, ghost, best, is_record, .. }: Ending<'_>) -> Panel {
    let board = game.board();
    let (layout, cause) = (Layout::Result, words::cause(board, roster));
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
    let stars = stars_of(game, series).filter(|_| is_won);
    let cause = if is_won && has_marks(game, series) { marks_result(game) } else { cause };
    let bonus = (points > score).then(|| format!("{} more for being quick", points - score));
    let ghost = ghost.filter(|_| is_won || !matches!(series, Series::Campaign(_)));
    let in_words = match best {
        Some(best) if is_record => format!("Score {points}, up from {best}"),
        Some(best) => format!("Score {points}, best {best}"),
        None => format!("Score {points}"),
    };
    let score = Highlight::Score(ScoreCard {
        result: Measure::Points(points),
        best: best.map(Measure::Points),
        is_record,
        stars,
    });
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
