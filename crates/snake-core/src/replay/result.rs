//! How a recorded game stands.

use std::fmt;

use super::Replay;
use crate::game::{Cause, Game, Outcome, Seat, Snake};
use crate::text::{BadValue, number_in, one_of};

/// Where a game stands, as the first player sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordedResult {
    /// How it ended.
    pub verdict: Verdict,
    /// Moves made.
    pub ticks: u64,
    /// The first player's points.
    pub score: u32,
}

impl RecordedResult {
    pub(super) fn of(game: &Game) -> Self {
        let first = game.board().snake(Seat::FIRST);
        let verdict = match (game.outcome(), first.crash().map(|crash| crash.cause)) {
            (None, _) => Verdict::Unfinished,
            (Some(Outcome::Won(Seat::FIRST)), _) => Verdict::Won,
            (_, Some(Cause::Wall)) => Verdict::Wall,
            (_, Some(Cause::Itself)) => Verdict::Itself,
            (_, Some(Cause::Starved)) => Verdict::Starved,
            (_, Some(Cause::Patrol)) => Verdict::Patrol,
            (_, Some(Cause::Snake) | None) => Verdict::Snake,
        };
        Self { verdict, ticks: game.board().tick(), score: first.score() }
    }

    /// Reads a result in the form that it displays in.
    pub(super) fn read(text: &str) -> Result<Self, BadValue> {
        let mut words = text.split_whitespace();
        let mut word = || words.next().unwrap_or("");
        let verdict = one_of(word(), &Verdict::ALL)?;
        let ticks = number_in(word(), 0..=Replay::MAX_MOVES)
            .map_err(|range| BadValue::new(format!("for the moves, {range}")))?;
        Ok(Self { verdict, ticks, score: number_in(word(), 0..=u32::MAX)? })
    }
}

/// The most points that a snake in a player's seat has.
pub(super) fn best_score(game: &Game) -> u32 {
    let players = game.board().snakes().iter().take(game.board().setup().players());
    players.map(Snake::score).max().unwrap_or(0)
}

impl fmt::Display for RecordedResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.verdict, self.ticks, self.score)
    }
}

/// What became of the first player. It displays as the word that files use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// `wall`
    Wall,
    /// `self`
    Itself,
    /// `snake`: it hit another snake, or another reached the goal no later.
    Snake,
    /// `won`
    Won,
    /// `unfinished`
    Unfinished,
    /// `starved`
    Starved,
    /// `patrol`
    Patrol,
}

impl Verdict {
    const ALL: [Self; 7] = [
        Self::Wall,
        Self::Itself,
        Self::Snake,
        Self::Won,
        Self::Unfinished,
        Self::Starved,
        Self::Patrol,
    ];
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            ["wall", "self", "snake", "won", "unfinished", "starved", "patrol"][*self as usize],
        )
    }
}
