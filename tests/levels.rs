use crate::support::Home;

const POND: &str =
    "name = Пруд\nstart\n########\n#  @   #\n#      #\n#  ##  #\n#      #\n########\nend\n";

#[test]
fn a_level_is_playable_however_it_was_saved() {
    let home = Home::new();
    let utf16 = format!("\u{feff}{POND}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let sloppy = format!(
        "\u{feff}{}",
        POND.replace("start", "START").replace('\n', "  \r\n\r\n").trim_end()
    );
    for bytes in [POND.into(), sloppy.into_bytes(), utf16] {
        home.write(home.file("pond.nsnake"), bytes);
        let verdict = home.run("levels check pond.nsnake").ok();
        assert_eq!(verdict.lines().next(), Some("pond.nsnake: playable: Пруд, 6x4"));
    }
}

#[test]
fn a_mistake_is_named_by_file_line_and_column() {
    let home = Home::new();
    home.write(home.file("lone"), POND.replace("#  ##  #", "#  ## A#") + "portals = A");
    home.write(home.file("huge"), vec![b'#'; 2 << 20]);
    home.run("levels check lone").fails(1, "lone: line 6, column 7: portal A needs two ends");
    home.run("levels check huge").fails(1, "limit of 1 MiB");
    home.run("--level lone").fails(2, "line 6, column 7");
}

#[test]
fn what_nsnake_plays_is_playable_with_a_warning_for_each_doubt() {
    let home = Home::new();
    let picture =
        "start\n  ########\n  #  @   # x\n #      #\n  # ##  ##\n  # # #  #\n  ########\nend";
    home.write(
        home.file("old"),
        [b"[level]\nauthor = Jos\xe9\nsong = la\n", picture.as_bytes()].concat(),
    );
    let verdict = home.run("levels check old").ok();
    let expected = [
        "old: playable: old, 6x4",
        "  warning: line 3, column 1: unknown key `song`",
        "  warning: line 6, column 11: this row is 10 wide",
        "  1 cell cannot be reached",
        "  4 cells lie in dead ends",
        "  cannot be filled: ",
    ];
    assert_eq!(verdict.lines().count(), expected.len(), "{verdict}");
    assert!(
        verdict.lines().zip(expected).all(|(line, start)| line.starts_with(start)),
        "{verdict}"
    );
}

#[test]
fn a_level_is_shown_as_a_file_that_is_safe_to_print() {
    let home = Home::new();
    home.write(home.file("pond"), format!("author = \x1b[2JAda\n{POND}"));
    assert_eq!(home.run("levels show pond").ok(), POND.replace("start", "author = �[2JAda\nstart"));
    home.write(home.file("shared"), home.run("levels show wormholes").ok());
    assert_eq!(home.run("levels show shared").ok(), home.run("levels show 6").ok());
    home.run("levels show nowhere").fails(1, "nowhere: there is no such level");
}

#[test]
fn a_level_is_drawn_as_a_picture_but_never_over_itself() {
    let home = Home::new();
    home.write(home.file("pond"), POND);
    home.write(home.file("other"), POND.replace("#  ##  #", "#  #   #"));
    let png = |name: &str| {
        home.run(&format!("levels show {name} --png out.png")).ok();
        std::fs::read(home.file("out.png")).unwrap()
    };
    assert!(png("pond").starts_with(b"\x89PNG"));
    assert!(png("pond") != png("other"));
    assert!(png("pond --theme candy") != png("pond"));
    let width = |png: Vec<u8>| u32::from_be_bytes([png[16], png[17], png[18], png[19]]);
    assert!(width(png("1 --cell-size 20")) < width(png("1 --cell-size 40")));
    home.run("levels show pond --png ./pond").fails(2, "is the level itself");
}

#[test]
fn the_campaigns_levels_are_listed_as_json_in_the_order_of_play_and_then_the_boards() {
    let levels = Home::new().json("levels --json");
    let levels = levels.as_array().unwrap();
    let numbers: Vec<u64> = levels.iter().map(|row| row["number"].as_u64().unwrap()).collect();
    let first_board = levels.len() - 7;
    assert_eq!(
        (&numbers[..3], &numbers[first_board - 1..]),
        (&[1, 13, 2][..], &[42, 4, 5, 7, 8, 9, 11, 12][..])
    );
    assert_eq!(levels[first_board]["world"], "Boards");
    let whale = serde_json::json!({
        "number": 23, "title": "Whale", "world": "Lagoon", "goal": "Score 8, then reach the exit",
        "hint": snake_core::game::Level::built_in_named("whale").unwrap().hint(),
        "stars": 0, "best": null, "seconds": null,
    });
    assert!(levels.contains(&whale));
}

#[test]
fn a_later_built_in_level_gives_way_to_the_players_own_of_that_title() {
    let home = Home::new();
    assert!(home.run("levels show duel").ok().contains("rivals = 1"));
    let own = POND.replace("Пруд", "Duel");
    home.write(home.kept("levels").join("mine.nsnake"), &own);
    assert_eq!(home.run("levels show duel").ok(), own);
}

#[test]
#[cfg(unix)]
fn the_campaign_takes_changed_rules_from_flags_alone() {
    let home = Home::new();
    home.write(home.kept("settings"), "speed = 12\nwrap = true");
    home.play("--campaign").shows("Finish within").quit();
    home.play("--campaign --speed 12").shows("Changed rules").quit();
    home.play("--campaign --speed 2").shows("Slowed to").quit();
}

#[test]
fn the_players_own_levels_are_listed_and_found_by_title_or_file_name() {
    let home = Home::new();
    home.write(home.kept("levels").join("pond.nsnake"), POND);
    let list = home.run("levels").ok();
    assert!(list.contains("  12  Labyrinth"), "{list}");
    assert!(list.contains("Пруд"), "{list}");
    for name in ["ПРУД", "Pond"] {
        assert!(home.run(&format!("--level {name} config")).ok().contains("level = \"Пруд\""));
    }
    for name in ["ПРУД", "pond.nsnake"] {
        let verdict = home.run(&format!("levels check {name}")).ok();
        assert!(verdict.contains("pond.nsnake: playable: Пруд"), "{verdict}");
    }
}

#[test]
#[cfg(unix)]
fn a_level_chosen_in_the_menu_is_remembered_although_it_shares_its_title() {
    use crate::support::DOWN;

    let home = Home::new();
    home.write(home.kept("levels").join("garden.nsnake"), POND.replace("Пруд", "Garden"));
    home.play("")
        .press("t")
        .shows("More rules")
        .press(&format!("{DOWN}\r"))
        .shows("Open boards")
        .press(&format!("{DOWN}\r"))
        .shows("More rules")
        .quit();
    home.play("--record game").quit();
    assert!(home.run("replay game --json").ok().contains(r#""grid":[6,4]"#));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Debian's nsnake package"]
fn debians_nsnake_levels_are_played_unchanged() {
    let home = Home::new();
    let listing =
        std::process::Command::new("dpkg").args(["-L", "nsnake"]).output().unwrap().stdout;
    let listing = String::from_utf8(listing).unwrap();
    let files: Vec<&str> = listing.lines().filter(|file| file.ends_with(".nsnake")).collect();
    let verdicts = home.run(&format!("levels check {}", files.join(" "))).ok();
    assert!(verdicts.matches(": playable: ").count() == 31);
    assert!(!verdicts.contains("warning"));
    for file in files {
        home.play(&format!("--level {file} --autopilot --speed 1000 --seed 1"))
            .shows("Tab take over")
            .quit();
    }
}

/// A file with these lines, and a border round these rows, which are split at `/`.
fn drawn(lines: &str, rows: &str) -> String {
    let border = "#".repeat(rows.find('/').unwrap() + 2);
    format!("{lines}\nstart\n{border}\n#{}#\n{border}\nend\n", rows.replace('/', "#\n#"))
}

const SEALED_FRUIT: &str = "  @  #    /  *  #    /     #  * /     #    ";

#[test]
fn a_level_that_cannot_be_won_fails_the_check_and_is_still_a_level() {
    let home = Home::new();
    for (lines, rows, cause) in [
        (
            "pieces = keys, exits\ngoal = exit",
            "  @  #    /     K k  /     #  x /     #    ",
            "line 6, column 9: this key lies behind its own door: move it to the snake's side",
        ),
        (
            "pieces = fruit\ngoal = fruit",
            SEALED_FRUIT,
            "line 7, column 10: this fruit is walled off: open a way to it, or move it",
        ),
        (
            "pieces = patrols",
            "  @<..  /######  /######  /######  ",
            "line 4, column 4: a snake that starts here cannot escape the patrols: leave it room",
        ),
        (
            "pieces = exits\ngoal = exit 14",
            "  @ /    /    /   x",
            "line 2, column 1: the goal needs 14 points, and the snake has room for only 13",
        ),
    ] {
        home.write(home.file("level"), drawn(lines, rows));
        home.run("levels check level").fails(1, cause);
        home.run("--level level config").ok();
    }
}

#[test]
fn a_proof_that_wins_passes_the_check_and_any_other_gets_a_warning() {
    let home = Home::new();
    let check = |proof: &str, rows: &str| {
        let lines = format!("pieces = fruit\ngoal = fruit\nproof = {proof}");
        home.write(home.file("level"), drawn(&lines, rows));
        home.run("levels check level").ok()
    };
    let proven = check("seed 1, speed 5, D1", SEALED_FRUIT);
    assert!(proven.contains("  can be won: its proof takes 0.2 s\n"), "{proven}");
    assert!(proven.contains("  warning: line 8, column 10: this fruit is walled off"), "{proven}");
    let marked = check("seed 1, speed 5, D1\nstars = 9 points, 9 seconds", SEALED_FRUIT);
    assert_eq!(marked.matches("the proof misses the mark").count(), 1, "{marked}");
    assert!(marked.contains("the proof misses the mark `9 points`"), "{marked}");
    for (proof, cause) in
        [("seed 1, speed 5, R1", "its game does not win"), ("?", "it should read")]
    {
        let verdict = check(proof, &SEALED_FRUIT.replace('#', " "));
        let warning = format!("  warning: line 3, column 1: proof is ignored: {cause}");
        assert!(verdict.contains(&warning), "{verdict}");
        assert!(!verdict.contains("can be won"), "{verdict}");
    }
}

#[test]
fn filling_is_spoken_of_only_where_the_level_is_played_for_the_full_board() {
    let home = Home::new();
    let speaks_of_filling = |file: String| {
        home.write(home.file("level"), file);
        home.run("levels check level").ok().contains("fill")
    };
    let lines = ["", "goal = 5", "rivals = 1", "format = trails"];
    let spoken = lines.map(|lines| speaks_of_filling(format!("{lines}\n{POND}")));
    assert_eq!(spoken, [true, false, false, false]);
    assert!(speaks_of_filling(home.run("levels show garden").ok()));
}

#[test]
fn a_level_is_shown_with_its_hint() {
    assert!(Home::new().run("levels show latchkey").ok().contains("\nhint = "));
}
