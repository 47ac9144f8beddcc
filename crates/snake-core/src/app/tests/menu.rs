use super::*;
use crate::editor::Document;
use crate::game::{Size, Term, Topic};

#[test]
fn a_change_shows_at_once_and_holds_for_the_next_game() {
    run("", "Esc Down Down Right Down Right Down Right").shows("Speed 12 | 30x20 | candy | Menu");
    run("", "Esc click:Board Esc").shows("30x20 | meadow | Ready");
}

#[test]
fn a_level_is_shown_before_it_is_chosen() {
    run("grid=10x10", "Esc click:Levels Down").shows("24x18").shows("Levels");
    run("grid=10x10", "Esc click:Levels Down Esc Esc").shows("10x10");
    run("grid=10x10", "Esc click:Levels Down Enter Esc").shows("Ready | Garden");
}

#[test]
fn new_rules_never_cost_a_game_without_asking() {
    let change = "Right 250 Esc click:Board Esc";
    assert_eq!(run("", change).shows("New rules").last().tick, 3);
    assert_eq!(run("", &format!("{change} Enter")).shows("24x18").shows("Paused").last().tick, 3);
    assert_eq!(run("", &format!("{change} Right Enter")).shows("30x20").last().tick, 0);
    assert_eq!(run("", "Right 250 Esc click:Theme Esc").shows("candy | Paused").last().tick, 3);
}

#[test]
fn the_keys_page_shows_the_players_own_bindings() {
    let mut launch = launch("");
    launch.settings.bind("restart", &["x"]).unwrap();
    run_steps(launch, &mut MemoryStore::default(), script("Esc click:Keys")).shows("Restart X");
}

#[test]
fn a_match_is_finished_by_its_own_rules() {
    let change = "w 3000 Esc click:Board Esc";
    run("players=2", change).shows("New rules");
    run("players=2", &format!("{change} Enter 500 Space")).shows("24x18").shows("Round 2");
}

#[test]
fn a_change_that_ends_a_mode_says_so() {
    run("daily=on", "Esc click:Speed").shows("Daily sets this itself, so the mode is now Classic.");
}

#[test]
fn a_board_that_fits_follows_the_screen_and_the_rules_whatever_is_in_front_of_it() {
    let off_again = "Esc click:Rules click:Invincible resize:30x20 click:Invincible Esc Esc";
    assert_eq!(run("grid=fit", off_again).shows("30x20").last().rules, "speed 10");
    let store = &mut MemoryStore::default();
    run_in(store, "", "Right 3000");
    run_in(store, "grid=fit", "Esc click:Watch_last_game resize:40x12 Esc")
        .shows("40x12")
        .shows("Ready");
}

#[test]
fn a_setting_that_no_game_can_start_with_blocks_no_other_change() {
    run("length=5000", "Esc click:Theme").shows("Theme candy");
    run("length=5000", "Esc click:Rules click:Start_length Esc Esc").shows("Length 1");
}

#[test]
fn every_rule_has_a_row_that_changes_it() {
    for term in Term::all().filter(|term| term.topic() != Topic::Internal) {
        let page = match term.topic() {
            _ if term == Term::Speed => "",
            Topic::Opponents => "click:Opponents",
            _ => "click:Rules",
        };
        let keys = format!("Esc {page} click:{}", term.label().replace(' ', "_"));
        // The first step of the food, from auto to 1, shows only in a crowd.
        let [before, after] = ["Esc", &keys].map(|keys| run("rivals=2", keys).last().rules.clone());
        assert_ne!(before, after, "{}", term.name());
    }
}

#[test]
fn a_table_is_cleared_only_after_a_question() {
    let (store, ask) =
        (&mut MemoryStore::default(), "Esc click:High_scores click:Clear_this_table");
    run_in(store, FEAST, "Down 1000");
    run_in(store, FEAST, &format!("{ask} Enter")).shows("1. Player 3  2030-03-17");
    let cleared = run_in(store, FEAST, &format!("{ask} click:Clear"));
    cleared.shows("No scores yet | A copy is in scores-cleared.json").lacks("Best");
    assert_eq!(table(store), [""; 0]);
}

#[test]
fn a_trial_of_a_level_leaves_the_records_alone_and_a_draft_is_offered_again() {
    let store = &mut MemoryStore::default();
    let editing = || launch("").editing(Document::blank(Size::default()));
    run_steps(editing(), store, script("Space 50 p Right 5000")).shows("Game over").lacks("Replay");
    assert_eq!(
        [Record::LastGame, Record::SavedGame].map(|it| store.read(it).unwrap()),
        [None, None]
    );
    run_in(store, "", "").shows("Unsaved level");
    run_steps(editing(), store, script("click:Discard_it"));
    run_in(store, "", "").shows("Ready | Snake");
}
