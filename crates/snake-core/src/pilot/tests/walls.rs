//! Whole games on boards that are not open.

use super::levels::{blocks, drawn, scattered};
use super::*;
use crate::game::tests::sample;
use crate::game::{Cause, Difficulty, FoodKind, Level, Random, Rule, Ruleset};
use crate::pilot::PATIENCE;

/// Plays to the end, which must not be long after a meal.
fn finish(mut game: Game, mut pilot: impl Pilot) -> Game {
    let mut hunger = 0;
    while game.step(&[pilot.steer(game.board(), Seat::FIRST)]).is_none() {
        let meal = game.board().snake(Seat::FIRST).meal();
        hunger = if meal.is_some_and(|it| it.kind != FoodKind::Poison) { 0 } else { hunger + 1 };
        assert!(hunger < (PATIENCE + 10) * game.board().ground(), "it circles: {game:?}");
    }
    game
}

fn played(setup: &Setup, seed: u64) -> Game {
    finish(Game::new(setup, seed).unwrap(), Autopilot::default())
}

fn length(game: &Game) -> usize {
    game.board().snake(Seat::FIRST).length()
}

/// The mean share of the ground that it fills in a few games.
fn filled(setup: &Setup) -> f64 {
    let share = |game: Game| length(&game) as f64 / game.board().ground() as f64;
    (0..4).map(|seed| share(played(setup, seed))).sum::<f64>() / 4.0
}

#[test]
fn every_board_of_connected_blocks_is_filled() {
    let mut random = Random::new(3);
    for seed in 0..120 {
        let size = (2 + random.below(4), 2 + random.below(3));
        let setup = blocks(&mut random, size, 4).with_count(Count::Length, 1 + seed % 3);
        let game = played(&setup.with_count(Count::Food, 1 + seed % 2), seed.into());
        assert_eq!(game.outcome(), WON, "{game:?}");
    }
}

#[test]
fn shortcuts_save_half_the_moves_of_the_tour() {
    let mut random = Random::new(4);
    let (mut brisk, mut without_shortcuts) = (0, 0);
    for seed in 0..4 {
        let game = Game::new(&blocks(&mut random, (8, 7), 10), seed).unwrap();
        let ends = [finish(game.clone(), Autopilot::default()), finish(game, Tour::default())];
        assert!(ends.iter().all(|game| game.outcome() == WON));
        brisk += ends[0].board().tick();
        without_shortcuts += ends[1].board().tick();
    }
    assert!(2 * brisk <= without_shortcuts, "{brisk} moves against {without_shortcuts}");
}

#[test]
fn random_levels_are_filled_as_their_verdicts_and_bounds_say() {
    let mut random = Random::new(5);
    let (mut held, mut allowed, mut fillable) = (0, 0, 0);
    for seed in 0..80 {
        let start = Game::new(&scattered(&mut random, (8, 6), 16), seed).unwrap();
        let (verdict, bound) = (Fillability::of(start.board()), fill_bound(start.board()));
        let game = finish(start, Autopilot::default());
        assert!(length(&game) <= bound, "{game:?}");
        if verdict != Fillability::Unknown {
            assert_eq!(game.outcome() == WON, verdict == Fillability::Fillable, "{game:?}");
        }
        fillable += usize::from(verdict == Fillability::Fillable);
        (held, allowed) = (held + length(&game), allowed + bound);
    }
    assert!(fillable > 10, "{fillable}: {held} of {allowed}");
    assert!(held * 100 > allowed * 95, "{fillable}: {held} of {allowed}");
}

#[test]
fn a_game_ends_on_any_level_under_any_rules() {
    let mut random = Random::new(6);
    for seed in sample(0..100) {
        let level = scattered(&mut random, (7, 5), 4);
        let setup = Rule::ALL
            .into_iter()
            .fold(level, |setup, rule| setup.with_rule(rule, random.below(4) == 0))
            .with_ruleset(Ruleset::ALL[usize::from(seed % 4 == 0)]);
        // A snake that sheds and cannot bite itself never fills the board, and may never die.
        let sheds = setup.has(Rule::Shedding) && !setup.has(Rule::NoSelfCollision);
        let setup = setup.with_rule(Rule::Shedding, sheds);
        let Ok(start) = Game::new(&setup, seed) else { continue };
        let bound = fill_bound(start.board());
        let game = finish(start, Autopilot::default());
        assert!(length(&game) <= bound, "{game:?}");
    }
}

#[test]
fn obstacles_portals_and_poison_leave_few_cells_over() {
    let twists = [
        open(10, 10).with_count(Count::Obstacles, 3),
        open(10, 10).with_rule(Rule::Portals, true),
        open(10, 10).with_rule(Rule::Poison, true),
    ];
    for setup in twists {
        assert!(filled(&setup) > 0.97, "{setup}");
    }
    let among_growing_walls = filled(&open(10, 10).with_rule(Rule::GrowingWalls, true));
    assert!(among_growing_walls > 0.8, "{among_growing_walls}");
}

#[test]
fn fruit_is_fetched_through_a_door_that_no_loop_can_pass() {
    let rooms = ["     #     ", "  @  #     ", "           ", "     #     ", "     #     "];
    let setup = drawn(&rooms).unwrap().with_count(Count::Goal, 8);
    for seed in sample(0..10) {
        assert_eq!(played(&setup, seed).outcome(), WON, "seed {seed}");
    }
}

#[test]
fn a_level_is_filled_with_a_snake_that_changes_hands() {
    let mut random = Random::new(7);
    for seed in 0..10 {
        let mut game = Game::new(&blocks(&mut random, (6, 5), 12), seed).unwrap();
        let mut pilot = [Autopilot::default()];
        for moves in [20, 7, 1] {
            play(&mut game, &mut pilot, moves);
            play(&mut game, &mut [Rival::new(Difficulty::Hard, seed)], 2 * moves);
        }
        assert_eq!(play(&mut game, &mut pilot, 20_000), WON, "{game:?}");
    }
}

#[test]
fn under_battlesnake_rules_it_does_not_starve() {
    for (width, height) in [(8, 8), (30, 16)] {
        let game = played(&open(width, height).with_ruleset(Ruleset::Battlesnake), 1);
        assert_ne!(game.outcome(), Some(Outcome::Crashed(Cause::Starved)));
        assert_eq!(game.outcome(), WON);
    }
}

#[test]
#[ignore = "slow: use --profile thorough"]
fn a_large_board_is_played_while_it_is_prepared() {
    let mut game = Game::new(&open(150, 120).with_count(Count::Obstacles, 200), 1).unwrap();
    assert_eq!(play(&mut game, &mut [Autopilot::default()], 2000), None);
    assert!(length(&game) > 8, "{}", length(&game));
}

#[test]
fn among_walls_the_plan_leads_from_the_head_to_the_food() {
    let level = Level::built_in().next().unwrap();
    let mut game = Game::new(&Setup::default().with_level(level), 1).unwrap();
    let mut pilot = [Autopilot::default()];
    play(&mut game, &mut pilot, 5);
    let (board, plan) = (game.board(), pilot[0].plan());
    assert_eq!(plan.last(), Some(&board.foods()[0].cell));
    let cells: Vec<Cell> = [board.snake(Seat::FIRST).head()].into_iter().chain(plan).collect();
    assert!(cells.windows(2).all(|pair| board.distance(pair[0], pair[1]) == 1), "{cells:?}");
}
