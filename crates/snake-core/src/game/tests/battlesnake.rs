use std::collections::HashSet;

use super::Direction::{Down, Left, Right, Up};
use super::invariants::wander;
use super::*;

type Body<'a> = &'a [(u16, u16)];

fn standard(snakes: u32) -> Setup {
    open(11, 11).with_ruleset(Ruleset::Battlesnake).with_count(Count::Players, snakes)
}

fn scene(bodies: &[Body]) -> Game {
    staged(standard(1), bodies)
}

fn put(game: &mut Game, (x, y): (u16, u16), kind: FoodKind) {
    match kind {
        FoodKind::Fruit => game.place_fruit(Cell::new(x, y)),
        _ => _ = game.board.drop_food(Cell::new(x, y), kind, None, &mut game.random),
    }
}

fn causes(game: &Game) -> Vec<Option<Cause>> {
    game.board().snakes().iter().map(|snake| snake.crash().map(|crash| crash.cause)).collect()
}

#[test]
fn snakes_start_stacked_on_the_eight_places_with_food_beside_each_and_in_the_centre() {
    let mut places = HashSet::new();
    for (snakes, seed) in (1..=7).flat_map(|snakes| (0..10).map(move |seed| (snakes, seed))) {
        let game = Game::new(&standard(snakes), seed).unwrap();
        let foods: Vec<Cell> = game.board().foods().iter().map(|food| food.cell).collect();
        assert_eq!(foods.len(), snakes as usize + 1);
        assert!(foods.contains(&Cell::new(5, 5)));
        for snake in game.board().snakes() {
            let Cell { x, y } = snake.head();
            assert_eq!((cells(snake), snake.health()), (vec![(x, y); 3], Some(100)));
            assert_eq!(snake.visible_body().len(), 1);
            let diagonal = foods.iter().filter(|it| it.x.abs_diff(x) == 1 && it.y.abs_diff(y) == 1);
            assert_eq!(diagonal.count(), 1);
            places.insert((x, y));
        }
    }
    let eight = [(1, 1), (5, 1), (9, 1), (1, 5), (9, 5), (1, 9), (5, 9), (9, 9)];
    assert_eq!(places, eight.into());
}

#[test]
fn no_starting_food_lies_on_the_way_to_the_centre_and_a_crowd_on_a_small_board_gets_none() {
    for seed in 0..100 {
        let game = Game::new(&standard(2), seed).unwrap();
        for (snake, food) in game.board().snakes().iter().zip(game.board().foods()) {
            let Cell { x, y } = food.cell;
            assert_eq!(game.board().distance(snake.head(), food.cell), 2, "seed {seed}");
            assert!([0, 10].contains(&x) != [0, 10].contains(&y), "seed {seed}: {x}, {y}");
        }
    }
    let foods = |snakes| {
        let setup = standard(snakes).with_grid(Size::new(9, 9).unwrap());
        Game::new(&setup, 1).unwrap().board().foods().len()
    };
    assert_eq!([4, 5].map(foods), [5, 1]);
}

#[test]
fn a_stack_may_leave_any_way_and_unrolls() {
    for way in Direction::ALL {
        let mut game = Game::new(&standard(1).with_rule(Rule::Wrap, true), 1).unwrap();
        let shown = [(); 3].map(|()| {
            assert_eq!(game.step(&[way]), None);
            (first(&game).visible_body().len(), first(&game).trail().is_some())
        });
        assert_eq!(shown, [(2, false), (3, false), (3, true)]);
    }
}

#[test]
fn a_meal_doubles_the_tail_which_stands_still_on_the_next_move() {
    let mut game = scene(&[&[(3, 5), (2, 5), (1, 5)]]);
    game.step(&[]);
    assert_eq!(first(&game).health(), Some(99));
    put(&mut game, (5, 5), FoodKind::Fruit);
    game.step(&[]);
    assert_eq!(cells(first(&game)), [(5, 5), (4, 5), (3, 5), (3, 5)]);
    assert_eq!((first(&game).health(), first(&game).score()), (Some(100), 1));
    assert!(first(&game).meal().is_some());
    assert!(first(&game).trail().is_some());
    game.step(&[]);
    assert_eq!(cells(first(&game))[..4], [(6, 5), (5, 5), (4, 5), (3, 5)]);
}

#[test]
fn the_tail_of_a_snake_that_eats_is_safe_but_a_doubled_one_is_not() {
    let mut game = scene(&[&[(3, 6), (2, 6)], &[(4, 5), (4, 6)]]);
    put(&mut game, (4, 4), FoodKind::Fruit);
    assert_eq!(game.step(&[Right, Up]), None);
    game.step(&[Up, Up]);
    assert_eq!(causes(&game), [Some(Cause::Snake), None]);
}

#[test]
fn the_last_health_is_enough_to_reach_food_but_nothing_else() {
    for (kind, outcome) in [
        (FoodKind::Fruit, None),
        (FoodKind::Bonus, None),
        (FoodKind::Poison, Some(Outcome::Crashed(Cause::Starved))),
    ] {
        let mut game = scene(&[&[(3, 5), (2, 5)]]);
        game.board.snakes[0].set_health(1);
        put(&mut game, (4, 5), kind);
        assert_eq!(game.step(&[]), outcome);
    }
}

#[test]
fn a_snake_that_starves_or_leaves_the_board_blocks_no_one() {
    let across: Body = &[(3, 1), (2, 1)];
    let mut game = scene(&[across, &[(4, 0), (4, 1), (4, 2)]]);
    assert_eq!(game.step(&[Right, Up]), Some(Outcome::Won(Seat::FIRST)));
    assert_eq!(game.board().tile(Cell::new(4, 1)), Tile::Snake(Seat::FIRST));

    let mut game = scene(&[across, &[(5, 1), (6, 1), (7, 1)]]);
    game.board.snakes[1].set_health(1);
    game.step(&[Right, Left]);
    assert_eq!(causes(&game), [None, Some(Cause::Starved)]);
}

#[test]
fn a_snake_that_hits_another_still_blocks_on_that_turn_but_not_after() {
    let bodies: [Body; 4] =
        [&[(1, 8)], &[(5, 3), (5, 4), (5, 5)], &[(4, 2), (3, 2), (2, 2)], &[(3, 3), (3, 4)]];
    let mut game = staged(standard(1), &bodies);
    game.step(&[Up, Left, Down, Up]);
    assert_eq!(causes(&game), [None, Some(Cause::Snake), Some(Cause::Snake), Some(Cause::Snake)]);

    let mut game = scene(&[&[(1, 8)], &[(8, 8)], &[(0, 0), (0, 1)]]);
    assert_eq!((game.step(&[]), game.board().tile(Cell::new(0, 1))), (None, Tile::Free));
}

#[test]
fn head_to_head_only_a_strictly_longer_snake_lives_and_both_eat() {
    let short: Body = &[(3, 5), (2, 5)];
    assert_eq!(scene(&[short, &[(5, 5), (6, 5)]]).step(&[]), Some(Outcome::Draw));
    let mut game = scene(&[short, &[(5, 5), (6, 5), (7, 5)]]);
    put(&mut game, (4, 5), FoodKind::Fruit);
    assert_eq!(game.step(&[]), Some(Outcome::Won(Seat::new(1))));
    let lengths: Vec<usize> = game.board().snakes().iter().map(Snake::length).collect();
    assert_eq!((lengths, game.board().foods()), (vec![3, 4], &[][..]));
}

#[test]
fn heads_that_swap_cells_die_whatever_their_lengths() {
    let mut game = scene(&[&[(3, 5), (2, 5)], &[(4, 5), (5, 5), (6, 5)]]);
    assert_eq!(game.step(&[]), Some(Outcome::Draw));
}

#[test]
fn a_reversal_is_obeyed_and_kills_unless_the_snake_crosses_itself() {
    let body: Body = &[(3, 5), (2, 5), (1, 5)];
    assert_eq!(scene(&[body]).step(&[Left]), Some(Outcome::Crashed(Cause::Itself)));
    let mut game = staged(standard(1).with_rule(Rule::NoSelfCollision, true), &[body]);
    assert_eq!((game.step(&[Left]), first(&game).head()), (None, Cell::new(2, 5)));
}

#[test]
fn a_snake_starves_after_a_hundred_moves_unless_it_is_invincible() {
    let circled = |setup: Setup| {
        let mut game = staged(setup, &[&[(1, 1), (0, 1)]]);
        for turn in [Up, Left, Down, Right].into_iter().cycle().take(150) {
            game.step(&[turn]);
        }
        (game.outcome(), game.board().tick(), first(&game).health())
    };
    assert_eq!(circled(standard(1)), (Some(Outcome::Crashed(Cause::Starved)), 100, Some(0)));
    assert_eq!(circled(standard(1).with_rule(Rule::Invincible, true)), (None, 150, Some(100)));
}

#[test]
fn food_is_topped_up_or_else_falls_on_14_turns_in_100_and_never_beside_a_head() {
    let (mut turns, mut falls) = (0, 0);
    for seed in 0..200 {
        let mut game = Game::new(&standard(2).with_count(Count::Food, 4), seed).unwrap();
        let mut random = Random::new(!seed);
        while game.step(&wander(game.board(), &mut random)).is_none() {
            let (board, foods) = (game.board(), game.board().foods());
            let fresh: Vec<&Food> = foods.iter().filter(|it| it.since == board.tick()).collect();
            for (food, snake) in
                fresh.iter().flat_map(|it| board.snakes().iter().map(move |s| (it, s)))
            {
                assert!(board.distance(food.cell, snake.head()) > 1);
            }
            if foods.len() - fresh.len() < 4 {
                assert_eq!(foods.len(), 4);
            } else {
                (turns, falls) = (turns + 1, falls + fresh.len());
            }
        }
    }
    assert!(turns > 5000, "{falls} in {turns}");
    assert!((13..17).contains(&(100 * falls / turns)), "{falls} in {turns}");
}

#[test]
fn a_level_gives_the_starts_and_the_length_gives_the_stack() {
    let setup = standard(1).with_level(level(WITH_TRAPS)).with_count(Count::Length, 9);
    let mut game = Game::new(&setup, 1).unwrap();
    assert_eq!(cells(first(&game)), [(2, 1); 9]);
    while game.step(&[Down]).is_none() {}
    assert_eq!((first(&game).head().y, causes(&game)), (4, vec![Some(Cause::Wall)]));
}

#[test]
fn poison_shortens_a_snake_and_does_not_feed_it() {
    let mut game = scene(&[&[(2, 5), (1, 5)]]);
    feed(&mut game);
    put(&mut game, (4, 5), FoodKind::Poison);
    game.step(&[]);
    assert_eq!((cells(first(&game)), first(&game).health()), (vec![(4, 5), (3, 5)], Some(99)));
}
