//! Plays each strength of rival against each other one, without a screen.
//!
//! `cargo run --release -p snake-core --example tournament`

use snake_core::game::Difficulty::{self, Easy, Hard, Normal};
use snake_core::game::{Count, Game, Outcome, Setup};
use snake_core::pilot::{Pilot, Rival};
use snake_core::text::BadValue;

/// Each seed is played twice, with the seats swapped.
const SEEDS: u64 = 500;
/// A round that lasts longer is a draw.
const MOST_MOVES: u64 = 10_000;

fn main() -> Result<(), BadValue> {
    let setup = Setup::default().with_count(Count::Players, 2).with_count(Count::Goal, 20);
    println!("{} rounds a match on {}, first to 20 points", 2 * SEEDS, setup.size());
    for (stronger, weaker) in [(Normal, Easy), (Hard, Easy), (Hard, Normal)] {
        let mut winners = Vec::new();
        for seed in 1..=SEEDS {
            winners.push(winner(&setup, seed, [stronger, weaker])?);
            winners.push(winner(&setup, seed, [weaker, stronger])?);
        }
        let tally = |who| winners.iter().filter(|&&winner| winner == who).count();
        let (won, lost, drawn) = (tally(Some(stronger)), tally(Some(weaker)), tally(None));
        println!("{stronger} against {weaker}: won {won}, lost {lost}, drew {drawn}");
    }
    Ok(())
}

fn winner(
    setup: &Setup,
    seed: u64,
    seats: [Difficulty; 2],
) -> Result<Option<Difficulty>, BadValue> {
    let mut game = Game::new(setup, seed)?;
    let mut rivals = [Rival::new(seats[0], 2 * seed), Rival::new(seats[1], 2 * seed + 1)];
    while game.outcome().is_none() && game.board().tick() < MOST_MOVES {
        let board = game.board();
        let turns = [0, 1].map(|index| rivals[index].steer(board, board.snakes()[index].seat()));
        game.step(&turns);
    }
    Ok(match game.outcome() {
        Some(Outcome::Won(seat)) => Some(seats[seat.index()]),
        _ => None,
    })
}
