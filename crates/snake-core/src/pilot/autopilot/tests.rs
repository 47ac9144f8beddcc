//! The steps of the argument that the autopilot cannot lose.

use super::planner::Planner;
use super::streets::{Exit, Streets};
use super::trail::Trail;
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
        let trail = Trail::of(board.snake(Seat::FIRST), &Streets::new(board.size()));
        assert_eq!(trail.wait_to_untangle(), 0, "{width}x{height}");
    }
}

/// Grows `trail` by every sequence of safe moves, and counts them.
fn tours_from(trail: &Trail, streets: &Streets) -> usize {
    if trail.room(streets) == 0 {
        let closes = |exit: Exit| trail.wait_to_enter(exit.to, streets) == 1;
        assert!(streets.exits(trail.head()).any(closes), "the head is not behind the tail");
        return 1;
    }
    let grow = |exit| {
        let mut longer = trail.clone();
        longer.grow(exit, streets);
        tours_from(&longer, streets)
    };
    let tours = trail.safe_exits(streets).map(grow).sum();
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
        let trail = Trail::of(game.board().snake(Seat::FIRST), &streets);
        assert_eq!(tours_from(&trail, &streets), spanning_trees, "{width}x{height}");
    }
}

#[test]
fn a_sweep_finds_the_food_within_one_tour_of_the_board() {
    for (width, height) in sides(9) {
        let mut game = start(width, height, 1, 5);
        while game.outcome().is_none() {
            let (tick, length) = (game.board().tick(), game.board().snake(Seat::FIRST).length());
            let mut planner = Planner::new(game.board(), game.board().snake(Seat::FIRST));
            planner.starve();
            while game.board().snake(Seat::FIRST).length() == length {
                assert!(game.board().tick() - tick < u64::from(width * height));
                let way = planner.steer(game.board(), game.board().snake(Seat::FIRST)).unwrap();
                game.step(&[way]);
                assert!(planner.catch_up(game.board(), game.board().snake(Seat::FIRST)));
            }
        }
        assert_eq!(game.outcome(), Some(Outcome::Won(Seat::FIRST)), "{width}x{height}");
    }
}
