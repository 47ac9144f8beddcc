//! Bots in a game on the screen.

use super::*;
use crate::support::eventually;

#[test]
fn a_bot_is_watched_alone_and_its_health_is_shown() {
    let home = home_with_bot(&format!("echo pondering >&2{CIRCLER}"));
    let mut game = home.play("--players 0 --bot ./bot --rules battlesnake --speed 20 --seed 1");
    eventually(|| (states(&home).len() > 3).then_some(()).ok_or(game.text()));
    game.shows("Health").quit();
    assert!(game.bytes().contains("./bot logs to /"));
    assert!(!game.bytes().contains("pondering"));
}

#[test]
fn the_viewer_opens_at_a_tick_with_every_length_and_health() {
    let home = home_with_bot(CIRCLER);
    let arena = home.run(&format!("{ONE_GAME} --bot ./bot --bot hard --record-dir games"));
    assert_eq!(arena.code, Some(0));
    let state = home.json("replay games/1.replay --tick 13 --state 1");
    let mut viewer = home.play("replay games/1.replay --tick 13");
    for snake in state["board"]["snakes"].as_array().unwrap() {
        viewer.shows(&snake["health"].to_string());
    }
    viewer.quit();
}

#[test]
fn keys_do_not_wait_for_a_bot_that_thinks() {
    let first_move = r#"read -r state; echo '{"move": "up"}'"#;
    let home = home_with_bot(&format!("{first_move}; read -r state; echo >> states; sleep 60"));
    let mut game = home.play("--players 0 --bot ./bot --bot-timeout 3600000");
    eventually(|| (states(&home).len() == 1).then_some(()).ok_or(game.text()));
    game.press("p").shows("Paused").quit();
}

#[test]
fn a_bot_that_exits_is_named_on_the_screen() {
    let home = home_with_bot("read -r state; exit 5");
    home.play("--players 0 --bot ./bot --speed 1").shows("bot exited with status 5").quit();
}

#[test]
fn a_save_or_a_replay_never_starts_the_bot_that_played_it() {
    let home = home_with_bot(&format!("echo >> starts{CIRCLER}"));
    let mut game = home.play("--players 0 --bot ./bot --speed 50 --seed 1 --record game.replay");
    eventually(|| (states(&home).len() > 21).then_some(()).ok_or(game.text()));
    game.quit();
    home.play("--continue").shows("Rivals stand in").quit();
    home.play("replay game.replay").quit();
    assert_eq!(fs::read_to_string(home.file("starts")).unwrap(), "\n");
}
