//! What a game is part of. The rules never see this; a resumed game needs it.

use chrono::NaiveDate;

use super::{Clear, Notes};
use crate::game::campaign::{LevelNumber, Stars};
use crate::game::{Game, Outcome, Seat, Setup, Star};

/// What a game counts towards, as things stood when it began.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Series {
    #[default]
    Casual,
    Daily(NaiveDate),
    Campaign(LevelNumber),
    Match(Tally),
}

impl Series {
    /// The number of the round. A game that is no match has only the first.
    pub(crate) fn round(self) -> u8 {
        if let Self::Match(tally) = self { tally.round() } else { 1 }
    }

    /// Whether both are the solo game, both a match, or both the same day or level.
    pub(crate) fn is_like(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::Match(_), Self::Match(_)))
    }
}

/// Rounds won in a match, by seat.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Tally(pub(crate) [u8; Seat::MOST]);

impl Tally {
    pub(crate) const TO_WIN: u8 = 3;

    pub(crate) fn after(mut self, outcome: Outcome) -> Self {
        if let Outcome::Won(seat) = outcome {
            self.0[seat.index()] += 1;
        }
        self
    }

    /// The number of the round that is played next. A drawn one is played again.
    pub(crate) fn round(self) -> u8 {
        self.0.iter().sum::<u8>() + 1
    }

    /// Whether anybody has won a round yet.
    pub(crate) fn has_wins(self) -> bool {
        self != Self::default()
    }

    /// The winner of the match, once there is one.
    pub(crate) fn winner(self) -> Option<Seat> {
        self.0.iter().position(|&wins| wins == Self::TO_WIN).map(Seat::new)
    }

    pub(crate) fn is_decided(self) -> bool {
        self.winner().is_some()
    }
}

/// Whether a game is played for its level's marks.
pub(crate) fn has_marks(game: &Game, series: Series) -> bool {
    let setup = game.board().setup();
    match series {
        Series::Campaign(number) => number.is_played_plainly(setup, game.seed()),
        Series::Casual => setup.goal().is_some() && !setup.marks().is_empty(),
        Series::Daily(_) | Series::Match(_) => false,
    }
}

/// Whether a game's result is the time in which its goal is reached. The daily's is its points.
pub(crate) fn is_timed(setup: &Setup, series: Series) -> bool {
    matches!(series, Series::Casual | Series::Campaign(_))
        && setup.goal().is_some()
        && setup.players() == 1
        && !Clear::is_for_points(setup)
}

/// Whether a game would earn a mark's star by winning now. A slowed game earns none for time.
pub(crate) fn earns(mark: Star, game: &Game, notes: &Notes) -> bool {
    mark.is_met(game) && !(mark.is_for_time() && notes.slowest.is_slowed())
}

/// What a game has earned, if it is played for stars: one for the goal, and one for each mark. A
/// clear under changed rules earns only the first.
pub(crate) fn stars_of(game: &Game, notes: &Notes) -> Option<Stars> {
    let marks = match notes.series {
        series if has_marks(game, series) => game.board().setup().marks(),
        Series::Campaign(_) => &[],
        _ => return None,
    };
    let earned = marks.iter().filter(|&&mark| earns(mark, game, notes)).count() as u8;
    Some(Stars::new(if Clear::of(game).is_some() { 1 + earned } else { 0 }))
}
