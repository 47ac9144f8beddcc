//! The start of a contest favours nobody.

use std::collections::{HashMap, HashSet};

use super::*;

fn contest(board: Setup, snakes: u32) -> Setup {
    board.with_count(Count::Players, snakes)
}

fn heads(game: &Game) -> Vec<Cell> {
    game.board().snakes().iter().map(Snake::head).collect()
}

/// The fewest moves in which each snake can eat, if the bodies lie still.
fn moves_to_fruit(board: &Board) -> HashSet<u32> {
    let moves = |snake: &Snake| {
        let ahead = |way| board.next(snake.head(), way);
        let mut front: Vec<Cell> = snake.heading().onward().into_iter().filter_map(ahead).collect();
        let mut seen = HashSet::new();
        (1..1000).find(|_| {
            front.retain(|&it| !matches!(board.tile(it), Tile::Snake(_)) && seen.insert(it));
            let eats = front.iter().any(|&cell| board.tile(cell) == Tile::Food);
            front = front.iter().flat_map(|&cell| board.field.neighbours(cell)).collect();
            eats
        })
    };
    board.snakes().iter().map(|snake| moves(snake).unwrap()).collect()
}

#[test]
fn every_snake_is_equally_far_from_its_nearest_first_fruit() {
    let twisted = open(20, 15).with_rule(Rule::Portals, true).with_count(Count::Obstacles, 30);
    let boards = [Setup::default(), open(9, 8), open(15, 11).with_rule(Rule::Wrap, true), twisted];
    let levels = Level::built_in().map(|level| Setup::default().with_level(level));
    for (seed, board) in sample((0..).zip(boards.into_iter().chain(levels))) {
        for (snakes, food) in (2..=7).flat_map(|snakes| [(snakes, 1), (snakes, 3), (snakes, 25)]) {
            let setup = contest(board.clone(), snakes).with_count(Count::Food, food);
            let game = Game::new(&setup, seed * 100 + u64::from(snakes + food)).unwrap();
            assert_eq!(moves_to_fruit(game.board()).len(), 1, "{setup}");
        }
    }
}

#[test]
fn on_the_usual_board_that_takes_no_extra_fruit_and_leaves_time_to_look() {
    for (snakes, food, seed) in (2..=7).flat_map(|n| (0..20).map(move |it| (n, 1 + it % 5, it))) {
        let setup = contest(Setup::default(), snakes).with_count(Count::Food, food);
        let game = Game::new(&setup, seed.into()).unwrap();
        let board = game.board();
        assert_eq!(board.foods().len(), food as usize);
        let nearest =
            |&head: &Cell| board.foods().iter().map(|it| board.distance(head, it.cell)).min();
        let as_the_crow_flies: HashSet<u32> = heads(&game).iter().filter_map(nearest).collect();
        assert_eq!(as_the_crow_flies, moves_to_fruit(board), "{setup}, seed {seed}");
        assert!(as_the_crow_flies.iter().all(|&moves| moves >= 3));
    }
}

#[test]
fn the_starts_that_the_game_places_share_a_chequer_colour() {
    let sizes = (4..13).chain([24, 41]).flat_map(|x| (4..13).chain([41]).map(move |y| open(x, y)));
    let unmarked = Setup::default().with_level(level(WITH_TRAPS));
    let mut tried = 0;
    for board in sizes.chain([unmarked]) {
        for (snakes, ruleset) in (2..=7).flat_map(|snakes| Ruleset::ALL.map(|it| (snakes, it))) {
            let setup = contest(board.clone(), snakes).with_ruleset(ruleset);
            let Ok(game) = Game::new(&setup, snakes.into()) else {
                let before = Game::new(&setup.with_edition(Edition::First), 0);
                assert!(before.is_err(), "a board that had room has none");
                continue;
            };
            let heads = heads(&game);
            let is_packed = 2 * 3 * heads.len() > setup.size().area();
            assert!(heads.iter().all(|head| head.shares_colour(heads[0])) || is_packed, "{setup}");
            tried += 1;
        }
    }
    assert!(tried > 1000);
}

#[test]
fn each_seat_gets_each_start_as_often_unless_they_are_mirror_images() {
    for setup in [contest(open(9, 8), 2), contest(open(12, 9), 3), contest(open(12, 9), 7)] {
        let (mut counts, seats) = (HashMap::new(), setup.seats());
        for seed in 0..100 * seats as u64 {
            for place in heads(&Game::new(&setup, seed).unwrap()).into_iter().enumerate() {
                *counts.entry(place).or_insert(0) += 1;
            }
        }
        assert_eq!(counts.len(), seats * seats);
        assert!(counts.values().all(|count| (70..130).contains(count)), "{counts:?}");
    }
}
