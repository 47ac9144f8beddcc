//! The steps of the argument that the autopilot cannot lose.

use super::body::Body;
use super::open::OpenPilot;
use super::streets::{Exit, Streets};
use crate::game::tests::open;
use crate::game::{Count, Game, Outcome, Seat};

fn start(width: u16, height: u16, length: usize, seed: u64) -> Game {
    Game::new(&open(width, height).with_count(Count::Length, length as u32), seed).unwrap()
}

fn sides(most: u16) -> impl Iterator<Item = (u16, u16)> {
    (4..=most).flat_map(move |width| (4..=most).map(move |height| (width, height)))
}

#[test]
fn every_start_is_untangled() {
    let large = [(500, 4), (5, 499), (499, 497), (498, 500)];
    for (width, height) in sides(17).chain(large) {
        // Every shorter start is a stretch of the same tour as the longest.
        let game = start(width, height, usize::from(width) * usize::from(height) - 1, 0);
        let board = game.board();
        let body = Body::of(board.snake(Seat::FIRST), &Streets::new(board.size()));
        assert_eq!(body.wait_to_untangle(), 0, "{width}x{height}");
    }
}

/// Grows `body` by every sequence of safe moves, and counts them.
fn tours_from(body: &Body, streets: &Streets) -> usize {
    if body.room(streets) == 0 {
        let closes = |exit: Exit| body.wait_to_enter(exit.to, streets) == 1;
        assert!(streets.exits(body.head()).any(closes), "the head is not behind the tail");
        return 1;
    }
    let grow = |exit| {
        let mut longer = body.clone();
        longer.grow(exit, streets);
        tours_from(&longer, streets)
    };
    let tours = body.safe_exits(streets).map(grow).sum();
    assert!(tours > 0, "no safe move on {}", streets.size());
    tours
}

#[test]
fn safe_moves_always_end_in_a_tour_and_there_is_one_for_each_spanning_tree() {
    for (width, height) in sides(9) {
        let spanning_trees = match (width.min(height) / 2, width.max(height) / 2) {
            (2, 2) => 4,
            (2, 3) => 15,
            (2, 4) => 56,
            (3, 3) => 192,
            (3, 4) => 2415,
            _ => continue,
        };
        let game = start(width, height, 1, 0);
        let streets = Streets::new(game.board().size());
        let body = Body::of(game.board().snake(Seat::FIRST), &streets);
        assert_eq!(tours_from(&body, &streets), spanning_trees, "{width}x{height}");
    }
}

#[test]
fn a_sweep_finds_the_food_within_one_tour_of_the_board() {
    for (width, height) in sides(9) {
        let mut game = start(width, height, 1, 5);
        while game.outcome().is_none() {
            let (tick, length) = (game.board().tick(), game.board().snake(Seat::FIRST).length());
            let mut open_pilot = OpenPilot::new(game.board(), game.board().snake(Seat::FIRST));
            open_pilot.starve();
            while game.board().snake(Seat::FIRST).length() == length {
                assert!(game.board().tick() - tick < u64::from(width * height));
                let way = open_pilot.steer(game.board(), game.board().snake(Seat::FIRST)).unwrap();
                game.step(&[way]);
                assert!(open_pilot.catch_up(game.board(), game.board().snake(Seat::FIRST)));
            }
        }
        assert_eq!(game.outcome(), Some(Outcome::Won(Seat::FIRST)), "{width}x{height}");
    }
}
