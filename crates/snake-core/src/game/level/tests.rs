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
        ROOM.replace("\n#", "\n  #"),
        ROOM.replace("\n#", "\n\t#"),
        ROOM.replace("\n# #", "\n   # #"),
        ROOM.replace('\n', "    \n").replace("\n# #", "\n # #"),
        format!("[level]\n{ROOM}colour = red\n"),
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
        ("  A #", "    #", "line 5, column 2: portal A needs two ends"),
        ("portals = A", "portals = AB", "line 2, column 1: portal B needs two ends"),
        ("name =", "name", "line 1, column 1: `name Комната 蛇` is not `key = value`"),
        ("end\n", "", "line 3, column 1: this `start` has no `end`"),
        (ROOM, "", "line 1, column 1: there is no picture"),
    ];
    for (from, to, expected) in cases {
        let message = Level::parse(&ROOM.replace(from, to), "").unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}

/// Each picture is what nsnake 3.0.1 shows for that file.
#[test]
fn untidy_files_have_the_cells_that_nsnake_gives_them_and_a_warning() {
    const TIDY: &str =
        "##########/#        #/# @   #  #/#        #/#  ##    #/#        #/##########";
    let narrow = "########/#      #/# @   ##/#      #/#  ##  #/#      #/########";
    let closed_early = TIDY.replace("#  ##    #", "#  ## #  #");
    let cases = [
        ("#  ##    #", "#  ##    # # x", TIDY, "line 6, column 11: this row is 14 wide"),
        ("#  ##    #", "#  ## #", &closed_early, "line 6, column 8: this row is 7 wide"),
        ("##########/#  ", "########/#  ", narrow, "line 3, column 9: this row is 10 wide"),
        ("#  ##", "#\t ##", TIDY, "line 6, column 2: a tab counts as one cell"),
        ("#  ##    #", "#é##    #/end/start", TIDY, "line 8, column 1: a second `start`"),
        ("start", "nmae = x/start", TIDY, "line 1, column 1: unknown key `nmae`"),
        (
            "start",
            "goal = eat it all/start",
            TIDY,
            "line 1, column 8: goal is ignored: use a score",
        ),
    ];
    for (from, to, cells, warning) in cases {
        let text = format!("start/{TIDY}/end").replace(from, to).replace('/', "\n");
        let source = LevelFile::read(text.into()).unwrap();
        assert_eq!(source.level("test"), picture(cells), "{to}");
        assert!(source.warnings()[0].to_string().starts_with(warning), "{:?}", source.warnings());
    }
}

#[test]
fn a_picture_without_any_border_keeps_its_left_side() {
    let bare = picture("        /  ###   /  @     /  ###  #/        /        ");
    assert_eq!(bare, picture("########/# ###  #/# @    #/# ###  #/#      #/########"));
}

#[test]
fn a_border_with_gaps_is_not_taken_for_an_indent() {
    let whole = picture("########/#      #/#  @   #/# #    #/#      #/########");
    for rows in [
        " ###### /#      #/#  @   #/# #    #/#      #/ ###### ",
        "########/        /   @    /# #    #/#      #/########",
        " #######/       #/   @   #/  #    #/       #/ #######",
        "   ###### /  #      #/  #  @   #/  # #    #/  #      #/   ###### ",
    ] {
        assert_eq!(picture(rows), whole, "{rows}");
    }
}

#[test]
fn a_further_start_faces_the_way_that_its_key_says() {
    let heading_of_start_2 = |keys: &str| {
        let rows = "/#          #".repeat(4);
        let text =
            format!("{keys}/start/############/# @        #{rows}/#        2 #/############/end");
        let level = Level::parse(&text.replace('/', "\n"), "").unwrap();
        assert_eq!(Level::parse(&level.to_string(), "").as_ref(), Ok(&level));
        let setup = Setup::default().with_level(level.clone()).with_count(Count::Rivals, 1);
        let game = Game::new(&setup, 1).unwrap();
        let second = game.board().snakes().iter().find(|snake| snake.head().x == 8).unwrap();
        (second.heading(), level.fingerprint())
    };
    let (usual, turned) = (heading_of_start_2(""), heading_of_start_2("Heading2 = UP"));
    assert_eq!((usual.0, turned.0), (Direction::Left, Direction::Up));
    assert_ne!(usual.1, turned.1);
    assert_eq!(heading_of_start_2("heading2 = left/heading3 = up/author = Ada"), usual);
}

#[test]
fn an_edit_keeps_every_line_that_it_need_not_change() {
    let file = b"\xef\xbb\xbf; mine\r\nNAME   = Old\r\nauthor=Jos\xe9\r\ngoal = 5\r\n[more]\r\n\
        start\r\n######\r\n#@...#\r\n#....#\r\n#....#\r\n#....#\r\n######\r\nend\r\ncolour = red";
    let source = LevelFile::read(file.into()).unwrap();
    let mut sketch = source.sketch().clone();
    let rewritten = |sketch: &Sketch| source.rewritten(sketch).escape_ascii().to_string();
    let file = file.escape_ascii().to_string();
    assert_eq!(rewritten(&sketch), file);

    (sketch.title, sketch.design.goal) = ("New".to_owned(), None);
    sketch.face(Seat::FIRST, Cell::new(0, 0), Direction::Down);
    let file = file.replace("Old", "New").replace(r"goal = 5\r\n", "");
    let file = file.replace("start", r"heading = down\r\nstart");
    assert_eq!(rewritten(&sketch), file);

    sketch.put(Cell::new(3, 0), Piece::Wall);
    assert_eq!(rewritten(&sketch), file.replace("#@...#", "#@  ##").replace('.', " "));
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
    assert_eq!(goals.len(), 12);
    assert!(goals.is_sorted());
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
    fn the_survey_and_the_game_agree(
        walls in prop::collection::vec(prop::bool::weighted(0.35), 36),
        marked in prop::sample::subsequence(Vec::from_iter(0..36), 3).prop_shuffle(),
        has_portal: bool,
    ) {
        let size = Size::new(6, 6).unwrap();
        let sketch = Sketch::from_fn(size, |cell| match size.index(cell) {
            index if index == marked[0] => Piece::Start(Seat::FIRST),
            index if has_portal && marked.contains(&index) => Piece::Portal(b'A'),
            index if walls[index] => Piece::Wall,
            _ => Piece::Floor,
        });
        let (survey, level) = (Survey::of(&sketch), Level::of_sketch(&sketch, ""));
        prop_assert_eq!(survey.flaw, level.clone().err());
        if let Ok(game) = level.map(game) {
            for cell in size.cells() {
                let is_sealed = game.board().tile(cell) == Tile::Sealed;
                prop_assert_eq!(survey.ground(cell) == Ground::Unreachable, is_sealed);
            }
        }
    }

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
                prop_assert_eq!(Level::title_in(&text.concat(), ""), level.name());
                prop_assert_eq!(game(level).step(&[]), None);
            }
            Err(mistake) => prop_assert!(!mistake.to_string().contains(char::is_control)),
        }
    }
}

#[test]
fn a_picture_is_refused_without_being_quoted() {
    let mistake = file::LevelFile::read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".to_vec()).unwrap_err();
    assert_eq!(
        mistake.to_string(),
        "line 1, column 1: this is no text: choose a level file, such as a .nsnake"
    );
}
