//! The promise: every open board is filled.

use std::collections::HashSet;

use super::*;
use crate::game::tests::sample;
use crate::game::{Rule, Tile};

/// Every kind of side, with short and long starts, joined edges and several foods.
fn open_setups() -> impl Iterator<Item = Setup> {
    let sides = (4..=9).flat_map(|width| (4..=9).map(move |height| (width, height)));
    sides.chain([(4, 41), (40, 5)]).flat_map(|(width, height)| {
        let area = u32::from(width * height);
        let start = move |length| open(width, height).with_count(Count::Length, length);
        let twisted = [
            start(2).with_rule(Rule::Wrap, true),
            start(3).with_count(Count::Food, 5),
            start(3).with_rule(Rule::Bonus, true),
            start(1).with_rule(Rule::Invincible, true).with_count(Count::Food, 1000),
        ];
        [1, 2, 3, area / 2, area - 2, area - 1].map(start).into_iter().chain(twisted)
    })
}

/// Plays up to the next meal. That must come within two moves for each cell of the board, and
/// without a move into the tail's cell unless both sides are odd.
fn feed(game: &mut Game, pilot: &mut impl Pilot) {
    let area = game.board().size().area();
    for _ in 0..=2 * area {
        let tail = game.board().snake(Seat::FIRST).tail();
        game.step(&[pilot.steer(game.board(), Seat::FIRST)]);
        let snake = game.board().snake(Seat::FIRST);
        assert!(snake.is_alive(), "{game:?}");
        assert!(snake.head() != tail || area % 2 == 1, "{game:?}");
        if snake.meal().is_some() {
            return;
        }
    }
    panic!("starved: {game:?}");
}

fn fills(setup: &Setup, seed: u64, mut pilot: impl Pilot) -> u64 {
    let mut game = Game::new(setup, seed).unwrap();
    while game.outcome().is_none() {
        feed(&mut game, &mut pilot);
    }
    assert_eq!(game.outcome(), WON, "{setup:?}");
    game.board().tick()
}

#[test]
fn the_tour_and_the_autopilot_fill_every_open_board() {
    for (seed, setup) in sample((0..).zip(open_setups())) {
        fills(&setup, seed, Tour::default());
        fills(&setup, seed, Autopilot::default());
    }
}

/// Tries every place for the food, and again after each meal. A pilot carries nothing over a
/// meal, as a test below shows, so each body needs trying only once.
fn wins_wherever_food_falls<P: Pilot + Default>(game: &Game, tried: &mut HashSet<Vec<Cell>>) {
    let board = game.board();
    for cell in board.size().cells().filter(|&cell| board.tile(cell) != Tile::Snake(Seat::FIRST)) {
        let mut game = game.clone();
        game.place_fruit(cell);
        feed(&mut game, &mut P::default());
        if game.outcome().is_some() {
            assert_eq!(game.outcome(), WON);
        } else if tried.insert(game.board().snake(Seat::FIRST).body().map(|it| it.cell).collect()) {
            wins_wherever_food_falls::<P>(&game, tried);
        }
    }
}

#[test]
fn small_boards_are_filled_wherever_the_food_falls() {
    for (width, height) in sample([(4, 4), (5, 4), (4, 5), (5, 5), (6, 4), (4, 6)]) {
        let game = Game::new(&open(width, height).with_count(Count::Length, 1), 0).unwrap();
        wins_wherever_food_falls::<Tour>(&game, &mut HashSet::new());
        wins_wherever_food_falls::<Autopilot>(&game, &mut HashSet::new());
    }
}

#[test]
fn a_new_autopilot_after_every_meal_plays_the_same_game() {
    for (seed, setup) in (0..).zip(open_setups().step_by(7)) {
        let mut game = Game::new(&setup, seed).unwrap();
        while game.outcome().is_none() {
            feed(&mut game, &mut Autopilot::default());
        }
        assert_eq!(game.board().tick(), fills(&setup, seed, Autopilot::default()), "{setup:?}");
    }
}

#[test]
fn the_autopilot_fills_10x10_in_under_a_thousand_moves_on_average() {
    let setup = open(10, 10).with_count(Count::Length, 1);
    let moves: u64 = (0..30).map(|seed| fills(&setup, seed, Autopilot::default())).sum();
    assert!(moves < 30 * 1000, "{moves} moves in 30 games");
}

#[test]
fn the_plan_is_the_way_that_the_snake_goes_to_the_food() {
    let mut game = Game::new(&open(20, 20), 3).unwrap();
    let mut pilot = Autopilot::default();
    let food = game.board().foods()[0].cell;
    game.step(&[pilot.steer(game.board(), Seat::FIRST)]);
    let plan = pilot.plan();
    assert_eq!(plan.last(), Some(&food));
    for cell in plan {
        game.step(&[pilot.steer(game.board(), Seat::FIRST)]);
        assert_eq!(game.board().snake(Seat::FIRST).head(), cell);
    }
}

#[test]
fn a_board_too_large_to_search_through_is_crossed_in_stages() {
    let mut game = Game::new(&open(500, 500).with_count(Count::Length, 2000), 1).unwrap();
    play(&mut game, &mut [Autopilot::default()], 5000);
    let snake = game.board().snake(Seat::FIRST);
    assert!(snake.is_alive(), "scored {}", snake.score());
    assert!(snake.score() >= 3, "scored {}", snake.score());
}
