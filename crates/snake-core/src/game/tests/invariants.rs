//! Random games under random rules, checked on every tick.

use std::collections::HashMap;

use proptest::prelude::*;

use super::*;

const GOALS: [&str; 5] = ["", "fruit", "exit 2", "survive 9", "outlast"];

fn with_everything(goal: &str) -> Level {
    let picture = "\
################
#   k  #  x    #
# @ *  K   ... #
#  p   #   . v #
#      P   ... #
#  *   #       #
# >... P  p *  #
#      #  A    #
#  A q Q   ^   #
#      #       #
################";
    let header = "pieces = fruit exits keys plates patrols\nportals = A";
    Level::parse(&format!("{header}\ngoal = {goal}\nstart\n{picture}\nend"), "All").unwrap()
}

/// Any board with any value of every rule in the table. Some are too crowded to start.
pub(crate) fn any_setup() -> impl Strategy<Value = Setup> {
    let on = |level| Setup::default().with_level(level);
    let board = prop_oneof![
        6 => (4..16u16, 4..16u16).prop_map(|(width, height)| open(width, height)),
        2 => (0..Level::CAMPAIGN_LENGTH).prop_map(move |index| on(Level::of_campaign(index))),
        1 => Just(on(level(WITH_TRAPS))),
        3 => prop::sample::select(&GOALS).prop_map(move |goal| on(with_everything(goal))),
    ];
    let values: Vec<_> = SetupKey::all().map(any_value).collect();
    (board, values).prop_map(|(setup, values)| {
        SetupKey::all()
            .zip(values)
            .fold(setup, |setup, (key, value)| key.set(setup, &value).unwrap())
    })
}

/// Any value for a key. It is often the default, and never a large number.
fn any_value(key: SetupKey) -> impl Strategy<Value = String> {
    let values: Vec<String> = match key {
        SetupKey::Speed => vec!["0.5".to_owned(), "12.25".to_owned()],
        SetupKey::Count(count) => count.range().take(12).map(|value| value.to_string()).collect(),
        SetupKey::Rule(_) => vec!["true".to_owned()],
        SetupKey::Difficulty | SetupKey::Ruleset | SetupKey::Format => key.words(),
    };
    let is_switch = matches!(key, SetupKey::Rule(_));
    let usual = Just(key.value(&Setup::default()));
    prop_oneof![1 + u32::from(is_switch) => usual, 1 => prop::sample::select(values)]
}

/// Turns that mostly stay alive and often eat, so that games get somewhere.
pub(crate) fn wander(board: &Board, random: &mut Random) -> Vec<Direction> {
    let turn = |snake: &Snake| {
        let merit =
            |way: &Direction| match board.next(snake.head(), *way).map(|cell| board.tile(cell)) {
                Some(Tile::Food) => 200,
                Some(Tile::Free) => 97 + random.below(100),
                _ => random.below(100),
            };
        Direction::ALL.into_iter().max_by_key(merit).unwrap()
    };
    board.snakes().iter().map(turn).collect()
}

fn check_bodies(board: &Board) {
    let mut owners = HashMap::new();
    for snake in board.snakes().iter().filter(|snake| snake.is_on_board()) {
        let has_stack = snake.visible_body().len() < snake.length();
        assert!(!has_stack || board.setup().ruleset() == Ruleset::Battlesnake);
        for (ahead, behind) in snake.visible_body().zip(snake.visible_body().skip(1)) {
            assert_eq!(
                board.next(behind.cell, ahead.heading),
                Some(ahead.cell),
                "a body came apart"
            );
        }
        for segment in snake.visible_body() {
            let earlier = owners.insert(segment.cell, snake.seat());
            let may_cross =
                earlier == Some(snake.seat()) && board.setup().has(Rule::NoSelfCollision);
            assert!(earlier.is_none() || may_cross, "two segments share a cell");
        }
        let setup = board.setup();
        let is_constrictor =
            (setup.format(), setup.ruleset()) == (Format::Trails, Ruleset::Battlesnake);
        if !(setup.has(Rule::Bonus)
            || setup.has(Rule::Shedding)
            || setup.format() == Format::Brawl
            || is_constrictor)
        {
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
    let reached = graph::reachable(&board.field, [first(game).head()], |_| true);
    let ground = board.size().cells().filter(|&cell| board.tile(cell).is_ground());
    assert_eq!(ground.count(), board.ground());
    if first(game).is_on_board() && board.is_static() {
        assert_eq!(
            reached.iter().filter(|&&it| it).count(),
            board.ground(),
            "the board is cut apart"
        );
    }
    let free = board.size().cells().filter(|&cell| board.tile(cell) == Tile::Free).count();
    assert_eq!(board.field.free_cells(), free);
    let fell = |food: &&Food| food.kind == FoodKind::Fruit && food.origin == FoodOrigin::Fell;
    let fruits = board.foods().iter().filter(fell).count() as u32;
    let wanted = board.setup().count(Count::Food);
    if board.setup().format() == Format::Trails || board.placed_fruit() > 0 {
        return assert_eq!(fruits, 0);
    }
    let free = if board.layout.is_some() { 0 } else { free };
    let (has_room, most) = match board.setup().ruleset() {
        Ruleset::Classic => (free > 0, wanted.max(board.snakes().len() as u32)),
        Ruleset::Battlesnake => (free > 4 * board.snakes().len(), u32::MAX),
    };
    assert!(fruits <= most);
    assert!(fruits >= wanted || !has_room || game.outcome().is_some());
}

/// Nothing kills without warning.
fn check_fairness(before: &Board, board: &Board, snake: &Snake) {
    let was = before.snake(snake.seat());
    let ahead = before.next(snake.head(), snake.heading());
    if snake.is_alive()
        && board.next(snake.head(), snake.heading()).is_none()
        && let Some(cell) = ahead
    {
        let warnings = [Feature::Closing { closes_in: 1 }];
        let was_warned = before.features().any(|(at, it)| at == cell && warnings.contains(&it))
            || before.harms(cell, 1)
            || (board.tile(cell) == Tile::Skin && before.tile(cell) != Tile::Free);
        assert!(was_warned, "a wall rose just ahead");
    }
    if was.is_alive() && snake.crash().is_some_and(|crash| crash.cause == Cause::Patrol) {
        assert!(before.harms(ahead.unwrap(), 1), "a patrol was not foreseen");
    }
    if was.is_alive() && (was.rest() > 0 || before.will_swap(was)) {
        assert!(snake.is_alive(), "a snake had no rest");
        assert!(!snake.moved(), "a snake had no rest");
    }
    if !was.is_alive() && snake.is_alive() {
        let ahead = board.next(snake.head(), snake.heading());
        assert!(snake.rest() > 0, "a snake came back to die");
        assert!(ahead.is_some(), "a snake came back to die");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_tick_keeps_the_invariants(setup in any_setup(), seed: u64) {
        let Ok(mut game) = Game::new(&setup, seed) else {
            prop_assert!(Game::new(&setup, !seed).is_err(), "the seed decided whether a setup fits");
            prop_assert!(setup.check_start().is_err());
            return Ok(());
        };
        prop_assert_eq!(setup.check_start(), Ok(()));
        let mut twin = Game::new(&setup, seed).unwrap();
        let mut random = Random::new(!seed);
        while game.outcome().is_none() && game.board().tick() < 200 {
            check_bodies(game.board());
            check_ground(&game);
            let before = game.board().clone();
            let turns = wander(game.board(), &mut random);
            prop_assert_eq!(game.step(&turns), twin.step(&turns));
            prop_assert_eq!(game.board().foods(), twin.board().foods());
            for snake in game.board().snakes() {
                check_fairness(&before, game.board(), snake);
            }
        }
        check_bodies(game.board());
    }

    #[test]
    fn a_guess_kills_nobody_and_is_right_where_nobody_dies(setup in any_setup(), seed: u64) {
        let Ok(mut game) = Game::new(&setup, seed) else { return Ok(()) };
        let mut random = Random::new(!seed);
        let living = |board: &Board| board.snakes().iter().filter(|it| it.is_alive()).count();
        let bodies = |board: &Board| board.snakes().iter().map(cells).collect::<Vec<_>>();
        while game.outcome().is_none() && game.board().tick() < 30 {
            let (turns, mut guessed) = (wander(game.board(), &mut random), game.board().clone());
            guessed.guess(&turns);
            check_bodies(&guessed);
            prop_assert_eq!(living(&guessed), living(game.board()));
            game.step(&turns);
            let has_died = |it: &Snake| it.crash().is_some() != guessed.snake(it.seat()).crash().is_some();
if !game.board().snakes().iter().any(has_died) {
                prop_assert_eq!(bodies(&guessed), bodies(game.board()));
            }
        }
    }
}
