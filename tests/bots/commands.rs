//! Bots that are child processes.

use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use rustix::process::Signal;
use serde_json::json;

use super::*;
use crate::support::{Running, eventually, send_signal};

#[test]
fn a_replay_gives_back_the_very_states_that_were_sent() {
    let home = home_with_bot(CIRCLER);
    let args = format!("{ONE_GAME} --bot ./bot --bot normal --seed 2 --record-dir games");
    assert_eq!(figures(&home, &args).0["timeouts"], 0);
    let states = states(&home);
    let again = |tick: &str| home.run(&format!("replay games/2.replay {tick} --state 2")).ok();
    assert_eq!(again("--tick 0").trim_end(), states[0]);
    assert_eq!(again("--tick 3").trim_end(), states[3]);
    assert_eq!(again("").trim_end(), states[states.len() - 1]);
    home.run("replay games/2.replay --state 3").fails(2, "seats 1 to 2");
}

#[test]
fn what_a_bot_says_on_stderr_goes_to_the_log_that_is_named() {
    let home = home_with_bot(&format!("echo pondering >&2{CIRCLER}"));
    let (_, said) = figures(&home, &format!("{ONE_GAME} --bot ./bot"));
    let log = said.trim_end().strip_prefix("./bot logs to ").unwrap();
    assert_eq!(fs::read_to_string(log).unwrap(), "pondering\n");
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
        assert!(bot[count].as_u64() >= Some(2) && bot["losses"] == 2, "{cause}: {bot}");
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

#[cfg(target_os = "linux")]
#[test]
fn no_process_of_a_bot_outlives_the_game_however_that_ends() {
    for signal in [Signal::INT, Signal::KILL] {
        let home = home_with_bot("sleep 60 & echo $$ $! > pids; wait");
        let mut arena = home.command("arena --games 1 --bot-timeout 20000 --bot ./bot");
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
