//! What a panel shows large, above its text: a score, the standings or a QR code.

use super::Stars;
use crate::game::Seat;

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
    /// A link to scan.
    Qr(QrCode),
}

/// The points of one game, beside the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoreCard {
    /// What was scored.
    pub points: u32,
    /// The best before this game, if there was one.
    pub best: Option<u32>,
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
