//! What each way of ending a game costs, and what it leaves.

use super::*;

#[test]
fn the_saved_game_is_not_taken_up_at_the_cost_of_a_match() {
    let store = &mut MemoryStore::default();
    run_in(store, FEAST, "Right 250");
    run_in(store, "players=2", &format!("{ROUND} c")).shows("Rounds 0-1").lacks("Continue");
    home_in(store, "", "").shows("Party Continue round 2").shows("Continue score 3");
}

#[test]
fn a_restart_concedes_the_round() {
    run("rivals=1", "Up p").shows("Concede R");
    run("rivals=1", "Up r")
        .shows("Boa wins the round | Boa: 1 round | You: 0 rounds | You conceded.");
    run("rivals=1", &["Up r 3000"; 3].join(" Space 1200 ")).shows("Boa wins the match!");
    run("rivals=1", "Up r 3000 Space p r r").shows("Rounds 0-1").shows("Round 2");
}

#[test]
fn a_game_that_was_stepped_through_is_marked_and_one_that_was_paused_is_not() {
    let is_marked = |keys: &str| {
        let store = &mut MemoryStore::default();
        run_in(store, "grid=40x4 food=1000", &format!("{} swipe:right 9000", keys.repeat(5)));
        high_scores(store).unwrap()[0].is_stepped
    };
    assert!(is_marked("swipe:right p 500 "));
    assert!(is_marked("swipe:right blur 500 "));
    assert!(is_marked("swipe:right Esc 500 "));
    assert!(!is_marked("swipe:right 550 p 500 "));
}

#[test]
fn the_autopilot_plays_whether_or_not_there_is_a_save_to_continue() {
    let store = &mut MemoryStore::default();
    for _ in 0..2 {
        let run = run_steps(launch("autopilot=on").continuing(), store, script("2500"));
        assert!(run.shows("Autopilot").summary.saved);
    }
}
