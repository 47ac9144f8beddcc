//! What a cell of a level can hold, and its mark in the picture.

use std::fmt;

use crate::game::sketch::Sketch;
use crate::game::{Direction, Seat, Symbol};

/// The marks of the starts, by seat.
const STARTS: [char; Sketch::STARTS] = ['@', '2', '3', '4', '5', '6', '7'];
/// The marks of the keys and, below, of the plates, by symbol. Their capitals mark doors and gates.
const KEYS: [char; 4] = ['k', 'l', 'm', 'n'];
const PLATES: [char; 4] = ['p', 'q', 'r', 's'];
/// The marks of the patrols, by direction.
const PATROLS: [char; 4] = ['^', '>', 'v', '<'];

/// What is drawn on a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Piece {
    Floor,
    Wall,
    Start(Seat),
    /// One end of the portal with this capital letter.
    Portal(u8),
    Fruit,
    Exit,
    Key(Symbol),
    Door(Symbol),
    Plate(Symbol),
    Gate(Symbol),
    /// Floor that a patrol walks.
    Beat,
    /// Where a patrol sets out, and which way. The cell is part of its beat.
    Patrol(Direction),
}

impl Piece {
    /// What a mark means in a picture that declares these families. A letter that marks a portal is
    /// never another piece.
    pub(super) fn of_mark(
        mark: char,
        is_portal: impl Fn(char) -> bool,
        families: &[Family],
    ) -> Self {
        let letter = mark.to_ascii_uppercase();
        match STARTS.iter().position(|&start| start == mark) {
            Some(seat) => Self::Start(Seat::new(seat)),
            None if mark == '#' => Self::Wall,
            None if letter.is_ascii_uppercase() && is_portal(letter) => Self::Portal(letter as u8),
            None if families.is_empty() || mark == ' ' => Self::Floor,
            None => {
                // Letter case matters only for keys and plates, whose capitals are other pieces.
                let mark =
                    if matches!(letter, 'X' | 'V') { mark.to_ascii_lowercase() } else { mark };
                let is_meant = |piece: &Self| {
                    piece.mark() == mark && piece.family().is_some_and(|it| families.contains(&it))
                };
                Self::all_declared().find(is_meant).unwrap_or(Self::Floor)
            }
        }
    }

    pub(crate) fn mark(self) -> char {
        match self {
            Self::Floor => ' ',
            Self::Wall => '#',
            Self::Start(seat) => STARTS[seat.index()],
            Self::Portal(letter) => letter.into(),
            Self::Fruit => '*',
            Self::Exit => 'x',
            Self::Key(symbol) => KEYS[symbol as usize],
            Self::Door(symbol) => KEYS[symbol as usize].to_ascii_uppercase(),
            Self::Plate(symbol) => PLATES[symbol as usize],
            Self::Gate(symbol) => PLATES[symbol as usize].to_ascii_uppercase(),
            Self::Beat => '.',
            Self::Patrol(heading) => PATROLS[heading as usize],
        }
    }

    /// The name by which a message chooses its wording for this piece.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Floor => "floor",
            Self::Wall => "wall",
            Self::Start(_) => "start",
            Self::Portal(_) => "portal",
            Self::Fruit => "fruit",
            Self::Exit => "exit",
            Self::Key(_) => "key",
            Self::Door(_) => "door",
            Self::Plate(_) => "plate",
            Self::Gate(_) => "gate",
            Self::Beat => "beat",
            Self::Patrol(_) => "patrol",
        }
    }

    /// A key's door or a door's key, and the same for plates and gates.
    pub(super) fn partner(self) -> Option<Self> {
        Some(match self {
            Self::Key(symbol) => Self::Door(symbol),
            Self::Door(symbol) => Self::Key(symbol),
            Self::Plate(symbol) => Self::Gate(symbol),
            Self::Gate(symbol) => Self::Plate(symbol),
            _ => return None,
        })
    }

    /// Whether it is anything but floor or wall. Walls are drawn around such a piece.
    pub(crate) fn is_fixture(self) -> bool {
        !matches!(self, Self::Floor | Self::Wall)
    }

    pub(in crate::game) fn is_beat(self) -> bool {
        matches!(self, Self::Beat | Self::Patrol(_))
    }

    /// The family that a file's `pieces` line must name for this piece's mark to count.
    pub(super) fn family(self) -> Option<Family> {
        Some(match self {
            Self::Floor | Self::Wall | Self::Start(_) | Self::Portal(_) => return None,
            Self::Fruit => Family::Fruit,
            Self::Exit => Family::Exits,
            Self::Key(_) | Self::Door(_) => Family::Keys,
            Self::Plate(_) | Self::Gate(_) => Family::Plates,
            Self::Beat | Self::Patrol(_) => Family::Patrols,
        })
    }

    fn all_declared() -> impl Iterator<Item = Self> {
        let paired = [Self::Key, Self::Door, Self::Plate, Self::Gate].map(|it| Symbol::ALL.map(it));
        let single = [Self::Beat, Self::Fruit, Self::Exit].into_iter();
        single.chain(paired.into_iter().flatten()).chain(Direction::ALL.map(Self::Patrol))
    }
}

/// Pieces whose marks count only in a file that names them after `pieces`, because any unknown mark
/// used to be a free cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    Fruit,
    Exits,
    Keys,
    Plates,
    Patrols,
}

impl Family {
    pub(super) const ALL: [Self; 5] =
        [Self::Fruit, Self::Exits, Self::Keys, Self::Plates, Self::Patrols];

    /// Those that any of the pieces belongs to.
    pub(super) fn of(pieces: impl Iterator<Item = Piece> + Clone) -> Vec<Self> {
        let is_drawn = |&family: &Self| pieces.clone().any(|piece| piece.family() == Some(family));
        Self::ALL.into_iter().filter(is_drawn).collect()
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["fruit", "exits", "keys", "plates", "patrols"][*self as usize])
    }
}
