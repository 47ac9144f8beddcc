//! The editor as a scene: its trials, its drafts, and the levels that it has saved.

use super::*;
use crate::store::document::Document;
use crate::store::tests::{Disk, level_text};

fn edit(store: &mut MemoryStore, size: &str, keys: &str) -> Run {
    let document = Document::blank(size.parse().unwrap());
    run_steps(launch("").editing(document), store, script(keys))
}

fn drafts(store: &MemoryStore) -> serde_json::Value {
    serde_json::from_str(&store.read(Record::Draft).unwrap().unwrap()).unwrap()
}

#[test]
fn a_trial_can_be_restarted_and_left_and_keeps_nothing() {
    let store = &mut MemoryStore::default();
    edit(store, "9x7", "p Right 3000").shows("Game over");
    edit(store, "9x7", "p Right 3000 r").shows("Ready");
    edit(store, "9x7", "v").shows("Boa 0");
    edit(store, "9x7", "Left a 3000 Esc").shows("Cell 4,4");
    for record in [Record::Scores, Record::Saves, Record::LastGame] {
        assert_eq!(store.read(record).unwrap(), None);
    }
}

const RUN: &str = "pieces = exits\ngoal = exit\nstart\n\
    ##########\n#        #\n#  @    x#\n#        #\n#        #\n##########\nend\n";
const STRAIGHT: &str = "Right 3000";
const ROUND_ABOUT: &str = "Up 50 Right 500 Down 3000";

fn try_out(store: &mut MemoryStore, keys: &str) -> Run {
    let document = Document::open("run", RUN.into()).unwrap();
    run_steps(launch("").editing(document), store, script(keys))
}

#[test]
fn the_best_of_several_trials_is_kept_as_unsaved_work() {
    let tried = |keys: &str| try_out(&mut MemoryStore::default(), keys);
    let kept = "Your win is kept with the level.";
    tried("").shows("Play and win to prove it.");
    tried(&format!("p {ROUND_ABOUT} Esc")).shows("Won in 0.7 s.").shows(kept).shows("Unsaved");
    let thrice = format!("p {ROUND_ABOUT} r {STRAIGHT} r {ROUND_ABOUT}");
    tried(&thrice).shows("The earlier win is kept, since that one was no better.");
    tried(&format!("{thrice} r Up 3000 Esc")).shows("Won in 0.5 s.").shows(kept);
}

#[test]
fn a_win_is_in_the_draft_before_the_maker_leaves_its_result() {
    let store = &mut MemoryStore::default();
    try_out(store, &format!("p {STRAIGHT}")).shows("Your win is kept with the level.");
    assert!(drafts(store).to_string().contains(", speed 10, R5\\"), "{}", drafts(store));
    home_in(store, "", "click:Carry_on").shows("Won in 0.5 s.");
}

#[test]
fn a_win_counts_against_the_levels_own_rivals_but_not_with_others_or_with_help() {
    // Whichever start the player draws, an exit lies straight ahead.
    let picture =
        "start\n##########\n#  @x    #\n#        #\n#        #\n#  2x    #\n##########\nend";
    let tried = |lines: &str, keys: &str| {
        let file = format!("pieces = exits\ngoal = exit\nheading2 = right\n{lines}\n{picture}");
        let editing = launch("").editing(Document::open("duel", file.into()).unwrap());
        run_steps(editing, &mut MemoryStore::default(), script(keys))
    };
    tried("rivals = 1", "p Right 9000 Esc").shows("Won in 0.1 s.");
    let helped = "The autopilot helped, so that win is not kept.";
    tried("", "a 9000 Esc").shows(helped).lacks("Won in").lacks("Unsaved");
    let added = "That win is not kept: use Play, which has the level's own rivals and rules.";
    tried("", "v Right 9000 Esc").shows(added).lacks("Won in").lacks("Unsaved");
}

#[test]
fn each_editor_keeps_a_draft_of_its_own_until_it_is_dealt_with() {
    let store = &mut MemoryStore::default();
    edit(store, "9x7", "Space");
    edit(store, "12x8", "Esc Space q d");
    edit(store, "9x7", "Esc Left Space");
    home_in(store, "", "click:Carry_on Down Space").shows("Size 9x7").shows("Unsaved");
    assert_eq!(drafts(store)["data"].as_object().unwrap().len(), 2);
    home_in(store, "", "click:Discard_it");
    home_in(store, "", "click:Carry_on q d");
    assert_eq!(store.read(Record::Draft).unwrap(), None);
}

#[test]
fn drafts_that_cannot_be_read_are_left_as_they_are() {
    let (store, newer) = (&mut MemoryStore::default(), r#"{"version": 2}"#);
    store.write(Record::Draft, newer).unwrap();
    assert!(edit(store, "9x7", "Space 500 q d").summary.warnings[0].contains("newer version"));
    assert_eq!(store.read(Record::Draft).unwrap().unwrap(), newer);
}

#[test]
fn a_level_that_was_removed_comes_back_as_it_was_on_a_later_day() {
    let mut disk = Disk::default();
    disk.add_level("Pond", &format!("; mine\r\n{}", level_text("Pond", 9)));
    let (before, keys) =
        (disk.level_texts(), "key:5 click:Remove_or_bring_back_a_level click:Pond");
    home_in(&mut disk, "", keys).shows("Pond is removed. Choose it below to bring it back");
    assert_eq!(disk.level_texts().len(), 0);
    home_in(&mut disk, "", keys).shows("Pond is back");
    assert_eq!(disk.level_texts(), before);

    disk.set_full(true);
    assert!(home_in(&mut disk, "", keys).last().text.contains("Pond is not removed"));
    assert_eq!(disk.level_texts(), before);
}
