//! Random games under random rules, checked on every tick.

use std::collections::HashMap;

use proptest::prelude::*;

use super::*;

/// Any combination of board, twists and opponents. Some are too crowded to start.
pub(crate) fn any_setup() -> impl Strategy<Value = Setup> {
    let board = prop_oneof![
        3 => (4..16u16, 4..16u16).prop_map(|(width, height)| open(width, height)),
        1 => (0..Level::CAMPAIGN_LENGTH).prop_map(|index| Setup::default().with_level(Level::of_campaign(index))),
    ];
    let rules = prop::array::uniform8(prop::bool::weighted(0.35));
    let often = |usual: u32, range| prop_oneof![Just(usual), range];
    let counts = [
        often(3, 1..12u32),
        often(1, 1..9),
        often(0, 0..12),
        often(1, 1..3),
        often(0, 0..6),
        often(0, 0..30),
    ];
    (board, rules, counts).prop_map(|(setup, rules, counts)| {
        let setup = Rule::ALL
            .into_iter()
            .zip(rules)
            .fold(setup, |setup, (rule, on)| setup.with_rule(rule, on));
        Count::ALL
            .into_iter()
            .zip(counts)
            .fold(setup, |setup, (count, value)| setup.with_count(count, value))
    })
}

/// Turns that mostly stay alive and often eat, so that games get somewhere.
pub(crate) fn wander(board: &Board, dice: &mut Dice) -> Vec<Direction> {
    let turn = |snake: &Snake| {
        let merit =
            |way: &Direction| match board.next(snake.head(), *way).map(|cell| board.tile(cell)) {
                Some(Tile::Food) => 200,
                Some(Tile::Free) => 97 + dice.below(100),
                _ => dice.below(100),
            };
        Direction::ALL.into_iter().max_by_key(merit).unwrap()
    };
    board.snakes().iter().map(turn).collect()
}

fn check_bodies(board: &Board) {
    let mut owners = HashMap::new();
    for snake in board.snakes().iter().filter(|snake| snake.is_on_board()) {
        for (ahead, behind) in snake.body().zip(snake.body().skip(1)) {
            assert_eq!(
                board.next(behind.cell, ahead.heading),
                Some(ahead.cell),
                "a body came apart"
            );
        }
        for segment in snake.body() {
            let earlier = owners.insert(segment.cell, snake.seat());
            let may_cross =
                earlier == Some(snake.seat()) && board.setup().has(Rule::NoSelfCollision);
            assert!(earlier.is_none() || may_cross, "two segments share a cell");
        }
        if !board.setup().has(Rule::Bonus) {
            assert_eq!(snake.length() as u32, board.setup().count(Count::Length) + snake.score());
        }
    }
    for cell in board.size().cells() {
        let foods = board.foods().iter().filter(|food| food.cell == cell).count();
        match board.tile(cell) {
            Tile::Snake(seat) => assert_eq!((owners.get(&cell), foods), (Some(&seat), 0)),
            tile => assert_eq!((owners.get(&cell), foods), (None, usize::from(tile == Tile::Food))),
        }
    }
}

fn check_ground(game: &Game) {
    let board = game.board();
    let reached = board.field.reach(&[first(game).head()], |_| false);
    if first(game).is_on_board() {
        assert_eq!(
            reached.iter().filter(|&&it| it).count(),
            board.ground(),
            "the board is cut apart"
        );
    }
    let free = board.size().cells().filter(|&cell| board.tile(cell) == Tile::Free).count();
    assert_eq!(board.field.free_cells(), free);
    let fruits = board.foods().iter().filter(|food| food.kind == FoodKind::Fruit).count() as u32;
    assert!(game.outcome().is_some() || fruits == board.setup().count(Count::Food) || free == 0);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_tick_keeps_the_invariants(setup in any_setup(), seed: u64) {
        let Ok(mut game) = Game::new(&setup, seed) else {
            prop_assert!(Game::new(&setup, !seed).is_err(), "the seed decided whether a setup fits");
            return Ok(());
        };
        let mut twin = Game::new(&setup, seed).unwrap();
        let mut dice = Dice::new(!seed);
        while game.outcome().is_none() && game.board().tick() < 200 {
            check_bodies(game.board());
            check_ground(&game);
            let before = game.board().clone();
            let turns = wander(game.board(), &mut dice);
            prop_assert_eq!(game.step(&turns), twin.step(&turns));
            prop_assert_eq!(game.board().foods(), twin.board().foods());
            for snake in game.board().snakes().iter().filter(|snake| snake.is_alive()) {
                let ahead = |board: &Board| board.next(snake.head(), snake.heading());
                prop_assert_eq!(ahead(game.board()), ahead(&before), "a wall rose just ahead");
            }
        }
        check_bodies(game.board());
    }
}
