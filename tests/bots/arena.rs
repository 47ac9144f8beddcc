//! What `snake arena` counts and prints.

use std::process::Stdio;

use rustix::process::Signal;
use serde_json::json;

use super::*;
use crate::support::{Running, eventually, send_signal};

#[test]
fn the_results_add_up_and_do_not_depend_on_the_threads() {
    let home = home_with_bot(CIRCLER);
    let [one, three] = [1, 3].map(|threads| {
        let args = "arena --rules battlesnake --bot easy --bot ./bot --bot easy --games 12 --json";
        let out = home.run(&format!("{args} --bot-timeout 20000 --threads {threads}")).out;
        let mut results: Value = serde_json::from_str(&out).unwrap();
        results["bots"].as_array_mut().unwrap().iter_mut().for_each(take_times);
        results
    });
    assert_eq!(one, three);
    let (results, rows) = (&one, one["results"].as_array().unwrap());
    assert!(rows.iter().map(|row| row["seed"].as_u64().unwrap()).eq(1..=12));
    for (index, name) in ["easy", "./bot", "easy #2"].into_iter().enumerate() {
        let bot = &results["bots"][index];
        let games: u64 = ["wins", "losses", "draws"].iter().flat_map(|it| bot[it].as_u64()).sum();
        assert_eq!((bot["name"].as_str(), games), (Some(name), 12));
        assert_eq!(bot["wins"], rows.iter().filter(|row| row["winner"] == index).count());
        let rate = bot["wins"].as_f64().map(|wins| wins / 12.0);
        assert!(bot["interval"][0].as_f64() <= rate);
        assert!(rate <= bot["interval"][1].as_f64());
    }
}

#[test]
fn paired_games_play_each_seed_from_both_sides_and_say_what_is_chance() {
    let home = home_with_bot(CIRCLER);
    let args = "arena --rules battlesnake --paired --games 11 --bot-timeout 20000";
    let equals = home.json(&format!("{args} --bot easy --bot easy --record-dir games --json"));
    let rows = equals["results"].as_array().unwrap();
    assert!(rows.iter().map(|row| row["seed"].as_u64().unwrap()).eq((2..14).map(|it| it / 2)));
    assert_eq!(equals["comparison"], json!({"seeds_won": [0, 0], "p_value": 1.0, "better": null}));
    let first = |side| home.json(&format!("replay games/1-{side}.replay --state 1"))["you"].take();
    assert_eq!([first(1), first(2)].map(|it| it["name"].clone()), ["easy", "easy #2"]);
    let table = home.run(&format!("{args} --bot ./bot --bot hard")).out;
    assert!(table.contains("hard 6, ./bot 0. The difference is more than chance"), "{table}");
    home.run("arena --paired --bot easy").fails(2, "name a second");
}

#[test]
fn a_second_arena_leaves_the_losses_of_the_first() {
    let home = Home::new();
    let loss = |grid: &str| {
        let table = home.run(&format!("{ONE_GAME} --grid {grid} --bot easy")).out;
        let file = table.split_whitespace().find(|word| word.ends_with(".replay")).unwrap();
        (file.to_owned(), fs::read_to_string(file).unwrap())
    };
    let ((file, text), (_, other)) = (loss("5"), loss("6"));
    assert!(text != other);
    assert!(fs::read_to_string(file).unwrap() == text);
}

#[test]
fn a_classic_round_has_the_goal_and_the_food_of_a_match() {
    let home = Home::new();
    home.run(&format!("arena --games 1 --record-dir games {}", "--bot easy ".repeat(7))).ok();
    let replay = fs::read_to_string(home.file("games/1.replay")).unwrap();
    assert!(["food 4", "players 7", "goal 20"].iter().all(|it| replay.contains(it)), "{replay}");
}

#[test]
fn the_seats_go_round() {
    let home = Home::new();
    home.run("arena --grid 8 --bot easy --bot hard --games 2 --record-dir games").ok();
    let first = |seed| home.json(&format!("replay games/{seed}.replay --state 1"))["you"].take();
    assert_eq!([first(1), first(2)].map(|it| it["name"].clone()), ["easy", "hard"]);
}

#[test]
fn a_loss_that_is_named_can_be_verified_and_its_last_state_printed() {
    let home = home_with_bot(CIRCLER);
    let table = home.run(&format!("{ONE_GAME} --bot ./bot")).out;
    assert!(table.contains("95% interval"), "{table}");
    assert!(table.contains("mean length"), "{table}");
    let commands = table.lines().filter_map(|line| line.trim().strip_prefix("snake "));
    let commands: Vec<&str> = commands.filter_map(|line| line.split('#').next()).collect();
    let [watch, _, state] = commands[..] else { panic!("{table}") };
    home.run(&format!("{watch} --verify")).ok();
    assert_eq!(as_recorded(&home.run(state).ok()), as_recorded(&states(&home).pop().unwrap()));
}

#[test]
fn an_interrupt_prints_the_games_so_far() {
    let home = Home::new();
    let args = "arena --bot easy --bot easy --games 9999999 --threads 1 --record-dir games --json";
    let mut arena = home.command(args);
    let mut arena = Running(arena.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    eventually(|| fs::metadata(home.file("games/2.replay")).map_err(|cause| cause.to_string()));
    send_signal(arena.0.id(), Signal::INT);
    let results: Value = serde_json::from_reader(arena.0.stdout.take().unwrap()).unwrap();
    assert_eq!(results["games"], fs::read_dir(home.file("games")).unwrap().count());
}

#[test]
fn flags_that_cannot_work_say_why() {
    let home = Home::new();
    home.run(&format!("arena {}", "--bot easy ".repeat(8))).fails(2, "a game seats 7");
    home.run("arena --bot easy --grid fit").fails(2, "no screen to fit");
    home.run("arena --bot localhost:8000").fails(2, "must begin with http://");
    home.run("arena --bot easy --bot-timeout 0").fails(2, "milliseconds");
}

#[test]
fn a_hazard_and_the_closing_edge_are_counted_by_their_names() {
    let home = home_with_bot(CIRCLER);
    let arena = "arena --bot ./bot --bot-timeout 20000 --shrink";
    let figures = |args: &str| {
        let results: Value =
            serde_json::from_str(&home.run(&format!("{args} --json")).out).unwrap();
        results["bots"][0].clone()
    };
    let royale = format!("{arena} --rules battlesnake --grid 4 --games 6");
    let deaths = figures(&royale)["deaths"].take();
    assert_eq!([&deaths["hazard"], &deaths["starved"]], [4, 2], "{deaths}");
    let table = home.run(&royale).out;
    assert!(table.contains("starved  hazard\n"), "{table}");
    assert!(table.contains("in the hazard"), "{table}");
    let bot = figures(&format!("{arena} --grid 10 --games 1"));
    assert_eq!([&bot["deaths"]["wall"], &bot["wall_deaths"]["edge"]], [1, 1], "{bot}");
}
