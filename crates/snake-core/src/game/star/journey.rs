//! The counts that marks need and the board does not show, such as turns and portal trips.

use crate::game::{Board, Direction, FoodOrigin, Seat, Tile};

/// What the first player has done so far.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Journey {
    pub(crate) turns: u32,
    pub(crate) clockwise_turns: u32,
    pub(crate) portal_trips: u32,
    pub(crate) edge_crossings: u32,
    /// How many of the level's placed fruits the player has eaten.
    pub(crate) fruit_eaten: u32,
    pub(crate) fruit_placed: u32,
}

impl Journey {
    /// An empty count for a level that is played to a goal, and `None` for any other game. A level
    /// without marks is counted too, since its maker may add some afterwards.
    pub(in crate::game) fn starting_on(board: &Board) -> Option<Self> {
        let is_counted = board.setup.level().is_some() && board.setup.goal().is_some();
        is_counted.then(|| Self { fruit_placed: board.placed_fruit() as u32, ..Self::default() })
    }

    /// Makes a move as [`Board::move_snakes`] does, and counts what the first player did in it.
    #[inline(never)]
    pub(in crate::game) fn follow(&mut self, board: &mut Board, turns: &[Direction]) -> u32 {
        let snake = board.snake(Seat::FIRST);
        let (from, old_heading) = (snake.head(), snake.heading());
        // Swapping ends changes the heading, but is no turn of the player's.
        let can_steer = snake.is_alive() && !board.will_swap(snake);
        let eaten = board.move_snakes(turns);
        if !can_steer {
            return eaten;
        }

        let snake = board.snake(Seat::FIRST);
        let heading = snake.heading();
        self.turns += u32::from(heading != old_heading);
        self.clockwise_turns += u32::from(heading == old_heading.clockwise());
        if let Some(entered) = board.field.beside(from, heading).filter(|_| snake.moved()) {
            let gap = entered.x.abs_diff(from.x) + entered.y.abs_diff(from.y);
            self.edge_crossings += u32::from(gap > 1);
            self.portal_trips += u32::from(board.tile(entered) == Tile::Portal);
        }
        let has_eaten_placed = snake.meal().is_some_and(|food| food.origin == FoodOrigin::Placed);
        self.fruit_eaten += u32::from(has_eaten_placed);
        eaten
    }
}
