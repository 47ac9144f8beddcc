//! The two characters that stand for each thing on the board.
//!
//! Besides ASCII there are only block elements and box lines, which every terminal font has.
//! No emoji or other symbols: terminals disagree about their width.

use snake_core::game::{Direction, FoodKind, Seat};

pub(super) type Mark = [char; 2];

/// The characters that can be counted on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Alphabet {
    Ascii,
    /// Blocks, but shape must do the work of colour.
    Blocks,
    /// A modern terminal, with a painted field.
    Rich,
}

/// The sides of a cell by which a body goes on. Only these two change its shape.
#[derive(Debug, Clone, Copy)]
pub(super) struct Joints {
    pub(super) up: bool,
    pub(super) right: bool,
}

/// The letter that a snake is made of where colour cannot tell it from the others.
pub(super) fn letter(seat: Seat) -> char {
    ['o', 'x', 's', 'n', 'z', 'u', 'w'][seat.index()]
}

/// Both ends of a pair of portals have the same letter.
pub(super) fn portal(pair: usize) -> Mark {
    [('A'..='Z').cycle().nth(pair).unwrap_or('?'); 2]
}

impl Alphabet {
    pub(super) fn wall(self) -> Mark {
        match self {
            Self::Ascii => ['#', '#'],
            Self::Blocks => ['▒', '▒'],
            Self::Rich => ['░', '░'],
        }
    }

    pub(super) fn food(self, kind: FoodKind) -> Mark {
        match (self, kind) {
            (Self::Ascii, FoodKind::Bonus) => ['$', ' '],
            (Self::Ascii, FoodKind::Poison) => ['!', ' '],
            (Self::Ascii, _) => ['*', ' '],
            (_, FoodKind::Bonus) => ['$', '$'],
            (_, FoodKind::Poison) => ['!', '!'],
            _ => ['(', ')'],
        }
    }

    /// A body leaves a seam above it and to its right unless it goes on there, so that runs side by side stay apart.
    pub(super) fn body(self, seat: Seat, joints: Joints) -> Mark {
        match (self, joints.up, joints.right) {
            (Self::Ascii, ..) => [letter(seat), ' '],
            (Self::Blocks, ..) if seat != Seat::FIRST => [letter(seat); 2],
            (_, true, true) => ['█', '█'],
            (_, true, false) => ['█', '▉'],
            (_, false, true) => ['▇', '▇'],
            (_, false, false) => ['▇', '▉'],
        }
    }

    /// Eyes on the side that it faces.
    pub(super) fn head(self, seat: Seat, heading: Direction) -> Mark {
        match (self, heading) {
            (Self::Ascii, _) if seat == Seat::FIRST => ['@', ' '],
            (Self::Ascii, _) => [char::from(b'1' + seat.index() as u8), ' '],
            (_, Direction::Up) => ['\'', '\''],
            (_, Direction::Down) => ['.', '.'],
            (_, Direction::Left) => [':', ' '],
            (_, Direction::Right) => [' ', ':'],
        }
    }
}
