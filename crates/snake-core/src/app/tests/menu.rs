use super::*;

#[test]
fn a_change_shows_at_once_and_holds_for_the_next_game() {
    run("", "Esc Down Down Right Down Right Down Right").shows("Speed 12 | 30x20 | candy | Menu");
    run("", "Esc click:3 Esc").shows("30x20 | meadow | Ready");
}

#[test]
fn a_level_is_shown_before_it_is_chosen() {
    run("grid=10x10", "Esc click:5 Down").shows("24x18").shows("Levels");
    run("grid=10x10", "Esc click:5 Down Esc Esc").shows("10x10");
    run("grid=10x10", "Esc click:5 Down Enter Esc").shows("Ready | Garden");
}

#[test]
fn new_rules_never_cost_a_game_without_asking() {
    let change = "Right 250 Esc click:4 Esc";
    assert_eq!(run("", change).shows("New rules").last().tick, 3);
    assert_eq!(run("", &format!("{change} Enter")).shows("24x18").shows("Paused").last().tick, 3);
    assert_eq!(run("", &format!("{change} Right Enter")).shows("30x20").last().tick, 0);
    assert_eq!(run("", "Right 250 Esc click:5 Esc").shows("candy | Paused").last().tick, 3);
}

#[test]
fn the_keys_page_shows_the_players_own_bindings() {
    let mut launch = launch("");
    launch.settings.bind("restart", &["x"]).unwrap();
    run_steps(launch, &mut MemoryStore::default(), script("Esc Up Up Enter")).shows("Restart X");
}

#[test]
fn a_match_is_finished_by_its_own_rules() {
    let change = "w 3000 Esc click:3 Esc";
    run("players=2", change).shows("New rules");
    run("players=2", &format!("{change} Enter 500 Space")).shows("24x18").shows("Round 2");
}

#[test]
fn a_change_that_ends_a_mode_says_so() {
    run("daily=on", "Esc click:2").shows("Daily sets this itself, so the mode is now Classic.");
}
