use std::fs;
use std::thread::sleep;
use std::time::Duration;

use rustix::process::Signal;

use crate::support::{DOWN, ENDLESS, FEAST, Home, RIGHT, Terminal, UP, eventually, golden, snake};

#[test]
fn a_score_is_kept_with_name_date_and_replay() {
    let home = Home::new();
    home.play(&format!("{FEAST} --speed 100 --record game")).press(DOWN).plays_to_the_end().quit();
    let scores = home.json("scores --json");
    assert_eq!(
        (scores[0]["name"].as_str(), scores[0]["score"].as_u64()),
        (Some("Player"), Some(3))
    );
    assert_eq!(
        fs::read(scores[0]["replay"].as_str().unwrap()).unwrap(),
        fs::read(home.file("game")).unwrap()
    );
    let table = format!(
        "12x8, speed 100, food 93\n   1.      3  {}  Player\n",
        scores[0]["date"].as_str().unwrap()
    );
    assert_eq!(home.run("scores").ok(), table);
}

#[test]
fn neither_a_look_nor_a_stray_key_changes_a_save() {
    let home = Home::new();
    home.play(&format!("{ENDLESS} --record game")).press(UP).shows("Playing").quit();
    let (files, saved) = (home.saves(), home.latest_save());
    home.play("--record game").shows("Ready").quit();
    assert_eq!(fs::read_to_string(home.file("game")).unwrap(), saved);
    home.play("--continue").shows("Paused").quit();
    let mut stray = home.play("--seed 1 --speed 1");
    assert!(!stray.press(DOWN).shows("Playing").quit().text().contains("Game saved"));
    assert_eq!((home.saves(), home.latest_save()), (files, saved));
}

#[test]
fn a_process_that_was_overtaken_leaves_the_later_save_alone() {
    let home = Home::new();
    let mut first = home.play(ENDLESS);
    first.press(UP).shows("Playing").press("p").shows("Paused");
    let earlier = eventually(|| home.saves().pop().ok_or("nothing is saved".to_owned()));
    home.play("--continue").shows("Paused").press(" ").shows("Playing").quit();
    let later = home.saves();
    first.quit();
    assert_eq!(later.len(), 1);
    assert!(later[0] != earlier);
    assert_eq!(home.saves(), later);
}

#[test]
fn twenty_games_ending_at_once_all_get_their_scores_in() {
    let home = Home::new();
    // Two speeds, because a table has ten places.
    let mut games: Vec<Terminal> = (0..20)
        .map(|index| home.play(&format!("{FEAST} --speed {} --name p{index}", 900 + index % 2)))
        .collect();
    for game in &mut games {
        game.press(RIGHT);
    }
    for game in &mut games {
        game.plays_to_the_end();
    }
    // A game that found the lock busy has entered its score by the time that it has quit.
    games.iter_mut().for_each(|game| _ = game.quit());
    let scores = home.json("scores --json");
    let mut names: Vec<&str> =
        scores.as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect();
    names.sort_by_key(|name| name[1..].parse::<u32>().unwrap());
    assert_eq!(names, (0..20).map(|index| format!("p{index}")).collect::<Vec<_>>());
}

#[test]
fn a_kill_at_any_moment_leaves_files_that_open() {
    let home = Home::new();
    let mut opened = 0;
    for round in 0..25 {
        // Each death writes a score, its replay and the last game; each pause writes the save.
        let mut game = home.play(&format!("{FEAST} --speed {}", 1000 - round));
        game.press(&format!("{RIGHT}p{RIGHT}"));
        // Half of the kills come after the first write, however slow the machine.
        if round % 2 == 1 {
            let lock = home.kept("scores").with_file_name("lock");
            eventually(|| lock.metadata().map_err(|it| it.to_string()));
        }
        sleep(Duration::from_millis(round));
        game.signal(Signal::KILL).exit_code();
        let scores = home.json("scores --json");
        let replays =
            scores.as_array().unwrap().iter().map(|it| it["replay"].as_str().unwrap().into());
        let last = Some(home.kept("last game")).filter(|file| file.exists());
        for file in replays.chain(last).chain(home.saves()) {
            let output = home.command("replay --json").arg(&file).output().unwrap();
            assert!(output.status.success(), "{file:?}");
            opened += 1;
        }
    }
    assert!(opened > 0, "no game got as far as writing a file");
    home.play(&format!("{FEAST} --speed 100")).press(RIGHT).plays_to_the_end().quit();
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_kept() {
    for text in [&b"{\"version\": 1, \"da"[..], b"{\"version\": 99}", b"\xff\x00\xfe"] {
        let home = Home::new();
        home.write(home.kept("scores"), text);
        home.play(&format!("{FEAST} --speed 100"))
            .shows("Cannot read")
            .press(RIGHT)
            .shows("Score 8")
            .quit();
        home.run("scores").fails(1, "It is kept as it is");
        assert_eq!(fs::read(home.kept("scores")).unwrap(), text);
    }
}

#[test]
fn a_home_that_cannot_be_used_costs_one_warning() {
    let home = Home::new();
    home.write(home.file("plain"), "");
    for unusable in [home.file("plain"), "relative".into()] {
        let mut command = home.pty_command(&snake(), FEAST.split(' ').chain(["--speed", "100"]));
        command.env("HOME", unusable);
        let mut game = Terminal::start(command);
        game.shows("Ready").press(RIGHT).plays_to_the_end().quit().shows("warning:");
        assert_eq!(game.text().matches("warning:").count(), 1, "{}", game.text());
    }
    assert_eq!(home.file("").read_dir().unwrap().count(), 1);
}

#[test]
fn a_lock_that_another_process_keeps_costs_neither_the_screen_nor_the_score() {
    let home = Home::new();
    let lock = home.kept("scores").with_file_name("lock");
    home.write(lock.clone(), "");
    let lock = fs::File::open(lock).unwrap();
    lock.lock().unwrap();
    let mut game = home.play(&format!("{FEAST} --speed 30"));
    game.press(DOWN).plays_to_the_end().quit();
    assert_eq!(home.json("scores --json")[0]["score"], 3);
}

#[test]
fn scores_are_cleared_only_on_a_yes_and_can_be_brought_back() {
    let home = Home::new();
    home.play(&format!("{FEAST} --speed 30")).press(DOWN).plays_to_the_end().quit();
    let before = fs::read(home.kept("scores")).unwrap();
    home.run("scores --clear").fails(1, "add --yes");
    let mut asked = Terminal::start(home.pty_command(&snake(), ["scores", "--clear"]));
    assert_eq!(asked.shows("[y/N]").press("Y\n").shows("scores --restore").exit_code(), 0);
    assert_eq!(home.run("scores --clear --yes").ok(), "There are no high scores to clear.\n");
    home.run("scores --restore").ok();
    assert_eq!(fs::read(home.kept("scores")).unwrap(), before);
}

#[test]
fn the_daily_command_counts_what_was_played() {
    let home = Home::new();
    assert_eq!(home.json("daily --json")["attempts"], 0);
    let mut game = home.play("--daily");
    // Each of the day's twists is explained first, and the board may have portals.
    game.shows("Got it");
    while let Some(lesson) = Some(game.text()).filter(|text| text.contains("Got it")) {
        game.press("\r");
        eventually(|| if game.text() == lesson { Err(lesson.clone()) } else { Ok(()) });
    }
    game.shows("Daily:").press(UP).shows("Attempt 1 today").quit();
    let daily = home.json("daily --json");
    assert_eq!([&daily["attempts"], &daily["streak"]], [1, 1]);
}

#[test]
fn the_daily_takes_its_date_from_the_systems_zone() {
    let date = |zone| {
        let printed = Home::new().command("daily --json").env("TZ", zone).output().unwrap().stdout;
        let daily: serde_json::Value = serde_json::from_slice(&printed).unwrap();
        daily["date"].as_str().unwrap().to_owned()
    };
    // They are 26 hours apart, so they never share a date.
    assert!(date("WEST+12") < date("EAST-14"));
}

#[test]
fn a_ghost_is_raced_from_a_file_and_an_unsuitable_one_is_named() {
    let home = Home::new();
    for name in ["wall", "rivals"] {
        home.write(home.file(name), golden(name));
    }
    home.play("--ghost wall").shows("Race a ghost").press(UP).shows("You beat the ghost").quit();
    home.run("--ghost rivals").fails(1, "race one that was played alone");
    home.run("--ghost nowhere").fails(1, "--ghost nowhere: No such file");
}
