use super::*;
use crate::game::{SetupKey, Size, Topic};
use crate::store::document::Document;

#[test]
fn a_change_shows_at_once_and_holds_for_the_next_game() {
    let faster = home("", "t Right");
    assert_eq!(faster.shows("Speed Brisk").last().rules, "speed 11");
    home("", "t click:Board click:Large Esc o Right Esc Right").shows("36x20 | candy | Playing");
    home("grid=10x10", "t click:Board click:Garden Esc").shows("24x18").shows("Play Garden, 10/s");
}

#[test]
fn escape_goes_back_exactly_one_step() {
    let keys = "key:3 click:Twists Esc click:Start Space 1450 Esc o click:Keys click:Player_2";
    let titles = ["Keys", "Options", "Paused", "Party", "Snake", "Snake"];
    for (escapes, title) in (1..).zip(titles) {
        home("", &format!("{keys} {}", "200 Esc ".repeat(escapes))).shows(title);
    }
}

#[test]
fn neither_the_menu_nor_new_rules_cost_a_game() {
    let change = "Right 250 Esc 200 Esc t click:Board click:Large Esc";
    home("food=1000", change).shows("36x20").shows("Continue score 3");
    assert_eq!(
        home("food=1000", &format!("{change} c")).shows("24x18").shows("Paused").last().tick,
        3
    );
    assert_eq!(run("", "Right 250 p 200 o click:Theme Esc").shows("candy | Paused").last().tick, 3);
}

#[test]
fn a_key_is_bound_by_pressing_it() {
    let rebound = "o click:Keys click:Restart x";
    home("", rebound).shows("Restart X");
    home("", "o click:Keys click:Restart Enter").shows("That key cannot be used: press another");
    home("", "o click:Keys click:Restart m")
        .shows(r#"That was the key for "Sound", which is now R"#)
        .shows("Restart M")
        .shows("Sound R");
    home("", &format!("{rebound} Esc Esc Right 250 x")).shows("Ready");
    home("", &format!("{rebound} click:Reset_all_keys")).shows("Restart R");
    assert_eq!(
        home("", "o click:Keys click:Player_1 click:Up t Esc Esc Esc Right t 100").head(),
        (7, 8)
    );
}

#[test]
fn a_match_is_finished_by_its_own_rules() {
    let change = format!("{ROUND} Esc key:3 click:Board click:Large Esc c");
    run("players=2", &change).shows("24x18").shows("Round 2");
}

#[test]
fn a_board_that_fits_follows_the_screen_and_the_rules_whatever_is_in_front_of_it() {
    let off_again = "t click:More_rules click:Invincible resize:30x20 click:Invincible Esc Esc";
    assert_eq!(home("grid=fit", off_again).shows("30x20").last().rules, "speed 10");
    run("grid=fit", "resize:40x12").shows("40x12").shows("Ready");
    let store = &mut MemoryStore::default();
    run_in(store, "", "Right 3000");
    home_in(store, "grid=fit", "r click:Watch_last_game resize:40x12 Esc Esc")
        .shows("40x12")
        .shows("Ready");
}

#[test]
fn a_setting_that_no_game_can_start_with_blocks_no_other_change() {
    home("length=5000", "o click:Theme").shows("Theme Candy");
    home("length=5000", "t click:More_rules click:Start_length Esc Esc Right").shows("Length 1");
}

#[test]
fn every_rule_has_a_row_that_changes_it() {
    for term in SetupKey::all().filter(|term| term.topic() != Topic::Internal) {
        let row = format!("click:{}", term.label().replace(' ', "_"));
        let page = ["", "click:Twists", "click:More_rules"].into_iter().find(|page| {
            home("", &format!("key:3 {page}")).last().text.contains(&format!("| {}", term.label()))
        });
        let page = format!("key:3 {}", page.unwrap_or_else(|| panic!("{}", term.name())));
        let [before, after] =
            ["", &row].map(|row| home("", &format!("{page} {row}")).last().rules.clone());
        assert_ne!(before, after, "{}", term.name());
    }
}

#[test]
fn what_cannot_be_done_is_not_offered_or_says_why() {
    home("", "r").shows("No scores yet | Back");
    home("", "t click:Race_your_best")
        .shows("(Race your best: Set a score with these rules first)");
    home("", "key:3 Down Left Down Down Left").shows("(Start: Add a player or a rival)");
    home("", "").lacks("Online").lacks("Continue");
}

#[test]
fn records_have_short_names_and_the_latest_comes_first() {
    let store = &mut MemoryStore::default();
    for rules in ["speed=8", "speed=14", "speed=5", "speed=14"] {
        run_in(store, &format!("{FEAST} {rules}"), "Down 1000");
    }
    home_in(store, "", "r")
        .shows("12x8, Fast, Food 93 3 | 12x8, Slow, Food 93 3 | 12x8, Food 93 3");
}

#[test]
fn a_table_is_cleared_only_after_a_question() {
    let (store, ask) = (&mut MemoryStore::default(), "r Enter click:Clear_this_table");
    run_in(store, FEAST, "Down 1000");
    home_in(store, FEAST, &format!("{ask} Enter")).shows("1. Player 3  2030-03-17");
    let cleared = home_in(store, FEAST, &format!("{ask} click:Clear"));
    cleared.shows("No scores yet | Cleared. Records can bring it back").lacks("Best");
    assert_eq!(table(store), [""; 0]);
    home_in(store, FEAST, "r click:Cleared_tables Enter")
        .shows("12x8, 10/s, Food 93 3")
        .lacks("Cleared");
    assert_eq!(table(store).len(), 1);
}

#[test]
fn a_trial_of_a_level_leaves_the_records_alone_and_a_draft_is_offered_again() {
    let store = &mut MemoryStore::default();
    let editing = || launch("").editing(Document::blank(Size::default()));
    run_steps(editing(), store, script("Space 50 p Right 5000")).shows("Game over").lacks("Replay");
    assert_eq!([Record::LastGame, Record::Saves].map(|it| store.read(it).unwrap()), [None, None]);
    home_in(store, "", "").shows("Unsaved level");
    run_steps(editing(), store, script("click:Discard_it"));
    home_in(store, "", "").shows("Ready | Snake");
}
