use crate::support::{DOWN, FEAST, Home, LEFT, RIGHT, Terminal, UP, eventually, snake};

#[test]
fn a_whole_game_is_played_and_leaves_the_working_folder_alone() {
    let home = Home::new();
    let mut game = home.play(&format!("--frontend tty --speed 100 {FEAST}"));
    game.shows("Score 0  Length 3  Speed 100")
        .press(RIGHT)
        .shows("You hit a wall.")
        .shows("Score 8")
        .quit();
    assert_eq!(home.result_of(""), r#"{"outcome":"wall","ticks":9,"score":8}"#);
    assert_eq!(home.file("").read_dir().unwrap().count(), 0);
}

#[test]
fn ascii_is_plain_and_has_one_head() {
    let home = Home::new();
    let mut game = home.play("--ascii --seed 1 --name a@b");
    let text = game.shows("Q quit").shows("o o @").shows("*").shows("#####").text();
    assert_eq!(text.matches('@').count(), 1);
    assert!(game.bytes().is_ascii());
}

#[test]
fn each_depth_of_colour_gets_only_the_codes_that_it_knows() {
    let home = Home::new();
    for (name, value, expected) in [
        ("COLORTERM", "truecolor", [true, false, false]),
        ("TERM", "xterm-256color", [false, true, false]),
        ("TERM", "xterm", [false, false, true]),
        ("NO_COLOR", "1", [false; 3]),
    ] {
        let mut command = home.pty_command(&snake(), []);
        command.env(name, value);
        let bytes = Terminal::start(command).shows("Q quit").bytes();
        let [true_colour, indexed, basic] =
            ["38;2;", "38;5;", "[32m"].map(|code| bytes.contains(code));
        assert_eq!([true_colour, indexed && !true_colour, basic], expected, "{name}={value}");
    }
}

#[test]
fn a_terminal_without_utf8_gets_ascii_unless_the_player_says_otherwise() {
    let home = Home::new();
    for (name, value) in [("LC_ALL", "C"), ("LANG", "en_GB.ISO-8859-1"), ("TERM", "vt100")] {
        for flags in [None, Some("--no-ascii")] {
            let mut command = home.pty_command(&snake(), flags);
            command.env(name, value);
            let bytes = Terminal::start(command).shows("Q quit").bytes();
            assert_eq!(bytes.is_ascii(), flags.is_none(), "{name}={value} {flags:?}");
        }
    }
}

#[test]
fn a_terminal_that_prints_blocks_too_wide_gets_ascii() {
    // Where the cursor is after one block, with and without a report of the focus before it.
    for (answer, head) in [("\x1b[1;3R", "@"), ("\x1b[I\x1b[1;3R", "@"), ("\x1b[1;2R", "◐◐")] {
        let home = Home::new();
        let mut game = home.play("--seed 1");
        game.press(answer);
        // crossterm asks once more as it hands over the answer.
        eventually(|| {
            (game.bytes().matches("\x1b[6n").count() == 2).then_some(()).ok_or(game.text())
        });
        game.press("\x1b").shows("Campaign").shows(head);
    }
}

#[test]
fn an_answer_that_comes_while_a_large_frame_is_on_its_way_does_not_split_it() {
    use std::io::{Read, Write};
    use std::time::Duration;

    const QUESTION: &str = "\x1b[6n";
    let size = portable_pty::PtySize { rows: 60, cols: 200, ..Default::default() };
    let (home, pty) = (Home::new(), portable_pty::native_pty_system().openpty(size).unwrap());
    let mut command = home.pty_command(&snake(), ["--grid", "fit", "--food", "200"]);
    command.env("COLORTERM", "truecolor");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    // Its end ends a read that would otherwise wait for ever.
    let (_until_done, done) = std::sync::mpsc::channel::<()>();
    std::thread::spawn(move || {
        let _ = done.recv_timeout(Duration::from_secs(30));
        child.kill()
    });
    let mut screen = std::io::BufReader::new(pty.master.try_clone_reader().unwrap()).bytes();
    let mut read_to_the_question = || {
        let mut bytes = Vec::new();
        while !bytes.ends_with(QUESTION.as_bytes()) {
            bytes.push(screen.next().unwrap().unwrap());
        }
        bytes
    };
    read_to_the_question();
    // The frame is larger than the pty's buffer, so the game hears this with most of it unsent.
    let mut keys = pty.master.take_writer().unwrap();
    keys.write_all(b"\x1b[1;2R").unwrap();
    std::thread::sleep(Duration::from_millis(100));
    let frame = read_to_the_question();
    let [rows, columns] = [size.rows, size.cols].map(|it| it.try_into().unwrap());
    let mut shown = vt100::Parser::new(rows, columns, 0);
    shown.process(&frame);
    let is_whole = shown.screen().contents().contains("Q quit");
    assert!(is_whole, "asked again after {} bytes", frame.len());
    assert!(frame.len() > 50_000, "asked again after {} bytes", frame.len());
}

#[test]
fn without_an_alternate_screen_the_prompt_comes_below_the_board() {
    let home = Home::new();
    let bytes = home.play("--grid fit").shows("Q quit").quit().bytes();
    let mut plain = vt100::Parser::default();
    plain.process(bytes.replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes());
    let rows: Vec<String> = plain.screen().rows(0, 80).collect();
    assert_eq!(plain.screen().cursor_position(), (23, 0));
    assert!(rows[22].contains("Q quit"), "{rows:#?}");
    assert!(rows[23].is_empty(), "{rows:#?}");
}

#[test]
fn a_key_with_alt_does_nothing() {
    Home::new().play("--wrap").press("\x1bq\x1b[113;9u").press(UP).shows("Playing").quit();
}

#[test]
fn the_keypad_steers_with_numlock_on_or_off() {
    for up in ["8", "\x1bOA", "\x1b[57419u"] {
        let home = Home::new();
        home.play(&format!("--speed 100 {FEAST}")).press(up).plays_to_the_end().shows("Score 4");
    }
}

#[test]
fn a_large_board_takes_half_blocks_and_a_larger_one_waits_for_a_resize() {
    let home = Home::new();
    home.play("--grid 76x40 --seed 1").shows("Ready").shows(" ▄▄▄ ").quit();
    home.play("--grid 100x60").shows("a terminal of 102x34").resize(102, 34).shows("Ready").quit();
}

#[test]
fn fit_fills_the_terminal() {
    let home = Home::new();
    home.play("--grid fit --record game").quit();
    assert!(home.run("replay game --json").ok().contains(r#""grid":[39,20]"#));
}

#[test]
fn a_resize_or_lost_focus_pauses() {
    let home = Home::new();
    let mut game = home.play("--wrap");
    game.press(UP).shows("Playing").resize(90, 30).shows("Paused");
    game.press(" ").shows("Playing").press("\x1b[O").shows("Paused").quit();
}

#[test]
fn buttons_can_be_clicked() {
    Home::new()
        .play("--wrap")
        .click("Start (Space)")
        .shows("Playing")
        .click("[Pause]")
        .shows("Paused")
        .click("Menu (Esc)")
        .shows("Campaign");
}

#[test]
fn the_highlight_shows_in_plain_text_and_follows_shift_tab() {
    let home = Home::new();
    let mut game = home.play("--ascii --wrap");
    game.shows(">Start").press("\x1b[Z").shows(">Menu").press("\r").shows("Campaign");
}

#[test]
fn a_click_turns_a_page_even_while_the_editor_draws() {
    let home = Home::new();
    let mut editor = home.play("edit");
    editor.resize(80, 16).click("Page 1 of 2").shows("Page 2 of 2").click("Play").shows("Ready");
}

#[test]
fn the_board_stays_where_home_showed_it() {
    let home = Home::new();
    let mut game = home.play("");
    let at_home = game.shows("Q quit").find("Score 0").unwrap();
    assert_eq!(game.press(RIGHT).shows("Length 3").find("Score"), Some(at_home));
}

#[test]
fn a_flood_of_keys_is_read_to_its_end() {
    Home::new().play("--invincible").press(&[UP, LEFT, DOWN, RIGHT].concat().repeat(300)).quit();
}

#[test]
fn a_name_or_title_never_reaches_the_terminal_as_control_codes() {
    let home = Home::new();
    home.write(
        home.file("level"),
        "name = \x1b]0;title\x07\nstart\n######\n#  @ #\n#    #\n#    #\n#    #\n######\nend",
    );
    let mut game = home.play("--level level --food 13 --speed 100 --name \x1b]0;name\x07");
    game.shows("]0;title").press(DOWN).plays_to_the_end().click("[Menu]").shows("Campaign");
    // The emulator skips the mark that stands for a control code, so the screen is drawn afresh.
    game.press("r\r").shows("Race the best").resize(90, 24).shows("]0;name").quit();
    assert!(!game.bytes().contains("\x1b]"));
    assert!(home.run("scores").ok().contains("]0;name"));
}
