use super::Direction::{Down, Left, Right, Up};
use super::*;

#[test]
fn the_snake_starts_at_length_three_heading_right() {
    let mut game = Game::new(&Setup::default(), 1).unwrap();
    assert_eq!(cells(first(&game)), [(6, 9), (5, 9), (4, 9)]);
    game.step(&[]);
    assert_eq!(first(&game).head(), Cell::new(7, 9));
}

#[test]
fn food_adds_a_point_and_a_segment_of_its_colour_at_once() {
    let mut game = Game::new(&Setup::default(), 1).unwrap();
    feed(&mut game);
    let snake = first(&game);
    assert_eq!((snake.score(), cells(snake)), (1, vec![(7, 9), (6, 9), (5, 9), (4, 9)]));
    assert_eq!((snake.hue(2), snake.hue(3)), (None, Some(snake.meal().unwrap().hue)));
}

#[test]
fn a_wall_kills_and_leaves_the_snake_whole() {
    let mut game = staged(Setup::default(), &[&[(9, 0), (8, 0), (7, 0)]]);
    assert_eq!(game.step(&[Right]), Some(Outcome::Crashed(Cause::Wall)));
    game.step(&[Down]);
    assert_eq!((game.board().tick(), cells(first(&game))), (1, vec![(9, 0), (8, 0), (7, 0)]));
}

#[test]
fn the_body_kills_but_the_cell_that_the_tail_leaves_is_safe() {
    let coil = [(1, 1), (2, 1), (2, 2), (1, 2), (0, 2)];
    assert_eq!(
        staged(Setup::default(), &[&coil]).step(&[Down]),
        Some(Outcome::Crashed(Cause::Itself))
    );
    assert_eq!(staged(Setup::default(), &[&coil[..4]]).step(&[Down]), None);
    let crossing = Setup::default().with_rule(Rule::NoSelfCollision, true);
    assert_eq!(staged(crossing, &[&coil]).step(&[Down]), None);
}

#[test]
fn only_the_invincible_reverse() {
    for (invincible, head) in [(false, (6, 5)), (true, (4, 5))] {
        let mut game = staged(
            Setup::default().with_rule(Rule::Invincible, invincible),
            &[&[(5, 5), (4, 5), (3, 5)]],
        );
        assert_eq!((game.step(&[Left]), cells(first(&game))[0]), (None, head));
    }
}

#[test]
fn joined_edges_lead_to_the_far_side() {
    let mut game = staged(Setup::default().with_rule(Rule::Wrap, true), &[&[(0, 0), (1, 0)]]);
    game.step(&[Left]);
    game.step(&[Up]);
    assert_eq!(cells(first(&game)), [(9, 9), (9, 0), (0, 0)]);
}

#[test]
fn no_move_leads_anywhere_from_outside_the_board() {
    for wraps in [false, true] {
        let game = Game::new(&open(4, 4).with_rule(Rule::Wrap, wraps), 1).unwrap();
        for cell in [Cell::new(4, 0), Cell::new(0, 4), Cell::new(u16::MAX, u16::MAX)] {
            assert_eq!(Direction::ALL.map(|way| game.board().next(cell, way)), [None; 4]);
        }
    }
}

#[test]
fn any_number_in_a_setup_gives_a_game_or_a_refusal() {
    for (count, value) in Count::ALL.into_iter().flat_map(|it| [(it, 0), (it, 8), (it, u32::MAX)]) {
        let game = Game::new(&Setup::default().with_count(count, value), 1);
        assert_eq!(game.is_ok(), count.range().contains(&value), "{count} {value}");
    }
    let eight = Setup::default().with_count(Count::Players, 3).with_count(Count::Rivals, 5);
    assert!(Game::new(&eight, 1).unwrap_err().to_string().contains("7 at most"));
}

#[test]
fn a_full_board_is_a_win() {
    let mut game = Game::new(&open(4, 4).with_count(Count::Length, 15), 1).unwrap();
    assert_eq!(game.step(&[]), Some(Outcome::Won(Seat::FIRST)));
}

#[test]
fn a_snake_of_any_length_can_move() {
    for (width, height) in [(4, 4), (5, 5), (4, 7), (7, 4), (9, 9)] {
        for length in 1..u32::from(width * height) {
            let mut game =
                Game::new(&open(width, height).with_count(Count::Length, length), 1).unwrap();
            assert_eq!(first(&game).length(), length as usize);
            assert!(
                !matches!(game.step(&[]), Some(Outcome::Crashed(_))),
                "{width}x{height} {length}"
            );
        }
    }
    let refusal = Game::new(&open(4, 4).with_count(Count::Length, 16), 1).unwrap_err();
    assert!(refusal.to_string().ends_with("use 1 to 15"));
}

#[test]
fn food_falls_evenly_on_the_free_cells_and_in_six_colours() {
    let (mut places, mut hues) = (std::collections::HashMap::new(), [0; 6]);
    for seed in 0..13_000 {
        let food = Game::new(&open(4, 4), seed).unwrap().board().foods()[0];
        *places.entry(food.cell).or_insert(0) += 1;
        hues[food.hue as usize] += 1;
    }
    assert_eq!(places.len(), 13);
    assert!(places.values().all(|count| (880..1120).contains(count)), "{places:?}");
    assert!(hues.iter().all(|count| (2000..2340).contains(count)), "{hues:?}");
}
