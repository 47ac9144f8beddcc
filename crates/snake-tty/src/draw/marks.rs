//! The two characters that stand for each thing on the board.
//!
//! No emoji: terminals disagree about their width.

use snake_core::game::{Direction, FoodKind, Seat};

pub(super) type CellLetters = [char; 2];

pub(super) const BLANK: CellLetters = [' '; 2];

/// The characters that can be counted on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Alphabet {
    Ascii,
    /// The few more that the Linux console's fonts all have. Most lack even the half blocks.
    Console,
    /// Blocks and shapes, which must do the work of colour.
    Blocks,
    /// Blocks and shapes on a painted field.
    Rich,
}

/// The sides of a cell by which a body goes on.
#[derive(Debug, Clone, Copy)]
pub(super) struct Joints(pub(super) [Direction; 2]);

impl Joints {
    pub(super) fn has(self, side: Direction) -> bool {
        self.0.contains(&side)
    }
}

/// The letter that a snake is made of where colour cannot tell it from the others.
pub(super) fn letter(seat: Seat, viewer: Seat) -> char {
    const LETTERS: [char; 9] = ['o', 'x', 's', 'n', 'z', 'u', 'w', 'e', 'c'];
    // The viewer changes letters with the first seat.
    match seat {
        _ if seat == viewer => LETTERS[0],
        Seat::FIRST => LETTERS[viewer.index() % LETTERS.len()],
        _ => LETTERS[seat.index() % LETTERS.len()],
    }
}

pub(super) fn number(seat: Seat) -> char {
    char::from(b'1' + seat.index() as u8)
}

/// Both ends of a pair of portals have the same letter.
pub(super) fn portal_letter(pair: usize) -> char {
    char::from(b'A' + (pair % 26) as u8)
}

impl Alphabet {
    /// The corners from the top left, in reading order, then the lines across and down.
    pub(super) fn outline(self) -> [char; 6] {
        match self {
            Self::Ascii => ['+', '+', '+', '+', '-', '|'],
            Self::Console => ['┌', '┐', '└', '┘', '─', '│'],
            Self::Blocks | Self::Rich => ['╭', '╮', '╰', '╯', '─', '│'],
        }
    }

    /// What is printed for a letter of some words, if the letter itself will not do.
    pub(super) fn stand_in(self, letter: char) -> Option<char> {
        match letter {
            '×' => Some('x'),
            '·' | '–' | '—' => Some('-'),
            '‘' | '’' | '‚' => Some('\''),
            '“' | '”' | '„' => Some('"'),
            '\u{a0}' | '\u{202f}' => Some(' '),
            '№' => Some('N'),
            '…' => Some('.'),
            '★' => Some('*'),
            '☆' => Some('.'),
            '‹' | '←' => Some('<'),
            '›' | '→' => Some('>'),
            '↑' => Some('^'),
            '↓' => Some('v'),
            // In plain ASCII the head is the only `@` on screen.
            '@' => (self == Self::Ascii).then_some('?'),
            _ if letter.is_ascii() => None,
            _ if self == Self::Ascii => Some('?'),
            '¡' | '¿' | '«' | '»' => None,
            // A console that shows Chinese or Japanese, as fbterm does, has their punctuation too.
            '\u{3000}'..='\u{30ff}' | '！'..='～' => None,
            _ if letter.is_alphabetic() => None,
            _ => Some('?'),
        }
    }

    pub(super) fn wall(self) -> CellLetters {
        match self {
            Self::Ascii => ['#'; 2],
            Self::Console | Self::Blocks => ['▒'; 2],
            Self::Rich => ['░'; 2],
        }
    }

    pub(super) fn food(self, kind: FoodKind) -> CellLetters {
        match (self, kind) {
            (Self::Ascii, FoodKind::Bonus) => ['$', ' '],
            (Self::Ascii, FoodKind::Poison) => ['!', ' '],
            (Self::Ascii, _) => ['*', ' '],
            (Self::Console, FoodKind::Bonus) => ['$'; 2],
            (_, FoodKind::Bonus) => ['★'; 2],
            (_, FoodKind::Poison) => ['!'; 2],
            (Self::Console, _) => ['■', '\''],
            _ => ['●'; 2],
        }
    }

    /// Combining accents, which make a pair of cherries of a fruit's two dots.
    pub(super) fn stalks(self) -> Option<[&'static str; 2]> {
        matches!(self, Self::Blocks | Self::Rich).then_some(["\u{301}", "\u{300}"])
    }

    /// Each of the first pairs has an outline of its own, and the later ones have their letters.
    pub(super) fn portal(self, pair: usize) -> CellLetters {
        const OUTLINES: [CellLetters; 4] = [['(', ')'], ['<', '>'], [']', '['], ['/', '\\']];
        match (self, OUTLINES.get(pair)) {
            (Self::Ascii, _) | (Self::Console, None) => [portal_letter(pair); 2],
            (_, None) => ['◎', portal_letter(pair)],
            (_, Some(&outline)) => outline,
        }
    }

    /// An unpainted body. A solid one leaves a seam above it and to its right unless it goes on
    /// there, so that runs side by side stay apart.
    pub(super) fn body(self, seat: Seat, viewer: Seat, joints: Joints) -> CellLetters {
        match (self, joints.has(Direction::Up), joints.has(Direction::Right)) {
            (Self::Ascii, ..) => [letter(seat, viewer), ' '],
            _ if seat != viewer => [letter(seat, viewer); 2],
            (Self::Console, ..) | (_, true, true) => ['█', '█'],
            (_, true, false) => ['█', '▉'],
            (_, false, true) => ['▇', '▇'],
            (_, false, false) => ['▇', '▉'],
        }
    }

    /// Eyes. The filled half of each is on the side `lit`.
    pub(super) fn eyes(self, lit: Direction) -> CellLetters {
        match (self, lit) {
            (Self::Ascii | Self::Console, _) => ['o'; 2],
            (_, Direction::Up) => ['◓'; 2],
            (_, Direction::Down) => ['◒'; 2],
            (_, Direction::Left) => ['◐'; 2],
            (_, Direction::Right) => ['◑'; 2],
        }
    }

    /// The ghost's head and body.
    pub(super) fn ghost(self) -> [CellLetters; 2] {
        match self {
            Self::Ascii => [['&', ' '], ['~', ' ']],
            Self::Console | Self::Blocks => [['°'; 2], ['~'; 2]],
            Self::Rich => [['○'; 2], BLANK],
        }
    }

    /// Where a moving fruit is going.
    pub(super) fn diagonal(self, ways: [Direction; 2]) -> char {
        let [up, right] =
            [Direction::Up, Direction::Right].map(|it| usize::from(ways.contains(&it)));
        match self {
            Self::Ascii | Self::Console => [['/', '\\'], ['\\', '/']][up][right],
            Self::Blocks | Self::Rich => [['↙', '↘'], ['↖', '↗']][up][right],
        }
    }

    pub(super) fn arrow(self, way: Direction) -> char {
        let arrows =
            if self == Self::Ascii { ['^', '>', 'v', '<'] } else { ['↑', '→', '↓', '←'] };
        arrows[way as usize]
    }
}
