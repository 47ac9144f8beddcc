//! What a panel shows large, above its text: a score, the standings, a picture or a QR code.

use std::fmt;
use std::time::Duration;

use super::{Picture, Stars};
use crate::game::{Seat, Setup};
use crate::replay::Clear;

/// The main thing on a panel. The panel's lines say the same in words, for a plain frontend.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Highlight {
    /// The result of a game played alone.
    Score(ScoreCard),
    /// A row for each snake, between the rounds of a match.
    Standings(Vec<Standing>),
    /// The end of a match, winner first.
    Podium(Vec<Standing>),
    /// A picture of what the lines explain. Unlike the others, no line repeats it.
    Picture(Picture),
    /// A link to scan.
    Qr(QrCode),
}

/// What a game is judged by. It displays as `12` or `23.4 s`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    /// More is better.
    Points(u32),
    /// Less is better.
    Time(Duration),
}

impl Measure {
    pub(crate) fn of(clear: Clear, setup: &Setup) -> Self {
        if Clear::is_for_points(setup) {
            Self::Points(clear.points)
        } else {
            Self::Time(clear.time())
        }
    }

    /// Such as `12 points` or `23.4 s`, for a sentence.
    pub fn in_words(self) -> String {
        match self {
            Self::Points(points) => say!("points-count", count = points),
            Self::Time(_) => self.to_string(),
        }
    }

    /// `Score` or `Time`.
    pub fn label(self) -> String {
        match self {
            Self::Points(_) => say!("score"),
            Self::Time(_) => say!("figure-time"),
        }
    }

    /// The number alone. A time is rounded up, so that it never seems to meet a mark that it missed.
    pub fn number(self) -> String {
        match self {
            Self::Points(points) => points.to_string(),
            Self::Time(time) => {
                let tenths = time.as_millis().div_ceil(100) as u64;
                say!("tenths", whole = tenths / 10, tenths = tenths % 10)
            }
        }
    }

    /// What follows the number: ` s`, or nothing.
    pub fn unit(self) -> String {
        if matches!(self, Self::Time(_)) { say!("unit-seconds") } else { String::new() }
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number(), self.unit())
    }
}

/// The result of one game, beside the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoreCard {
    /// Its points, or its time.
    pub result: Measure,
    /// The best before this game, if there was one.
    pub best: Option<Measure>,
    /// Whether it is a record worth celebrating.
    pub is_record: bool,
    /// The stars that this game earned, on a level that gives them.
    pub stars: Option<Stars>,
}

/// How one snake stands in a match.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The snake.
    pub seat: Seat,
    /// What it is called.
    pub name: String,
    /// Its points in the latest round.
    pub points: u32,
    /// The rounds that it has won.
    pub wins: u32,
    /// The rounds that win the match.
    pub wins_needed: u32,
    /// Whether it won the latest round.
    pub has_just_won: bool,
}

/// The modules of a QR code. A frontend draws it black on white, with a white border.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct QrCode {
    side: usize,
    modules: Vec<bool>,
}

impl QrCode {
    /// `is_dark` is asked for each column and row.
    pub fn from_fn(side: usize, is_dark: impl Fn(usize, usize) -> bool) -> Self {
        Self { side, modules: (0..side * side).map(|at| is_dark(at % side, at / side)).collect() }
    }

    /// Modules across, and down.
    pub fn side(&self) -> usize {
        self.side
    }

    /// Whether a module is dark. Outside the code none is.
    pub fn is_dark(&self, x: usize, y: usize) -> bool {
        x < self.side && y < self.side && self.modules[y * self.side + x]
    }
}
