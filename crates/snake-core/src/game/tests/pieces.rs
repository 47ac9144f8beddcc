//! Keys, plates, patrols, exits and placed fruit, and the goals that go with them.

use super::*;

/// A level with every family of pieces, as designed. Rows are split at `/`, and get a border.
pub(super) fn designed(header: &str, rows: &str) -> Game {
    let border = "#".repeat(rows.find('/').unwrap() + 2);
    let rows = format!("{border}\n#{}#\n{border}", rows.replace('/', "#\n#"));
    let text = format!("pieces = fruit exits keys plates patrols\n{header}\nstart\n{rows}\nend");
    let setup = Setup::default().with_level(Level::parse(&text, "Test").unwrap());
    Game::new(&setup.as_designed(), 1).unwrap()
}

fn features_on(game: &Game, x: u16, y: u16) -> Vec<Feature> {
    game.board().features().filter(|it| it.0 == Cell::new(x, y)).map(|it| it.1).collect()
}

fn tile(game: &Game, x: u16, y: u16) -> Tile {
    game.board().tile(Cell::new(x, y))
}

const VAULT: &str = "      #     /  @ k K     /      L     /    l #     ";

#[test]
fn a_key_opens_the_doors_of_its_symbol_and_no_others() {
    let mut game = designed("", VAULT);
    assert_eq!(features_on(&game, 4, 1), [Feature::Key(Symbol::Circle)]);
    assert_eq!(features_on(&game, 6, 2), [Feature::Door(Symbol::Square)]);
    play(&mut game, "R");
    assert_eq!(tile(&game, 6, 1), Tile::Door);
    play(&mut game, "R");
    assert_eq!((features_on(&game, 4, 1), features_on(&game, 6, 1)), (vec![], vec![]));
    assert_eq!(play(&mut game.clone(), "RRR"), None);
    assert_eq!(play(&mut game, "DRR"), Some(Outcome::Crashed(Cause::Wall)));
}

#[test]
fn fruit_falls_behind_a_door_only_once_it_is_open() {
    let mut game = designed("food = 30", VAULT);
    let is_behind = |game: &Game| game.board().foods().iter().any(|food| food.cell.x > 6);
    assert!(!is_behind(&game));
    play(&mut game, "RR");
    assert!(is_behind(&game));
}

const GATED: &str = "             #   /      @p     P   /             #   /    *        #   ";

#[test]
fn a_gate_lets_through_only_a_snake_that_is_long_enough() {
    let through = |length| play(&mut designed(&format!("length = {length}"), GATED), "RRRRRRRR");
    assert_eq!([4, 5].map(through), [Some(Outcome::Crashed(Cause::Wall)), None]);
}

#[test]
fn a_gate_counts_down_and_never_shuts_on_a_snake_or_beside_a_head() {
    let mut game = designed("length = 5", GATED);
    let mut seen = Vec::new();
    for turn in "RRRRRRRRRDDL".chars() {
        assert_eq!(play(&mut game, &turn.to_string()), None);
        let [Feature::Gate { open_for, .. }] = features_on(&game, 13, 1)[..] else { panic!() };
        seen.push(open_for.map_or('-', |moves| char::from(b'0' + moves as u8)));
    }
    assert_eq!(String::from_iter(seen), "54321000000-");
}

#[test]
fn fruit_follows_a_player_through_a_gate() {
    let mut game = designed("length = 5", &GATED.replace('*', " "));
    assert!(game.board().foods()[0].cell.x < 13);
    play(&mut game, "RRRRRRRR");
    assert!(matches!(game.board().foods(), [food] if food.cell.x > 13));
}

#[test]
fn a_patrol_paces_a_line_circles_a_loop_and_stands_without_a_beat() {
    let mut game = designed("twists = wrap", "  @       /          />..  v. ^ /     ..   ");
    let mut seen = [const { Vec::new() }; 3];
    for _ in 0..6 {
        let patrols = seen.iter_mut().zip(game.board().patrols());
        patrols.for_each(|(seen, patrol)| seen.push((patrol.cell.x, patrol.cell.y)));
        play(&mut game, "RR");
    }
    assert_eq!(seen[0], [0, 1, 2, 1, 0, 1].map(|x| (x, 2)));
    assert_eq!(seen[1], [(5, 2), (5, 3), (6, 3), (6, 2), (5, 2), (5, 3)]);
    assert_eq!(seen[2], [(8, 2); 6]);
}

#[test]
fn a_patrol_kills_a_head_that_it_meets_from_either_parity_and_spares_a_body() {
    for ruleset in Ruleset::ALL {
        let ending = |rows: &str, turns: &str| {
            let setup = designed("", rows).board().setup().clone().with_ruleset(ruleset);
            play(&mut Game::new(&setup, 1).unwrap(), turns)
        };
        let room = "/           /           /          *";
        for row in ["  @.....<  ", "  @......< ", "  @.......<"] {
            assert_eq!(
                ending(&format!("{row}{room}"), "RRRRRRR"),
                Some(Outcome::Crashed(Cause::Patrol))
            );
        }
        assert_eq!(ending("  @.       /   ^       /           /          *", "RRRR"), None);
    }
}

#[test]
fn placed_fruit_is_not_replaced_and_the_last_one_wins() {
    let rows = "  @ * *   /          /          /          ";
    let mut game = designed("goal = fruit", rows);
    assert_eq!(play(&mut game, "RR"), None);
    assert_eq!(
        (game.board().foods().len(), game.board().progress()),
        (1, Some(("Fruit".into(), "1/2".into())))
    );
    assert_eq!(play(&mut game, "RR"), Some(Outcome::Won(Seat::FIRST)));

    let mut game = designed("goal = 5", rows);
    play(&mut game, "RRRR");
    assert_eq!(
        game.board().foods().iter().map(|food| food.origin).collect::<Vec<_>>(),
        [FoodOrigin::Fell]
    );
}

#[test]
fn an_exit_is_floor_until_the_player_has_its_points() {
    let mut game = designed("goal = exit 1", "  @ x * x /          /          /          ");
    assert_eq!(features_on(&game, 8, 0), [Feature::Exit { is_open: false }]);
    assert_eq!(play(&mut game, "RRRRR"), None);
    assert_eq!(
        (game.board().foods(), game.board().progress()),
        (&[][..], Some(("Exit".into(), "open".into())))
    );
    assert_eq!(play(&mut game, "R"), Some(Outcome::Won(Seat::FIRST)));
}

const RING_ROAD: &str = "  @       /          /          /       2  /         *";

#[test]
fn surviving_counts_seconds_at_any_speed() {
    for (rules, moves) in
        [("speed = 8", 24), ("speed = 14", 42), ("speed = 5\ntwists = wrap accelerate", 15)]
    {
        let mut game = designed(&format!("goal = survive 3\ntwists = wrap\n{rules}"), RING_ROAD);
        assert_eq!(game.board().progress(), Some(("Time".into(), "0:03".into())));
        assert_eq!(play(&mut game, &"R".repeat(99)), Some(Outcome::Won(Seat::FIRST)));
        assert_eq!(game.board().tick(), moves);
    }
}

#[test]
fn a_dead_rival_ends_only_a_contest() {
    let ending = |goal: &str, turns: &str| {
        let mut game = designed(&format!("goal = {goal}\nrivals = 1"), RING_ROAD);
        assert_eq!(first(&game).head(), Cell::new(2, 0), "the player has the first start");
        play(&mut game, turns)
    };
    assert_eq!(ending("outlast", "RRRRRRRD"), Some(Outcome::Won(Seat::FIRST)));
    assert_eq!(ending("fruit", "RRRRRRRD"), None);
    assert_eq!(ending("fruit", "U"), Some(Outcome::Crashed(Cause::Wall)));
}

#[test]
fn stars_come_with_the_goal_and_each_mark_that_is_met() {
    let stars = |marks: &str, turns: &str| {
        let rows = "  @ * x   /          /          /          ";
        let mut game = designed(&format!("goal = exit\nspeed = 2\nstars = {marks}"), rows);
        play(&mut game, turns);
        game.stars()
    };
    let both = |marks| [stars(marks, "RRRR"), stars(marks, "DRRRRU"), stars(marks, "RRR")];
    assert_eq!(both("4 moves, 1 point"), [3, 1, 0]);
    assert_eq!(both("2 seconds, 6 moves"), [3, 2, 0]);
    assert_eq!(both(""), [1, 1, 0]);
}

#[test]
fn placed_fruit_moves_away_from_the_closing_edges() {
    let rows = format!("*         {}/    @     {0}", "/          ".repeat(4));
    let mut game = designed("goal = fruit\nformat = shrink", &rows);
    assert_eq!(play(&mut game, &"RDLU".repeat(20)), None);
    assert_eq!((tile(&game, 0, 0), game.board().placed_fruit()), (Tile::Wall, 1));
}
