//! The ways to play a round. Trails needs no file: it is a snake that grows on every move.

pub(super) mod brawl;
pub(super) mod shrink;

use std::fmt;

use super::Board;
use super::random::Random;

/// What a round is like, and how it is won. It displays as the name of its flag.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Format {
    /// The last snake alive wins, or the first to reach the goal.
    #[default]
    Outlast,
    /// Two minutes. A dead snake turns into fruit and comes back. The highest score wins.
    Brawl,
    /// The edges close in until one snake is left. Under Battlesnake's rules it is royale.
    Shrink,
    /// No fruit, and no tail ever moves. Under Battlesnake's rules it is constrictor.
    Trails,
}

impl Format {
    pub(crate) const ALL: [Self; 4] = [Self::Outlast, Self::Brawl, Self::Shrink, Self::Trails];

    pub(crate) fn name(self) -> &'static str {
        ["outlast", "brawl", "shrink", "trails"][self as usize]
    }

    /// One line for a flag's help or a menu.
    pub(crate) fn help(self) -> String {
        match self {
            Self::Outlast => say!("format-outlast"),
            Self::Brawl => say!("format-brawl"),
            Self::Shrink => say!("format-shrink"),
            Self::Trails => say!("format-trails"),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// After a move that did not end the game.
pub(super) fn after_move(board: &mut Board, random: &mut Random) {
    match board.setup.format() {
        Format::Brawl => brawl::after_move(board, random),
        Format::Shrink => shrink::after_move(board, random),
        Format::Outlast | Format::Trails => {}
    }
}
