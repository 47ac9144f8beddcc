//! A level that is being drawn, and need not be playable yet.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::features::locks;
use super::level::Design;
pub(crate) use super::level::Piece;
use super::{Board, Cell, Direction, FoodKind, Game, PieceLayout, Seat, Setup, Size, Tile};

/// Everything that a level file says. A clone shares the rows that neither changes, so a long
/// history of sketches is cheap to keep and to compare.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Sketch {
    pub(crate) title: String,
    pub(crate) author: String,
    /// A line of advice for the player.
    pub(crate) hint: String,
    /// A game that wins the level, as the file writes it, or empty. The `replay` module reads it.
    pub(crate) proof: String,
    pub(crate) design: Design,
    /// The heading at each seat's start, where one was chosen.
    pub(super) headings: [Option<Direction>; Self::STARTS],
    size: Size,
    rows: Vec<Arc<Vec<Piece>>>,
}

impl Sketch {
    /// The format has this many marks for starts, however many snakes a game can seat.
    pub(crate) const STARTS: usize = 7;

    /// An untitled sketch, with what `piece` gives on each cell.
    pub(crate) fn from_fn(size: Size, piece: impl Fn(Cell) -> Piece) -> Self {
        let row = |y| Arc::new((0..size.width()).map(|x| piece(Cell::new(x, y))).collect());
        Self {
            title: String::new(),
            author: String::new(),
            hint: String::new(),
            proof: String::new(),
            design: Design::default(),
            headings: [None; _],
            size,
            rows: (0..size.height()).map(row).collect(),
        }
    }

    /// Whether the same turns would give the same game on both.
    pub(crate) fn plays_like(&self, other: &Self) -> bool {
        self.design.plays_like(&other.design)
            && self.headings == other.headings
            && self.rows == other.rows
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

    /// All but the walls and the floor, row by row.
    pub(crate) fn fixtures(&self) -> Fixtures {
        let mut fixtures = Fixtures::default();
        for (y, row) in (0..).zip(self.rows()) {
            for (x, &piece) in (0..).zip(row).filter(|(_, piece)| piece.is_fixture()) {
                let cell = Cell::new(x, y);
                match piece {
                    Piece::Start(seat) => fixtures.starts[seat.index()] = Some(cell),
                    Piece::Portal(letter) => fixtures.portals.entry(letter).or_default().push(cell),
                    _ => fixtures.others.push((cell, piece)),
                }
            }
        }
        fixtures
    }

    /// Whether a piece can be drawn. A letter cannot mark both a portal and something else.
    pub(crate) fn can_hold(&self, piece: Piece) -> bool {
        let is_portal = |piece| matches!(piece, Piece::Portal(_));
        let clashes = |&other: &Piece| {
            is_portal(other) != is_portal(piece) && other.mark().eq_ignore_ascii_case(&piece.mark())
        };
        !self.rows().flatten().any(clashes)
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

    /// A board for a renderer, with the walls, fruit and features of the part that begins at
    /// `corner`. The board's one snake is cleared away.
    pub(crate) fn board(&self, corner: Cell, size: Size) -> Board {
        let game = Game::new(&Setup::default().with_grid(size), 0);
        let Game { mut board, mut random, .. } = game.expect("one snake fits every open board");
        while let Some(&food) = board.foods.last() {
            board.withdraw(food);
        }
        board.snakes[0].clear(&mut board.field);
        let mut pieces = Vec::new();
        for cell in size.cells() {
            match self.piece(Cell::new(corner.x + cell.x, corner.y + cell.y)) {
                Piece::Wall => board.field.build(cell, Tile::Wall),
                Piece::Fruit => _ = board.drop_food(cell, FoodKind::Fruit, None, &mut random),
                Piece::Floor | Piece::Start(_) | Piece::Portal(_) => {}
                piece => pieces.push((cell, piece)),
            }
        }
        // Past a level's limits there is nothing to play, and the editor says why.
        board.layout = PieceLayout::new(size, pieces).ok().flatten().map(Arc::new);
        board.layout.iter().for_each(|layout| locks::shut_all(layout, &mut board.field));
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

/// Where a sketch has all but its walls and floor.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Fixtures {
    /// By seat.
    pub(crate) starts: [Option<Cell>; Sketch::STARTS],
    /// Each letter's ends, of which there should be two.
    pub(crate) portals: BTreeMap<u8, Vec<Cell>>,
    pub(crate) others: Vec<(Cell, Piece)>,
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
