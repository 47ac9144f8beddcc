//! How a game stands or ended, for whoever plays or watches it.

use std::cmp::Ordering;

use super::RoundResult;
use super::level::star_lines;
use crate::game::{Board, Game, Outcome};
use crate::language::listed;
use crate::replay::{
    Clear, GhostEnd, Notes, PilotShare, Series, earns, has_marks, is_timed, stars_of,
};
use crate::seats::Winner;
use crate::view::{Highlight, Layout, Line, Measure, Panel, Roster, ScoreCard, Stars, Tone, words};

/// A game that is over, and what it is compared with.
pub(in crate::app) struct Ending<'a> {
    pub(in crate::app) game: &'a Game,
    pub(in crate::app) roster: &'a Roster,
    pub(in crate::app) notes: &'a Notes,
    pub(in crate::app) round: Option<RoundResult>,
    pub(in crate::app) ghost: Option<GhostEnd>,
    /// The best before this game.
    pub(in crate::app) best: Option<Measure>,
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
        Some(seat) => say!("end-conceded", who = roster.who(seat), name = roster.name(seat)),
        None => words::cause(board, roster),
    };
    let panel = words::standings(Layout::Result, board, roster, round.outcome, round.tally);
    panel.with_lines((!cause.is_empty()).then(|| Line::new(Tone::Plain, cause)))
}

/// The evening's tally for a podium, from the second match on.
pub(in crate::app) fn evening_line(winners: &[Winner]) -> Option<Line> {
    let matches: u32 = winners.iter().map(|winner| u32::from(winner.matches)).sum();
    let in_words = |Winner { name, matches }: &Winner| {
        let name = if name == Roster::YOU { say!("you") } else { words::shown_name(name) };
        say!("name-and-wins", name = name, wins = matches)
    };
    (matches > 1).then(|| {
        Line::new(Tone::Strong, say!("matches-won", winners = listed(winners.iter().map(in_words))))
    })
}

fn panel_of_game(ending: Ending<'_>) -> Panel {
    let Ending { game, roster, notes, is_record, .. } = ending;
    let (board, series) = (game.board(), notes.series);
    let Some(outcome) = game.outcome() else {
        let line = Line::new(Tone::Plain, say!("result-unfinished"));
        return Panel::new(Layout::Result, say!("result-replay-end")).with_lines([line]);
    };
    let is_won = outcome == Outcome::Won(roster.viewer());
    let title = match series {
        Series::Campaign(_) if is_won => say!("result-cleared"),
        Series::Casual if board.setup().players() > 1 => {
            words::round_title(outcome, Default::default(), roster)
        }
        _ if is_record => say!("new-best"),
        _ if is_won => say!("result-won"),
        _ => say!("game-over"),
    };
    let mut panel = Panel::new(Layout::Result, title);
    if let Some(card) = ending.card() {
        panel = panel.with_highlight(Highlight::Score(card), card_in_words(card));
    }
    if is_won && has_marks(game, series) && notes.pilot_share == PilotShare::None {
        let is_earned = |mark: Option<_>| mark.is_none_or(|mark| earns(mark, game, notes));
        panel.lines.extend(star_lines(board.setup(), notes.slowest, is_earned));
    } else {
        panel.lines.push(Line::new(Tone::Plain, words::cause(board, roster)));
    }
    panel.with_lines(ending.race_in_words().map(|race| Line::new(Tone::Strong, race)))
}

impl Ending<'_> {
    /// The score card. A timed game or a level of the campaign has one only once it is won.
    fn card(&self) -> Option<ScoreCard> {
        let (board, series) = (self.game.board(), self.notes.series);
        let clear = Clear::of(self.game);
        let result = match is_timed(board.setup(), series) || matches!(series, Series::Campaign(_))
        {
            true => Measure::of(clear?, board.setup()),
            false => Measure::Points(board.snake(self.roster.viewer()).score()),
        };
        let is_slowed = self.notes.slowest.is_slowed();
        // The clock counts moves at full speed, which is not the time that a slowed game took.
        if is_slowed && matches!(result, Measure::Time(_)) {
            return None;
        }
        let stars = clear.and(stars_of(self.game, self.notes));
        let stars = stars.filter(|_| self.notes.pilot_share == PilotShare::None);
        let best = self.best.filter(|_| !is_slowed);
        Some(ScoreCard { result, best, is_record: self.is_record, stars })
    }

    /// In the campaign the ghost is the best, which the card already shows.
    fn race_in_words(&self) -> Option<String> {
        let (setup, series) = (self.game.board().setup(), self.notes.series);
        let ghost = self.ghost.filter(|_| !matches!(series, Series::Campaign(_)))?;
        let (order, margin) = match (Clear::of(self.game), ghost.clear) {
            _ if self.notes.slowest.is_slowed() => return None,
            _ if !is_timed(setup, series) => by_points(self.game, ghost),
            (Some(own), Some(ghosts)) => by_time(own, ghosts),
            (Some(_), None) => return Some(say!("ghost-never-won")),
            (None, Some(_)) => return None,
            (None, None) => by_points(self.game, ghost),
        };
        Some(match (order, margin) {
            (Ordering::Equal, _) => say!("ghost-tie"),
            (Ordering::Greater, Margin::Points(count)) => {
                say!("ghost-beaten-points", count = count)
            }
            (Ordering::Greater, Margin::Moves(count)) => say!("ghost-beaten-moves", count = count),
            (Ordering::Greater, Margin::Time(time)) => {
                say!("ghost-beaten-time", time = time.to_string())
            }
            (Ordering::Less, Margin::Points(count)) => say!("ghost-wins-points", count = count),
            (Ordering::Less, Margin::Moves(count)) => say!("ghost-wins-moves", count = count),
            (Ordering::Less, Margin::Time(time)) => {
                say!("ghost-wins-time", time = time.to_string())
            }
        })
    }
}

fn card_in_words(card: ScoreCard) -> impl Iterator<Item = Line> {
    let (result, best) = (card.result.to_string(), card.best.map(|best| best.to_string()));
    let result = match (card.result, best, card.is_record) {
        (Measure::Points(_), None, _) => say!("result-score", result = result),
        (Measure::Points(_), Some(best), false) => {
            say!("result-score-best", result = result, best = best)
        }
        (Measure::Points(_), Some(best), true) => {
            say!("result-score-record", result = result, best = best)
        }
        (Measure::Time(_), None, _) => say!("result-time", result = result),
        (Measure::Time(_), Some(best), false) => {
            say!("result-time-best", result = result, best = best)
        }
        (Measure::Time(_), Some(best), true) => {
            say!("result-time-record", result = result, best = best)
        }
    };
    let stars = card.stars.map(|stars| say!("stars-of", stars = stars.earned(), all = Stars::MOST));
    [result].into_iter().chain(stars).map(|text| Line::new(Tone::Strong, text))
}

/// What a race against a ghost is decided by.
enum Margin {
    Points(u32),
    Moves(u64),
    Time(Measure),
}

/// As in the tables, the higher score wins, and then the fewer moves.
fn by_points(game: &Game, GhostEnd { result: ghost, .. }: GhostEnd) -> (Ordering, Margin) {
    let (score, ticks) = (game.board().snakes()[0].score(), game.board().tick());
    let margin = match score.abs_diff(ghost.score) {
        0 => Margin::Moves(ticks.abs_diff(ghost.ticks)),
        points => Margin::Points(points),
    };
    (score.cmp(&ghost.score).then(ghost.ticks.cmp(&ticks)), margin)
}

fn by_time(own: Clear, ghosts: Clear) -> (Ordering, Margin) {
    let margin = Measure::Time(own.time().abs_diff(ghosts.time()));
    (ghosts.time().cmp(&own.time()), Margin::Time(margin))
}
