//! What each kind of mark counts, and which marks a won game offers.

use super::pieces::designed;
use super::*;

const ROOM: &str = "          /  @ * x   /   k    * /K         ";

fn played(header: &str, rows: &str, turns: &str) -> Game {
    let mut game = designed(header, rows);
    play(&mut game, turns);
    game
}

fn is_met(mark: &str, game: &Game) -> bool {
    mark.parse::<Star>().unwrap().is_met(game)
}

fn offers(game: &Game) -> Vec<String> {
    Star::offered_by(game).iter().map(Star::to_string).collect()
}

#[test]
fn a_time_is_missed_by_a_tenth_of_a_second() {
    let after = |turns| is_met("1 second", &played("goal = exit\nspeed = 4", ROOM, turns));
    assert_eq!(["URRR", "URRRR"].map(after), [true, false]);
}

#[test]
fn turns_are_counted_on_a_level_that_has_only_walls() {
    let rows = ["          "; 4].join("/") + "/  @       ";
    let game = played("goal = 99", &rows, "RRUURRDD");
    assert_eq!(
        ["3 turns", "2 turns", "clockwise"].map(|it| is_met(it, &game)),
        [true, false, false]
    );
    assert!(is_met("clockwise", &played("goal = exit", ROOM, "RRRDDL")));
}

#[test]
fn swapping_ends_is_no_turn() {
    let game = played("goal = exit\ntwists = swap-ends", ROOM, "RRR");
    assert_ne!(first(&game).heading(), Direction::Right);
    assert!(is_met("no turns", &game));
}

#[test]
fn portals_and_edges_are_counted_apart() {
    let rows = "          /  @ A  A  /          /x         ";
    let game = played("goal = exit\ntwists = wrap\nportals = A", rows, "RRRRRUU");
    assert_eq!(Star::PortalTrips(0).progress(&game).0, 1);
    assert_eq!(Star::EdgeCrossings(0).progress(&game).0, 2);
}

#[test]
fn a_rival_s_fruit_and_points_count_against_the_player() {
    let rows = "            /  @ * *  x  /            /  2 *       /            ";
    let mut game = designed("goal = exit\nrivals = 1", rows);
    (0..4).for_each(|_| _ = game.step(&[Direction::Right; 2]));
    assert_eq!(game.board().placed_fruit(), 0);
    assert_eq!(["all fruit", "lead 1", "lead 2"].map(|it| is_met(it, &game)), [false, true, false]);
}

#[test]
fn a_won_game_offers_the_marks_that_it_meets_and_a_lost_one_none() {
    let header = "goal = exit\nspeed = 2\nlength = 3";
    let straight = played(header, ROOM, "RRRR");
    assert_eq!(
        offers(&straight),
        ["3 seconds", "1 point", "1 key unused", "at most 1 fruit", "0 turns"]
    );
    let lost = played(header, ROOM, "UU");
    assert!(lost.outcome().is_some());
    assert!(offers(&lost).is_empty());
    let thorough = played(header, ROOM, "RRDLDRRRRRUULL");
    assert_eq!(offers(&thorough), ["8 seconds", "all fruit", "6 turns"]);
    for game in [straight, thorough] {
        assert!(Star::offered_by(&game).iter().all(|mark| mark.is_met(&game)));
    }
}

#[test]
fn counting_changes_no_game() {
    let level = Level::of_campaign(0);
    let mut counted = Game::new(&Setup::default().with_level(level).as_designed(), 3).unwrap();
    let mut plain = Game { journey: None, ..counted.clone() };
    while counted.outcome().is_none() {
        let board = counted.board();
        let (head, fruit) = (first(&counted).head(), board.foods()[0].cell);
        let gap = |way| board.next(head, way).map_or(u32::MAX, |it| board.distance(it, fruit));
        let ways = first(&counted).heading().onward();
        let way = ways.into_iter().min_by_key(|&way| gap(way)).unwrap();
        assert_eq!(counted.step(&[way]), plain.step(&[way]));
        assert_eq!(counted.board().foods(), plain.board().foods());
    }
    assert!(first(&counted).score() >= 2);
}
