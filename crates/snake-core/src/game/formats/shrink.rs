//! The edges close in: as walls on a timetable, or as Battlesnake's hazards by chance.

use std::time::Duration;

use crate::game::random::Random;
use crate::game::{
    Board, Cell, Direction, Feature, FoodKind, FoodOrigin, Format, Ruleset, Size, Tile, fruit,
};

/// The time from one ring of walls to the next. The first ring takes twice as long.
const PERIOD: Duration = Duration::from_secs(5);
const WARNING: Duration = Duration::from_secs(3);
/// The board's shorter side stops shrinking at this many cells until the longer side is as short.
const CORE: u16 = 6;

impl Board {
    /// Battlesnake's `shrinkEveryNTurns`.
    pub(crate) const ROYALE_TURNS: u64 = 25;
    /// Battlesnake's `hazardDamagePerTurn`.
    pub(crate) const HAZARD_DAMAGE: u8 = 14;

    /// Whether a head on this cell loses health, in Battlesnake's royale.
    #[inline]
    pub(crate) fn is_hazard(&self, cell: Cell) -> bool {
        let ([top, right, bottom, left], size) = (self.hazard_rows, self.size());
        self.hazard_rows != [0; 4]
            && !((left..size.width() - right).contains(&cell.x)
                && (top..size.height() - bottom).contains(&cell.y))
    }

    /// Moves until the next ring closes, while the warning for it shows.
    pub(crate) fn closes_in(&self) -> Option<u32> {
        let period = period(self)?;
        let due = (self.tick / period + 1).max(2) * period;
        let moves = (due - self.tick) as u32;
        (moves <= self.setup.speed().moves_in(WARNING)).then_some(moves)
    }
}

/// Whether the cell has closed to a head that would enter it on `tick`.
pub(in crate::game) fn is_closed(board: &Board, cell: Cell, tick: u64) -> bool {
    closing_tick(board, cell).is_some_and(|closing| closing < tick)
}

/// Whether the cell is closed, or is the next to be.
pub(in crate::game) fn is_doomed(board: &Board, cell: Cell) -> bool {
    period(board).is_some_and(|period| is_closed(board, cell, board.tick + period + 1))
}

pub(in crate::game) fn features(board: &Board) -> impl Iterator<Item = (Cell, Feature)> {
    let warning = board.closes_in();
    let feature = move |cell| Some((cell, feature_on(board, cell, warning)?));
    let has_any = warning.is_some() || board.hazard_rows != [0; 4];
    has_any.then(|| board.size().cells().filter_map(feature)).into_iter().flatten()
}

/// The closing edge or hazard on a cell. `warning` is the board's [`closes_in`](Board::closes_in).
pub(in crate::game) fn feature_on(
    board: &Board,
    cell: Cell,
    warning: Option<u32>,
) -> Option<Feature> {
    if !board.tile(cell).is_ground() {
        return None;
    }
    match warning {
        Some(closes_in) if is_doomed(board, cell) => Some(Feature::Closing { closes_in }),
        _ => board.is_hazard(cell).then_some(Feature::Hazard),
    }
}

pub(super) fn after_move(board: &mut Board, random: &mut Random) {
    match period(board) {
        Some(period) => raise_walls(board, period, random),
        None if board.tick.is_multiple_of(Board::ROYALE_TURNS) => add_hazards(board, random),
        None => {}
    }
}

/// A closed cell that a body lies on becomes wall once the body has left it.
fn raise_walls(board: &mut Board, period: u64, random: &mut Random) {
    let mut closed = std::mem::take(&mut board.closed);
    if board.tick.is_multiple_of(period) {
        let is_due = |&cell: &Cell| closing_tick(board, cell) == Some(board.tick);
        closed.extend(board.size().cells().filter(is_due));
    }
    let mut lost_placed = 0;
    closed.retain(|&cell| {
        if let Some(food) = board.food_at(cell) {
            board.withdraw(food);
            lost_placed += usize::from(food.origin == FoodOrigin::Placed);
        }
        if board.tile(cell) == Tile::Free {
            board.field.build(cell, Tile::Wall);
        }
        !matches!(board.tile(cell), Tile::Wall | Tile::Sealed | Tile::Portal)
    });
    board.closed = closed;
    // A level's own fruit moves inwards, or waiting for the edges would clear the level.
    for _ in 0..lost_placed {
        if let Some(cell) = fruit::place(board, random) {
            board.drop_food(cell, FoodKind::Fruit, None, random).origin = FoodOrigin::Placed;
        }
    }
}

fn add_hazards(board: &mut Board, random: &mut Random) {
    let (side, size) = (Direction::ALL[random.below(4)], board.size());
    let across = if side.offset().0 == 0 { size.height() } else { size.width() };
    if board.hazard_rows[side as usize] + board.hazard_rows[side.opposite() as usize] < across {
        board.hazard_rows[side as usize] += 1;
    }
}

/// The moves between two rings of walls, or `None` in a game where no walls close in.
fn period(board: &Board) -> Option<u64> {
    let setup = &board.setup;
    let has_walls = setup.format() == Format::Shrink && setup.ruleset() == Ruleset::Classic;
    has_walls.then(|| setup.speed().moves_in(PERIOD).into())
}

/// The tick after which no head may enter the cell.
fn closing_tick(board: &Board, cell: Cell) -> Option<u64> {
    period(board).map(|period| (u64::from(ring(board.size(), cell)) + 2) * period)
}

/// Which ring of walls takes the cell, from 0.
fn ring(size: Size, cell: Cell) -> u16 {
    let rings_to_core = |side: u16| side.saturating_sub(CORE) / 2;
    let longest = rings_to_core(size.width().max(size.height()));
    let along = |at: u16, side: u16| match at.min(side - 1 - at) {
        depth if depth < rings_to_core(side) => depth,
        depth => depth - rings_to_core(side) + longest,
    };
    along(cell.x, size.width()).min(along(cell.y, size.height()))
}
