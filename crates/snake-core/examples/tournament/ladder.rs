//! The expert against ever stronger opponents, and against hard rivals in other games.

use std::time::Duration;

use snake_core::game::Difficulty::Hard;
use snake_core::game::{Format, Level, Ruleset, Setup, Size};
use snake_core::text::BadValue;

use crate::Options;
use crate::round::{Entrant, PilotRound};

const ARENA: Duration = Duration::from_millis(20);
const HARD: Entrant = Entrant::Rival(Hard);

fn battlesnake() -> Setup {
    Setup::default().with_grid(Size::clamped(11, 11)).with_ruleset(Ruleset::Battlesnake)
}

/// Duels of Battlesnake.
pub fn ladder(options: &Options) -> Result<(), BadValue> {
    let time = options.time.unwrap_or(ARENA);
    println!("the expert at {time:?} a move, in duels of Battlesnake on 11x11");
    play("hard", &battlesnake(), &[HARD], time, options)?;
    play("one turn ahead", &battlesnake(), &[Entrant::Territorial], time, options)?;
    play("itself at a tenth", &battlesnake(), &[Entrant::Expert(time / 10)], time, options)
}

pub fn games(options: &Options) -> Result<(), BadValue> {
    let (time, classic) = (options.time.unwrap_or(ARENA), Setup::default);
    let level = Level::built_in().find(|level| level.name() == "Wormholes");
    let level = level.expect("it is one of the first twelve").without_design();
    println!("the expert at {time:?} a move, against hard rivals");
    for (name, setup, rivals) in [
        ("Battlesnake, four snakes", battlesnake(), 3),
        ("royale", battlesnake().with_format(Format::Shrink), 1),
        ("constrictor", battlesnake().with_format(Format::Trails), 1),
        ("classic", classic(), 1),
        ("classic, four snakes", classic(), 3),
        ("Wormholes", classic().with_level(level), 1),
        ("shrink", classic().with_format(Format::Shrink), 1),
        ("trails", classic().with_format(Format::Trails), 1),
        ("brawl", classic().with_format(Format::Brawl), 1),
    ] {
        play(name, &setup, &[HARD; 3][..rivals], time, options)?;
    }
    Ok(())
}

/// Plays the expert against `others`, each seed from every seat, and prints the result.
fn play(
    name: &str,
    setup: &Setup,
    others: &[Entrant],
    time: Duration,
    options: &Options,
) -> Result<(), BadValue> {
    let (seats, rounds) = (others.len() as u64 + 1, options.rounds.unwrap_or(40));
    let (mut won, mut drawn, mut depths) = (0, 0, Vec::new());
    for number in 0..rounds {
        let (mut entrants, seat) = (others.to_vec(), (number % seats) as usize);
        entrants.insert(seat, Entrant::Expert(time));
        let mut round = PilotRound::new(setup, number / seats + 1, &entrants)?;
        while round.step() {
            depths.extend(round.depth(seat));
        }
        won += u64::from(round.winner() == Some(seat));
        drawn += u64::from(round.winner().is_none());
    }
    depths.sort_unstable();
    let (lost, depth) = (rounds - won - drawn, depths.get(depths.len() / 2).unwrap_or(&0));
    println!("  {name}: won {won}, lost {lost}, drew {drawn}; median depth {depth}");
    Ok(())
}
