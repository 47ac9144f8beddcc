//! The line of figures above the board.

use super::{Item, Roster};
use crate::game::{Board, Count, FoodKind, Format, Game, Outcome, Seat, Snake};

/// The figures, the state and the buttons that are always on screen.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Status {
    /// The figures, most important first: drop the last where room is short.
    pub figures: Vec<Figure>,
    /// A word or two, such as `Paused`.
    pub state: String,
    /// How many of the figures matter more than the state. Where room is short, the figures after
    /// those are dropped first, then the state, and then the rest.
    pub state_rank: usize,
    /// Buttons, such as Pause.
    pub buttons: Vec<Item>,
    /// Good news, to be shown prominently for as long as it is here.
    pub cheer: Option<String>,
    /// How much of a replay has been shown, from 0 to 1, for a bar that can be clicked.
    pub seek: Option<f32>,
    pub(crate) hints: Vec<String>,
}

/// One figure.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// What it is.
    pub label: String,
    /// How much.
    pub value: String,
    /// The snake whose score this is, if it is a score.
    pub seat: Option<Seat>,
}

impl Figure {
    pub(crate) fn new(label: &str, value: impl ToString) -> Self {
        Self { label: label.to_owned(), value: value.to_string(), seat: None }
    }
}

impl Status {
    /// The keys that matter now, with `gap` between them. The least important are left out until
    /// the text `fits` or one is left.
    pub fn hint(&self, gap: &str, mut fits: impl FnMut(&str) -> bool) -> String {
        let mut hints = self.hints.clone();
        // The last says how to leave.
        while hints.len() > 1 && !fits(&hints.join(gap)) {
            hints.remove(hints.len() - 2);
        }
        hints.join(gap)
    }

    /// In a race, says right after the score how far ahead of the ghost it is.
    pub(crate) fn add_lead(&mut self, board: &Board, roster: &Roster, ghost: Option<&Game>) {
        let Some(ghost) = ghost else { return };
        let score = |board: &Board| i64::from(board.snake(roster.viewer()).score());
        let lead = match score(board) - score(ghost.board()) {
            0 => "0".to_owned(),
            lead => format!("{lead:+}"),
        };
        self.figures.insert(1, Figure::new("Lead", lead));
    }

    pub(crate) fn state_after(outcome: Outcome, roster: &Roster) -> &'static str {
        match outcome {
            Outcome::Won(seat) if seat == roster.viewer() => "Won",
            Outcome::Won(_) | Outcome::Draw => "Round over",
            Outcome::Crashed(_) => "Game over",
        }
    }

    /// For a player whose snake is dead while the round goes on.
    pub(crate) fn state_while_out(board: &Board) -> &'static str {
        if board.setup().format() == Format::Brawl { "Back soon" } else { "Crashed" }
    }

    /// The figures of a board: scores, then `extra`, among length and speed as room deserves.
    pub(crate) fn new(
        board: &Board,
        roster: &Roster,
        speed: f64,
        extra: Vec<Figure>,
        state: &str,
    ) -> Self {
        let setup = board.setup();
        let goal = setup.count(Count::Goal);
        let score = |seat: Seat| {
            let points = board.snake(seat).score();
            let figure = match (setup.seats(), goal) {
                (1, 0) => Figure::new("Score", points),
                (1, _) => Figure::new("Score", format!("{points}/{goal}")),
                _ => Figure::new(roster.name(seat), points),
            };
            Figure { seat: Some(seat), ..figure }
        };
        let mut figures: Vec<Figure> = (0..setup.seats()).map(Seat::new).map(score).collect();
        let shown =
            |snake: &&Snake| roster.local().is_empty() || roster.local().contains(&snake.seat());
        let health = board.snakes().iter().filter(shown).filter_map(Snake::health);
        let health: Vec<String> = health.map(|health| health.to_string()).collect();
        figures.extend((!health.is_empty()).then(|| Figure::new("Health", health.join("/"))));
        let usual = [
            Figure::new("Length", board.snake(roster.viewer()).length()),
            Figure::new("Speed", speed_in_words(speed)),
        ];
        if setup.seats() == 1 {
            figures.extend(usual.into_iter().chain(extra));
        } else {
            figures.extend(extra.into_iter().chain(usual));
        }
        let bonus = board.foods().iter().find(|food| food.kind == FoodKind::Bonus);
        figures.extend(
            bonus
                .and_then(|food| food.until)
                .map(|until| Figure::new("Bonus", until.saturating_sub(board.tick()))),
        );
        Self { figures, ..Self::of_state(state) }
    }

    /// With no figures, buttons or hints.
    pub(crate) fn of_state(state: &str) -> Self {
        Self {
            figures: Vec::new(),
            state: state.to_owned(),
            state_rank: 1,
            buttons: Vec::new(),
            hints: Vec::new(),
            cheer: None,
            seek: None,
        }
    }
}

fn speed_in_words(per_second: f64) -> String {
    if per_second >= 10_000.0 {
        format!("{:.0}k", per_second / 1000.0)
    } else {
        ((per_second * 100.0).round() / 100.0).to_string()
    }
}
