//! What worked with a release keeps working. Each wrote the files in its folder of `fixtures`, and
//! printed those in `printed`. They must never be made anew.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use toml_edit::{DocumentMut, Table};

use crate::support::Home;

/// A release, by its commit.
#[derive(Clone, Copy)]
struct Release(&'static str);

const FIRST: Release = Release("b06084b");
const SECOND: Release = Release("32ff949");
const THIRD: Release = Release("df9795f");

impl Release {
    fn path(self, name: &str) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures").join(self.0).join(name)
    }

    fn text(self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn printed(self, name: &str) -> Value {
        serde_json::from_str(&self.text(&format!("printed/{name}.json"))).unwrap()
    }

    /// A home with all that a player had stored, but for settings, a saved game and a draft.
    fn home(self) -> Home {
        let home = Home::new();
        copy(&home, &self.path("data"), home.kept("scores").parent().unwrap());
        home
    }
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
fn assert_plays_as(release: Release, home: &Home, kept: &Path, printed: &str) {
    let lines = |text: String| -> Value {
        text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect()
    };
    fs::copy(kept, home.file("game")).unwrap();
    let old = lines(release.text(&format!("printed/{printed}.jsonl")));
    assert_keeps(&old, &lines(home.run("replay --json game").ok()));
}

#[test]
fn all_that_a_release_stored_can_be_taken_to_another_device() {
    for release in [FIRST, SECOND, THIRD] {
        let (old, new) = (release.home(), Home::new());
        let saved = release.text("saves/solo.replay");
        old.write(old.kept("scores").with_file_name("saved.replay"), &saved);
        old.run("export all.zip").ok();
        fs::copy(old.file("all.zip"), new.file("all.zip")).unwrap();
        new.run("import all.zip").ok();
        assert_eq!((new.run("scores").ok(), new.latest_save()), (old.run("scores").ok(), saved));
        assert_eq!(new.run("levels").ok().lines().count(), old.run("levels").ok().lines().count());
    }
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
    for (release, count) in [(FIRST, 48), (SECOND, 67), (THIRD, 94)] {
        let (home, settings) = (release.home(), release.text("config.toml"));
        home.write(home.kept("settings"), &settings);
        let printed = home.run("config");
        assert_eq!(printed.code, Some(0));
        // The first file gives E to another action, so the one that has since come to E is left without.
        assert_eq!(printed.err.contains("warning: `gif` has no key"), release.0 == FIRST.0);
        // The third file says `auto` with a second line.
        let settings = settings
            .replace("food = 1\nauto-food = true", "food = \"auto\"")
            .replace("ascii = false\nauto-ascii = true", "ascii = \"auto\"");
        let [old, new] = [settings, printed.out].map(|text| text.parse::<DocumentMut>().unwrap());
        assert_eq!(count_kept(&old, &new), count);
    }
}

#[test]
fn every_score_is_listed_and_its_replay_earns_it() {
    for (release, count) in [(FIRST, 6), (SECOND, 6), (THIRD, 3)] {
        let (home, mut old) = (release.home(), release.printed("scores"));
        let scores = old.as_array_mut().unwrap();
        assert_eq!(scores.len(), count);
        for score in scores {
            let name = Path::new(score["replay"].as_str().unwrap()).file_name().unwrap();
            let replay = home.kept("replays").join(name);
            fs::copy(&replay, home.file("game")).unwrap();
            let result: Value = serde_json::from_str(&home.result_of("game")).unwrap();
            assert_eq!((&result["score"], &result["ticks"]), (&score["score"], &score["moves"]));
            score["replay"] = replay.to_str().into();
        }
        assert_keeps(&old, &home.json("scores --json"));
        assert_plays_as(release, &home, &home.kept("last game"), "last");
    }
}

#[test]
fn the_stars_and_bests_of_the_map_are_listed() {
    let (mut old, mut new) = (THIRD.printed("levels"), THIRD.home().json("levels --json"));
    // The changelog has each of these: the order, the boards, two goals, and a best without its bonus.
    new.as_array_mut().unwrap().sort_by_key(|level| level["number"].as_u64());
    // Later versions may have more levels.
    new.as_array_mut().unwrap().truncate(42);
    for number in [4, 5, 7, 8, 9, 11, 12] {
        old[number - 1]["world"] = "Boards".into();
    }
    old[40]["goal"] = "Beat the rivals to 15 points".into();
    old[41]["goal"] = "Score 18, then reach the exit".into();
    assert_eq!(old[0]["best"].take(), 26);
    (old[0]["best"], old[0]["seconds"]) = (8.into(), 19.375.into());
    assert_keeps(&old, &new);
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
    let home = FIRST.home();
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
        "--snake-color orange --fullscreen --sound=false --volume 5 --same-fruit config",
        "--rules battlesnake --bot hard --bot-timeout 90 --no-fullscreen --no-same-fruit config",
        "arena --bot easy --bot easy --bot-timeout 90 --grid 8 --games 1 --threads 1 --record-dir a",
        "replay --verify",
        "replay --best --json",
        "levels show 1 --png level.png",
        "daily",
        "desktop",
        "man",
        "--help-all",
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
    let new = Home::new().json("bench --grid 6 --games 2 --pilot tour --json");
    for release in [FIRST, SECOND] {
        let mut old = release.printed("bench");
        old["cpu_seconds"] = new["cpu_seconds"].as_f64().unwrap().into();
        assert_keeps(&old, &new);
    }
}

#[test]
fn the_arena_and_the_daily_print_every_field_and_a_bot_is_told_the_same() {
    /// The values depend on the rivals' play and on today's date.
    fn assert_has_fields(old: &Value, new: &Value) {
        for (name, old) in old.as_object().into_iter().flatten() {
            assert_has_fields(old, new.get(name).unwrap_or_else(|| panic!("no {name} in {new}")));
        }
        for (index, old) in old.as_array().into_iter().flatten().enumerate() {
            assert_has_fields(old, &new[index]);
        }
    }
    let home = SECOND.home();
    let arena = home.json("arena --bot easy --bot normal --games 2 --seed 1 --grid 8 --json");
    assert_has_fields(&SECOND.printed("arena"), &arena);
    assert_has_fields(&SECOND.printed("daily"), &home.json("daily --json"));
    fs::copy(SECOND.path("saves/battlesnake.replay"), home.file("game")).unwrap();
    assert_keeps(&SECOND.printed("state"), &home.json("replay game --state 1 --tick 1"));
}

#[test]
fn a_day_of_the_daily_keeps_its_attempts_and_its_score() {
    use std::time::{Duration, SystemTime};

    use snake_core::store::{Daily, MemoryStore, Record, Store};

    struct ThatDay;

    impl snake_core::Clock for ThatDay {
        fn now(&self) -> Duration {
            Duration::ZERO
        }

        fn calendar(&self) -> SystemTime {
            SystemTime::UNIX_EPOCH + Duration::from_secs(1_798_545_600)
        }
    }

    let mut store = MemoryStore::default();
    for record in [Record::Daily, Record::Scores] {
        store.write(record, &SECOND.text(&format!("data/{}", record.file_name()))).unwrap();
    }
    let Daily { date, attempts, streak, best, .. } = Daily::today(&store, &ThatDay).unwrap();
    assert_eq!((&*date, attempts, streak, best.map(|it| it.score)), ("2026-12-29", 2, 1, Some(1)));
}

#[cfg(unix)]
mod in_play {
    use super::*;
    use crate::support::RIGHT;

    #[test]
    fn every_kind_of_save_is_taken_up_and_put_down_whole() {
        for (release, name, shown) in [
            (FIRST, "solo", &["Score 3", "Length 6", "Speed 10"][..]),
            (FIRST, "match", &["P2", "Boa", "Round 3"]),
            (FIRST, "campaign", &["Score 0/14", "Crossroads"]),
            (FIRST, "daily", &["Score 0", "Daily 2026"]),
            (SECOND, "solo", &["Score 0"]),
            (SECOND, "match", &["P4", "Boa"]),
            (SECOND, "campaign", &["Score 0/10"]),
            (SECOND, "daily", &["Score 0"]),
            (SECOND, "race", &["Score 2"]),
            (SECOND, "battlesnake", &["Cobra"]),
            (THIRD, "solo", &["Score 1"]),
            (THIRD, "match", &["Boa", "Round 2"]),
            (THIRD, "campaign", &["Breadcrumbs"]),
            (THIRD, "daily", &["Daily 2026"]),
            (THIRD, "race", &["Score 2"]),
        ] {
            let (home, saved) = (release.home(), release.text(&format!("saves/{name}.replay")));
            home.write(home.kept("scores").with_file_name("saved.replay"), &saved);
            let mut game = home.play("--continue");
            game.resize(120, 40);
            shown.iter().fold(&mut game, |game, text| game.shows(text)).quit();
            assert_eq!(home.latest_save(), saved, "{name}");
            assert_plays_as(release, &home, &home.saves()[0], name);
        }
    }

    #[test]
    fn the_campaign_goes_on_where_it_was() {
        FIRST.home().play("--campaign").shows("Placed fruit").shows("Breadcrumbs").quit();
        SECOND.home().play("--campaign").shows("Meadow 3: Orchard").quit();
    }

    #[test]
    fn a_campaign_keeps_its_clears_and_bests_when_it_is_written_again() {
        let earned = |home: &Home| {
            let levels = home.json("levels --json");
            let cleared = levels.as_array().unwrap().iter().filter(|it| it["stars"] != 0);
            cleared
                .map(|it| format!("{} {} {}", it["number"], it["stars"], it["seconds"]))
                .collect()
        };
        for (release, old) in [
            (FIRST, &["1 1 null", "2 1 null", "3 1 null"][..]),
            (SECOND, &["1 1 3.75"]),
            (THIRD, &["1 3 19.375"]),
        ] {
            let home = release.home();
            let before: Vec<String> = earned(&home);
            assert_eq!(before, old);
            // A lesson that has been shown is written into the campaign.
            home.play("--level latchkey").press("\r").shows("The exit").quit();
            assert!(fs::read_to_string(home.kept("campaign")).unwrap().contains(r#""version": 4"#));
            assert_eq!(earned(&home), old);
        }
    }

    #[test]
    fn a_level_gives_the_same_game_and_keeps_its_table() {
        let tables = |scores: Value| -> std::collections::BTreeSet<String> {
            scores.as_array().unwrap().iter().map(|score| score["table"].to_string()).collect()
        };
        let home = FIRST.home();
        let mut game = home.play("--level ponds --food 30 --seed 3 --speed 12.5 --record game");
        game.shows("Portals")
            .press("\r")
            .shows("Start (")
            .shows("Best 2")
            .press(RIGHT)
            .plays_to_the_end()
            .quit();
        assert_eq!(tables(home.json("scores --json")), tables(FIRST.printed("scores")));
        let recorded = fs::read_to_string(home.file("game")).unwrap();
        let released = FIRST.text("data/replays/9ffd1a276.replay");
        assert_eq!(recorded, released.replace("snake replay 1", "snake replay 4"));
    }

    #[test]
    fn a_draft_is_offered_with_all_that_was_drawn() {
        for (release, rows) in [
            (
                SECOND,
                "#         #\n#         #\n#    #    #\n#  @      #\n#         #\n#         #\n",
            ),
            (
                THIRD,
                "#         #\n#         #\n#         #\n#  @ #    #\n#    #    #\n#         #\n",
            ),
        ] {
            let home = release.home();
            home.write(
                home.kept("scores").with_file_name("drafts.json"),
                release.text("drafts.json"),
            );
            home.play("edit").press("\r").shows("Unsaved").press("\x13").shows("Saved").quit();
            assert!(has_file_with(&home.root(), &format!("start\n###########\n{rows}")));
        }
    }

    #[test]
    fn the_join_page_and_the_own_levels_are_as_they_were() {
        let home = THIRD.home();
        copy(&home, &THIRD.path("levels"), &home.kept("levels"));
        home.play("").press("4").click("Join a game").shows("127.0.0.1:1");
        assert_eq!(home.run("levels show pond").ok(), THIRD.text("levels/pond.nsnake"));
    }

    fn has_file_with(place: &Path, text: &str) -> bool {
        match fs::read_dir(place) {
            Ok(entries) => entries.flatten().any(|entry| has_file_with(&entry.path(), text)),
            Err(_) => fs::read_to_string(place).is_ok_and(|content| content.contains(text)),
        }
    }
}
