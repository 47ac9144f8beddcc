//! A pilot of your own, playing whole games without a screen.
//!
//! `cargo run --release -p snake-core --example bot`

use snake_core::game::{Board, Cell, Direction, Game, Seat, Setup, Tile};
use snake_core::pilot::Pilot;
use snake_core::text::BadValue;

/// Takes whichever empty cell is nearest to the food, and never thinks of the move after.
struct Greedy;

impl Pilot for Greedy {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let snake = board.snake(seat);
        let distance_to_food = |cell: Cell| {
            let foods = board.foods().iter();
            foods.map(|food| food.cell.x.abs_diff(cell.x) + food.cell.y.abs_diff(cell.y)).min()
        };
        Direction::ALL
            .into_iter()
            .filter_map(|way| Some((way, board.next(snake.head(), way)?)))
            .filter(|&(_, cell)| matches!(board.tile(cell), Tile::Free | Tile::Food))
            .min_by_key(|&(_, cell)| distance_to_food(cell))
            .map_or(snake.heading(), |(way, _)| way)
    }
}

fn main() -> Result<(), BadValue> {
    // A pilot may go round in circles, so a game needs a limit.
    const MOST_MOVES: u64 = 100_000;
    for seed in 1..=5 {
        let mut game = Game::new(&Setup::default(), seed)?;
        let mut pilot = Greedy;
        while game.outcome().is_none() && game.board().tick() < MOST_MOVES {
            let turn = pilot.steer(game.board(), Seat::FIRST);
            game.step(&[turn]);
        }
        let (score, moves) = (game.board().snake(Seat::FIRST).score(), game.board().tick());
        println!("seed {seed}: {score} points in {moves} moves, {:?}", game.outcome());
    }
    Ok(())
}
