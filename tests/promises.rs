//! What worked with b06084b keeps working. That release wrote the files in `fixtures/b06084b`, and
//! printed those in its `printed` folder. They must never be made anew.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use toml_edit::{DocumentMut, Table};

use crate::support::Home;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/b06084b").join(name)
}

fn text_of(name: &str) -> String {
    fs::read_to_string(fixture(name)).unwrap()
}

/// A home with a player's scores, replays, campaign and level.
fn old_home() -> Home {
    let home = Home::new();
    copy(&home, &fixture("data"), home.kept("scores").parent().unwrap());
    home
}

fn copy(home: &Home, from: &Path, to: &Path) {
    if from.is_file() {
        return home.write(to.to_owned(), fs::read(from).unwrap());
    }
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        copy(home, &entry.path(), &to.join(entry.file_name()));
    }
}

/// Objects may have gained fields. Nothing else may differ.
#[track_caller]
fn assert_keeps(old: &Value, new: &Value) {
    match (old, new) {
        (Value::Object(old), _) => old.iter().for_each(|(name, old)| assert_keeps(old, &new[name])),
        (Value::Array(old), Value::Array(new)) => {
            assert_eq!(old.len(), new.len());
            old.iter().zip(new).for_each(|(old, new)| assert_keeps(old, new));
        }
        _ => assert_eq!(old, new),
    }
}

/// The replay at that place in the home plays as the release printed it, tick by tick.
#[track_caller]
fn assert_plays_as(home: &Home, kept: &str, printed: &str) {
    let lines = |text: String| -> Value {
        text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect()
    };
    fs::copy(home.kept(kept), home.file("game")).unwrap();
    let old = lines(text_of(&format!("printed/{printed}.jsonl")));
    assert_keeps(&old, &lines(home.run("replay --json game").ok()));
}

#[test]
fn every_setting_and_key_is_in_force() {
    fn count_kept(old: &Table, new: &Table) -> usize {
        let count = old.iter().map(|(name, item)| match item.as_table() {
            Some(table) => count_kept(table, new[name].as_table().unwrap()),
            None => {
                assert_eq!(new[name].to_string(), item.to_string(), "{name}");
                1
            }
        });
        count.sum()
    }
    let home = old_home();
    home.write(home.kept("settings"), text_of("config.toml"));
    let printed = home.run("config");
    // The file gives E to another action, so the one that has since come to E is left without.
    assert!(printed.code == Some(0) && printed.err.starts_with("warning: `gif` has no key"));
    let [old, new] =
        [text_of("config.toml"), printed.out].map(|text| text.parse::<DocumentMut>().unwrap());
    assert_eq!(count_kept(&old, &new), 48);
}

#[test]
fn every_score_is_listed_and_its_replay_earns_it() {
    let home = old_home();
    let mut old: Value = serde_json::from_str(&text_of("printed/scores.json")).unwrap();
    let scores = old.as_array_mut().unwrap();
    assert_eq!(scores.len(), 6);
    for score in scores {
        let name = Path::new(score["replay"].as_str().unwrap()).file_name().unwrap();
        let replay = home.kept("replays").join(name);
        fs::copy(&replay, home.file("game")).unwrap();
        let result: Value = serde_json::from_str(&home.result_of("game")).unwrap();
        assert_eq!((&result["score"], &result["ticks"]), (&score["score"], &score["moves"]));
        score["replay"] = replay.to_str().into();
    }
    assert_keeps(&old, &home.json("scores --json"));
    assert_plays_as(&home, "last game", "last");
}

#[test]
fn every_flag_is_accepted() {
    const VALUES: &str = "--frontend tty --theme lcd --cell-size 9 --width 30 --height 20 \
        --speed fast --seed 1 --length 4 --food 2 --obstacles 3 --players 2 --rivals 5 \
        --difficulty hard --name Ada";
    const SCREEN: &str = "--frontend pixel --theme paper --cell-size 4 --ascii --reduced-motion";
    const SWITCHES: &str = "ascii reduced-motion wrap self-collision invincible accelerate bonus \
        growing-walls portals poison autopilot show-path auto-restart";
    let switches =
        |prefix| SWITCHES.split(' ').map(|it| format!("{prefix}{it} ")).collect::<String>();
    let home = old_home();
    for args in [
        &format!("{VALUES} config"),
        &format!("{} --no-campaign --no-daily config", switches("--no-")),
        &format!("{} --grid fit config", switches("--")),
        "--level 12 --speed slow config",
        "--campaign config",
        "--daily config",
        &format!("replay {SCREEN} --png end.png --tick 1"),
        "replay --no-ascii --no-reduced-motion --cell-size 2 --gif game.gif --speed 50",
        "bench --grid 6 --length 4 --games 1 --seed 2 --pilot best --threads 1 --record-dir games",
        "completions elvish",
        "scores",
        "help levels check",
        "-h",
        "-V",
    ] {
        home.run(args).ok();
    }
}

#[test]
fn bench_prints_every_field() {
    let mut old: Value = serde_json::from_str(&text_of("printed/bench.json")).unwrap();
    let new = Home::new().json("bench --grid 6 --games 2 --pilot tour --json");
    old["cpu_seconds"] = new["cpu_seconds"].as_f64().unwrap().into();
    assert_keeps(&old, &new);
}

#[cfg(unix)]
mod in_play {
    use super::*;
    use crate::support::RIGHT;

    #[test]
    fn every_kind_of_save_is_taken_up_and_put_down_whole() {
        for (name, shown) in [
            ("solo", &["Score 3", "Length 6", "Speed 10"][..]),
            ("match", &["P2", "Boa (2)"]),
            ("campaign", &["Score 0/14", "Level 4"]),
            ("daily", &["Score 0", "Daily 20"]),
        ] {
            let (home, saved) = (old_home(), text_of(&format!("saves/{name}.replay")));
            home.write(home.kept("saved game"), &saved);
            let mut game = home.play("--continue");
            game.resize(120, 40);
            shown.iter().fold(&mut game, |game, text| game.shows(text)).quit();
            assert_eq!(fs::read_to_string(home.kept("saved game")).unwrap(), saved, "{name}");
            assert_plays_as(&home, "saved game", name);
        }
    }

    #[test]
    fn the_campaign_goes_on_where_it_was() {
        old_home().play("--campaign").shows("Level 4").quit();
    }

    #[test]
    fn a_level_gives_the_same_game_and_keeps_its_table() {
        let home = old_home();
        let mut game = home.play("--level ponds --food 30 --seed 3 --speed 12.5 --record game");
        game.shows("Best 2").press(RIGHT).shows("Game over").quit();
        let recorded = fs::read_to_string(home.file("game")).unwrap();
        assert_eq!(recorded, text_of("data/replays/9ffd1a276.replay"));
    }
}
