//! The three strengths of rival.

use super::*;
use crate::game::Difficulty::{self, Easy, Hard, Normal};

/// How many of 30 rounds `stronger` wins against `weaker`, half of them from each seat.
fn wins(stronger: Difficulty, weaker: Difficulty) -> usize {
    let setup = open(18, 12).with_count(Count::Players, 2).with_count(Count::Goal, 10);
    let is_won = |&seed: &u64| {
        let mut rivals = [Rival::new(stronger, seed), Rival::new(weaker, !seed)];
        let seat = seed as usize % 2;
        rivals.rotate_left(seat);
        let outcome = play(&mut Game::new(&setup, seed).unwrap(), &mut rivals, 5000);
        outcome == Some(Outcome::Won(Seat::new(seat)))
    };
    (0..30).filter(is_won).count()
}

#[test]
fn each_strength_beats_the_one_below_in_most_rounds() {
    for (stronger, weaker) in [(Normal, Easy), (Hard, Normal)] {
        let wins = wins(stronger, weaker);
        assert!(wins >= 21, "{stronger} won {wins} of 30 against {weaker}");
    }
}

#[test]
fn every_strength_finds_food_that_is_beyond_its_search() {
    for difficulty in Difficulty::ALL {
        let mut game = Game::new(&open(120, 120).with_count(Count::Goal, 3), 1).unwrap();
        assert_eq!(play(&mut game, &mut [Rival::new(difficulty, 1)], 3000), WON, "{difficulty}");
    }
}

#[test]
fn equal_rivals_do_not_hold_each_other_off_for_ever() {
    let setup = open(12, 10).with_count(Count::Players, 2).with_count(Count::Goal, 10);
    for (seed, difficulty) in (0..30).zip(Difficulty::ALL.into_iter().cycle()) {
        let mut rivals = [Rival::new(difficulty, seed), Rival::new(difficulty, !seed)];
        let outcome = play(&mut Game::new(&setup, seed).unwrap(), &mut rivals, 2000);
        assert!(outcome.is_some(), "{difficulty}, seed {seed}");
    }
}
