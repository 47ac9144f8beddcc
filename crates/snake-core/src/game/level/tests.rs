use proptest::prelude::*;

use super::*;
use crate::game::tests::seeded;
use crate::game::{Count, Game, Rule, Setup, Tile};

const ROOM: &str = "name = Комната 蛇\nportals = A\nstart\n#########\n#A      #\n#   @   #\n# #   A #\n#    2  #\n#########\nend\n";

fn picture(rows: &str) -> Result<Level, Mistake> {
    Level::parse(&format!("start\n{}\nend", rows.replace('/', "\n")), "test")
}

fn game(level: Level) -> Game {
    Game::new(&Setup::default().with_level(level), 1).unwrap()
}

#[test]
fn typed_files_give_the_same_level() {
    let clean = Level::parse(ROOM, "").unwrap();
    assert_eq!((clean.name(), clean.size()), ("Комната 蛇", Size::new(7, 4).unwrap()));
    let typed = [
        ROOM.replace('\n', "\r\n"),
        ROOM.replace('\n', "\r"),
        ROOM.replace('\n', "  \n"),
        ROOM.replace('\n', "\n\n"),
        ROOM.replace('\n', "\n   "),
        format!("\u{feff}{}", ROOM.trim_end()),
        ROOM.replace("start", "START")
            .replace("end", "End")
            .replace("name = ", "NAME=")
            .replace("#A", "#a"),
        format!("; a comment\n# another\n{ROOM}author = me\n"),
    ];
    for text in typed {
        assert_eq!(Level::parse(&text, "").as_ref(), Ok(&clean), "{text:?}");
    }
}

#[test]
fn mistakes_name_their_place_and_cause() {
    let cases = [
        ("#   @   #", "#   @  #", "line 6, column 9: this row is 8 wide"),
        ("#   @   #", "#   @    #", "line 6, column 10: this row is 10 wide"),
        ("#   @", "#\t  @", "line 6, column 2: a tab"),
        ("  A #", "    #", "line 5, column 2: portal A needs two ends"),
        ("name", "nmae", "line 1, column 1: unknown key `nmae`"),
        ("portals = A", "goal = lots", "line 2, column 8: goal: use a whole number"),
        ("end\n", "", "line 3, column 1: this `start` has no `end`"),
        (ROOM, "", "line 1, column 1: there is no picture"),
    ];
    for (from, to, expected) in cases {
        let message = Level::parse(&ROOM.replace(from, to), "").unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn a_start_in_a_blind_alley_is_refused() {
    let mistake =
        picture("##########/#  @     #/##########/#        #/#        #/##########").unwrap_err();
    assert!(
        mistake.to_string().starts_with("line 3, column 4: a snake that starts here must crash")
    );
}

#[test]
fn a_start_against_a_wall_folds_the_body_and_still_heads_right() {
    let game = game(picture("########/#      #/#@     #/#      #/#      #/########").unwrap());
    let snake = game.board().snake(Seat::FIRST);
    assert_eq!(
        (snake.head(), snake.heading(), snake.length()),
        (Cell::new(0, 1), Direction::Right, 3)
    );
}

#[test]
fn a_start_that_faces_a_wall_is_turned_away_from_it() {
    let mut game = game(picture("########/#     @#/#      #/#      #/#      #/########").unwrap());
    assert_eq!([game.step(&[]), game.step(&[]), game.step(&[])], [None; 3]);
}

#[test]
fn ground_behind_a_wall_counts_only_when_the_edges_join() {
    let level = picture("#########/#     # #/#  @  # #/#     # #/#     # #/#########").unwrap();
    let sealed = game(level.clone());
    assert_eq!((sealed.board().ground(), sealed.board().tile(Cell::new(6, 0))), (20, Tile::Sealed));
    let wrapped = Setup::default().with_level(level).with_rule(Rule::Wrap, true);
    assert_eq!(Game::new(&wrapped, 1).unwrap().board().ground(), 24);
}

#[test]
fn built_in_levels_seat_everyone_and_have_rising_goals_and_no_dead_ends() {
    let goals: Vec<u32> = Level::built_in().map(|level| level.goal().unwrap()).collect();
    assert!(goals.len() == 12 && goals.is_sorted());
    for level in Level::built_in() {
        let setup = Setup::default().with_level(level.clone());
        let game = Game::new(&setup.with_count(Count::Players, 2).with_count(Count::Rivals, 5), 1)
            .unwrap();
        let board = game.board();
        for cell in board.size().cells() {
            assert_ne!(board.tile(cell), Tile::Sealed, "{} {cell:?}", level.name());
            let exits = board.field.neighbours(cell).count();
            assert!(!board.tile(cell).is_ground() || exits >= 2, "{} {cell:?}", level.name());
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn an_altered_file_is_refused_or_plays_and_survives_rewriting(
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[ #@2Aa\n\t=é\u{1b}]{0,2}"), 1..5),
    ) {
        let mut text: Vec<String> = ROOM.chars().map(String::from).collect();
        for (place, replacement) in edits {
            *place.get_mut(&mut text) = replacement;
        }
        match Level::parse(&text.concat(), "") {
            Ok(level) => {
                prop_assert_eq!(Level::parse(&level.to_string(), ""), Ok(level.clone()));
                prop_assert_eq!(game(level).step(&[]), None);
            }
            Err(mistake) => prop_assert!(!mistake.to_string().contains(char::is_control)),
        }
    }
}
