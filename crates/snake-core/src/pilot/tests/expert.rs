//! The expert, on a small budget.

use std::time::Duration;

use super::*;
use crate::game::Difficulty::{Expert, Hard};
use crate::game::{Format, Rule, Ruleset};
use crate::pilot::rival::expert::think;

fn battlesnake() -> Setup {
    open(11, 11).with_ruleset(Ruleset::Battlesnake).with_count(Count::Players, 2)
}

/// The expert's wins in so many games against hard rivals, from each seat in turn.
fn wins(setup: &Setup, games: u64) -> usize {
    let seats = setup.seats() as u64;
    let is_won = |&game: &u64| {
        let rival =
            |seat| quick(if seat == game % seats { Expert } else { Hard }, game << 8 | seat);
        let mut rivals: Vec<Rival> = (0..seats).map(rival).collect();
        let outcome = play(&mut Game::new(setup, game / seats).unwrap(), &mut rivals, 2000);
        outcome == Some(Outcome::Won(Seat::new((game % seats) as usize)))
    };
    (0..games).filter(is_won).count()
}

fn assert_wins(setup: &Setup, least: usize) {
    let wins = wins(setup, 8);
    assert!(wins >= least, "{setup}: {wins} of 8");
}

#[test]
#[ignore = "slow: use --profile thorough"]
fn it_beats_hard_in_duels_and_in_a_crowd() {
    assert_wins(&battlesnake(), 7);
    assert_wins(&battlesnake().with_count(Count::Players, 4), 4);
    assert_wins(&battlesnake().with_rule(Rule::Wrap, true).with_format(Format::Shrink), 6);
    let classic = open(12, 10).with_count(Count::Players, 2).with_count(Count::Goal, 10);
    assert_wins(&classic.with_rule(Rule::Portals, true), 5);
}

#[test]
#[ignore = "slow: use --profile thorough"]
fn it_beats_hard_in_the_party_formats() {
    let format = |format| open(12, 10).with_count(Count::Players, 2).with_format(format);
    assert_wins(&format(Format::Trails), 5);
    assert_wins(&format(Format::Shrink), 6);
    assert_wins(&format(Format::Brawl).with_speed("4".parse().unwrap()), 5);
}

/// If the expert's copy of the rules differed from the engine's, some reply would kill it.
#[test]
#[ignore = "slow: use --profile thorough"]
fn a_move_that_it_finds_safe_is_safe_against_every_reply() {
    let small = |setup: Setup| setup.with_grid(open(6, 6).size()).with_count(Count::Food, 3);
    let classic = open(7, 6).with_count(Count::Players, 2);
    let mut checked = 0;
    for (seed, setup) in (0..42).zip(
        [
            small(battlesnake()),
            small(battlesnake()).with_rule(Rule::Wrap, true).with_format(Format::Shrink),
            small(battlesnake()).with_format(Format::Trails),
            classic.clone().with_count(Count::Food, 3).with_rule(Rule::Poison, true),
            classic.clone().with_format(Format::Shrink).with_speed("2".parse().unwrap()),
            open(9, 9).with_count(Count::Players, 2).with_rule(Rule::Portals, true),
        ]
        .iter()
        .cycle(),
    ) {
        let (mut game, mut other) = (Game::new(setup, seed).unwrap(), Rival::new(Hard, seed));
        let budget = Budget::Fixed(Duration::from_micros(35));
        while game.outcome().is_none() && game.board().tick() < 80 {
            let Some(finding) = think(game.board(), game.board().snake(Seat::FIRST), budget) else {
                break;
            };
            for reply in Direction::ALL.into_iter().filter(|_| !finding.is_lost) {
                let mut next = game.clone();
                next.step(&[finding.way, reply]);
                let has_lost = next.outcome() == Some(Outcome::Won(Seat::new(1)));
                assert!(!has_lost || next.board().snake(Seat::FIRST).is_alive(), "{setup}, {seed}");
                checked += 1;
            }
            game.step(&[finding.way, other.steer(game.board(), Seat::new(1))]);
        }
    }
    assert!(checked > 3000, "{checked}");
}

#[test]
fn in_the_arena_it_looks_eight_turns_ahead_and_live_it_shares_a_small_budget() {
    let mut game = Game::new(&battlesnake(), 1).unwrap();
    play(&mut game, &mut [quick(Hard, 1), quick(Hard, 2)], 20);
    let depth = |game: &Game, budget| {
        think(game.board(), game.board().snake(Seat::FIRST), budget).map(|it| it.depth.unwrap())
    };
    assert!(depth(&game, Budget::ARENA) >= Some(8));
    let party = |speed: &str| {
        let setup =
            Setup::default().with_count(Count::Rivals, 5).with_speed(speed.parse().unwrap());
        depth(&Game::new(&setup, 1).unwrap(), Budget::Live)
    };
    assert!((2..6).contains(&party("8").unwrap()));
    assert!(party("1000").is_none());
}

#[test]
fn beyond_its_search_it_plays_as_hard_does() {
    let duel = open(12, 10).with_count(Count::Players, 2);
    for setup in [duel.clone().with_rule(Rule::Shedding, true), duel.with_grid(open(70, 40).size())]
    {
        let [expert, hard] = [Expert, Hard].map(|difficulty| {
            let mut game = Game::new(&setup, 3).unwrap();
            play(&mut game, &mut [Rival::new(difficulty, 1), Rival::new(Hard, 2)], 20);
            game.board().snake(Seat::FIRST).body().collect::<Vec<_>>()
        });
        assert_eq!(expert, hard);
    }
}
