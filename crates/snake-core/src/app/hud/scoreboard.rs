//! The one status line of a game, a replay and a game over the network.

use super::marks;
use crate::game::{Board, Count, FoodKind, Format, Game, Goal, Outcome, Seat, Snake};
use crate::replay::{Series, Tally, is_timed};
use crate::view::{Figure, Roster, Status};

/// A word or two on how the game stands, by how much the player needs them.
#[derive(Debug, Clone)]
pub(in crate::app) enum State {
    /// The board or a panel already shows this state.
    Plain(String),
    /// Nothing else on screen shows this state.
    Notable(String),
    /// This state matters more than any figure.
    Urgent(String),
}

impl State {
    pub(in crate::app) fn after(outcome: Outcome, roster: &Roster) -> Self {
        Self::Plain(match outcome {
            Outcome::Won(seat) if seat == roster.viewer() => say!("state-won"),
            Outcome::Won(_) | Outcome::Draw => say!("state-round-over"),
            Outcome::Crashed(_) => say!("game-over"),
        })
    }

    /// For a player whose snake is dead while the round goes on.
    pub(in crate::app) fn while_out(board: &Board) -> Self {
        Self::Notable(if board.setup().format() == Format::Brawl {
            say!("state-back-soon")
        } else {
            say!("state-crashed")
        })
    }

    pub(in crate::app) fn words(self) -> String {
        let (Self::Plain(words) | Self::Notable(words) | Self::Urgent(words)) = self;
        words
    }
}

/// What is known of a game beside its board. What is not known is not shown.
pub(in crate::app) struct Scoreboard<'a> {
    pub(in crate::app) board: &'a Board,
    pub(in crate::app) roster: &'a Roster,
    pub(in crate::app) state: State,
    pub(in crate::app) series: Series,
    /// The rounds won, including this round once it is over.
    pub(in crate::app) tally: Option<Tally>,
    /// The game, if it is played for its level's marks.
    pub(in crate::app) with_marks: Option<&'a Game>,
    /// Whether the game was slowed, so that its time does not count.
    pub(in crate::app) is_slowed: bool,
    pub(in crate::app) is_over: bool,
    pub(in crate::app) ghost: Option<&'a Game>,
    pub(in crate::app) best: Option<u32>,
    /// The number of the last move, in a replay.
    pub(in crate::app) last_move: Option<u64>,
    pub(in crate::app) shows_length: bool,
    /// In moves a second.
    pub(in crate::app) speed: Option<f64>,
}

impl<'a> Scoreboard<'a> {
    pub(in crate::app) fn new(board: &'a Board, roster: &'a Roster, state: State) -> Self {
        Self {
            board,
            roster,
            state,
            series: Series::Casual,
            tally: None,
            with_marks: None,
            is_slowed: false,
            is_over: false,
            ghost: None,
            best: None,
            last_move: None,
            shows_length: false,
            speed: None,
        }
    }

    /// The figures come in the order in which they matter.
    pub(in crate::app) fn status(&self) -> Status {
        let board = self.board;
        let is_own =
            |seat: &Seat| self.roster.local().is_empty() || self.roster.local().contains(seat);
        let (own, others): (Vec<Seat>, _) =
            board.snakes().iter().map(Snake::seat).partition(is_own);
        let goal = board.progress().map(|(label, value)| Figure::new(label, value));
        let has_exit = matches!(board.setup().goal(), Some(Goal::Exit { .. }));
        // An open exit can be seen on the board.
        let (clock, goal, open_exit) = match goal {
            Some(_) if board.time_left().is_some() => (goal, None, None),
            Some(_) if has_exit && board.is_exit_open() => (None, None, goal),
            _ => (None, goal, None),
        };

        let mut figures: Vec<Figure> = own.iter().map(|&seat| self.score(seat)).collect();
        // Several scores can fill a phone's line, so the clock goes before them.
        let clock_place = if board.snakes().len() > 1 { 0 } else { 1 };
        figures.splice(clock_place..clock_place, clock);
        let vital = figures.len();
        figures.extend(self.lead());
        figures.extend(
            self.last_move
                .map(|last| Figure::new(say!("figure-move"), format!("{}/{last}", board.tick()))),
        );
        figures.extend(goal);
        figures.extend(self.marks());
        figures.extend(others.iter().map(|&seat| self.score(seat)));
        figures.extend(health(board, &own));
        figures.extend(self.best.map(|best| Figure::new(say!("best"), best)));
        figures.extend(self.rounds(&[own, others].concat()));
        let needed = figures.len();
        figures.extend(bonus(board).into_iter().chain(open_exit).chain(self.occasion()));
        let length = board.snake(self.roster.viewer()).length();
        figures.extend(self.shows_length.then(|| Figure::new(say!("figure-length"), length)));
        figures.extend(
            self.speed.map(|speed| Figure::new(say!("figure-speed"), speed_in_words(speed))),
        );

        let mut status = Status::of_state(self.state.clone().words());
        status.figures = figures;
        status.state_rank = match self.state {
            State::Plain(_) => needed,
            State::Notable(_) => vital,
            State::Urgent(_) => 0,
        };
        status
    }

    /// How the marks stand. A timed game with no mark for time has a plain clock. The result says
    /// all this for a game that is over.
    fn marks(&self) -> Vec<Figure> {
        if self.is_over {
            return Vec::new();
        }
        let setup = self.board.setup();
        let mut marks = self.with_marks.map_or(Vec::new(), |_| setup.marks().to_vec());
        let has_clock = self.is_slowed || marks.iter().any(|mark| mark.is_for_time());
        marks.retain(|mark| !(self.is_slowed && mark.is_for_time()));
        let mut figures = self.with_marks.map_or(Vec::new(), |game| marks::figures(&marks, game));
        if is_timed(setup, self.series) && !has_clock {
            figures.push(Figure::new(
                say!("figure-time"),
                say!("seconds-short", seconds = self.board.elapsed().as_secs()),
            ));
        }
        figures
    }

    fn wins(&self, seat: Seat) -> Option<u8> {
        let Series::Match(before) = self.series else { return None };
        Some(self.tally.unwrap_or(before).0[seat.index()])
    }

    fn score(&self, seat: Seat) -> Figure {
        let (setup, points) = (self.board.setup(), self.board.snake(seat).score());
        let name = self.roster.name(seat);
        let figure = match (setup.seats(), setup.count(Count::Goal), self.wins(seat)) {
            (1, 0, _) => Figure::new(say!("score"), points),
            (1, goal, _) => Figure::new(say!("score"), format!("{points}/{goal}")),
            // Two snakes have one figure for their rounds, and a crowd has no room for them.
            (3..=4, _, Some(wins @ 1..)) => {
                Figure::new(say!("name-and-wins", name = name, wins = wins), points)
            }
            _ => Figure::new(name, points),
        };
        Figure { seat: Some(seat), ..figure }
    }

    /// `seats` are in the order of their scores.
    fn rounds(&self, seats: &[Seat]) -> Option<Figure> {
        let Series::Match(before) = self.series else { return None };
        match *seats {
            [_] => None,
            [one, other] => Some(Figure::new(
                say!("figure-rounds"),
                format!("{}-{}", self.wins(one)?, self.wins(other)?),
            )),
            _ => Some(Figure::new(say!("figure-round"), before.round())),
        }
    }

    /// The day or the campaign's level.
    fn occasion(&self) -> Option<Figure> {
        match self.series {
            Series::Daily(date) => Some(Figure::new(say!("daily"), date)),
            Series::Campaign(number) => Some(Figure::new(number.place(), number.level().title())),
            Series::Casual | Series::Match(_) => None,
        }
    }

    /// How far ahead of the ghost the player is.
    fn lead(&self) -> Option<Figure> {
        let score = |board: &Board| i64::from(board.snake(self.roster.viewer()).score());
        Some(match score(self.board) - score(self.ghost?.board()) {
            0 => Figure::new(say!("figure-lead"), 0),
            lead => Figure::new(say!("figure-lead"), format!("{lead:+}")),
        })
    }
}

fn health(board: &Board, seats: &[Seat]) -> Option<Figure> {
    let health = seats.iter().filter_map(|&seat| board.snake(seat).health());
    let health: Vec<String> = health.map(|health| health.to_string()).collect();
    (!health.is_empty()).then(|| Figure::new(say!("figure-health"), health.join("/")))
}

/// The moves for which the bonus stays.
fn bonus(board: &Board) -> Option<Figure> {
    let bonus = board.foods().iter().find(|food| food.kind == FoodKind::Bonus)?;
    Some(Figure::new(say!("figure-bonus"), bonus.until?.saturating_sub(board.tick())))
}

fn speed_in_words(per_second: f64) -> String {
    if per_second >= 10_000.0 {
        format!("{:.0}k", per_second / 1000.0)
    } else {
        ((per_second * 100.0).round() / 100.0).to_string()
    }
}
