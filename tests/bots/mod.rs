//! Bots that the tests start themselves: shell scripts, and servers on the loopback address.

mod arena;
mod commands;
mod example;
mod playing;
mod server;
mod servers;

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::support::Home;

/// One game of Battlesnake, with so long to think that a busy machine makes no answer late.
const ONE_GAME: &str = "arena --rules battlesnake --games 1 --bot-timeout 20000";

/// Goes round four cells until it starves, and keeps what it is sent in the file `states`.
const CIRCLER: &str = r#"
while read -r state; do
    printf '%s\n' "$state" >> states
    turn=${state#*\"turn\":}
    case $(( ${turn%%,*} % 4 )) in 0) way=up;; 1) way=right;; 2) way=down;; 3) way=left;; esac
    echo "{\"move\": \"$way\"}"
done"#;

/// The same way as [`CIRCLER`] goes.
fn circling(state: &Value) -> &'static str {
    ["up", "right", "down", "left"][state["turn"].as_u64().unwrap() as usize % 4]
}

/// A home with this shell script in it, to be named as `./bot`.
fn home_with_bot(script: &str) -> Home {
    let home = Home::new();
    home.write(home.file("source"), format!("#!/bin/sh\n{script}\n"));
    // A file that this process has written cannot be run while another test's fork holds it open.
    let mut install = Command::new("install");
    assert!(install.args(["source", "bot"]).current_dir(home.file("")).status().unwrap().success());
    home
}

/// The first bot's figures from an arena that ends well, and what was said beside them.
#[track_caller]
fn figures(home: &Home, args: &str) -> (Value, String) {
    let arena = home.run(&format!("{args} --json"));
    assert_eq!(arena.code, Some(0), "{arena:?}");
    (serde_json::from_str::<Value>(&arena.out).unwrap()["bots"][0].take(), arena.err)
}

/// What [`CIRCLER`] has been sent.
fn states(home: &Home) -> Vec<String> {
    fs::read_to_string(home.file("states")).unwrap_or_default().lines().map(Into::into).collect()
}

/// A state without its id and latencies, which no replay keeps.
fn as_recorded(state: &str) -> Value {
    let mut state: Value = serde_json::from_str(state).unwrap();
    state["game"]["id"].take();
    state["you"]["latency"].take();
    for snake in state["board"]["snakes"].as_array_mut().unwrap() {
        snake["latency"].take();
    }
    state
}

/// Takes out of a bot's figures what differs from run to run.
fn take_times(bot: &mut Value) {
    let [mean, slowest] = ["mean_ms", "slowest_ms"].map(|it| bot[it].take().as_f64().unwrap());
    assert!(mean <= slowest);
}
