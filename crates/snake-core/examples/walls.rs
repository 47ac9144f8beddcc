//! The autopilot among walls: how long it thinks.
//!
//! `cargo run --profile packaged -p snake-core --example walls`

use std::time::{Duration, Instant};

use snake_core::game::{Count, Game, Seat, Setup, Size};
use snake_core::pilot::{Autopilot, Pilot};
use snake_core::text::BadValue;

const MOVES: usize = 3000;
/// A board of up to 10,000 cells is prepared within this many moves.
const PREPARING: usize = 3;
/// The best time of each move is kept, which leaves out other programs' work.
const REPEATS: usize = 5;

fn main() -> Result<(), BadValue> {
    for (width, height) in [(24, 18), (76, 40), (100, 100), (500, 500)] {
        let size = Size::new(width, height)?;
        for obstacles in [10, size.area() as u32 / 20, size.area() as u32 / 5] {
            let setup = Setup::default().with_grid(size).with_count(Count::Obstacles, obstacles);
            let times = best_times(&Game::new(&setup, 1)?);
            let first: Duration = times.iter().take(PREPARING).sum();
            let slowest = times.iter().max().copied().unwrap_or_default();
            println!(
                "{size}, {obstacles} obstacles: first moves {first:.1?}, slowest {slowest:.1?}"
            );
        }
    }
    Ok(())
}

fn best_times(start: &Game) -> Vec<Duration> {
    let mut times = vec![Duration::MAX; MOVES];
    for _ in 0..REPEATS {
        let (mut game, mut pilot) = (start.clone(), Autopilot::default());
        for best in &mut times {
            let clock = Instant::now();
            let turn = pilot.steer(game.board(), Seat::FIRST);
            *best = clock.elapsed().min(*best);
            game.step(&[turn]);
        }
    }
    times
}
