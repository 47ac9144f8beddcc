//! A pilot returns a move wherever a snake lies, under any rules. If not, these tests would hang.

use super::levels::scattered;
use super::*;
use crate::game::Direction::{Down, Left, Right, Up};
use crate::game::{Difficulty, Format, Random, Rule, Ruleset};

#[test]
fn the_autopilot_fills_the_board_with_a_snake_that_lies_across_itself() {
    let knots: [(u32, &[Direction]); 2] = [
        (11, &[Right, Up, Right, Right, Down, Left, Down, Down, Right, Up, Left]),
        (9, &[Right, Up, Right, Right, Right, Down, Down, Left, Up, Right]),
    ];
    for (length, turns) in knots {
        let setup = open(12, 10).with_rule(Rule::NoSelfCollision, true);
        let mut game = Game::new(&setup.with_count(Count::Length, length), 1).unwrap();
        turns.iter().for_each(|&turn| assert_eq!(game.step(&[turn]), None));
        assert_eq!(play(&mut game, &mut [Autopilot::default()], 20_000), WON, "length {length}");
    }
}

fn random_setup(random: &mut Random) -> Setup {
    let (width, height) = (5 + random.below(6), 5 + random.below(4));
    let board = match random.below(3) {
        0 => scattered(random, (width, height), 8),
        _ => open(width as u16, height as u16),
    };
    // With few rules at a time, the board is often open, and each pilot gets its share.
    let setup =
        Rule::ALL.into_iter().fold(board, |it, rule| it.with_rule(rule, random.below(8) == 0));
    let crosses = setup.has(Rule::NoSelfCollision) || random.below(3) == 0;
    setup
        .with_rule(Rule::NoSelfCollision, crosses)
        .with_ruleset(Ruleset::ALL[usize::from(random.below(5) == 0)])
        .with_format(Format::ALL[random.below(16).saturating_sub(12)])
        .with_count(Count::Length, 1 + random.below(12) as u32)
        .with_count(Count::Food, 1 + random.below(4) as u32)
        .with_count(Count::Rivals, u32::from(random.below(6) == 0))
}

/// Random turns, as long as one can be found that the first snake lives through.
fn wander(game: &mut Game, random: &mut Random) {
    for _ in 0..4 * random.below(30) {
        let mut next = game.clone();
        if next.step(&[(); 2].map(|()| Direction::ALL[random.below(4)])).is_none() {
            *game = next;
        }
    }
}

#[test]
fn every_pilot_takes_over_from_random_play_under_random_rules() {
    let (mut handovers, mut knots) = (0, 0);
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let Ok(mut game) = Game::new(&random_setup(&mut random), seed) else { continue };
        let mut pilot: Box<dyn Pilot> = match random.below(6) {
            0 => Box::new(quick(Difficulty::ALL[random.below(Difficulty::ALL.len())], seed)),
            1 => Box::new(Tour::default()),
            _ => Box::new(Autopilot::default()),
        };
        // The same pilot gets the snake back, as it does from a guest who comes and goes.
        for _ in 0..3 {
            wander(&mut game, &mut random);
            let body = || game.board().snake(Seat::FIRST).visible_body().map(|it| it.cell);
            knots +=
                usize::from(body().collect::<std::collections::HashSet<_>>().len() < body().len());
            handovers += usize::from(game.outcome().is_none());
            for _ in 0..random.below(20) {
                game.step(&[pilot.steer(game.board(), Seat::FIRST)]);
                assert!(pilot.plan().iter().all(|&cell| game.board().size().contains(cell)));
            }
        }
    }
    assert!(handovers > 600, "{handovers} hand-overs, {knots} of them knotted");
    assert!(knots > 100, "{handovers} hand-overs, {knots} of them knotted");
}
