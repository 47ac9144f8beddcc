use proptest::prelude::*;

use super::*;
use crate::game::tests::invariants::{any_setup, wander};
use crate::game::tests::{fuzz_cases, open, seeded};
use crate::game::{Count, Format, Game, Random, Ruleset, Size, Speed};

/// All that a renderer can ask of a board, gathered without using [`WireBoard`]. The details of
/// deaths up to the tick `joined` are left out, since a guest who joins then may not know them.
fn sight(board: &Board, joined: u64) -> String {
    let mut snakes = board.snakes.clone();
    for snake in &mut snakes {
        snake.death.take_if(|_| snake.crash.is_some_and(|crash| crash.tick <= joined));
    }
    let is_snake = |tile| matches!(tile, Tile::Snake(_));
    let tiles = board.size().cells().map(|cell| Some(board.tile(cell)).filter(|&it| !is_snake(it)));
    let tiles: Vec<_> = tiles.collect();
    let features =
        (Vec::from_iter(board.features()), Vec::from_iter(board.patrols()), board.time_left());
    format!("{:?}", (board.tick(), snakes, board.foods(), board.portals(), tiles, features))
}

fn bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).unwrap()
}

fn any_game() -> impl Strategy<Value = Game> {
    let rulesets = prop_oneof![3 => Just(Ruleset::Classic), 1 => Just(Ruleset::Battlesnake)];
    (any_setup(), rulesets, any::<u64>())
        .prop_filter_map("too crowded", |(setup, ruleset, seed)| {
            Game::new(&setup.with_ruleset(ruleset), seed).ok()
        })
}

/// Changes a few bytes, and reads what is left.
fn mangled<T: Serialize + serde::de::DeserializeOwned>(
    value: &T,
    random: &mut Random,
) -> Option<T> {
    let mut bytes = bytes(value);
    for _ in 0..=random.below(3) {
        let (place, range) = (random.below(bytes.len()), [4, 16, 256][random.below(3)]);
        bytes[place] = random.below(range) as u8;
    }
    postcard::from_bytes(&bytes).ok()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_mirror_follows_any_game_from_any_tick(mut game in any_game(), late in 0..30u64) {
        let (mut random, setup) = (Random::new(late), game.board().setup().clone());
        let mut mirror = Mirror::new(&setup, &WireBoard::of(game.board())).unwrap();
        while game.outcome().is_none() && game.board().tick() < 50 {
            let before = game.board().clone();
            game.step(&wander(&before, &mut random));
            mirror = match before.tick() == late {
                true => Mirror::new(&setup, &WireBoard::of(game.board())),
                false => mirror.after(&BoardChange::between(&before, game.board())),
            }
            .unwrap();
            let joined = if before.tick() < late { 0 } else { late + 1 };
            prop_assert_eq!(sight(mirror.board(), joined), sight(game.board(), joined));
        }
    }

    #[test]
    fn whatever_is_accepted_can_be_played_on_and_nobody_dies_in_a_guess(mut game in any_game()) {
        let (mut random, setup) = (Random::new(game.seed()), game.board().setup().clone());
        while game.outcome().is_none() && game.board().tick() < 25 {
            let (before, wire) = (game.board().clone(), WireBoard::of(game.board()));
            game.step(&wander(&before, &mut random));
            let change = BoardChange::between(&before, game.board());
            let whole = mangled(&wire, &mut random).and_then(|it| Mirror::new(&setup, &it));
            let moved = mangled(&change, &mut random).and_then(|it| Mirror::new(&setup, &wire)?.after(&it));
            for mirror in whole.into_iter().chain(moved) {
                let living = |board: &Board| board.snakes().iter().filter(|it| it.is_alive()).count();
                let guess = mirror.guess(4, |_, _| Some(Direction::ALL[random.below(4)]));
                prop_assert_eq!(living(&guess), living(mirror.board()));
                mirror.after(&change);
            }
        }
    }
}

/// Small boards full of fruit, on which snakes that nothing kills grow far longer than the board.
fn any_long_game() -> impl Strategy<Value = Game> {
    let lasting = prop::sample::select(&[Rule::Invincible, Rule::NoSelfCollision]);
    let side = prop::option::weighted(0.7, 4..8usize);
    (any_game(), lasting, side).prop_filter_map("too crowded", |(game, lasting, side)| {
        let mut setup = game.board().setup().clone().with_rule(lasting, true);
        if let Some(side) = side {
            setup = setup.with_grid(Size::clamped(side, side));
        }
        let setup = setup.with_count(Count::Goal, 0).with_count(Count::Food, 10);
        Game::new(&setup.with_speed(Speed::clamped(20.0)), game.seed()).ok()
    })
}

/// Follows a game move by move, and joins it afresh now and then. Returns the longest snake's length.
fn follow(mut game: Game, moves: u64) -> usize {
    let (mut random, setup) = (Random::new(game.seed()), game.board().setup().clone());
    let mut mirror = Mirror::new(&setup, &WireBoard::of(game.board())).unwrap();
    while game.outcome().is_none() && game.board().tick() < moves {
        let before = game.board().clone();
        game.step(&wander(&before, &mut random));
        let (board, tick) = (game.board(), game.board().tick());
        let refused = || panic!("tick {tick} of {setup}, seed {}", game.seed());
        mirror = mirror.after(&BoardChange::between(&before, board)).unwrap_or_else(refused);
        if tick.is_multiple_of(16) || game.outcome().is_some() {
            let whole = WireBoard::of(board);
            assert_eq!(WireBoard::of(mirror.board()), whole, "tick {tick} of {setup}");
            mirror = Mirror::new(&setup, &whole).unwrap_or_else(refused);
        }
    }
    game.board().snakes().iter().map(Snake::length).max().unwrap()
}

proptest! {
    #![proptest_config(seeded(fuzz_cases()))]

    #[test]
    fn a_mirror_takes_whatever_a_long_game_comes_to(game in any_long_game()) {
        follow(game, 1500);
    }
}

#[test]
fn a_mirror_takes_a_snake_that_is_many_times_as_long_as_its_board() {
    let setup = open(6, 6).with_format(Format::Brawl).with_rule(Rule::Invincible, true);
    let longest = follow(Game::new(&setup.with_count(Count::Food, 10), 1).unwrap(), 1000);
    assert!(longest > 3 * 36, "{longest}");
}

#[test]
fn a_mirror_takes_a_snake_that_comes_back_where_skin_has_just_crumbled() {
    let setup = open(7, 7).with_format(Format::Brawl).with_speed(Speed::clamped(20.0));
    let setup = setup.with_rule(Rule::NoSelfCollision, true).with_rule(Rule::Shedding, true);
    let setup = setup.with_count(Count::Food, 10).with_count(Count::Rivals, 1);
    follow(Game::new(&setup, 756_422_818_479_209_726).unwrap(), 100);
}

#[test]
fn a_move_takes_as_few_bytes_with_long_snakes_as_with_short_ones() {
    let size_of_move = |length| {
        let setup = open(100, 100).with_count(Count::Players, 2).with_count(Count::Length, length);
        let mut game = Game::new(&setup, 1).unwrap();
        let before = game.board().clone();
        game.step(&[]);
        bytes(&BoardChange::between(&before, game.board())).len()
    };
    assert_eq!([3, 1000].map(size_of_move), [11, 11]);
}

#[test]
fn the_checksum_tells_a_fruit_in_another_place() {
    let checksum = |seed| WireBoard::of(Game::new(&open(20, 20), seed).unwrap().board()).checksum();
    assert_eq!(checksum(1), checksum(1));
    assert_ne!(checksum(1), checksum(2));
}
