//! The strengths of rival.

use super::*;
use crate::game::Difficulty::{self, Easy, Hard, Normal};
use crate::game::tests::sample;
use crate::game::{Cause, Ruleset};

fn battlesnake(snakes: u32) -> Setup {
    open(11, 11).with_ruleset(Ruleset::Battlesnake).with_count(Count::Players, snakes)
}

/// How many of 30 rounds `stronger` wins against `weaker`, half of them from each seat.
fn wins(setup: &Setup, stronger: Difficulty, weaker: Difficulty) -> usize {
    let is_won = |&seed: &u64| {
        let mut rivals = [Rival::new(stronger, seed), Rival::new(weaker, !seed)];
        let seat = seed as usize % 2;
        rivals.rotate_left(seat);
        let outcome = play(&mut Game::new(setup, seed).unwrap(), &mut rivals, 5000);
        outcome == Some(Outcome::Won(Seat::new(seat)))
    };
    (0..30).filter(is_won).count()
}

#[test]
#[ignore = "slow: use --profile thorough"]
fn each_strength_beats_the_one_below_in_most_rounds() {
    let classic = open(18, 12).with_count(Count::Players, 2).with_count(Count::Goal, 10);
    for setup in [classic, battlesnake(2)] {
        for (stronger, weaker) in [(Normal, Easy), (Hard, Normal)] {
            let (wins, rules) = (wins(&setup, stronger, weaker), setup.ruleset());
            assert!(wins >= 20, "{stronger} won {wins} of 30 against {weaker} under {rules} rules");
        }
    }
}

#[test]
#[ignore = "slow: use --profile thorough"]
fn every_strength_finds_food_that_is_beyond_its_search() {
    for difficulty in Difficulty::ALL {
        let mut game = Game::new(&open(120, 120).with_count(Count::Goal, 3), 1).unwrap();
        assert_eq!(play(&mut game, &mut [Rival::new(difficulty, 1)], 3000), WON, "{difficulty}");
    }
}

#[test]
fn equal_rivals_do_not_hold_each_other_off_for_ever() {
    let setup = open(12, 10).with_count(Count::Players, 2).with_count(Count::Goal, 10);
    for (seed, difficulty) in sample((0..30).zip(Difficulty::ALL.into_iter().cycle())) {
        let mut rivals = [quick(difficulty, seed), quick(difficulty, !seed)];
        let outcome = play(&mut Game::new(&setup, seed).unwrap(), &mut rivals, 2000);
        assert!(outcome.is_some(), "{difficulty}, seed {seed}");
    }
}

#[test]
fn rivals_in_company_find_food_on_a_vast_board() {
    let setup = open(120, 120).with_count(Count::Players, 2).with_count(Count::Goal, 3);
    for difficulty in [Normal, Hard] {
        let mut game = Game::new(&setup, 1).unwrap();
        play(&mut game, &mut [Rival::new(difficulty, 1), Rival::new(difficulty, 2)], 2000);
        let scores = game.board().snakes().iter().map(|snake| snake.score());
        assert_eq!(scores.max(), Some(3), "{difficulty}");
    }
}

/// Makes for the nearest fruit as if it were alone.
fn barge(board: &Board, seat: Seat) -> Direction {
    let snake = board.snake(seat);
    let gap = |way: &Direction| {
        let cell = board.next(snake.head(), *way);
        cell.map_or(u32::MAX, |cell| board.distance(cell, board.foods()[0].cell))
    };
    snake.heading().onward().into_iter().min_by_key(gap).unwrap()
}

#[test]
fn the_gentler_rivals_give_way_at_a_first_fruit_that_is_equally_near_to_both() {
    let setup = open(24, 18).with_count(Count::Rivals, 1).with_count(Count::Goal, 1);
    for (seed, difficulty) in (0..80).zip([Easy, Normal].into_iter().cycle()) {
        let (mut game, mut rival) =
            (Game::new(&setup, seed).unwrap(), Rival::new(difficulty, seed));
        while game.outcome().is_none() {
            game.step(&[barge(game.board(), Seat::FIRST), rival.steer(game.board(), Seat::new(1))]);
        }
        assert_eq!(game.board().snake(Seat::FIRST).crash(), None, "{difficulty}, seed {seed}");
    }
}

#[test]
fn no_rival_starves_within_reach_of_food() {
    let setup = battlesnake(1).with_grid(open(25, 25).size());
    for (seed, difficulty) in sample((0..9).zip(Difficulty::ALL.into_iter().cycle())) {
        let mut game = Game::new(&setup, seed).unwrap();
        let outcome = play(&mut game, &mut [Rival::new(difficulty, seed)], 300);
        assert_ne!(outcome, Some(Outcome::Crashed(Cause::Starved)), "{difficulty}, seed {seed}");
    }
}
