//! A level that is being drawn, and need not be playable yet.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Board, Cell, Direction, Game, Seat, Setup, Size, Tile};

/// The marks of the starts, by seat.
const START_MARKS: [char; Sketch::STARTS] = ['@', '2', '3', '4', '5', '6', '7'];

/// What is drawn on a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Piece {
    Floor,
    Wall,
    Start(Seat),
    /// One end of the portal with this capital letter.
    Portal(u8),
}

impl Piece {
    /// What a mark in a picture means, where `is_portal` knows the capital letters in use.
    pub(super) fn of_mark(mark: char, is_portal: impl Fn(char) -> bool) -> Self {
        let letter = mark.to_ascii_uppercase();
        match START_MARKS.iter().position(|&start| start == mark) {
            Some(seat) => Self::Start(Seat::new(seat)),
            None if mark == '#' => Self::Wall,
            None if letter.is_ascii_uppercase() && is_portal(letter) => Self::Portal(letter as u8),
            None => Self::Floor,
        }
    }

    pub(super) fn mark(self) -> char {
        match self {
            Self::Floor => ' ',
            Self::Wall => '#',
            Self::Start(seat) => START_MARKS[seat.index()],
            Self::Portal(letter) => letter.into(),
        }
    }

    /// Whether it is a start or a portal, which walls are drawn around.
    pub(crate) fn is_fixture(self) -> bool {
        !matches!(self, Self::Floor | Self::Wall)
    }
}

/// Everything that a level file says. A clone shares the rows that neither changes, so a long
/// history of sketches is cheap to keep and to compare.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Sketch {
    pub(crate) title: String,
    pub(crate) author: String,
    pub(crate) goal: Option<u32>,
    /// By seat, where one was chosen.
    pub(super) headings: [Option<Direction>; Self::STARTS],
    size: Size,
    rows: Vec<Arc<Vec<Piece>>>,
}

impl Sketch {
    /// The format has this many marks for starts, however many snakes a game can seat.
    pub(crate) const STARTS: usize = 7;

    /// With no title, and what `piece` gives on each cell.
    pub(crate) fn from_fn(size: Size, piece: impl Fn(Cell) -> Piece) -> Self {
        let row = |y| Arc::new((0..size.width()).map(|x| piece(Cell::new(x, y))).collect());
        Self {
            title: String::new(),
            author: String::new(),
            goal: None,
            headings: [None; _],
            size,
            rows: (0..size.height()).map(row).collect(),
        }
    }

    /// Cut or extended at the right and the bottom.
    pub(crate) fn with_size(&self, size: Size) -> Self {
        let kept = |cell| if self.size.contains(cell) { self.piece(cell) } else { Piece::Floor };
        Self { size, rows: Self::from_fn(size, kept).rows, ..self.clone() }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub(crate) fn piece(&self, cell: Cell) -> Piece {
        self.rows[usize::from(cell.y)][usize::from(cell.x)]
    }

    #[inline]
    pub(crate) fn put(&mut self, cell: Cell, piece: Piece) {
        Arc::make_mut(&mut self.rows[usize::from(cell.y)])[usize::from(cell.x)] = piece;
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Piece]> {
        self.rows.iter().map(|row| row.as_slice())
    }

    /// The starts and the ends of portals, row by row.
    pub(crate) fn fixtures(&self) -> Fixtures {
        let mut fixtures = Fixtures::default();
        for (y, row) in (0..).zip(self.rows()) {
            for (x, &piece) in (0..).zip(row).filter(|(_, piece)| piece.is_fixture()) {
                let cell = Cell::new(x, y);
                match piece {
                    Piece::Start(seat) => fixtures.starts[seat.index()] = Some(cell),
                    Piece::Portal(letter) => fixtures.portals.entry(letter).or_default().push(cell),
                    Piece::Floor | Piece::Wall => {}
                }
            }
        }
        fixtures
    }

    /// The way that a snake faces if it starts on `cell`.
    pub(crate) fn heading(&self, seat: Seat, cell: Cell) -> Direction {
        self.headings[seat.index()].unwrap_or_else(|| usual_heading(seat, cell, self.size))
    }

    /// The usual heading is left unsaid, so that a file has no key that it does not need.
    pub(crate) fn face(&mut self, seat: Seat, cell: Cell, heading: Direction) {
        self.headings[seat.index()] =
            (heading != usual_heading(seat, cell, self.size)).then_some(heading);
    }

    pub(crate) fn forget_heading(&mut self, seat: Seat) {
        self.headings[seat.index()] = None;
    }

    /// The walls of one part, for a renderer. Its one snake is not on the board.
    pub(crate) fn board(&self, corner: Cell, size: Size) -> Board {
        let game = Game::new(&Setup::default().with_grid(size), 0);
        let mut board = game.expect("one snake fits every open board").board;
        while let Some(&food) = board.foods.last() {
            board.withdraw(food);
        }
        board.snakes[0].clear(&mut board.field);
        for cell in size.cells() {
            if self.piece(Cell::new(corner.x + cell.x, corner.y + cell.y)) == Piece::Wall {
                board.field.build(cell, Tile::Wall);
            }
        }
        board
    }
}

/// The first snake faces right, as in nsnake, and the others face the middle.
pub(super) fn usual_heading(seat: Seat, cell: Cell, size: Size) -> Direction {
    if seat == Seat::FIRST || cell.x < size.width() / 2 {
        Direction::Right
    } else {
        Direction::Left
    }
}

/// Where a sketch has its starts and portals.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Fixtures {
    /// By seat.
    pub(crate) starts: [Option<Cell>; Sketch::STARTS],
    /// Each letter's ends, of which there should be two.
    pub(crate) portals: BTreeMap<u8, Vec<Cell>>,
}

impl Fixtures {
    pub(crate) fn marked_starts(&self) -> impl Iterator<Item = (Seat, Cell)> {
        self.starts.iter().enumerate().filter_map(|(seat, &cell)| Some((Seat::new(seat), cell?)))
    }

    /// The portals that have their two ends.
    pub(crate) fn pairs(&self) -> Vec<[Cell; 2]> {
        self.portals.values().filter_map(|ends| ends.as_slice().try_into().ok()).collect()
    }
}
