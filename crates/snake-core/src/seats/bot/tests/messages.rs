use serde_json::{Value, json};

use crate::game::{
    Cell, Count, Direction, FoodKind, Format, Rule, Ruleset, Seat, Setup, Size, Tile,
};
use crate::replay::Recorder;
use crate::seats::Lineup;
use crate::seats::bot::messages::{read_reply, state};
use crate::seats::bot::{Timeout, distinct_names};

fn sent(recorder: &Recorder) -> Value {
    serde_json::from_str(&state(&Lineup::of(recorder), recorder.game().board(), Seat::FIRST))
        .unwrap()
}

/// A cell of the default board, as a bot sees it.
fn point(cell: Cell) -> Value {
    json!({"x": cell.x, "y": 17 - cell.y})
}

#[test]
fn a_state_has_every_field_and_counts_y_upwards() {
    let mut recorder = Recorder::new(&Setup::default(), 1).unwrap();
    recorder.step(&[Direction::Up]);
    let you = json!({
        "id": "seat-1", "name": "Player", "health": 100, "length": 3,
        "head": {"x": 6, "y": 9}, "body": [{"x": 6, "y": 9}, {"x": 6, "y": 8}, {"x": 5, "y": 8}],
        "latency": "0", "shout": "", "squad": "",
        "customizations": {"color": "#888888", "head": "default", "tail": "default"},
    });
    let settings = json!({
        "foodSpawnChance": 0, "minimumFood": 1, "hazardDamagePerTurn": 100,
        "hazardMap": "", "hazardMapAuthor": "", "royale": {"shrinkEveryNTurns": 0},
        "squad": {
            "allowBodyCollisions": false, "sharedElimination": false,
            "sharedHealth": false, "sharedLength": false,
        },
    });
    let food = point(recorder.game().board().foods()[0].cell);
    let expected = json!({
        "game": {
            "id": "game-a988dff7", "map": "standard", "timeout": 500, "source": "custom",
            "ruleset": {"name": "solo", "version": "v1.0.0", "settings": settings},
        },
        "turn": 1,
        "board": {"width": 24, "height": 18, "food": [food], "hazards": [], "snakes": [you]},
        "you": you,
    });
    assert_eq!(sent(&recorder), expected);
}

#[test]
fn a_battlesnake_starts_stacked_and_loses_health() {
    let setup = Setup::default().with_ruleset(Ruleset::Battlesnake).with_count(Count::Players, 2);
    let setup = setup.with_grid(Size::clamped(11, 11));
    let mut recorder = Recorder::new(&setup, 1).unwrap();
    let first = sent(&recorder);
    assert_eq!(first["you"]["body"], json!(vec![&first["you"]["head"]; 3]));
    assert_eq!(first["game"]["ruleset"]["name"], "standard");
    recorder.step(&[Direction::Up; 2]);
    assert_eq!(sent(&recorder)["you"]["health"], 99);
    let wrapped = Recorder::new(&setup.with_rule(Rule::Wrap, true), 1).unwrap();
    assert_eq!(sent(&wrapped)["game"]["ruleset"]["name"], "wrapped");
}

#[test]
fn royale_and_constrictor_go_by_their_names() {
    let setup = Setup::default().with_ruleset(Ruleset::Battlesnake).with_count(Count::Players, 2);
    let mut royale = Recorder::new(&setup.clone().with_format(Format::Shrink), 1).unwrap();
    (0..25).for_each(|tick| assert_eq!(royale.step(&[Direction::ALL[tick % 4]; 2]), None));
    let told = sent(&royale);
    let (game, settings) = (&told["game"], &told["game"]["ruleset"]["settings"]);
    assert_eq!([&game["map"], &game["ruleset"]["name"]], ["royale"; 2]);
    assert_eq!(
        [&settings["hazardDamagePerTurn"], &settings["royale"]["shrinkEveryNTurns"]],
        [14, 25]
    );
    let board = royale.game().board();
    let side: Vec<_> = board.size().cells().filter(|&it| board.is_hazard(it)).map(point).collect();
    assert!([18, 24].contains(&side.len()));
    assert!(told["board"]["hazards"] == json!(side));

    let told = sent(&Recorder::new(&setup.with_format(Format::Trails), 1).unwrap());
    assert_eq!(
        [&told["game"]["map"], &told["game"]["ruleset"]["name"]],
        ["standard", "constrictor"]
    );
    assert_eq!(told["board"]["food"], json!([]));
}

#[test]
fn walls_portals_and_poison_are_hazards() {
    let setup = Setup::default().with_rule(Rule::Portals, true).with_rule(Rule::Poison, true);
    let recorder = Recorder::new(&setup.with_count(Count::Obstacles, 5), 1).unwrap();
    let (board, told) = (recorder.game().board(), &sent(&recorder)["board"]);
    let poison = board.foods().iter().find(|food| food.kind == FoodKind::Poison).unwrap().cell;
    let walls = board.size().cells().filter(|&cell| board.tile(cell) == Tile::Wall);
    let hazards = told["hazards"].as_array().unwrap();
    assert_eq!((hazards.len(), told["food"].as_array().unwrap().len()), (5 + 2 + 1, 1));
    assert!(walls.chain(board.portals()[0]).chain([poison]).all(|it| hazards.contains(&point(it))));
    assert_eq!(told["portals"], json!([board.portals()[0].map(point)]));
    assert_eq!(told["poison"], json!([point(poison)]));
}

#[test]
fn a_dead_snake_is_a_hazard_while_it_lies_in_the_way() {
    let mut recorder = Recorder::new(&Setup::default().with_count(Count::Players, 3), 1).unwrap();
    while recorder.game().board().snake(Seat::FIRST).is_alive() {
        let circling = Direction::ALL[recorder.game().board().tick() as usize % 4];
        recorder.step(&[Direction::Up, circling, circling]);
    }
    let told = sent(&recorder);
    assert_eq!(told["board"]["snakes"].as_array().unwrap().len(), 2);
    let wreck = recorder.game().board().snake(Seat::FIRST).body().map(|it| point(it.cell));
    assert_eq!(told["board"]["hazards"], Value::from_iter(wreck));
    let heights: Vec<_> =
        told["you"]["body"].as_array().unwrap().iter().map(|it| &it["y"]).collect();
    assert_eq!(heights, [18, 17, 16], "it is told of its fatal move");
}

#[test]
fn a_move_is_read_as_bots_write_it() {
    for text in [
        r#"{"move":"left"}"#,
        "\u{feff}{ \"shout\": null, \"move\": \"LEFT\", \"more\": [1] }\r\n",
        r#"{"Move": "Left"}"#,
    ] {
        assert_eq!(read_reply(text.as_bytes()).map(|it| it.turn), Ok(Direction::Left), "{text}");
    }
    for text in ["", "left", "{}", r#"{"move": "west"}"#, r#"{"move": 3}"#, &"[".repeat(9999)] {
        assert!(read_reply(text.as_bytes()).is_err(), "{text}");
    }
}

#[test]
fn names_come_out_distinct_short_and_printable() {
    let wishes = ["hard", "hard", "a name that is far too long", "a name that is far to", "\x1b"];
    assert_eq!(
        distinct_names(wishes.map(str::to_owned)),
        ["hard", "hard #2", "a name that is far t", "a name that is fa #2", "�"]
    );
}

#[test]
fn a_timeout_is_in_milliseconds() {
    assert_eq!(" 500 MS".parse(), Ok(Timeout::default()));
    for text in ["0", "0.5", "-1", "1s", "3600001"] {
        assert!(text.parse::<Timeout>().unwrap_err().to_string().contains("milliseconds"));
    }
}
