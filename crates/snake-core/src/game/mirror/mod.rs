//! A copy of a board that follows a game without its seed.
//!
//! It is told what became of everything on the board, never why, so it holds no rule and needs
//! no generator. A [`WireBoard`] is a whole board, and a [`BoardChange`] is one move.

mod features;
mod parts;
mod snakes;
#[cfg(test)]
mod tests;

use std::time::Duration;

use features::FeatureChange;
use parts::{Stretches, WireCell, WireFood};
pub(crate) use parts::{WireCause, WireDirection};
use serde::{Deserialize, Serialize};
use snakes::{SnakeChange, SnakePatch};

use super::field::Field;
use super::twists::shed;
use super::{Board, Direction, Rule, Seat, Segment, Setup, Snake, Tile};

/// The limit on a mirror's tick: far beyond any game, and far from overflowing.
const LAST_TICK: u64 = 1 << 48;
/// Twice what a level can have.
const MOST_PORTALS: usize = 52;

/// The most segments of all snakes together: twice the cells of the largest board. Segments may lie
/// on each other, so a smaller board has the same limit.
pub(crate) const MOST_SEGMENTS: usize = 500_000;

/// Whether a mirror can take this board, and whatever one more move makes of it.
pub(crate) fn has_room(board: &Board) -> bool {
    // A snake that comes back in a brawl gains two at once.
    const MOST_GROWTH: usize = 2;
    board.snakes.iter().map(|snake| snake.length() + MOST_GROWTH).sum::<usize>() <= MOST_SEGMENTS
}

/// All that is on a board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WireBoard {
    tick: u64,
    walls: Stretches,
    sealed: Stretches,
    portals: Vec<[WireCell; 2]>,
    snakes: Vec<SnakePatch>,
    foods: Vec<WireFood>,
    features: Option<FeatureChange>,
    clock: Duration,
}

impl WireBoard {
    pub(crate) fn of(board: &Board) -> Self {
        let all =
            |tile| Stretches::of_cells(board.size().cells().filter(|&it| board.tile(it) == tile));
        Self {
            tick: board.tick,
            walls: all(Tile::Wall),
            sealed: all(Tile::Sealed),
            portals: board.portals().iter().map(|pair| pair.map(WireCell::from)).collect(),
            snakes: board.snakes.iter().map(SnakePatch::whole).collect(),
            foods: board.foods.iter().map(|&food| food.into()).collect(),
            features: FeatureChange::between(None, board),
            clock: board.clock,
        }
    }

    /// Tells two boards apart.
    pub(crate) fn checksum(&self) -> u32 {
        crc32fast::hash(&postcard::to_stdvec(self).unwrap_or_default())
    }
}

/// What one move did to a board. Its size does not depend on the snakes' lengths.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BoardChange {
    snakes: Vec<SnakeChange>,
    /// Places in the old list of foods, in rising order.
    gone: Vec<usize>,
    fallen: Vec<WireFood>,
    walls: Stretches,
    features: Option<FeatureChange>,
}

impl BoardChange {
    pub(crate) fn between(old: &Board, new: &Board) -> Self {
        let change = |(was, is)| SnakeChange::between(was, is, &old.field, new.tick);
        // Foods keep their order, so one pass finds those that went and leaves those that fell.
        let mut foods = new.foods.iter().peekable();
        let places = 0..old.foods.len();
        let gone = places.filter(|&place| foods.next_if_eq(&&old.foods[place]).is_none()).collect();
        let is_raised = |&cell: &_| new.tile(cell) == Tile::Wall && old.tile(cell) != Tile::Wall;
        let features = FeatureChange::between(Some(old), new);
        let has_no_new_wall = features.is_none()
            && (new.ground(), new.skins.len()) == (old.ground(), old.skins.len());
        Self {
            snakes: old.snakes.iter().zip(&new.snakes).map(change).collect(),
            gone,
            fallen: foods.map(|&food| food.into()).collect(),
            features,
            walls: match has_no_new_wall {
                true => Stretches::default(),
                false => Stretches::of_cells(new.size().cells().filter(is_raised)),
            },
        }
    }
}

/// A board that was described by somebody else, and has been found to be a possible one.
#[derive(Debug, Clone)]
pub(crate) struct Mirror(Board);

impl Mirror {
    pub(crate) fn new(setup: &Setup, whole: &WireBoard) -> Option<Self> {
        let (size, tick) = (setup.size(), whole.tick);
        let is_sound = setup.check().is_ok()
            && tick < LAST_TICK
            && whole.portals.len() <= MOST_PORTALS
            && whole.snakes.len() == setup.seats();
        let mut field = is_sound.then(|| Field::new(size, setup.has(Rule::Wrap)))?;
        build(&mut field, &whole.walls, Tile::Wall)?;
        build(&mut field, &whole.sealed, Tile::Sealed)?;
        for [first, second] in &whole.portals {
            let pair = [first.within(size)?, second.within(size)?];
            let is_free = pair.map(|cell| field.tile(cell)) == [Tile::Free; 2];
            (is_free && first != second).then(|| field.build_portal(pair))?;
        }
        let seats = (0..).map(Seat::new).zip(&whole.snakes);
        let snakes =
            seats.map(|(seat, patch)| patch.snake(seat, &field, tick)).collect::<Option<_>>()?;
        let mut board =
            Board { tick, clock: whole.clock, ..Board::new(setup.clone(), field, snakes) };
        whole.features.iter().try_for_each(|features| features.apply(&mut board))?;
        board.note_deaths();
        Self::laid_out(board, &whole.foods)
    }

    pub(crate) fn board(&self) -> &Board {
        &self.0
    }

    /// The mirror one move later, or `None` if the change cannot have happened to this board.
    pub(crate) fn after(self, change: &BoardChange) -> Option<Self> {
        let mut board = self.0;
        board.advance_clock();
        board.tick += 1;
        let foods = board.foods.iter().map(|food| food.cell);
        for cell in board.snakes.iter().flat_map(lying).map(|it| it.cell).chain(foods) {
            board.field.lift(cell);
        }
        (change.snakes.len() == board.snakes.len()).then_some(())?;
        for (snake, change) in board.snakes.iter_mut().zip(&change.snakes) {
            change.apply(snake, &board.field, board.tick)?;
        }
        board.note_deaths();
        let (mut gone, mut places) = (change.gone.iter().copied().peekable(), 0..);
        board.foods.retain(|_| gone.next_if_eq(&places.next().unwrap_or_default()).is_none());
        gone.next().is_none().then_some(())?;
        shed::crumble(&mut board);
        change.features.iter().try_for_each(|features| features.apply(&mut board))?;
        build(&mut board.field, &change.walls, Tile::Wall)?;
        Self::laid_out(board, &change.fallen)
    }

    /// The board as it will be in some moves, if nobody dies and nothing new falls. `steer` gives
    /// a snake's turn for the move that makes a tick.
    pub(crate) fn guess(
        &self,
        moves: u64,
        mut steer: impl FnMut(&Snake, u64) -> Option<Direction>,
    ) -> Board {
        let mut board = self.0.clone();
        for _ in 0..moves {
            let turn = |snake: &Snake| steer(snake, board.tick + 1).unwrap_or(snake.heading());
            let turns: Vec<Direction> = board.snakes.iter().map(turn).collect();
            board.guess(&turns);
        }
        board
    }

    /// Puts the snakes and the foods on a field that has none.
    fn laid_out(mut board: Board, fallen: &[WireFood]) -> Option<Self> {
        for food in fallen {
            board.foods.push(food.checked(board.size(), board.tick)?);
        }
        let Board { field, snakes, foods, .. } = &mut board;
        for snake in snakes {
            for Segment { cell, .. } in lying(snake) {
                field.tile(cell).is_ground().then(|| field.put(cell, Tile::Snake(snake.seat())))?;
            }
        }
        for food in foods {
            (field.tile(food.cell) == Tile::Free).then(|| field.put(food.cell, Tile::Food))?;
        }
        Some(Self(board))
    }
}

fn lying(snake: &Snake) -> impl Iterator<Item = Segment> {
    snake.body().take_while(|_| snake.is_on_board())
}

fn build(field: &mut Field, cells: &Stretches, tile: Tile) -> Option<()> {
    let mut segments = cells.within(field.size())?.into_iter();
    segments
        .try_for_each(|it| (field.tile(it.cell) == Tile::Free).then(|| field.build(it.cell, tile)))
}
