//! Boards on which nothing is promised but good sense.

use super::*;
use crate::game::tests::sample;
use crate::game::{Difficulty, FoodKind, Level, Rule, Ruleset};
use crate::pilot::survival::{Lookahead, OpenMove, Safety};

#[test]
fn the_autopilot_reaches_the_goal_of_every_built_in_level() {
    for level in Level::built_in() {
        let (name, goal) = (level.name().to_owned(), level.goal().unwrap());
        let setup = Setup::default().with_level(level).with_count(Count::Goal, goal);
        let mut game = Game::new(&setup, 1).unwrap();
        assert_eq!(play(&mut game, &mut [Autopilot::default()], 10_000), WON, "{name}");
    }
}

#[test]
fn the_autopilot_fills_the_board_with_a_snake_that_another_pilot_began() {
    for seed in sample(0..20) {
        let mut game = Game::new(&open(12, 10), seed).unwrap();
        play(&mut game, &mut [Rival::new(Difficulty::Normal, seed)], 15 * seed as usize);
        assert_eq!(play(&mut game, &mut [Autopilot::default()], 20_000), WON, "seed {seed}");
    }
}

#[test]
fn the_autopilot_notices_moves_that_it_did_not_see() {
    let mut game = Game::new(&open(10, 10), 2).unwrap();
    let mut pilot = [Autopilot::default()];
    for moves in 1..10 {
        play(&mut game, &mut pilot, moves);
        play(&mut game, &mut [Rival::new(Difficulty::Normal, 0)], moves);
    }
    assert_eq!(play(&mut game, &mut pilot, 20_000), WON);
}

#[test]
fn every_pilot_goes_round_poison() {
    let setup = open(12, 12).with_rule(Rule::Poison, true).with_count(Count::Goal, 15);
    let rivals = Difficulty::ALL.map(|it| Box::new(Rival::new(it, 1)) as Box<dyn Pilot>);
    for mut pilot in rivals.into_iter().chain([Box::new(Autopilot::default()) as _]) {
        let mut game = Game::new(&setup, 4).unwrap();
        while game.step(&[pilot.steer(game.board(), Seat::FIRST)]).is_none() {
            let meal = game.board().snake(Seat::FIRST).meal();
            assert!(meal.is_none_or(|food| food.kind != FoodKind::Poison));
        }
        assert!(game.board().snake(Seat::FIRST).score() >= 5);
    }
}

#[test]
fn under_any_rules_a_pilot_steers_to_the_end_and_the_same_way_twice() {
    // Every seventh combination, in which each pair of rules still meets.
    for rules in sample((0..1 << Rule::ALL.len()).step_by(7)) {
        let chosen = (0..).zip(Rule::ALL).filter(|(bit, _)| rules >> bit & 1 == 1);
        let setup = chosen
            .fold(open(9, 7), |setup, (_, rule)| setup.with_rule(rule, true))
            .with_count(Count::Rivals, rules % 3)
            .with_count(Count::Obstacles, rules % 5);
        let turns = || {
            let mut game = Game::new(&setup, rules.into()).unwrap();
            let mut pilots: [Box<dyn Pilot>; 4] = [
                Box::new(Autopilot::default()),
                Box::new(Rival::new(Difficulty::Hard, 1)),
                Box::new(Rival::new(Difficulty::Easy, 2)),
                Box::new(Tour::default()),
            ];
            // Dead snakes and finished games are steered too, and so is a seat that is taken.
            let step = |_| {
                let seats = game.board().snakes().iter().map(|snake| snake.seat()).cycle();
                let steer =
                    |(pilot, seat): (&mut Box<dyn Pilot>, _)| pilot.steer(game.board(), seat);
                let turns: Vec<Direction> = pilots.iter_mut().zip(seats).map(steer).collect();
                game.step(&turns);
                turns
            };
            (0..100).map(step).collect::<Vec<_>>()
        };
        assert_eq!(turns(), turns(), "{setup:?}");
    }
}

#[test]
fn under_battlesnake_rules_only_the_longer_snake_may_meet_a_head() {
    let setup = open(7, 7).with_ruleset(Ruleset::Battlesnake).with_count(Count::Players, 2);
    let mut meetings = [0; 2];
    for seed in 0..20 {
        let mut game = Game::new(&setup, seed).unwrap();
        let mut rivals = [seed, !seed].map(|seed| Rival::new(Difficulty::Hard, seed));
        while play(&mut game, &mut rivals, 1).is_none() && game.board().tick() < 100 {
            let board = game.board();
            let [snake, other] = board.snakes() else { panic!("two snakes play") };
            let is_longer = snake.length() > other.length();
            let choices = OpenMove::all(&mut Lookahead::default(), board, snake);
            for choice in choices.iter().filter(|it| board.distance(it.cell, other.head()) == 1) {
                let is_shunned = choice.safety <= Safety::Contested;
                assert!(if is_longer { choice.safety != Safety::Contested } else { is_shunned });
                meetings[usize::from(is_longer)] += 1;
            }
        }
    }
    assert!(meetings.iter().all(|&count| count > 10), "{meetings:?}");
}
