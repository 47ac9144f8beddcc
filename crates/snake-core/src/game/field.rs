//! What lies on each cell, and where a move leads.

use super::random::Random;
use super::{Cell, Direction, Seat, Size};

/// What lies on a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing.
    Free,
    /// One of [`Board::foods`](super::Board::foods).
    Food,
    /// Part of a snake.
    Snake(Seat),
    /// A wall.
    Wall,
    /// One end of a portal. Snakes pass through it and never rest on it.
    Portal,
    /// Ground that no snake can reach.
    Sealed,
    /// A door that is shut. [`Board::features`](super::Board::features) tells more of these three.
    Door,
    /// A gate that is shut.
    Gate,
    /// Skin that a snake has shed.
    Skin,
}

impl Tile {
    /// Whether a snake could lie here.
    #[inline]
    pub(crate) fn is_ground(self) -> bool {
        matches!(self, Self::Free | Self::Food | Self::Snake(_))
    }
}

/// The tiles, with the free ones also in a list, so that one can be drawn in constant time.
#[derive(Debug, Clone)]
pub(super) struct Field {
    size: Size,
    wraps: bool,
    tiles: Vec<Tile>,
    free: Vec<Cell>,
    /// Where each free cell stands in `free`.
    places: Vec<u32>,
    /// Segments beyond the first on each cell, where a snake may cross itself.
    crossings: Vec<u32>,
    portals: Vec<[Cell; 2]>,
    ground: usize,
}

impl Field {
    pub(super) fn new(size: Size, wraps: bool) -> Self {
        Self {
            size,
            wraps,
            tiles: vec![Tile::Free; size.area()],
            free: size.cells().collect(),
            places: (0..size.area() as u32).collect(),
            crossings: vec![0; size.area()],
            portals: Vec::new(),
            ground: size.area(),
        }
    }

    #[inline]
    pub(super) fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub(super) fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.size.index(cell)]
    }

    pub(super) fn portals(&self) -> &[[Cell; 2]] {
        &self.portals
    }

    /// How many cells a snake could lie on.
    #[inline]
    pub(super) fn ground(&self) -> usize {
        self.ground
    }

    /// The cell that touches `cell`, across a joined edge too.
    #[inline]
    pub(super) fn beside(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        // Branches, which a processor can guess ahead, are quicker here than a table of offsets.
        let back = |at: u16, side: u16| at.checked_sub(1).or(self.wraps.then_some(side - 1));
        let forth =
            |at: u16, side: u16| if at + 1 < side { Some(at + 1) } else { self.wraps.then_some(0) };
        let Cell { x, y } = cell;
        Some(match direction {
            Direction::Up => Cell::new(x, back(y, self.size.height())?),
            Direction::Right => Cell::new(forth(x, self.size.width())?, y),
            Direction::Down => Cell::new(x, forth(y, self.size.height())?),
            Direction::Left => Cell::new(back(x, self.size.width())?, y),
        })
    }

    /// The ground that a move leads to, through a portal too, or `None` at a wall.
    #[inline]
    pub(super) fn next(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let next = self.beside(cell, direction)?;
        match self.tile(next) {
            Tile::Portal => {
                self.beyond_portal(next, direction).filter(|&it| self.tile(it).is_ground())
            }
            tile => tile.is_ground().then_some(next),
        }
    }

    /// The cell that a move runs into, through a portal too, whatever lies on it.
    pub(super) fn ahead(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let next = self.beside(cell, direction)?;
        if self.tile(next) == Tile::Portal {
            self.beyond_portal(next, direction)
        } else {
            Some(next)
        }
    }

    #[cold]
    fn beyond_portal(&self, entrance: Cell, direction: Direction) -> Option<Cell> {
        let &[first, second] = self.portals.iter().find(|pair| pair.contains(&entrance))?;
        let exit = if first == entrance { second } else { first };
        self.beside(exit, direction)
    }

    pub(super) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |direction| self.next(cell, direction))
    }

    /// The cells straight ahead, up to the first wall. Endless where the edges join.
    pub(super) fn ray(&self, from: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(from), move |&cell| self.next(cell, direction)).skip(1)
    }

    /// Moves between two cells if nothing were in the way.
    pub(super) fn distance(&self, a: Cell, b: Cell) -> u16 {
        let along = |gap: u16, side: u16| if self.wraps { gap.min(side - gap) } else { gap };
        along(a.x.abs_diff(b.x), self.size.width()) + along(a.y.abs_diff(b.y), self.size.height())
    }

    pub(super) fn free_cells(&self) -> usize {
        self.free.len()
    }

    /// A free cell that `suits`, each as likely as any other. If all do, it takes one draw.
    pub(super) fn draw_where(
        &self,
        random: &mut Random,
        suits: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        const TRIES: usize = 64;
        let tried =
            std::iter::from_fn(|| random.pick(&self.free)).take(TRIES).find(|&it| suits(it));
        tried.or_else(|| {
            random.pick(&self.free.iter().copied().filter(|&cell| suits(cell)).collect::<Vec<_>>())
        })
    }

    /// Every free cell once, starting from a random one.
    pub(super) fn scan_free(&self, random: &mut Random) -> impl Iterator<Item = Cell> {
        let (before, after) = self.free.split_at(random.below(self.free.len()));
        after.iter().chain(before).copied()
    }

    /// Turns a free cell into something that is not ground.
    pub(super) fn build(&mut self, cell: Cell, tile: Tile) {
        self.put(cell, tile);
        self.ground -= 1;
    }

    /// Turns what was built back into a free cell.
    pub(super) fn raze(&mut self, cell: Cell) {
        self.lift(cell);
        self.ground += 1;
    }

    pub(super) fn build_portal(&mut self, pair: [Cell; 2]) {
        for cell in pair {
            self.build(cell, Tile::Portal);
        }
        self.portals.push(pair);
    }

    /// Puts something on a free cell, or a segment on food or on its own snake.
    #[inline]
    pub(super) fn put(&mut self, cell: Cell, tile: Tile) {
        let index = self.size.index(cell);
        match std::mem::replace(&mut self.tiles[index], tile) {
            Tile::Free => {
                let place = self.places[index];
                let last = self.free[self.free.len() - 1];
                self.places[self.size.index(last)] = place;
                self.free.swap_remove(place as usize);
            }
            Tile::Snake(_) => self.crossings[index] += 1,
            _ => {}
        }
    }

    /// Takes a food or one segment off a cell.
    #[inline]
    pub(super) fn lift(&mut self, cell: Cell) {
        let index = self.size.index(cell);
        if self.crossings[index] > 0 {
            self.crossings[index] -= 1;
        } else {
            self.tiles[index] = Tile::Free;
            self.places[index] = self.free.len() as u32;
            self.free.push(cell);
        }
    }

    /// The same as [`lift`](Self::lift) and then [`put`](Self::put) on a free cell, but quicker:
    /// the cell that is left takes the other's place among the free ones.
    #[inline]
    pub(super) fn shift(&mut self, from: Cell, to: Cell, tile: Tile) {
        let (left, entered) = (self.size.index(from), self.size.index(to));
        if self.crossings[left] > 0 {
            self.lift(from);
            self.put(to, tile);
        } else {
            let place = self.places[entered];
            self.free[place as usize] = from;
            self.places[left] = place;
            self.tiles[left] = Tile::Free;
            self.tiles[entered] = tile;
        }
    }

    pub(super) fn is_crossed(&self, cell: Cell) -> bool {
        self.crossings[self.size.index(cell)] > 0
    }
}
