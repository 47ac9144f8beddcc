//! Brawl, shrink and trails. Their Battlesnake forms are checked against the model too.

use super::*;
use crate::pilot::{Pilot, Rival};

fn duel(format: Format) -> Game {
    Game::new(&Setup::default().with_count(Count::Players, 2).with_format(format), 1).unwrap()
}

/// Turns that take every snake round a square of four cells.
fn circle(game: &mut Game) -> Option<Outcome> {
    let turns = game.board().snakes().iter().map(|snake| snake.heading().clockwise());
    game.step(&turns.collect::<Vec<_>>())
}

#[test]
fn in_a_brawl_the_dead_turn_into_fruit_and_are_back_in_two_seconds_with_their_points() {
    let mut game = Game::new(&Setup::default().with_format(Format::Brawl), 1).unwrap();
    (0..5).for_each(|_| feed(&mut game));
    while first(&game).is_alive() {
        assert_eq!(play(&mut game, "R"), None);
    }
    let remains = game.board().foods().iter().filter(|food| food.origin == FoodOrigin::Remains);
    assert_eq!((remains.count(), first(&game).is_on_board()), (first(&game).length() / 2, false));
    let score = first(&game).score();
    assert_eq!(game.board().returns_in(first(&game)), Some(16));
    play(&mut game, &"R".repeat(15));
    assert!(!first(&game).is_alive());
    play(&mut game, "R");
    let snake = first(&game);
    assert_eq!(
        (snake.is_alive(), snake.length(), snake.score(), snake.rest()),
        (true, 3, score, 6)
    );
    assert_eq!(
        (0..11).find_map(|_| game.step(&[]).or(first(&game).crash().map(|_| Outcome::Draw))),
        None
    );
}

#[test]
fn a_brawl_lasts_two_minutes_and_goes_to_the_highest_score_alive_or_not() {
    let mut game = duel(Format::Brawl);
    game.board.snakes[1].score = 500;
    while game.step(&[]).is_none() {}
    assert_eq!((game.outcome(), game.board().tick()), (Some(Outcome::Won(Seat::new(1))), 960));
}

/// The most moves for which a snake is dead in a brawl of rivals, in which nobody may jump the queue.
fn longest_absence(setup: &Setup, seed: u64) -> u64 {
    let mut game = Game::new(setup, seed).unwrap();
    let mut rivals: Vec<_> = (0..setup.seats()).map(|seat| Rival::in_seat(&game, seat)).collect();
    let mut longest = 0;
    while game.outcome().is_none() {
        let before = game.board().clone();
        let steer = |(rival, snake): (&mut Rival, &Snake)| match snake.is_alive() {
            true => rival.steer(&before, snake.seat()),
            false => snake.heading(),
        };
        game.step(&Vec::from_iter(rivals.iter_mut().zip(before.snakes()).map(steer)));
        let board = game.board();
        let deaths = |is_back| {
            let snakes = before.snakes().iter().zip(board.snakes());
            let snakes = snakes.filter(move |(_, now)| now.is_alive() == is_back);
            snakes.filter_map(|(was, _)| Some(was.crash()?.tick))
        };
        if let Some(earliest) = deaths(false).min() {
            assert!(deaths(true).all(|tick| tick <= earliest), "seed {seed}: {setup}");
            longest = longest.max(board.tick() - earliest);
        }
    }
    longest
}

#[test]
#[ignore = "slow: use --profile thorough"]
fn on_a_crowded_board_the_dead_are_back_in_turn_and_within_two_and_a_half_seconds() {
    let brawl = |side, rivals| {
        let setup = open(side, side).with_format(Format::Brawl).with_count(Count::Players, 2);
        setup.with_count(Count::Rivals, rivals).with_count(Count::Food, 4)
    };
    for setup in [
        brawl(8, 5),
        brawl(8, 5).with_count(Count::Food, 100),
        brawl(8, 5).with_rule(Rule::NoSelfCollision, true),
        brawl(8, 5).with_rule(Rule::GrowingWalls, true),
        brawl(6, 5).with_ruleset(Ruleset::Battlesnake),
        brawl(4, 0),
    ] {
        let longest = (0..3).map(|seed| longest_absence(&setup, seed)).max().unwrap();
        assert!(longest <= 20, "{longest} moves in {setup}");
    }
}

#[test]
fn each_ring_is_announced_for_three_seconds_and_then_is_wall() {
    let mut game = duel(Format::Shrink);
    let (corner, mut warned) = (Cell::new(0, 0), 0);
    while game.board().tile(corner) != Tile::Wall {
        warned += game.board().features().filter(|it| it.0 == corner).count();
        assert!(game.board().harms(corner, 81 - game.board().tick() as u32));
        assert!(!game.board().harms(corner, 80 - game.board().tick() as u32));
        circle(&mut game);
    }
    assert_eq!((game.board().tick(), warned, game.board().ground()), (80, 24, 22 * 16));
    assert!(game.board().foods().iter().all(|food| !game.board().harms(food.cell, 40)));
}

#[test]
fn a_body_slides_out_of_a_closed_ring_but_no_head_enters_it() {
    let mut game =
        staged(Setup::default().with_format(Format::Shrink), &[&[(3, 0), (2, 0), (1, 0)]]);
    game.board.tick = 79;
    play(&mut game, "R");
    assert_eq!(play(&mut game.clone(), "R"), Some(Outcome::Crashed(Cause::Wall)));
    assert_eq!(play(&mut game, "DDD"), None);
    assert_eq!(game.board().ground(), 8 * 8);
}

#[test]
fn the_edges_close_until_the_game_is_over_whatever_the_board() {
    for (width, height) in [(4, 4), (5, 9), (40, 7)] {
        let setup =
            open(width, height).with_format(Format::Shrink).with_rule(Rule::Invincible, true);
        let mut game = Game::new(&setup.with_count(Count::Players, 2), 1).unwrap();
        assert!((0..1000).any(|_| circle(&mut game).is_some()), "{width}x{height}");
    }
}

#[test]
fn with_trails_no_fruit_falls_no_tail_moves_and_rivals_play_to_the_last() {
    for ruleset in Ruleset::ALL {
        let setup = Setup::default().with_ruleset(ruleset).with_format(Format::Trails);
        let setup = setup.with_rule(Rule::Poison, true).with_count(Count::Rivals, 2);
        let mut game = Game::new(&setup, 1).unwrap();
        let tails = |game: &Game| Vec::from_iter(game.board().snakes().iter().map(Snake::tail));
        let at_first = tails(&game);
        while first(&game).is_alive() {
            assert_eq!(game.step(&[first(&game).heading().clockwise()]), None);
        }
        while game.step(&[]).is_none() {}
        assert_eq!((tails(&game), game.board().foods()), (at_first, &[][..]));
        assert!(game.board().snakes().iter().filter(|snake| snake.is_alive()).count() <= 1);
    }
}

#[test]
fn royale_gives_up_one_row_or_column_of_a_random_side_every_25th_turn() {
    let setup = open(11, 11).with_ruleset(Ruleset::Battlesnake).with_format(Format::Shrink);
    let mut sides = Vec::new();
    for seed in 0..20 {
        let mut game = Game::new(&setup.clone().with_rule(Rule::Invincible, true), seed).unwrap();
        for turn in 1..=75u16 {
            circle(&mut game);
            assert_eq!(game.board.hazard_rows.iter().sum::<u16>(), turn / 25);
            if turn == 25 {
                let hazards = game.board().features().filter(|it| it.1 == Feature::Hazard);
                assert_eq!(hazards.count(), 11);
                sides.push(game.board.hazard_rows);
            }
        }
    }
    sides.sort_unstable();
    sides.dedup();
    assert_eq!(sides.len(), 4);
}
