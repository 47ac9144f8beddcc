mod expert;
mod filling;
mod handover;
mod hazards;
mod levels;
mod rivals;
mod survival;
mod verdicts;
mod walls;

use super::*;
use crate::game::tests::open;
use crate::game::{Count, Difficulty, Game, Outcome, Setup};

const WON: Option<Outcome> = Some(Outcome::Won(Seat::FIRST));

/// A rival that, if it is an expert, searches only about 250 positions.
fn quick(difficulty: Difficulty, seed: u64) -> Rival {
    let mut rival = Rival::new(difficulty, seed);
    rival.set_budget(Budget::Fixed(std::time::Duration::from_micros(84)));
    rival
}

/// Plays on, a pilot to a seat, until the game ends or `moves` more have been made.
fn play(game: &mut Game, pilots: &mut [impl Pilot], moves: usize) -> Option<Outcome> {
    (0..moves).find_map(|_| {
        let board = game.board();
        let seats = board.snakes().iter().map(|snake| snake.seat());
        let turns: Vec<Direction> =
            pilots.iter_mut().zip(seats).map(|(pilot, seat)| pilot.steer(board, seat)).collect();
        game.step(&turns)
    })
}
