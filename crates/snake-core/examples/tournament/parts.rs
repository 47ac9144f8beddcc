//! The tables of `docs/rivals.md`.

use std::time::{Duration, Instant};

use snake_core::game::Difficulty::{Easy, Expert, Hard, Normal};
use snake_core::game::{Setup, Size};
use snake_core::text::BadValue;

use crate::Options;
use crate::round::{Entrant, PilotRound};

const ROUNDS_TO_WIN: u64 = 3;

/// Each strength against each weaker one, every seed from both seats.
pub fn strengths(options: &Options) -> Result<(), BadValue> {
    let (setup, rounds) = (&options.setup, options.rounds.unwrap_or(1000));
    println!("{rounds} rounds a pair on {}, {} rules", setup.size(), setup.ruleset());
    for (stronger, weaker) in [(Normal, Easy), (Hard, Easy), (Hard, Normal)] {
        let (mut won, mut lost) = (0, 0);
        for round in 0..rounds {
            let (mut entrants, seat) = ([stronger, weaker].map(Entrant::Rival), round as usize % 2);
            entrants.rotate_left(seat);
            let winner = PilotRound::new(setup, round / 2 + 1, &entrants)?.winner();
            won += u64::from(winner == Some(seat));
            lost += u64::from(winner == Some(1 - seat));
        }
        let drawn = rounds - won - lost;
        println!("  {stronger} against {weaker}: won {won}, lost {lost}, drew {drawn}");
    }
    Ok(())
}

/// Whole matches of the beginner against one rival. A drawn round is played again.
pub fn beginner(options: &Options) -> Result<(), BadValue> {
    let (setup, matches) = (&options.setup, options.rounds.unwrap_or(300));
    println!("{matches} matches of the beginner on {}, {} rules", setup.size(), setup.ruleset());
    for strength in [Easy, Normal, Hard] {
        let entrants = [Entrant::Beginner, Entrant::Rival(strength)];
        let (mut rounds, mut rounds_won, mut drawn, mut matches_won) = (0, 0, 0, 0);
        for _ in 0..matches {
            let mut tally = [0; 2];
            while !tally.contains(&ROUNDS_TO_WIN) {
                rounds += 1;
                match PilotRound::new(setup, rounds, &entrants)?.winner() {
                    Some(seat) => tally[seat] += 1,
                    None => drawn += 1,
                }
            }
            rounds_won += tally[0];
            matches_won += u64::from(tally[0] == ROUNDS_TO_WIN);
        }
        println!(
            "  against {strength}: won {:.1}% of matches; of {rounds} rounds won {:.1}%, drew {:.1}%",
            percent(matches_won, matches),
            percent(rounds_won, rounds),
            percent(drawn, rounds),
        );
    }
    Ok(())
}

/// Equal rivals in every seat, with Pearson's test of equal shares.
pub fn seats(options: &Options) -> Result<(), BadValue> {
    /// The chi-squared values that fair seats exceed once in 20 times, for 2 to 6 snakes.
    const CHI_SQUARED_LIMITS: [f64; 5] = [3.84, 5.99, 7.81, 9.49, 11.07];
    let (setup, rounds) = (&options.setup, options.rounds.unwrap_or(10_000));
    let strength = options.strength.unwrap_or(Easy);
    println!("{rounds} rounds of {strength} rivals on {}, {} rules", setup.size(), setup.ruleset());
    for (snakes, limit) in (2..).zip(CHI_SQUARED_LIMITS) {
        let (entrants, mut wins) = (vec![Entrant::Rival(strength); snakes], vec![0_u32; snakes]);
        for seed in 1..=rounds {
            if let Some(seat) = PilotRound::new(setup, seed, &entrants)?.winner() {
                wins[seat] += 1;
            }
        }
        let share = f64::from(wins.iter().sum::<u32>()) / snakes as f64;
        let chi_squared: f64 = wins.iter().map(|&it| (f64::from(it) - share).powi(2) / share).sum();
        println!("  wins by seat {wins:?}: chi-squared {chi_squared:.2}, limit {limit}");
    }
    Ok(())
}

/// Prints the time that five rivals take for a move together, on boards of growing size.
pub fn cost(options: &Options) -> Result<(), BadValue> {
    let strength = options.strength.unwrap_or(Hard);
    println!("a move of five {strength} rivals");
    for (width, height) in [(24, 18), (40, 30), (76, 40), (100, 100), (500, 500)] {
        let setup = options.setup.clone().with_grid(Size::new(width, height)?);
        // Five experts in a live game have 3 ms between them.
        let rival = match strength {
            Expert => Entrant::Expert(Duration::from_micros(600)),
            _ => Entrant::Rival(strength),
        };
        let time = time_of_a_move(&setup, &[rival; 5])?;
        println!("  {}: {} µs", setup.size(), time.as_micros());
    }
    Ok(())
}

/// The median, which other work on the machine disturbs least.
fn time_of_a_move(setup: &Setup, entrants: &[Entrant]) -> Result<Duration, BadValue> {
    const SEEDS: u64 = 10;
    const MOVES: usize = 200;
    let mut times = Vec::new();
    for seed in 1..=SEEDS {
        let mut round = PilotRound::new(setup, seed, entrants)?;
        times.extend((0..MOVES).map_while(|_| {
            let began = Instant::now();
            round.step().then(|| began.elapsed())
        }));
    }
    times.sort_unstable();
    Ok(times.get(times.len() / 2).copied().unwrap_or_default())
}

fn percent(part: u64, whole: u64) -> f64 {
    100.0 * part as f64 / whole as f64
}
