use super::*;

fn long_board(rule: Rule) -> Game {
    Game::new(&open(200, 10).with_rule(rule, true), 3).unwrap()
}

fn count(game: &Game, tile: Tile) -> usize {
    game.board().size().cells().filter(|&cell| game.board().tile(cell) == tile).count()
}

#[test]
fn there_are_as_many_fruits_as_asked_for_or_as_fit() {
    let fruits = |setup: Setup| {
        Game::new(&setup.with_count(Count::Food, 20), 1).unwrap().board().foods().len()
    };
    assert_eq!((fruits(open(9, 9)), fruits(open(4, 4))), (20, 13));
}

#[test]
fn the_speed_rises_with_the_score_up_to_a_cap() {
    let mut game = long_board(Rule::Accelerate);
    let speeds = [20, 40, 40].map(|meals| {
        (0..meals).for_each(|_| feed(&mut game));
        game.board().speed().per_second()
    });
    assert_eq!(speeds, [12.0, 20.0, 20.0]);
}

#[test]
fn a_bonus_is_worth_five_points_and_one_segment() {
    let mut game = staged(Setup::default(), &[&[(2, 2), (1, 2)]]);
    game.board.drop_food(Cell::new(3, 2), FoodKind::Bonus, Some(9), &mut game.dice);
    game.step(&[]);
    assert_eq!((first(&game).score(), first(&game).length()), (5, 3));
}

#[test]
fn a_bonus_comes_after_some_meal_and_goes_on_time() {
    let mut game = Game::new(&open(40, 10).with_rule(Rule::Bonus, true), 3).unwrap();
    while game.board.food_of(FoodKind::Bonus).is_none() {
        feed(&mut game);
    }
    let fell = game.board().tick();
    let mut turns = Direction::ALL.into_iter().cycle();
    game.board.setup = game.board.setup.clone().with_rule(Rule::NoSelfCollision, true);
    while game.board.food_of(FoodKind::Bonus).is_some() {
        assert_eq!(game.step(&[turns.next().unwrap()]), None);
    }
    assert_eq!(game.board().tick() - fell, 50);
}

#[test]
fn poison_takes_three_points_and_segments_but_never_the_first_ones() {
    for (meals, left) in [(5, (2, 5)), (1, (0, 3))] {
        let mut game = long_board(Rule::Poison);
        (0..meals).for_each(|_| feed(&mut game));
        game.board.withdraw(game.board.food_of(FoodKind::Poison).unwrap());
        let ahead = game.board.next(first(&game).head(), Direction::Right).unwrap();
        game.board.drop_food(ahead, FoodKind::Poison, None, &mut game.dice);
        game.step(&[]);
        assert_eq!((first(&game).score(), first(&game).length()), left);
    }
}

#[test]
fn obstacles_come_in_the_number_asked_for() {
    for seed in 0..20 {
        let game = Game::new(&Setup::default().with_count(Count::Obstacles, 86), seed).unwrap();
        assert_eq!(count(&game, Tile::Wall), 86);
    }
}

#[test]
fn each_meal_adds_a_wall() {
    let mut game = long_board(Rule::GrowingWalls);
    (0..5).for_each(|_| feed(&mut game));
    assert_eq!(count(&game, Tile::Wall), 5);
}

#[test]
fn a_snake_comes_out_of_the_other_portal_heading_the_same_way() {
    assert_eq!(count(&long_board(Rule::Portals), Tile::Portal), 2);
    let mut game = staged(Setup::default(), &[&[(2, 2), (1, 2)]]);
    game.board.field.build_portal([Cell::new(3, 2), Cell::new(6, 7)]);
    game.step(&[]);
    assert_eq!(cells(first(&game)), [(7, 7), (2, 2)]);
}
