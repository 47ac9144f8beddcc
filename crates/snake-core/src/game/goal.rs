//! What a level is played for.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::food::FoodOrigin;
use super::formats::brawl;
use super::sketch::Piece;
use super::{Board, Count, Format, Snake};
use crate::text::{BadValue, number_in};

/// What wins a game. It reads and displays as the value of a level's `goal`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    /// `12`
    Score(u32),
    /// `fruit`: every placed fruit.
    Fruit,
    /// `exit`, or `exit 5` for one that opens at five points.
    Exit { points: u32 },
    /// `survive 45`
    Survive { seconds: u32 },
    /// `outlast`: be the last snake alive.
    Outlast,
}

impl Goal {
    /// The longest that a level can ask a snake to survive.
    pub(crate) const MOST_SECONDS: u32 = 3600;

    /// Such as `Reach the exit`, in a game with this many rivals.
    pub(crate) fn in_words(self, rivals: u32) -> String {
        match self {
            Self::Score(points) if rivals == 1 => say!("goal-beat-rival", points = points),
            Self::Score(points) if rivals > 1 => say!("goal-beat-rivals", points = points),
            Self::Score(points) => say!("goal-score", points = points),
            Self::Fruit => say!("goal-fruit"),
            Self::Exit { points: 0 } => say!("goal-exit"),
            Self::Exit { points } => say!("goal-score-exit", points = points),
            Self::Survive { seconds } => say!("goal-survive", seconds = seconds),
            Self::Outlast if rivals == 1 => say!("goal-outlast-rival"),
            Self::Outlast => say!("goal-outlast-rivals"),
        }
    }

    pub(crate) fn score(self) -> Option<u32> {
        if let Self::Score(points) = self { Some(points) } else { None }
    }
}

impl FromStr for Goal {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let points = |text| number_in(text, 1..=*Count::Goal.range().end());
        match text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["fruit"] => Ok(Self::Fruit),
            ["exit"] => Ok(Self::Exit { points: 0 }),
            ["exit", number] => Ok(Self::Exit { points: points(number)? }),
            ["survive", number] | ["survive", number, "s" | "second" | "seconds"] => {
                Ok(Self::Survive { seconds: number_in(number, 1..=Self::MOST_SECONDS)? })
            }
            ["outlast"] => Ok(Self::Outlast),
            [number] if !number.starts_with(char::is_alphabetic) => {
                Ok(Self::Score(points(number)?))
            }
            _ => Err(BadValue::new(
                "use a score, fruit, exit, exit POINTS, survive SECONDS or outlast",
            )),
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Score(points) => points.fmt(f),
            Self::Fruit => f.write_str("fruit"),
            Self::Exit { points: 0 } => f.write_str("exit"),
            Self::Exit { points } => write!(f, "exit {points}"),
            Self::Survive { seconds } => write!(f, "survive {seconds}"),
            Self::Outlast => f.write_str("outlast"),
        }
    }
}

impl Board {
    /// A label and a value for the status bar, such as `Fruit` and `3/8`, where the score does not
    /// tell how the game stands.
    pub(crate) fn progress(&self) -> Option<(String, String)> {
        Some(match self.setup.goal() {
            Some(Goal::Fruit) => {
                let placed = self.layout.as_ref()?.cells_of(Piece::Fruit);
                let all = placed.filter(|&cell| self.tile(cell) != super::Tile::Sealed).count();
                (say!("figure-fruit"), format!("{}/{all}", all.saturating_sub(self.placed_fruit())))
            }
            Some(Goal::Exit { .. }) if self.is_exit_open() => {
                (say!("figure-exit"), say!("figure-exit-open"))
            }
            Some(Goal::Exit { points }) => {
                (say!("figure-exit"), say!("figure-exit-at", points = points))
            }
            Some(Goal::Outlast) => {
                let rivals = self.snakes.iter().skip(self.setup.players());
                (say!("figure-rivals"), rivals.filter(|snake| snake.is_alive()).count().to_string())
            }
            _ => {
                let seconds = self.time_left()?.as_millis().div_ceil(1000);
                (say!("figure-time"), format!("{}:{:02}", seconds / 60, seconds % 60))
            }
        })
    }

    /// In a game that ends at a set time.
    pub(crate) fn time_left(&self) -> Option<Duration> {
        let limit = match self.setup.goal() {
            Some(Goal::Survive { seconds }) => Duration::from_secs(seconds.into()),
            _ if self.setup.format() == Format::Brawl => brawl::LENGTH,
            _ => return None,
        };
        Some(limit.saturating_sub(self.elapsed()))
    }

    pub(crate) fn is_time_up(&self) -> bool {
        self.time_left().is_some_and(|left| left.is_zero())
    }

    /// How many of the level's own fruits are left.
    pub(crate) fn placed_fruit(&self) -> usize {
        self.foods.iter().filter(|food| food.origin == FoodOrigin::Placed).count()
    }

    /// Whether the goal is an exit, and a player has the points for it.
    pub(crate) fn is_exit_open(&self) -> bool {
        self.snakes.iter().any(|snake| self.may_leave(snake))
    }

    /// Whether the snake's head is on an exit that is open to it.
    pub(crate) fn has_left(&self, snake: &Snake) -> bool {
        snake.is_alive() && self.piece(snake.head()) == Some(Piece::Exit) && self.may_leave(snake)
    }

    fn may_leave(&self, snake: &Snake) -> bool {
        snake.seat().index() < self.setup.players()
            && matches!(self.setup.goal(), Some(Goal::Exit { points }) if snake.score() >= points)
    }
}
