//! A stand-in for a person who is new to the game.

use std::collections::VecDeque;
use std::time::Duration;

use snake_core::game::{Board, Cell, Direction, Seat, Speed, Tile};
use snake_core::pilot::Pilot;

const REACTION: Duration = Duration::from_millis(250);

/// Chases the nearest fruit and looks one cell ahead. It knows the walls and its own body, but sees
/// the fruit and the other snakes where they were a moment ago, and does not guess where they go.
pub struct Beginner {
    moves_late: usize,
    /// What the beginner saw on its latest moves, oldest first.
    sights: VecDeque<Sight>,
}

struct Sight {
    fruit: Vec<Cell>,
    others: Vec<Cell>,
}

impl Beginner {
    pub fn new(speed: Speed) -> Self {
        let moves_late = (REACTION.as_secs_f64() * speed.per_second()).ceil() as usize;
        Self { moves_late, sights: VecDeque::new() }
    }

    fn look(&mut self, board: &Board, seat: Seat) -> &Sight {
        let others = board.snakes().iter().filter(|it| it.seat() != seat && it.is_on_board());
        self.sights.push_back(Sight {
            fruit: board.foods().iter().map(|food| food.cell).collect(),
            others: others.flat_map(|other| other.body()).map(|segment| segment.cell).collect(),
        });
        if self.sights.len() > self.moves_late + 1 {
            self.sights.pop_front();
        }
        &self.sights[0]
    }
}

impl Pilot for Beginner {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let (snake, sight) = (board.snake(seat), self.look(board, seat));
        let is_own = |cell: Cell| board.tile(cell) == Tile::Snake(seat);
        let demerit = |way: Direction| {
            let cell = board.next(snake.head(), way)?;
            let uneaten = sight.fruit.iter().filter(|&&fruit| !is_own(fruit));
            let distance = uneaten.map(|it| it.x.abs_diff(cell.x) + it.y.abs_diff(cell.y)).min();
            let looks_free = !is_own(cell) && !sight.others.contains(&cell);
            looks_free.then_some((distance, way != snake.heading()))
        };
        // Straight on first and then clockwise, so that no side of the board is favoured.
        let ways = Direction::ALL.into_iter().cycle().skip_while(|&way| way != snake.heading());
        let open = ways.take(Direction::ALL.len()).filter_map(|way| Some((demerit(way)?, way)));
        open.min_by_key(|&(demerit, _)| demerit).map_or(snake.heading(), |(_, way)| way)
    }
}
