//! Bots that are child processes.

use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use super::*;

#[test]
fn a_replay_gives_back_the_states_that_were_sent() {
    let home = home_with_bot(CIRCLER);
    let args = format!("{ONE_GAME} --bot ./bot --bot normal --seed 2 --record-dir games");
    assert_eq!(figures(&home, &args).0["timeouts"], 0);
    let states = states(&home);
    let again = |tick: &str| home.run(&format!("replay games/2.replay {tick} --state 2")).ok();
    assert_eq!(as_recorded(&again("--tick 0")), as_recorded(&states[0]));
    assert_eq!(as_recorded(&again("--tick 3")), as_recorded(&states[3]));
    assert_eq!(as_recorded(&again("")), as_recorded(&states[states.len() - 1]));
    home.run("replay games/2.replay --state 3").fails(2, "seats 1 to 2");
}

#[test]
fn what_a_bot_says_on_stderr_goes_to_the_log_that_is_named() {
    let home = home_with_bot(
        &CIRCLER.replace("    case", "    [ ${turn%%,*} -lt 2 ] && printf pondering >&2\n    case"),
    );
    let (_, said) = figures(&home, &format!("{ONE_GAME} --bot ./bot"));
    let log = said.trim_end().strip_prefix("./bot logs to ").unwrap();
    let turn = |turn| format!("--- game with seed 1, seat 1, turn {turn} ---\npondering");
    assert_eq!(fs::read_to_string(log).unwrap(), [0, 1].map(turn).join("\n"));
    let folder = fs::metadata(std::path::Path::new(log).parent().unwrap()).unwrap();
    assert_eq!(folder.permissions().mode() & 0o077, 0, "others may look into it");
}

#[test]
fn a_bot_that_cannot_play_is_named_with_the_cause() {
    let home = home_with_bot("printf 'no \\033[31mmodule\\n' >&2; exit 3");
    home.run("arena --bot ./missing").fails(1, "`./missing`: cannot start: there is no such");
    home.run("arena --bot ./source").fails(1, "`./source`: cannot start: it is not executable");
    home.run("arena --bot ./bot").fails(1, "./bot exited with status 3: no ");
    let endless_line = home_with_bot("exec cat /dev/zero");
    endless_line.run("arena --bot ./bot").fails(1, "./bot flooded its output");
}

#[test]
fn a_bot_that_misbehaves_is_named_with_the_cause_and_the_games_go_on() {
    let up = r#"echo '{"move": "up"}'"#;
    for (script, cause, count) in [
        // Without line ends, since lines that come just in time pass for answers.
        (
            format!("read -r state; {up}; while :; do printf %9999s x; done"),
            "./bot flooded its output",
            "breakdowns",
        ),
        (format!("read -r state; {up}; exit 4"), "./bot exited with status 4", "breakdowns"),
        ("while read -r state; do echo north; done".to_owned(), "answered `north`", "invalid"),
    ] {
        let args = "arena --games 2 --threads 1 --bot-timeout 20000 --bot ./bot";
        let (bot, said) = figures(&home_with_bot(&script), args);
        assert!(said.contains(cause), "{cause}: {said}");
        assert!(bot[count].as_u64() >= Some(2), "{cause}: {bot}");
        assert!(bot["losses"] == 2, "{cause}: {bot}");
        assert_eq!(bot["timeouts"], 0, "{cause}");
    }
}

#[test]
fn a_late_line_is_never_taken_for_the_next() {
    // Each answer comes only after the next question.
    let home = home_with_bot(r#"read -r it; while read -r it; do echo '{"move": "down"}'; done"#);
    let args = "arena --grid 12x8 --games 1 --bot-timeout 10 --record-dir games --bot ./bot";
    let (bot, said) = figures(&home, args);
    assert!(said.contains("./bot did not answer within 10 ms"), "{said}");
    assert_eq!(bot["timeouts"], 9, "it goes straight on from column 3 into the wall");
    assert_eq!(
        home.json("replay games/1.replay --state 1")["you"]["head"],
        json!({"x": 11, "y": 3})
    );
}

#[test]
fn a_skipped_answer_costs_one_game_and_each_run_has_ids_of_its_own() {
    let skip = r#"    count=$((count + 1)); [ $count = 2 ] && continue
    case"#;
    let home = home_with_bot(&CIRCLER.replace("    case", skip));
    let args = "arena --rules battlesnake --grid 4 --games 4 --threads 1 --bot-timeout 1500";
    let (bot, _) = figures(&home, &format!("{args} --bot ./bot"));
    figures(&home, "arena --rules battlesnake --grid 4 --games 1 --bot-timeout 1 --bot ./bot");
    let id = |state: &String| serde_json::from_str::<Value>(state).unwrap()["game"]["id"].take();
    let mut ids: Vec<Value> = states(&home).iter().map(id).collect();
    assert_eq!(bot["timeouts"], ids.iter().filter(|&id| *id == ids[0]).count() - 1);
    ids.dedup();
    assert!(ids.len() == 5, "{ids:?}");
    assert!(!ids[1..].contains(&ids[0]), "{ids:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_of_a_bot_outlives_the_game_however_that_ends() {
    use std::process::Stdio;

    use rustix::process::Signal;

    use crate::support::{Running, eventually, send_signal};

    for signal in [Signal::INT, Signal::KILL] {
        let home =
            home_with_bot("sleep 60 & first=$!; setsid sleep 60 & echo $$ $first $! > pids; wait");
        let mut arena = home.command("arena --games 1 --bot-timeout 20000 --bot");
        arena.arg("timeout 60 ./bot");
        let mut arena = Running(arena.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        let pids = eventually(|| {
            let pids = fs::read_to_string(home.file("pids")).ok();
            pids.filter(|pids| pids.ends_with('\n')).ok_or("the bot has not started".to_owned())
        });
        send_signal(arena.0.id(), signal);
        arena.exit_code();
        for pid in pids.split_whitespace() {
            eventually(|| match fs::read_to_string(format!("/proc/{pid}/stat")) {
                Ok(status) if !status.contains(") Z ") => Err(status),
                _ => Ok(()),
            });
        }
    }
}
